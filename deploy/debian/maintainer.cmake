# Run by cpack: takes the packages' maintainer from the variables that Debian's own tools read.
if("$ENV{DEBFULLNAME}" STREQUAL "" OR "$ENV{DEBEMAIL}" STREQUAL "")
    message(NOTICE "These packages name no maintainer. To name one, set DEBFULLNAME and DEBEMAIL.")
    set(CPACK_PACKAGE_CONTACT "Unmaintained local build <nobody@forcemux.invalid>")
else()
    set(CPACK_PACKAGE_CONTACT "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
