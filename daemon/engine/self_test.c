/* Proves, before any client depends on it, that a device's kernels give right answers. */
#include "daemon/engine/simulation.h"
#include "daemon/engine/specimen.h"
#include "daemon/log.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The tolerances are of any atom's force over the RMS force, and of the energy in kJ/mol. A sound
 * device misses the first trial by 2.3e-3 and 0.06, which is the mesh's own error. The second has
 * only rounding errors, of 3e-6 and 7e-6, and so shows up an rsqrt of too few bits. */
static const struct trial {
    bool faint;
    double force_tolerance, energy_tolerance;
} trials[] = {{false, 5e-3, 0.3}, {true, 1e-4, 3e-3}};

#define CLASH_TOLERANCE 5e-3
/* In nm. The force is 1e23 kJ/mol/nm, so that its sums must be widened many times. */
#define CLASH_DISTANCE 0.01f

/* It starts on a page, as an exchange must. */
struct bench {
    float positions[SPECIMEN_ATOMS][3], forces[SPECIMEN_ATOMS][3];
    struct step_options options;
    struct lambda_results lambda_results;
    const struct trial *trial;
    struct specimen specimen;
    struct engine *engine;
    struct request request;
};

static fmx_status evaluate(struct bench *bench, uint32_t want)
{
    struct request *request = &bench->request, *finished[BATCH_CAPACITY];
    memset(bench->forces, 0, sizeof bench->forces);
    request->want = want;
    do {
        engine_start(bench->engine, &request, 1);
        while (!engine_collect(bench->engine, true, finished))
            continue;
    } while (request->again);
    return request->error.status;
}

static fmx_status expect_success(struct bench *bench, uint32_t want, fmx_error *error)
{
    return evaluate(bench, want) ? fail(error, FMX_ERROR_DEVICE, "%s", bench->request.error.message)
                                 : FMX_OK;
}

static fmx_status expect_refusal(struct bench *bench, const char *input, fmx_error *error)
{
    const fmx_status status = evaluate(bench, 0);
    if (status == FMX_ERROR_INPUT)
        return FMX_OK;
    return fail(error, FMX_ERROR_DEVICE, "%s %s", input,
                status ? bench->request.error.message : "went unnoticed");
}

static fmx_status check_answer(struct bench *bench, uint32_t want, fmx_error *error)
{
    const struct specimen *specimen = &bench->specimen;
    memcpy(bench->positions, specimen->positions, sizeof bench->positions);
    if (expect_success(bench, want, error))
        return FMX_ERROR_DEVICE;
    double squares = 0, worst = 0;
    for (int atom = 0; atom < SPECIMEN_ATOMS; atom++) {
        double miss = 0;
        for (int axis = 0; axis < 3; axis++) {
            squares += pow(specimen->forces[atom][axis], 2) / SPECIMEN_ATOMS;
            miss += pow(bench->forces[atom][axis] - specimen->forces[atom][axis], 2);
        }
        worst = miss > worst || isnan(miss) ? miss : worst;
    }
    const double force_error = sqrt(worst / squares), energy = bench->request.totals.energy;
    if (!(force_error < bench->trial->force_tolerance))
        return fail(error, FMX_ERROR_DEVICE, "a force is wrong by %.2g of the RMS force",
                    force_error);
    if (want && !(fabs(energy - specimen->energy) < bench->trial->energy_tolerance))
        return fail(error, FMX_ERROR_DEVICE, "the energy is %.2f kJ/mol, not %.2f", energy,
                    specimen->energy);
    if (want)
        log_write(
            LOG_LEVEL_DEBUG,
            "self-test: forces are within %.2g of the RMS force, the energy within %.2g kJ/mol",
            force_error, fabs(energy - specimen->energy));
    return FMX_OK;
}

static fmx_status check_clashes(struct bench *bench, fmx_error *error)
{
    float *moved = bench->positions[CLASHING_ATOM];
    const float *still = bench->positions[CLASHED_ATOM];
    memcpy(moved, still, sizeof *bench->positions);
    moved[0] += CLASH_DISTANCE;
    if (expect_success(bench, 0, error))
        return FMX_ERROR_DEVICE;
    const double force = bench->forces[CLASHING_ATOM][0];
    const double expected = specimen_repulsion(moved[0] - still[0]);
    if (!(fabs(force / expected - 1) < CLASH_TOLERANCE))
        return fail(error, FMX_ERROR_DEVICE, "a huge force is %.3g kJ/mol/nm, not %.3g", force,
                    expected);
    moved[0] = still[0];
    return expect_refusal(bench, "an infinite force", error);
}

/* The first step searches, and the second reuses its lists. */
static fmx_status run_checks(struct bench *bench, fmx_error *error)
{
    fmx_status status = check_answer(bench, 0, error);
    if (!status)
        status = check_answer(bench, FMX_WANT_ENERGY, error);
    if (status || !bench->trial->faint)
        return status;
    status = check_clashes(bench, error);
    bench->positions[CLASHING_ATOM][0] = bench->specimen.positions[CLASHING_ATOM][0];
    bench->positions[SPECIMEN_ATOMS - 1][1] = NAN;
    return status ? status : expect_refusal(bench, "a NaN among the positions", error);
}

static fmx_status run_trial(struct bench *bench, size_t bytes, fmx_error *error)
{
    specimen_make(&bench->specimen, bench->trial->faint);
    const fmx_system *system = &bench->specimen.system;
    bench->request = (struct request){.box = system->box};
    const struct exchange exchange = {.base = bench,
                                      .bytes = bytes,
                                      .positions = *bench->positions,
                                      .forces = *bench->forces,
                                      .options = &bench->options,
                                      .lambda_results = &bench->lambda_results};
    struct quota quota = {.memory_limit = UINT64_MAX, .work_limit = UINT64_MAX};
    fmx_status status = simulation_create(bench->engine, system, &exchange, &quota,
                                          &bench->request.simulation, error);
    if (!status)
        status = run_checks(bench, error);
    simulation_destroy(bench->request.simulation);
    return status;
}

fmx_status engine_prove(struct engine *engine, fmx_error *error)
{
    const size_t page = (size_t)sysconf(_SC_PAGESIZE);
    const size_t bytes = (sizeof(struct bench) + page - 1) / page * page;
    struct bench *bench = aligned_alloc(page, bytes);
    if (!bench)
        return fail_out_of_memory(error);
    memset(bench, 0, bytes);
    bench->engine = engine;
    fmx_error cause;
    fmx_status status = FMX_OK;
    for (size_t k = 0; !status && k < sizeof trials / sizeof *trials; k++) {
        bench->trial = &trials[k];
        status = run_trial(bench, bytes, &cause);
    }
    free(bench);
    engine_forget_times(engine);
    return status ? fail(error, FMX_ERROR_DEVICE, "the self-test failed: %s", cause.message)
                  : FMX_OK;
}
