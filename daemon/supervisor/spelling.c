/* Finds the word that a misspelt one was meant to be. */
#include "daemon/supervisor/spelling.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>

enum { MAX_LETTERS = 32, LEAST_PART = 3 };

/* Levenshtein's, whatever the case. */
static size_t edit_distance(const char *a, const char *b)
{
    const size_t length = strnlen(b, MAX_LETTERS);
    size_t row[MAX_LETTERS + 1];
    for (size_t j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= length; j++) {
            const size_t replaced =
                diagonal + (tolower((unsigned char)*a) != tolower((unsigned char)b[j - 1]));
            diagonal = row[j];
            row[j] = MIN(replaced, MIN(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *spelling_suggest(const char *word, const char *(*known)(size_t index))
{
    const char *nearest = NULL, *candidate = NULL;
    size_t least = SIZE_MAX;
    for (size_t i = 0; (candidate = known(i)); i++) {
        const size_t distance = edit_distance(word, candidate);
        const int is_near = 2 * distance <= strlen(candidate) ||
                            (strlen(word) >= LEAST_PART && strcasestr(candidate, word));
        if (is_near && distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}
