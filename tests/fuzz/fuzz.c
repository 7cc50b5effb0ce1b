/* What the fuzz targets share. */
#include "tests/fuzz/fuzz.h"

#include <endian.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void fuzz_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, condition);
    abort();
}

bool succeeded(fmx_status status, const fmx_error *error)
{
    if (status == FMX_OK)
        return true;
    REQUIRE(error->status == status);
    REQUIRE(*error->message && memchr(error->message, '\0', sizeof error->message));
    return false;
}

const char *scratch_fill(struct scratch_file *file, const uint8_t *data, size_t size)
{
    if (!*file->path) {
        file->descriptor = memfd_create("input", MFD_CLOEXEC);
        snprintf(file->path, sizeof file->path, "/proc/self/fd/%d", file->descriptor);
    }
    REQUIRE(pwrite(file->descriptor, data, size, 0) == (ssize_t)size);
    REQUIRE(ftruncate(file->descriptor, (off_t)size) == 0);
    return file->path;
}

struct frame frame_at(const uint8_t *data, size_t size)
{
    uint32_t header = UINT32_MAX;
    if (size >= sizeof header)
        memcpy(&header, data, sizeof header);
    const size_t whole = sizeof header + le32toh(header);
    return whole <= size ? (struct frame){.bytes = (uint8_t *)data, .size = whole, .moved = whole}
                         : (struct frame){0};
}
