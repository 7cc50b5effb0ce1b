/*
 * Evaluates the forces of many systems on one device, in shared kernel launches.
 *
 * One thread drives the engine. Only simulation_create and simulation_destroy run on others.
 */
#ifndef DAEMON_ENGINE_ENGINE_H
#define DAEMON_ENGINE_ENGINE_H

#include "daemon/device/compiler_settings.h"
#include "daemon/device/quota.h"
#include "proto/step_options.h"

struct engine;
struct simulation;

enum { BATCH_CAPACITY = 32 };

struct engine_options {
    unsigned device_index;       /* as in device_info */
    const char *fft;             /* "vkfft" or "clfft"; NULL or "" leaves it to the engine */
    const char *profile;         /* see profile_choose */
    const char *cache_directory; /* for compiled kernels; NULL or "" for no cache */
    bool time_stages;            /* log each stage's device time when the engine is destroyed */
    const char *ewald;           /* "tabulated" or "analytical"; NULL or "" for the latter */
    struct compiler_settings compiler;
    struct compiler_process *compiler_process; /* NULL to compile in this process */
    /* Several users may have simulations. A CPU device then keeps within `cpu_memory_limit` bytes,
     * and slices long launches: see launch.h. */
    bool is_shared;
    uint64_t cpu_memory_limit;
};

fmx_status engine_create(const struct engine_options *options, struct engine **engine,
                         fmx_error *error);
/* Waits for the batches in flight. Every simulation must have been destroyed. */
void engine_destroy(struct engine *engine);

/* The self-test, for an engine that nothing else is using yet. With a cold cache, it compiles. */
fmx_status engine_prove(struct engine *engine, fmx_error *error);
/* Whether the device still works. Off the driving thread. */
fmx_status engine_probe(struct engine *engine, fmx_error *error);

struct engine_info {
    const char *fft;
    bool is_gpu;
    unsigned compute_units;
    unsigned lanes; /* batches that can be in flight at once */
    /* So many more can be, if each has over `background_work`. Both are 0 without slicing. */
    unsigned background_lanes;
    uint64_t background_work;
    uint64_t memory_used, memory_limit;
};

void engine_describe(struct engine *engine, struct engine_info *info);

/* Where a simulation's arrays live on the host. A client may rewrite them at any time. */
struct exchange {
    void *base; /* a page-aligned mapping that holds both arrays and outlives the simulation */
    size_t bytes;
    const float *positions; /* x, y, z of each atom, in nm; 64-byte aligned */
    float *forces;          /* likewise, in kJ/mol/nm */
    /* ATOM_TOTALS an atom, as in fmx_atom_totals; NULL unless the system has atom_totals. */
    float *atom_totals;
    /* A byte an atom, in a divided system. It is read on steps whose `division` is new. */
    const uint8_t *regions;
    const struct step_options *options; /* of the step that was announced last */
    struct lambda_results *lambda_results;
};

/*
 * Builds tables, compiles kernels and plans FFTs, which can take seconds: call it off the driving
 * thread, on any number of others. `system` has been through system_lower, is in nm and kJ/mol with
 * the physical Coulomb constant, and is not needed afterwards. `quota` outlives the simulation.
 */
fmx_status simulation_create(struct engine *engine, const fmx_system *system,
                             const struct exchange *exchange, struct quota *quota,
                             struct simulation **simulation, fmx_error *error);
/* Off the driving thread, once no request of the simulation is in flight. */
void simulation_destroy(struct simulation *simulation);

struct simulation_info {
    size_t atom_count;
    double ewald_alpha;
    int32_t pme_grid[3], pme_order;
    uint64_t steps, searches, prunes, repeats, device_bytes;
    uint64_t staging_bytes; /* of host memory, for the tables until the first step uploads them */
};

void simulation_describe(const struct simulation *simulation, struct simulation_info *info);

/* The work of its latest step, or else of its first, in units of about one atom's. */
uint64_t simulation_work(const struct simulation *simulation);
/* The work of a step that neither searches nor skips a part, with the lists as they are sized. */
uint64_t simulation_plain_work(const struct simulation *simulation);

/* One step of one simulation. The engine holds it from engine_start until engine_collect. */
struct request {
    struct simulation *simulation;
    fmx_box box;   /* the engine checks it, and the positions */
    uint32_t want; /* FMX_WANT_ flags */
    bool again;    /* false for a new step; if the engine sets it, start the request again as is */
    fmx_totals totals;
    fmx_error error;             /* FMX_ERROR_DEVICE means that the engine is of no more use */
    struct step_options options; /* the engine's checked copy of the exchange's */
};

/* The number of batches that have been started and not yet collected. */
unsigned engine_in_flight(const struct engine *engine);

/* Starts 1 to BATCH_CAPACITY requests of different simulations as one batch, without waiting. There
 * must be a free lane. Requests that fail come back through engine_collect like the others. */
void engine_start(struct engine *engine, struct request *const requests[], size_t count);

/* Hands back the requests of one finished batch, with the forces in their exchanges, and returns
 * their number: 0 if none has finished. With `wait`, sleeps until the oldest batch has; but if
 * all in flight have over `background_work`, it returns after a millisecond. */
size_t engine_collect(struct engine *engine, bool wait, struct request *finished[BATCH_CAPACITY]);

#endif
