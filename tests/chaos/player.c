/* A client process of the chaos test: one session, which follows a script. */
#include "tests/chaos/player.h"

#include "forcemux.h"
#include "proto/polling.h"
#include "tests/faults/process.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

/* Relative, RMS. Another list rounds differently, and may put a pair that lies on the cut-off on
 * its other side. The next frame's forces are a thousand times as far off. */
#define TOLERANCE 1e-4

static uint64_t hash_words(uint64_t hash, const void *data, size_t bytes)
{
    for (size_t offset = 0; offset < bytes; offset += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)data + offset, sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15;
        hash ^= hash >> 32;
    }
    return hash;
}

static void compare(struct player *player, const float *forces, const float *expected)
{
    double off = 0, size = 0;
    for (size_t n = 0; n < player->script->count; n++) {
        off += pow((double)forces[n] - expected[n], 2);
        size += pow(expected[n], 2);
    }
    const double error = sqrt(off / size);
    player->wrong_answers += !(error <= TOLERANCE);
    player->worst_error = fmax(player->worst_error, error);
}

static fmx_status play(struct player *player, fmx_session *session, fmx_error *error)
{
    const struct script *script = player->script;
    const size_t bytes = script->count * sizeof(float);
    float *forces = shared_allocate(bytes);
    uint64_t hash = 0;
    for (uint64_t taken = 1; taken <= (player->role == ROLE_RECORD ? player->steps : MOST_STEPS);
         taken++) {
        const size_t frame = taken % FRAMES * script->count;
        fmx_totals totals;
        const fmx_step step = {.size = sizeof step,
                               .precision = FMX_FLOAT,
                               .positions = script->positions + frame,
                               .forces = forces,
                               .want = taken % 5 ? 0 : FMX_WANT_ENERGY | FMX_WANT_VIRIAL,
                               .totals = &totals};
        const uint64_t start = now_ns();
        if (fmx_evaluate(session, &step, error) != FMX_OK)
            return error->status;
        player->longest_step = fmax(player->longest_step, seconds_since(start));
        if (player->role == ROLE_COMPARE)
            compare(player, forces, script->forces + frame);
        else
            hash = hash_words(hash_words(hash, forces, bytes), &totals, sizeof totals);
        player->mark = hash - steps_of(hash) + taken;
        if (player->role == ROLE_RECORD)
            script->marks[taken] = player->mark;
        if (player->role == ROLE_RECORD && taken <= FRAMES)
            memcpy(script->forces + frame, forces, bytes);
        fmx_session_info info = {.size = sizeof info};
        fmx_session_describe(session, &info, NULL);
        player->recoveries = info.recoveries;
    }
    return FMX_OK;
}

void player_start(struct player *player)
{
    const pid_t pid = process_fork();
    if (pid != 0) {
        player->pid = pid;
        return;
    }
    /* There are more players than cores, and the worker needs one. */
    setpriority(PRIO_PROCESS, 0, 19);
    const fmx_options options = {.size = sizeof options, .inline_arrays = player->inline_arrays};
    fmx_client *client = NULL;
    fmx_session *session = NULL;
    fmx_error error;
    const bool failed =
        fmx_connect(&options, &client, &error) || fmx_device_select(client, 0, &error) ||
        fmx_session_open(client, &player->script->synthetic->system, &session, &error) ||
        play(player, session, &error);
    if (failed)
        fprintf(stderr, "a client has failed: %s\n", error.message);
    _exit(failed);
}
