/* Converts whole arrays between the caller's precision and units and the engine's. */
#ifndef CLIENT_LIB_CONVERT_H
#define CLIENT_LIB_CONVERT_H

#include <stdbool.h>
#include <stddef.h>

/* The loader picks the wider loop where the processor has it. ThreadSanitizer cannot run the
 * function that picks, which comes before its own start-up. */
#if defined(__x86_64__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define WIDE_VECTORS
#endif

/* Each multiplies in double and rounds once. */
void convert_floats(float *restrict to, const float *restrict from, size_t count, double factor);
void convert_to_doubles(double *restrict to, const float *restrict from, size_t count,
                        double factor);
/* True if the magnitude of any result is over `limit`. */
bool convert_from_doubles(float *restrict to, const double *restrict from, size_t count,
                          double factor, float limit);

#endif
