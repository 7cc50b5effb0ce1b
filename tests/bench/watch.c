/*
 * Times what `forcemux bench` leaves out: the wait for a session's first answer, the longest wait
 * after that, and the device memory in use. Prints JSON.
 *
 * Usage: bench_watch SYSTEM STATE SECONDS [EWALD_TOLERANCE]
 */
#include "client/openmm/model.h"
#include "forcemux.h"
#include "proto/error.h"
#include "proto/polling.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static fmx_status watch(const struct model *model, double seconds, const fmx_step *step,
                        fmx_error *error)
{
    fmx_client *client = NULL;
    fmx_session *session = NULL;
    double first = 0, longest = 0, now = 1e-9 * now_ns();
    const double start = now;
    fmx_status status = fmx_connect(NULL, &client, error);
    if (!status)
        status = fmx_session_open(client, &model->system, &session, error);
    while (!status && now - start <= first + seconds) {
        const double before = now;
        status = fmx_evaluate(session, step, error);
        now = 1e-9 * now_ns();
        if (first == 0)
            first = now - before;
        else
            longest = fmax(longest, now - before);
    }
    fmx_session_info info = {.size = sizeof info};
    if (!status)
        status = fmx_session_describe(session, &info, error);
    if (!status)
        printf("{\"first_answer_s\": %g, \"longest_wait_ms\": %g, \"bytes_per_atom\": %g}\n", first,
               1e3 * longest, (double)info.device_bytes / model->system.atom_count);
    fmx_session_close(session);
    fmx_disconnect(client);
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 4 || argc > 5) {
        fputs("usage: bench_watch SYSTEM STATE SECONDS [EWALD_TOLERANCE]\n", stderr);
        return 2;
    }
    struct model model;
    fmx_error error;
    fmx_status status = model_read(argv[1], argv[2], &model, &error);
    if (!status) {
        if (argc == 5)
            model.system.ewald_tolerance = strtod(argv[4], NULL);
        const fmx_step step = {.size = sizeof step,
                               .positions = model.positions,
                               .forces = calloc(3 * model.system.atom_count, sizeof(double))};
        status = step.forces ? watch(&model, strtod(argv[3], NULL), &step, &error)
                             : fail_out_of_memory(&error);
        free(step.forces);
        model_free(&model);
    }
    if (status)
        fprintf(stderr, "bench_watch: %s\n", error.message);
    return status != FMX_OK;
}
