/* A test's scratch directory, which is its working directory, and the files in it. */
#ifndef TESTS_FAULTS_SCRATCH_H
#define TESTS_FAULTS_SCRATCH_H

#include <criterion/criterion.h>

/* The .init and .fini of every suite. */
void scratch_enter(void);
void scratch_leave(void);

/* The timeout only ends a test that hangs; a cold kernel cache takes a good part of it. */
#define FAULT_SUITE(name) \
    TestSuite(name, .init = scratch_enter, .fini = scratch_leave, .timeout = 300)

size_t directory_size(const char *format, ...) __attribute__((format(printf, 1, 2)));

void file_write(const char *path, const char *format, ...) __attribute__((format(printf, 2, 3)));
void file_create(const char *path);
/* Empty if there is no such file. The text lasts until the next call. */
const char *file_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The number after the first `words` in `text`, or -1 if they are not there. */
long number_after(const char *text, const char *words);
void expect_text(const char *text, const char *words);

#endif
