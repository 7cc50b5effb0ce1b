/* Tells the user what `forcemux bench` measured. */
#include "client/cli/bench/report.h"

#include <inttypes.h>
#include <math.h>

/* Some ranks together. The rate counts the time of the slowest, and the error is the worst. */
struct totals {
    struct device_names devices;
    uint64_t simulations;
    double seconds, rate, median_latency, tail_latency, temperature, force_error;
    struct work work, recorded_work;
};

static struct totals add_up(const struct bench_report *report, int first, int stride)
{
    struct totals totals = {0};
    struct latencies latencies = {0};
    double evaluations = 0, ranks = 0;
    for (int rank = first; rank < report->rank_count; rank += stride) {
        const struct bench_result *result = &report->results[rank];
        device_names_add(&totals.devices, result->timing.source.session.device_name);
        totals.simulations += report->replicas;
        totals.seconds = fmax(totals.seconds, result->timing.seconds);
        totals.temperature += result->recording.temperature;
        totals.force_error = fmax(totals.force_error, result->force_error);
        work_add(&totals.work, result->timing.work);
        work_add(&totals.recorded_work, result->recording.work);
        latencies_merge(&latencies, &result->timing.latencies);
        evaluations += (double)result->timing.evaluations;
        ranks++;
    }
    totals.rate = evaluations / totals.seconds;
    totals.temperature /= ranks;
    totals.median_latency = latencies_quantile(&latencies, 0.5);
    totals.tail_latency = latencies_quantile(&latencies, 0.99);
    return totals;
}

static void print_totals(const struct totals *totals)
{
    print_row("device", "%s", totals->devices.text);
    print_row("simulations", "%" PRIu64, totals->simulations);
    print_row("throughput", "%.1f evaluations/s over %.2f s", totals->rate, totals->seconds);
    print_row("latency", "%.1f us median, %.1f us 99th percentile", totals->median_latency,
              totals->tail_latency);
    print_row("force error", "%.2e relative RMS, against converged Ewald", totals->force_error);
    print_row("temperature", "%.1f K", totals->temperature);
    print_work("pair lists", totals->work);
    print_work("  when recorded", totals->recorded_work);
}

void bench_report_print(const struct bench_report *report)
{
    for (int system = 0; system < report->system_count; system++) {
        const struct bench_result *result = &report->results[system];
        const struct totals totals = add_up(report, system, report->system_count);
        print_row("system", "%s, %zu atoms, %" PRIu64 " frames", report->paths[2 * system],
                  result->atom_count, report->frames);
        print_totals(&totals);
        print_source(&result->timing.source);
        if (report->system_count > 1)
            putchar('\n');
    }
    if (report->system_count > 1) {
        const struct totals totals = add_up(report, 0, 1);
        print_row("system", "all %d together", report->system_count);
        print_totals(&totals);
    }
}

static json_t *totals_json(const struct totals *totals)
{
    /* clang-format off */
    return with_work(json_pack("{ss sI sf s{sf sf} sf sf sf so}",
        "device", totals->devices.text,
        "simulations", (json_int_t)totals->simulations,
        "evaluations_per_second", totals->rate,
        "latency_us", "p50", totals->median_latency, "p99", totals->tail_latency,
        "force_error", totals->force_error,
        "seconds", totals->seconds,
        "temperature", totals->temperature,
        "recorded", with_work(json_object(), totals->recorded_work)), totals->work);
    /* clang-format on */
}

static json_t *system_json(const struct bench_report *report, int system)
{
    const struct bench_result *result = &report->results[system];
    const struct totals totals = add_up(report, system, report->system_count);
    /* JSON cannot hold a file name that is not UTF-8, which is no reason to lose the figures. */
    json_t *names =
        json_pack("{so? sI sI}", "system", json_string(report->paths[2 * system]), "atoms",
                  (json_int_t)result->atom_count, "frames", (json_int_t)report->frames);
    return with_source(with_keys(names, totals_json(&totals)), &result->timing.source);
}

json_t *bench_report_json(const struct bench_report *report)
{
    if (report->system_count == 1)
        return system_json(report, 0);
    json_t *systems = json_array();
    for (int system = 0; system < report->system_count; system++)
        systems = with_item(systems, system_json(report, system));
    const struct totals totals = add_up(report, 0, 1);
    return with_keys(totals_json(&totals), json_pack("{so}", "systems", systems));
}
