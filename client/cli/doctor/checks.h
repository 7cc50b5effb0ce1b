/* The parts of `forcemux doctor`, and the way in which they tell what they find. */
#ifndef CLIENT_CLI_DOCTOR_CHECKS_H
#define CLIENT_CLI_DOCTOR_CHECKS_H

#include "client/cli/monitor/snapshot.h"

enum verdict { VERDICT_OK, VERDICT_NOTE, VERDICT_FAULT };

struct checkup {
    unsigned faults;
    bool has_daemon; /* one has answered */
    bool has_gpu;    /* that one serves from a GPU, or one started here would */
};

void finding(struct checkup *checkup, enum verdict verdict, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* What to do about the last finding. */
void remedy(const char *format, ...) __attribute__((format(printf, 1, 2)));
void remedy_join_group(const char *name);
/* For a file that this user cannot open for want of `mode`, as in access(). If joining its group
 * would help, says so and returns true. */
bool remedy_by_group(const char *path, int mode);

/* For the message of a refusal with FMX_ERROR_LIMIT. */
void suggest_limit_remedy(const char *message);

void check_daemon(struct checkup *checkup);
/* Returns whether a daemon could be started from here. */
bool check_programs(struct checkup *checkup);
void check_devices(struct checkup *checkup);
void check_device_files(struct checkup *checkup);
void check_drivers(struct checkup *checkup);

#endif
