# Each script runs beside one private daemon, which its tests share.
foreach(name checkpoint compression ensemble exchange files ipi signals split usage)
    add_test(NAME commands.${name}
        COMMAND forcemux_cli run -- ${TEST_PYTHON} -B
                ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py --verbose)
    set_property(TEST commands.${name} PROPERTY ENVIRONMENT
        PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/mpi)
    use_test_venv(commands.${name})
endforeach()
# Two devices, whatever else the machine has.
set_property(TEST commands.split APPEND PROPERTY ENVIRONMENT
    "POCL_DEVICES=pthread pthread" OCL_ICD_VENDORS=pocl.icd FORCEMUX_DEVICE=)
