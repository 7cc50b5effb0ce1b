/* Chooses the devices to serve from. Needs no OpenCL. */
#ifndef DAEMON_DEVICE_CHOICE_H
#define DAEMON_DEVICE_CHOICE_H

#include "forcemux_types.h"

enum { MAX_DEVICES = 64 };

struct device_info {
    unsigned index; /* among the devices of all platforms, in the loader's order */
    unsigned platform_index;
    unsigned vendor; /* PCI's number */
    char name[128], platform[128], driver[64];
    char board_name[128]; /* AMD's product name, since ROCm has the ISA as `name`; or empty */
    /* Both are in lower case, and empty if the driver does not tell. */
    char pci_address[16];  /* such as 0000:3b:00.0 */
    char uuid[40];         /* in groups of 8, 4, 4, 4 and 12 digits */
    bool lacks_pci_domain; /* then pci_address has 0000 in its place */
    bool is_gpu, has_doubles;
    uint64_t memory_bytes;
    unsigned compute_units;
    bool unusable; /* then `reason` says why */

    /* Set by devices_choose. */
    bool has_shared_address; /* pci_address may be another device's too */
    unsigned duplicate_index,
        duplicate_count; /* among the devices that no reported identifier tells apart */
    bool chosen;
    unsigned rank;    /* of one that is chosen: 1 for the most capable */
    char reason[128]; /* why it was chosen, or was not */
};

/* Whether `word` is the device's index, UUID or PCI address, or else a part of its name or
 * board_name. */
bool device_matches(const struct device_info *device, const char *word);

/*
 * `selection` is a list of such words, with commas. NULL or "" chooses every GPU or, if there is
 * none, the other devices of one platform. A card that several platforms offer is chosen once.
 * A word that matches nothing is an error, and so is choosing nothing. `count` is at least 1.
 */
fmx_status devices_choose(struct device_info devices[], size_t count, const char *selection,
                          fmx_error *error);

#endif
