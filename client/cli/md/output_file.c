/* A file that grows by records, and that a run continues from a checkpoint or else backs up. */
#include "client/cli/md/output_file.h"

#include "client/cli/md/file_system.h"
#include "proto/error.h"

#include <errno.h>
#include <stdio_ext.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

constexpr size_t BLOCK_BYTES = 4096;

/* Covers the last record, but at least one block. A trajectory is too large to read it all. */
static bool compute_tail_checksum(const struct output_file *output, struct output_extent extent,
                                  uint32_t *checksum)
{
    const uint64_t end = extent.byte_count;
    const uint64_t tail_bytes = MAX(BLOCK_BYTES, end / MAX(extent.record_count, 1));
    *checksum = 0;
    for (uint64_t offset = MAX(output->mutable_byte_count, end - MIN(end, tail_bytes));
         offset < end;) {
        unsigned char block[BLOCK_BYTES];
        errno = ENODATA;
        const ssize_t byte_count =
            pread(fileno(output->file), block, MIN(BLOCK_BYTES, end - offset), (off_t)offset);
        if (byte_count <= 0)
            return false;
        *checksum = (uint32_t)crc32_z(*checksum, block, (size_t)byte_count);
        offset += (uint64_t)byte_count;
    }
    return true;
}

static bool begins_with_extent(const struct output_file *output, uint64_t file_size,
                               struct output_extent extent)
{
    /* A header alone does not identify the run that wrote the records after it. */
    if (extent.record_count == 0 ? file_size != extent.byte_count : file_size < extent.byte_count)
        return false;
    uint32_t checksum;
    return compute_tail_checksum(output, extent, &checksum) && checksum == extent.checksum;
}

static bool truncate_to_extent(const struct output_file *output)
{
    const off_t size = (off_t)output->extent.byte_count;
    return ftruncate(fileno(output->file), size) == 0 && fseeko(output->file, size, SEEK_SET) == 0;
}

/* The backup's number follows the highest that exists in sequence, as with `cp --backup`. */
static fmx_status rename_to_backup(const char *path, fmx_error *error)
{
    char target[PATH_MAX], backup[PATH_MAX + sizeof ".~4294967295~"];
    if (!path_resolve(path, target))
        return report_write_failure(path, error);
    struct stat existing;
    unsigned number = 0;
    do
        snprintf(backup, sizeof backup, "%s.~%u~", target, ++number);
    while (lstat(backup, &existing) == 0);
    if (rename(target, backup) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot rename %s to %s: %s", path, backup,
                    strerror(errno));
    fprintf(stderr, "forcemux md: renamed the existing %s to %s\n", path, basename(backup));
    return FMX_OK;
}

/* Opens and locks the file. A file system that has no locks gives no protection. */
static fmx_status open_exclusively(struct output_file *output, const char *mode, fmx_error *error)
{
    output->file = fopen(output->path, mode);
    if (!output->file)
        return report_write_failure(output->path, error);
    if (output->is_stream || flock(fileno(output->file), LOCK_EX | LOCK_NB) == 0 ||
        errno != EWOULDBLOCK)
        return FMX_OK;
    return fail(error, FMX_ERROR_SYSTEM, "cannot write %s: another run has it locked",
                output->path);
}

fmx_status output_file_lock(struct output_file *output, const char *path, fmx_error *error)
{
    *output = (struct output_file){.path = path, .is_stream = path && path_is_stream(path)};
    const bool exists = path && !output->is_stream && access(path, F_OK) == 0;
    return exists ? open_exclusively(output, "r+e", error) : FMX_OK;
}

static fmx_status replace_by_empty_file(struct output_file *output, mode_t mode, fmx_error *error)
{
    fmx_status status = rename_to_backup(output->path, error);
    if (status != FMX_OK)
        return status;
    fclose(output->file);
    status = open_exclusively(output, "w+e", error);
    if (status == FMX_OK)
        fchmod(fileno(output->file), mode & ACCESSPERMS);
    return status;
}

fmx_status output_file_open(struct output_file *output, uint64_t mutable_byte_count,
                            struct output_extent extent, fmx_error *error)
{
    const char *path = output->path;
    output->mutable_byte_count = mutable_byte_count;
    struct stat existing = {};
    if (output->file && fstat(fileno(output->file), &existing) != 0)
        return report_write_failure(path, error);
    const bool has_content = existing.st_size > 0;
    if (has_content && begins_with_extent(output, (uint64_t)existing.st_size, extent)) {
        output->extent = extent;
        return truncate_to_extent(output) ? FMX_OK : report_write_failure(path, error);
    }
    if (extent.record_count > 0)
        fprintf(stderr,
                "forcemux md: %s does not hold the records that the checkpoint describes; a new "
                "file starts at the checkpoint's step\n",
                path);
    if (has_content)
        return replace_by_empty_file(output, existing.st_mode, error);
    return output->file ? FMX_OK
                        : open_exclusively(output, output->is_stream ? "ae" : "w+e", error);
}

void output_file_close(struct output_file *output)
{
    if (output->file)
        fclose(output->file);
    *output = (struct output_file){};
}

fmx_status output_file_commit(struct output_file *output, bool is_written, uint64_t record_count,
                              fmx_error *error)
{
    if (is_written && fflush(output->file) == 0) {
        if (!output->is_stream)
            output->extent =
                (struct output_extent){.byte_count = (uint64_t)ftello(output->file),
                                       .record_count = output->extent.record_count + record_count};
        return FMX_OK;
    }
    const fmx_status status = report_write_failure(output->path, error);
    __fpurge(output->file);
    if (!output->is_stream)
        truncate_to_extent(output);
    return status;
}

fmx_status output_file_synchronize(const struct output_file *output, struct output_extent *extent,
                                   fmx_error *error)
{
    if (!output->file || output->is_stream)
        return FMX_OK;
    if (fsync(fileno(output->file)) != 0 ||
        !compute_tail_checksum(output, *extent, &extent->checksum))
        return report_write_failure(output->path, error);
    return FMX_OK;
}
