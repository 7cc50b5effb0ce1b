/* A test's own forcemuxd. */
#include "tests/faults/daemon.h"

#include "tests/faults/rank.h"
#include "tests/faults/wire.h"

#include <grp.h>
#include <netinet/in.h>
#include <string.h>

pid_t daemon_start_as(const char *command)
{
    pid_t daemon = process_start(command, "log");
    WAIT_UNTIL(strstr(file_text("log"), "serving at") || !process_is_alive(daemon));
    cr_assert(process_is_alive(daemon), "the daemon has ended: %s", file_text("log"));
    return daemon;
}

pid_t daemon_start(void)
{
    return daemon_start_as("exec " DAEMON_COMMAND);
}

pid_t daemon_start_copy(void)
{
    return daemon_start_as("cp " PROGRAMS "/forcemuxd . && ln -s " PROGRAMS
                           "/forcemux-worker . && exec ./" DAEMON_COMMAND);
}

static void write_configuration(const char *configuration)
{
    file_write("conf", "group = %s\n%s", getgrgid(getegid())->gr_name, configuration);
}

pid_t daemon_start_with(const char *configuration)
{
    write_configuration(configuration);
    return daemon_start_as("ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0 LD_PRELOAD=" MISHAPS
                           " exec " DAEMON_COMMAND " --config conf");
}

static size_t count_reloads(void)
{
    size_t count = 0;
    for (const char *at = file_text("log"); (at = strstr(at, " configuration")); at++)
        count++;
    return count;
}

void daemon_reload(pid_t daemon, const char *configuration)
{
    const size_t before = count_reloads();
    write_configuration(configuration);
    kill(daemon, SIGHUP);
    WAIT_UNTIL(count_reloads() > before);
}

void daemon_stop(pid_t daemon)
{
    kill(daemon, SIGTERM);
    cr_expect_eq(process_wait(daemon), 0, "%s", file_text("log"));
    cr_expect_neq(access("socket", F_OK), 0, "the socket is still there");
    cr_expect_null(strstr(file_text("log"), "still busy"), "a worker did not end by itself");
}

void daemon_stop_unharmed(pid_t daemon)
{
    WAIT_UNTIL(device_number("sessions") == 0);
    expect_daemon_serves();
    cr_expect_eq(device_number("restarts"), 0);
    daemon_stop(daemon);
}

void wait_for_log(const char *words)
{
    WAIT_UNTIL(strstr(file_text("log"), words));
}

const json_t *daemon_status(void)
{
    static json_t *status;
    Fmx__Reply *reply = NULL;
    fmx_error error;
    fmx_status asked =
        connection_ask(TEST_ENDPOINT, FMX__PURPOSE__PURPOSE_STATUS, 0, &reply, &error);
    cr_assert_eq(asked, FMX_OK, "%s", error.message);
    json_decref(status);
    status = json_loads(reply->status_json, 0, NULL);
    cr_assert_not_null(status, "not JSON: %s", reply->status_json);
    message_free(reply);
    return status;
}

long long device_number(const char *key)
{
    const json_t *device = json_array_get(json_object_get(daemon_status(), "devices"), 0);
    const json_t *value = json_object_get(device, key);
    cr_assert_not_null(value, "the status has no '%s'", key);
    return json_integer_value(value);
}

static long long sum_sessions(const json_t *status, const char *owner, long long id,
                              const char *key)
{
    const json_t *sessions = json_object_get(status, "sessions");
    long long sum = 0;
    for (size_t i = 0; i < json_array_size(sessions); i++) {
        const json_t *session = json_array_get(sessions, i);
        if (json_integer_value(json_object_get(session, owner)) == id)
            sum += json_integer_value(json_object_get(session, key));
    }
    return sum;
}

long long user_number(const json_t *status, uid_t uid, const char *key)
{
    return sum_sessions(status, "uid", uid, key);
}

long long process_number(pid_t pid, const char *key)
{
    return sum_sessions(daemon_status(), "pid", pid, key);
}

pid_t worker_pid(void)
{
    const pid_t worker = (pid_t)device_number("worker_pid");
    cr_assert_gt(worker, 0);
    return worker;
}

pid_t worker_freeze(void)
{
    const pid_t worker = worker_pid();
    process_freeze(worker);
    return worker;
}

int daemon_http_connect(void)
{
    long port = number_after(file_text("log"), "http://127.0.0.1:");
    cr_assert_gt(port, 0, "the daemon logged no port");
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert_eq(connect(connection, (struct sockaddr *)&address, sizeof address), 0);
    return connection;
}

void http_send(int connection, const char *request)
{
    char text[256];
    const int length = snprintf(text, sizeof text, "%s HTTP/1.0\r\n\r\n", request);
    descriptor_send(connection, text, (size_t)length, NO_DESCRIPTOR);
}

const char *http_receive(int connection)
{
    static char response[1 << 16];
    ssize_t length = recv(connection, response, sizeof response - 1, MSG_WAITALL);
    close(connection);
    response[length > 0 ? length : 0] = '\0';
    return response;
}

const char *daemon_http(const char *request)
{
    const int connection = daemon_http_connect();
    http_send(connection, request);
    return http_receive(connection);
}
