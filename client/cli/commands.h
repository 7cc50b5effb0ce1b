/* The commands of `forcemux`, and the way in which they end. */
#ifndef CLIENT_CLI_COMMANDS_H
#define CLIENT_CLI_COMMANDS_H

#include "forcemux_types.h"

#include <stdlib.h>

/* The exit status for bad usage, beside EXIT_SUCCESS and EXIT_FAILURE. */
enum { EXIT_USAGE = 2 };

/* argv[0] is the command's name. Each returns the exit status. */
int command_run(int argc, char **argv);
int command_eval(int argc, char **argv);
int command_md(int argc, char **argv);
int command_bench(int argc, char **argv);
int command_ipi(int argc, char **argv);
int command_key(int argc, char **argv);
int command_devices(int argc, char **argv);
int command_status(int argc, char **argv);
int command_top(int argc, char **argv);
int command_doctor(int argc, char **argv);
int command_grant(int argc, char **argv);
int command_revoke(int argc, char **argv);

/* Prints "forcemux COMMAND: MESSAGE" on standard error, and returns EXIT_FAILURE. */
int command_failed(const char *command, const fmx_error *error);

/* Prints the complaint and where to find help, and returns EXIT_USAGE. */
int command_misused(const char *command, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
