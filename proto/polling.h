/* What a loop that polls shared memory needs: a clock with no system call, and a pause. */
#ifndef PROTO_POLLING_H
#define PROTO_POLLING_H

#include <stdint.h>
#include <time.h>

#define NS_A_SECOND UINT64_C(1000000000)

static inline uint64_t now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * NS_A_SECOND + (uint64_t)now.tv_nsec;
}

static inline double seconds_since(uint64_t then_ns)
{
    return 1e-9 * (double)(now_ns() - then_ns);
}

/* Leaves the core's resources to its other hardware thread for a few dozen cycles. */
static inline void cpu_relax(void)
{
#if defined(__x86_64__) || defined(__i386__)
    __builtin_ia32_pause();
#elifdef __aarch64__
    __asm__ volatile("yield");
#endif
}

#endif
