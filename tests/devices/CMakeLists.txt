find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(mocks faulty_driver large_pages made_up_icd mock_nvidia mock_sysfs)
foreach(name ${mocks})
    add_library(${name} MODULE ${name}.c)
    target_link_libraries(${name} PRIVATE forcemux_proto ${CMAKE_DL_LIBS})
endforeach()

set(layout ${PROJECT_SOURCE_DIR}/kernels/layout.h)
add_custom_command(OUTPUT layout_facts.h DEPENDS layout_facts.py ${layout}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/layout_facts.py ${layout} layout_facts.h)

foreach(name choice programs start)
    add_executable(test_devices_${name} test_${name}.c)
    target_link_libraries(test_devices_${name} PRIVATE fault_support forcemux_profile)
    target_compile_definitions(test_devices_${name} PRIVATE BINARIES="${PROJECT_BINARY_DIR}"
        FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>" MADE_UP_ICD="$<TARGET_FILE:made_up_icd>"
        LARGE_PAGES="$<TARGET_FILE:large_pages>" MOCK_NVIDIA="$<TARGET_FILE:mock_nvidia>"
        MOCK_SYSFS="$<TARGET_FILE:mock_sysfs>")
    add_dependencies(test_devices_${name} ${mocks})
    add_test(NAME devices.${name} COMMAND test_devices_${name} --jobs 2)
endforeach()
target_sources(test_devices_choice PRIVATE test_identity.c test_prolog.c)
target_sources(test_devices_start PRIVATE test_platforms.c)
target_sources(test_devices_programs PRIVATE layout_facts.h)
target_link_libraries(test_devices_programs PRIVATE forcemux_device)

add_executable(list_programs list_programs.c)
target_link_libraries(list_programs PRIVATE forcemux_engine)
target_link_options(list_programs PRIVATE LINKER:--wrap=program_build,--wrap=fft_create)
add_custom_target(check_kernels USES_TERMINAL
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_kernels.py $<TARGET_FILE:list_programs>)
