/* A shipped system that a test may alter, and everything that a step of it can return. */
#ifndef TESTS_SUPPORT_SCENARIO_H
#define TESTS_SUPPORT_SCENARIO_H

#include "client/include/forcemux.h"
#include "tests/support/shipped.h"

enum { SCENARIO_ATOMS = 2048, LIGAND_ATOMS = 12, OTHER_LAMBDAS = 3, LJ_FORMS = 5 };

struct scenario {
    struct model model;
    fmx_system system; /* the model's, with its charges, types and lists in the arrays below */
    double *positions; /* the model's */
    double charges[SCENARIO_ATOMS], sigma[64], epsilon[64];
    int32_t types[SCENARIO_ATOMS], links[SCENARIO_ATOMS][2];
    fmx_terms lists[16];
    fmx_perturbation perturbations[LIGAND_ATOMS];

    /* What its steps ask for. */
    uint32_t skip;
    const fmx_lambda *lambda;
    bool wants_lambda_results;
};

struct scenario *scenario_load(const char *name);
void scenario_free(struct scenario *scenario);

/* A plain cut, the potential switch, the shift, the force switch or CHARMM's switch. */
void scenario_set_lj_form(struct scenario *scenario, int form);
/* The first distance from `least` up that no pair is near, so that rounding cannot decide one. */
double scenario_clear_distance(const struct scenario *scenario, double least);
/* For "ligand": in state B its atoms have no charge and no Lennard-Jones. */
struct scenario *scenario_annihilate(void);
/* For "ligand": atoms vanish, appear and change type, the net charge changes, both soft cores are
 * on, and the ligand's close pairs are scaled from its links. */
struct scenario *scenario_transmute(void);
/* For "alkane": small charges, and links with factors in place of its exclusions. */
struct scenario *scenario_linked_alkane(void);

struct outcome {
    struct answer *answer;
    fmx_lambda derivatives;
    double differences[OTHER_LAMBDAS];
    fmx_atom_totals atoms[SCENARIO_ATOMS];
};

extern const fmx_lambda other_lambdas[OTHER_LAMBDAS];

struct outcome *outcome_create(const struct scenario *scenario);
void outcome_free(struct outcome *outcome);
/* With FMX_WANT_ENERGY, it asks for the further results that the scenario does. */
fmx_step scenario_step(const struct scenario *scenario, uint32_t want, struct outcome *outcome);
struct outcome *reference_outcome(const struct scenario *scenario);

#endif
