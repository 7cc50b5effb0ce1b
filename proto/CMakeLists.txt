pkg_check_modules(PROTOBUF_C REQUIRED IMPORTED_TARGET GLOBAL libprotobuf-c)
pkg_check_modules(OPENSSL REQUIRED IMPORTED_TARGET GLOBAL openssl>=3.0)
find_program(PROTOC_C protoc-c REQUIRED)

add_custom_command(
    OUTPUT forcemux.pb-c.c forcemux.pb-c.h
    COMMAND ${PROTOC_C} --proto_path=${CMAKE_CURRENT_SOURCE_DIR} --c_out=. forcemux.proto
    DEPENDS forcemux.proto)

add_library(forcemux_proto STATIC
    beacon.c cache_directory.c cmap.c connection.c descriptor.c device_name.c error.c exchange.c
    force_field_check.c frame.c grant.c key.c kfd.c program.c scaled_pairs.c step_options.c
    system_check.c system_lower.c system_codec.c tcp.c term_kinds.c tls.c transport.c units.c
    ${CMAKE_CURRENT_BINARY_DIR}/forcemux.pb-c.c)
target_include_directories(forcemux_proto PUBLIC include)
target_link_libraries(forcemux_proto PUBLIC PkgConfig::PROTOBUF_C PkgConfig::OPENSSL m)

file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/forcemux)
set_source_files_properties(program.c PROPERTIES COMPILE_DEFINITIONS HELPERS="${helpers}")
