/* What the commands need to split one system over all the ranks of their job. */
#include "client/cli/job/split.h"

#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "proto/error.h"

#include <string.h>

int split_check_usage(const struct split *split, const char *command)
{
    if (split->devices && !split->wanted)
        return command_misused(command, "--devices needs --split");
    return ARGUMENTS_ACCEPTED;
}

static void reduce(void *values, int count, MPI_Datatype type, MPI_Op operation)
{
    MPI_Request request;
    MPI_Iallreduce(MPI_IN_PLACE, values, count, type, operation, MPI_COMM_WORLD, &request);
    wait_politely(&request);
}

void split_merge(void *array, size_t bytes)
{
    /* A sum would lose the sign of a zero. */
    reduce(array, (int)(bytes / sizeof(uint32_t)), MPI_UINT32_T, MPI_BOR);
}

static fmx_status add_up(fmx_status status, struct motion *motion, fmx_error *error)
{
    double *momentum = motion->momentum;
    double sums[6] = {
        momentum[0],     momentum[1], momentum[2], motion->kinetic_energy, motion->half_step_excess,
        status != FMX_OK};
    reduce(sums, 6, MPI_DOUBLE, MPI_SUM);
    *motion = (struct motion){sums[3], {sums[0], sums[1], sums[2]}, sums[4]};
    return sums[5] > 0 ? fmx_mpi_agree(MPI_COMM_WORLD, status, error) : FMX_OK;
}

static void pool(struct atom_range own, size_t atom_count, double *vectors)
{
    const size_t end = own.first + own.count, atom_bytes = 3 * sizeof *vectors;
    memset(vectors, 0, own.first * atom_bytes);
    memset(&vectors[3 * end], 0, (atom_count - end) * atom_bytes);
    split_merge(vectors, atom_count * atom_bytes);
}

const struct team world_team = {add_up, pool};

struct atom_range split_evenly(const struct job *job, size_t atom_count)
{
    const size_t first = atom_count * job->rank / job->size;
    return (struct atom_range){first, atom_count * (job->rank + 1) / job->size - first};
}

/* `reach` holds the highest atom that each is constrained to. */
static size_t next_clean_cut(const int32_t *reach, size_t cut)
{
    for (size_t atom = 0; atom < cut; atom++)
        if ((size_t)reach[atom] >= cut)
            cut = (size_t)reach[atom] + 1;
    return cut;
}

fmx_status split_between_constraints(const struct job *job, const struct model *model,
                                     struct atom_range *own, fmx_error *error)
{
    int32_t *reach = calloc(model->system.atom_count + 1, sizeof *reach);
    if (!reach)
        return fail_out_of_memory(error);
    for (size_t end = 0; end < 2 * model->constraint_count; end++) {
        const int32_t *atoms = model->constraints[end / 2].atoms;
        if (atoms[1 - end % 2] > reach[atoms[end % 2]])
            reach[atoms[end % 2]] = atoms[1 - end % 2];
    }
    const struct atom_range even = split_evenly(job, model->system.atom_count);
    own->first = next_clean_cut(reach, even.first);
    own->count = next_clean_cut(reach, even.first + even.count) - own->first;
    free(reach);
    return FMX_OK;
}

int32_t *atom_range_ids(struct atom_range range)
{
    int32_t *ids = calloc(range.count + 1, sizeof *ids);
    for (size_t i = 0; ids && i < range.count; i++)
        ids[i] = (int32_t)(range.first + i);
    return ids;
}
