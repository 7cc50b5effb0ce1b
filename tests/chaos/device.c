/* Asks the daemon at FORCEMUX_ADDRESS about its first device. */
#include "tests/chaos/device.h"

#include "proto/connection.h"

#include <jansson.h>

long long status_number(const char *key)
{
    Fmx__Reply *reply = NULL;
    fmx_error error;
    struct endpoint endpoint;
    if (endpoint_init(&endpoint, NULL, NULL, &error) != FMX_OK ||
        connection_ask(&endpoint, FMX__PURPOSE__PURPOSE_STATUS, 0, &reply, &error) != FMX_OK) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    json_t *status = json_loads(reply->status_json, 0, NULL);
    json_t *value = NULL;
    if (json_unpack(status, "{s[{so}]}", "devices", key, &value) != 0) {
        fprintf(stderr, "the status has no '%s'\n", key);
        exit(EXIT_FAILURE);
    }
    const long long number = json_integer_value(value);
    json_decref(status);
    message_free(reply);
    return number;
}
