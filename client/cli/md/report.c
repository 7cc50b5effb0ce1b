/* Tells the user how a run of `forcemux md` is going, and how it went. */
#include "client/cli/md/report.h"

#include <inttypes.h>
#include <math.h>
#include <sys/param.h>

#define CLEAR_LINE "\r\033[K"

/* The replicas together: the slowest one's time, the mean temperature and the worst errors. */
struct totals {
    struct device_names devices;
    struct work work;
    uint64_t step_count; /* of the replica that took the most */
    double seconds, steps_per_second, ns_per_day, host_ns_per_atom;
    double temperature, energy_drift, constraint_error;
};

static double ns_per_day(double steps_per_second, double dt)
{
    return steps_per_second * dt * 1e-3 * 86400;
}

static struct totals add_up(const struct md_report *report)
{
    struct totals totals = {0};
    double steps = 0, host_seconds = 0;
    for (int i = 0; i < report->replica_count; i++) {
        const struct md_result *result = &report->results[i];
        device_names_add(&totals.devices, result->source.session.device_name);
        work_add(&totals.work, result->work);
        totals.seconds = fmax(totals.seconds, result->seconds);
        totals.step_count = MAX(totals.step_count, result->step_count);
        steps += (double)result->step_count;
        host_seconds += result->host_seconds;
        totals.temperature += result->temperature / report->replica_count;
        if (fabs(result->energy_drift) > fabs(totals.energy_drift))
            totals.energy_drift = result->energy_drift;
        totals.constraint_error = fmax(totals.constraint_error, result->constraint_error);
    }
    if (steps > 0) {
        totals.host_ns_per_atom = 1e9 * host_seconds / steps / (double)report->atom_count;
        totals.steps_per_second = steps / totals.seconds;
    }
    totals.ns_per_day = ns_per_day(totals.steps_per_second, report->settings->dt);
    return totals;
}

static void print_ladder(const struct ladder *ladder)
{
    for (int k = 0; k + 1 < ladder->count; k++) {
        const struct rung *rung = &ladder->rungs[k];
        print_row(k == 0 ? "exchange" : "", "%.1f and %.1f K: %" PRIu64 " of %" PRIu64 " (%.0f%%)",
                  rung[0].temperature, rung[1].temperature, rung->swaps, rung->attempts,
                  100 * (double)rung->swaps / fmax((double)rung->attempts, 1));
    }
}

void md_report_print(const struct md_report *report)
{
    const struct replica_settings *settings = report->settings;
    const struct totals totals = add_up(report);
    const int count = report->replica_count;
    print_row("device", "%s", totals.devices.text);
    print_row("replicas", "%d of %zu atoms", count, report->atom_count);
    print_row("steps", "%" PRIu64 " of %g fs, %s, in %.2f s", totals.step_count, 1e3 * settings->dt,
              settings->nve ? "NVE" : "NVT", totals.seconds);
    print_row("speed", "%.0f steps/s and %.1f ns/day in all; %.1f ns/day each",
              totals.steps_per_second, totals.ns_per_day, totals.ns_per_day / count);
    print_row("host time", "%.1f ns per atom and step", totals.host_ns_per_atom);
    print_row("temperature", "%.1f K", totals.temperature);
    if (settings->nve)
        print_row("energy drift", "%.2e kJ/mol/ps per atom", totals.energy_drift);
    print_ladder(report->ladder);
    print_row("constraint error", "%.1e", totals.constraint_error);
    print_work("pair lists", totals.work);
    print_source(&report->results->source);
}

static json_t *drift_json(const struct md_report *report, double drift)
{
    return report->settings->nve ? json_real(drift) : json_null();
}

static json_t *replicas_json(const struct md_report *report)
{
    json_t *list = json_array();
    for (int i = 0; i < report->replica_count; i++) {
        const struct md_result *result = &report->results[i];
        /* clang-format off */
        json_t *replica = json_pack("{si sI sf sf sf sf so}",
            "device", result->source.session.device,
            "step", (json_int_t)result->step,
            "time", result->time,
            "temperature", result->temperature,
            "potential_energy", result->potential_energy,
            "kinetic_energy", result->kinetic_energy,
            "energy_drift", drift_json(report, result->energy_drift));
        /* clang-format on */
        list = with_item(list, replica);
    }
    return list;
}

static json_t *ladder_json(const struct ladder *ladder)
{
    json_t *list = ladder->count ? json_array() : json_null();
    for (int k = 0; k < ladder->count; k++) {
        const struct rung *rung = &ladder->rungs[k];
        /* clang-format off */
        list = with_item(list, json_pack("{sf si sI so}",
            "temperature", rung->temperature,
            "replica", rung->replica,
            "attempts", (json_int_t)rung->attempts,
            "acceptance", rung->attempts ? json_real((double)rung->swaps / (double)rung->attempts)
                                         : json_null()));
        /* clang-format on */
    }
    return list;
}

json_t *md_report_json(const struct md_report *report)
{
    const struct totals totals = add_up(report);
    /* clang-format off */
    json_t *summary = json_pack("{ss si sI sI sf ss sf sf sf sf sf so sf so so so}",
        "device", totals.devices.text,
        "simulations", report->replica_count,
        "atoms", (json_int_t)report->atom_count,
        "steps", (json_int_t)totals.step_count,
        "dt", report->settings->dt,
        "ensemble", report->settings->nve ? "NVE" : "NVT",
        "seconds", totals.seconds,
        "steps_per_second", totals.steps_per_second,
        "ns_per_day", totals.ns_per_day,
        "host_ns_per_atom", totals.host_ns_per_atom,
        "temperature", totals.temperature,
        "energy_drift", drift_json(report, totals.energy_drift),
        "constraint_error", totals.constraint_error,
        "signal", report->signal_number ? json_integer(report->signal_number) : json_null(),
        "ladder", ladder_json(report->ladder),
        "replicas", replicas_json(report));
    /* clang-format on */
    return with_source(with_work(summary, totals.work), &report->results->source);
}

void md_progress(const struct replica *replica, uint64_t steps, double steps_per_second)
{
    const uint64_t step_count = replica->progress.step_count;
    fprintf(stderr, CLEAR_LINE "step %" PRIu64 " of %" PRIu64 ", %.1f K, %.1f ns/day, %.0f s left",
            step_count, steps, dynamics_temperature(&replica->dynamics),
            ns_per_day(steps_per_second, replica->settings.dt),
            (double)(steps - step_count) / steps_per_second);
}

void md_progress_end(void)
{
    fputs(CLEAR_LINE, stderr);
}
