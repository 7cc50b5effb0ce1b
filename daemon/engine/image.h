/* Lays out the arrays of one region of device memory, and holds their contents until uploaded. */
#ifndef DAEMON_ENGINE_IMAGE_H
#define DAEMON_ENGINE_IMAGE_H

#include "kernels/layout.h"

#include <stdbool.h>
#include <stddef.h>

/* Arrays with contents are all added before any that starts as zeros is reserved. */
struct image {
    char *data;
    size_t filled, capacity; /* of `data` */
    uint64_t bytes;          /* of the region */
};

/* Returns zeroed room for an array's contents, valid until the next call; NULL without memory. */
void *image_add(struct image *image, size_t bytes, place *where);
/* Adds an array that is ready. Returns false without memory. */
bool image_copy(struct image *image, const void *array, size_t bytes, place *where);
void *image_at(const struct image *image, place where);
place image_reserve(struct image *image, uint64_t bytes);
/* Drops the contents. */
void image_release(struct image *image);

#endif
