/* An internal fix, for the places in a time step at which LAMMPS calls no pair style. */
#include "client/lammps/step_fix.h"

#include "client/lammps/ghosts.h"
#include "client/lammps/offload.h"

#include <fix.h>
#include <modify.h>

#include <algorithm>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

class StepFix : public Fix
{
  public:
    using Fix::Fix;

    int setmask() override
    {
        return FixConst::PRE_EXCHANGE | FixConst::PRE_REVERSE;
    }

    void setup(int /*vflag*/) override
    {
        reduces_ghost_cutoff = ghosts_serve_only_bonds(lmp);
    }

    void pre_exchange() override
    {
        const Offload *offload = active_offload(lmp);
        if (offload != nullptr && offload->is_on_device() && reduces_ghost_cutoff)
            reduce_ghost_cutoff(lmp, offload->reach());
    }

    void pre_reverse(int /*eflag*/, int /*vflag*/) override
    {
        if (Offload *offload = active_offload(lmp))
            offload->collect();
    }

  private:
    bool reduces_ghost_cutoff = false;
};

} // namespace

void add_step_fix(LAMMPS *lmp)
{
    Modify *modify = lmp->modify;
    if (std::any_of(modify->fix, modify->fix + modify->nfix,
                    [](Fix *fix) { return dynamic_cast<StepFix *>(fix) != nullptr; }))
        return;
    (*modify->fix_map)["FORCEMUX"] = [](LAMMPS *lammps, int count, char **words) -> Fix * {
        return new StepFix(lammps, count, words);
    };
    modify->add_fix("FORCEMUX all FORCEMUX", 0);
}

} // namespace forcemux
