/* The kernels that have been compiled, each variant once. For any thread but the driving one. */
#ifndef DAEMON_ENGINE_CATALOGUE_H
#define DAEMON_ENGINE_CATALOGUE_H

#include "daemon/device/device.h"

#include <pthread.h>
#include <sys/queue.h>

enum program_kind {
    PROGRAM_COMMON,
    PROGRAM_SEARCH,
    PROGRAM_EXTENDED,
    PROGRAM_PERTURBED,
    PROGRAM_JOINT,
    PROGRAM_PAIRS,
    PROGRAM_MESH_FUSED,
    PROGRAM_MESH_LIBRARY
};

enum { VARIANT_SIZE = 256 };

struct variant {
    enum program_kind kind;
    unsigned registers;             /* the most that NVIDIA's compiler may use; 0 for 64 */
    char definitions[VARIANT_SIZE]; /* compiler options, such as "-DORDER=5" */
};

struct catalogue {
    const struct device *device;
    pthread_mutex_t lock;
    pthread_cond_t compiled;
    SLIST_HEAD(, compiled_program) programs; /* the one that was asked for last comes first */
};

enum { MAX_ORDERS = 32 };

/* The kernels of one simulation. It starts as zeros, but for its catalogue. */
struct loan {
    struct catalogue *catalogue;
    size_t count;
    struct kernel_order {
        struct compiled_program *program;
        const char *name;
        cl_kernel *kernel;
    } orders[MAX_ORDERS];
};

void catalogue_init(struct catalogue *catalogue, const struct device *device);
void catalogue_destroy(struct catalogue *catalogue);

/* Starts to compile the variant on a thread of its own, unless that has been done. `kernel` is set
 * by catalogue_collect. Equal orders give the same kernel, which lives as long as the loan. */
fmx_status catalogue_order(struct loan *loan, const struct variant *variant, const char *name,
                           cl_kernel *kernel, fmx_error *error);
/* Waits for the loan's programs, and for no others. */
fmx_status catalogue_collect(struct loan *loan, fmx_error *error);
/* Of the programs that are not on loan, only the most recent stay. */
void catalogue_take_back(struct loan *loan);

#endif
