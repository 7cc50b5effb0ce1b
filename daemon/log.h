/* The daemon's log: one line a message, on standard error. Any thread may write to it. */
#ifndef DAEMON_LOG_H
#define DAEMON_LOG_H

#include <stdbool.h>

enum log_level { LOG_LEVEL_ERROR, LOG_LEVEL_WARNING, LOG_LEVEL_INFO, LOG_LEVEL_DEBUG };

/* Drops messages that are less urgent than `level`. The default is LOG_LEVEL_INFO. */
void log_set_level(enum log_level level);

/* Control characters are escaped, so that a client's text cannot forge a line. */
void log_write(enum log_level level, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Whether to log something that a client can cause at will, and so could fill a disk with. It is
 * true for a burst, and then once a second. For one thread of a process. */
bool log_has_room(void);

#endif
