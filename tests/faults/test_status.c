/* The status, the metrics and the health check tell the truth, and a label stays text. */
#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <math.h>
#include <poll.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>

FAULT_SUITE(status);

static const json_t *first_session(const json_t *status, const char *key)
{
    return json_object_get(json_array_get(json_object_get(status, "sessions"), 0), key);
}

static void expect_metrics(void)
{
    static const char *const lines[] = {
        "\nforcemux_device_up{device=\"0\"} 1\n",
        "\nforcemux_sessions{device=\"0\"} 1\n",
        "\nforcemux_evaluations_total{device=\"0\"} 5\n",
        "\nforcemux_errors_total{device=\"0\",cause=\"input\"} 1\n",
        "\nforcemux_errors_total{device=\"0\",cause=\"device\"} 0\n",
        "\nforcemux_worker_restarts_total{device=\"0\"} 0\n",
        "\nforcemux_step_latency_seconds_bucket{device=\"0\",le=\"+Inf\"} 5\n",
        "\nforcemux_step_latency_seconds_count{device=\"0\"} 5\n",
    };
    const char *metrics = daemon_http("GET /metrics");
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        expect_text(metrics, lines[i]);
    long batches = number_after(metrics, "\nforcemux_batches_total{device=\"0\"} ");
    cr_expect_geq(batches, 5);
    cr_expect_eq(number_after(metrics, "batch_size_bucket{device=\"0\",le=\"1\"} "), batches);
    cr_expect_gt(number_after(metrics, "\nforcemux_memory_used_bytes{device=\"0\"} "), 0);
}

Test(status, counts_match_what_a_client_did)
{
    pid_t daemon = daemon_start();
    struct rank rank;
    assert_ok(rank, rank_open(&rank, NULL));
    for (int step = 0; step < 5; step++)
        assert_ok(rank, rank_advance(&rank));
    rank.synthetic->positions[3][0] = NAN;
    cr_assert_eq(rank_evaluate(&rank), FMX_ERROR_INPUT);
    expect_metrics();

    const char *response = daemon_http("GET /status");
    expect_text(response, "Content-Type: application/json");
    json_t *status = json_loads(strchr(response, '{'), 0, NULL);
    cr_expect_eq(json_integer_value(first_session(status, "pid")), getpid());
    cr_expect_eq(json_integer_value(first_session(status, "uid")), geteuid());
    cr_expect_eq(json_integer_value(first_session(status, "atoms")), 640);
    cr_expect_geq(json_integer_value(first_session(status, "steps")), 5);
    json_decref(status);

    expect_command("forcemux status", 0, "evaluations  5, in ");
    expect_command("forcemux status --json", 0, "\"evaluations\": 5,");
    expect_text(daemon_http("GET /nothing"), " 404 ");
    expect_text(daemon_http("POST /status"), " 405 ");
    rank_close(&rank);
    daemon_stop(daemon);
    expect_command("forcemux status", 1, "no daemon listens at unix:socket");
}

Test(status, a_label_stays_text)
{
    const char *shown = "<b>\"Zo\xc3\xab\"</b>\\x0aforcemuxd: error\\x1b[2J\\xc2\\x9b\\xff%s";
    fmx_options options = {.size = sizeof options,
                           .label = "<b>\"Zo\xc3\xab\"</b>\nforcemuxd: error\x1b[2J\xc2\x9b\xff%s"};
    pid_t daemon = daemon_start_as("FORCEMUX_LOG_LEVEL=debug exec " DAEMON_COMMAND);
    struct rank rank;
    assert_ok(rank, rank_open(&rank, &options));
    cr_expect_str_eq(json_string_value(first_session(daemon_status(), "label")), shown);
    expect_command("forcemux status", 0, shown);
    expect_text(file_text("log"), shown);
    expect_text(daemon_http("GET /status"), "X-Content-Type-Options: nosniff");
    cr_expect_null(strstr(daemon_http("GET /metrics"), "<b>"));
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(status, health_follows_a_device_that_goes_offline_and_comes_back)
{
    pid_t daemon = daemon_start_copy();
    expect_text(daemon_http("GET /healthz"), " 200 ");
    cr_assert_eq(rename("forcemux-worker", "aside"), 0);
    kill(worker_pid(), SIGKILL);

    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), "device 0 is offline: cannot run"));
    expect_text(daemon_http("GET /healthz"), " 503 ");
    expect_text(daemon_http("GET /metrics"), "\nforcemux_device_up{device=\"0\"} 0\n");
    struct rank rank;
    expect_failure(rank_open(&rank, NULL), &rank.error, FMX_ERROR_DEVICE, "is offline");
    rank_close(&rank);

    cr_assert_eq(rename("aside", "forcemux-worker"), 0);
    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), " 200 "));
    expect_daemon_serves();
    daemon_stop(daemon);
}

