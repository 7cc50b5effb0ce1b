add_executable(test_chaos device.c main.c player.c script.c)
target_link_libraries(test_chaos PRIVATE fault_support)
add_test(NAME chaos
         COMMAND forcemux_cli run -- $<TARGET_FILE:test_chaos> --sessions 12 --client-kills 100
                 --worker-kills 4 --atoms 1600 --gap 40)
