/* A directory of compiled programs, which any number of threads and daemons may share. */
#ifndef DAEMON_DEVICE_CACHE_H
#define DAEMON_DEVICE_CACHE_H

#include <stddef.h>
#include <stdint.h>

/* Past this, the entries that were used longest ago are removed. */
#define CACHE_BYTES ((uint64_t)1 << 30)

/* From all that the binary depends on. */
uint64_t cache_key(const char *const parts[], size_t count);

/* The caller frees the result, which is NULL if the entry is missing or damaged. */
unsigned char *cache_load(const char *directory, uint64_t key, size_t *bytes);
/* A failure costs only a line in the log. */
void cache_store(const char *directory, uint64_t key, const void *binary, size_t bytes);

/* NVIDIA's binaries are PTX, and its driver keeps their machine code in a cache of its own, by
 * default under a home that a service may lack. Call this before any driver or thread starts. */
void cache_house_driver(const char *directory);

#endif