Test(status, a_port_that_is_taken_is_an_error)
{
    pid_t daemon = daemon_start();
    char command[128];
    snprintf(command, sizeof command, DAEMON_COMMAND " --socket other --status 127.0.0.1:%ld",
             number_after(file_text("log"), "http://127.0.0.1:"));
    expect_command(command, 1, "Address already in use");
    cr_expect_neq(access("other", F_OK), 0);
    daemon_stop(daemon);
}

static int ask_on_socket(void)
{
    return wire_ask(FMX__PURPOSE__PURPOSE_STATUS);
}

/* Returns its length. */
static size_t take_from_socket(int socket)
{
    Fmx__Reply *reply = NULL;
    cr_assert_eq(connection_receive(&(struct connection){.socket = socket},
                                    FMX__REPLY__KIND_STATUS_JSON, &reply, NULL, NULL),
                 FMX_OK);
    const size_t length = strlen(reply->status_json);
    message_free(reply);
    close(socket);
    return length;
}

static int ask_by_http(void)
{
    const int connection = daemon_http_connect();
    http_send(connection, "GET /metrics");
    return connection;
}

static size_t take_from_http(int connection)
{
    const char *response = http_receive(connection);
    expect_text(response, " 200 ");
    return strlen(response);
}

/* BOB floods the daemon, and in the midst of that ALICE and root each ask once. */
static void expect_turns(int (*ask)(void), size_t (*take)(int), uint32_t flood, uint32_t latest)
{
    pid_t daemon = daemon_start_with("");
    process_freeze(daemon);
    const uint32_t count = flood + 2, alice = flood / 2, root = alice + 1;
    const int answers = epoll_create1(EPOLL_CLOEXEC); /* lists the sockets as they are answered */
    int *sockets = calloc(count, sizeof *sockets);
    for (uint32_t i = 0; i < count; i++) {
        act_as(i == alice ? ALICE : i == root ? 0 : BOB);
        sockets[i] = ask();
        act_as(0);
        epoll_ctl(answers, EPOLL_CTL_ADD, sockets[i],
                  &(struct epoll_event){.events = EPOLLIN | EPOLLONESHOT, .data.u32 = i});
    }
    kill(daemon, SIGCONT);
    for (uint32_t place = 0; place < count; place++) {
        struct epoll_event answer;
        cr_assert_eq(epoll_wait(answers, &answer, 1, -1), 1);
        const uint32_t i = answer.data.u32;
        cr_expect((i != alice && i != root) || place <= latest, "answered in place %u", place);
        cr_expect_gt(take(sockets[i]), 0);
    }
    free(sockets);
    daemon_stop(daemon);
}

Test(status, a_flood_of_requests_does_not_go_before_other_users)
{
    expect_turns(ask_on_socket, take_from_socket, 200, 20);
}

Test(status, nor_does_one_over_http)
{
    expect_turns(ask_by_http, take_from_http, 8, 2);
}

Test(status, the_daemon_stops_cleanly_while_requests_wait_for_their_turn)
{
    pid_t daemon = daemon_start_with("");
    process_freeze(daemon);
    for (uid_t i = 0; i < 60; i++) {
        act_as(BOB + i);
        ask_by_http();
        ask_on_socket();
    }
    act_as(0);
    const int first = ask_by_http();
    kill(daemon, SIGCONT);
    take_from_http(first);
    daemon_stop(daemon);
}

Test(status, a_long_answer_that_is_left_unread_takes_little_of_the_kernels_memory)
{
    enum { SESSIONS = 100, LITTLE = 8192 };
    pid_t daemon = daemon_start_with("");
    act_as(ALICE);
    for (int i = 0; i < SESSIONS; i++)
        wire_reach_worker(1);
    const int socket = ask_on_socket();
    act_as(0);
    WAIT_UNTIL(has_input(socket));
    daemon_status(); /* by which time it has written all that it can */
    int queued = 0;
    cr_assert_eq(ioctl(socket, FIONREAD, &queued), 0);
    cr_expect_lt(queued, LITTLE);
    cr_expect_gt(take_from_socket(socket), 2 * LITTLE);
    daemon_stop(daemon);
}

Test(status, one_user_cannot_hold_every_http_connection)
{
    enum { ALLOWED = 8, COUNT = 70 };
    pid_t daemon = daemon_start();
    struct pollfd held[COUNT];
    act_as(BOB);
    for (int i = 0; i < COUNT; i++)
        held[i] = (struct pollfd){.fd = daemon_http_connect(), .events = POLLIN};
    act_as(ALICE);
    expect_text(daemon_http("GET /healthz"), " 200 ");
    cr_expect_eq(poll(held, COUNT, 0), COUNT - ALLOWED);
    act_as(0);
    for (int i = 0; i < COUNT; i++)
        close(held[i].fd);
    act_as(BOB);
    WAIT_UNTIL(strstr(daemon_http("GET /healthz"), " 200 "));
    act_as(0);
    daemon_stop(daemon);
}
