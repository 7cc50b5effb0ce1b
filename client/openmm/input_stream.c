/*
 * Reads a file or a pipe, and decompresses it if it is in the gzip, bzip2 or xz format.
 *
 * libarchive's gzip filter does not verify the CRC, and so returns corrupt data as valid. Its input
 * therefore comes from gzread, which verifies gzip data and passes any other data through.
 */
#include "client/openmm/input_stream.h"

#include "proto/error.h"

#include <archive.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

constexpr size_t BUFFER_BYTES = 1 << 16;

struct input_stream {
    gzFile file;
    struct archive *archive;
    fmx_error file_error; /* libarchive's filters replace the message of a failed callback */
    bool is_at_end;
    char file_buffer[BUFFER_BYTES], output_buffer[BUFFER_BYTES];
};

static la_ssize_t read_file_block(struct archive *, void *context, const void **bytes)
{
    struct input_stream *stream = context;
    *bytes = stream->file_buffer;
    const int byte_count = gzread(stream->file, stream->file_buffer, BUFFER_BYTES);
    int code;
    gzerror(stream->file, &code);
    if (code == Z_ERRNO)
        error_write(&stream->file_error, FMX_ERROR_SYSTEM, "%s", strerror(errno));
    else if (code == Z_MEM_ERROR)
        (void)fail_out_of_memory(&stream->file_error);
    else if (code != Z_OK)
        error_write(&stream->file_error, FMX_ERROR_INPUT, "the gzip data is %s",
                    code == Z_BUF_ERROR ? "truncated" : "corrupt");
    return stream->file_error.status == FMX_OK ? byte_count : ARCHIVE_FATAL;
}

static fmx_status report_read_failure(const struct input_stream *stream, fmx_error *error)
{
    if (stream->file_error.status != FMX_OK)
        return fail(error, stream->file_error.status, "%s", stream->file_error.message);
    const char *cause = archive_error_string(stream->archive);
    return fail(error, FMX_ERROR_INPUT, "the compressed data is truncated or corrupt (%s)",
                cause ? cause : "unexpected end of file");
}

fmx_status input_stream_open(const char *path, struct input_stream **result, fmx_error *error)
{
    struct input_stream *stream = *result = calloc(1, sizeof *stream);
    if (!stream)
        return fail_out_of_memory(error);
    stream->archive = archive_read_new();
    if (!stream->archive)
        return fail_out_of_memory(error);
    stream->file = gzopen(path, "rbe");
    if (!stream->file)
        return fail(error, FMX_ERROR_SYSTEM, "%s", strerror(errno));

    archive_read_support_filter_bzip2(stream->archive);
    archive_read_support_filter_xz(stream->archive);
    archive_read_support_format_raw(stream->archive);
    archive_read_support_format_empty(stream->archive);
    struct archive_entry *entry;
    int code = archive_read_open(stream->archive, stream, nullptr, read_file_block, nullptr);
    if (code == ARCHIVE_OK)
        code = archive_read_next_header(stream->archive, &entry);
    stream->is_at_end = code == ARCHIVE_EOF;
    const bool is_readable = code == ARCHIVE_OK || code == ARCHIVE_EOF;
    return is_readable && stream->file_error.status == FMX_OK ? FMX_OK
                                                              : report_read_failure(stream, error);
}

void input_stream_close(struct input_stream *stream)
{
    if (!stream)
        return;
    archive_read_free(stream->archive);
    gzclose(stream->file);
    free(stream);
}

fmx_status input_stream_read(struct input_stream *stream, const char **bytes, size_t *byte_count,
                             fmx_error *error)
{
    const la_ssize_t result =
        stream->is_at_end ? 0
                          : archive_read_data(stream->archive, stream->output_buffer, BUFFER_BYTES);
    if (result < 0 || stream->file_error.status != FMX_OK)
        return report_read_failure(stream, error);
    stream->is_at_end = result == 0;
    *bytes = stream->output_buffer;
    *byte_count = (size_t)result;
    return FMX_OK;
}

fmx_status input_stream_verify(struct input_stream *stream, fmx_error *error)
{
    const bool is_compressed =
        !gzdirect(stream->file) || archive_filter_code(stream->archive, 0) != ARCHIVE_FILTER_NONE;
    fmx_status status = FMX_OK;
    while (is_compressed && !stream->is_at_end && status == FMX_OK) {
        const char *bytes;
        size_t byte_count;
        status = input_stream_read(stream, &bytes, &byte_count, error);
    }
    return status;
}
