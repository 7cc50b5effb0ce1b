/* Keeps a session's system equal to LAMMPS's, and evaluates the local atoms' forces in it. */
#include "client/lammps/device_session.h"

#include "client/lammps/atom_arrays.h"
#include "client/lammps/messages.h"
#include "client/lammps/suffix.h"

#include <comm.h>
#include <force.h>
#include <update.h>

#include <array>
#include <format>
#include <numbers>
#include <numeric>
#include <string_view>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{

DeviceSession::DeviceSession(LAMMPS *lammps)
    : Pointers(lammps), census(lammps), session(nullptr, fmx_mpi_session_close)
{
}

DeviceStatus DeviceSession::check_status(fmx_status status, const fmx_error &failure, bool is_step)
{
    if (status == FMX_OK)
        return {};
    /* After any other error, the session is lost or holds an outdated system. */
    const bool is_transient = is_step && (status == FMX_ERROR_INPUT || status == FMX_ERROR_LIMIT);
    if (!is_transient)
        close();
    return std::unexpected(HandoverCause{
        .message = translate_message(failure.message, sent.system(), get_unit_names(lmp), census),
        .is_transient = is_transient});
}

std::expected<bool, HandoverCause> DeviceSession::synchronize(const PairModel &model, bool per_atom,
                                                              bool reneighbored)
{
    const bool charged = model.coulomb_cutoff > 0;
    bool outdated = census.has_changed(charged, reneighbored) || !session;
    if (model_may_differ || !sent.has_current_mesh(lmp) || (per_atom && !keeps_atom_totals)) {
        keeps_atom_totals = keeps_atom_totals || per_atom;
        Description current(lmp, model, keeps_atom_totals);
        outdated = outdated || current != sent;
        sent = std::move(current);
        model_may_differ = false;
    }
    if (!outdated)
        return false;
    return send_system(charged).transform([] { return true; });
}

DeviceStatus DeviceSession::send_system(bool charged)
{
    const bool was_open = is_open();
    const size_t previous_count = census.atom_count();
    const Roster roster = census.gather(charged);
    net_charge = std::accumulate(roster.charges.begin(), roster.charges.end(), 0.0);
    MPI_Bcast(&net_charge, 1, MPI_DOUBLE, 0, world);
    if (census.atom_count() != previous_count)
        close();

    fmx_system system = sent.system();
    system.box = current_box(lmp);
    system.atom_count = census.atom_count();
    system.types = roster.types.data();
    system.charges = charged ? roster.charges.data() : nullptr;
    system.exclusions = roster.exclusions.data();
    system.exclusion_count = roster.exclusions.size() / 2;
    const fmx_terms weakened = {FMX_PAIR, true, roster.weakened.size() / 2, roster.weakened.data(),
                                roster.weakened_parameters.data()};
    system.term_lists = &weakened;
    system.term_list_count = weakened.count > 0 ? 1 : 0;

    if (session) {
        fmx_error failure;
        const fmx_status status = fmx_mpi_session_update(session.get(), &system, &failure);
        return check_status(status, failure, false);
    }
    const DeviceStatus status = open(system);
    if (status && comm->me == 0 && (!was_open || update->setupflag != 0))
        log_device();
    return status;
}

DeviceStatus DeviceSession::open(const fmx_system &system)
{
    fmx_error failure;
    fmx_options options = {};
    options.size = sizeof options;
    options.label = "LAMMPS";
    fmx_client *client = nullptr;
    fmx_mpi_session *opened = nullptr;
    fmx_status status = fmx_mpi_connect(world, &options, atom->nlocal, &client, &failure);
    if (status == FMX_OK)
        status = fmx_mpi_session_open(world, client, &system, nullptr, &opened, &failure);
    fmx_disconnect(client);
    session.reset(opened);
    return check_status(status, failure, false);
}

fmx_session_info DeviceSession::get_info() const
{
    fmx_session_info info = {};
    info.size = sizeof info;
    fmx_mpi_session_describe(session.get(), &info, nullptr);
    return info;
}

void DeviceSession::log_device() const
{
    const fmx_session_info info = get_info();
    const auto get_stock_name = [](const char *style) {
        return std::string_view(style, stock_name_length(style));
    };
    std::string text = std::format("forcemux: pair style {}", get_stock_name(force->pair_style));
    if (force->kspace != nullptr)
        text += std::format(" and kspace style {}", get_stock_name(force->kspace_style));
    text += std::format(" on device {}, {}", info.device, std::string_view(info.device_name));
    if (const int other_count = fmx_mpi_session_device_count(session.get()) - 1; other_count > 0)
        text += std::format(", and {} more", other_count);
    if (force->kspace != nullptr)
        text += std::format("\n  PME grid = {} {} {}, order = {}", info.pme_grid[0],
                            info.pme_grid[1], info.pme_grid[2], info.pme_order);
    utils::logmesg(lmp, text + "\n");
}

DeviceStatus DeviceSession::submit_positions(const double *positions,
                                             const EvaluationRequest &request, Evaluation &result)
{
    const std::vector<int32_t> &numbers = census.local_numbers();
    const fmx_box box = current_box(lmp);
    /* The arrays are never null, since all ranks must request the same results. */
    result.forces.reserve(1);
    result.forces.resize(3 * numbers.size());
    result.atoms.reserve(1);
    result.atoms.resize(request.per_atom ? numbers.size() : 0);
    result.totals = {};

    fmx_step step = {};
    step.size = sizeof step;
    step.positions = numbers.empty() ? result.forces.data() : positions;
    step.forces = result.forces.data();
    step.box = &box;
    step.skip = request.skipped_parts;
    step.want = (request.energy || request.per_atom ? FMX_WANT_ENERGY : 0) |
                (request.virial || request.per_atom ? FMX_WANT_VIRIAL : 0);
    step.totals = &result.totals;
    step.atom_totals = request.per_atom ? result.atoms.data() : nullptr;
    fmx_error failure;
    const fmx_status status =
        fmx_mpi_submit(session.get(), numbers.size(), numbers.data(), &step, &failure);
    return check_status(status, failure, true);
}

DeviceStatus DeviceSession::submit(const EvaluationRequest &request, Evaluation &result)
{
    return submit_positions(get_components(atom->x, atom->nlocal).data(), request, result);
}

DeviceStatus DeviceSession::wait()
{
    fmx_error failure;
    const fmx_status status = fmx_mpi_wait(session.get(), &failure);
    return check_status(status, failure, true);
}

DeviceStatus DeviceSession::evaluate_translated(Evaluation &result)
{
    /* A mesh's error is invariant only under translations by whole cells. Without a mesh, a short
     * translation keeps the daemon's pair list valid. */
    const fmx_session_info info = get_info();
    const fmx_box box = current_box(lmp);
    std::array<double, 3> translation = {};
    if (force->kspace == nullptr)
        translation.fill(1e-3 * std::numbers::pi * sent.system().cutoff);
    else
        for (int row = 0; row < 3; row++)
            for (int axis = 0; axis < 3; axis++)
                translation[axis] += box.vectors[row][axis] / info.pme_grid[row];

    const std::span<double> original = get_components(atom->x, atom->nlocal);
    std::vector<double> positions(original.size());
    for (size_t k = 0; k < positions.size(); k++)
        positions[k] = original[k] + translation[k % 3];
    return submit_positions(positions.data(), {}, result).and_then([&] { return wait(); });
}

} // namespace forcemux
