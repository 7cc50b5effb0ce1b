add_library(network_support STATIC cable.c site.c)
target_link_libraries(network_support PUBLIC fault_support)

# Each test makes network namespaces of its own, which takes root, if only in a user namespace.
# They spend most of their time waiting for deadlines, so many run at once.
foreach(name caps keys links)
    add_executable(test_network_${name} test_${name}.c)
    target_link_libraries(test_network_${name} PRIVATE network_support)
    add_test(NAME network.${name}
             COMMAND unshare --map-root-user $<TARGET_FILE:test_network_${name}> --jobs 8
                     --filter ${name}/*)
endforeach()

# A minute of handshakes, so it runs only under `ctest -C long`.
add_test(NAME network.long_caps CONFIGURATIONS long
         COMMAND unshare --map-root-user $<TARGET_FILE:test_network_caps> --filter long_caps/*)
