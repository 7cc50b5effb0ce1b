/* Identifies a run by its System, State and options, so that no other takes its checkpoint. */
#include "client/cli/md/identity.h"

#include "client/cli/job/summary.h"
#include "proto/error.h"
#include "proto/system_codec.h"
#include "proto/system_lower.h"

#include <stdlib.h>
#include <zlib.h>

struct checksum_buffer {
    ProtobufCBuffer base;
    uint32_t checksum;
};

static uint32_t extend_checksum(uint32_t checksum, const void *bytes, size_t byte_count)
{
    return bytes ? (uint32_t)crc32_z(checksum, bytes, byte_count) : checksum;
}

static void append_to_checksum(ProtobufCBuffer *base, size_t byte_count, const uint8_t *bytes)
{
    struct checksum_buffer *buffer = (struct checksum_buffer *)base;
    buffer->checksum = extend_checksum(buffer->checksum, bytes, byte_count);
}

/* The wire encoding covers every parameter of the forces, whatever the layout of the XML. */
static fmx_status compute_system_checksum(const struct model *model, uint32_t *checksum,
                                          fmx_error *error)
{
    struct lowered_system lowered = {};
    Fmx__System *message = nullptr;
    struct checksum_buffer buffer = {.base.append = append_to_checksum};
    fmx_status status = system_lower(&model->system, &lowered, error);
    if (status == FMX_OK)
        status = system_encode(&lowered.system, &message, error);
    if (status == FMX_OK)
        fmx__system__pack_to_buffer(message, &buffer.base);
    system_message_free(message);
    lowered_system_free(&lowered);

    const bool flags[] = {model->system.no_box, model->has_motion_remover};
    *checksum = extend_checksum(buffer.checksum, flags, sizeof flags);
    *checksum =
        extend_checksum(*checksum, model->masses, model->system.atom_count * sizeof(double));
    *checksum = extend_checksum(*checksum, model->constraints,
                                model->constraint_count * sizeof *model->constraints);
    return status;
}

/* The options that change the trajectory or the layout of the appended files. */
static json_t *encode_settings(const struct md_settings *settings, const struct ladder *ladder,
                               int replica, int replica_count)
{
    const struct replica_settings *options = &settings->replica;
    json_t *temperatures = ladder->count ? json_array() : json_null();
    for (int k = 0; k < ladder->count; k++)
        temperatures = with_item(temperatures, json_real(ladder->rungs[k].temperature));
    /* clang-format off */
    return json_pack("{si si sf sb so sI sf sf sI sI sI}",
        "replica count", replica_count,
        "replica index", replica,
        "--dt", options->dt,
        "--nve", options->nve,
        "--ladder", temperatures,
        "--exchange", (json_int_t)settings->exchange_interval,
        "--temperature", options->thermostat.temperature,
        "--tau", options->thermostat.relaxation_time,
        "--equilibrate", (json_int_t)options->equilibration_steps,
        "--seed", (json_int_t)options->seed,
        "--dcd-interval", (json_int_t)settings->frame_interval);
    /* clang-format on */
}

fmx_status identity_create(struct run_identity *identity, const struct md_settings *settings,
                           const struct model *model, const struct ladder *ladder, int replica,
                           int replica_count, fmx_error *error)
{
    *identity =
        (struct run_identity){.settings = encode_settings(settings, ladder, replica, replica_count),
                              .origin_checksum = compute_state_checksum(model),
                              .first_step = model->step,
                              .first_time = model->time};
    if (!identity->settings)
        return fail_out_of_memory(error);
    return settings->output_paths[OUTPUT_CHECKPOINT]
               ? compute_system_checksum(model, &identity->system_checksum, error)
               : FMX_OK;
}

static fmx_status check_settings(json_t *settings, const json_t *stored_settings, const char *path,
                                 fmx_error *error)
{
    const char *name;
    json_t *value;
    json_object_foreach(settings, name, value)
    {
        const json_t *stored_value = json_object_get(stored_settings, name);
        if (json_equal(value, stored_value))
            continue;
        const size_t flags = JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(12);
        char *text = json_dumps(value, flags), *stored_text = json_dumps(stored_value, flags);
        const fmx_status status =
            fail(error, FMX_ERROR_INPUT,
                 "%s: the checkpoint belongs to a run with %s = %.150s, but this one has %.150s",
                 path, name, stored_text ? stored_text : "null", text ? text : "null");
        free(text);
        free(stored_text);
        return status;
    }
    return FMX_OK;
}

fmx_status identity_check(const struct run_identity *identity, const struct model *model,
                          const struct checkpoint *checkpoint, const char *path, fmx_error *error)
{
    const struct run_identity *stored = &checkpoint->identity;
    if (checkpoint->atom_count != model->system.atom_count)
        return fail(error, FMX_ERROR_INPUT,
                    "%s: the checkpoint belongs to a System of %zu atoms, but this one has %zu",
                    path, checkpoint->atom_count, model->system.atom_count);
    if (stored->system_checksum != identity->system_checksum)
        return fail(
            error, FMX_ERROR_INPUT,
            "%s: the checkpoint belongs to another System: its forces, masses, constraints, "
            "box or global parameters differ",
            path);
    /* --output may have replaced the State from which the run started. */
    const bool is_output_of_run =
        model->run.is_present && model->run.origin_checksum == stored->origin_checksum;
    if (stored->origin_checksum != identity->origin_checksum && !is_output_of_run)
        return fail(error, FMX_ERROR_INPUT,
                    "%s: the checkpoint belongs to a run that started from another STATE", path);
    return check_settings(identity->settings, stored->settings, path, error);
}
