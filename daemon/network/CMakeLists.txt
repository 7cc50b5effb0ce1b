# The supervisor's side.
add_library(forcemux_network STATIC keyring.c network.c)
target_link_libraries(forcemux_network PUBLIC forcemux_daemon)

add_executable(forcemux-gateway doorway.c main.c pump.c tunnel.c)
target_link_libraries(forcemux-gateway PRIVATE forcemux_network)
