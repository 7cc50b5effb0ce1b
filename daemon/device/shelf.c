/* Keeps the programs that were used last, by a key. */
#include "daemon/device/shelf.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    uint64_t key;
    cl_program program; /* NULL in an empty one */
};

struct shelf {
    pthread_mutex_t lock;
    struct entry entries[SHELF_PROGRAMS]; /* the latest first */
};

struct shelf *shelf_create(void)
{
    struct shelf *shelf = malloc(sizeof *shelf);
    if (shelf)
        *shelf = (struct shelf){.lock = PTHREAD_MUTEX_INITIALIZER};
    return shelf;
}

void shelf_destroy(struct shelf *shelf)
{
    for (size_t k = 0; shelf && k < SHELF_PROGRAMS && shelf->entries[k].program; k++)
        clReleaseProgram(shelf->entries[k].program);
    free(shelf);
}

/* Of the entry with this key, or else of the last. */
static size_t place_of(const struct shelf *shelf, uint64_t key)
{
    size_t place = 0;
    while (place < SHELF_PROGRAMS - 1 && shelf->entries[place].key != key)
        place++;
    return place;
}

static void put_first(struct shelf *shelf, size_t vacated, struct entry entry)
{
    memmove(shelf->entries + 1, shelf->entries, vacated * sizeof entry);
    shelf->entries[0] = entry;
    clRetainProgram(entry.program);
}

cl_program shelf_find(struct shelf *shelf, uint64_t key)
{
    pthread_mutex_lock(&shelf->lock);
    const size_t place = place_of(shelf, key);
    cl_program program = shelf->entries[place].key == key ? shelf->entries[place].program : NULL;
    if (program)
        put_first(shelf, place, shelf->entries[place]);
    pthread_mutex_unlock(&shelf->lock);
    return program;
}

void shelf_add(struct shelf *shelf, uint64_t key, cl_program program)
{
    pthread_mutex_lock(&shelf->lock);
    const size_t place = place_of(shelf, key);
    cl_program displaced = shelf->entries[place].program;
    put_first(shelf, place, (struct entry){key, program});
    pthread_mutex_unlock(&shelf->lock);
    if (displaced)
        clReleaseProgram(displaced);
}
