/*
 * Keeps the shared arrays out of this core's caches. A GPU reads or writes a line that a core holds
 * at half the speed; without this, 16 ranks of DHFR on an H100 lose a tenth of their throughput.
 */
#ifndef CLIENT_LIB_UNCACHED_H
#define CLIENT_LIB_UNCACHED_H

#include <stddef.h>

/* memcpy, straight to memory where the processor can. */
void uncached_copy(float *restrict to, const float *restrict from, size_t count);

/* Drops these values from the caches, if the processor can do so cheaply. */
void uncached_evict(const float *values, size_t count);

#endif
