find_package(OpenCL REQUIRED)
add_subdirectory(../support ../support)

foreach(name checks profile reader reference whole_reference)
    add_executable(test_${name} test_${name}.c)
    target_link_libraries(test_${name} PRIVATE test_support)
    add_test(NAME unit.${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
target_link_libraries(test_profile PRIVATE forcemux_profile)

add_executable(test_catalogue test_catalogue.c ${PROJECT_SOURCE_DIR}/daemon/engine/catalogue.c
                              ${PROJECT_SOURCE_DIR}/daemon/device/opencl.c)
target_link_libraries(test_catalogue PRIVATE test_support forcemux_kernels forcemux_profile
                                             forcemux_log OpenCL::OpenCL)
add_test(NAME unit.catalogue COMMAND test_catalogue)

add_executable(test_scheduler test_scheduler.c ${PROJECT_SOURCE_DIR}/daemon/worker/scheduler.c)
target_link_libraries(test_scheduler PRIVATE test_support)
add_test(NAME unit.scheduler COMMAND test_scheduler)

add_executable(test_arena test_arena.c)
target_link_libraries(test_arena PRIVATE test_support forcemux_device)
add_test(NAME unit.arena COMMAND test_arena)
