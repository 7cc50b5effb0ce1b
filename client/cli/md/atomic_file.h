/* Writes a temporary file and renames it, so that a failure leaves an existing file unchanged. */
#ifndef CLIENT_CLI_MD_ATOMIC_FILE_H
#define CLIENT_CLI_MD_ATOMIC_FILE_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

struct atomic_file {
    FILE *file;
    char target[PATH_MAX];                        /* with links followed */
    char path[PATH_MAX + sizeof ".4194304.part"]; /* empty for a pipe or device, written in place */
};

/* Each returns false, with errno set, if the file cannot be written, and then leaves nothing. */

/* Only checks, and changes nothing. */
bool atomic_file_is_writable(const char *path);
bool atomic_file_open(struct atomic_file *output, const char *path);
/* Closes and removes the temporary file, and preserves errno. */
void atomic_file_discard(struct atomic_file *output);
/* Closes the temporary file, and renames it to the target. */
bool atomic_file_commit(struct atomic_file *output);

#endif
