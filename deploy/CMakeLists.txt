# What is installed, and where. Each component but the last becomes the Debian package of its name.
include(CMakePackageConfigHelpers)
set(cmake_directory ${CMAKE_INSTALL_LIBDIR}/cmake/forcemux)
set(data_directory ${CMAKE_INSTALL_DATADIR}/forcemux)
set(module_directory ${CMAKE_INSTALL_LIBDIR}/forcemux/fortran)
include(cmake/functions.cmake)

install_library(forcemux libforcemux "Molecular-dynamics forces from a forcemux daemon"
                HEADERS proto/include/forcemux_types.h client/include/forcemux.h)
install_library(forcemux_openmm libforcemux "forcemux's reader of OpenMM's XML"
                HEADERS client/include/forcemux_openmm.h REQUIRES forcemux)
if(FORCEMUX_MPI)
    install_library(forcemux_mpi libforcemux-mpi "forcemux for MPI programs; compile with mpicc"
                    HEADERS client/include/forcemux_mpi.h REQUIRES forcemux)
endif()
if(TARGET forcemux_fortran)
    install_library(forcemux_fortran libforcemux-fortran "forcemux for Fortran programs"
                    MODULE forcemux REQUIRES forcemux)
endif()
if(TARGET forcemux_mpi_fortran)
    install_library(forcemux_mpi_fortran libforcemux-mpi-fortran
                    "forcemux for MPI programs in Fortran; compile with mpifort"
                    MODULE forcemux_mpi REQUIRES forcemux-fortran)
endif()

write_basic_package_version_file(forcemux-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/forcemux-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/forcemux-config-version.cmake
        DESTINATION ${cmake_directory} COMPONENT libforcemux-dev)
install(FILES ../proto/forcemux.proto DESTINATION ${data_directory} COMPONENT libforcemux-dev)
install(DIRECTORY ../client/examples ../client/fortran/examples DESTINATION ${data_directory}
        COMPONENT libforcemux-dev PATTERN CMakeLists.txt EXCLUDE)

find_program(HELP2MAN help2man)
if(NOT HELP2MAN)
    message(STATUS "There is no help2man, so the man pages are left out.")
endif()

if(TARGET forcemux_cli)
    install_program(forcemux_cli forcemux 1 "run and watch molecular dynamics on shared GPUs")
    install(FILES ../README.md DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT forcemux)
    install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT forcemux)
    install(DIRECTORY prometheus slurm DESTINATION ${data_directory} USE_SOURCE_PERMISSIONS
            COMPONENT forcemux)
    install(FILES ../tests/data/water/system.xml ../tests/data/water/state.xml
            DESTINATION ${data_directory}/water COMPONENT forcemux)
    # Where the README's credit for that water leads.
    install(FILES ../tests/data/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/tests/data
            COMPONENT forcemux)
endif()

if(FORCEMUX_DAEMON)
    install_program(forcemuxd forcemux-daemon 8 "compute molecular-dynamics forces for a node")
    foreach(helper forcemux-worker forcemux-gateway)
        install_binary(${helper} ${CMAKE_INSTALL_LIBEXECDIR}/forcemux forcemux-daemon)
    endforeach()
    add_subdirectory(systemd)
endif()

# These suit only the LAMMPS that they were built for, so they go into no package.
if(TARGET forcemuxplugin)
    install_binary(forcemuxplugin ${CMAKE_INSTALL_LIBDIR}/forcemux lammps)
endif()
if(TARGET lmp_forcemux)
    install_binary(lmp_forcemux ${CMAKE_INSTALL_BINDIR} lammps)
endif()

include(debian/packages.cmake)
