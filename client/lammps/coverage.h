/* Decides whether the daemon can give what an input asks for. */
#ifndef FORCEMUX_LAMMPS_COVERAGE_H
#define FORCEMUX_LAMMPS_COVERAGE_H

#include "client/lammps/model.h"

#include <lammps.h>
#include <pair.h>

#include <string>

namespace forcemux
{

/* Names the first thing that keeps this pair style on the CPU; empty if there is none. */
std::string find_unsupported_feature(LAMMPS_NS::LAMMPS *lmp, const LAMMPS_NS::Pair *pair,
                                     const PairModel &model);

/* The same for the size of the box, which may change within a run. */
std::string find_unsupported_box(const LAMMPS_NS::Domain *domain, const PairModel &model);

/* Warns that the work stays on the CPU, unless the last report was the same. */
void report_unsupported_feature(LAMMPS_NS::LAMMPS *lmp, const std::string &unsupported_feature);

/* Whether some compute takes the pair virial without that of kspace, or the reverse. */
bool virials_are_read_apart(LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
