/* The daemon's settings, from its defaults, its configuration file and the environment. */
#include "daemon/supervisor/config.h"

#include "daemon/device/profile.h"
#include "daemon/supervisor/spelling.h"
#include "proto/cache_directory.h"
#include "proto/error.h"
#include "proto/tcp.h"
#include "proto/transport.h"

#include <errno.h>
#include <grp.h>
#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static fmx_status set_text(char *text, size_t capacity, const char *value, fmx_error *error)
{
    if ((size_t)snprintf(text, capacity, "%s", value) >= capacity)
        return fail(error, FMX_ERROR_INPUT, "the value is longer than %zu bytes", capacity - 1);
    return FMX_OK;
}

static fmx_status set_socket(struct config *config, const char *value, fmx_error *error)
{
    struct sockaddr_un address;
    fmx_status status = transport_unix_address(value, &address, error);
    return status != FMX_OK ? status : set_text(config->socket, SETTING_SIZE, value, error);
}

static fmx_status set_group(struct config *config, const char *value, fmx_error *error)
{
    const struct group *group = *value ? getgrnam(value) : NULL;
    if (*value && !group)
        return fail(error, FMX_ERROR_INPUT, "there is no group '%s'", value);
    config->group = group ? group->gr_gid : NO_GROUP;
    return set_text(config->group_name, SETTING_SIZE, value, error);
}

static fmx_status set_grants(struct config *config, const char *value, fmx_error *error)
{
    return set_text(config->grants, SETTING_SIZE, value, error);
}

static fmx_status set_status(struct config *config, const char *value, fmx_error *error)
{
    bool off = strcmp(value, "off") == 0;
    struct tcp_address address;
    fmx_status status = off ? FMX_OK : tcp_parse_address(value, &address, error);
    config->status_was_asked = !off;
    return status != FMX_OK ? status
                            : set_text(config->status, SETTING_SIZE, off ? "" : value, error);
}

static fmx_status set_listen(struct config *config, const char *value, fmx_error *error)
{
    const char *address = strcmp(value, "off") == 0 ? "" : value;
    fmx_status status =
        *address ? tcp_parse_address(address, &(struct tcp_address){0}, error) : FMX_OK;
    return status != FMX_OK ? status
                            : set_text(config->network.address, SETTING_SIZE, address, error);
}

static fmx_status set_keys(struct config *config, const char *value, fmx_error *error)
{
    if (!*value)
        return fail(error, FMX_ERROR_INPUT, "it must name a directory");
    return set_text(config->network.keys, PATH_MAX, value, error);
}

static fmx_status set_devices(struct config *config, const char *value, fmx_error *error)
{
    return set_text(config->worker.devices, SETTING_SIZE, value, error);
}

static fmx_status set_fft(struct config *config, const char *value, fmx_error *error)
{
    if (*value && strcmp(value, "vkfft") != 0 && strcmp(value, "clfft") != 0)
        return fail(error, FMX_ERROR_INPUT, "'%s' is not vkfft or clfft", value);
    return set_text(config->worker.fft, FFT_NAME_SIZE, value, error);
}

static fmx_status set_ewald(struct config *config, const char *value, fmx_error *error)
{
    if (*value && strcmp(value, "tabulated") != 0 && strcmp(value, "analytical") != 0)
        return fail(error, FMX_ERROR_INPUT, "'%s' is not tabulated or analytical", value);
    return set_text(config->worker.ewald, SETTING_SIZE, value, error);
}

/* Which profiles a device can run is for its worker to say. */
static fmx_status set_profile(struct config *config, const char *value, fmx_error *error)
{
    const fmx_status status = profile_check(value, error);
    return status != FMX_OK ? status : set_text(config->worker.profile, SETTING_SIZE, value, error);
}

static fmx_status set_cache_directory(struct config *config, const char *value, fmx_error *error)
{
    return set_text(config->worker.cache_directory, PATH_MAX, value, error);
}

static fmx_status set_log_level(struct config *config, const char *value, fmx_error *error)
{
    static const char *const names[] = {"error", "warning", "info", "debug"};
    for (size_t level = 0; level < sizeof names / sizeof *names; level++) {
        if (strcmp(value, names[level]) == 0) {
            config->worker.log_level = (enum log_level)level;
            return FMX_OK;
        }
    }
    return fail(error, FMX_ERROR_INPUT, "'%s' is not error, warning, info or debug", value);
}

