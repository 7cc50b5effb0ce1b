/* Has each step's pair and kspace forces computed by the daemon, or else by the stock styles. */
#include "client/lammps/offload.h"

#include "client/lammps/atom_arrays.h"
#include "client/lammps/coverage.h"
#include "client/lammps/min_styles.h"
#include "client/lammps/run_commands.h"
#include "client/lammps/step_fix.h"

#include <comm.h>
#include <domain.h>
#include <error.h>
#include <force.h>
#include <neighbor.h>
#include <update.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <functional>
#include <limits>
#include <numbers>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* Measuring the rounding error takes an evaluation. Comparing it with the momenta, which may fall
 * quickly in a quench, takes only a sum over the atoms. */
constexpr int MEASUREMENT_INTERVAL = 1024, COMPARISON_INTERVAL = 32;
/* About ten times the rounding error of the energy, relative to the magnitudes of its parts. */
constexpr double ENERGY_RESOLUTION = 1e-6;

void add_virial(double *sum, const fmx_totals &totals)
{
    static constexpr int ROW[] = {0, 1, 2, 0, 0, 1}, COLUMN[] = {0, 1, 2, 1, 2, 2};
    for (int k = 0; k < 6; k++)
        sum[k] += totals.virial[ROW[k]][COLUMN[k]];
}

/* Either array may be null. */
void add_shares(double *energies, double **virials, const std::vector<fmx_atom_totals> &shares)
{
    for (size_t i = 0; i < shares.size(); i++) {
        if (energies != nullptr)
            energies[i] += shares[i].energy;
        for (int k = 0; virials != nullptr && k < 6; k++)
            virials[i][k] += shares[i].virial[k];
    }
}

void add_forces(std::span<double> sum, std::span<const double> forces)
{
    std::ranges::transform(sum, forces, sum.begin(), std::plus());
}

} // namespace

Offload::Offload(LAMMPS *lammps, Pair &owner, Offloading &owner_style)
    : Pointers(lammps), pair(owner), style(owner_style), session(lammps), scaled_pairs(lammps),
      exclusion_range(lammps), precision(lammps), stock_list(lammps)
{
}

void Offload::plan(PairModel given)
{
    const bool was_active = active;
    revise(std::move(given));
    /* Once active, a box that is too small is left to single steps: the kind of neighbor list must
     * not change in a command such as write_data, after which no list is built. */
    if (unsupported_feature.empty() && !was_active)
        unsupported_feature = find_unsupported_box(domain, model);
    report_unsupported_feature(lmp, unsupported_feature);
    /* An error that the caller of a library caught may have left a step behind. */
    if (under_way || !unsupported_feature.empty())
        stand_down();
    active = unsupported_feature.empty();
    was_initialized = true;
    /* LAMMPS replaces the list by an empty one, which `fix balance` must not read. */
    if (active != was_active)
        neighbor->ago = -1;
    if (active) {
        virials_apart = virials_are_read_apart(lmp);
        add_step_fix(lmp);
    }
}

void Offload::stand_down()
{
    active = on_device = under_way = false;
    logged_cause.clear();
    session.close();
}

void Offload::revise(PairModel given)
{
    model = std::move(given);
    session.invalidate_model();
    unsupported_feature = find_unsupported_feature(lmp, &pair, model);
}

void Offload::hand_over(const HandoverCause &cause)
{
    if (cause.is_static && on_device && !std::exchange(ends_all_runs_in_double, true) &&
        comm->me == 0)
        error->warning(FLERR,
                       std::format("forcemux: step {}: the previous evaluation was in single "
                                   "precision; a finite difference needs a reference value "
                                   "from `run 0`",
                                   update->ntimestep));
    on_device = false;
    steps_since_measurement = 0;
    /* A minimization never returns to the device, whose energy differs from the stock styles'. */
    if (cause.is_transient && update->whichflag != 2)
        steps_until_retry = std::exchange(retry_interval, 2 * retry_interval) - 1;
    else
        steps_until_retry = std::numeric_limits<int64_t>::max();

    std::string key = cause.message;
    std::erase_if(key, [](char c) { return std::string_view("0123456789.e+-").contains(c); });
    if (std::exchange(logged_cause, key) == key || comm->me != 0)
        return;
    const std::string text =
        std::format("forcemux: step {}: {}: handing over to the stock styles (CPU, double "
                    "precision)",
                    update->ntimestep, cause.message);
    if (cause.is_warning)
        error->warning(FLERR, text);
    else
        utils::logmesg(lmp, text + "\n");
}

