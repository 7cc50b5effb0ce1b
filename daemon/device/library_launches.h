/* Slices the FFT libraries' launches, as daemon/engine/launch.h does the engine's own. */
#ifndef DAEMON_DEVICE_LIBRARY_LAUNCHES_H
#define DAEMON_DEVICE_LIBRARY_LAUNCHES_H

#include <stddef.h>

/* Each launch of the calling thread becomes about `slice_count` launches, until this is called with
 * 0. Their programs must have been created under a count above 1 too. */
void set_library_slice_count(size_t slice_count);

/* What must precede the source of a program that the calling thread creates. */
const char *get_library_source_prefix(void);

#endif