static fmx_status set_switch(bool *on, const char *value, fmx_error *error)
{
    *on = strcasecmp(value, "true") == 0 || strcmp(value, "1") == 0;
    if (!*on && strcasecmp(value, "false") != 0 && strcmp(value, "0") != 0)
        return fail(error, FMX_ERROR_INPUT, "'%s' is not true, false, 1 or 0", value);
    return FMX_OK;
}

static fmx_status set_require_gpu(struct config *config, const char *value, fmx_error *error)
{
    return set_switch(&config->require_gpu, value, error);
}

static fmx_status set_time_stages(struct config *config, const char *value, fmx_error *error)
{
    return set_switch(&config->worker.time_stages, value, error);
}

static fmx_status set_compiler_log(struct config *config, const char *value, fmx_error *error)
{
    return set_switch(&config->worker.compiler.logs_output, value, error);
}

static fmx_status set_unoptimised(struct config *config, const char *value, fmx_error *error)
{
    return set_switch(&config->worker.compiler.unoptimised, value, error);
}

static const struct setting {
    const char *key;
    const char *variable; /* in the environment, if any */
    fmx_status (*set)(struct config *config, const char *value, fmx_error *error);
} settings[] = {
    {"socket", NULL, set_socket},
    {"group", NULL, set_group},
    {"grants", NULL, set_grants},
    {"status", NULL, set_status},
    {"listen", NULL, set_listen},
    {"keys", NULL, set_keys},
    {"devices", "FORCEMUX_DEVICE", set_devices},
    {"require_gpu", NULL, set_require_gpu},
    {"fft", "FORCEMUX_FFT", set_fft},
    {"profile", "FORCEMUX_PROFILE", set_profile},
    {"ewald", "FORCEMUX_EWALD", set_ewald},
    {"cache_directory", NULL, set_cache_directory},
    {"log_level", "FORCEMUX_LOG_LEVEL", set_log_level},
    {"time_stages", "FORCEMUX_TIME_STAGES", set_time_stages},
    {"compiler_log", "FORCEMUX_COMPILER_LOG", set_compiler_log},
    {"unoptimised", "FORCEMUX_UNOPTIMISED", set_unoptimised},
};

enum { SETTING_COUNT = sizeof settings / sizeof *settings };

const char *config_key(size_t index)
{
    return index < SETTING_COUNT ? settings[index].key : policy_key(index - SETTING_COUNT);
}

static void set_defaults(struct config *config)
{
    memset(config, 0, sizeof *config);
    set_text(config->socket, SETTING_SIZE, SYSTEM_SOCKET, NULL);
    set_text(config->status, SETTING_SIZE, DEFAULT_STATUS_ADDRESS, NULL);
    set_text(config->network.keys, PATH_MAX, "/etc/forcemux/keys", NULL);
    config->group = NO_GROUP;
    config->worker.log_level = LOG_LEVEL_INFO;
    policy_init(&config->policy);
    cache_directory_default(config->worker.cache_directory);
}

static fmx_status apply(struct config *config, const struct setting *setting, const char *name,
                        const char *value, fmx_error *error)
{
    fmx_error cause;
    fmx_status status = setting->set(config, value, &cause);
    return status == FMX_OK ? FMX_OK : fail(error, status, "%s: %s", name, cause.message);
}

static const struct setting *find_setting(const char *key)
{
    for (size_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(key, settings[i].key) == 0)
            return &settings[i];
    return NULL;
}

static fmx_status set_key(struct config *config, const char *key, const char *value,
                          fmx_error *error)
{
    return apply(config, find_setting(key), key, value, error);
}

static fmx_status check_entry(const char *key, const char *value, fmx_error *error)
{
    const char *nearest = spelling_suggest(key, config_key);
    if (!nearest)
        return fail(error, FMX_ERROR_INPUT, "unknown key '%s'", key);
    if (strcmp(key, nearest) != 0)
        return fail(error, FMX_ERROR_INPUT, "unknown key '%s'; did you mean '%s'?", key, nearest);
    if (*value == '"' || *value == '\'')
        return fail(error, FMX_ERROR_INPUT, "%s: write the value without quotes", key);
    return FMX_OK;
}

