/* Serves the dashboard, /status, /metrics and /healthz from the supervisor's own loop. */
#include "daemon/status/http.h"

#include "daemon/status/report.h"
#include "proto/error.h"
#include "proto/tcp.h"

#include <arpa/inet.h>
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_ASKER_CONNECTIONS = 8, IDLE_SECONDS = 10 };

#define PLAIN_TEXT "text/plain; charset=utf-8"
/* The page may reach this server alone, and can turn no string into markup. */
#define PAGE_POLICY                                                                              \
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; " \
    "connect-src 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'"

extern const unsigned char dashboard_page[];

/* A connection. It is suspended while its turn is awaited. */
struct reader {
    struct http *http;
    struct MHD_Connection *connection; /* NULL in a free place */
    struct turn turn;
    bool has_turn;
};

struct http {
    struct node *node;
    struct turns *turns;
    struct tcp_address address;
    struct MHD_Daemon *server;
    uv_poll_t poll; /* on the server's epoll descriptor */
    uv_timer_t timer;
    struct reader readers[HTTP_MAX_CONNECTIONS];
};

/* Takes `body`, which is NULL if memory ran out. */
static enum MHD_Result respond(struct MHD_Connection *connection, unsigned code, const char *type,
                               char *body)
{
    struct MHD_Response *response =
        body ? MHD_create_response_from_buffer(strlen(body), body, MHD_RESPMEM_MUST_COPY) : NULL;
    free(body);
    if (!response)
        return MHD_NO;
    MHD_add_response_header(response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
    MHD_add_response_header(response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-store");
    MHD_add_response_header(response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD");
    /* So that no browser takes a client's label for HTML. */
    MHD_add_response_header(response, "X-Content-Type-Options", "nosniff");
    MHD_add_response_header(response, "Content-Security-Policy", PAGE_POLICY);
    enum MHD_Result result = MHD_queue_response(connection, code, response);
    MHD_destroy_response(response);
    return result;
}

static int socket_of(struct MHD_Connection *connection)
{
    return MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
}

/* A web site can point its own name at this host, and a browser then lets it read the answers. So
 * only an address is safe, or a name that no stranger controls. Browsers always send one. */
static bool names_this_host(const struct http *http, struct MHD_Connection *connection)
{
    const char *host =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_HOST);
    if (!host || *host == '[')
        return true;
    char name[NI_MAXHOST], own[HOST_NAME_MAX + 1] = "";
    snprintf(name, sizeof name, "%.*s", (int)strcspn(host, ":"), host);
    gethostname(own, sizeof own);
    return inet_pton(AF_INET, name, &(struct in_addr){0}) == 1 ||
           strcasecmp(name, "localhost") == 0 || strcasecmp(name, own) == 0 ||
           strcasecmp(name, http->address.host) == 0;
}

static enum MHD_Result route(struct MHD_Connection *connection, const char *url, struct node *node,
                             const struct viewer *viewer)
{
    if (strcmp(url, "/") == 0)
        return respond(connection, MHD_HTTP_OK, "text/html; charset=utf-8",
                       strdup((const char *)dashboard_page));
    if (strcmp(url, "/status") == 0)
        return respond(connection, MHD_HTTP_OK, "application/json", report_json(node, viewer));
    if (strcmp(url, "/metrics") == 0)
        return respond(connection, MHD_HTTP_OK, "text/plain; version=0.0.4; charset=utf-8",
                       report_metrics(node, viewer));
    if (strcmp(url, "/healthz") == 0)
        return respond(connection,
                       node_count_devices(node, DEVICE_ONLINE) == node->device_count
                           ? MHD_HTTP_OK
                           : MHD_HTTP_SERVICE_UNAVAILABLE,
                       PLAIN_TEXT, report_health(node));
    return respond(connection, MHD_HTTP_NOT_FOUND, PLAIN_TEXT,
                   strdup("try /, /status, /metrics or /healthz\n"));
}

static enum MHD_Result answer(const struct reader *reader, const char *url, const char *method)
{
    struct MHD_Connection *connection = reader->connection;
    if (strcmp(method, MHD_HTTP_METHOD_GET) != 0 && strcmp(method, MHD_HTTP_METHOD_HEAD) != 0)
        return respond(connection, MHD_HTTP_METHOD_NOT_ALLOWED, PLAIN_TEXT,
                       strdup("the status is read-only\n"));
    const bool is_named = names_this_host(reader->http, connection);
    if (!is_named && connection_is_loopback(socket_of(connection)))
        return respond(
            connection, MHD_HTTP_MISDIRECTED_REQUEST, PLAIN_TEXT,
            strdup("the Host header must be localhost, an IP address or this host's name\n"));
    const struct viewer viewer =
        is_named ? viewer_of_user(&reader->turn.asker.user) : viewer_unknown();
    return route(connection, url, reader->http->node, &viewer);
}

/* NOLINTBEGIN(readability-non-const-parameter): the signature is libmicrohttpd's */
static enum MHD_Result on_request(void *closure, struct MHD_Connection *connection, const char *url,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state)
/* NOLINTEND(readability-non-const-parameter) */
{
    (void)version, (void)upload, (void)upload_size, (void)state;
    const struct http *http = closure;
    struct reader *reader =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!reader)
        return MHD_NO;
    if (reader->has_turn || user_is_operator(&reader->turn.asker.user)) {
        reader->has_turn = false;
        return answer(reader, url, method);
    }
    MHD_suspend_connection(connection);
    turns_join(http->turns, &reader->turn);
    return MHD_YES;
}

static void run_server(uv_timer_t *timer)
{
    struct http *http = timer->data;
    MHD_run(http->server);
    MHD_UNSIGNED_LONG_LONG milliseconds;
    /* Never 0: libuv would run the timer again at once, and nothing else meanwhile. */
    if (MHD_get_timeout(http->server, &milliseconds) == MHD_YES)
        uv_timer_start(timer, run_server, milliseconds ? milliseconds : 1, 0);
    else
        uv_timer_stop(timer);
}

static void on_activity(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    run_server(&((struct http *)poll->data)->timer);
}

static void on_turn(void *owner)
{
    struct reader *reader = owner;
    reader->has_turn = true;
    MHD_resume_connection(reader->connection);
    run_server(&reader->http->timer);
}

/* NULL if the connection is refused. libmicrohttpd's own cap is by address, under which one local
 * user could shut out the others. */
static struct reader *admit(struct http *http, struct MHD_Connection *connection)
{
    const struct asker asker = asker_of_connection(socket_of(connection));
    struct reader *place = NULL;
    size_t count = 0;
    for (struct reader *reader = http->readers; reader < http->readers + HTTP_MAX_CONNECTIONS;
         reader++) {
        if (reader->connection)
            count += asker_equal(&reader->turn.asker, &asker);
        else
            place = reader;
    }
    if (!place || (count >= MAX_ASKER_CONNECTIONS && !user_is_operator(&asker.user))) {
        shutdown(socket_of(connection), SHUT_RDWR);
        return NULL;
    }
    *place = (struct reader){.http = http,
                             .connection = connection,
                             .turn = {.asker = asker, .serve = on_turn, .owner = place}};
    return place;
}

static void on_connection(void *closure, struct MHD_Connection *connection, void **context,
                          enum MHD_ConnectionNotificationCode event)
{
    struct http *http = closure;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *context = admit(http, connection);
    } else if (*context) {
        struct reader *reader = *context;
        turns_leave(http->turns, &reader->turn);
        reader->connection = NULL;
    }
}

