/* Who is let in over the network, and whom a client trusts. */
#include "tests/network/site.h"

#include <string.h>
#include <sys/socket.h>

NETWORK_SUITE(keys);

#define S_CLIENT "openssl s_client -brief -connect 127.0.0.1:" PORT " </dev/null "
#define ALICES_PSK "-psk_identity alice -psk $(cut -d: -f2 alice.key) "

static void expect_connection(const char *address, const char *key_file, fmx_status expected,
                              const char *words)
{
    const fmx_options options = remote_options(address, key_file);
    fmx_client *client = NULL;
    fmx_error error = {0};
    expect_failure(fmx_connect(&options, &client, &error), &error, expected, words);
    fmx_disconnect(client);
}

Test(keys, the_command_makes_private_keys_and_replaces_none)
{
    expect_command("umask 0; forcemux key --output b bob && stat -c %a b", 0, "b\n600\n");
    expect_command("grep -xE 'bob:[0-9A-F]{64}' b && ! grep $(cut -d: -f2 b) alice.key", 0, "bob");
    expect_command("forcemux key alice", 1, "cannot create alice.key: File exists");
    expect_command("cmp alice.key keys/alice.key", 0, "");
    expect_command("forcemux key ../up", 2, "a key's name is 1 to 40 letters");
    expect_command("forcemux key", 2, "it takes one name");
}

Test(keys, nothing_listens_by_default)
{
    pid_t daemon = daemon_start_as("exec " DAEMON_COMMAND " --status off");
    expect_command("echo sockets: $(cat /proc/net/tcp /proc/net/tcp6 | grep -c :)", 0,
                   "sockets: 0");
    expect_connection(LOOPBACK, "alice.key", FMX_ERROR_CONNECTION, "Connection refused");
    daemon_stop(daemon);
}

Test(keys, a_key_reaches_the_daemon_by_number_and_by_name)
{
    pid_t daemon = site_start_daemon();
    expect_same_bits(LOOPBACK, 20);
    expect_same_bits("tls://[::1]:" PORT, 2);
    expect_same_bits("tls://localhost:" PORT, 2);
    struct rank rank;
    remote_open(&rank, LOOPBACK);
    expect_command("FORCEMUX_ADDRESS=" LOOPBACK " FORCEMUX_KEY=alice.key forcemux status", 0,
                   "at " LOOPBACK);
    cr_expect_null(strstr(file_text("/proc/%d/maps", worker_pid()), "libssl"));
    cr_expect_null(strstr(file_text("/proc/%d/maps", daemon), "libssl"));
    rank_close(&rank);
    daemon_stop(daemon);
}

Test(keys, a_client_refuses_bad_addresses_and_bad_key_files)
{
    expect_connection("tls://localhost", "alice.key", FMX_ERROR_INPUT, "form tls://HOST:PORT");
    expect_connection("tcp://localhost:" PORT, NULL, FMX_ERROR_INPUT, "unix:PATH or tls://");
    expect_connection(LOOPBACK, NULL, FMX_ERROR_INPUT, "needs a key: set FORCEMUX_KEY");
    expect_connection(LOOPBACK, "absent", FMX_ERROR_INPUT, "cannot read the key absent");
    expect_command("umask 77; mkfifo pipe; head -c 60 alice.key >cut; cat alice.key alice.key >two;"
                   "sed 's/$/\\r/' alice.key >crlf; chmod 640 alice.key",
                   0, "");
    expect_connection(LOOPBACK, "pipe", FMX_ERROR_INPUT, "not a plain file");
    expect_connection(LOOPBACK, "cut", FMX_ERROR_INPUT, "cut is not a key");
    expect_connection(LOOPBACK, "two", FMX_ERROR_INPUT, "two is not a key");
    expect_connection(LOOPBACK, "crlf", FMX_ERROR_CONNECTION, "Connection refused");
    expect_connection(LOOPBACK, "alice.key", FMX_ERROR_INPUT, "open to other users (mode 640)");
}

Test(keys, the_daemon_accepts_only_sound_keys_from_a_sound_directory)
{
    expect_command("chmod 770 keys; " LISTENING_DAEMON, 1, "other users can write to keys/");
    expect_command("chmod 700 keys; forcemux key bob; forcemux key --output forged alice", 0, "");
    pid_t daemon = site_start_daemon();
    expect_connection(LOOPBACK, "forged", FMX_ERROR_SYSTEM, "does not hold the key 'alice'");
    expect_connection(LOOPBACK, "bob.key", FMX_ERROR_SYSTEM, "does not hold the key 'bob'");
    wait_for_log("refused 'alice' at ::ffff:127.0.0.1: binder does not verify");
    wait_for_log("refused 'bob' at ::ffff:127.0.0.1: cannot use keys/bob.key");

    expect_command("cp bob.key keys; chmod 644 keys/bob.key", 0, "");
    expect_connection(LOOPBACK, "bob.key", FMX_ERROR_SYSTEM, "does not hold the key 'bob'");
    wait_for_log("keys/bob.key is open to other users");
    expect_command("cp -p alice.key keys/carol.key; sed s/alice/carol/ alice.key >forged", 0, "");
    expect_connection(LOOPBACK, "forged", FMX_ERROR_SYSTEM, "does not hold the key 'carol'");
    expect_command("chmod 600 keys/bob.key;"
                   "FORCEMUX_ADDRESS=" LOOPBACK " FORCEMUX_KEY=bob.key forcemux status",
                   0, "device 0");
    daemon_stop(daemon);
}

