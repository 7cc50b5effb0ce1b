/* A test's own forcemuxd, at the ./socket that FORCEMUX_ADDRESS names and with a ./log. */
#ifndef TESTS_FAULTS_DAEMON_H
#define TESTS_FAULTS_DAEMON_H

#include "tests/faults/process.h"

#include <jansson.h>

#define DAEMON_COMMAND "forcemuxd --config /dev/null --socket socket --status 127.0.0.1:0"
#define TWO_DEVICES "POCL_DEVICES='pthread pthread' FORCEMUX_DEVICE=pthread"

/* Runs a shell command that execs a daemon, and waits until that serves. */
pid_t daemon_start_as(const char *command);
pid_t daemon_start(void);
/* From a copy, so that its worker's program, ./forcemux-worker, can go missing. */
pid_t daemon_start_copy(void);
/* With this configuration, in ./conf, and with the group of the test let in. tests/faults/mishaps.h
 * tells what can then befall it. */
pid_t daemon_start_with(const char *configuration);
/* For the mishap `gpu`: the CPU that plays one compiles in mid-step, as no GPU does. */
#define PATIENT "hang_seconds = 300"
/* Waits until the daemon has taken this configuration, or refused it. */
void daemon_reload(pid_t daemon, const char *configuration);
/* Expects a clean end on SIGTERM. */
void daemon_stop(pid_t daemon);
/* Likewise, once its sessions have ended and a new one is served, with no worker restarted. */
void daemon_stop_unharmed(pid_t daemon);
void wait_for_log(const char *words);

/* It lasts until the status is next asked for, here or by the functions below. */
const json_t *daemon_status(void);
/* A number in the status of device 0. */
long long device_number(const char *key);
/* The sum of a number over a user's sessions in this status, or over a process's in a new one. */
long long user_number(const json_t *status, uid_t uid, const char *key);
long long process_number(pid_t pid, const char *key);

/* That of device 0. */
pid_t worker_pid(void);
/* Stops it with SIGSTOP, and returns it. */
pid_t worker_freeze(void);

int daemon_http_connect(void);
/* `request` is such as "GET /status". */
void http_send(int connection, const char *request);
/* The whole response, which lasts until the next. Closes the connection. */
const char *http_receive(int connection);
/* All three. */
const char *daemon_http(const char *request);

#endif
