pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
pkg_check_modules(LIBARCHIVE REQUIRED IMPORTED_TARGET GLOBAL libarchive)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET GLOBAL zlib)

add_library(forcemux_model STATIC
    cmap.c custom.c expression.c forces.c model.c nonbonded.c parameters.c sites.c state.c
    system.c table.c terms.c xml_query.c xml_tree.c)
target_link_libraries(forcemux_model PUBLIC forcemux_proto PRIVATE PkgConfig::EXPAT)
target_sources(forcemux_model PRIVATE ensemble.c input_stream.c)
target_link_libraries(forcemux_model PRIVATE PkgConfig::LIBARCHIVE PkgConfig::ZLIB)

add_library(forcemux_openmm SHARED library.c)
set_target_properties(forcemux_openmm PROPERTIES VERSION ${PROJECT_VERSION}
                                                 SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_libraries(forcemux_openmm PUBLIC forcemux PRIVATE forcemux_model)
target_link_options(forcemux_openmm PRIVATE LINKER:--exclude-libs,ALL)
