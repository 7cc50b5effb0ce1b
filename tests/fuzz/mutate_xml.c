/* Changes a value or a line of XML, which stays well-formed far more often than it would by bytes.
 */
#include "tests/fuzz/fuzz.h"

#include <string.h>

enum { ROOM = 512 };

struct text {
    uint8_t *data;
    size_t size, capacity;
};

struct span {
    size_t start, length;
};

/* What lies between the first `open` from a random place on, and the next `close`. */
static struct span find(const struct text *text, const char *open, char close, unsigned *seed)
{
    const uint8_t *end = text->data + text->size, *start = text->data + pick(seed, text->size);
    start = memmem(start, (size_t)(end - start), open, strlen(open));
    start = start ? start + strlen(open) : end;
    const uint8_t *stop = memchr(start, close, (size_t)(end - start));
    const size_t length = stop ? (size_t)(stop - start) : 0;
    return (struct span){(size_t)(start - text->data), length < ROOM ? length : ROOM};
}

static struct span find_value(const struct text *text, unsigned *seed)
{
    return find(text, "=\"", '"', seed);
}

static struct span find_line(const struct text *text, unsigned *seed)
{
    return find(text, "\n", '\n', seed);
}

static void replace(struct text *text, struct span old, const void *new, size_t length)
{
    if (text->size - old.length + length > text->capacity)
        return;
    uint8_t copy[ROOM], *start = text->data + old.start;
    memcpy(copy, new, length);
    memmove(start + length, start + old.length, text->size - old.start - old.length);
    memcpy(start, copy, length);
    text->size = text->size - old.length + length;
}

static void mutate_value(struct text *text, unsigned *seed)
{
    static const char *const edges[] = {
        "",      "0",      "1",     "2",    "3",   "4",   "5",          "-1",         "1e-320",
        "1e-30", "999999", "1e300", "1024", "nan", "inf", "2147483647", "4294967296", "65536"};
    const struct span value = find_value(text, seed), other = find_value(text, seed);
    uint8_t bytes[ROOM] = {0};
    const size_t way = pick(seed, 3);
    if (way == 0) {
        const char *edge = PICK_FROM(seed, edges);
        replace(text, value, edge, strlen(edge));
    } else if (way == 1) {
        replace(text, value, text->data + other.start, other.length);
    } else {
        memcpy(bytes, text->data + value.start, value.length);
        replace(text, value, bytes, LLVMFuzzerMutate(bytes, value.length, ROOM));
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    const size_t way = pick(&seed, 8);
    if (way == 0 || size == 0)
        return LLVMFuzzerMutate(data, size, capacity);
    struct text text = {data, size, capacity};
    const struct span line = find_line(&text, &seed), other = find_line(&text, &seed);
    if (way == 1)
        replace(&text, line, "", 0);
    else if (way == 2)
        replace(&text, (struct span){line.start, 0}, data + line.start, line.length);
    else if (way == 3)
        replace(&text, (struct span){line.start, 0}, data + other.start, other.length);
    else
        mutate_value(&text, &seed);
    return text.size;
}
