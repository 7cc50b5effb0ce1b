/* Reads the list of AMD GPUs that the kernel's compute driver, KFD, publishes in sysfs. */
#ifndef PROTO_KFD_H
#define PROTO_KFD_H

#include <stddef.h>

enum { MAX_KFD_GPUS = 128 };

/* A GPU or one partition of it. A partition has its number as the function of its PCI address. */
struct kfd_gpu {
    char pci_address[16];  /* such as 0001:c1:00.0 */
    unsigned render_minor; /* N in /dev/dri/renderDN */
};

/* Returns the count of the GPUs that this process may use, in the order that ROCm lists them. */
size_t kfd_list_gpus(struct kfd_gpu gpus[MAX_KFD_GPUS]);

#endif
