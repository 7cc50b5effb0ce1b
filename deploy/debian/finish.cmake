# Run by cpack on the staged files: does to each package what Debian's policy asks beyond installing.
function(compress)
    execute_process(COMMAND gzip -9 --no-name ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(add_documents folder)
    file(MAKE_DIRECTORY ${folder})
    configure_file(${CPACK_FORCEMUX_SOURCE}/LICENSE ${folder}/copyright COPYONLY NO_SOURCE_PERMISSIONS)
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE ${folder}/changelog
         "forcemux (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
         "  * See NEWS.gz.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
    configure_file(${CPACK_FORCEMUX_SOURCE}/CHANGELOG.md ${folder}/NEWS COPYONLY NO_SOURCE_PERMISSIONS)
    compress(${folder}/changelog ${folder}/NEWS)
endfunction()

# A package is never moved, and /usr is searched anyway.
function(finish_file file)
    if(file MATCHES "\\.pc$")
        file(READ ${file} text)
        string(REGEX REPLACE "^prefix=[^\n]*" "prefix=/usr" text "${text}")
        file(WRITE ${file} "${text}")
    elseif(file MATCHES "/man[0-9]/[^/]*$")
        compress(${file})
    elseif(file MATCHES "/usr/(bin/[^/]*|libexec/.*|lib.*\\.so[.0-9]+)$" AND NOT IS_SYMLINK ${file})
        file(RPATH_REMOVE FILE ${file})
    endif()
endfunction()

foreach(package IN LISTS CPACK_COMPONENTS_ALL)
    set(root ${CPACK_TEMPORARY_DIRECTORY}/${package})
    file(GLOB_RECURSE files ${root}/*)
    foreach(file IN LISTS files)
        finish_file(${file})
    endforeach()
    add_documents(${root}/usr/share/doc/${package})
    if(package STREQUAL "forcemux-daemon")
        file(COPY ${root}/usr/${CPACK_FORCEMUX_DATA}/forcemux.conf DESTINATION ${root}/etc/forcemux)
    endif()
    # Whatever the builder's umask.
    execute_process(COMMAND chmod -R go=u,go-w ${root} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
