/* The run and rerun commands: each is the stock one, and records what Update does not. */
#ifndef FORCEMUX_LAMMPS_RUN_COMMANDS_H
#define FORCEMUX_LAMMPS_RUN_COMMANDS_H

#include <lammps.h>
#include <lmptype.h>

namespace forcemux
{

struct RunCommand {
    bool is_rerun = false;
    /* `pre no`, and so few steps that one with the stock styles would take most of the time. */
    bool is_short_continuation = false;
    /* Under `every`, this is beyond Update::laststep until the last segment. */
    LAMMPS_NS::bigint final_step = -1;
};

/* Replaces run and rerun, under their own names. */
void install_run_commands(LAMMPS_NS::LAMMPS *lmp);

/* The innermost of those commands that this thread is executing, or else the default values. */
const RunCommand &get_run_command();

/* Whether some fix moves the atoms in a time step. */
bool has_integrator(const LAMMPS_NS::LAMMPS *lmp);

/* Whether the positions come from a dump file or from i-PI, whatever the velocities are. */
bool has_external_positions(const LAMMPS_NS::LAMMPS *lmp);

} // namespace forcemux

#endif