/* NULL if the environment leaves it alone. */
static const char *overriding_value(const struct setting *setting)
{
    const char *value = setting->variable ? getenv(setting->variable) : NULL;
    return value && *value ? value : NULL;
}

static fmx_status add_device_rule(struct config *config, const char *word, const char *key,
                                  const char *value, fmx_error *error)
{
    static struct config trial;
    if (strcmp(key, "fft") != 0 && strcmp(key, "profile") != 0)
        return fail(error, FMX_ERROR_INPUT,
                    "'%s' is under [device %s], but only fft and profile go there", key, word);
    if (config->device_rule_count == MAX_DEVICE_RULES)
        return fail(error, FMX_ERROR_LIMIT, "devices have over %d keys", MAX_DEVICE_RULES);
    struct device_rule *rule = &config->device_rules[config->device_rule_count++];
    rule->setting = find_setting(key);
    set_text(rule->word, SETTING_SIZE, word, NULL);
    set_text(rule->value, SETTING_SIZE, value, NULL);
    return set_key(&trial, key, value, error);
}

struct worker_settings config_for_device(const struct config *config,
                                         const struct device_info *device)
{
    static struct config own;
    own.worker = config->worker;
    own.worker.device = *device;
    for (size_t i = 0; i < config->device_rule_count; i++) {
        const struct device_rule *rule = &config->device_rules[i];
        if (device_matches(device, rule->word) && !overriding_value(rule->setting))
            rule->setting->set(&own, rule->value, NULL);
    }
    return own.worker;
}

struct allowance config_get_allowance(const struct config *config, const struct user *user)
{
    struct allowance allowance = policy_allowance(&config->policy, user);
    if (!config_is_shared(config) && allowance.max_sessions == AUTOMATIC)
        allowance.max_sessions = UNLIMITED;
    if (!config_is_shared(config) && allowance.max_memory == AUTOMATIC)
        allowance.max_memory = UNLIMITED;
    return allowance;
}

void config_warn_of_idle_sections(const struct config *config, const struct device_list *list)
{
    for (size_t i = 0; i < config->device_rule_count; i++) {
        const struct device_rule *rule = &config->device_rules[i];
        size_t k = 0;
        while (k < list->count && !device_matches(&list->devices[k], rule->word))
            k++;
        if (k == list->count)
            log_write(LOG_LEVEL_WARNING, "[device %s] matches no device, so its %s is not used",
                      rule->word, rule->setting->key);
    }
}

static fmx_status read_environment(struct config *config, fmx_error *error)
{
    fmx_status status = FMX_OK;
    for (size_t i = 0; status == FMX_OK && i < SETTING_COUNT; i++) {
        const char *value = overriding_value(&settings[i]);
        if (value)
            status = apply(config, &settings[i], settings[i].variable, value, error);
    }
    return status;
}

struct parser {
    struct config *config;
    FILE *file;
    char *text; /* getline's buffer */
    size_t capacity;
    int line;
    fmx_error error; /* on `line`, at which reading stopped */
};

/* At a # that begins the line or follows a blank. */
static void cut_comment(char *text)
{
    for (char *at = text; (at = strchr(at, '#')); at++)
        if (at == text || at[-1] == ' ' || at[-1] == '\t') {
            *at = '\0';
            return;
        }
}

/* Feeds inih, which would cut a long line in two, end one at a NUL but not at a lone CR, take an
 * indented one for more of the value above it, and take a comment after a value for part of it. */
