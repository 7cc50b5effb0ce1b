/* A molecular system and its state, as read from OpenMM's System and State XML. */
#ifndef CLIENT_OPENMM_MODEL_H
#define CLIENT_OPENMM_MODEL_H

#include "client/include/forcemux_openmm.h"

/* A value that the State gives to a global parameter. */
struct parameter {
    char *name;
    double value;
};

/* The version of the <Forcemux> element, which `forcemux md` adds to the States that it writes. */
constexpr int RUN_METADATA_VERSION = 1;
constexpr int32_t NO_RUNG = -1;

struct run_metadata {
    bool is_present;
    uint32_t origin_checksum; /* of the State from which the run started */
    int32_t rung;             /* of the replica on its temperature ladder, or NO_RUNG */
    /* The factor by which a swap at the State's step changed the temperature, or else 0. */
    double swap_factor;
    /* The numbered States of several replicas continue one unnumbered State. */
    bool has_base;
    uint32_t base_checksum;
};

/* It owns every array that it points to, those in `system` too. Units: nm, ps, dalton, kJ/mol. */
struct model {
    fmx_system system; /* `box` is the State's */
    double *masses;
    size_t constraint_count;
    fmx_constraint *constraints;
    double *positions;
    double *velocities; /* NULL if the State has none */
    double time;
    uint64_t step;
    struct run_metadata run;
    bool has_barostat, has_motion_remover; /* the System has an active one; it adds no force */
    bool has_temperature;
    double temperature;     /* K: of the System's thermostat, or else of its barostat */
    uint32_t force_classes; /* which ones the System holds, for model_energies */
    size_t parameter_count;
    struct parameter *parameters;
};

/* Messages name the file, the line and the cause. On failure there is nothing to free. */
fmx_status model_read(const char *system_path, const char *state_path, struct model *model,
                      fmx_error *error);
void model_free(struct model *model);

struct class_energy {
    const char *name; /* of an OpenMM force class, such as "HarmonicBondForce" */
    double energy;
};

/* Gathers the parts of the energy by the System's force classes, and returns their number. */
size_t model_energies(const struct model *model, const fmx_totals *totals,
                      struct class_energy energies[FMX_ENERGY_SLOTS]);

#endif