/* These causes are cheap to find, so they are tested on every step. */
DeviceStatus Offload::check_run(bool tallies_each_pair) const
{
    const auto fail = [](std::string message, bool is_warning) {
        return std::unexpected(
            HandoverCause{.message = std::move(message), .is_warning = is_warning});
    };
    const auto *kspace = dynamic_cast<Mesh *>(force->kspace);
    if (!unsupported_feature.empty())
        return fail("the daemon does not cover " + unsupported_feature, true);
    if (tallies_each_pair)
        return fail("a compute tallies each pair", true);
    if (kspace != nullptr && kspace->is_scaled())
        return fail("the kspace style is scaled", true);
    if (atom->natoms == 0)
        return fail("there are no atoms", false);

    /* Inputs subtract such results from each other, as for elastic constants or phonons. */
    const bool has_frames = has_external_positions(lmp);
    if (has_frames && precision.has_two_frames())
        return precision.check_frame_displacement();
    if (has_frames || update->whichflag == 0 || update->nsteps == 0 ||
        (update->whichflag == 1 && !has_integrator(lmp)))
        return std::unexpected(
            HandoverCause{.message = "a static evaluation may be part of a finite difference",
                          .is_warning = false,
                          .is_static = true});
    if (update->whichflag == 2 && update->multireplica != 0)
        return fail("the minimization spans several replicas", false);
    if (update->whichflag == 2 && !minimizer_can_hand_over(lmp))
        return fail(std::format("min_style {} cannot change precision", update->minimize_style),
                    false);
    return {};
}

/* The input can read the results of such a step, and subtract them from a static evaluation's. */
bool Offload::is_last_step() const
{
    if (update->whichflag == 0 || update->setupflag != 0 || update->ntimestep != update->laststep)
        return false;
    const RunCommand &command = get_run_command();
    return update->whichflag == 2 || ends_all_runs_in_double ||
           (update->ntimestep >= command.final_step && !command.is_short_continuation);
}

void Offload::begin_step()
{
    const bool follows_init = std::exchange(was_initialized, false);
    const bool is_setup = update->setupflag != 0;
    /* Commands such as write_data redistribute the atoms without binning them, and those such as
     * dynamical_matrix move them afterwards. */
    const bool skipped_setup = follows_init && !is_setup;
    if (skipped_setup || neighbor->ago == 0) {
        stock_list.save_configuration(!skipped_setup && update->whichflag != 0);
        reneighbored = true;
    }
    /* Each frame of a rerun is a set-up. */
    const bool begins_run = is_setup && (follows_init || !get_run_command().is_rerun);
    if (begins_run) {
        steps_until_retry = 0;
        retry_interval = 1;
    }
    if (is_setup)
        steps_since_measurement = 0;
    if (has_external_positions(lmp))
        precision.record_frame(begins_run);
}

DeviceStatus Offload::synchronize()
{
    const auto was_sent =
        session.synchronize(model, step.atom_energy || step.atom_virial, reneighbored);
    if (!was_sent)
        return std::unexpected(was_sent.error());
    if (*was_sent)
        steps_since_measurement = 0;
    if (std::exchange(reneighbored, false) || *was_sent) {
        scaled_pairs.build(model.coulomb_cutoff > 0);
        exclusion_range.build(session.get_census(), model.coulomb_cutoff);
    }
    return {};
}

