add_library(forcemux_engine STATIC box.c catalogue.c coulomb.c edge_table.c engine.c ewald_fit.c
                                   image.c lane.c launch.c least_squares.c lennard_jones.c lists.c
                                   mesh.c perturbation.c
                                   self_test.c shares.c simulation.c sites.c specimen.c
                                   splitting.c step.c topology.c totals.c work.c)
target_link_libraries(forcemux_engine PUBLIC forcemux_device PRIVATE forcemux_kernels)
