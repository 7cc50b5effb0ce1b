/*
 * What the supervisor and a worker say to each other. They come from one build, so each message is
 * a plain struct, in a packet of its own on a socket pair.
 */
#ifndef DAEMON_CHANNEL_H
#define DAEMON_CHANNEL_H

#include "daemon/counters.h"
#include "daemon/device/compiler_settings.h"
#include "daemon/device/discovery.h"
#include "daemon/log.h"
#include "daemon/user.h"
#include "proto/descriptor.h"

#include <limits.h>

/* The worker's end. */
enum { CHANNEL_DESCRIPTOR = 3 };

enum { SETTING_SIZE = 256, FFT_NAME_SIZE = 16 };

/* First, to the worker. With the descriptor of its device_counters it serves `device`; with
 * none it sends a device_list and ends. */
struct worker_settings {
    struct device_info device;
    enum log_level log_level;
    bool time_stages;
    bool is_shared;      /* the daemon serves several users */
    uint64_t host_bytes; /* this worker's part of the memory that the daemon may use */
    struct compiler_settings compiler;
    char devices[SETTING_SIZE];
    char fft[FFT_NAME_SIZE];
    char profile[SETTING_SIZE];
    char ewald[SETTING_SIZE];
    char cache_directory[PATH_MAX];
    char driver_cache[PATH_MAX]; /* in place of the OpenCL driver's usual one, unless empty */
};

struct device_list {
    fmx_error error;
    size_t count;
    struct device_info devices[MAX_DEVICES];
};

enum order_kind {
    ORDER_ADMIT, /* comes with a client's connection */
    ORDER_AMEND, /* the configuration has changed */
    ORDER_EVICT,
    ORDER_PING, /* is for no session */
};

enum { REASON_SIZE = 96 };

/* To the worker. */
struct order {
    enum order_kind kind;
    uint32_t slot; /* among the device's sessions; in use until REPORT_SESSION_ENDED */
    uint64_t id, atom_count;
    struct user user;
    struct allowance allowance;
    enum log_level log_level;
    uint32_t solo_steps; /* for so many, and to be built, it has the device to itself */
    bool wants_heartbeats;
    bool is_recovering;       /* it is admitted under RESERVE_RECOVERY */
    char reason[REASON_SIZE]; /* of an eviction */
};

enum report_kind {
    REPORT_READY,
    REPORT_FAILED,
    REPORT_SESSION_ENDED,
    REPORT_SESSION_DROPPED, /* likewise, but the worker could not tell the client why */
    REPORT_BUSY,
};

/* From the worker. */
struct report {
    enum report_kind kind;
    uint32_t slot;             /* of the session that ended */
    char fft[FFT_NAME_SIZE];   /* once ready */
    uint64_t memory_limit;     /* likewise */
    uint32_t session_capacity; /* likewise */
    fmx_error error;           /* why it failed, or why it refused the session */
};

bool channel_send(int channel, const void *message, size_t size, int descriptor);

/* For any thread of a worker that takes up work, since an idle one is not watched. */
void channel_ask_for_watch(struct device_counters *counters);

enum channel_result { CHANNEL_MESSAGE, CHANNEL_EMPTY, CHANNEL_CLOSED };

/* `descriptor` is as in descriptor_receive. A message of the wrong size counts as the end. */
enum channel_result channel_receive(int channel, void *message, size_t size, int *descriptor);

#endif
