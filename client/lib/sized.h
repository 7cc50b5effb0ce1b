/* Copies the structs that begin with their size, whichever version the caller was built against. */
#ifndef CLIENT_LIB_SIZED_H
#define CLIENT_LIB_SIZED_H

#include "forcemux_types.h"

/* Fields that the caller's struct lacks become zero. Those that ours lacks must be zero. */
fmx_status sized_read(const char *type, const void *theirs, void *ours, size_t our_size,
                      fmx_error *error);

/* Fills as much as the caller's struct holds, with zeros past the end of ours. */
fmx_status sized_write(const char *type, void *theirs, const void *ours, size_t our_size,
                       fmx_error *error);

#endif
