/* Reads and writes the checkpoint of one replica. */
#include "client/cli/md/checkpoint.h"

#include "client/cli/job/summary.h"
#include "client/cli/md/atomic_file.h"
#include "client/cli/md/file_system.h"
#include "proto/error.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zlib.h>

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "arrays are stored in the host's order");

#define MAGIC "forcemux checkpoint "
constexpr long FORMAT_VERSION = 1;

/* json_pack and json_unpack share these formats. Unsigned integers are stored as signed ones. */
#define HEADER_FORMAT \
    "{s{sO sI sI sI sf} s{sI sI sI sf sI} s[fffff] s[III] s[III] sI s{sI sI sO} sI}"
#define RUNG_FORMAT "[fiII]"

/* The fields of HEADER_FORMAT. */
struct header {
    json_t *settings, *rungs;
    json_int_t system_checksum, origin_checksum, first_step, equilibration_step_count, step_count,
        random_state, temperature_count, energies[3], trajectory[3], exchange_count, ladder_rounds,
        ladder_random_state, atom_count;
    double first_time, temperature_sum;
    struct trend trend;
};

/* The arguments for HEADER_FORMAT. `field` is an expression prefix: "header." or "&header.". */
/* clang-format off */
#define HEADER_ARGUMENTS(field)                                                                    \
    "identity", "settings", field settings, "system_checksum", field system_checksum,              \
        "origin_checksum", field origin_checksum, "first_step", field first_step,                  \
        "first_time", field first_time,                                                            \
    "replica", "equilibration_steps", field equilibration_step_count, "steps", field step_count,   \
        "random_state", field random_state, "temperature_sum", field temperature_sum,              \
        "temperature_count", field temperature_count,                                              \
    "total_energy", field trend.count, field trend.mean_x, field trend.mean_y,                     \
        field trend.sum_xx, field trend.sum_xy,                                                    \
    "energies", field energies[0], field energies[1], field energies[2],                           \
    "trajectory", field trajectory[0], field trajectory[1], field trajectory[2],                   \
    "exchanges", field exchange_count,                                                             \
    "ladder", "rounds", field ladder_rounds, "random_state", field ladder_random_state,            \
        "rungs", field rungs,                                                                      \
    "atoms", field atom_count
/* clang-format on */

static json_t *encode_rungs(const struct ladder *ladder)
{
    json_t *rungs = json_array();
    for (int k = 0; k < ladder->count; k++) {
        const struct rung *rung = &ladder->rungs[k];
        rungs = with_item(rungs, json_pack(RUNG_FORMAT, rung->temperature, rung->replica,
                                           (json_int_t)rung->attempts, (json_int_t)rung->swaps));
    }
    return rungs;
}

/* The first two lines of the file, for the caller to free. nullptr if out of memory. */
static char *encode_header(const struct checkpoint *checkpoint)
{
    const struct run_identity *identity = &checkpoint->identity;
    const struct replica_progress *replica = &checkpoint->progress.replica;
    const struct output_extent energies = checkpoint->progress.extents.energies,
                               trajectory = checkpoint->progress.extents.trajectory;
    const struct header header = {
        .settings = identity->settings,
        .system_checksum = identity->system_checksum,
        .origin_checksum = identity->origin_checksum,
        .first_step = identity->first_step,
        .first_time = identity->first_time,
        .equilibration_step_count = replica->equilibration_step_count,
        .step_count = replica->step_count,
        .random_state = replica->random.state,
        .temperature_sum = replica->temperature_sum,
        .temperature_count = replica->temperature_count,
        .trend = checkpoint->progress.total_energy,
        .energies = {energies.byte_count, energies.record_count, energies.checksum},
        .trajectory = {trajectory.byte_count, trajectory.record_count, trajectory.checksum},
        .exchange_count = checkpoint->progress.exchange_count,
        .ladder_rounds = checkpoint->ladder.rounds,
        .ladder_random_state = checkpoint->ladder.random.state,
        .rungs = encode_rungs(&checkpoint->ladder),
        .atom_count = checkpoint->atom_count};
    json_t *object = json_pack(HEADER_FORMAT, HEADER_ARGUMENTS(header.));
    char *line = json_dumps(object, JSON_COMPACT), *text = nullptr;
    if (line && asprintf(&text, MAGIC "%ld\n%s\n", FORMAT_VERSION, line) < 0)
        text = nullptr;
    free(line);
    json_decref(object);
    json_decref(header.rungs);
    return text;
}

