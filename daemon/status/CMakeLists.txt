pkg_check_modules(STATUS REQUIRED IMPORTED_TARGET jansson libmicrohttpd)

# The dashboard is embedded as one page, with its style and scripts written out in place.
foreach(file style.css plot.js live.js page.html)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS dashboard/${file})
    file(READ dashboard/${file} ${file})
endforeach()
string(CONFIGURE "${page.html}" page @ONLY)
string(HEX "${page}" bytes)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(CONFIGURE OUTPUT dashboard.c CONTENT "const unsigned char dashboard_page[] = {${bytes}0};\n")

add_library(forcemux_status STATIC http.c json.c ledger.c metrics.c refusal_log.c turns.c
                                   viewer.c ${CMAKE_CURRENT_BINARY_DIR}/dashboard.c)
target_link_libraries(forcemux_status PUBLIC forcemux_daemon PRIVATE PkgConfig::STATUS)
