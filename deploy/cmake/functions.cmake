# Installs programs and libraries so that they work wherever their prefix is moved.

# install_binary(TARGET DESTINATION COMPONENT [EXPORT SET] [NAMELINK_COMPONENT COMPONENT])
function(install_binary target destination component)
    cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE home)
    file(RELATIVE_PATH libraries ${home} ${CMAKE_INSTALL_FULL_LIBDIR})
    # One search path serves the build too. To leave room for another, CMake would pad the build's
    # with empty entries, and those mean the working directory.
    set(path $ORIGIN/${libraries} $ORIGIN/../lib)
    list(REMOVE_DUPLICATES path)
    set_target_properties(${target} PROPERTIES
        INSTALL_RPATH "${path}" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
    cmake_parse_arguments(PARSE_ARGV 3 "" "" "EXPORT" "")
    if(_EXPORT)
        set(export EXPORT ${_EXPORT})
    endif()
    install(TARGETS ${target} ${export} RUNTIME DESTINATION ${destination} COMPONENT ${component}
            LIBRARY DESTINATION ${destination} COMPONENT ${component} ${_UNPARSED_ARGUMENTS})
endfunction()

# With its man pages and its completion, which both come from its --help.
function(install_program target component section summary)
    install_binary(${target} ${CMAKE_INSTALL_BINDIR} ${component})
    install(FILES completion.bash RENAME $<TARGET_FILE_NAME:${target}> COMPONENT ${component}
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
    if(NOT HELP2MAN)
        return()
    endif()
    set(pages ${CMAKE_CURRENT_BINARY_DIR}/man${section})
    add_custom_command(
        OUTPUT ${target}.pages
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man/write-pages $<TARGET_FILE:${target}> ${section}
                ${summary} ${pages}
        COMMAND ${CMAKE_COMMAND} -E touch ${target}.pages
        DEPENDS ${target} man/write-pages man/forcemux.roff man/forcemuxd.roff
        VERBATIM)
    add_custom_target(${target}_pages ALL DEPENDS ${target}.pages)
    install(DIRECTORY ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR} COMPONENT ${component})
endfunction()

# The library goes into the component FAMILY0, and what it takes to build with it into FAMILY-dev.
# forcemux_x is forcemux::x to CMake and forcemux-x to pkg-config, by which name REQUIRES goes.
function(install_library target family description)
    cmake_parse_arguments(PARSE_ARGV 3 "" "" "MODULE;REQUIRES" "HEADERS")
    string(REGEX REPLACE "^forcemux_" "" name ${target})
    string(REPLACE "_" "-" package ${target})
    set(for_developers COMPONENT ${family}-dev)

    install_binary(${target} ${CMAKE_INSTALL_LIBDIR} ${family}${PROJECT_VERSION_MAJOR}
                   EXPORT ${name}-targets NAMELINK_COMPONENT ${family}-dev)
    if(_MODULE)
        set(interface ${module_directory})
        install(FILES ${PROJECT_BINARY_DIR}/modules/${_MODULE}.mod DESTINATION ${interface}
                ${for_developers})
    else()
        set(interface ${CMAKE_INSTALL_INCLUDEDIR})
        list(TRANSFORM _HEADERS PREPEND ${PROJECT_SOURCE_DIR}/)
        install(FILES ${_HEADERS} DESTINATION ${interface} ${for_developers})
    endif()

    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:${interface}>)
    install(EXPORT ${name}-targets NAMESPACE forcemux:: DESTINATION ${cmake_directory}
            ${for_developers})

    set(prefix ${CMAKE_INSTALL_PREFIX})
    cmake_path(RELATIVE_PATH prefix BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    cmake_path(APPEND libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
    cmake_path(APPEND includedir "\${prefix}" ${interface})
    configure_file(cmake/library.pc.in ${package}.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${package}.pc
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig ${for_developers})
endfunction()
