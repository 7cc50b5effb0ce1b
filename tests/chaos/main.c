/* Kills clients, then workers, of the daemon at FORCEMUX_ADDRESS, and checks every result. */
#include "proto/polling.h"
#include "tests/chaos/device.h"
#include "tests/chaos/player.h"

#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const char usage[] =
    "Usage: forcemux run -- test_chaos [--sessions N] [--client-kills N] [--worker-kills N]\n"
    "                                  [--atoms MOST] [--gap MEAN_MS_BETWEEN_CLIENT_KILLS]\n";

enum { PATIENCE_SECONDS = 300, NAP_US = 2000 };
enum { SESSIONS, CLIENT_KILLS, WORKER_KILLS, ATOMS, GAP_MS, SIZE_COUNT };

static int sizes[SIZE_COUNT] = {128, 1000, 20, 24000, 8};
static struct script scripts[SCRIPTS];
static struct player *players; /* all that there have been, in shared memory */
static size_t player_count;

/* One for each session. */
static struct seat {
    struct player *player;
    bool is_stopped;
    uint64_t mark; /* as last seen */
} *seats;

static void require(bool holds, const char *complaint)
{
    if (holds)
        return;
    printf("FAILED: %s\n", complaint);
    exit(EXIT_FAILURE);
}

static int random_below(int bound)
{
    static unsigned seed = 1;
    return rand_r(&seed) % bound;
}

/* With no options it waits for them all. */
static void bury_players(int options)
{
    for (int status; waitpid(-1, &status, options) > 0;)
        require(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL, "a client has ended by itself");
}

static void nap(uint64_t since_ns)
{
    bury_players(WNOHANG);
    require(seconds_since(since_ns) < PATIENCE_SECONDS, "something hangs");
    usleep(NAP_US);
}

#define AWAIT(condition)                           \
    for (uint64_t since = now_ns(); !(condition);) \
    nap(since)

/* Every player that is not stopped must take another step. */
static void await_progress(void)
{
    for (int k = 0; k < sizes[SESSIONS]; k++)
        seats[k].mark = seats[k].player->mark;
    for (int k = 0; k < sizes[SESSIONS]; k++)
        AWAIT(seats[k].is_stopped || seats[k].player->mark != seats[k].mark);
}

static void fill_seat(int k, enum role role)
{
    struct player *player = &players[player_count++];
    *player =
        (struct player){.script = &scripts[k % SCRIPTS], .role = role, .inline_arrays = k % 7 == 3};
    seats[k] = (struct seat){.player = player};
    player_start(player);
}

static void fill_seats(enum role role)
{
    for (int k = 0; k < sizes[SESSIONS]; k++)
        fill_seat(k, role);
    await_progress();
    for (int k = 0; k < sizes[SESSIONS]; k++)
        seats[k].player->longest_step = 0;
}

static void clear_seats(void)
{
    for (int k = 0; k < sizes[SESSIONS]; k++)
        kill(seats[k].player->pid, SIGKILL);
    bury_players(0);
}

/* In the first `count` seats. */
static double longest_step(int count)
{
    double longest = 0;
    for (int k = 0; k < count; k++)
        longest = fmax(longest, seats[k].player->longest_step);
    return longest;
}

/* The upper half of the seats are the victims'. Returns how many kills came after a first step. */
static int kill_clients(int *stops)
{
    const int survivors = sizes[SESSIONS] / 2;
    int stepping = 0;
    fill_seats(ROLE_PLAY);
    for (int kills = 0; kills < sizes[CLIENT_KILLS];) {
        usleep(random_below(2000 * sizes[GAP_MS] + 1));
        bury_players(WNOHANG);
        const int k = survivors + random_below(sizes[SESSIONS] - survivors);
        struct seat *seat = &seats[k];
        if (random_below(seat->is_stopped ? 2 : 8) == 0) {
            seat->is_stopped = !seat->is_stopped;
            *stops += seat->is_stopped;
            kill(seat->player->pid, seat->is_stopped ? SIGSTOP : SIGCONT);
        } else {
            stepping += seat->player->mark != 0;
            kill(seat->player->pid, SIGKILL);
            fill_seat(k, ROLE_PLAY);
            kills++;
        }
    }
    await_progress();
    clear_seats();
    AWAIT(status_number("sessions") == 0);
    require(status_number("restarts") == 0, "a client's death has taken the worker with it");
    return stepping;
}

