/* Makes bytes from outside safe to show in a log, a terminal or a JSON string. */
#ifndef DAEMON_TEXT_H
#define DAEMON_TEXT_H

#include <stddef.h>

/* Copies printable UTF-8 as it is and writes every other byte as \xNN. What does not fit in
 * `capacity`, which counts the final NUL, is left off at a character's end. Returns the length. */
size_t text_escape(char *text, size_t capacity, const char *bytes, size_t count);

#endif
