/* What the engine's parts share: a system as it lives on the device, and the engine's resources. */
#ifndef DAEMON_ENGINE_SIMULATION_H
#define DAEMON_ENGINE_SIMULATION_H

#include "daemon/device/arena.h"
#include "daemon/device/fft.h"
#include "daemon/engine/catalogue.h"
#include "daemon/engine/engine.h"
#include "daemon/engine/image.h"
#include "daemon/engine/lists.h"
#include "daemon/engine/splitting.h"

/* The three stages of a mesh, as counted from its first. */
enum { MESH_FORWARD, MESH_SOLVE, MESH_BACKWARD, MESH_STAGES };

/* In the order of their launches. */
enum stage {
    STAGE_CLEAR, /* of new memory; never has groups, since each region gets a launch of its own */
    STAGE_LOAD,
    STAGE_SCATTER,
    STAGE_SORT,
    STAGE_SEARCH,
    STAGE_PAIRS,
    STAGE_TERMS,
    STAGE_MESH_FORWARD,
    STAGE_MESH_SOLVE,
    STAGE_MESH_BACKWARD,
    STAGE_SECOND_FORWARD,
    STAGE_SECOND_SOLVE,
    STAGE_SECOND_BACKWARD,
    STAGE_SHARE_PASSES, /* both meshes' stages again, each three run SHARE_VALUES times over */
    STAGE_PERTURBED = STAGE_SHARE_PASSES + 2 * MESH_STAGES,
    STAGE_SITES,
    STAGE_FINISH_SHARES,
    STAGE_FINISH,
    STAGE_COUNT,
};

/* A system's part in one stage. Tasks with the same kernel share a launch. */
struct task {
    cl_kernel kernel; /* NULL for a part of the joint launch */
    unsigned group_size;
    uint32_t groups;      /* 0: no part */
    size_t scratch_bytes; /* of local memory, if the kernel takes that argument */
    cl_mem buffer;        /* a further argument, which needs a launch of its own; or NULL */
};

enum { TOTALS_SCRATCH_PER_ITEM = PARTIAL_VALUES * sizeof(float) };

struct resources {
    struct device device;
    struct arena arena;
    struct catalogue catalogue;
    bool joint;          /* the pairs' launch takes other stages too: see kernels/joint.cl */
    bool tabulated;      /* a Gaussian's direct part comes from a table */
    uint64_t slice_work; /* the most work in one launch; 0 for no limit. See launch.h. */
    const struct fft_library *fft_library; /* NULL: the fused transform where it fits */
};

/* As the most that an atom carries, this keeps a grid's scale within single precision. */
#define LEAST_MESH_LOAD 1e-12

/* The first carries the charges, and the second any other field. */
struct mesh {
    enum field field;
    int32_t grid[3], order;       /* 0: the system has no such mesh */
    int32_t waves[3];             /* the last that count, in a plain Ewald sum; else 0 */
    double alpha;                 /* of a Gaussian splitting; else 0 */
    double level_scale;           /* takes what an atom carries to the units of its crowd's load */
    double stencil_bound;         /* the largest weight of an atom on one grid point */
    uint32_t groups[MESH_STAGES]; /* in a step that runs it */
    struct fft fft;
    struct region fft_charge;
};

/* The energies that the kernels leave out. Those that go as 1 / volume are given times the volume.
 */
struct host_energies {
    double self[3], net_charge[3]; /* polynomials in the Coulomb lambda */
    /* The dispersion correction and each diagonal element of its virial: polynomials in the
     * Lennard-Jones lambda. */
    double dispersion[3], dispersion_virial[3];
    double exclusions, dispersion_self;
    double net[2]; /* the net charge itself */
};

/* In block_parts, marks a block of TERM_PAIR_SLOPES. */
enum { SLOPES_BLOCK = FMX_ENERGY_SLOTS };

/* Steps that skip different parts have forces of different sizes. */
enum { RANGE_CLASSES = 8 };

struct simulation {
    struct resources *resources;
    struct quota *quota;
    bool is_admitted; /* simulation_create has succeeded */
    struct loan programs;
    struct exchange exchange;
    cl_mem exchange_pin;
    struct host_block report;
    struct region home, list_region;
    struct image image;  /* of the home region, until its first step is done */
    place copied_arrays; /* where on the device a copy puts the positions, and finds the forces */
    bool copied, home_is_new, lists_are_new, regions_are_new;
    bool divided;
    uint32_t division; /* as in the step that last gave regions */

