/* A test's own network namespace, with a daemon that listens in it and a key for "alice". */
#ifndef TESTS_NETWORK_SITE_H
#define TESTS_NETWORK_SITE_H

#include "tests/faults/daemon.h"
#include "tests/faults/rank.h"

#define PORT "7447"
#define LISTENER "127.0.0.1:" PORT
#define LOOPBACK "tls://" LISTENER
#define LISTENING_DAEMON DAEMON_COMMAND " --config conf"

/* It leaves alice.key, a copy in keys/, and a `conf` that listens at every address. */
void site_enter(void);

#define NETWORK_SUITE(name) \
    TestSuite(name, .init = site_enter, .fini = scratch_leave, .timeout = 300)

/* Moves this thread, and the processes that it starts from now on, to a new namespace. */
void namespace_enter(void);

pid_t site_start_daemon(void);
/* The latest in the log. */
pid_t gateway_pid(void);

/* A TCP connection that blocks, between two HOST:PORTs. */
int connect_plainly(const char *from, const char *to);
bool is_closed(int plain);

fmx_options remote_options(const char *address, const char *key_file);
/* Opens as alice. */
void remote_open(struct rank *rank, const char *address);

/* Expects that a remote session gives the bits of one in shared memory, step after step. */
void expect_same_bits(const char *address, int steps);

#endif
