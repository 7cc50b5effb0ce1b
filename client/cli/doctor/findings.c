/* Prints what `forcemux doctor` finds, and how to mend it. */
#include "client/cli/doctor/checks.h"

#include <grp.h>
#include <limits.h>
#include <pwd.h>
#include <stdarg.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* At once, so that a check that hangs in a driver leaves the earlier findings to be read. */
[[gnu::format(printf, 2, 0)]]
static void print_line(const char *margin, const char *format, va_list arguments)
{
    printf("%-7s", margin);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
}

void finding(struct checkup *checkup, enum verdict verdict, const char *format, ...)
{
    static const char *const words[] = {
        [VERDICT_OK] = "ok", [VERDICT_NOTE] = "note", [VERDICT_FAULT] = "FAULT"};
    checkup->faults += verdict == VERDICT_FAULT;
    va_list arguments;
    va_start(arguments, format);
    print_line(words[verdict], format, arguments);
    va_end(arguments);
}

void remedy(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_line("    ->", format, arguments);
    va_end(arguments);
}

static bool is_listed(const struct group *group, const char *user)
{
    for (char **member = group->gr_mem; *member; member++)
        if (strcmp(*member, user) == 0)
            return true;
    return false;
}

void remedy_join_group(const char *name)
{
    const struct group *group = getgrnam(name);
    const struct passwd *user = getpwuid(getuid());
    if (!group || !user)
        remedy("have uid %u added to the group %s, and log in again", getuid(), name);
    else if (is_listed(group, user->pw_name))
        remedy("log in again: %s has joined the group %s since this login", user->pw_name, name);
    else
        remedy("as root, `usermod -aG %s %s`; then log in again", name, user->pw_name);
}

bool remedy_by_group(const char *path, int mode)
{
    struct stat file;
    if (stat(path, &file) != 0 || file.st_gid == 0 || ((int)(file.st_mode >> 3) & mode) != mode)
        return false;
    const struct group *group = getgrgid(file.st_gid);
    char name[LOGIN_NAME_MAX];
    if (group)
        snprintf(name, sizeof name, "%s", group->gr_name);
    else
        snprintf(name, sizeof name, "%u", file.st_gid);
    remedy_join_group(name);
    return true;
}
