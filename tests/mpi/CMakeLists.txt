find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_executable(test_placement test_placement.c ${PROJECT_SOURCE_DIR}/client/mpi/placement.c)
target_link_libraries(test_placement PRIVATE forcemux PkgConfig::CRITERION)
add_test(NAME mpi.placement COMMAND test_placement)

add_executable(test_latency test_latency.c ${PROJECT_SOURCE_DIR}/client/cli/bench/latency.c)
target_link_libraries(test_latency PRIVATE m PkgConfig::CRITERION)
add_test(NAME mpi.latency COMMAND test_latency)

add_executable(test_slabs test_slabs.c ${PROJECT_SOURCE_DIR}/client/mpi/slabs.c)
target_link_libraries(test_slabs PRIVATE forcemux m PkgConfig::CRITERION)
add_test(NAME mpi.slabs COMMAND test_slabs)

add_executable(split_results split_results.c)
target_link_libraries(split_results PRIVATE forcemux_mpi test_support)
add_executable(split_faults split_faults.c)
target_link_libraries(split_faults PRIVATE forcemux_mpi)
add_executable(mpi_probe probe.c)
target_link_libraries(mpi_probe PRIVATE forcemux_mpi)

# Each script runs beside one private daemon, which its tests share.
foreach(name library split md bench)
    add_test(NAME mpi.${name}
        COMMAND forcemux_cli run -- ${Python3_EXECUTABLE} -B
                ${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py --verbose)
    set_property(TEST mpi.${name} PROPERTY ENVIRONMENT_MODIFICATION
        PATH=path_list_prepend:${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
# Two devices, whatever else the machine has.
set_property(TEST mpi.library mpi.split PROPERTY ENVIRONMENT
    "POCL_DEVICES=pthread pthread" OCL_ICD_VENDORS=pocl.icd FORCEMUX_DEVICE=)
