/* Copies the structs that begin with their size, whichever version the caller was built against. */
#include "client/lib/sized.h"

#include "proto/error.h"

#include <string.h>

/* More than any version will need: a larger `size` was never set. */
enum { LARGEST_STRUCT = 4096 };

static fmx_status size_of(const char *type, const void *theirs, size_t *size, fmx_error *error)
{
    if (!theirs)
        return fail(error, FMX_ERROR_INPUT, "the %s is NULL", type);
    memcpy(size, theirs, sizeof *size);
    if (*size <= sizeof *size || *size > LARGEST_STRUCT || *size % sizeof *size != 0)
        return fail(error, FMX_ERROR_INPUT, "%s.size is %zu; set it to sizeof(%s)", type, *size,
                    type);
    return FMX_OK;
}

fmx_status sized_read(const char *type, const void *theirs, void *ours, size_t our_size,
                      fmx_error *error)
{
    size_t size = 0;
    fmx_status status = size_of(type, theirs, &size, error);
    if (status != FMX_OK)
        return status;
    for (size_t at = our_size; at < size; at++)
        if (((const char *)theirs)[at] != 0)
            return fail(error, FMX_ERROR_UNSUPPORTED,
                        "the %s sets a field that forcemux " FORCEMUX_VERSION " does not know",
                        type);
    memset(ours, 0, our_size);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    memcpy(ours, &our_size, sizeof our_size);
    return FMX_OK;
}

fmx_status sized_write(const char *type, void *theirs, const void *ours, size_t our_size,
                       fmx_error *error)
{
    size_t size = 0;
    fmx_status status = size_of(type, theirs, &size, error);
    if (status != FMX_OK)
        return status;
    memset(theirs, 0, size);
    memcpy(theirs, ours, size < our_size ? size : our_size);
    memcpy(theirs, &size, sizeof size);
    return FMX_OK;
}
