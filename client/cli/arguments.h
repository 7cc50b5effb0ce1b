/* Reads a command's options from one table, which also gives its help. */
#ifndef CLIENT_CLI_ARGUMENTS_H
#define CLIENT_CLI_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_NUMBERS = 1024 };

struct numbers {
    double values[MAX_NUMBERS];
    size_t count;
};

/* An option sets the one of its pointers that is not NULL. */
struct argument {
    const char *name, *placeholder, *help;
    bool *flag;
    const char **text;
    double *real;
    uint64_t *count;
    uint64_t *triple;     /* N,N,N */
    struct numbers *list; /* with commas between them */
    double least, most;
};

struct syntax {
    const char *usage; /* printed above the options */
    const struct argument *options;
    size_t option_count;
    bool ends_at_operand; /* what follows the first operand is not ours, even if it has dashes */
};

/* The fields of a syntax that name its table. */
#define OPTIONS(table) .options = (table), .option_count = sizeof(table) / sizeof *(table)

enum { ARGUMENTS_ACCEPTED = -1 };

/*
 * Returns ARGUMENTS_ACCEPTED, with the operands in `argv` from `*first_operand` on. Otherwise it
 * has printed the help or a complaint, and returns the exit status. A command that takes no
 * operands passes NULL.
 */
int arguments_parse(const struct syntax *syntax, int argc, char **argv, int *first_operand);

struct model_paths {
    const char *system, *state;
};

/* The same, for a command whose operands are SYSTEM and STATE. */
int arguments_parse_model(const struct syntax *syntax, int argc, char **argv,
                          struct model_paths *paths);

#endif