/* Takes each script as far as any player did. */
static void run_undisturbed(void)
{
    struct player *recorders = shared_allocate(SCRIPTS * sizeof *recorders);
    for (int k = 0; k < SCRIPTS; k++) {
        recorders[k] = (struct player){.script = &scripts[k], .role = ROLE_RECORD, .steps = FRAMES};
        for (const struct player *player = players; player < players + player_count; player++)
            if (player->script == &scripts[k] && steps_of(player->mark) > recorders[k].steps)
                recorders[k].steps = steps_of(player->mark);
        player_start(&recorders[k]);
    }
    for (int k = 0; k < SCRIPTS; k++) {
        int status = 0;
        waitpid(recorders[k].pid, &status, 0);
        require(status == 0, "the undisturbed run has failed");
    }
}

static void try_clients(void)
{
    const uint64_t start = now_ns();
    int stops = 0, different = 0;
    const int stepping = kill_clients(&stops);
    run_undisturbed();
    uint64_t evaluations = 0;
    for (const struct player *player = players; player < players + player_count; player++) {
        evaluations += steps_of(player->mark);
        different += player->mark != player->script->marks[steps_of(player->mark)];
    }
    printf("%d client kills (%d after the first step) and %d stops among %d sessions, in %.1f s\n"
           "  %" PRIu64 " evaluations; %d sessions differ from an undisturbed run in some bit\n"
           "  a survivor's longest step: %.3f s\n",
           sizes[CLIENT_KILLS], stepping, stops, sizes[SESSIONS], seconds_since(start), evaluations,
           different, longest_step(sizes[SESSIONS] / 2));
    require(different == 0, "results differ");
}

static uint64_t least_recoveries(void)
{
    uint64_t least = UINT64_MAX;
    for (int k = 0; k < sizes[SESSIONS]; k++)
        least = seats[k].player->recoveries < least ? seats[k].player->recoveries : least;
    return least;
}

/* Every other kill strikes while the sessions are still coming back from the one before. */
static double kill_workers(void)
{
    double longest_single = 0;
    pid_t worker = 0;
    for (int kills = 0; kills < sizes[WORKER_KILLS]; kills++) {
        const pid_t last = worker;
        AWAIT((worker = (pid_t)status_number("worker_pid")) > 0 && worker != last &&
              status_number("sessions") > 0);
        usleep(random_below(30000));
        const uint64_t recoveries = least_recoveries();
        require(kill(worker, SIGKILL) == 0, "the worker cannot be killed");
        if (kills % 2 == 1 && kills + 1 < sizes[WORKER_KILLS])
            continue;
        AWAIT(least_recoveries() > recoveries);
        await_progress();
        if (kills == 0)
            longest_single = longest_step(sizes[SESSIONS]);
    }
    return longest_single;
}

static void try_workers(void)
{
    const uint64_t start = now_ns();
    fill_seats(ROLE_COMPARE);
    const double single = kill_workers();
    uint64_t evaluations = 0, recoveries = 0, wrong = 0;
    double worst = 0;
    clear_seats();
    for (int k = 0; k < sizes[SESSIONS]; k++) {
        const struct player *player = seats[k].player;
        evaluations += steps_of(player->mark);
        recoveries += player->recoveries;
        wrong += player->wrong_answers;
        worst = fmax(worst, player->worst_error);
    }
    printf("%d worker kills and %" PRIu64 " recoveries, in %.1f s\n"
           "  %" PRIu64 " evaluations; none failed, %" PRIu64 " wrong (worst difference %.1e)\n"
           "  longest pause: %.3f s after the first kill, %.3f s of all (some span two kills)\n",
           sizes[WORKER_KILLS], recoveries, seconds_since(start), evaluations, wrong, worst, single,
           longest_step(sizes[SESSIONS]));
    require(wrong == 0, "results are wrong");
}

static bool read_sizes(int argc, char **argv)
{
    static const struct option options[] = {{"sessions", required_argument, NULL, SESSIONS},
                                            {"client-kills", required_argument, NULL, CLIENT_KILLS},
                                            {"worker-kills", required_argument, NULL, WORKER_KILLS},
                                            {"atoms", required_argument, NULL, ATOMS},
                                            {"gap", required_argument, NULL, GAP_MS},
                                            {0}};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        char *end = NULL;
        const long size = option < SIZE_COUNT ? strtol(optarg, &end, 10) : -1;
        if (size < 0 || size > 1000000 || *end)
            return false;
        sizes[option] = (int)size;
    }
    return optind == argc && sizes[SESSIONS] >= 2 && sizes[ATOMS] > 0 &&
           sizes[ATOMS] <= MAX_SYNTHETIC_ATOMS;
}

int main(int argc, char **argv)
{
    if (!read_sizes(argc, argv)) {
        fputs(usage, stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    scripts_write(scripts, (size_t)sizes[ATOMS]);
    players = shared_allocate((2 * sizes[SESSIONS] + sizes[CLIENT_KILLS]) * sizeof *players);
    seats = shared_allocate(sizes[SESSIONS] * sizeof *seats);
    try_clients();
    try_workers();
    puts("passed");
    return EXIT_SUCCESS;
}
