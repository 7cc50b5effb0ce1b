# The tests see the package only as pip installs it, built apart from this build.
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
add_test(NAME python.install
    COMMAND ${TEST_PYTHON} -m pip install --quiet --disable-pip-version-check --no-index --no-deps
            --no-build-isolation --upgrade --target ${site} ${PROJECT_SOURCE_DIR})
set_tests_properties(python.install PROPERTIES FIXTURES_SETUP python_package)

function(use_python_package)
    use_test_venv(${ARGN})
    set_property(TEST ${ARGN} APPEND PROPERTY FIXTURES_REQUIRED python_package)
    set(site ${PROJECT_BINARY_DIR}/tests/python/site)
    set_property(TEST ${ARGN} APPEND PROPERTY ENVIRONMENT_MODIFICATION
        PYTHONPATH=set:${site} PATH=path_list_prepend:${site}/bin PYTHONDONTWRITEBYTECODE=set:1)
endfunction()

add_test(NAME python.package
    COMMAND forcemux_cli run -- ${TEST_PYTHON} -m pytest -q -p no:cacheprovider
            ${CMAKE_CURRENT_SOURCE_DIR})
use_python_package(python.package)
