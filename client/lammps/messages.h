/* States quantities, and the daemon's messages, in the input's units and atom IDs. */
#ifndef FORCEMUX_LAMMPS_MESSAGES_H
#define FORCEMUX_LAMMPS_MESSAGES_H

#include "client/lammps/census.h"

#include <forcemux.h>

#include <string>

namespace forcemux
{

struct UnitNames {
    const char *length, *energy;
};

UnitNames get_unit_names(const LAMMPS_NS::LAMMPS *lmp);

/* Converts the lengths, volumes, energies and atom numbers in a message about `system`. */
std::string translate_message(const std::string &message, const fmx_system &system,
                              const UnitNames &units, const Census &census);

} // namespace forcemux

#endif
