/* The switches of the kernels' compiler. */
#ifndef DAEMON_DEVICE_COMPILER_SETTINGS_H
#define DAEMON_DEVICE_COMPILER_SETTINGS_H

#include <stdbool.h>

struct compiler_settings {
    bool logs_output; /* of every program, which is therefore never taken from the cache */
    bool unoptimised;
};

#endif
