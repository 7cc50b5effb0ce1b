/* Makes seeded systems of any size and form, and moves their atoms. */
#ifndef TESTS_SUPPORT_SYNTHETIC_H
#define TESTS_SUPPORT_SYNTHETIC_H

#include "proto/term_kinds.h"

/* Atoms come in molecules of eight, which are chains along the edges of a small cube. */
enum { MOLECULE_ATOMS = 8, MAX_SYNTHETIC_ATOMS = 32768, MAX_SYNTHETIC_TABLE_TYPES = 64 };

/* A bonded recipe has a list of each of the first kinds. */
enum { BONDED_KINDS = FMX_RB_TORSION + 1 };

enum charging { CHARGES_RANDOM, CHARGES_NONE, CHARGES_ALL_ONE };

struct recipe {
    /* Its scalar fields are copied. The molecules spread evenly over the box, so there must be one
     * even without a cut-off; an eighth of a cubic nm for each is the densest that is sensible. */
    fmx_system system;
    uint64_t seed;
    enum charging charging;
    bool excluded; /* neighbours along a chain, up to three bonds apart */
    bool bonded;   /* every kind of listed term; periodic if the exclusions are */
    bool regular;  /* leave the atoms on their lattice sites */
};

struct synthetic {
    fmx_system system; /* points into the arrays below; `box` is the present one */
    uint64_t random_state;
    double positions[MAX_SYNTHETIC_ATOMS][3];
    double charges[MAX_SYNTHETIC_ATOMS], sigma[MAX_SYNTHETIC_ATOMS], epsilon[MAX_SYNTHETIC_ATOMS];
    int32_t types[MAX_SYNTHETIC_ATOMS];
    double c6[MAX_SYNTHETIC_TABLE_TYPES * MAX_SYNTHETIC_TABLE_TYPES];
    double c12[MAX_SYNTHETIC_TABLE_TYPES * MAX_SYNTHETIC_TABLE_TYPES];
    int32_t exclusions[4 * MAX_SYNTHETIC_ATOMS][2];
    fmx_terms term_lists[BONDED_KINDS]; /* by kind */
    int32_t term_atoms[BONDED_KINDS][MAX_SYNTHETIC_ATOMS * TERM_MAX_ATOMS];
    double term_parameters[BONDED_KINDS][MAX_SYNTHETIC_ATOMS * TERM_MAX_PARAMETERS];
};

/* 640 atoms in a 2 x 2.5 x 2 nm box: a 0.8 nm cut-off, five types, exclusions and bonded terms.
 * Under PME, alpha is 3.5/nm and the grid 16 x 20 x 16. */
struct recipe standard_recipe(fmx_electrostatics electrostatics);
/* 21 x 25 x 15. An even edge has a Nyquist wave, whose direction is a matter of convention; in a
 * skewed box or under strong screening, that choice outweighs rounding. */
void use_odd_grid(struct recipe *recipe);
/* Sets all three tilts, to up to `fraction` of the most that a box may have. */
void skew_box(fmx_box *box, double fraction);

/* The caller frees it with free(). */
struct synthetic *synthetic_create(const struct recipe *recipe);

/* On which side of its molecule's cube an atom starts: 0 or 1. */
int synthetic_corner(size_t atom, int axis);
double synthetic_uniform(struct synthetic *synthetic, double low, double high);
void synthetic_exclude(struct synthetic *synthetic, size_t i, size_t j);

/* Multiplies positions, and the box if asked, as row vectors by a lower triangular matrix. */
void synthetic_deform(struct synthetic *synthetic, const double matrix[3][3], bool box_too);
/* Moves each run of `group` atoms by up to `boxes` of each box vector. */
void synthetic_scatter(struct synthetic *synthetic, size_t group, int boxes);
/* Moves each atom into the box on its own. */
void synthetic_wrap(struct synthetic *synthetic);

/*
 * Rounds positions and box to single precision, and nudges atoms until no pair is within 1e-4 nm of
 * the cut-off, or under `closest` apart. Single and double precision then find the same pairs.
 */
void synthetic_settle(struct synthetic *synthetic, double closest);

/* Restates a system that is in nm, kJ/mol and e. A `charge` of 0 keeps the default constant. */
void synthetic_change_units(struct synthetic *synthetic, double length, double energy,
                            double charge);

#endif
