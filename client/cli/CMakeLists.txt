pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET GLOBAL jansson)

file(GLOB sources CONFIGURE_DEPENDS *.c bench/*.c doctor/*.c ipi/*.c job/*.c md/*.c monitor/*.c)
add_executable(forcemux_cli ${sources})
set_target_properties(forcemux_cli PROPERTIES OUTPUT_NAME forcemux)
target_link_libraries(forcemux_cli PRIVATE forcemux forcemux_mpi forcemux_dynamics forcemux_model
                                           forcemux_proto forcemux_reference PkgConfig::JANSSON
                                           PkgConfig::LIBARCHIVE PkgConfig::ZLIB Threads::Threads)