static void write_bytes(FILE *file, const void *bytes, size_t byte_count, uint32_t *checksum)
{
    fwrite(bytes, 1, byte_count, file);
    *checksum = (uint32_t)crc32_z(*checksum, bytes, byte_count);
}

fmx_status checkpoint_write(const char *path, const struct checkpoint *checkpoint, fmx_error *error)
{
    char *header = encode_header(checkpoint);
    if (!header)
        return fail_out_of_memory(error);
    struct atomic_file output;
    bool is_written = atomic_file_open(&output, path);
    if (is_written) {
        const size_t array_bytes = 3 * checkpoint->atom_count * sizeof(double);
        uint32_t checksum = 0;
        write_bytes(output.file, header, strlen(header), &checksum);
        write_bytes(output.file, checkpoint->positions, array_bytes, &checksum);
        write_bytes(output.file, checkpoint->velocities, array_bytes, &checksum);
        fwrite(&checksum, sizeof checksum, 1, output.file);
        is_written = atomic_file_commit(&output);
    }
    const fmx_status status = is_written ? FMX_OK : report_write_failure(path, error);
    free(header);
    return status;
}

static bool decode_rungs(json_t *rungs, struct ladder *ladder)
{
    ladder->rungs = calloc(json_array_size(rungs) + 1, sizeof *ladder->rungs);
    if (!ladder->rungs)
        return false;
    ladder->count = (int)json_array_size(rungs);
    for (int k = 0; k < ladder->count; k++) {
        struct rung *rung = &ladder->rungs[k];
        json_int_t attempts, swaps;
        if (json_unpack(json_array_get(rungs, k), RUNG_FORMAT, &rung->temperature, &rung->replica,
                        &attempts, &swaps) != 0)
            return false;
        rung->attempts = attempts;
        rung->swaps = swaps;
    }
    return ladder_has_every_replica(ladder);
}

static struct output_extent decode_extent(const json_int_t values[3])
{
    return (struct output_extent){values[0], values[1], (uint32_t)values[2]};
}

static bool decode_header(const char *line, size_t length, struct checkpoint *checkpoint)
{
    struct header header = {};
    json_t *object = json_loadb(line, length, 0, nullptr);
    bool is_valid = json_unpack(object, HEADER_FORMAT, HEADER_ARGUMENTS(&header.)) == 0;
    *checkpoint = (struct checkpoint){
        .identity = {header.settings, (uint32_t)header.system_checksum,
                     (uint32_t)header.origin_checksum, header.first_step, header.first_time},
        .progress = {.replica = {.equilibration_step_count = header.equilibration_step_count,
                                 .random.state = header.random_state,
                                 .step_count = header.step_count,
                                 .temperature_sum = header.temperature_sum,
                                 .temperature_count = header.temperature_count},
                     .total_energy = header.trend,
                     .extents = {decode_extent(header.energies), decode_extent(header.trajectory)},
                     .exchange_count = header.exchange_count},
        .ladder = {.rounds = header.ladder_rounds, .random.state = header.ladder_random_state},
        .atom_count = header.atom_count};
    is_valid = is_valid && decode_rungs(header.rungs, &checkpoint->ladder);
    json_decref(header.rungs);
    json_decref(object);
    return is_valid;
}

static double *copy_array(const char *bytes, size_t byte_count)
{
    double *array = malloc(byte_count);
    return array ? memcpy(array, bytes, byte_count) : nullptr;
}

