/* Writes an OpenMM State as XML, which both OpenMM and another run can start from. */
#include "client/cli/md/state_xml.h"

#include "client/cli/md/atomic_file.h"
#include "client/cli/md/file_system.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void write_vector(FILE *file, const char *element, const double vector[3])
{
    fprintf(file, "\t\t<%s x=\"%.17g\" y=\"%.17g\" z=\"%.17g\"/>\n", element, vector[0], vector[1],
            vector[2]);
}

static void write_list(FILE *file, const char *list, const char *element, const double *vectors,
                       size_t count)
{
    fprintf(file, "\t<%s>\n", list);
    for (size_t i = 0; i < count; i++)
        write_vector(file, element, &vectors[3 * i]);
    fprintf(file, "\t</%s>\n", list);
}

static void write_document(FILE *file, const struct model *model, const struct output_state *state)
{
    const fmx_system *system = &model->system;
    fprintf(file,
            "<?xml version=\"1.0\" ?>\n<State stepCount=\"%" PRIu64
            "\" time=\"%.15g\" type=\"State\" version=\"1\">\n\t<PeriodicBoxVectors>\n",
            state->step, state->time);
    static const char *const box_vectors[3] = {"A", "B", "C"};
    for (int row = 0; row < 3; row++)
        write_vector(file, box_vectors[row], system->box.vectors[row]);
    fputs("\t</PeriodicBoxVectors>\n", file);
    fputs("\t<Parameters", file);
    for (size_t i = 0; i < model->parameter_count; i++)
        fprintf(file, " %s=\"%.17g\"", model->parameters[i].name, model->parameters[i].value);
    fputs("/>\n", file);
    write_list(file, "Positions", "Position", state->positions, system->atom_count);
    write_list(file, "Velocities", "Velocity", state->velocities, system->atom_count);
    /* OpenMM skips the children of a State that it does not know. */
    fprintf(file, "\t<Forcemux origin=\"%" PRIu32 "\"", state->run.origin_checksum);
    if (state->run.has_base)
        fprintf(file, " base=\"%" PRIu32 "\"", state->run.base_checksum);
    if (state->run.rung != NO_RUNG)
        fprintf(file, " rung=\"%" PRId32 "\"", state->run.rung);
    if (state->run.swap_factor)
        fprintf(file, " swapFactor=\"%.17g\"", state->run.swap_factor);
    fprintf(file, " version=\"%d\"/>\n</State>\n", RUN_METADATA_VERSION);
}

static int select_filter(const char *path)
{
    static const int filters[COMPRESSION_COUNT] = {[COMPRESSION_NONE] = ARCHIVE_FILTER_NONE,
                                                   [COMPRESSION_GZIP] = ARCHIVE_FILTER_GZIP,
                                                   [COMPRESSION_BZIP2] = ARCHIVE_FILTER_BZIP2,
                                                   [COMPRESSION_XZ] = ARCHIVE_FILTER_XZ};
    return filters[path_get_compression(path)];
}

static ssize_t write_to_archive(void *archive, const char *bytes, size_t byte_count)
{
    const la_ssize_t result = archive_write_data(archive, bytes, byte_count);
    return result < 0 ? 0 : result;
}

/* Returns false, with errno set, if it fails. */
static bool write_through_filter(FILE *file, int filter, const struct model *model,
                                 const struct output_state *state)
{
    struct archive *archive = archive_write_new();
    struct archive_entry *entry = archive_entry_new();
    FILE *text = fopencookie(archive, "w", (cookie_io_functions_t){.write = write_to_archive});
    bool is_written = archive && entry && text;
    if (is_written) {
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_set_format_raw(archive);
        archive_write_set_bytes_per_block(archive, 0);
        archive_write_add_filter(archive, filter);
        /* The fastest level, since SIGKILL follows SIGTERM within seconds. */
        archive_write_set_filter_option(archive, nullptr, "compression-level", "1");
        is_written = archive_write_open_FILE(archive, file) == ARCHIVE_OK &&
                     archive_write_header(archive, entry) == ARCHIVE_OK;
    }
    if (is_written)
        write_document(text, model, state);
    is_written = is_written && fflush(text) == 0 && !ferror(text) &&
                 archive_write_close(archive) == ARCHIVE_OK;
    const int cause = errno;
    if (text)
        fclose(text);
    archive_entry_free(entry);
    archive_write_free(archive);
    errno = cause;
    return is_written;
}

fmx_status write_state_xml(const char *path, const struct model *model,
                           const struct output_state *state, fmx_error *error)
{
    struct atomic_file output;
    if (!atomic_file_open(&output, path))
        return report_write_failure(path, error);
    if (!write_through_filter(output.file, select_filter(path), model, state)) {
        atomic_file_discard(&output);
        return report_write_failure(path, error);
    }
    return atomic_file_commit(&output) ? FMX_OK : report_write_failure(path, error);
}
