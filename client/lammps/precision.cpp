/* Decides, from the measured rounding error, whether single precision suffices for a step. */
#include "client/lammps/precision.h"

#include "client/lammps/messages.h"
#include "client/lammps/run_commands.h"

#include <atom.h>
#include <domain.h>
#include <force.h>
#include <kspace.h>
#include <math_extra.h>
#include <update.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <limits>
#include <numbers>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* Limits on the momentum that the force error gives an atom in one step, relative to the RMS
 * momentum. The error heats by the square of this ratio in each step. The mean is 7e-8 in LAMMPS's
 * melt, and 1e-6 in its peptide and rhodo. */
constexpr double MEAN_IMPULSE_LIMIT = 3e-5, MAX_IMPULSE_LIMIT = 2e-3;
/* The limit on the RMS force error where there are no momenta, relative to the RMS force. */
constexpr double FORCE_ERROR_LIMIT = 1e-3;
/* The least RMS displacement in a step, in units of the resolution of a coordinate. */
constexpr double MIN_DISPLACEMENT = 10;
/* The same between two frames. Their difference is then accurate to about the inverse of this. */
constexpr double MIN_FRAME_DISPLACEMENT = 1000;
/* How many atoms of each rank have their neighbors counted by check_cutoff_shell(). */
constexpr int SAMPLE_SIZE = 48;

template <size_t Count> void sum_over_ranks(std::array<double, Count> &values, MPI_Comm comm)
{
    MPI_Allreduce(MPI_IN_PLACE, values.data(), Count, MPI_DOUBLE, MPI_SUM, comm);
}

/* The number of sampled pairs within `cutoff`, and of those within `tolerance` of it. */
template <class Predicate>
std::array<double, 2> count_sampled_pairs(const Atom &atom, double cutoff, double tolerance,
                                          Predicate interacts)
{
    const double inner = (cutoff - tolerance) * (cutoff - tolerance);
    const double outer = (cutoff + tolerance) * (cutoff + tolerance);
    const int sample_size = std::min(SAMPLE_SIZE, atom.nlocal);
    std::array<double, 2> counts = {};
    for (int k = 0; k < sample_size; k++) {
        /* A constant stride could select a single sublattice of a crystal. */
        const int i =
            sample_size == atom.nlocal ? k : int(std::fmod(k * std::numbers::phi, 1) * atom.nlocal);
        for (int j = 0; j < atom.nlocal + atom.nghost; j++) {
            const double squared = MathExtra::distsq3(atom.x[i], atom.x[j]);
            if (squared < outer && j != i && interacts(i, j)) {
                counts[0]++;
                counts[1] += squared > inner ? 1 : 0;
            }
        }
    }
    return counts;
}

bool has_momenta(const LAMMPS *lmp)
{
    return lmp->update->whichflag == 1 && !has_external_positions(lmp);
}

} // namespace

double PrecisionMonitor::get_mass(int i) const
{
    return atom->rmass != nullptr ? atom->rmass[i] : atom->mass[atom->type[i]];
}

double PrecisionMonitor::get_position_resolution() const
{
    double extent = 0;
    for (int axis = 0; axis < 3; axis++)
        extent = std::max({extent, std::abs(domain->boxlo[axis]), std::abs(domain->boxhi[axis])});
    /* The client library moves atoms beyond twice the longest edge back before it rounds them. */
    extent = std::min(extent, 2 * std::max({domain->xprd, domain->yprd, domain->zprd}));
    return extent * std::numeric_limits<float>::epsilon();
}

PrecisionMonitor::Motion PrecisionMonitor::measure_motion() const
{
    std::array<double, 2> sums = {};
    for (int i = 0; i < atom->nlocal; i++) {
        const double squared = MathExtra::lensq3(atom->v[i]);
        sums[0] += squared;
        sums[1] += squared * get_mass(i);
    }
    sum_over_ranks(sums, world);
    return {.rms_speed = std::sqrt(sums[0] / atom->natoms),
            .rms_weighted_speed = std::sqrt(sums[1] / atom->natoms)};
}

DeviceStatus PrecisionMonitor::check_displacements() const
{
    if (!has_momenta(lmp))
        return {};
    const double displacement = measure_motion().rms_speed * std::abs(update->dt);
    const double resolution = get_position_resolution();
    if (displacement >= MIN_DISPLACEMENT * resolution)
        return {};
    return std::unexpected(HandoverCause{
        .message = std::format("the atoms move {0:.2g} {2} (RMS) in a step, and single precision "
                               "resolves {1:.2g} {2}",
                               displacement, resolution, get_unit_names(lmp).length),
        .is_warning = false});
}

void PrecisionMonitor::record_frame(bool is_first)
{
    frame_count = is_first ? 1 : frame_count + 1;
    const auto previous_frame = std::exchange(frame, {});
    frame.reserve(atom->nlocal);
    /* Atoms that have changed ranks are left out. */
    std::array<double, 2> sums = {};
    for (int i = 0; i < atom->nlocal; i++) {
        double *position = atom->x[i];
        frame[atom->tag[i]] = {position[0], position[1], position[2]};
        const auto previous = previous_frame.find(atom->tag[i]);
        if (previous == previous_frame.end())
            continue;
        double image[3];
        std::ranges::copy(previous->second, image);
        domain->remap_near(image, position);
        sums[0] += MathExtra::distsq3(position, image);
        sums[1]++;
    }
    sum_over_ranks(sums, world);
    frame_displacement = sums[1] > 0 ? std::sqrt(sums[0] / sums[1]) : INFINITY;
}

