/* Suggests the remedy for each limit at which the daemon refuses a user. */
#include "client/cli/doctor/checks.h"

#include <string.h>

#define RAISE(key)                                                                               \
    ", or have `" key "` raised in the daemon's configuration (for one user, under [user NAME] " \
    "or [key NAME]) and `systemctl reload forcemux`"

/* The first entry whose phrase is in the message applies. */
static const struct {
    const char *phrase, *remedy;
} limit_remedies[] = {
    {"this process is out of file", "raise `ulimit -n` in the shell that starts this process"},
    {"fs.file-max", "as root, raise the kernel's limit: `sysctl -w fs.file-max=N`"},
    {"file descriptors", "close sessions, or raise the daemon's LimitNOFILE (without systemd, its "
                         "`ulimit -Hn`) and `systemctl restart forcemux`"},
    {"max_sessions",
     "close some of the sessions that `forcemux status` lists" RAISE("max_sessions")},
    {"max_connections", "end the program that opens those connections" RAISE("max_connections")},
    {"max_step_work", "use a smaller system, cut-off or grid" RAISE("max_step_work")},
    {"still hold", "end the processes that map closed sessions' memory, such as forked children"},
    {"max_memory", "close sessions or use a smaller system" RAISE("max_memory")},
    {"quota of device memory", "close sessions or use a smaller system" RAISE("max_memory")},
    {"cannot write", "free disk space there, or set the daemon's `cache_directory` and restart it"},
    {"", "close sessions, use a smaller system, or wait for the jobs that `forcemux top` shows"},
};

void suggest_limit_remedy(const char *message)
{
    size_t index = 0;
    while (!strstr(message, limit_remedies[index].phrase))
        index++;
    remedy("%s", limit_remedies[index].remedy);
}
