/* Reads a command's options from one table, which also gives its help. */
#include "client/cli/arguments.h"

#include "client/cli/commands.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

/* getopt_long returns FIRST_OPTION plus an option's index, which is clear of every character. */
enum { MAX_OPTIONS = 32, FIRST_OPTION = 256 };

static void print_help(const struct syntax *syntax)
{
    printf("%s%s", syntax->usage, syntax->option_count ? "\nOptions:\n" : "");
    for (size_t i = 0; i < syntax->option_count; i++) {
        const struct argument *option = &syntax->options[i];
        char form[32];
        snprintf(form, sizeof form, "%s %s", option->name, option->flag ? "" : option->placeholder);
        printf("  --%-21s %s\n", form, option->help);
    }
}

/* Reads a number that ends at `terminator`, and moves `*text` past that. */
static bool read_number(const struct argument *option, const char **text, char terminator,
                        double *value)
{
    char *end;
    *value = strtod(*text, &end);
    bool complete = end != *text && *end == terminator;
    *text = end + 1;
    return complete && *value >= option->least && *value <= option->most &&
           (option->real || option->list || *value == floor(*value));
}

static bool read_list(const struct argument *option, const char *text)
{
    struct numbers *list = option->list;
    list->count = 0;
    for (bool more = true; more;) {
        more = strchr(text, ',') != NULL;
        if (list->count == MAX_NUMBERS ||
            !read_number(option, &text, more ? ',' : '\0', &list->values[list->count]))
            return false;
        list->count++;
    }
    return true;
}

static bool assign(const struct argument *option, const char *text)
{
    if (option->flag) {
        *option->flag = true;
        return true;
    }
    if (option->text) {
        *option->text = text;
        return true;
    }
    if (option->list)
        return read_list(option, text);
    if (option->real)
        return read_number(option, &text, '\0', option->real);

    uint64_t *counts = option->triple ? option->triple : option->count;
    for (int left = option->triple ? 3 : 1; left > 0; left--) {
        double value;
        if (!read_number(option, &text, left > 1 ? ',' : '\0', &value))
            return false;
        *counts++ = (uint64_t)value;
    }
    return true;
}

static const char *expectation(const struct argument *option)
{
    if (option->triple)
        return "three whole numbers with commas between them, each";
    if (option->list)
        return "numbers with commas between them, each";
    return option->real ? "a number" : "a whole number";
}

/* `found` and optopt are as getopt_long has left them, and `word` is the last that it has passed.
 */
static int refuse_option(const struct syntax *syntax, int found, const char *command,
                         const char *word)
{
    if (found == ':')
        return command_misused(command, "%s needs a value", word);
    if (optopt >= FIRST_OPTION)
        return command_misused(command, "--%s takes no value",
                               syntax->options[optopt - FIRST_OPTION].name);
    if (optopt != 0)
        return command_misused(command, "there is no option '-%c'", optopt);
    return command_misused(command, "there is no option '%s'", word);
}

int arguments_parse(const struct syntax *syntax, int argc, char **argv, int *first_operand)
{
    struct option table[MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (size_t i = 0; i < syntax->option_count && i < MAX_OPTIONS; i++)
        table[i + 1] = (struct option){syntax->options[i].name,
                                       syntax->options[i].flag ? no_argument : required_argument,
                                       NULL, FIRST_OPTION + (int)i};

    const char *letters = syntax->ends_at_operand ? "+:h" : ":h";
    for (int found; (found = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        if (found == 'h') {
            print_help(syntax);
            return EXIT_SUCCESS;
        }
        if (found < FIRST_OPTION)
            return refuse_option(syntax, found, argv[0], argv[optind - 1]);
        const struct argument *option = &syntax->options[found - FIRST_OPTION];
        if (!assign(option, optarg))
            return command_misused(argv[0], "--%s takes %s from %.10g to %.10g, not '%s'",
                                   option->name, expectation(option), option->least, option->most,
                                   optarg);
    }
    if (first_operand)
        *first_operand = optind;
    else if (optind < argc)
        return command_misused(argv[0], "unexpected argument '%s'", argv[optind]);
    return ARGUMENTS_ACCEPTED;
}

int arguments_parse_model(const struct syntax *syntax, int argc, char **argv,
                          struct model_paths *paths)
{
    int first = argc;
    int outcome = arguments_parse(syntax, argc, argv, &first);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (argc - first != 2)
        return command_misused(argv[0], "it takes two files, SYSTEM and STATE, but got %d",
                               argc - first);
    *paths = (struct model_paths){argv[first], argv[first + 1]};
    return ARGUMENTS_ACCEPTED;
}