Test(keys, it_speaks_tls_1_3_with_a_key_and_nothing_else)
{
    pid_t daemon = site_start_daemon();
    expect_command(S_CLIENT ALICES_PSK, 0, "TLSv1.3");
    expect_text(file_text("output"), "Server Temp Key"); /* forward secrecy */
    expect_command(S_CLIENT ALICES_PSK "-tls1_2", 1, "alert protocol version");
    expect_command(S_CLIENT "-tls1_3", 1, "alert");
    expect_command(S_CLIENT "-psk_identity ../alice -psk $(cut -d: -f2 alice.key)", 1, "alert");

    const int plain = connect_plainly("127.0.0.1:0", LISTENER);
    const char hello[] = "\4\0\0\0\x0a\2\x08\1";
    cr_assert_eq(send(plain, hello, sizeof hello - 1, 0), (ssize_t)sizeof hello - 1);
    char answer[64];
    cr_expect_leq(recv(plain, answer, sizeof answer, MSG_WAITALL), 7, "more than an alert");
    daemon_stop(daemon);
}

static void expect_impostor_refused(const char *command, const char *words)
{
    pid_t impostor = process_start(command, "log");
    wait_for_log("ACCEPT");
    expect_connection(LOOPBACK, "alice.key", FMX_ERROR_SYSTEM, words);
    kill(impostor, SIGKILL);
    process_wait(impostor);
}

#define S_SERVER "exec openssl s_server -www -accept " PORT " "

Test(keys, a_client_refuses_a_server_that_lacks_its_key)
{
    expect_command(
        "openssl req -x509 -newkey ed25519 -nodes -subj /CN=127.0.0.1 -keyout server.pem "
        "-out certificate.pem",
        0, "");
    setenv("SSL_CERT_FILE", "certificate.pem", true);
    expect_impostor_refused(S_SERVER "-cert certificate.pem -key server.pem",
                            "certificate verify failed");
    expect_impostor_refused(S_SERVER "-nocert -psk_identity alice -psk $(openssl rand -hex 32)",
                            "does not hold the key");
    expect_impostor_refused(S_SERVER "-nocert -tls1_2 " ALICES_PSK, "protocol version");
}

Test(keys, removing_or_replacing_a_key_ends_its_sessions_and_no_others)
{
    expect_command("forcemux key bob; forcemux key carol; cp -p bob.key carol.key keys", 0, "");
    pid_t daemon = site_start_daemon();
    const char *const files[] = {"alice.key", "bob.key", "carol.key"};
    struct rank ranks[3];
    for (int i = 0; i < 3; i++) {
        const fmx_options options = remote_options(LOOPBACK, files[i]);
        assert_ok(ranks[i], rank_open(&ranks[i], &options));
    }
    expect_command("rm keys/bob.key; forcemux key --output new carol; mv new keys/carol.key", 0,
                   "");
    WAIT_UNTIL(device_number("sessions") == 1);
    wait_for_log("dropped 'bob' at ::ffff:127.0.0.1: its key is revoked");
    for (int i = 1; i < 3; i++)
        expect_failure(rank_evaluate(&ranks[i]), &ranks[i].error, FMX_ERROR_CONNECTION,
                       "does not hold the key");
    assert_ok(ranks[0], rank_evaluate(&ranks[0]));
    cr_expect_eq(rank_info(&ranks[0]).recoveries, 0);
    for (int i = 0; i < 3; i++)
        rank_close(&ranks[i]);
    daemon_stop(daemon);
}

Test(keys, stalled_handshakes_are_capped_and_timed_out_and_hold_up_nobody)
{
    enum { CAP = 512, STALLED = CAP + 100 };
    pid_t daemon = site_start_daemon();
    expect_same_bits(LOOPBACK, 1);
    const int bystander = connect_plainly("127.0.0.3:0", LISTENER);
    int stalled[STALLED];
    for (int i = 0; i < STALLED; i++)
        stalled[i] = connect_plainly("127.0.0.2:0", LISTENER);
    WAIT_UNTIL(is_closed(stalled[STALLED - CAP]));
    cr_expect_not(is_closed(bystander), "the oldest of all is another host's");
    cr_expect_not(is_closed(stalled[STALLED - CAP + 1]));
    expect_same_bits(LOOPBACK, 5);
    expect_text(daemon_http("GET /healthz"), " 200 ");
    WAIT_UNTIL(is_closed(stalled[STALLED - 1]));
    wait_for_log("its handshake took too long");
    cr_expect_lt(strlen(file_text("log")), 10000, "the flood is in the log");
    daemon_stop(daemon);
}
