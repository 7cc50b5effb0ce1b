/* The state of one system that a worker holds for this process. */
#ifndef CLIENT_LIB_SESSION_H
#define CLIENT_LIB_SESSION_H

#include "client/lib/client.h"
#include "client/lib/order.h"
#include "proto/exchange.h"

/* A system as a worker is told of it. */
struct description {
    struct frame open;
    unsigned arrays; /* as from exchange_arrays_of */
    double length_unit;
};

struct session_counts {
    struct step_counts steps; /* over all the workers that have held the present system */
    uint64_t recoveries;
};

struct fmx_session {
    struct route route; /* under its inline_arrays, `arrays` is private and travels in messages */
    struct connection connection;
    struct description description; /* kept for the next worker */
    struct exchange_map arrays;     /* at one address for the whole of the session */
    bool keeps_memory;              /* for other processes to map */
    int memory;                     /* then the descriptor of shared `arrays` */
    size_t atom_count;
    struct step_context context;
    double cutoff;      /* nm */
    int32_t *molecules; /* as from molecules_find; NULL if the system is not periodic */
    fmx_site *sites;    /* kept only under no_box, in the caller's units */
    size_t site_count;
    float *untested_charges;   /* until the first step of a system with the default splitting */
    unsigned refinement_count; /* each replaces the shared memory, as a recovery does */
    uint32_t region_count;     /* at least 1 */
    uint8_t *regions;          /* as last given; NULL unless the system is divided */
    bool owes_regions;         /* to the worker */
    fmx_session_info info;
    struct session_counts counts;
    struct step_counts earlier_counts; /* of the workers that were lost */

    uint32_t step_number;
    bool under_way;
    fmx_step step;      /* the one under way */
    struct order order; /* what it asks */
    uint32_t division;  /* how often the worker has been given regions */
    fmx_error lost;     /* its status is set while the session has no worker */
    bool has_ended;     /* it will get none, and every call fails with `lost` */
};

/* Checks and lowers a caller's system. `lowered` is as in system_lower. */
fmx_status session_read_system(const fmx_system *system, struct lowered_system *lowered,
                               fmx_error *error);

/* `device` may be FMX_ANY_DEVICE. */
fmx_status session_open(const struct route *route, int device, const struct lowered_system *lowered,
                        bool keeps_memory, fmx_session **session, fmx_error *error);

/* Gives the worker another system. It takes over `description`, whether it succeeds or not. */
[[nodiscard]] fmx_status session_replace_description(fmx_session *session,
                                                     struct description *description,
                                                     fmx_error *error);

fmx_session_info session_info(const fmx_session_info *fixed, const struct session_counts *counts);

/* Whether the mesh of one session and the pairs of another add up. */
bool same_splitting(const fmx_session_info *a, const fmx_session_info *b);

/* Refuses an update with another number of atoms. */
fmx_status fail_on_atom_count(size_t given, size_t held, fmx_error *error);

/* The error of a session that has ended. */
fmx_status session_report_lost(const fmx_session *session, fmx_error *error);

#endif
