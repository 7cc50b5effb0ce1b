/* The requests of a benchmark: a system, and its positions and box at every step. */
#include "client/cli/bench/workload.h"

#include <math.h>
#include <string.h>

/* The box swells by up to this fraction and shrinks back, much as a barostat's would. */
static const double BOX_SWING = 5e-4;
enum { BOX_PERIOD = 200 };

static double box_scale(uint64_t step)
{
    return 1 + BOX_SWING / 2 * (1 - cos(2 * M_PI * (double)(step % BOX_PERIOD) / BOX_PERIOD));
}

/*
 * Adding this to a coordinate and taking it off again rounds it to a grid on which the shifts
 * between tiles are exact in single precision. Only then are all the tiles truly alike.
 */
static float rounding_offset(const struct tiling *tiling)
{
    if (tiling->tile_count == 1)
        return 0;
    const fmx_box *box = &tiling->system.box;
    double edge = fmax(box->vectors[0][0], fmax(box->vectors[1][1], box->vectors[2][2]));
    /* The factor 2 leaves room for skew, and for molecules outside the cell. */
    return (float)(3 * exp2(ceil(log2(2 * edge))));
}

static float rounded(float coordinate, float offset)
{
    float coarse = coordinate + offset;
    return coarse - offset;
}

/* How a step alters its recorded frame. */
struct pose {
    const float *frame;
    float scale, offset;
    fmx_box cell;
};

static bool is_altered(const struct workload *workload)
{
    return workload->vary_box || workload->tiling.tile_count > 1;
}

static struct pose pose_at(const struct workload *workload, uint64_t step)
{
    struct pose pose = {trajectory_frame(&workload->trajectory, step),
                        workload->vary_box ? (float)box_scale(step) : 1,
                        rounding_offset(&workload->tiling), workload->model.system.box};
    for (int row = 0; row < 3; row++)
        for (int d = 0; d < 3; d++) {
            double scaled = pose.scale * pose.cell.vectors[row][d];
            pose.cell.vectors[row][d] =
                pose.offset > 0 ? rounded((float)scaled, pose.offset) : scaled;
        }
    return pose;
}

fmx_box workload_pose(const struct workload *workload, uint64_t step, float *positions)
{
    const struct pose pose = pose_at(workload, step);
    const size_t count = 3 * workload->trajectory.atom_count;
    if (!is_altered(workload)) {
        memcpy(positions, pose.frame, count * sizeof *positions);
        return pose.cell;
    }
    for (size_t i = 0; i < count; i++)
        positions[i] = rounded(pose.scale * pose.frame[i], pose.offset);
    tiling_repeat(&workload->tiling, &pose.cell, positions);
    return pose.cell;
}

fmx_box workload_pose_owned(const struct workload *workload, uint64_t step, struct owned owned,
                            float *positions)
{
    const struct pose pose = pose_at(workload, step);
    if (!is_altered(workload)) {
        for (size_t i = 0; i < owned.count; i++)
            memcpy(&positions[3 * i], &pose.frame[3 * owned.ids[i]], 3 * sizeof *positions);
        return pose.cell;
    }
    const size_t cell_atoms = workload->trajectory.atom_count;
    size_t tile_start = 0;
    float shift[3] = {0};
    for (size_t i = 0; i < owned.count; i++) {
        const size_t atom = (size_t)owned.ids[i];
        if (atom < tile_start || atom >= tile_start + cell_atoms) {
            tile_start = atom - atom % cell_atoms;
            tiling_shift(&workload->tiling, &pose.cell, atom / cell_atoms, shift);
        }
        const float *recorded = &pose.frame[3 * (atom - tile_start)];
        for (int d = 0; d < 3; d++)
            positions[3 * i + d] = rounded(pose.scale * recorded[d], pose.offset) + shift[d];
    }
    return pose.cell;
}