    struct view view; /* as for the latest step */
    uint32_t atom_blocks;
    struct task tasks[STAGE_COUNT];
    cl_kernel pair_kernels[3]; /* for forces, with totals, and with each atom's share of them */
    struct lists lists;
    bool has_mesh;
    struct splitting splitting;
    struct mesh meshes[2];
    bool extended; /* see kernels/dialect.h */
    float other_lambdas[FMX_MAX_OTHER_LAMBDAS][2];
    int range_bits[RANGE_CLASSES]; /* forces are summed in a range of 2^this kJ/mol/nm */
    unsigned repeats;              /* of the present step */
    unsigned widenings;

    struct host_energies energies;
    uint8_t *block_parts; /* the fmx_energy_part of each block of terms */
    struct simulation_info info;
};

struct resources *engine_resources(struct engine *engine);
void engine_forget_times(struct engine *engine);

/* The variant of the pair kernel: see kernels/pair_physics.h. */
struct pair_form {
    int ewald_degree, smooth_degree, lj_form;
    bool tabulated, type_table, twin, lj_pme;
};

/* What is worked out for each atom. */
struct atom_tables {
    struct atom *atoms;
    struct atom_states *states;
    float *weights; /* on the second mesh */
};

/* The parts of simulation_create, in order. Each fills its share of the view and of the image. */
fmx_status coulomb_prepare(struct simulation *simulation, const fmx_system *system,
                           const struct atom_tables *tables, struct pair_form *form,
                           fmx_error *error);
fmx_status lennard_jones_prepare(struct simulation *simulation, const fmx_system *system,
                                 const struct atom_tables *tables, struct pair_form *form,
                                 fmx_error *error);
fmx_status topology_prepare(struct simulation *simulation, const fmx_system *system,
                            fmx_error *error);
fmx_status sites_prepare(struct simulation *simulation, const fmx_system *system, fmx_error *error);
fmx_status perturbation_prepare(struct simulation *simulation, const fmx_system *system,
                                const struct atom_tables *tables, fmx_error *error);
fmx_status mesh_prepare(struct simulation *simulation, int number, fmx_error *error);

/* Whether an atom's pairs and exclusions are left to kernels/perturbed.h. */
static inline bool is_perturbed(const struct simulation *simulation, struct atom atom)
{
    return simulation->view.perturbed.count && atom.type == simulation->view.pair.type_count - 1;
}

static inline bool is_wanted(const struct simulation *simulation, fmx_energy_part part)
{
    return !(simulation->view.skip & FMX_PART(part));
}

static inline fmx_energy_part mesh_part(const struct mesh *mesh)
{
    return mesh->field == FIELD_DISPERSION ? FMX_ENERGY_LJ_RECIPROCAL : FMX_ENERGY_RECIPROCAL;
}

/* Numbers 2 and 3 are the passes of meshes 0 and 1 for the atoms' shares. */
static inline enum stage mesh_stage(int number, int step)
{
    return STAGE_MESH_FORWARD + number * MESH_STAGES + step;
}

/* Sets the view's share of the host's energies, for a step that wants each atom's totals. */
void shares_set_step(const struct request *request);
/* Gives the view the step's lambdas. */
void perturbation_set_step(struct simulation *simulation, const struct step_options *options);

/* A mesh's scale for the lists that are about to be made. */
float mesh_scale(const struct simulation *simulation, int number, const fmx_box *box);

/* Refuses a simulation whose plain step, with the lists as they are sized, is over its quota. */
fmx_status work_check(const struct simulation *simulation, fmx_error *error);

/* The work of one run of a stage in the present step. */
double get_stage_work(const struct simulation *simulation, enum stage stage);

/* Decides whether the next step searches, and finds room for lists of the sizes that it needs. */
fmx_status step_plan_lists(struct simulation *simulation, const fmx_box *box, fmx_error *error);
/* After a lack of memory: sizes that grew for one wild step must not doom the steps after it. */
void step_drop_lists(struct simulation *simulation);
/* Sets the view and the tasks for the request. */
fmx_status step_prepare(struct request *request);
/* Reads the report, and sets the request's totals, its error or `again`. */
void step_conclude(struct request *request);

/* Gives each stage its place in the report, and returns the most bytes that a step can fill. */
uint32_t report_lay_out(struct simulation *simulation);
/* The bytes that the present step fills. */
uint32_t report_size(const struct simulation *simulation);
/* Sets the request's totals, and the exchange's lambda results if they are wanted. */
void totals_sum(struct request *request);

#endif
