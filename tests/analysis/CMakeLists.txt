# `run` starts this beside a daemon on Oclgrind.
add_executable(test_kernels test_kernels.c)
target_link_libraries(test_kernels PRIVATE test_harness)

# Each program starts the next from its own folder, so that worker has copies of the others by it.
set(folder ${PROJECT_BINARY_DIR}/oclgrind)
get_target_property(sources forcemux-worker SOURCES)
get_target_property(libraries forcemux-worker LINK_LIBRARIES)
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/daemon/worker/)
add_executable(oclgrind_worker oclgrind_worker.c ${sources})
set_target_properties(oclgrind_worker PROPERTIES OUTPUT_NAME forcemux-worker
                                                 RUNTIME_OUTPUT_DIRECTORY ${folder})
target_link_libraries(oclgrind_worker PRIVATE ${libraries})
target_link_options(oclgrind_worker PRIVATE
    LINKER:--wrap=program_build,--wrap=clCreateKernelsInProgram,--wrap=engine_prove)
add_custom_target(oclgrind_programs
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:forcemux_cli> $<TARGET_FILE:forcemuxd> ${folder}
    DEPENDS oclgrind_worker test_kernels)

add_library(criterion_arena OBJECT criterion_arena.c)
if(FORCEMUX_SANITIZE STREQUAL thread)
    set_property(TARGET PkgConfig::CRITERION APPEND
                 PROPERTY INTERFACE_SOURCES $<TARGET_OBJECTS:criterion_arena>)
endif()

# To pass on an optional array that is absent, gfortran sums bounds that it never set, and then
# discards the result.
foreach(library forcemux_fortran forcemux_mpi_fortran)
    if(FORCEMUX_SANITIZE STREQUAL address AND TARGET ${library})
        target_compile_options(${library} PRIVATE
            $<$<COMPILE_LANGUAGE:Fortran>:-fno-sanitize=signed-integer-overflow>)
    endif()
endforeach()
