/* What the commands need to split one system over all the ranks of their job. */
#ifndef CLIENT_CLI_JOB_SPLIT_H
#define CLIENT_CLI_JOB_SPLIT_H

#include "client/cli/job/job.h"
#include "client/dynamics/team.h"
#include "client/openmm/model.h"

struct split {
    bool wanted;
    uint64_t devices; /* 0 leaves it to the library */
};

/* Two entries for a command's table of options. */
/* clang-format off */
#define SPLIT_OPTIONS(split)                                                                       \
    {"split", NULL, "divide one system over the MPI ranks", .flag = &(split)->wanted},             \
    {"devices", "N", "devices that share its work (by its size)", .count = &(split)->devices,      \
     .least = 1, .most = FMX_MAX_REGIONS}
/* clang-format on */

/* Returns ARGUMENTS_ACCEPTED, or complains and returns the exit status. */
int split_check_usage(const struct split *split, const char *command);

/* The ranks of MPI_COMM_WORLD. */
extern const struct team world_team;

/* This rank's share of the atoms, in the order of the ranks. */
struct atom_range split_evenly(const struct job *job, size_t atom_count);
/* The same, with each end moved on to the next place that no constraint crosses. */
fmx_status split_between_constraints(const struct job *job, const struct model *model,
                                     struct atom_range *own, fmx_error *error);

/* The numbers of the atoms, for the caller to free. NULL if out of memory. */
int32_t *atom_range_ids(struct atom_range range);

/* Collective. Each rank has written its own part of the array over zeros, and gets the whole. */
void split_merge(void *array, size_t bytes);

#endif
