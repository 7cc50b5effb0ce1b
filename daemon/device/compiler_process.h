/*
 * Compiles a program in a short-lived child process.
 *
 * PoCL generates a kernel's machine code under a process-wide lock that every launch needs. It does
 * so when a program's binary is requested, and again at the first launch with each work-group size,
 * offset and range. A worker avoids the first by loading the child's binary, and the second by
 * running the generic code in that binary.
 */
#ifndef DAEMON_DEVICE_COMPILER_PROCESS_H
#define DAEMON_DEVICE_COMPILER_PROCESS_H

#include "daemon/device/program.h"

#include <pthread.h>
#include <sys/types.h>

/* The argument with which the child runs the parent's executable, whose `main` must then call
 * compiler_process_serve. */
#define COMPILER_PROCESS_ARGUMENT "--compile"

struct compiler_process {
    pthread_mutex_t lock; /* one child at a time bounds the memory, cores and descriptors in use */
    _Atomic pid_t *pid;   /* receives the child's pid while it runs, and 0 otherwise */
};

/* Call this before any driver or thread starts: it sets a variable of PoCL's environment. */
void compiler_process_init(struct compiler_process *process, _Atomic pid_t *pid);

/* For any thread. Waits for the child. The caller frees `binary->data`. */
fmx_status compiler_process_run(struct compiler_process *process,
                                const struct program_request *request,
                                struct program_binary *binary, fmx_error *error);

/* The child's side. */
fmx_status compiler_process_serve(fmx_error *error);

#endif
