/* Recognises the energy expressions of custom forces. */
#include "client/openmm/reader.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

static const char *skip_spaces(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

/* Returns what follows the number, or `text` itself if there is none. */
static const char *read_number(const char *text, double *number)
{
    if (!isdigit((unsigned char)*text) && *text != '.')
        return text;
    char *end;
    *number = strtod(text, &end);
    return skip_spaces(end);
}

bool energy_is(const struct xml_element *force, const char *pattern, double *factor)
{
    const char *text = xml_attribute(force, "energy");
    if (!text)
        return false;
    *factor = 1;
    for (text = skip_spaces(text); *pattern; pattern++, text = skip_spaces(text)) {
        if (*pattern == '#') {
            const char *rest = read_number(text, factor);
            if (rest != text && *rest != '*')
                return false;
            text = rest == text ? text : rest + 1;
        } else if (*pattern == 'P') {
            double pi = 0;
            text = read_number(text, &pi);
            if (fabs(pi - M_PI) > 1e-6)
                return false;
        } else if (*text++ != *pattern) {
            return false;
        }
    }
    while (*text == ';')
        text = skip_spaces(text + 1);
    return !*text;
}

void refuse_energy(struct xml_file *file, const struct xml_element *force)
{
    const char *text = xml_attribute(force, "energy");
    xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
             "forcemux does not support a %.60s with the energy \"%.300s\"", class_of(force),
             text ? text : "");
}
