# The service: its units, its user, and the configuration that goes with them.
set(component COMPONENT forcemux-daemon)

# A unit names its program by a full path, and `cmake --install --prefix` may yet change that.
install(CODE "
    set(forcemuxd [[${CMAKE_INSTALL_BINDIR}/forcemuxd]])
    cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)
    cmake_path(ABSOLUTE_PATH forcemuxd BASE_DIRECTORY \"\${prefix}\" NORMALIZE)
    configure_file([[${CMAKE_CURRENT_SOURCE_DIR}/forcemux.service.in]]
                   [[${CMAKE_CURRENT_BINARY_DIR}/forcemux.service]] @ONLY)" ${component})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/forcemux.service forcemux.socket forcemux-nvidia.service
        DESTINATION lib/systemd/system ${component})
install(FILES sysusers.conf RENAME forcemux.conf DESTINATION lib/sysusers.d ${component})
install(FILES tmpfiles.conf RENAME forcemux.conf DESTINATION lib/tmpfiles.d ${component})

# The commented file, with the settings in which a service differs from the defaults.
set(commented ${PROJECT_SOURCE_DIR}/config/forcemux.conf)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${commented})
file(READ ${commented} text)
foreach(setting "group = forcemux" "require_gpu = true" "drain_seconds = 10")
    string(REGEX MATCH "^[a-z_]+" key ${setting})
    string(REGEX REPLACE "\n#${key} =[^\n]*" "\\0\n${setting}" text "${text}")
endforeach()
file(CONFIGURE OUTPUT forcemux.conf CONTENT "@text@" @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/forcemux.conf DESTINATION ${data_directory} ${component})
