/* Tells the user why a command has failed. */
#include "client/cli/commands.h"

#include <stdarg.h>
#include <stdio.h>

int command_failed(const char *command, const fmx_error *error)
{
    fprintf(stderr, "forcemux %s: %s\n", command, error->message);
    return EXIT_FAILURE;
}

int command_misused(const char *command, const char *format, ...)
{
    char complaint[FMX_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);
    fprintf(stderr, "forcemux %s: %s\nTry 'forcemux %s --help'.\n", command, complaint, command);
    return EXIT_USAGE;
}
