pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)

set(FORCEMUX_TEST_VENV ${PROJECT_SOURCE_DIR}/build/venv CACHE PATH
    "A virtual environment that holds tests/python/requirements.txt, as tests/run makes it")
set(TEST_PYTHON ${FORCEMUX_TEST_VENV}/bin/python)

# Puts the project's programs, then the environment's, first on the PATH of the tests named.
function(use_test_venv)
    set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT_MODIFICATION
        PATH=path_list_prepend:${FORCEMUX_TEST_VENV}/bin
        PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endfunction()

add_subdirectory(unit)
add_subdirectory(dynamics)
add_subdirectory(integration)
add_subdirectory(faults)
add_subdirectory(devices)
add_subdirectory(recovery)
add_subdirectory(network)
add_subdirectory(chaos)
add_subdirectory(mpi)
add_subdirectory(commands)
add_subdirectory(monitoring)
add_subdirectory(bench)
add_subdirectory(python)
add_subdirectory(fortran)
add_subdirectory(lammps)
add_subdirectory(package)
add_subdirectory(analysis)
add_subdirectory(fuzz)
