/* Tells the user how a run of `forcemux md` is going, and how it went. */
#ifndef CLIENT_CLI_MD_REPORT_H
#define CLIENT_CLI_MD_REPORT_H

#include "client/cli/job/replica.h"
#include "client/cli/job/summary.h"
#include "client/dynamics/ladder.h"

/* What one replica's run came to. */
struct md_result {
    struct source_info source;
    struct work work;
    uint64_t step_count; /* taken by this process */
    uint64_t step;       /* at the end, like `time` */
    double time;
    double seconds, host_seconds;
    double temperature;                      /* the mean */
    double potential_energy, kinetic_energy; /* at the last measurement */
    double energy_drift;                     /* kJ/mol/ps per atom */
    double constraint_error;
};

struct md_report {
    const struct replica_settings *settings;
    size_t atom_count;
    const struct md_result *results; /* one a replica */
    int replica_count;
    const struct ladder *ladder; /* it has no rungs without replica exchange */
    int signal_number;           /* that interrupted the run, or 0 */
};

void md_report_print(const struct md_report *report);
json_t *md_report_json(const struct md_report *report);

/* Rewrites the last line of the terminal on standard error, or with md_progress_end clears it. */
void md_progress(const struct replica *replica, uint64_t steps, double steps_per_second);
void md_progress_end(void);

#endif