DeviceStatus PrecisionMonitor::check_frame_displacement() const
{
    if (frame_displacement >= MIN_FRAME_DISPLACEMENT * get_position_resolution())
        return {};
    /* A dump file may alternate small and large displacements. i-PI may begin with equal beads. */
    return std::unexpected(HandoverCause{
        .message = std::format("two frames differ by only {:.2g} {} (RMS), so they may be a finite "
                               "difference",
                               frame_displacement, get_unit_names(lmp).length),
        .is_transient = !get_run_command().is_rerun,
        .is_warning = false,
        .is_static = true});
}

DeviceStatus PrecisionMonitor::check_cutoff_shell(const PairModel &model) const
{
    const double tolerance = 2 * get_position_resolution();
    const auto check_cutoff = [&](double cutoff, auto interacts) -> DeviceStatus {
        if (cutoff == 0)
            return {};
        std::array<double, 2> counts = count_sampled_pairs(*atom, cutoff, tolerance, interacts);
        sum_over_ranks(counts, world);
        /* In a fluid, the count has a Poisson distribution with this mean. */
        const double expected = counts[0] * 6 * tolerance / cutoff;
        if (counts[1] <= std::min(100 * expected, 8 + 3 * expected))
            return {};
        return std::unexpected(HandoverCause{
            .message = std::format("{:.2g}% of the pairs lie within rounding error of the cut-off "
                                   "of {:g} {}",
                                   100 * counts[1] / counts[0], cutoff, get_unit_names(lmp).length),
            .is_warning = false});
    };
    const auto has_lj = [&](int i, int j) {
        return model.table[(atom->type[i] - 1) * atom->ntypes + atom->type[j] - 1].c12 != 0;
    };
    const auto has_coulomb = [&](int i, int j) { return atom->q[i] * atom->q[j] != 0; };
    /* CHARMM's switch takes the energy and the force to 0 at the cut-off. */
    const double lj_cutoff = model.lj_modifier == FMX_LJ_CHARMM_SWITCH ? 0 : model.lj_cutoff;
    return check_cutoff(lj_cutoff, has_lj).and_then([&] {
        return check_cutoff(model.coulomb_cutoff, has_coulomb);
    });
}

/* An upper bound on the force of a pair at the cut-off. */
double PrecisionMonitor::get_force_at_cutoff(const PairModel &model) const
{
    double lj_force = 0;
    if (const double r = model.lj_cutoff; r > 0) {
        const double repulsion = 12 * std::pow(r, -13), attraction = 6 * std::pow(r, -7);
        for (const TypePair &types : model.table)
            lj_force = std::max(lj_force, std::abs(types.c12 * repulsion - types.c6 * attraction));
    }
    const double r = model.coulomb_cutoff;
    if (r == 0)
        return lj_force;

    double charge = 0;
    for (int i = 0; i < atom->nlocal; i++)
        charge = std::max(charge, std::abs(atom->q[i]));
    MPI_Allreduce(MPI_IN_PLACE, &charge, 1, MPI_DOUBLE, MPI_MAX, world);
    const double z = force->kspace != nullptr ? force->kspace->g_ewald * r : 0;
    const double screening = std::erfc(z) + 2 * std::numbers::inv_sqrtpi * z * std::exp(-z * z);
    return lj_force + force->qqrd2e * charge * charge * screening / (r * r);
}

void PrecisionMonitor::measure_error(const PairModel &model, std::span<const double> forces,
                                     std::span<const double> translated_forces)
{
    /* In a large fluid, rounding moves a few pairs across the cut-off. The time step does the same
     * to many more, so the largest error is counted only beyond the force of two such pairs. */
    const double allowance = 2 * get_force_at_cutoff(model);
    std::array<double, 3> sums = {};
    max_weighted_error = 0;
    for (int i = 0; i < atom->nlocal; i++) {
        const double *own = &forces[3 * size_t(i)], *translated = &translated_forces[3 * size_t(i)];
        /* The two evaluations have independent errors of equal size. */
        const double atom_error = std::sqrt(MathExtra::distsq3(own, translated) / 2);
        const double weight = 1 / std::sqrt(get_mass(i));
        sums[0] += MathExtra::lensq3(own);
        sums[1] += atom_error * atom_error;
        sums[2] += weight * atom_error;
        max_weighted_error = std::max(max_weighted_error, weight * (atom_error - allowance));
    }
    sum_over_ranks(sums, world);
    MPI_Allreduce(MPI_IN_PLACE, &max_weighted_error, 1, MPI_DOUBLE, MPI_MAX, world);
    rms_force = std::sqrt(sums[0] / atom->natoms);
    rms_error = std::sqrt(sums[1] / atom->natoms);
    mean_weighted_error = sums[2] / atom->natoms;
}

DeviceStatus PrecisionMonitor::check_error() const
{
    std::string consequence;
    if (has_momenta(lmp)) {
        const double scale =
            std::abs(update->dt) * force->ftm2v / measure_motion().rms_weighted_speed;
        const double mean_impulse = scale * mean_weighted_error;
        const double max_impulse = scale * max_weighted_error;
        if (mean_impulse <= MEAN_IMPULSE_LIMIT && max_impulse <= MAX_IMPULSE_LIMIT)
            return {};
        consequence = std::format("changes momenta by up to {:.2g} times their RMS in a step",
                                  std::max(mean_impulse, max_impulse));
    } else {
        if (rms_error <= FORCE_ERROR_LIMIT * rms_force)
            return {};
        consequence = std::format("is {:.2g} times the RMS force", rms_error / rms_force);
    }
    const UnitNames units = get_unit_names(lmp);
    return std::unexpected(HandoverCause{
        .message = std::format("the force error of single precision, {:.2g} {}/{} (RMS), {}",
                               rms_error, units.energy, units.length, consequence)});
}

} // namespace forcemux
