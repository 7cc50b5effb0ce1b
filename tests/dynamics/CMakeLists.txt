add_executable(test_dynamics test_coupling.c test_dynamics.c test_ladder.c test_thermostat.c toy.c)
target_link_libraries(test_dynamics PRIVATE forcemux_dynamics PkgConfig::CRITERION)
add_test(NAME dynamics COMMAND test_dynamics)
