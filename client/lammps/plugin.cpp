/* The entry point for a LAMMPS that has the PLUGIN package. */
#include "client/lammps/styles.h"

#include <lammpsplugin.h>
#include <version.h>

void lammpsplugin_init(void *lammps, void *handle, void *registrar)
{
    auto *lmp = static_cast<LAMMPS_NS::LAMMPS *>(lammps);
    forcemux::require_own_version(lmp);

    /* This is for `plugin list`, and for the versions that bring plugins back after `clear`. */
    const auto enrol = [&](const char *kind, const auto &styles) {
        for (const auto &style : styles) {
            lammpsplugin_t plugin = {};
            plugin.version = LAMMPS_VERSION;
            plugin.style = kind;
            plugin.name = style.name;
            plugin.info = style.name;
            plugin.author = "forcemux " FORCEMUX_VERSION;
            plugin.creator.v1 = reinterpret_cast<lammpsplugin_factory1 *>(style.create);
            plugin.handle = handle;
            reinterpret_cast<lammpsplugin_regfunc>(registrar)(&plugin, lmp);
        }
    };
    enrol("pair", forcemux::PAIR_STYLES);
    enrol("kspace", forcemux::KSPACE_STYLES);
    /* Older versions take no kspace style from a plugin. */
    forcemux::install_styles(lmp);
}
