foreach(name features watch)
    add_executable(bench_${name} ${name}.c)
    target_link_libraries(bench_${name} PRIVATE forcemux forcemux_model forcemux_proto Threads::Threads)
endforeach()

add_executable(bench_split split.c)
target_link_libraries(bench_split PRIVATE forcemux_mpi forcemux_model)

add_executable(bench_calls calls.c)
target_link_libraries(bench_calls PRIVATE forcemux_openmm forcemux_proto)
if(TARGET forcemux_fortran)
    add_executable(bench_calls_fortran calls.f90)
    target_link_libraries(bench_calls_fortran PRIVATE forcemux_fortran)
endif()

add_executable(bench_fft fft.c)
target_link_libraries(bench_fft PRIVATE forcemux_device ${CMAKE_DL_LIBS})

add_executable(bench_recovery recovery.c ../chaos/device.c)
target_link_libraries(bench_recovery PRIVATE forcemux forcemux_model forcemux_proto
                                             PkgConfig::JANSSON Threads::Threads)
