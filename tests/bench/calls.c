/*
 * Times fmx_evaluate at fixed positions, as the baseline for the other languages. Prints the mean
 * microseconds of a call with doubles, with floats, with the session's own arrays, and with
 * doubles, energy and virial.
 *
 * Usage: bench_calls SYSTEM STATE CALLS
 */
#include "forcemux_openmm.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <stdio.h>
#include <stdlib.h>

static fmx_status time_calls(fmx_session *session, fmx_step step, long calls, fmx_error *error)
{
    step.size = sizeof step;
    fmx_status status = FMX_OK;
    uint64_t start = 0;
    for (long call = -calls / 10 - 1; !status && call < calls; call++) {
        if (call == 0)
            start = now_ns();
        status = fmx_evaluate(session, &step, error);
    }
    if (!status)
        printf("%.3f\n", 1e-3 * (now_ns() - start) / calls);
    return status;
}

static fmx_status time_forms(fmx_session *session, const fmx_model *model, long calls,
                             fmx_error *error)
{
    size_t count = 3 * model->system->atom_count;
    float *own_positions = NULL, *own_forces = NULL, *floats = malloc(count * sizeof *floats);
    double *forces = malloc(count * sizeof *forces);
    fmx_status status = floats && forces
                            ? fmx_session_arrays(session, &own_positions, &own_forces, error)
                            : fail_out_of_memory(error);
    for (size_t i = 0; !status && i < count; i++)
        own_positions[i] = floats[i] = (float)model->positions[i];
    fmx_totals totals;
    const fmx_step steps[] = {
        {.positions = model->positions, .forces = forces},
        {.precision = FMX_FLOAT, .positions = floats, .forces = forces},
        {.precision = FMX_FLOAT, .positions = own_positions, .forces = own_forces},
        {.positions = model->positions,
         .forces = forces,
         .want = FMX_WANT_ENERGY | FMX_WANT_VIRIAL,
         .totals = &totals},
    };
    for (size_t i = 0; !status && i < sizeof steps / sizeof *steps; i++)
        status = time_calls(session, steps[i], calls, error);
    free(floats);
    free(forces);
    return status;
}

int main(int argc, char **argv)
{
    long calls = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (calls <= 0) {
        fputs("usage: bench_calls SYSTEM STATE CALLS\n", stderr);
        return 2;
    }
    fmx_model *model = NULL;
    fmx_client *client = NULL;
    fmx_session *session = NULL;
    fmx_error error;
    bool failed = fmx_model_read(argv[1], argv[2], &model, &error) ||
                  fmx_connect(NULL, &client, &error) ||
                  fmx_session_open(client, model->system, &session, &error) ||
                  time_forms(session, model, calls, &error);
    if (failed)
        fprintf(stderr, "bench_calls: %s\n", error.message);
    fmx_session_close(session);
    fmx_disconnect(client);
    fmx_model_free(model);
    return failed;
}