/* Takes the listener. */
static bool start_server(struct http *http, uv_loop_t *loop, int listener)
{
    http->server = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, NULL, NULL, on_request, http,
        MHD_OPTION_LISTEN_SOCKET, listener, MHD_OPTION_CONNECTION_LIMIT,
        (unsigned)HTTP_MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)IDLE_SECONDS,
        MHD_OPTION_NOTIFY_CONNECTION, on_connection, http, MHD_OPTION_END);
    if (!http->server)
        return false;
    int events = MHD_get_daemon_info(http->server, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    if (uv_poll_init(loop, &http->poll, events) != 0) {
        MHD_stop_daemon(http->server);
        return false;
    }
    uv_timer_init(loop, &http->timer);
    http->poll.data = http->timer.data = http;
    uv_poll_start(&http->poll, UV_READABLE, on_activity);
    return true;
}

fmx_status http_start(uv_loop_t *loop, const char *address, struct node *node, struct turns *turns,
                      struct http **http, fmx_error *error)
{
    int listener = NO_DESCRIPTOR;
    fmx_error cause;
    if (tcp_listen(address, &listener, &cause) != FMX_OK)
        return fail(error, FMX_ERROR_SYSTEM, "cannot serve the status at %s: %s", address,
                    cause.message);

    struct http *made = calloc(1, sizeof *made);
    if (!made) {
        descriptor_close(&listener);
        return fail_out_of_memory(error);
    }
    made->node = node;
    made->turns = turns;
    tcp_parse_address(address, &made->address, NULL);
    if (!start_server(made, loop, listener)) {
        free(made);
        return fail(error, FMX_ERROR_SYSTEM, "libmicrohttpd cannot serve at %s", address);
    }
    log_write(LOG_LEVEL_INFO, "status at http://%.*s:%u/status",
              (int)(strrchr(address, ':') - address), address, tcp_port(listener));
    *http = made;
    return FMX_OK;
}

static void free_server(uv_handle_t *timer)
{
    free(timer->data);
}

static void on_poll_closed(uv_handle_t *poll)
{
    struct http *http = poll->data;
    /* libmicrohttpd must not be stopped with a connection suspended. */
    for (struct reader *reader = http->readers; reader < http->readers + HTTP_MAX_CONNECTIONS;
         reader++)
        if (reader->turn.is_awaited)
            MHD_resume_connection(reader->connection);
    MHD_stop_daemon(http->server);
    uv_close((uv_handle_t *)&http->timer, free_server);
}

void http_stop(struct http *http)
{
    if (http)
        uv_close((uv_handle_t *)&http->poll, on_poll_closed);
}
