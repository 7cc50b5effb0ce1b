/* Reads any bytes as the daemon's configuration file. */
#include "daemon/supervisor/config.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct scratch_file file;
    static struct config config;
    const char *path = scratch_fill(&file, data, size);
    fmx_error error;
    if (succeeded(config_load(&config, &(struct config_sources){.file = path}, &error), &error))
        return 0;
    /* The message begins with the file, and a line that it has. */
    REQUIRE(strncmp(error.message, path, strlen(path)) == 0);
    long lines = 1;
    for (size_t at = 0; at < size; at++)
        lines += data[at] == '\n';
    const long line = strtol(error.message + strlen(path) + 1, NULL, 10);
    REQUIRE(line >= 1 && line <= lines);
    return 0;
}