/* Leaves `translated` for wait() if this step measures its error. */
DeviceStatus Offload::check_precision()
{
    if (steps_since_measurement % COMPARISON_INTERVAL != 0)
        return {};
    return precision.check_displacements().and_then([&] {
        if (steps_since_measurement != 0)
            return precision.check_error();
        /* Such a shell comes from an initial lattice, and does not form within a run. */
        const bool checks_shell = update->setupflag != 0 || !on_device;
        return (checks_shell ? precision.check_cutoff_shell(model) : DeviceStatus()).and_then([&] {
            return session.evaluate_translated(translated);
        });
    });
}

EvaluationRequest Offload::get_request(uint32_t skipped_parts) const
{
    return {.energy = step.energy,
            .virial = step.virial,
            .per_atom = step.atom_energy || step.atom_virial,
            .skipped_parts = skipped_parts};
}

DeviceStatus Offload::submit()
{
    const EvaluationRequest request = get_request(step.mesh_apart ? FMX_PARTS_RECIPROCAL : 0);
    return synchronize()
        .and_then([&] { return exclusion_range.check_distances(); })
        .and_then([&] { return check_precision(); })
        .and_then([&] { return session.submit(request, direct); });
}

void Offload::compute(int eflag, int vflag, bool tallies_each_pair)
{
    const bool has_mesh = force->kspace != nullptr;
    const bool per_atom = pair.eflag_atom != 0 || pair.vflag_atom != 0;
    step = {.eflag = eflag,
            .vflag = vflag,
            .energy = pair.eflag_global != 0,
            .virial = pair.vflag_global != 0,
            .atom_energy = pair.eflag_atom != 0,
            .atom_virial = pair.vflag_atom != 0,
            .mesh_apart = has_mesh && (per_atom || (virials_apart && pair.vflag_global != 0))};
    begin_step();
    if (steps_until_retry > 0 || is_last_step()) {
        steps_until_retry = std::max<int64_t>(steps_until_retry - 1, 0);
        on_device = false;
        compute_stock(vflag);
        return;
    }
    DeviceStatus status = check_run(tallies_each_pair);
    if (status) {
        status = submit();
    } else if (update->setupflag != 0 && update->nsteps == 0 && atom->natoms > 0 &&
               !session.is_open()) {
        /* `run 0` is the usual test of an input, so it reports a missing daemon or a refusal. */
        status = synchronize().and_then([&] { return status; });
    }
    if (!status) {
        hand_over(status.error());
        compute_stock(vflag);
        return;
    }
    under_way = true;
    scaled_pairs.add_forces(pair, model.coulomb_cutoff, 1);

    /* The bonded terms can overlap only if something collects afterwards. A kspace style does.
     * So does the fix, but only in a time step, and others who call a pair style want energies.
     * Their per-atom tallies would not survive a handover that replaces the ghost atoms. */
    const bool fix_collects = pair.eflag_either == 0 && update->whichflag == 1 &&
                              update->setupflag == 0 && atom->molecular != Atom::ATOMIC;
    if (per_atom || !(has_mesh || fix_collects))
        collect();
}

void Offload::compute_stock(int vflag)
{
    stock_list.build(pair.list);
    /* The build may have replaced the ghost atoms. */
    reneighbored = true;
    style.compute_stock(step.eflag, vflag);
}

DeviceStatus Offload::wait()
{
    DeviceStatus status = session.wait();
    if (status && step.mesh_apart) {
        status =
            session.submit(get_request(FMX_PARTS_ALL & ~FMX_PARTS_RECIPROCAL), mesh).and_then([&] {
                return session.wait();
            });
        if (status)
            add_forces(direct.forces, mesh.forces);
    }
    if (!status || steps_since_measurement != 0)
        return status;
    precision.measure_error(model, direct.forces, translated.forces);
    return precision.check_error();
}

