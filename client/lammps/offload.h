/* Has each step's pair and kspace forces computed by the daemon, or else by the stock styles. */
#ifndef FORCEMUX_LAMMPS_OFFLOAD_H
#define FORCEMUX_LAMMPS_OFFLOAD_H

#include "client/lammps/device_session.h"
#include "client/lammps/exclusion_range.h"
#include "client/lammps/precision.h"
#include "client/lammps/scaled_pairs.h"
#include "client/lammps/stock_list.h"

#include <kspace.h>

namespace forcemux
{

class Offload;

/* A pair style that has an Offload. */
class Offloading
{
  public:
    virtual Offload &offload() = 0;
    virtual void compute_stock(int eflag, int vflag) = 0;

  protected:
    ~Offloading() = default;
};

/* Its calls that are not const are collective. */
class Offload : protected LAMMPS_NS::Pointers
{
  public:
    Offload(LAMMPS_NS::LAMMPS *lammps, LAMMPS_NS::Pair &owner, Offloading &owner_style);

    /* Decides, before a run, whether the daemon covers the input. */
    void plan(PairModel given);
    /* Leaves all work to the stock style, with a neighbor list that LAMMPS keeps. */
    void stand_down();
    /* Takes coefficients that changed within a run. */
    void revise(PairModel given);
    /* Whether the daemon covers the input, so that single steps may go to the device. */
    [[nodiscard]] bool is_active() const
    {
        return active;
    }

    /* Starts a step on the device, or computes its pair forces with the stock style. The pair
     * style's accumulators must have been cleared. */
    void compute(int eflag, int vflag, bool tallies_each_pair);
    /* Waits for the step, if one is under way, and adds its forces and the pair style's totals. If
     * the step has failed, the stock pair style computes it instead. */
    void collect();
    /* Whether the last step came from the device. If not, its kspace forces are the stock style's
     * to compute. */
    [[nodiscard]] bool is_on_device() const
    {
        return on_device;
    }
    /* Leaves the next steps to the stock styles, and logs the cause. */
    void hand_over(const HandoverCause &cause);

    /* Gives a kspace style its totals from the step that was last collected. */
    void tally_mesh(LAMMPS_NS::KSpace &kspace) const;
    /* The least change in the last step's energy that is clearly above its rounding error. */
    [[nodiscard]] double get_energy_resolution() const;
    /* How far the ghost atoms must reach for this style. */
    [[nodiscard]] double reach() const;

  private:
    [[nodiscard]] DeviceStatus check_run(bool tallies_each_pair) const;
    [[nodiscard]] bool is_last_step() const;
    [[nodiscard]] EvaluationRequest get_request(uint32_t skipped_parts) const;
    void begin_step();
    DeviceStatus synchronize();
    DeviceStatus check_precision();
    DeviceStatus submit();
    DeviceStatus wait();
    void add_results();
    void compute_stock(int vflag);

    LAMMPS_NS::Pair &pair;
    Offloading &style;
    PairModel model;
    std::string unsupported_feature; /* what the daemon does not cover; empty if there is nothing */
    bool active = false;
    bool virials_apart = false;

    DeviceSession session;
    ScaledPairs scaled_pairs;
    ExclusionRange exclusion_range;
    PrecisionMonitor precision;
    StockList stock_list;
    bool was_initialized = false; /* since the last step */
    bool reneighbored = true;     /* since the last step on the device */

    bool on_device = false;
    bool ends_all_runs_in_double = false; /* a static evaluation has followed one on the device */
    int64_t steps_until_retry = 0, retry_interval = 1;
    int steps_since_measurement = 0; /* 0: the next step on the device measures its error */
    std::string logged_cause;        /* without its numbers; empty while on the device */

    /* The daemon sums virials and each atom's shares over all that it evaluates, so a step that
     * needs the mesh's on their own is evaluated in two parts. */
    struct Step {
        int eflag, vflag;
        bool energy, virial, atom_energy, atom_virial, mesh_apart;
    } step = {};
    bool under_way = false;
    Evaluation direct, mesh, translated;
};

/* That of the current pair style, if the daemon covers the input; else null. */
Offload *active_offload(LAMMPS_NS::LAMMPS *lmp);

/* Requests the virial pair by pair. The sum of f . r needs pair forces on the ghost atoms, and no
 * other forces on any atom. */
int without_fdotr(int vflag);

} // namespace forcemux

#endif
