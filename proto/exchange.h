/*
 * The memory that a client shares with its worker: a control page, then positions, then forces.
 *
 * The client fills in a step and then raises `submitted`; the worker fills in the answer and then
 * sets `answered` to the same number. Each side says when it sleeps, and only then does the other
 * make a system call to wake it, as in beacon.h.
 */
#ifndef PROTO_EXCHANGE_H
#define PROTO_EXCHANGE_H

#include "proto/beacon.h"
#include "proto/step_options.h"

#include <stdalign.h>

/* x86 fetches cache lines in pairs, so words of different writers are kept this far apart. */
enum { EXCHANGE_ALIGNMENT = 128 };
/* Each array is padded to a multiple of this too. The kernel's pages may be larger. */
enum { CONTROL_PAGE_SIZE = 4096 };

struct step_counts {
    uint64_t steps, searches, prunes, repeats, device_bytes;
};

struct control_page {
    /* Written by the client. */
    alignas(EXCHANGE_ALIGNMENT) _Atomic uint32_t submitted;
    _Atomic uint32_t client_sleeps; /* on the futex `answered` */
    uint32_t want;
    alignas(EXCHANGE_ALIGNMENT) fmx_box box;

    /* Written by the worker. */
    alignas(EXCHANGE_ALIGNMENT) _Atomic uint32_t answered;
    _Atomic uint32_t worker_sleeps; /* until a Wake message comes */
    uint32_t status;
    _Atomic uint32_t wake_count; /* of the Wake messages read: it shows that the worker is alive */
    struct step_counts counts;
    alignas(EXCHANGE_ALIGNMENT) fmx_totals totals; /* if `status` is 0 and `want` is not */
    char message[FMX_MESSAGE_SIZE];                /* if `status` is not 0 */

    alignas(EXCHANGE_ALIGNMENT) struct step_options options;          /* written by the client */
    alignas(EXCHANGE_ALIGNMENT) struct lambda_results lambda_results; /* written by the worker */
};

/* All zero while nothing is mapped. */
struct exchange_map {
    struct control_page *control; /* at the start of the mapping */
    size_t bytes;
    float *positions, *forces;
    float *atom_totals; /* NULL unless the system has them */
    uint8_t *regions;   /* NULL unless it is divided */
};

/* The arrays that not every exchange has. */
enum { EXCHANGE_ATOM_TOTALS = 1, EXCHANGE_REGIONS = 2 };

unsigned exchange_arrays_of(const fmx_system *system);

/* Makes and maps a zeroed memfd that is sealed against shrinking and growing. */
fmx_status sealed_memory_create(const char *name, size_t bytes, void **memory, int *descriptor,
                                fmx_error *error);
/* Refuses a file that could shrink or is too short, since touching it would raise SIGBUS. */
fmx_status sealed_memory_map(int descriptor, size_t bytes, void **memory, fmx_error *error);

fmx_status exchange_create(size_t atom_count, unsigned arrays, struct exchange_map *map,
                           int *descriptor, fmx_error *error);
fmx_status exchange_attach(size_t atom_count, unsigned arrays, int descriptor,
                           struct exchange_map *map, fmx_error *error);
/* Private memory with every array, and so with room for any exchange of as many atoms. */
fmx_status exchange_reserve(size_t atom_count, struct exchange_map *map, fmx_error *error);
/* Attaches an exchange in place of what a reserved map holds. The positions and forces keep their
 * addresses and their values. */
fmx_status exchange_replace(size_t atom_count, unsigned arrays, int descriptor,
                            struct exchange_map *map, fmx_error *error);
void exchange_unmap(struct exchange_map *map);

/* Announces step `number`, whose positions are in place. True if the worker must be woken. */
bool exchange_submit(struct control_page *control, uint32_t number, const fmx_box *box,
                     uint32_t want);

static inline struct beacon exchange_answered(struct control_page *control)
{
    return (struct beacon){&control->answered, &control->client_sleeps};
}

/* Announces the answer to step `number`, and wakes the client if it sleeps. */
static inline void exchange_answer(struct control_page *control, uint32_t number)
{
    beacon_raise(exchange_answered(control), number);
}

static inline bool exchange_is_answered(struct control_page *control, uint32_t number)
{
    return beacon_shows(exchange_answered(control), number);
}

#endif
