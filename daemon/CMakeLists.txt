pkg_check_modules(LIBUV REQUIRED IMPORTED_TARGET libuv)

add_library(forcemux_log STATIC log.c text.c)
target_link_libraries(forcemux_log PUBLIC Threads::Threads)

# What the supervisor and the workers have in common.
add_library(forcemux_daemon STATIC channel.c descriptor_limit.c driver_cache.c linger.c stream.c)
target_link_libraries(forcemux_daemon PUBLIC forcemux_log forcemux_proto PkgConfig::LIBUV)

add_subdirectory(device)
add_subdirectory(engine)
add_subdirectory(network)
add_subdirectory(status)
add_subdirectory(supervisor)
add_subdirectory(worker)
