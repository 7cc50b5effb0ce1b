/* Finds forcemux's other programs, which lie beside the one that is running. */
#ifndef PROTO_PROGRAM_H
#define PROTO_PROGRAM_H

#include "forcemux_types.h"

#include <limits.h>

/* With `name` empty, the directory itself. */
fmx_status program_find(const char *name, char path[PATH_MAX], fmx_error *error);

#endif
