/* `forcemux key`: makes the key with which a client reaches a daemon over the network. */
#include "proto/key.h"

#include "client/cli/arguments.h"
#include "client/cli/commands.h"

#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: forcemux key [--output FILE] NAME\n"
    "\n"
    "Makes a secret key for the client identity NAME, in a new file that only you can read.\n"
    "A daemon accepts it for as long as a copy, called NAME.key, is in its directory of keys.\n"
    "The client names its own copy in FORCEMUX_KEY.\n";

static int make_key(const char *name, const char *path)
{
    struct key key;
    fmx_error error;
    if (key_create(name, &key, &error) != FMX_OK)
        return command_misused("key", "%s", error.message);
    char default_path[KEY_NAME_SIZE + sizeof ".key"];
    snprintf(default_path, sizeof default_path, "%s.key", key.name);
    const fmx_status status = key_write(&key, path ? path : default_path, &error);
    explicit_bzero(&key, sizeof key);
    if (status != FMX_OK)
        return command_failed("key", &error);
    puts(path ? path : default_path);
    return EXIT_SUCCESS;
}

int command_key(int argc, char **argv)
{
    const char *path = NULL;
    const struct argument options[] = {
        {"output", "FILE", "the new file (NAME.key)", .text = &path}};
    int first = argc;
    const int outcome =
        arguments_parse(&(struct syntax){usage, OPTIONS(options)}, argc, argv, &first);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (first != argc - 1)
        return command_misused("key", "it takes one name");
    return make_key(argv[first], path);
}
