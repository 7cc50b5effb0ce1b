/*
 * With LAMMPS's own main(), makes an `lmp` that has the styles, for a build without PLUGIN.
 *
 * `clear` makes new maps of styles and offers no hook. But liblammps calls post_create() after it,
 * as at the start, and the dynamic linker prefers a program's definition to a library's.
 */
#include "client/lammps/styles.h"

#include <dlfcn.h>

#include <cstdio>

void LAMMPS_NS::LAMMPS::post_create()
{
    void *stock = dlsym(RTLD_NEXT, "_ZN9LAMMPS_NS6LAMMPS11post_createEv");
    if (stock == nullptr) {
        fprintf(stderr, "ERROR: lmp_forcemux needs LAMMPS as a shared library\n");
        MPI_Abort(MPI_COMM_WORLD, 1);
        return;
    }
    reinterpret_cast<void (*)(LAMMPS *)>(stock)(this);

    forcemux::require_own_version(this);
    forcemux::install_styles(this);
}
