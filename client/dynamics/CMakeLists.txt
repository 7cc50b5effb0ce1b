add_library(forcemux_dynamics STATIC
    backup.c blocks.c blocks_motion.c clusters.c coupling.c dynamics.c ladder.c molecules.c
    network.c random.c rotation.c thermostat.c ${PROJECT_SOURCE_DIR}/client/lib/molecules.c)
target_link_libraries(forcemux_dynamics PUBLIC forcemux_proto)
# The loops over lanes are written for the vectoriser, which needs these in every build type.
set_source_files_properties(blocks_motion.c PROPERTIES
    COMPILE_OPTIONS "-O3;-ffp-contract=fast;-fno-trapping-math;-fopenmp-simd")
target_link_libraries(forcemux_dynamics PRIVATE forcemux_reference)
