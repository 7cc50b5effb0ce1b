add_library(test_support STATIC answer.c brute_force.c scenario.c shipped.c synthetic.c
            synthetic_moves.c)
target_link_libraries(test_support PUBLIC
    forcemux_model forcemux_reference PkgConfig::CRITERION PkgConfig::JANSSON)
