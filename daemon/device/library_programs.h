/* Takes over the building of the FFT libraries' programs. */
#ifndef DAEMON_DEVICE_LIBRARY_PROGRAMS_H
#define DAEMON_DEVICE_LIBRARY_PROGRAMS_H

#include "daemon/device/device.h"

#include <dlfcn.h>

/* For a function that has the name of one of OpenCL's, and for the one that it hides. */
#define STANDS_IN __attribute__((visibility("default")))
#define LOADERS(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

/* Until it is called with NULL, what this thread makes with clCreateProgramWithSource comes from
 * program_build, under this name. */
void library_programs_divert(const struct device *device, const char *name);

#endif
