if(NOT TARGET forcemux_mpi_fortran)
    message(WARNING "The Fortran modules are not built, so their tests are left out.")
    return()
endif()

add_library(fortran_checks STATIC checks.f90)
target_link_libraries(fortran_checks PUBLIC forcemux_fortran)
add_executable(fortran_session session.f90)
target_link_libraries(fortran_session PRIVATE fortran_checks)
add_executable(fortran_split split.f90)
target_link_libraries(fortran_split PRIVATE fortran_checks forcemux_mpi_fortran)

add_test(NAME fortran.modules
    COMMAND forcemux_cli run -- ${TEST_PYTHON} -B -m pytest -q -p no:cacheprovider
            ${CMAKE_CURRENT_SOURCE_DIR})
use_test_venv(fortran.modules)
set_property(TEST fortran.modules PROPERTY ENVIRONMENT
    CC=${CMAKE_C_COMPILER} FC=${CMAKE_Fortran_COMPILER} FORCEMUX_BUILD=${PROJECT_BINARY_DIR}
    PYTHONPATH=${PROJECT_SOURCE_DIR}/client/python:${PROJECT_SOURCE_DIR}/tests/mpi)
