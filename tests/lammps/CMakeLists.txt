if(NOT TARGET lmp_forcemux)
    add_test(NAME lammps.missing COMMAND sh -c
        "echo 'These tests need liblammps and FORCEMUX_LAMMPS_SOURCE; tests/run sees to both'; false")
    return()
endif()

enable_language(CXX)
set(CMAKE_CXX_STANDARD 17)
get_directory_property(options DIRECTORY ${PROJECT_SOURCE_DIR}/client/lammps COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

set(package ${FORCEMUX_LAMMPS_SOURCE}/src/PLUGIN)
add_executable(lmp_with_plugins with_plugins.cpp ${package}/plugin.cpp)
set_source_files_properties(${package}/plugin.cpp PROPERTIES COMPILE_OPTIONS "-w;-O0")
target_compile_definitions(lmp_with_plugins PRIVATE LMP_PLUGIN OMPI_SKIP_MPICXX)
target_include_directories(lmp_with_plugins SYSTEM PRIVATE ${FORCEMUX_LAMMPS_SOURCE}/src ${package})
target_link_libraries(lmp_with_plugins PRIVATE ${FORCEMUX_LAMMPS_LIBRARY} MPI::MPI_C ${CMAKE_DL_LIBS})

foreach(name examples styles changes fallbacks handover precision frames)
    add_test(NAME lammps.${name}
        COMMAND forcemux_cli run -- ${TEST_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py
                --verbose)
    set_property(TEST lammps.${name} PROPERTY ENVIRONMENT
        LAMMPS_SOURCE=${FORCEMUX_LAMMPS_SOURCE} FORCEMUX_PLUGIN=$<TARGET_FILE:forcemuxplugin>
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/mpi)
    use_test_venv(lammps.${name})
endforeach()
