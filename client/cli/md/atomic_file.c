/* Writes a temporary file and renames it, so that a failure leaves an existing file unchanged. */
#include "client/cli/md/atomic_file.h"

#include "client/cli/md/file_system.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool atomic_file_open(struct atomic_file *output, const char *path)
{
    *output = (struct atomic_file){0};
    if (path_is_stream(path)) {
        output->file = fopen(path, "ae");
        return output->file != NULL;
    }
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if ((exists && access(path, W_OK) != 0) || !path_resolve(path, output->target))
        return false;

    snprintf(output->path, sizeof output->path, "%s.%d.part", output->target, getpid());
    unlink(output->path); /* a killed process may have had this number */
    output->file = fopen(output->path, "wxe");
    if (output->file && exists)
        fchmod(fileno(output->file), old.st_mode & ACCESSPERMS);
    return output->file != NULL;
}

static void remove_temporary_file(const struct atomic_file *output)
{
    const int cause = errno;
    if (*output->path)
        unlink(output->path);
    errno = cause;
}

void atomic_file_discard(struct atomic_file *output)
{
    const int cause = errno;
    fclose(output->file);
    errno = cause;
    remove_temporary_file(output);
}

bool atomic_file_commit(struct atomic_file *output)
{
    FILE *file = output->file;
    const bool in_place = !*output->path;
    const bool written =
        fflush(file) == 0 && !ferror(file) && (in_place || fsync(fileno(file)) == 0);
    if (fclose(file) == 0 && written && (in_place || rename(output->path, output->target) == 0))
        return true;
    remove_temporary_file(output);
    return false;
}

bool atomic_file_is_writable(const char *path)
{
    /* The reader of a pipe would receive an end of file from a test open. */
    struct stat old;
    if (stat(path, &old) == 0 && S_ISFIFO(old.st_mode))
        return access(path, W_OK) == 0;
    struct atomic_file output;
    if (!atomic_file_open(&output, path))
        return false;
    atomic_file_discard(&output);
    return true;
}
