/* Asks the daemon for its status, and reads fields of the answer. */
#include "client/cli/monitor/snapshot.h"

#include "proto/connection.h"
#include "proto/error.h"
#include "proto/polling.h"

enum { PATIENCE_SECONDS = 5 };

static fmx_status ask_within(unsigned seconds, Fmx__Hello *hello, Fmx__Reply **reply,
                             fmx_error *error)
{
    struct endpoint endpoint;
    fmx_status status = endpoint_init(&endpoint, NULL, NULL, error);
    if (status != FMX_OK)
        return status;
    /* A deadline, since these commands must also report a daemon that is alive but starting. */
    struct connection connection = NO_CONNECTION;
    connection.deadline_ns = now_ns() + seconds * NS_A_SECOND;
    status = connection_greet(&connection, &endpoint, hello, reply, error);
    connection_close(&connection);
    return status;
}

fmx_status daemon_ask(Fmx__Hello *hello, Fmx__Reply **reply, fmx_error *error)
{
    return ask_within(PATIENCE_SECONDS, hello, reply, error);
}

fmx_status snapshot_take(json_t **snapshot, fmx_error *error)
{
    return snapshot_take_within(PATIENCE_SECONDS, snapshot, error);
}

fmx_status snapshot_take_within(unsigned seconds, json_t **snapshot, fmx_error *error)
{
    *snapshot = NULL;
    Fmx__Reply *reply = NULL;
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = FMX__PURPOSE__PURPOSE_STATUS;
    const fmx_status status = ask_within(seconds, &hello, &reply, error);
    if (status != FMX_OK)
        return status;
    json_error_t fault;
    *snapshot = json_loads(reply->status_json, 0, &fault);
    message_free(reply);
    if (!*snapshot)
        return fail(error, FMX_ERROR_PROTOCOL, "the daemon's status is not JSON: %s", fault.text);
    return FMX_OK;
}

struct cell cell_at(const json_t *object, const char *key)
{
    struct cell cell = {"-"};
    if (json_is_integer(json_object_get(object, key)))
        snprintf(cell.text, sizeof cell.text, "%lld", integer_at(object, key));
    return cell;
}

struct cell elapsed_at(const json_t *object, const char *key)
{
    const unsigned seconds = (unsigned)real_at(object, key), minutes = seconds / 60;
    const unsigned hours = minutes / 60, days = hours / 24;
    struct cell cell;
    if (days)
        snprintf(cell.text, sizeof cell.text, "%u-%02u:%02u:%02u", days, hours % 24, minutes % 60,
                 seconds % 60);
    else if (hours)
        snprintf(cell.text, sizeof cell.text, "%02u:%02u:%02u", hours, minutes % 60, seconds % 60);
    else
        snprintf(cell.text, sizeof cell.text, "%02u:%02u", minutes, seconds % 60);
    return cell;
}
