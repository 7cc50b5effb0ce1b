add_library(test_harness STATIC harness.c trial.c)
target_link_libraries(test_harness PUBLIC forcemux test_support)

foreach(name arrays crystals eval features forms histories input isolation matrix pair_list properties
             regions sparse wide)
    add_executable(test_${name} test_${name}.c)
    target_link_libraries(test_${name} PRIVATE test_harness)
endforeach()

# Runs a test program beside a private daemon. The programs serve any daemon at FORCEMUX_ADDRESS.
function(add_integration_test name program)
    cmake_parse_arguments(PARSE_ARGV 2 test "" "ENVIRONMENT" "ARGUMENTS")
    add_test(NAME integration.${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
             COMMAND forcemux_cli run -- $<TARGET_FILE:${program}> ${test_ARGUMENTS})
    set_tests_properties(integration.${name} PROPERTIES ENVIRONMENT "${test_ENVIRONMENT}")
endfunction()

add_integration_test(eval_vkfft test_eval ENVIRONMENT FORCEMUX_FFT=vkfft)
add_integration_test(eval_clfft test_eval ENVIRONMENT FORCEMUX_FFT=clfft
                     ARGUMENTS --filter shipped/*)
add_integration_test(eval_inline test_eval ENVIRONMENT FORCEMUX_INLINE=1
                     ARGUMENTS --filter shipped/*)
add_integration_test(arrays test_arrays)
add_integration_test(arrays_inline test_arrays ENVIRONMENT FORCEMUX_INLINE=1)
add_integration_test(crystals test_crystals)
add_integration_test(forms test_forms)
add_integration_test(histories test_histories)
add_integration_test(input test_input)
add_integration_test(isolation test_isolation)
add_integration_test(pair_list test_pair_list)
add_integration_test(properties test_properties)
add_integration_test(regions test_regions)
add_integration_test(sparse test_sparse)
add_integration_test(wide test_wide)

foreach(suite atom_totals charmm36 cmap ewald free_energy improper lj_forms lj_pme lowered restraint
              sites skip update)
    add_integration_test(${suite} test_features ARGUMENTS --filter ${suite}/*)
endforeach()
foreach(suite atom_totals free_energy update)
    add_integration_test(${suite}_inline test_features ENVIRONMENT FORCEMUX_INLINE=1
                         ARGUMENTS --filter ${suite}/*)
endforeach()
add_integration_test(second_mesh_vkfft test_features ENVIRONMENT FORCEMUX_FFT=vkfft
                     ARGUMENTS --filter "@(free_energy/annihilation|atom_totals/with_a_mesh*|skip/*)")
add_integration_test(matrix test_matrix ENVIRONMENT FORCEMUX_EWALD=analytical)
add_integration_test(matrix_tabulated test_matrix ENVIRONMENT FORCEMUX_EWALD=tabulated
                     ARGUMENTS --filter matrix/ewald)

add_integration_test(matrix_cluster_4 test_matrix ENVIRONMENT FORCEMUX_PROFILE=cluster=4)
add_integration_test(free_energy_cluster_4 test_features ENVIRONMENT FORCEMUX_PROFILE=cluster=4
                     ARGUMENTS --filter free_energy/*)
add_integration_test(pair_list_cluster_4 test_pair_list ENVIRONMENT FORCEMUX_PROFILE=cluster=4)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME integration.ewald_forms WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
         COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/test_ewald_forms.py
                 $<TARGET_FILE:forcemux_cli>)
