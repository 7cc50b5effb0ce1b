add_executable(test_config_file test_config_file.c)
target_compile_definitions(test_config_file PRIVATE
    CONFIG_FILE="${PROJECT_SOURCE_DIR}/config/forcemux.conf")
target_link_libraries(test_config_file PRIVATE forcemux_config PkgConfig::CRITERION)
add_test(NAME package.config_file COMMAND test_config_file)

# The others link programs with the libraries as a user would, which is without a sanitizer.
set(names service)
if(NOT FORCEMUX_SANITIZE)
    list(APPEND names install help debian)
endif()
foreach(name IN LISTS names)
    add_test(NAME package.${name}
        COMMAND forcemux_cli run -- ${TEST_PYTHON} -B -m pytest -q -p no:cacheprovider
                ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
    use_test_venv(package.${name})
    set_tests_properties(package.${name} PROPERTIES
        ENVIRONMENT "FORCEMUX_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/mpi"
        RESOURCE_LOCK install) # each install writes the unit into the build folder
endforeach()