static char *read_line(char *line, int capacity, void *stream)
{
    struct parser *parser = stream;
    if (parser->error.status != FMX_OK)
        return NULL;
    ssize_t length = getline(&parser->text, &parser->capacity, parser->file);
    if (length < 0)
        return NULL; /* NOLINT(clang-analyzer-unix.Malloc): parser->text owns the buffer */
    parser->line++;
    char *start = parser->text + strspn(parser->text, " \t");
    const char *carriage_return = start + strcspn(start, "\r");
    if (strlen(parser->text) != (size_t)length)
        error_write(&parser->error, FMX_ERROR_INPUT, "a NUL byte; save the file as UTF-8");
    else if (carriage_return[strspn(carriage_return, "\r\n")])
        error_write(&parser->error, FMX_ERROR_INPUT,
                    "a CR within the line; end lines with LF or CRLF");
    cut_comment(start);
    if (parser->error.status == FMX_OK && snprintf(line, (size_t)capacity, "%s", start) >= capacity)
        error_write(&parser->error, FMX_ERROR_INPUT, "the line is over %d bytes", capacity - 2);
    return parser->error.status == FMX_OK ? line : NULL;
}

static int on_entry(void *user, const char *section, const char *key, const char *value)
{
    struct parser *parser = user;
    if (check_entry(key, value, &parser->error) != FMX_OK)
        return true;
    static const char device[] = "device ";
    const char *word = section + strnlen(section, strlen(device));
    if (strncmp(section, device, strlen(device)) == 0)
        add_device_rule(parser->config, word + strspn(word, " "), key, value, &parser->error);
    else if (*section || !find_setting(key))
        policy_set(&parser->config->policy, section, key, value, &parser->error);
    else
        set_key(parser->config, key, value, &parser->error);
    return true;
}

static fmx_status read_file(struct config *config, const char *path, fmx_error *error)
{
    struct parser parser = {.config = config, .file = fopen(path, "re")};
    int bad_line = parser.file ? ini_parse_stream(read_line, &parser, on_entry, &parser) : 0;
    fmx_status status = FMX_OK;
    if (!parser.file || ferror(parser.file))
        status = fail(error, FMX_ERROR_INPUT, "cannot read %s: %s", path, strerror(errno));
    else if (bad_line != 0)
        status = fail(error, FMX_ERROR_INPUT, "%s:%d: expected `key = value`", path, bad_line);
    else if (parser.error.status != FMX_OK)
        status = fail(error, FMX_ERROR_INPUT, "%s:%d: %s", path, parser.line, parser.error.message);
    free(parser.text);
    if (parser.file)
        fclose(parser.file);
    return status;
}

const char *config_path(const struct config_sources *sources)
{
    if (sources->file || sources->is_private)
        return sources->file;
    /* A file that is there but out of reach must be an error, and not the defaults. */
    return access(SYSTEM_CONFIG, F_OK) == 0 || errno == EACCES ? SYSTEM_CONFIG : NULL;
}

fmx_status config_load(struct config *config, const struct config_sources *sources,
                       fmx_error *error)
{
    set_defaults(config);
    const char *path = config_path(sources);
    if (sources->is_private) {
        config->is_private = true;
        config->status[0] = '\0';
        config->worker.log_level = LOG_LEVEL_WARNING;
    }

    fmx_status status = path ? read_file(config, path, error) : FMX_OK;
    if (status == FMX_OK)
        status = read_environment(config, error);
    if (status == FMX_OK && sources->socket)
        status = set_key(config, "socket", sources->socket, error);
    if (status == FMX_OK && sources->status)
        status = set_key(config, "status", sources->status, error);

    /* Whoever asks for timings, the compiler's output or a port needs to see them. */
    if ((config->worker.time_stages || config->worker.compiler.logs_output ||
         (config->is_private && config->status_was_asked)) &&
        config->worker.log_level < LOG_LEVEL_INFO)
        config->worker.log_level = LOG_LEVEL_INFO;
    return status;
}

fmx_status config_reload(struct config *config, const struct config_sources *sources,
                         fmx_error *error)
{
    static struct config fresh;
    const fmx_status status = config_load(&fresh, sources, error);
    if (status != FMX_OK)
        return status;
    config->policy = fresh.policy;
    config->worker.log_level = fresh.worker.log_level;
    log_set_level(config->worker.log_level);
    memcpy(fresh.worker.driver_cache, config->worker.driver_cache, PATH_MAX); /* not a setting */
    /* Both began as set_defaults left them, padding included. */
    if (memcmp((const char *)config, (const char *)&fresh, offsetof(struct config, policy)) != 0)
        log_write(
            LOG_LEVEL_WARNING,
            "only weights, quotas, deadlines and log_level have changed; the rest needs a restart");
    return FMX_OK;
}
