/* Converts a PCI address or a UUID, as any vendor's tool prints it, to canonical form. */
#include "proto/device_name.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool device_name_parse_uuid(const char *word, char name[DEVICE_NAME_SIZE])
{
    static const char shape[] = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
    if (strncasecmp(word, "GPU-", 4) == 0 || strncasecmp(word, "MIG-", 4) == 0)
        word += 4;
    for (size_t k = 0; k < sizeof shape; k++) {
        if (shape[k] == 'x' ? !isxdigit((unsigned char)word[k]) : word[k] != shape[k])
            return false;
        name[k] = (char)tolower((unsigned char)word[k]);
    }
    return true;
}

bool device_name_parse_pci_address(const char *word, char name[DEVICE_NAME_SIZE])
{
    static const char ends[] = "::.";
    uint32_t parts[sizeof ends] = {};
    const bool has_domain = strchr(word, ':') != strrchr(word, ':');
    for (size_t k = has_domain ? 0 : 1; k < sizeof ends; k++) {
        const size_t digits = strspn(word, "0123456789abcdefABCDEF");
        if (digits == 0 || digits > 8 || word[digits] != ends[k])
            return false;
        parts[k] = (uint32_t)strtoul(word, NULL, 16);
        word += digits + 1;
    }
    return snprintf(name, DEVICE_NAME_SIZE, "%04x:%02x:%02x.%x", parts[0], parts[1], parts[2],
                    parts[3]) < DEVICE_NAME_SIZE;
}