/* `body` is the file after its first line, and `checksum` is that line's. */
static fmx_status decode_body(const char *path, const char *body, size_t byte_count,
                              uint32_t checksum, struct checkpoint *checkpoint, fmx_error *error)
{
    uint32_t stored_checksum = ~checksum;
    if (byte_count > sizeof stored_checksum) {
        byte_count -= sizeof stored_checksum;
        memcpy(&stored_checksum, body + byte_count, sizeof stored_checksum);
        checksum = (uint32_t)crc32_z(checksum, (const unsigned char *)body, byte_count);
    }
    if (checksum != stored_checksum)
        return fail(error, FMX_ERROR_INPUT,
                    "%s: the checkpoint is truncated or corrupt: its checksum does not match",
                    path);
    const char *line_end = memchr(body, '\n', byte_count);
    const size_t array_bytes = line_end ? (size_t)(body + byte_count - line_end - 1) / 2 : 0;
    if (array_bytes == 0 || !decode_header(body, (size_t)(line_end - body), checkpoint) ||
        array_bytes / (3 * sizeof(double)) != checkpoint->atom_count)
        return fail(error, FMX_ERROR_INPUT, "%s: the checkpoint's header is not valid", path);
    checkpoint->positions = copy_array(line_end + 1, array_bytes);
    checkpoint->velocities = copy_array(line_end + 1 + array_bytes, array_bytes);
    return checkpoint->positions && checkpoint->velocities ? FMX_OK : fail_out_of_memory(error);
}

static fmx_status report_read_failure(const char *path, fmx_error *error)
{
    return fail(error, FMX_ERROR_SYSTEM, "cannot read %s: %s", path, strerror(errno));
}

static fmx_status read_file(const char *path, FILE *file, struct checkpoint *checkpoint,
                            fmx_error *error)
{
    char first_line[sizeof MAGIC + 16] = "";
    struct stat attributes;
    const bool has_line = fgets(first_line, sizeof first_line, file) != nullptr;
    if (ferror(file) || fstat(fileno(file), &attributes) != 0)
        return report_read_failure(path, error);
    if (!has_line || strncmp(first_line, MAGIC, strlen(MAGIC)) != 0)
        return fail(error, FMX_ERROR_INPUT, "%s is not a checkpoint of forcemux md%s", path,
                    has_line ? "" : ": the file is empty");
    const long version = strtol(first_line + strlen(MAGIC), nullptr, 10);
    if (version != FORMAT_VERSION)
        return fail(
            error, FMX_ERROR_UNSUPPORTED,
            "%s: the checkpoint has format version %ld, but this forcemux reads version %ld", path,
            version, FORMAT_VERSION);

    char *body = malloc((size_t)attributes.st_size);
    if (!body)
        return fail_out_of_memory(error);
    const size_t byte_count = fread(body, 1, (size_t)attributes.st_size, file);
    const uint32_t checksum = (uint32_t)crc32_z(0, (unsigned char *)first_line, strlen(first_line));
    const fmx_status status =
        ferror(file) ? report_read_failure(path, error)
                     : decode_body(path, body, byte_count, checksum, checkpoint, error);
    free(body);
    return status;
}

fmx_status checkpoint_read(const char *path, struct checkpoint *checkpoint, fmx_error *error)
{
    *checkpoint = (struct checkpoint){};
    FILE *file = fopen(path, "rbe");
    if (!file)
        return report_read_failure(path, error);
    const fmx_status status = read_file(path, file, checkpoint, error);
    fclose(file);
    return status;
}

void checkpoint_free(struct checkpoint *checkpoint)
{
    json_decref(checkpoint->identity.settings);
    ladder_free(&checkpoint->ladder);
    free((void *)checkpoint->positions);
    free((void *)checkpoint->velocities);
    *checkpoint = (struct checkpoint){};
}
