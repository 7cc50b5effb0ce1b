/* The `forcemux` program: hands its arguments to one of the commands. */
#include "client/cli/commands.h"

#include <stdio.h>
#include <string.h>

static const struct command {
    const char *name;
    int (*run)(int argc, char **argv);
    const char *summary;
} commands[] = {
    {"run", command_run, "run a program beside a private daemon that ends with it"},
    {"eval", command_eval, "compute the energy and forces of an OpenMM System and State"},
    {"md", command_md, "run molecular dynamics on one or many MPI ranks"},
    {"bench", command_bench, "measure force evaluations per second"},
    {"ipi", command_ipi, "give forces to i-PI or ASE over a socket"},
    {"key", command_key, "make a key for reaching a daemon over the network"},
    {"devices", command_devices, "list the OpenCL devices"},
    {"status", command_status, "show what the daemon is doing"},
    {"top", command_top, "watch who is using the devices"},
    {"doctor", command_doctor, "find the usual faults, and say how to mend them"},
    {"grant", command_grant, "let a Slurm job use devices of the node's daemon"},
    {"revoke", command_revoke, "take them back, and end the job's sessions"},
};

enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_usage(FILE *stream)
{
    fputs("Usage: forcemux COMMAND [ARGUMENT...]\n"
          "   or: forcemux --help | --version\n"
          "\n"
          "Runs molecular dynamics on GPUs that many processes share, and watches their daemon.\n"
          "\n"
          "Commands:\n",
          stream);
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        fprintf(stream, "  %-8s %s\n", commands[i].name, commands[i].summary);
    fputs("\n'forcemux COMMAND --help' describes a command.\n", stream);
}

static int print_version(void)
{
    puts("forcemux " FORCEMUX_VERSION);
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_usage(stderr);
        return EXIT_USAGE;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0)
        return print_version();
    const bool wants_version = argc > 2 && strcmp(argv[2], "--version") == 0;
    for (size_t i = 0; i < COMMAND_COUNT; i++)
        if (strcmp(name, commands[i].name) == 0)
            return wants_version ? print_version() : commands[i].run(argc - 1, argv + 1);
    fprintf(stderr, "forcemux: there is no command '%s'\nTry 'forcemux --help'.\n", name);
    return EXIT_USAGE;
}

int main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    /* A result that did not reach its file is a failure, however well the command went. */
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("forcemux: cannot write to standard output");
        return status == EXIT_SUCCESS ? EXIT_FAILURE : status;
    }
    return status;
}
