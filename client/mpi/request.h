/* What a rank asks of a split session, and what several ranks ask together. */
#ifndef CLIENT_MPI_REQUEST_H
#define CLIENT_MPI_REQUEST_H

#include "client/lib/order.h"

enum call { CALL_STEP, CALL_UPDATE, CALL_CLOSE };

struct request {
    int rank; /* of several, the first */
    enum call call;
    bool new_atoms; /* its atoms are not those of its last step */
    bool far;       /* one of them lies beyond molecules_far_limit */
    fmx_precision precision;
    struct order order; /* of a step that has no error */
    fmx_error error;
};

/* After such a status, a split session is of no more use. */
static inline bool is_fatal(fmx_status status)
{
    return status > FMX_ERROR_LIMIT;
}

/* Keeps the first error, unless a later one is fatal and it is not. */
void error_merge(fmx_error *kept, const fmx_error *later);

/* Adds a later rank's request to `merged`, whose error then tells of any disagreement. `number`
 * counts the session's calls, for messages. */
void request_merge(struct request *merged, const struct request *other, uint32_t number);

#endif
