foreach(name dashboard doctor protocol status top)
    add_test(NAME monitoring.${name}
        COMMAND ${TEST_PYTHON} -B -m pytest -p no:cacheprovider -rs
                ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py)
    # Some need root. Without it, a suite whose other tests all pass is listed as skipped.
    set_property(TEST monitoring.${name} PROPERTY SKIP_REGULAR_EXPRESSION
        "= [0-9]+ passed, [0-9]+ skipped in ")
    use_test_venv(monitoring.${name})
endforeach()
