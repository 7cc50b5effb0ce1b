/*
 * The forcemux client library: describe a system once, then send positions and get forces.
 *
 * A client may be shared between threads; a session belongs to one thread at a time. A struct that
 * begins with `size` must have it set to the struct's sizeof, and the fields not in use zero.
 */
#ifndef FORCEMUX_H
#define FORCEMUX_H

#include "forcemux_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define FMX_API __attribute__((visibility("default")))

typedef struct fmx_client fmx_client;
typedef struct fmx_session fmx_session;

typedef struct fmx_options {
    size_t size;
    /* unix:PATH or tls://HOST:PORT; default: FORCEMUX_ADDRESS, or the system's */
    const char *address;
    const char *label;  /* shown beside this client's sessions in the status */
    bool inline_arrays; /* send arrays in the messages, not in shared memory (FORCEMUX_INLINE=1) */
    const char *key_file; /* for a tls:// address; default: FORCEMUX_KEY */
    /* How long a session that has lost its worker tries to get another. 0: as in
     * FORCEMUX_RECOVERY_SECONDS, else 30. Negative: not at all. */
    double recovery_seconds;
} fmx_options;

typedef struct fmx_device {
    size_t size;
    char name[128];
    bool is_gpu;
    bool online;
    uint32_t sessions;
    uint64_t atoms; /* in all its sessions: the load by which sessions are placed */
} fmx_device;

enum { FMX_ANY_DEVICE = -1 };

/* Checks that the daemon answers, and learns its devices. `options` may be NULL. */
FMX_API fmx_status fmx_connect(const fmx_options *options, fmx_client **client, fmx_error *error);
/* Accepts NULL. Sessions stay open until they are closed. */
FMX_API void fmx_disconnect(fmx_client *client);

/* The daemon's devices, as they were at the time of connecting. */
FMX_API int fmx_device_count(const fmx_client *client);
FMX_API fmx_status fmx_device_describe(const fmx_client *client, int index, fmx_device *device,
                                       fmx_error *error);
/* Puts later sessions on one device, or with FMX_ANY_DEVICE (the default) on the least loaded. */
FMX_API fmx_status fmx_device_select(fmx_client *client, int index, fmx_error *error);

/* Sends the system to the daemon. Nothing that `system` points to is needed afterwards. */
FMX_API fmx_status fmx_session_open(fmx_client *client, const fmx_system *system,
                                    fmx_session **session, fmx_error *error);
/* Replaces the system by another with as many atoms: other charges, types or terms, say. Its box
 * and lambda take over too. After FMX_ERROR_INPUT, _UNSUPPORTED or _LIMIT the old system stays. */
FMX_API fmx_status fmx_session_update(fmx_session *session, const fmx_system *system,
                                      fmx_error *error);
/* Accepts NULL. A step that is under way is dropped. */
FMX_API void fmx_session_close(fmx_session *session);

typedef enum fmx_precision { FMX_DOUBLE = 0, FMX_FLOAT = 1 } fmx_precision;

/* One evaluation. */
typedef struct fmx_step {
    size_t size;
    fmx_precision precision; /* of both arrays */
    const void *positions;   /* x, y and z of each atom; they need not be inside the box */
    void *forces;            /* likewise; overwritten on success, else left alone */
    const fmx_box *box;      /* NULL: the last box that was accepted */
    uint32_t want;           /* FMX_WANT_ENERGY, FMX_WANT_VIRIAL, both or neither */
    fmx_totals *totals;      /* may be NULL if `want` is 0 */

    uint32_t skip; /* FMX_PART bits of what to leave out; FMX_PARTS_DIRECT whole or not at all */
    const fmx_lambda *lambda; /* NULL: the last that was accepted */

    /* More results, each computed unless it is NULL. They need FMX_WANT_ENERGY. */
    fmx_lambda *derivatives; /* dU/dlambda */
    size_t other_lambda_count;
    const fmx_lambda *other_lambdas;
    double *energy_differences;   /* the energy at each of other_lambdas, less that at `lambda` */
    fmx_atom_totals *atom_totals; /* one an atom; the system must have `atom_totals` set */

    /* In a divided system, the region of each atom. Giving them costs a new pair list. NULL: those
     * last given, and at first region 0 for all. */
    const uint8_t *regions;
} fmx_step;

/* fmx_submit, then fmx_wait. After FMX_ERROR_INPUT or FMX_ERROR_LIMIT the session goes on. */
FMX_API fmx_status fmx_evaluate(fmx_session *session, const fmx_step *step, fmx_error *error);
/* Starts a step. The positions and box may be changed once this returns; the results are
 * written by fmx_wait and must live until then. A session has one step under way at most. */
FMX_API fmx_status fmx_submit(fmx_session *session, const fmx_step *step, fmx_error *error);
FMX_API fmx_status fmx_wait(fmx_session *session, fmx_error *error);

/*
 * The session's own arrays, of 3 floats an atom; either place may be NULL. An FMX_FLOAT step that
 * names one as its `positions` or `forces` is spared that copy. The system must be in nm and
 * kJ/mol.
 *
 * Both keep their addresses until fmx_session_close. From fmx_submit until fmx_wait returns, the
 * positions may only be read and the forces not touched at all. A failed step leaves the positions
 * alone and the forces undefined. A step that names other arrays overwrites these too.
 */
FMX_API fmx_status fmx_session_arrays(fmx_session *session, float **positions, float **forces,
                                      fmx_error *error);

typedef struct fmx_session_info {
    size_t size;
    int device; /* index among the daemon's devices */
    char device_name[128];
    bool device_is_gpu;
    /* The PME parameters in use, whether given or chosen; zero without PME. Alpha is zero under the
     * compact splitting too, whose mesh the first step refines if the charges are ordered. */
    double ewald_alpha;
    int32_t pme_grid[3];
    int32_t pme_order;
    /* Counts up to the last answer. A repeat is a step done again because a list or a number
     * format proved too small, or an atom jumped. */
    uint64_t steps, searches, prunes, repeats;
    uint64_t device_bytes;
    /* How often the session has lost its worker and got another. From the first time on, its
     * results match those of an undisturbed run within rounding, and not bit for bit. */
    uint64_t recoveries;
} fmx_session_info;

FMX_API fmx_status fmx_session_describe(const fmx_session *session, fmx_session_info *info,
                                        fmx_error *error);

FMX_API const char *fmx_version(void);

#ifdef __cplusplus
}
#endif

#endif
