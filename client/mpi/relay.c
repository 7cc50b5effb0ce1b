/* Carries positions from the nodes that own them to those with devices, and results back. */
#include "client/mpi/relay.h"

#include "proto/error.h"

#include <stdlib.h>
#include <string.h>

fmx_status relay_allocate(struct relay *relay, size_t atom_count, const struct peers *peers,
                          fmx_error *error)
{
    size_t senders = 1;
    for (int node = 1; node < peers->count; node++)
        senders += peers->all[node].device_count > 0;
    /* An atom's totals are the most that travels, even beside a position in doubles. */
    const size_t bytes = (atom_count + 1) * ATOM_TOTALS * sizeof(float);
    relay->out = malloc(bytes);
    relay->in = malloc(senders * bytes);
    return relay->out && relay->in ? FMX_OK : fail_out_of_memory(error);
}

void relay_free(struct relay *relay)
{
    free(relay->out);
    free(relay->in);
}

static size_t atoms_of(const struct owners *owners, int node)
{
    return owners->starts[node + 1] - owners->starts[node];
}

/* Inlined, so that each size gets loops of its own. */
__attribute__((always_inline)) static inline fmx_status share(const struct relay *relay,
                                                              const struct owners *owners,
                                                              struct peers *peers, size_t size,
                                                              char *positions, fmx_error *error)
{
    const int self = peers->self;
    const int32_t *atoms = owners->atoms;
    char *out = relay->out, *in = relay->in;
    size_t sent = 0;
    for (int node = 0; node < peers->count; node++) {
        struct peer *peer = &peers->all[node];
        peer->out = out;
        peer->out_bytes = node != self && peer->device_count ? size * atoms_of(owners, self) : 0;
        peer->in = in + size * owners->starts[node];
        peer->in_bytes =
            node != self && peers->all[self].device_count ? size * atoms_of(owners, node) : 0;
        sent += peer->out_bytes;
    }
    for (size_t k = 0, first = owners->starts[self], count = sent ? atoms_of(owners, self) : 0;
         k < count; k++)
        memcpy(out + size * k, positions + size * (size_t)atoms[first + k], size);
    fmx_status status = peers_exchange(peers, error);
    for (int node = 0; status == FMX_OK && node < peers->count; node++)
        for (size_t k = owners->starts[node], end = k + peers->all[node].in_bytes / size; k < end;
             k++)
            memcpy(positions + size * (size_t)atoms[k], in + size * k, size);
    return status;
}

fmx_status relay_positions(const struct relay *relay, const struct owners *owners,
                           struct peers *peers, fmx_precision precision, void *positions,
                           fmx_error *error)
{
    return precision == FMX_DOUBLE
               ? share(relay, owners, peers, 3 * sizeof(double), positions, error)
               : share(relay, owners, peers, 3 * sizeof(float), positions, error);
}

/* Likewise for each width. */
__attribute__((always_inline)) static inline fmx_status
sum(const struct relay *relay, const struct owners *owners, struct peers *peers,
    const struct arrays *devices, size_t width, float *sums, fmx_error *error)
{
    const size_t own = atoms_of(owners, peers->self);
    float *out = relay->out, *in = relay->in;
    for (size_t k = 0; devices->count && k < owners->atom_count; k++)
        arrays_sum(devices, width, (size_t)owners->atoms[k], out + width * k);
    size_t senders = 0;
    for (int node = 0; node < peers->count; node++) {
        struct peer *peer = &peers->all[node];
        peer->out = out + width * owners->starts[node];
        peer->out_bytes = devices->count ? width * atoms_of(owners, node) * sizeof *out : 0;
        peer->in = in + senders * width * own;
        peer->in_bytes = peer->device_count ? width * own * sizeof *in : 0;
        senders += peer->device_count > 0;
    }
    fmx_status status = peers_exchange(peers, error);
    if (status != FMX_OK)
        return status;
    for (size_t sender = 1; sender < senders; sender++)
        for (size_t n = 0; n < width * own; n++)
            in[n] += in[sender * width * own + n];
    const int32_t *atoms = owners->atoms + owners->starts[peers->self];
    for (size_t k = 0; k < own; k++)
        memcpy(sums + width * (size_t)atoms[k], in + width * k, width * sizeof *sums);
    return FMX_OK;
}

fmx_status relay_results(const struct relay *relay, const struct owners *owners,
                         struct peers *peers, const struct arrays *devices, size_t width,
                         float *sums, fmx_error *error)
{
    return width == 3 ? sum(relay, owners, peers, devices, 3, sums, error)
                      : sum(relay, owners, peers, devices, ATOM_TOTALS, sums, error);
}
