/* The daemon's log: one line a message, on standard error. */
#include "daemon/log.h"

#include "daemon/text.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <time.h>
#include <unistd.h>

/* A pipe keeps a write of up to 4096 bytes whole, so the lines of several processes never mix. */
enum { LINE_SIZE = 4000 };

static _Atomic enum log_level threshold = LOG_LEVEL_INFO;

void log_set_level(enum log_level level)
{
    atomic_store(&threshold, level);
}

bool log_has_room(void)
{
    enum { BURST = 200 };
    static time_t paid_until; /* each line takes a second */
    static unsigned long left_out;
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    if (paid_until >= now.tv_sec + BURST) {
        left_out++;
        return false;
    }
    paid_until = (paid_until > now.tv_sec ? paid_until : now.tv_sec) + 1;
    if (left_out)
        log_write(LOG_LEVEL_INFO, "%lu lines about refused clients were left out", left_out);
    left_out = 0;
    return true;
}

/* systemd names the stream that it reads, since a redirected child has the variable too. */
static bool writes_to_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat file;
    if (!stream || fstat(STDERR_FILENO, &file) != 0)
        return false;
    char own[sizeof "18446744073709551615:18446744073709551615"];
    snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)file.st_dev, (uintmax_t)file.st_ino);
    return strcmp(stream, own) == 0;
}

static bool has_journal;

/* Before there are threads, one of which may change the environment. */
__attribute__((constructor)) static void look_for_journal(void)
{
    has_journal = writes_to_journal();
}

void log_write(enum log_level level, const char *format, ...)
{
    static const char *const prefixes[] = {"error: ", "warning: ", "", "debug: "};
    static const int priorities[] = {LOG_ERR, LOG_WARNING, LOG_INFO, LOG_DEBUG};
    if (level > atomic_load(&threshold))
        return;

    char message[LINE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    char text[LINE_SIZE];
    text_escape(text, sizeof text, message, strlen(message));
    if (has_journal)
        fprintf(stderr, "<%d>%s\n", priorities[level], text);
    else
        fprintf(stderr, "forcemuxd: %s%s\n", prefixes[level], text);
}
