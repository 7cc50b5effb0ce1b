/* A session without the library, which would hide a worker's death by replaying. */
#include "tests/faults/bare.h"

#include "proto/error.h"
#include "tests/faults/wire.h"
#include "tests/support/answer.h"

#include <math.h>
#include <stdlib.h>

struct recipe recipe_of_size(fmx_electrostatics electrostatics, size_t atom_count)
{
    struct recipe recipe = standard_recipe(electrostatics);
    const double scale = cbrt((double)atom_count / (double)recipe.system.atom_count);
    for (int axis = 0; axis < 3; axis++)
        recipe.system.box.vectors[axis][axis] *= fmax(scale, 1);
    recipe.system.atom_count = atom_count;
    return recipe;
}

struct synthetic *system_of_size(size_t atom_count)
{
    struct recipe recipe = recipe_of_size(FMX_REACTION_FIELD, atom_count);
    return synthetic_create(&recipe);
}

struct synthetic *system_without_cutoff(size_t atom_count)
{
    struct synthetic *synthetic = system_of_size(atom_count);
    synthetic->system.cutoff = 0;
    synthetic->system.electrostatics = FMX_COULOMB;
    synthetic->system.periodic_exclusions = false;
    synthetic->system.term_list_count = 0;
    return synthetic;
}

void bare_close(struct bare *bare)
{
    connection_close(&bare->connection);
}

static fmx_status conclude(struct bare *bare, fmx_status status)
{
    if (status != FMX_OK)
        bare_close(bare);
    return status;
}

fmx_status bare_describe(struct bare *bare, struct synthetic *synthetic)
{
    *bare = (struct bare){.synthetic = synthetic, .connection = NO_CONNECTION};
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = FMX__PURPOSE__PURPOSE_SESSION;
    hello.atom_count = synthetic->system.atom_count;
    Fmx__Reply *reply = NULL;
    Fmx__Open open = FMX__OPEN__INIT;
    fmx_status status =
        connection_greet(&bare->connection, TEST_ENDPOINT, &hello, &reply, &bare->error);
    if (status == FMX_OK) {
        bare->device = reply->welcome->device;
        status = system_encode(&synthetic->system, &open.system, &bare->error);
    }
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_OPEN;
    request.open = &open;
    if (status == FMX_OK) {
        status = connection_send(&bare->connection, &request, &bare->error);
        system_message_free(open.system);
    }
    message_free(reply);
    return conclude(bare, status);
}

fmx_status bare_await_opening(struct bare *bare)
{
    Fmx__Reply *reply = NULL;
    const fmx_status status =
        connection_receive(&bare->connection, FMX__REPLY__KIND_OPENED, &reply, NULL, &bare->error);
    message_free(reply);
    return conclude(bare, status);
}

fmx_status bare_open(struct bare *bare, struct synthetic *synthetic)
{
    const fmx_status status = bare_describe(bare, synthetic);
    return status == FMX_OK ? bare_await_opening(bare) : status;
}

size_t bare_open_until_refused(struct bare bares[], size_t capacity, struct synthetic *synthetic,
                               const char *expected_text)
{
    size_t count = 0;
    while (bare_open(&bares[count], synthetic) == FMX_OK && count < capacity - 1)
        count++;
    expect_failure(bares[count].error.status, &bares[count].error, FMX_ERROR_LIMIT, expected_text);
    return count;
}

fmx_status bare_submit(struct bare *bare)
{
    static float positions[3 * MAX_SYNTHETIC_ATOMS];
    Fmx__Step step;
    const Fmx__Request request = wire_step(&step, bare->synthetic, positions);
    return conclude(bare, connection_send(&bare->connection, &request, &bare->error));
}

fmx_status bare_wait(struct bare *bare)
{
    Fmx__Reply *reply = NULL;
    fmx_status status =
        conclude(bare, connection_receive(&bare->connection, FMX__REPLY__KIND_RESULT, &reply, NULL,
                                          &bare->error));
    if (status == FMX_OK && reply->result->status != FMX_OK)
        status = fail(&bare->error, reply->result->status, "%s", reply->result->message);
    message_free(reply);
    return status;
}

fmx_status bare_step(struct bare *bare)
{
    const fmx_status status = bare_submit(bare);
    return status == FMX_OK ? bare_wait(bare) : status;
}
