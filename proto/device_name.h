/* Converts a PCI address or a UUID, as any vendor's tool prints it, to canonical form. */
#ifndef PROTO_DEVICE_NAME_H
#define PROTO_DEVICE_NAME_H

enum { DEVICE_NAME_SIZE = 40 };

/* Accepts either case, and the prefixes GPU- and MIG- of NVIDIA's tools. */
bool device_name_parse_uuid(const char *word, char name[DEVICE_NAME_SIZE]);
/* Accepts either case. lspci leaves out a domain of 0, and nvidia-smi gives it eight digits. */
bool device_name_parse_pci_address(const char *word, char name[DEVICE_NAME_SIZE]);

#endif
