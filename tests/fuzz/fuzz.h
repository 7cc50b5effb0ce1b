/* What the fuzz targets share, and what libFuzzer expects of them. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "proto/frame.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

/* Ends the run with a report unless the condition holds. */
#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* A failure must come with its own status and a message. Returns whether there was none. */
bool succeeded(fmx_status status, const fmx_error *error);

/* A file in memory, for what reads from a path. It starts as zeros, and lasts for the run. */
struct scratch_file {
    int descriptor;
    char path[32];
};

const char *scratch_fill(struct scratch_file *file, const uint8_t *data, size_t size);

/* The frame at the start of `data`, borrowed from it. Its size is 0 if no whole one is there. */
struct frame frame_at(const uint8_t *data, size_t size);

/* From 0 to count - 1. */
static inline size_t pick(unsigned *seed, size_t count)
{
    return (size_t)rand_r(seed) % count;
}

#define PICK_FROM(seed, array) (array)[pick(seed, sizeof(array) / sizeof *(array))]

#endif
