/* Finds the PCI address of the GPU behind a device file. */
#ifndef CLIENT_CLI_GPU_FILE_H
#define CLIENT_CLI_GPU_FILE_H

#include "forcemux_types.h"
#include "proto/device_name.h"

/* `path` is such as /dev/nvidia2 or /dev/dri/renderD128. Only its device number counts. */
fmx_status gpu_file_find_address(const char *path, char address[DEVICE_NAME_SIZE],
                                 fmx_error *error);

#endif
