/* Changes one field of one request among a row of frames, and packs it anew, so that every length
 * around the field stays right. */
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <string.h>

/* Of one value in memory; 0 for the types that are no plain number. */
static size_t width_of(ProtobufCType type)
{
    switch (type) {
    case PROTOBUF_C_TYPE_DOUBLE:
    case PROTOBUF_C_TYPE_UINT64:
        return sizeof(uint64_t);
    case PROTOBUF_C_TYPE_STRING:
    case PROTOBUF_C_TYPE_BYTES:
    case PROTOBUF_C_TYPE_MESSAGE:
        return 0;
    default:
        return sizeof(uint32_t);
    }
}

static double mutated_real(double value, unsigned *seed)
{
    static const double edges[] = {0,    1,    -1,  0.5,    5e-324, 1e-300, 1e-38,   1e-12,
                                   1e-4, 1000, 1e6, 3.4e38, 1e300,  NAN,    INFINITY};
    static const double factors[] = {-1, 1e-3, 0.1, 0.5, 0.99, 1.01, 2, 10, 1e3};
    return pick(seed, 2) ? PICK_FROM(seed, edges) : value * PICK_FROM(seed, factors);
}

static void mutate_number(void *value, ProtobufCType type, unsigned *seed)
{
    static const int64_t edges[] = {-1,   0,     1,       2,         3,         4,        5,
                                    6,    7,     8,       11,        64,        255,      256,
                                    1024, 65536, 8000000, INT32_MAX, INT32_MIN, INT64_MIN};
    if (pick(seed, 4) == 0)
        LLVMFuzzerMutate(value, width_of(type), width_of(type));
    else if (type == PROTOBUF_C_TYPE_DOUBLE)
        *(double *)value = mutated_real(*(double *)value, seed);
    else if (type == PROTOBUF_C_TYPE_FLOAT)
        *(float *)value = (float)mutated_real(*(float *)value, seed);
    else if (type == PROTOBUF_C_TYPE_UINT64)
        *(uint64_t *)value = (uint64_t)PICK_FROM(seed, edges);
    else
        *(uint32_t *)value = (uint32_t)PICK_FROM(seed, edges);
}

static void mutate_numbers(char **values, size_t *count, ProtobufCType type, unsigned *seed)
{
    const size_t width = width_of(type), way = pick(seed, 5);
    if (way == 0 || *count == 0) {
        const size_t lengths[] = {0, 3, *count / 2, *count + 1, 2 * *count};
        const size_t length = PICK_FROM(seed, lengths);
        char *resized = calloc(length + 1, width);
        REQUIRE(resized);
        for (size_t k = 0; *count && k < length; k++)
            memcpy(resized + k * width, *values + k % *count * width, width);
        free(*values);
        *values = resized;
        *count = length;
        return;
    }
    char *value = *values + pick(seed, *count) * width;
    mutate_number(value, type, seed);
    for (size_t k = 0; way == 1 && k < *count; k++)
        memmove(*values + k * width, value, width);
}

/* Mutates a field, or returns the message in it, which is to be mutated instead. */
static ProtobufCMessage *mutate_field(ProtobufCMessage *message, unsigned *seed)
{
    const ProtobufCMessageDescriptor *type = message->descriptor;
    if (type->n_fields == 0)
        return NULL;
    const ProtobufCFieldDescriptor *field = &type->fields[pick(seed, type->n_fields)];
    void *member = (char *)message + field->offset;
    size_t *count = (size_t *)((char *)message + field->quantifier_offset);
    const bool repeated = field->label == PROTOBUF_C_LABEL_REPEATED;
    if (field->type == PROTOBUF_C_TYPE_MESSAGE && repeated)
        return *count ? (*(ProtobufCMessage ***)member)[pick(seed, *count)] : NULL;
    /* The members of a oneof are all messages, and share their place. */
    if (field->type == PROTOBUF_C_TYPE_MESSAGE)
        return *(ProtobufCMessage **)member;
    if (width_of(field->type) && repeated)
        mutate_numbers(member, count, field->type, seed);
    else if (width_of(field->type))
        mutate_number(member, field->type, seed);
    return NULL;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed)
{
    size_t start = 0;
    struct frame old = frame_at(data, size), new = {0};
    for (; old.size && pick(&seed, 4) == 0; old = frame_at(data + start, size - start))
        start += old.size;
    Fmx__Request *request = NULL;
    if (!old.size || pick(&seed, 8) == 0 || frame_unpack_request(&old, &request, NULL) != FMX_OK)
        return LLVMFuzzerMutate(data, size, capacity);

    for (ProtobufCMessage *message = &request->base; message;)
        message = mutate_field(message, &seed);
    if (frame_pack(&new, &request->base, NULL) == FMX_OK &&
        size - old.size + new.size <= capacity) {
        memmove(data + start + new.size, data + start + old.size, size - start - old.size);
        memcpy(data + start, new.bytes, new.size);
        size = size - old.size + new.size;
    }
    frame_clear(&new);
    message_free(request);
    return size;
}
