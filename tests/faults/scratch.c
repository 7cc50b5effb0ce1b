/* A test's scratch directory, which is its working directory, and the files in it. */
#include "tests/faults/scratch.h"

#include <dirent.h>
#include <ftw.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char scratch[] = "/tmp/forcemux-test-XXXXXX";

void scratch_enter(void)
{
    cr_assert(mkdtemp(scratch) && chmod(scratch, 0755) == 0 && chdir(scratch) == 0);
    char path[4 * PATH_MAX];
    snprintf(path, sizeof path, PROGRAMS ":%s", getenv("PATH"));
    setenv("PATH", path, true);
    setenv("FORCEMUX_ADDRESS", "unix:socket", true);
    unsetenv("FORCEMUX_INLINE");
    unsetenv("FORCEMUX_LOG_LEVEL");
}

static int remove_entry(const char *path, const struct stat *file, int kind, struct FTW *place)
{
    (void)file, (void)kind, (void)place;
    return remove(path);
}

void scratch_leave(void)
{
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

size_t directory_size(const char *format, ...)
{
    char path[PATH_MAX];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    DIR *directory = opendir(path);
    if (!directory)
        abort();
    size_t count = 0;
    while (readdir(directory))
        count++;
    closedir(directory);
    return count - 2;
}

void file_write(const char *path, const char *format, ...)
{
    FILE *file = fopen(path, "we");
    if (!file)
        abort();
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    fclose(file);
}

void file_create(const char *path)
{
    file_write(path, "\n");
}

const char *file_text(const char *format, ...)
{
    static char text[1 << 18];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, PATH_MAX, format, arguments);
    va_end(arguments);
    FILE *file = fopen(text, "re");
    text[file ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file)
        fclose(file);
    return text;
}

long number_after(const char *text, const char *words)
{
    const char *found = strstr(text, words);
    return found ? strtol(found + strlen(words), NULL, 10) : -1;
}

void expect_text(const char *text, const char *words)
{
    cr_expect(strstr(text, words), "'%s' is not in: %s", words, text);
}
