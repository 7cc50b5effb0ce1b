/*
 * Sizes a system's pair lists and decides how long they live.
 *
 * A list of radius r holds every pair within the cut-off while s r - 2 d >= cut-off, where s is
 * the least stretch of the box since the list was made and d the largest displacement beyond that
 * deformation. The host turns this into limits on d, which the device checks on every step. The
 * host also guesses when a search is due; a wrong guess costs a repeat, never a pair.
 */
#ifndef DAEMON_ENGINE_LISTS_H
#define DAEMON_ENGINE_LISTS_H

#include "daemon/engine/edge_table.h"
#include "kernels/layout.h"

struct lists {
    double cutoff; /* 0: every pair, listed once and for all */
    uint32_t atom_count, cluster_size;
    double density; /* atoms per nm^3 where there are atoms, once that exceeds the mean; else 0 */
    bool valid;
    bool oversized; /* the density has changed much: the next search sizes the lists anew */
    /* The last search found the atoms far denser than expected. The next takes them as they are,
     * and its findings are what later ones expect. */
    bool is_resizing;
    uint32_t longest_column, max_cell_atom_count;
    bool is_sparse;          /* equally wide columns would be too many or too wide */
    struct edge_table table; /* of a sparse system */
    fmx_box fitted_in;       /* the box of that table */
    fmx_box searched_in, pruned_in;
    double moved, pace; /* the largest displacement so far, and in a single step */
};

/* Sets the view's limits for a step in this box, and STEP_SEARCH with new sizes if one is due. */
[[nodiscard]] fmx_status lists_plan(struct lists *lists, const fmx_box *box, const float *positions,
                                    struct view *view, fmx_error *error);

static inline uint32_t lists_most_clusters(const struct lists *lists, const struct list_view *sizes)
{
    return sizes->slot_capacity / lists->cluster_size;
}

/* Places the arrays for the view's sizes, all but the base, and returns their bytes. */
uint64_t lists_lay_out(const struct lists *lists, const struct view *view,
                       struct list_arrays *arrays);

/* Takes in what a step found. Sets `repeat` if the step did not have all of its pairs. */
fmx_status lists_learn(struct lists *lists, const fmx_box *box, const struct findings *found,
                       struct view *view, bool *repeat, fmx_error *error);

#endif
