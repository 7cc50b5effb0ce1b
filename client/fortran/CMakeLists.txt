# The modules land in modules/ of the build folder.
set(CMAKE_Fortran_MODULE_DIRECTORY ${PROJECT_BINARY_DIR}/modules)

add_library(forcemux_fortran SHARED
    constants.f90 c_types.f90 c_calls.f90 interop.f90 system.f90 model.f90 step.f90 client.f90
    session.f90 forcemux.f90 term_shape.c)
target_include_directories(forcemux_fortran PUBLIC
                           $<BUILD_INTERFACE:${CMAKE_Fortran_MODULE_DIRECTORY}>)
target_link_libraries(forcemux_fortran PUBLIC forcemux PRIVATE forcemux_openmm forcemux_proto)
target_link_options(forcemux_fortran PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(forcemux_fortran PROPERTIES VERSION ${PROJECT_VERSION}
                                                  SOVERSION ${PROJECT_VERSION_MAJOR})

if(NOT FORCEMUX_MPI)
    return()
endif()
find_package(MPI COMPONENTS Fortran)
if(NOT MPI_Fortran_HAVE_F08_MODULE)
    message(WARNING "MPI has no mpi_f08 for this compiler, so the module forcemux_mpi is left out.")
    return()
endif()
set_target_properties(MPI::MPI_Fortran PROPERTIES IMPORTED_GLOBAL TRUE)

add_library(forcemux_mpi_fortran SHARED mpi_calls.f90 split.f90 forcemux_mpi.f90 communicator.c)
target_link_libraries(forcemux_mpi_fortran PUBLIC forcemux_fortran MPI::MPI_Fortran
                                           PRIVATE forcemux_mpi)
set_target_properties(forcemux_mpi_fortran PROPERTIES VERSION ${PROJECT_VERSION}
                                                      SOVERSION ${PROJECT_VERSION_MAJOR})

foreach(name dimer salt)
    add_executable(example_${name}_fortran examples/${name}.f90)
endforeach()
target_link_libraries(example_dimer_fortran PRIVATE forcemux_fortran)
target_link_libraries(example_salt_fortran PRIVATE forcemux_mpi_fortran)
