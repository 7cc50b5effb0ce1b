/* Makes bytes from outside safe to show in a log, a terminal or a JSON string. */
#include "daemon/text.h"

#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

static locale_t utf8;

static void load_utf8(void)
{
    utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

/* The length of the printable character at `bytes`, or 0 if there is none. */
static size_t printable_length(const char *bytes, size_t count)
{
    mbstate_t state = {0};
    wchar_t character = 0;
    size_t length = mbrtowc(&character, bytes, count, &state);
    return length <= count && iswprint((wint_t)character) ? length : 0;
}

size_t text_escape(char *text, size_t capacity, const char *bytes, size_t count)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_utf8);
    locale_t previous = uselocale(utf8);

    size_t written = 0;
    for (size_t at = 0; at < count;) {
        size_t length = printable_length(bytes + at, count - at);
        size_t needed = length ? length : strlen("\\xNN");
        if (written + needed >= capacity)
            break;
        if (length)
            memcpy(text + written, bytes + at, length);
        else
            snprintf(text + written, capacity - written, "\\x%02x", (unsigned char)bytes[at]);
        written += needed;
        at += length ? length : 1;
    }
    text[written] = '\0';
    uselocale(previous);
    return written;
}
