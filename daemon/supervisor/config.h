/* The daemon's settings, from its defaults, its configuration file and the environment. */
#ifndef DAEMON_SUPERVISOR_CONFIG_H
#define DAEMON_SUPERVISOR_CONFIG_H

#include "daemon/channel.h"
#include "daemon/network/gateway.h"
#include "daemon/supervisor/policy.h"

#define SYSTEM_CONFIG "/etc/forcemux/forcemux.conf"
#define DEFAULT_STATUS_ADDRESS "127.0.0.1:9477"
#define NO_GROUP ((gid_t) - 1)

enum { MAX_DEVICE_RULES = 2 * MAX_DEVICES };

/* A line under [device WORD]. */
struct device_rule {
    char word[SETTING_SIZE], value[SETTING_SIZE];
    const struct setting *setting;
};

struct config {
    char socket[SETTING_SIZE];
    gid_t group;
    char group_name[SETTING_SIZE];
    char grants[SETTING_SIZE]; /* their directory; empty if none are needed */
    char status[SETTING_SIZE]; /* HOST:PORT; empty for none */
    bool status_was_asked;     /* else it is the default, which another daemon may have taken */
    bool is_private;           /* as under forcemuxd --private */
    bool require_gpu;
    struct network_settings network;
    struct worker_settings worker;
    size_t device_rule_count;
    struct device_rule device_rules[MAX_DEVICE_RULES];
    struct policy policy; /* last: what is before it, but for the log's level, needs a restart */
};

/* The daemon's options. Each may be NULL. */
struct config_sources {
    const char *file, *socket, *status;
    bool is_private;
};

/* The keys in turn, and then NULL. */
const char *config_key(size_t index);

/* The file that config_load reads, or NULL if it reads none. */
const char *config_path(const struct config_sources *sources);

/* The message of a failure in the file begins with its name and the line. */
fmx_status config_load(struct config *config, const struct config_sources *sources,
                       fmx_error *error);
/* Takes over what a running daemon can change. After a failure, nothing has changed. */
fmx_status config_reload(struct config *config, const struct config_sources *sources,
                         fmx_error *error);

/* The settings of one device's worker. The environment overrides the file's sections too. */
struct worker_settings config_for_device(const struct config *config,
                                         const struct device_info *device);
void config_warn_of_idle_sections(const struct config *config, const struct device_list *list);

/* The user's allowance, with AUTOMATIC only if the daemon is shared. */
struct allowance config_get_allowance(const struct config *config, const struct user *user);

/* Whether the daemon serves users other than its own and root. */
static inline bool config_is_shared(const struct config *config)
{
    return config->group != NO_GROUP || *config->grants || *config->network.address;
}

/* With grants and no group, it is the grants alone that keep users out. */
static inline bool config_is_open_to_all(const struct config *config)
{
    return *config->grants && config->group == NO_GROUP;
}

#endif
