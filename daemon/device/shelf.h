/*
 * Keeps the programs that were used last, by a key, so that plans of the same grid share them.
 * Making and freeing many plans, each with its own programs, stalled an H100 for 20 ms at a time.
 */
#ifndef DAEMON_DEVICE_SHELF_H
#define DAEMON_DEVICE_SHELF_H

#include "daemon/device/opencl.h"

/* A plan has about six. */
enum { SHELF_PROGRAMS = 64 };

/* For any thread. NULL without memory. */
struct shelf *shelf_create(void);
/* Accepts NULL. */
void shelf_destroy(struct shelf *shelf);

/* The caller releases the result, which is NULL if the shelf has no such program. */
cl_program shelf_find(struct shelf *shelf, uint64_t key);
/* The caller keeps its own reference. */
void shelf_add(struct shelf *shelf, uint64_t key, cl_program program);

#endif
