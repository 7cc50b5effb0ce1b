/* Asks the daemon for its status, and reads fields of the answer. */
#ifndef CLIENT_CLI_MONITOR_SNAPSHOT_H
#define CLIENT_CLI_MONITOR_SNAPSHOT_H

#include "proto/frame.h"

#include <jansson.h>

/* Sends a Hello to the daemon that the environment names, and waits a few seconds for its reply. */
fmx_status daemon_ask(Fmx__Hello *hello, Fmx__Reply **reply, fmx_error *error);

/* As GET /status gives it. The caller releases it with json_decref. */
fmx_status snapshot_take(json_t **snapshot, fmx_error *error);
fmx_status snapshot_take_within(unsigned seconds, json_t **snapshot, fmx_error *error);

/* A field that is missing or null reads as 0, or as "". */
static inline long long integer_at(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static inline double real_at(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static inline double mebibytes_at(const json_t *object, const char *key)
{
    return real_at(object, key) / (1 << 20);
}

static inline const char *text_at(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

struct cell {
    char text[32];
};

/* A whole number, or "-" for null. */
struct cell cell_at(const json_t *object, const char *key);
/* Seconds as `ps` writes elapsed time: [[DD-]HH:]MM:SS. */
struct cell elapsed_at(const json_t *object, const char *key);

#endif
