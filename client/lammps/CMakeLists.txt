set(FORCEMUX_LAMMPS_SOURCE "" CACHE PATH "The source tree of the LAMMPS to build styles for")
if(NOT FORCEMUX_LAMMPS_SOURCE)
    return()
endif()
set(source ${FORCEMUX_LAMMPS_SOURCE}/src)
if(NOT EXISTS ${source}/KSPACE/pppm.h)
    message(FATAL_ERROR "FORCEMUX_LAMMPS_SOURCE is no LAMMPS tree: there is no ${source}/KSPACE/pppm.h")
endif()

enable_language(CXX)
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_directory_property(options COMPILE_OPTIONS)
list(FILTER options EXCLUDE REGEX "-prototypes$")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

add_library(forcemux_lammps OBJECT
    census.cpp coverage.cpp description.cpp device_session.cpp exclusion_range.cpp ghosts.cpp
    messages.cpp min_styles.cpp offload.cpp precision.cpp run_commands.cpp scaled_pairs.cpp
    step_fix.cpp stock_list.cpp styles.cpp)
target_compile_definitions(forcemux_lammps PUBLIC OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
target_include_directories(forcemux_lammps SYSTEM PUBLIC ${source} ${source}/KSPACE)
target_link_libraries(forcemux_lammps PUBLIC forcemux_mpi)

# LAMMPS loads files that end in plugin.so. It closes them on `clear`, but keeps their commands.
add_library(forcemuxplugin MODULE plugin.cpp)
set_target_properties(forcemuxplugin PROPERTIES PREFIX "")
target_link_libraries(forcemuxplugin PRIVATE forcemux_lammps)
target_link_options(forcemuxplugin PRIVATE LINKER:-z,nodelete)

find_library(FORCEMUX_LAMMPS_LIBRARY liblammps.so HINTS ${FORCEMUX_LAMMPS_SOURCE}/build
             DOC "The shared library of that LAMMPS, for lmp_forcemux")
if(FORCEMUX_LAMMPS_LIBRARY)
    add_executable(lmp_forcemux launcher.cpp ${source}/main.cpp)
    set_source_files_properties(${source}/main.cpp PROPERTIES COMPILE_OPTIONS -w)
    target_link_libraries(lmp_forcemux PRIVATE forcemux_lammps ${FORCEMUX_LAMMPS_LIBRARY}
                                               ${CMAKE_DL_LIBS})
else()
    message(STATUS "No liblammps.so: building the LAMMPS plugin, but not lmp_forcemux")
endif()
