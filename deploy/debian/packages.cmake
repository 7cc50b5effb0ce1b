# Has `cpack` make a Debian package of each component, in packages/ of the build folder.
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/maintainer.cmake)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/finish.cmake)
set(CPACK_FORCEMUX_SOURCE ${PROJECT_SOURCE_DIR})
set(CPACK_FORCEMUX_DATA ${data_directory})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_LIBRARY_OUTPUT_DIRECTORY})
set(CPACK_VERBATIM_VARIABLES ON)

# package(NAME SECTION SYNOPSIS CONTENTS [WITH OURS...] [DEPENDS ...] [RECOMMENDS ...] [SUGGESTS ...])
# Our packages share internal formats, so each needs the others at its own version.
macro(package name section synopsis contents)
    cmake_parse_arguments("" "" "" "WITH;DEPENDS;RECOMMENDS;SUGGESTS" ${ARGN})
    string(TOUPPER CPACK_DEBIAN_${name} field)
    set(${field}_PACKAGE_NAME ${name})
    set(${field}_PACKAGE_SECTION ${section})
    set(${field}_DESCRIPTION "shared GPUs for molecular dynamics - ${synopsis}
With forcemux, many MPI ranks share a GPU: a daemon owns the node's OpenCL
devices, and ranks send it positions and get forces back.

${contents}")
    list(TRANSFORM _WITH APPEND " (= ${PROJECT_VERSION})")
    list(APPEND _DEPENDS ${_WITH})
    foreach(relation DEPENDS RECOMMENDS SUGGESTS)
        list(JOIN _${relation} ", " ${field}_PACKAGE_${relation})
    endforeach()
endmacro()

set(abi ${PROJECT_VERSION_MAJOR})
set(gfortran "gfortran | gfortran-mod-15") # the format of its modules
package(forcemux science "command" "The forcemux command, and the manual."
        WITH libforcemux${abi} libforcemux-mpi${abi} RECOMMENDS forcemux-daemon openmpi-bin)
package(forcemux-daemon science "daemon" "The daemon and its service. It needs an OpenCL driver."
        DEPENDS "systemd | systemd-sysusers" "systemd | systemd-tmpfiles"
        SUGGESTS forcemux opencl-icd)
package(libforcemux${abi} libs "client library" "The library, which needs neither MPI nor OpenCL.")
package(libforcemux-dev libdevel "development files" "What C programs are built with."
        WITH libforcemux${abi})
package(libforcemux-mpi${abi} libs "MPI library" "The library for MPI programs."
        WITH libforcemux${abi})
package(libforcemux-mpi-dev libdevel "MPI development files" "What MPI programs are built with."
        WITH libforcemux-mpi${abi} libforcemux-dev DEPENDS libopenmpi-dev)
package(libforcemux-fortran${abi} libs "Fortran library" "The library for Fortran programs."
        WITH libforcemux${abi})
package(libforcemux-fortran-dev libdevel "Fortran module" "The module forcemux, for gfortran."
        WITH libforcemux-fortran${abi} libforcemux-dev DEPENDS ${gfortran})
package(libforcemux-mpi-fortran${abi} libs "Fortran MPI library"
        "The library for MPI programs in Fortran."
        WITH libforcemux-fortran${abi} libforcemux-mpi${abi})
package(libforcemux-mpi-fortran-dev libdevel "Fortran MPI module"
        "The module forcemux_mpi, for gfortran."
        WITH libforcemux-mpi-fortran${abi} libforcemux-fortran-dev libforcemux-mpi-dev
        DEPENDS ${gfortran})

set(CPACK_DEBIAN_FORCEMUX-DAEMON_PACKAGE_CONTROL_EXTRA conffiles postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_FORCEMUX-DAEMON_PACKAGE_CONTROL_EXTRA PREPEND ${CMAKE_CURRENT_LIST_DIR}/)

get_cmake_property(CPACK_COMPONENTS_ALL COMPONENTS)
list(FILTER CPACK_COMPONENTS_ALL INCLUDE REGEX forcemux)
foreach(name IN LISTS CPACK_COMPONENTS_ALL)
    if(name MATCHES "${abi}$")
        string(TOUPPER CPACK_DEBIAN_${name} field)
        set(${field}_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/triggers)
    endif()
endforeach()
include(CPack)
