/* No key and no host can take all of the daemon's connections. */
#include "proto/connection.h"
#include "tests/network/cable.h"
#include "tests/network/site.h"

#include <string.h>

NETWORK_SUITE(caps);
NETWORK_SUITE(long_caps);

/* Returns a connection that has proved the key and asked for a session. */
static int ask_for_session(struct tls_context *context, const struct key *key)
{
    const int socket = connect_plainly("127.0.0.1:0", LISTENER);
    struct tls *tls = tls_open_client(context, socket, key);
    short events = 0;
    cr_assert_eq(tls_handshake(tls, &events), 1);
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.version = FMX__VERSION__VERSION_CURRENT;
    hello.purpose = FMX__PURPOSE__PURPOSE_SESSION;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_HELLO;
    request.hello = &hello;
    struct frame frame = {0};
    cr_assert_eq(frame_pack(&frame, &request.base, NULL), FMX_OK);
    cr_assert_eq(tls_send(tls, frame.bytes, frame.size, &events), (ssize_t)frame.size);
    frame_clear(&frame);
    tls_close(tls);
    return socket;
}

/* Returns the last of them. */
static int hold_connections(const char *key_file, int count)
{
    struct tls_context *context = NULL;
    struct key key;
    cr_assert(key_read(key_file, &key, NULL) == FMX_OK &&
              tls_context_create(&context, NULL) == FMX_OK);
    int last = NO_DESCRIPTOR;
    for (int i = 0; i < count; i++)
        last = ask_for_session(context, &key);
    tls_context_free(context);
    return last;
}

static bool is_served(const char *key_file)
{
    struct endpoint endpoint;
    cr_assert_eq(endpoint_init(&endpoint, LOOPBACK, key_file, NULL), FMX_OK);
    Fmx__Reply *reply = NULL;
    const fmx_status status =
        connection_ask(&endpoint, FMX__PURPOSE__PURPOSE_STATUS, 0, &reply, NULL);
    message_free(reply);
    return status == FMX_OK;
}

enum { A_KEY = 2048, ALL = 8192 };

/* Its worker is stopped, so that connections wait for that and not for their deadline. */
static pid_t start_stalled_daemon(void)
{
    expect_command("for name in b c d e; do forcemux key $name; done; cp -p ?.key keys;"
                   "printf 'hang_seconds = 300\\nmax_connections = 4096\\n' >>conf",
                   0, "");
    const pid_t daemon = site_start_daemon();
    worker_freeze();
    return daemon;
}

/* Expects that local clients are served, and that closing `held` makes room for the key. */
static void expect_room_after(int held, const char *key_file, pid_t daemon)
{
    const pid_t worker = worker_pid();
    close(held);
    WAIT_UNTIL(is_served(key_file));
    kill(worker, SIGKILL);
    daemon_stop(daemon);
}

Test(caps, a_key_has_2048_connections)
{
    allow_descriptors(3 * (size_t)A_KEY); /* for the gateway */
    const pid_t daemon = start_stalled_daemon();
    const int last = hold_connections("alice.key", A_KEY);
    cr_expect_not(is_served("alice.key"));
    wait_for_log("the key 'alice' has 2048 of 2048 connections; the limits are 2048 and 8192");
    cr_expect(is_served("b.key"), "%s", file_text("log"));
    expect_room_after(last, "alice.key", daemon);
}

Test(long_caps, all_keys_have_8192)
{
    allow_descriptors(2 * ALL + A_KEY);
    const pid_t daemon = start_stalled_daemon();
    hold_connections("alice.key", A_KEY);
    hold_connections("b.key", A_KEY);
    hold_connections("c.key", A_KEY);
    const int last = hold_connections("d.key", A_KEY);
    cr_expect_not(is_served("e.key"));
    wait_for_log("the key 'e' has 0 of 8192 connections");
    expect_room_after(last, "e.key", daemon);
}

Test(caps, a_key_cannot_take_all_of_the_gateways_descriptors)
{
    expect_command("forcemux key b; cp -p b.key keys; echo 'hang_seconds = 300' >>conf", 0, "");
    allow_descriptors(1024);
    const pid_t daemon = daemon_start_as("exec prlimit --nofile=1024 " LISTENING_DAEMON);
    const pid_t worker = worker_freeze();
    hold_connections("alice.key", 512);
    const fmx_options options = remote_options(LOOPBACK, "alice.key");
    fmx_client *client;
    fmx_error error;
    expect_failure(fmx_connect(&options, &client, &error), &error, FMX_ERROR_LIMIT,
                   "the gateway is out of file descriptors for the key 'alice'");
    cr_expect(is_served("b.key"), "%s", file_text("log"));
    kill(worker, SIGKILL);
    daemon_stop(daemon);
}

#define STATUS DAEMON_HOST ":9477"
#define OTHER_HOST "192.0.2.3"

static bool is_healthy(const char *from)
{
    const int connection = connect_plainly(from, STATUS);
    http_send(connection, "GET /healthz");
    return strstr(http_receive(connection), " 200 ");
}

Test(caps, a_host_has_8_connections_to_the_status)
{
    enum { ALLOWED = 8, COUNT = 70 };
    pid_t daemon = daemon_start_as("exec " DAEMON_COMMAND " --status [::]:9477");
    cable_lay();
    expect_command("PATH=$PATH:/sbin; ip address add " OTHER_HOST "/24 dev cable", 0, "");
    int held[COUNT];
    for (int i = 0; i < COUNT; i++)
        held[i] = connect_plainly(CLIENT_HOST ":0", STATUS);
    WAIT_UNTIL(is_closed(held[COUNT - 1]));
    for (int i = 0; i < COUNT; i++)
        cr_expect_eq(is_closed(held[i]), i >= ALLOWED, "connection %d", i);
    for (int scrape = 0; scrape < 2 * COUNT; scrape++)
        cr_assert(is_healthy(OTHER_HOST ":0"));
    for (int i = 0; i < COUNT; i++)
        close(held[i]);
    WAIT_UNTIL(is_healthy(CLIENT_HOST ":0"));
    daemon_stop(daemon);
}
