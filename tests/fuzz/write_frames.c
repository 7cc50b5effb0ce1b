/* write_frames SYSTEM STATE FORM: prints the frames that would open that system and step it twice.
 * FORM is `plain`, or `full` for the features that no XML file gives. */
#include "client/openmm/model.h"
#include "proto/step_options.h"
#include "proto/system_codec.h"
#include "proto/system_lower.h"
#include "tests/fuzz/fuzz.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ATOMS = 64 };

static void print(Fmx__Request request)
{
    struct frame frame = {0};
    REQUIRE(frame_pack(&frame, &request.base, NULL) == FMX_OK);
    REQUIRE(fwrite(frame.bytes, frame.size, 1, stdout) == 1);
    frame_clear(&frame);
}

static void print_open(fmx_system system, bool full)
{
    static const fmx_perturbation perturbations[] = {{0, 0, 0.25}, {2, 0, 0}};
    if (full) {
        system.atom_totals = true;
        system.region_count = 2;
    }
    if (full && system.charges && !system.lj_pme) {
        system.perturbations = perturbations;
        system.perturbation_count = sizeof perturbations / sizeof *perturbations;
        system.soft_core_alpha = (fmx_lambda){0.3, 0.5};
    }
    struct lowered_system lowered = {0};
    Fmx__Open open = FMX__OPEN__INIT;
    REQUIRE(system_lower(&system, &lowered, NULL) == FMX_OK);
    REQUIRE(system_encode(&lowered.system, &open.system, NULL) == FMX_OK);
    print((Fmx__Request){PROTOBUF_C_MESSAGE_INIT(&fmx__request__descriptor),
                         FMX__REQUEST__KIND_OPEN, .open = &open});
    system_message_free(open.system);
    lowered_system_free(&lowered);
}

static void print_step(struct model *model, bool full)
{
    float positions[3 * MOST_ATOMS];
    uint8_t regions[MOST_ATOMS] = {1, 0, 1};
    double lambdas[] = {0.5, 0.25, 1, 0};
    Fmx__Step step = FMX__STEP__INIT;
    step.positions = positions;
    for (; step.n_positions < 3 * model->system.atom_count; step.n_positions++)
        positions[step.n_positions] = (float)model->positions[step.n_positions];
    step.box = (double *)&model->system.box;
    step.n_box = 9;
    if (full) {
        step.want = FMX_WANT_ENERGY | FMX_WANT_VIRIAL;
        step.extras = EXTRA_DERIVATIVES | EXTRA_ATOM_TOTALS;
        step.lambdas = lambdas;
        step.n_lambdas = sizeof lambdas / sizeof *lambdas;
        step.regions = (ProtobufCBinaryData){model->system.atom_count, regions};
    }
    print((Fmx__Request){PROTOBUF_C_MESSAGE_INIT(&fmx__request__descriptor),
                         FMX__REQUEST__KIND_STEP, .step = &step});
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 4);
    struct model model;
    fmx_error error;
    if (model_read(argv[1], argv[2], &model, &error) != FMX_OK) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    REQUIRE(model.system.atom_count <= MOST_ATOMS);
    const bool full = strcmp(argv[3], "full") == 0;
    print_open(model.system, full);
    print_step(&model, false);
    print_step(&model, full);
    model_free(&model);
    return EXIT_SUCCESS;
}