void Offload::collect()
{
    if (!std::exchange(under_way, false))
        return;
    const DeviceStatus status = wait();
    if (status) {
        add_results();
        return;
    }

    hand_over(status.error());
    scaled_pairs.add_forces(pair, model.coulomb_cutoff, -1);
    /* The stock style clears the totals, to which dihedral style charmm has added its 1-4 pairs. */
    const double lj_energy = pair.eng_vdwl, coulomb_energy = pair.eng_coul;
    const auto virial = std::to_array(pair.virial);
    compute_stock(without_fdotr(step.vflag));
    if (step.energy) {
        pair.eng_vdwl += lj_energy;
        pair.eng_coul += coulomb_energy;
    }
    if (step.virial)
        std::ranges::transform(pair.virial, virial, pair.virial, std::plus());
}

void Offload::add_results()
{
    if (!logged_cause.empty() && comm->me == 0)
        utils::logmesg(
            lmp, std::format("forcemux: step {}: resuming on the device\n", update->ntimestep));
    logged_cause.clear();
    on_device = true;
    stock_list.release_if_outdated(*pair.list);
    steps_since_measurement = (steps_since_measurement + 1) % MEASUREMENT_INTERVAL;
    if (steps_since_measurement == 0)
        retry_interval = 1;

    add_forces(get_components(atom->f, atom->nlocal), direct.forces);
    /* LAMMPS sums a pair style's totals over the ranks. */
    if (comm->me == 0 && step.energy) {
        const double *parts = direct.totals.parts;
        pair.eng_vdwl += parts[FMX_ENERGY_LENNARD_JONES];
        pair.eng_coul += parts[FMX_ENERGY_COULOMB] + parts[FMX_ENERGY_PAIR];
    }
    if (comm->me == 0 && step.virial)
        add_virial(pair.virial, direct.totals);
    add_shares(step.atom_energy ? pair.eatom : nullptr, step.atom_virial ? pair.vatom : nullptr,
               direct.atoms);
}

double Offload::get_energy_resolution() const
{
    double magnitude = step.mesh_apart ? std::abs(mesh.totals.parts[FMX_ENERGY_RECIPROCAL]) : 0;
    for (const double part : direct.totals.parts)
        magnitude += std::abs(part);
    return ENERGY_RESOLUTION * magnitude;
}

double Offload::reach() const
{
    /* reduce_ghost_cutoff() adds the skin, half of which suffices for a check that fails safely. */
    return std::max(scaled_pairs.reach(),
                    exclusion_range.get_longest_distance() - neighbor->skin / 2);
}

void Offload::tally_mesh(KSpace &kspace) const
{
    if (step.energy)
        kspace.energy = (step.mesh_apart ? mesh : direct).totals.parts[FMX_ENERGY_RECIPROCAL];
    if (step.virial && step.mesh_apart)
        add_virial(kspace.virial, mesh.totals);
    if (step.mesh_apart)
        add_shares(step.atom_energy ? kspace.eatom : nullptr,
                   step.atom_virial ? kspace.vatom : nullptr, mesh.atoms);

    /* LAMMPS leaves the background that neutralises a net charge out of its virial. */
    const double net_charge = session.get_net_charge();
    const double volume = domain->xprd * domain->yprd * domain->zprd;
    const double background = -std::numbers::pi / 2 * force->qqrd2e * net_charge /
                              (kspace.g_ewald * kspace.g_ewald * volume);
    for (int axis = 0; axis < 3; axis++) {
        if (step.virial)
            kspace.virial[axis] -= background * net_charge;
        for (int i = 0; step.atom_virial && i < atom->nlocal; i++)
            kspace.vatom[i][axis] -= background * atom->q[i];
    }
}

Offload *active_offload(LAMMPS *lmp)
{
    auto *pair = dynamic_cast<Offloading *>(lmp->force->pair);
    return pair != nullptr && pair->offload().is_active() ? &pair->offload() : nullptr;
}

int without_fdotr(int vflag)
{
    return (vflag & VIRIAL_FDOTR) != 0 ? (vflag & ~VIRIAL_FDOTR) | VIRIAL_PAIR : vflag;
}

} // namespace forcemux
