pkg_check_modules(FFTW REQUIRED IMPORTED_TARGET fftw3)

add_library(forcemux_reference STATIC
    cell_list.c dispersion.c lennard_jones.c listed.c mesh.c pairs.c reciprocal.c reference.c sites.c)
target_link_libraries(forcemux_reference PUBLIC forcemux_proto PRIVATE PkgConfig::FFTW)
