/* Evaluates one of the server's structures, in the server's atomic units and orientation. */
#include "client/cli/ipi/bead.h"

#include "proto/error.h"
#include "proto/system_check.h"
#include "proto/term_kinds.h"

#include <stdlib.h>

/* In nm and kJ/mol (CODATA 2018). */
static const double BOHR = 0.0529177210903, HARTREE = 2625.4996394799;

/* The mesh is chosen anew once a box vector has grown by this factor. */
static const double MOST_GROWTH = 1.1;

fmx_status potential_create(struct potential *potential, fmx_client *client,
                            const struct model *model, fmx_error *error)
{
    const fmx_system *system = &model->system;
    *potential = (struct potential){.client = client,
                                    .system = system,
                                    .is_site = calloc(system->atom_count + 1, sizeof(bool))};
    if (!potential->is_site)
        return fail_out_of_memory(error);
    for (size_t i = 0; i < system->site_count; i++)
        potential->is_site[system->sites[i].atom] = true;
    for (size_t i = 0; i < system->term_list_count; i++)
        potential->has_restraints |=
            term_kinds[system->term_lists[i].kind].part == FMX_ENERGY_RESTRAINT;
    if (!system_is_periodic(system))
        return FMX_OK;
    return forest_of_bonds(&potential->bonds, model, potential->is_site, error);
}

void potential_free(struct potential *potential)
{
    free(potential->is_site);
    forest_free(&potential->bonds);
}

fmx_status potential_check_count(const struct potential *potential, int32_t atom_count,
                                 fmx_error *error)
{
    const size_t all = potential->system->atom_count, sites = potential->system->site_count;
    if ((size_t)atom_count == all || (size_t)atom_count == all - sites)
        return FMX_OK;
    if (sites)
        return fail(error, FMX_ERROR_INPUT,
                    "the server sends %d atoms, but the System has %zu, or %zu without its sites",
                    atom_count, all, all - sites);
    return fail(error, FMX_ERROR_INPUT, "the server sends %d atoms, but the System has %zu",
                atom_count, all);
}

fmx_status bead_open(struct bead *bead, const struct potential *potential, fmx_error *error)
{
    const fmx_system *system = potential->system;
    *bead = (struct bead){.potential = potential,
                          .meshed_box = system->box,
                          .frame = unrotated_frame,
                          .vectors = calloc(3 * system->atom_count + 1, sizeof(double))};
    if (!bead->vectors)
        return fail_out_of_memory(error);
    return fmx_session_open(potential->client, system, &bead->session, error);
}

void bead_close(struct bead *bead)
{
    fmx_session_close(bead->session);
    free(bead->vectors);
    *bead = (struct bead){0};
}

static fmx_status fit_mesh(struct bead *bead, const fmx_box *box, fmx_error *error)
{
    bool outgrown = false;
    for (int row = 0; row < 3; row++) {
        const double *now = box->vectors[row], *then = bead->meshed_box.vectors[row];
        outgrown |= dot_product(now, now) > MOST_GROWTH * MOST_GROWTH * dot_product(then, then);
    }
    if (!outgrown)
        return FMX_OK;
    fmx_system system = *bead->potential->system;
    system.box = bead->meshed_box = *box;
    return fmx_session_update(bead->session, &system, error);
}

static fmx_status take_cell(struct bead *bead, const double columns[9], fmx_box *box,
                            fmx_error *error)
{
    fmx_box cell;
    for (int i = 0; i < 9; i++)
        cell.vectors[i % 3][i / 3] = BOHR * columns[i];
    fmx_status status = cell_to_box(&cell, box, &bead->frame, error);
    if (status == FMX_OK && bead->potential->has_restraints && frame_is_rotated(&bead->frame))
        return fail(error, FMX_ERROR_UNSUPPORTED,
                    "the System has position restraints, so the server's cell must have a along x "
                    "and b in the xy plane");
    return status == FMX_OK ? fit_mesh(bead, box, error) : status;
}

fmx_status bead_submit(struct bead *bead, const double cell[9], size_t atom_count,
                       const double *positions, fmx_error *error)
{
    const struct potential *potential = bead->potential;
    const fmx_system *system = potential->system;
    fmx_box box = system->box;
    fmx_status status = system_is_periodic(system) ? take_cell(bead, cell, &box, error) : FMX_OK;
    if (status != FMX_OK)
        return status;

    bead->sites_listed = atom_count == system->atom_count;
    const struct frame frame = bead->frame;
    for (size_t atom = 0; atom < system->atom_count; atom++) {
        const bool listed = bead->sites_listed || !potential->is_site[atom];
        for (int d = 0; d < 3; d++)
            bead->vectors[3 * atom + d] = listed ? BOHR * dot_product(frame.axes[d], positions) : 0;
        positions += listed ? 3 : 0;
    }
    forest_join(&potential->bonds, &box, bead->vectors);
    const fmx_step step = {.size = sizeof step,
                           .positions = bead->vectors,
                           .forces = bead->vectors,
                           .box = &box,
                           .want = FMX_WANT_ENERGY | FMX_WANT_VIRIAL,
                           .totals = &bead->totals};
    return fmx_submit(bead->session, &step, error);
}

static void rotate_back(const struct frame *frame, double factor, const double *restrict from,
                        double *restrict to)
{
    for (int d = 0; d < 3; d++)
        to[d] = factor * (from[0] * frame->axes[0][d] + from[1] * frame->axes[1][d] +
                          from[2] * frame->axes[2][d]);
}

fmx_status bead_wait(struct bead *bead, double *energy, double *forces, double virial[9],
                     fmx_error *error)
{
    fmx_status status = fmx_wait(bead->session, error);
    if (status != FMX_OK)
        return status;
    const struct frame frame = bead->frame;
    for (size_t atom = 0; atom < bead->potential->system->atom_count; atom++)
        if (bead->sites_listed || !bead->potential->is_site[atom]) {
            rotate_back(&frame, BOHR / HARTREE, &bead->vectors[3 * atom], forces);
            forces += 3;
        }

    *energy = bead->totals.energy / HARTREE;
    double rows[3][3];
    for (int row = 0; row < 3; row++)
        rotate_back(&frame, 1 / HARTREE, bead->totals.virial[row], rows[row]);
    /* The protocol has the virial's columns one after another. */
    for (int d = 0; d < 3; d++)
        rotate_back(&frame, 1, (double[3]){rows[0][d], rows[1][d], rows[2][d]}, &virial[3 * d]);
    return FMX_OK;
}
