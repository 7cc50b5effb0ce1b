/* Fills in the error that a failing function hands back. */
#include "proto/error.h"

#include <stdarg.h>
#include <stdio.h>

void error_write(fmx_error *error, fmx_status status, const char *format, ...)
{
    if (!error)
        return;
    /* Built aside, since an argument may be the message that this one replaces. */
    fmx_error written = {.status = status};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.message, sizeof written.message, format, arguments);
    va_end(arguments);
    *error = written;
}
