/* Opens and steps the sessions that one leader drives. */
#include "client/mpi/team.h"

#include "client/lib/trip.h"
#include "proto/error.h"

#include <stdlib.h>
#include <string.h>

fmx_status team_open(struct team *team, const struct route *route,
                     const struct assignment *assignment, struct lowered_system *lowered,
                     fmx_error *error)
{
    team->sessions = calloc(assignment->count + 1, sizeof(fmx_session *));
    team->arrays.maps = calloc(assignment->count + 1, sizeof *team->arrays.maps);
    if (!team->sessions || !team->arrays.maps)
        return fail_out_of_memory(error);
    lowered->system.region_count = (uint32_t)assignment->region_count;
    for (int k = 0; k < assignment->count; k++) {
        lowered->system.region = (uint32_t)(assignment->first_region + k);
        fmx_status status =
            session_open(route, assignment->devices[k], lowered, true, &team->sessions[k], error);
        if (status != FMX_OK)
            return status;
        team->arrays.maps[team->arrays.count++] = team->sessions[k]->arrays;
    }
    return FMX_OK;
}

void team_close(struct team *team)
{
    for (int k = 0; k < team->arrays.count; k++)
        fmx_session_close(team->sessions[k]);
    free(team->sessions);
    free(team->arrays.maps);
    *team = (struct team){0};
}

void team_load(const struct team *team, const struct order *order, fmx_precision precision,
               const void *positions)
{
    for (int k = 0; k < team->arrays.count; k++) {
        fmx_session *session = team->sessions[k];
        session->order = *order;
        if (session->context.no_box)
            session->order.box = session->context.box;
        if (positions)
            trip_store(session, precision, positions);
    }
}

void team_start(const struct team *team, const uint8_t *regions, const struct pulse *pulse)
{
    for (int k = 0; k < team->arrays.count; k++) {
        team->sessions[k]->connection.pulse = pulse;
        trip_start(team->sessions[k], regions);
    }
}

void check_same_mesh(const struct mesh_shape *mesh, struct outcome *outcome)
{
    if (outcome->error.status == FMX_OK && memcmp(mesh, &outcome->mesh, sizeof *mesh) != 0)
        error_write(
            &outcome->error, FMX_ERROR_UNSUPPORTED,
            "the devices have chosen different PME parameters; set pme_grid or ewald_alpha");
}

void team_finish(const struct team *team, struct outcome *outcome)
{
    for (int k = 0; k < team->arrays.count; k++) {
        fmx_session *session = team->sessions[k];
        const struct control_page *control = session->arrays.control;
        const unsigned refinement_count = session->refinement_count;
        fmx_error error;
        if (trip_finish(session, &error) == FMX_OK)
            sums_add(&session->order, &control->totals, &control->lambda_results, outcome);
        else
            error_merge(&outcome->error, &error);
        const int32_t *grid = session->info.pme_grid;
        const struct mesh_shape mesh = {{grid[0], grid[1], grid[2]}, session->info.pme_order};
        if (k == 0) {
            outcome->counts.steps = session->counts.steps;
            outcome->mesh = mesh;
        }
        check_same_mesh(&mesh, outcome);
        outcome->is_refined |= session->refinement_count != refinement_count;
        outcome->counts.recoveries += session->counts.recoveries;
    }
}

void sums_add(const struct order *order, const fmx_totals *totals,
              const struct lambda_results *results, struct outcome *outcome)
{
    if (!order->want)
        return;
    outcome->totals.energy += totals->energy;
    for (int part = 0; part < FMX_ENERGY_SLOTS; part++)
        outcome->totals.parts[part] += totals->parts[part];
    for (int n = 0; n < 9; n++)
        outcome->totals.virial[n / 3][n % 3] += totals->virial[n / 3][n % 3];
    struct lambda_results *sums = &outcome->lambda_results;
    if (order->options.extras & EXTRA_DERIVATIVES) {
        sums->derivatives.coulomb += results->derivatives.coulomb;
        sums->derivatives.lennard_jones += results->derivatives.lennard_jones;
    }
    for (size_t k = 0; k < order->options.other_count; k++)
        sums->differences[k] += results->differences[k];
}
