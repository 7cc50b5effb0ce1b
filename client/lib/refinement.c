/* Refines the mesh of a session whose charges turn out to be ordered. */
#include "client/lib/refinement.h"

#include "client/lib/charge_order.h"
#include "proto/error.h"
#include "proto/system_lower.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* At the default tolerance this selects splines of order 6 on a grid about as fine as OpenMM's. */
constexpr double TOLERANCE_DIVISOR = 64;
/* Below this, the rounding of single precision outweighs the mesh's error. */
constexpr double MIN_REFINED_TOLERANCE = 5e-7;

fmx_status copy_untested_charges(const fmx_system *system, float **charges, fmx_error *error)
{
    *charges = nullptr;
    if (system->electrostatics != FMX_PME || system->ewald_alpha || system->pme_grid[0] ||
        !system->charges || get_ewald_tolerance(system) <= MIN_REFINED_TOLERANCE)
        return FMX_OK;
    float *copy = calloc(system->atom_count + 1, sizeof *copy);
    if (!copy)
        return fail_out_of_memory(error);
    bool has_charge = system->perturbation_count > 0;
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        copy[atom] = (float)system->charges[atom];
        has_charge |= copy[atom] != 0;
    }
    /* The position given for a site means nothing, so its charge counts at its first parent. */
    for (size_t k = 0; k < system->site_count; k++) {
        copy[system->sites[k].parents[0]] += copy[system->sites[k].atom];
        copy[system->sites[k].atom] = 0;
    }
    if (has_charge)
        *charges = copy;
    else
        free(copy);
    return FMX_OK;
}

static fmx_status send_request(fmx_session *session, const Fmx__Request *request, fmx_error *error)
{
    struct description refined = session->description;
    refined.open = (struct frame){};
    const fmx_status status = frame_pack(&refined.open, &request->base, error);
    return status == FMX_OK ? session_replace_description(session, &refined, error) : status;
}

/* Where a finer grid is over a limit, the highest order on the present grid gives most of the gain.
 */
static fmx_status refine_mesh(fmx_session *session, fmx_error *error)
{
    Fmx__Request *request = nullptr;
    fmx_status status = frame_unpack_request(&session->description.open, &request, error);
    if (status != FMX_OK)
        return status;
    Fmx__System *system = request->open->system;
    const double tolerance =
        system->ewald_tolerance ? system->ewald_tolerance : DEFAULT_EWALD_TOLERANCE;
    system->ewald_tolerance = fmax(tolerance / TOLERANCE_DIVISOR, MIN_REFINED_TOLERANCE);
    status = send_request(session, request, error);
    if (status == FMX_ERROR_LIMIT && !session->has_ended && !system->pme_order) {
        memcpy(system->pme_grid, session->info.pme_grid, sizeof session->info.pme_grid);
        system->pme_order = MAX_PME_ORDER;
        status = send_request(session, request, error);
    }
    message_free(request);
    return status;
}

fmx_status refine_mesh_if_ordered(fmx_session *session, bool *is_refined, fmx_error *error)
{
    bool is_disordered = true;
    fmx_error cause;
    fmx_status status =
        test_charge_disorder(session->untested_charges, session->arrays.positions,
                             session->atom_count, &session->order.box, &is_disordered, &cause);
    if (status == FMX_OK && !is_disordered)
        status = refine_mesh(session, &cause);
    if (status != FMX_OK)
        return fail(error, status,
                    "the charges are ordered and need a finer PME mesh, or a given pme_grid: %s",
                    cause.message);
    free(session->untested_charges);
    session->untested_charges = nullptr;
    *is_refined = !is_disordered;
    if (*is_refined) {
        session->owes_regions = session->regions != nullptr;
        session->earlier_counts = (struct step_counts){};
        session->refinement_count++;
    }
    return FMX_OK;
}
