/* Lets the ranks' replicas trade temperatures. Coordinates stay, and so do their pair lists. */
#include "client/cli/md/exchange.h"

#include "proto/error.h"

#include <math.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

fmx_status replica_exchange_open(struct replica_exchange *exchange, const struct job *job,
                                 const struct numbers *temperatures, uint32_t seed,
                                 fmx_error *error)
{
    *exchange =
        (struct replica_exchange){.energies = calloc(job->size, sizeof(double)), .rank = job->rank};
    if (!exchange->energies)
        return fail_out_of_memory(error);
    return ladder_create(&exchange->ladder, job->size, temperatures->values, temperatures->count,
                         seed, error);
}

void replica_exchange_close(struct replica_exchange *exchange)
{
    ladder_free(&exchange->ladder);
    free(exchange->energies);
    exchange->energies = NULL;
}

/* Replica k stays at rung k unless the States name each rung exactly once. */
static void restore_rungs(struct replica_exchange *exchange, int32_t own_rung)
{
    struct ladder *ladder = &exchange->ladder;
    double *rungs_by_replica = exchange->energies;
    MPI_Allgather(&(double){own_rung}, 1, MPI_DOUBLE, rungs_by_replica, 1, MPI_DOUBLE,
                  MPI_COMM_WORLD);
    bool is_complete = true;
    for (int replica = 0; replica < ladder->count; replica++) {
        const int rung = (int)rungs_by_replica[replica];
        if (rung >= 0 && rung < ladder->count)
            ladder->rungs[rung].replica = replica;
        else
            is_complete = false;
    }
    for (int replica = 0; replica < ladder->count; replica++)
        is_complete &= ladder_find_rung(ladder, replica) == (int)rungs_by_replica[replica];
    for (int k = 0; k < ladder->count && !is_complete; k++)
        ladder->rungs[k].replica = k;
}

double replica_exchange_start(struct replica_exchange *exchange, const struct model *model,
                              uint64_t exchange_interval, const struct ladder *checkpoint_ladder)
{
    struct ladder *ladder = &exchange->ladder;
    const size_t rung_bytes = (size_t)ladder->count * sizeof *ladder->rungs;
    restore_rungs(exchange, model->run.rung);
    /* A run from earlier States goes on alternating the pairs, with new random numbers. */
    uint64_t counters[2] = {model->step / exchange_interval,
                            derive_random_for_state(ladder->random, model).state};
    if (checkpoint_ladder) {
        memcpy(ladder->rungs, checkpoint_ladder->rungs, rung_bytes);
        counters[0] = checkpoint_ladder->rounds;
        counters[1] = checkpoint_ladder->random.state;
    }
    MPI_Bcast(ladder->rungs, (int)rung_bytes, MPI_BYTE, 0, MPI_COMM_WORLD);
    MPI_Bcast(counters, 2, MPI_UINT64_T, 0, MPI_COMM_WORLD);
    ladder->rounds = counters[0];
    ladder->random.state = counters[1];
    return ladder_temperature_of(ladder, exchange->rank);
}

/* A rank that leaves gives NAN. While it waits, a rank must still pass on a request to stop. */
static void gather_energies(struct replica_exchange *exchange, double energy,
                            struct stop_monitor *stop_monitor)
{
    const double start = seconds_now();
    MPI_Request request;
    MPI_Iallgather(&energy, 1, MPI_DOUBLE, exchange->energies, 1, MPI_DOUBLE, MPI_COMM_WORLD,
                   &request);
    for (int is_complete;
         MPI_Test(&request, &is_complete, MPI_STATUS_IGNORE) == MPI_SUCCESS && !is_complete;) {
        stop_monitor_poll(stop_monitor);
        sched_yield();
    }
    exchange->waited += seconds_now() - start;
    for (int rank = 0; rank < exchange->ladder.count; rank++)
        exchange->has_ended |= isnan(exchange->energies[rank]) != 0;
}

bool replica_exchange_attempt(struct replica_exchange *exchange, struct replica *replica,
                              struct stop_monitor *stop_monitor)
{
    gather_energies(exchange, replica->potential_energy, stop_monitor);
    if (exchange->has_ended)
        return false;
    exchange->attempt_count++;
    ladder_swap(&exchange->ladder, exchange->energies);
    const double temperature = ladder_temperature_of(&exchange->ladder, exchange->rank);
    exchange->attempt_step_count = replica->progress.step_count;
    exchange->swap_factor = temperature / replica->settings.thermostat.temperature;
    replica_set_temperature(replica, temperature);
    return true;
}

void replica_exchange_leave(struct replica_exchange *exchange, struct stop_monitor *stop_monitor)
{
    if (!exchange->has_ended)
        gather_energies(exchange, NAN, stop_monitor);
}
