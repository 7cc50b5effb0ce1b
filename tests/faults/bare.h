/* A session without the library, which would hide a worker's death by replaying. */
#ifndef TESTS_FAULTS_BARE_H
#define TESTS_FAULTS_BARE_H

#include "proto/connection.h"
#include "tests/support/synthetic.h"

struct bare {
    struct synthetic *synthetic;
    struct connection connection;
    unsigned device;
    fmx_error error;
};

/* The standard recipe, in a box that is as much longer. */
struct recipe recipe_of_size(fmx_electrostatics electrostatics, size_t atom_count);
/* Its system under a reaction field, and under plain Coulomb with no cut-off. Free them. */
struct synthetic *system_of_size(size_t atom_count);
struct synthetic *system_without_cutoff(size_t atom_count);

/* None of these asserts. A failure, but for a refused step, leaves the session closed. */
fmx_status bare_open(struct bare *bare, struct synthetic *synthetic);
/* The two halves of bare_open. */
fmx_status bare_describe(struct bare *bare, struct synthetic *synthetic);
fmx_status bare_await_opening(struct bare *bare);
fmx_status bare_submit(struct bare *bare);
fmx_status bare_wait(struct bare *bare);
fmx_status bare_step(struct bare *bare);
void bare_close(struct bare *bare);

/* Expects FMX_ERROR_LIMIT within `capacity` sessions, and returns the number that were opened. */
size_t bare_open_until_refused(struct bare bares[], size_t capacity, struct synthetic *synthetic,
                               const char *expected_text);

#endif
