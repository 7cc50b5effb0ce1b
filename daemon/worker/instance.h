/* A system on the device, with the memory through which it is stepped. */
#ifndef DAEMON_WORKER_INSTANCE_H
#define DAEMON_WORKER_INSTANCE_H

#include "daemon/worker/memory_budget.h"
#include "proto/exchange.h"
#include "proto/frame.h"

struct instance {
    struct simulation *simulation; /* NULL while there is none */
    struct simulation_info info;
    struct exchange_map exchange;
    int memory; /* the exchange's descriptor, if the client is to have it */
    bool shared_memory;
    struct host_memory_budget *budget;
    struct account *account;
    uint64_t host_bytes; /* charged to those two */
};

/* Builds the system in an Open, and clears that frame. Both can take seconds. */
fmx_status instance_create(struct instance *instance, struct engine *engine,
                           struct host_memory_budget *budget, struct account *account,
                           struct frame *open, uint64_t announced_atoms, fmx_error *error);
/* Ends the charge for the staged tables, once a step has freed them. Later calls do nothing. */
void instance_release_staging(struct instance *instance);
void instance_destroy(struct instance *instance);

#endif
