/* Lays out the arrays of one region of device memory, and holds their contents until uploaded. */
#include "daemon/engine/image.h"

#include <stdlib.h>
#include <string.h>

enum { ARRAY_ALIGNMENT = 128 };

/* A region too large for its places is also too large to be allocated. */
place image_reserve(struct image *image, uint64_t bytes)
{
    const uint64_t start = image->bytes;
    image->bytes += (bytes / ARRAY_ALIGNMENT + 1) * ARRAY_ALIGNMENT;
    return (place)(start / PLACE_BYTES);
}

void *image_add(struct image *image, size_t bytes, place *where)
{
    const size_t start = image->bytes;
    *where = image_reserve(image, bytes);
    if (image->bytes > image->capacity) {
        const size_t capacity = image->bytes + image->bytes / 2;
        char *data = realloc(image->data, capacity);
        if (!data)
            return NULL;
        image->data = data;
        image->capacity = capacity;
    }
    image->filled = image->bytes;
    return memset(image->data + start, 0, image->filled - start);
}

bool image_copy(struct image *image, const void *array, size_t bytes, place *where)
{
    void *room = image_add(image, bytes, where);
    if (room)
        memcpy(room, array, bytes);
    return room != NULL;
}

void *image_at(const struct image *image, place where)
{
    return image->data + (size_t)where * PLACE_BYTES;
}

void image_release(struct image *image)
{
    free(image->data);
    image->data = NULL;
    image->filled = image->capacity = 0;
}
