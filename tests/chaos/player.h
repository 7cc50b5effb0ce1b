/* A client process of the chaos test: one session, which follows a script. */
#ifndef TESTS_CHAOS_PLAYER_H
#define TESTS_CHAOS_PLAYER_H

#include "tests/chaos/script.h"

#include <stdatomic.h>
#include <sys/types.h>

enum role {
    ROLE_PLAY,    /* until it is killed */
    ROLE_RECORD,  /* `steps` steps, whose marks and forces go to the script */
    ROLE_COMPARE, /* as ROLE_PLAY, and it checks each answer against the script's */
};

/* It lies in shared memory. The process ends by itself only on a failure, or after recording. */
struct player {
    const struct script *script;
    enum role role;
    bool inline_arrays;
    uint64_t steps;
    pid_t pid;

    /* The number of steps taken and a hash of all their results, in one word, so that a kill
     * cannot part them. */
    _Atomic uint64_t mark;
    _Atomic uint64_t recoveries, wrong_answers;
    _Atomic double longest_step; /* in seconds */
    _Atomic double worst_error;
};

static inline uint64_t steps_of(uint64_t mark)
{
    return mark % (2 * (uint64_t)MOST_STEPS);
}

void player_start(struct player *player);

#endif
