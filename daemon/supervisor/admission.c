/* Decides who may connect and which devices they may use, and ends what a grant no longer covers.
 */
#include "daemon/supervisor/admission.h"

#include "daemon/device/identity.h"
#include "daemon/supervisor/credentials.h"
#include "proto/error.h"
#include "proto/grant.h"

#include <errno.h>
#include <unistd.h>

_Static_assert(MAX_DEVICES <= 64, "a device_set has a bit for each");

fmx_status admission_identify(const struct admission *admission, int socket, struct peer *peer,
                              fmx_error *error)
{
    const struct config *config = admission->pool->config;
    if (!credentials_read(socket, peer))
        return fail(error, FMX_ERROR_SYSTEM, "cannot tell who has connected: %s", strerror(errno));
    if (*config->grants)
        credentials_find_job(socket, peer);
    if (*peer->sluid && grant_find_job(config->grants, peer->sluid, &peer->job, error) != FMX_OK)
        return FMX_ERROR_LIMIT;
    const uid_t uid = peer->user.uid;
    if (user_is_operator(&peer->user) || config_is_open_to_all(config))
        return FMX_OK;
    if (config->group == NO_GROUP)
        return fail(error, FMX_ERROR_SYSTEM,
                    "uid %u is not admitted: the daemon serves uid %u alone", uid, geteuid());
    if (!credentials_have_group(socket, config->group))
        return fail(error, FMX_ERROR_SYSTEM, "uid %u is not admitted: it is not in the group '%s'",
                    uid, config->group_name);
    return FMX_OK;
}

static bool lists_address(const struct grant *grant, const struct device_info *device)
{
    for (size_t k = 0; k < grant->count; k++)
        if (device_may_have_address(device, grant->devices[k]))
            return true;
    return false;
}

static bool is_granted(const struct grant *grant, const struct device_info *device)
{
    char index[DEVICE_NAME_SIZE];
    snprintf(index, sizeof index, "%u", device->index);
    return grant_lists(grant, index) || grant_lists(grant, device->uuid) ||
           (lists_address(grant, device) && !device->has_shared_address);
}

static fmx_status explain_no_device(const struct node *node, const struct grant *grant,
                                    uint32_t job, fmx_error *error)
{
    for (size_t i = 0; i < node->device_count; i++)
        if (lists_address(grant, &node->devices[i].info))
            return fail(error, FMX_ERROR_SYSTEM,
                        "job %u was granted a PCI address that several devices share (%s): grant "
                        "one of them by its UUID or index",
                        job, node->devices[i].info.pci_address);
    return fail(error, FMX_ERROR_SYSTEM,
                "job %u was granted device %s, but the daemon serves none of its devices", job,
                grant->devices[0]);
}

static fmx_status read_grant(const struct pool *pool, const struct peer *peer, device_set *devices,
                             fmx_error *error)
{
    *devices = 0;
    if (peer->job == 0 && *peer->sluid)
        return fail(error, FMX_ERROR_SYSTEM, "job %s has no grant of a device", peer->sluid);
    if (peer->job == 0)
        return fail(error, FMX_ERROR_SYSTEM,
                    "this daemon serves Slurm jobs alone, and the client is in none");
    struct grant grant;
    const fmx_status status = grant_read(pool->config->grants, peer->job, &grant, error);
    if (status != FMX_OK)
        return status;
    if (*peer->sluid && strcmp(grant.sluid, peer->sluid) != 0)
        return fail(error, FMX_ERROR_SYSTEM, "the grant of job %u is not for its run %s", peer->job,
                    peer->sluid);
    if (grant.uid != peer->user.uid)
        return fail(error, FMX_ERROR_SYSTEM, "the grant of job %u is for uid %u, not uid %u",
                    peer->job, grant.uid, peer->user.uid);
    for (size_t i = 0; i < pool->node.device_count; i++)
        *devices |= (device_set)is_granted(&grant, &pool->node.devices[i].info) << i;
    return *devices ? FMX_OK : explain_no_device(&pool->node, &grant, peer->job, error);
}

/* Root outside a job needs no grant. */
static bool needs_grant(const struct config *config, const struct peer *peer)
{
    return *config->grants && (peer->user.uid != 0 || peer->job != 0 || *peer->sluid);
}

static fmx_status watch_grants(struct admission *admission, fmx_error *error);

static void on_grants_changed(uv_fs_event_t *watch, const char *name, int events, int status)
{
    (void)name, (void)events, (void)status;
    struct pool *pool = ((struct admission *)watch->data)->pool;
    uv_fs_event_stop(watch); /* the directory itself may have been removed or replaced */
    watch_grants(watch->data, NULL);
    for (size_t i = 0; i < pool->node.device_count; i++) {
        for (uint32_t slot = 0; slot < MAX_DEVICE_SESSIONS; slot++) {
            const struct session_record *session = &pool->node.devices[i].sessions[slot];
            device_set devices = 0;
            /* A lack of descriptors is no revocation. */
            if (session->id && needs_grant(pool->config, &session->peer) &&
                read_grant(pool, &session->peer, &devices, NULL) != FMX_ERROR_LIMIT &&
                !(devices >> i & 1))
                pool_evict(pool, i, slot, "the job's grant of this device was revoked");
        }
    }
}

/* Before a grant is read, so that no change to it is missed. */
static fmx_status watch_grants(struct admission *admission, fmx_error *error)
{
    const char *directory = admission->pool->config->grants;
    if (uv_is_active((uv_handle_t *)&admission->watch) || access(directory, F_OK) != 0)
        return FMX_OK;
    const int cause = uv_fs_event_start(&admission->watch, on_grants_changed, directory, 0);
    if (cause != 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot watch %s: %s", directory, uv_strerror(cause));
    return FMX_OK;
}

fmx_status admission_start(struct admission *admission, struct pool *pool, fmx_error *error)
{
    admission->pool = pool;
    if (!*pool->config->grants)
        return FMX_OK;
    uv_fs_event_init(pool->loop, &admission->watch);
    admission->watch.data = admission;
    uv_unref((uv_handle_t *)&admission->watch);
    const fmx_status status = grant_directory_prepare(pool->config->grants, error);
    return status == FMX_OK ? watch_grants(admission, error) : status;
}

fmx_status admission_find_devices(struct admission *admission, const struct peer *peer,
                                  device_set *devices, fmx_error *error)
{
    *devices = UINT64_MAX >> (64 - admission->pool->node.device_count);
    if (!needs_grant(admission->pool->config, peer))
        return FMX_OK;
    const fmx_status status = watch_grants(admission, error);
    return status == FMX_OK ? read_grant(admission->pool, peer, devices, error) : status;
}
