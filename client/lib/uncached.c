/* Keeps the shared arrays out of this core's caches. */
#include "client/lib/uncached.h"

#include <string.h>

#ifdef __x86_64__
#include <cpuid.h>
#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

enum { VECTOR_FLOATS = 4, LINE_FLOATS = 16 };

static bool can_evict;

__attribute__((constructor)) static void ask_processor(void)
{
    unsigned a = 0, b = 0, c = 0, d = 0;
    can_evict = __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_CLFLUSHOPT;
}

void uncached_copy(float *restrict to, const float *restrict from, size_t count)
{
    size_t done = 0;
    for (; done < count && (uintptr_t)(to + done) % (LINE_FLOATS * sizeof *to); done++)
        to[done] = from[done];
    for (; done + LINE_FLOATS <= count; done += LINE_FLOATS)
        for (size_t k = 0; k < LINE_FLOATS; k += VECTOR_FLOATS)
            _mm_stream_ps(to + done + k, _mm_loadu_ps(from + done + k));
    memcpy(to + done, from + done, (count - done) * sizeof *to);
    /* These stores are not ordered with the one that announces the step. */
    _mm_sfence();
}

__attribute__((target("clflushopt"))) void uncached_evict(const float *values, size_t count)
{
    for (size_t k = 0; can_evict && k < count; k += LINE_FLOATS)
        _mm_clflushopt((void *)(values + k));
}
#else
void uncached_copy(float *restrict to, const float *restrict from, size_t count)
{
    memcpy(to, from, count * sizeof *to);
}

void uncached_evict(const float *values, size_t count)
{
    (void)values;
    (void)count;
}
#endif
