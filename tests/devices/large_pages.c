/* Preloaded, it gives mmap the alignment rules of a kernel with 64 KiB pages. */
#include "daemon/device/library_programs.h"

#include <errno.h>
#include <stdint.h>
#include <sys/mman.h>

constexpr size_t PAGE_BYTES = 65536;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
STANDS_IN void *mmap(void *address, size_t bytes, int protection, int flags, int file, off_t offset)
{
    if (offset % PAGE_BYTES || (flags & MAP_FIXED && (uintptr_t)address % PAGE_BYTES)) {
        errno = EINVAL;
        return MAP_FAILED;
    }
    if (!(flags & MAP_FIXED)) {
        char *reserved = LOADERS(mmap)(nullptr, bytes + PAGE_BYTES, PROT_NONE,
                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (reserved == MAP_FAILED)
            return MAP_FAILED;
        address = reserved + -(uintptr_t)reserved % PAGE_BYTES;
    }
    return LOADERS(mmap)(address, bytes, protection, flags | MAP_FIXED, file, offset);
}
