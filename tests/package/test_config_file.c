/* The commented configuration file shows every key with its default; misspelt keys are helped. */
#include "daemon/supervisor/config.h"
#include "daemon/supervisor/spelling.h"

#include <criterion/criterion.h>
#include <ctype.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { LINE_SIZE = 256, MAX_KEYS = 128 };

/* A line `#key = value`, as opposed to `# prose`. */
static bool next_setting(FILE *file, char line[LINE_SIZE])
{
    while (fgets(line, LINE_SIZE, file))
        if (line[0] == '#' && islower((unsigned char)line[1]))
            return true;
    return false;
}

static void load(struct config *config, const char *text)
{
    const int file = memfd_create("configuration", 0);
    cr_assert_geq(dprintf(file, "%s", text), 0);
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    fmx_error error;
    cr_assert_eq(config_load(config, &(struct config_sources){.file = path}, &error), FMX_OK, "%s",
                 error.message);
    config->status_was_asked = false;
}

Test(config_file, shows_each_key_once)
{
    int counts[MAX_KEYS] = {0};
    FILE *file = fopen(CONFIG_FILE, "re");
    cr_assert_not_null(file);
    for (char line[LINE_SIZE]; next_setting(file, line);) {
        line[strcspn(line, " ")] = '\0';
        for (size_t i = 0; config_key(i); i++)
            counts[i] += strcmp(line + 1, config_key(i)) == 0;
    }
    fclose(file);
    for (size_t i = 0; config_key(i); i++)
        cr_expect_eq(counts[i], 1, "%s is shown %d times", config_key(i), counts[i]);
}

Test(config_file, shows_the_defaults)
{
    static struct config defaults, shown;
    clearenv();
    setenv("XDG_CACHE_HOME", "/var/cache", true); /* as in the file's example */
    load(&defaults, "");
    FILE *file = fopen(CONFIG_FILE, "re");
    cr_assert_not_null(file);
    for (char line[LINE_SIZE]; next_setting(file, line);) {
        load(&shown, line + 1);
        cr_expect_eq(memcmp((const char *)&shown, (const char *)&defaults, sizeof shown), 0,
                     "not the default: %s", line);
    }
    fclose(file);
}

Test(spelling, the_nearest_key_is_suggested_if_it_is_near)
{
    static const char *const slips[][2] = {
        {"sokcet", "socket"},          {"device", "devices"},
        {"LOG_LEVEL", "log_level"},    {"max-sessions", "max_sessions"},
        {"cache", "cache_directory"},  {"max_memroy", "max_memory"},
        {"unoptimized", "unoptimised"}};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++)
        cr_expect_str_eq(spelling_suggest(slips[i][0], config_key), slips[i][1]);
    cr_expect_null(spelling_suggest("colour_of_the_dashboard", config_key));
    cr_expect_null(spelling_suggest("", config_key));
}
