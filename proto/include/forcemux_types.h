/* The vocabulary that clients and the daemon share: errors, and the description of a system. */
#ifndef FORCEMUX_TYPES_H
#define FORCEMUX_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum fmx_status {
    FMX_OK = 0,
    FMX_ERROR_INPUT = 1,       /* a bad argument, system, box or coordinate */
    FMX_ERROR_UNSUPPORTED = 2, /* sound input that asks for something forcemux lacks */
    FMX_ERROR_LIMIT = 3,       /* out of memory, or over a stated limit */
    FMX_ERROR_CONNECTION = 4,  /* the daemon cannot be reached, or went away */
    FMX_ERROR_PROTOCOL = 5,    /* the other side sent something malformed, or of another version */
    FMX_ERROR_DEVICE = 6,      /* OpenCL or an FFT library failed */
    FMX_ERROR_SYSTEM = 7,      /* a call to the operating system failed */
} fmx_status;

enum { FMX_MESSAGE_SIZE = 508 };

/* Filled in by a call that fails. Every call accepts NULL in its place. */
typedef struct fmx_error {
    fmx_status status;
    char message[FMX_MESSAGE_SIZE];
} fmx_error;

/* 1 / (4 pi epsilon_0) in kJ/mol nm / e^2. */
#define FMX_COULOMB_CONSTANT 138.93545764438198

typedef enum fmx_electrostatics {
    FMX_COULOMB = 0,        /* q q / r, cut at the cut-off (if there is one) and not shifted */
    FMX_REACTION_FIELD = 1, /* needs a cut-off and `dielectric` */
    FMX_PME = 2,            /* smooth particle-mesh Ewald; needs a cut-off */
    FMX_EWALD = 3,          /* the Ewald sum over the waves up to `ewald_waves`; needs a cut-off */
} fmx_electrostatics;

typedef enum fmx_mixing {
    FMX_MIX_LORENTZ_BERTHELOT = 0, /* arithmetic mean of sigma, geometric mean of epsilon */
    FMX_MIX_GEOMETRIC = 1,         /* geometric mean of both */
    FMX_MIX_TABLE = 2,             /* `c6` and `c12` give every pair of types */
} fmx_mixing;

/* How Lennard-Jones ends at its cut-off. The switches begin at `switch_distance`. */
typedef enum fmx_lj_modifier {
    FMX_LJ_POTENTIAL_SWITCH = 0, /* the quintic in r; with no switch_distance, a plain cut */
    FMX_LJ_POTENTIAL_SHIFT = 1,  /* less its value at the cut-off */
    FMX_LJ_FORCE_SWITCH = 2,     /* a cubic takes the force to zero, as in GROMACS */
    FMX_LJ_CHARMM_SWITCH = 3,    /* CHARMM's switch of the potential, a cubic in r^2 */
} fmx_lj_modifier;

/* The kinds of listed term. Angles are in radians; a torsion's phi is 0 when cis. */
typedef enum fmx_term_kind {
    /* 2 atoms; charge product, sigma, epsilon: plain Coulomb and Lennard-Jones at any distance.
     * It adds to the pair's usual interaction, so a 1-4 pair is listed as an exclusion too. */
    FMX_PAIR = 0,
    FMX_BOND = 1,             /* 2 atoms; r0, k: k/2 (r - r0)^2 */
    FMX_ANGLE = 2,            /* 3 atoms; theta0, k: k/2 (theta - theta0)^2 */
    FMX_PERIODIC_TORSION = 3, /* 4 atoms; n, phase, k: k (1 + cos(n phi - phase)) */
    FMX_RB_TORSION = 4,       /* 4 atoms; c0 to c5: the sum of c_n cos^n(phi - pi) */
    FMX_IMPROPER = 5,         /* 4 atoms; phi0, k: k/2 (phi - phi0)^2, the shorter way round */
    FMX_CMAP = 6, /* 5 atoms; the number of a map, of the first four's and last four's torsions */
    /* 1 atom; x0, y0, z0, k: k/2 |r - r0|^2. In a box, always to the nearest image. */
    FMX_RESTRAINT = 7,
    /* 2 atoms; FMX_PAIR's parameters in state A, then in state B; linear in the lambdas. */
    FMX_PERTURBED_PAIR = 8,
    FMX_UREY_BRADLEY = 9, /* 3 atoms; r0, k: an FMX_BOND between the first and the last */
    /* As FMX_IMPROPER, but with the plain difference, for phi from -pi to pi. */
    FMX_UNWRAPPED_IMPROPER = 10,
    /* As FMX_RESTRAINT, but with the plain difference from the position as given, in a box too. */
    FMX_ABSOLUTE_RESTRAINT = 11,
} fmx_term_kind;

/* Terms of one kind. A system may have several lists of the same kind. */
typedef struct fmx_terms {
    fmx_term_kind kind;
    bool periodic; /* take the nearest image between atoms, not the plain difference */
    size_t count;
    const int32_t *atoms;     /* count x the kind's atoms, numbered from 0 */
    const double *parameters; /* count x the kind's parameters, in the order given above */
} fmx_terms;

/*
 * Box vectors a, b and c, one a row, with a along x and b in the xy plane. The diagonal must be at
 * least twice the cut-off, and no off-diagonal element may exceed the diagonal one in its column.
 */
typedef struct fmx_box {
    double vectors[3][3];
} fmx_box;

/* Three weighted sums of a site's parents give an origin o and two directions, u and v. */
typedef enum fmx_site_kind {
    FMX_SITE_AVERAGE = 0,      /* o */
    FMX_SITE_OUT_OF_PLANE = 1, /* o + cross (u x v) */
    FMX_SITE_LOCAL = 2,        /* o + `offset` in the frame with x along u and z along u x v */
} fmx_site_kind;

enum { FMX_MAX_PARENTS = 4 };

/* An atom that other atoms place. The position given for it is not used, though it must be a valid
 * one. Its force goes to its parents, and its own comes back as zero. */
typedef struct fmx_site {
    fmx_site_kind kind;
    int32_t atom;
    int32_t parent_count;
    int32_t parents[FMX_MAX_PARENTS];   /* none of them a site */
    double weights[3][FMX_MAX_PARENTS]; /* of o, which sum to 1; of u and of v, which sum to 0 */
    double cross;                       /* in 1/length */
    double offset[3];
} fmx_site;

/* Where a system is between state A (0) and state B (1). */
typedef struct fmx_lambda {
    double coulomb, lennard_jones;
} fmx_lambda;

/* An atom's state B. Its state A is in `charges` and `types`. */
typedef struct fmx_perturbation {
    int32_t atom, type;
    double charge;
} fmx_perturbation;

/* Everything about a system that stays the same from step to step. Zero means the default. */
typedef struct fmx_system {
    size_t size; /* sizeof(fmx_system) */
    size_t atom_count;

    double cutoff; /* 0: every pair interacts and the system is not periodic */
    fmx_box box;   /* the starting box, which also sizes the PME grid */

    const double *charges; /* one an atom; NULL for none */
    fmx_electrostatics electrostatics;
    double dielectric;      /* of the reaction field's surroundings; 0 means infinite */
    double ewald_tolerance; /* chooses the grid if that is 0; default 5e-4 */
    double ewald_alpha;     /* in 1/length; 0 for a faster splitting that suits the grid */
    int32_t pme_grid[3];
    int32_t pme_order; /* 4 to 6; default 5, or by the tolerance if alpha and grid are 0 */

    size_t type_count;    /* Lennard-Jones types; 0 for no Lennard-Jones */
    const int32_t *types; /* one an atom; NULL if type_count = atom_count and atom i has type i */
    fmx_mixing mixing;
    const double *sigma, *epsilon; /* one a type, under a mixing rule */
    const double *c6, *c12;        /* type_count^2, symmetric: c12 / r^12 - c6 / r^6 */
    double switch_distance;        /* where the Lennard-Jones potential switch begins; 0 for none */
    bool dispersion_correction;

    size_t exclusion_count;
    const int32_t *exclusions; /* pairs of atoms that do not interact; repeats count once */
    bool periodic_exclusions;  /* as `periodic` in fmx_terms, for their Ewald correction */

    size_t term_list_count;
    const fmx_terms *term_lists;

    /* The caller's units, for parameters, positions and results alike. */
    double length_unit;      /* in nm; default 1 */
    double energy_unit;      /* in kJ/mol; default 1 */
    double coulomb_constant; /* in the caller's units; default: the physical one, charges in e */

    bool no_box;      /* there is a cut-off, but the system is not periodic */
    bool atom_totals; /* steps may ask for each atom's energy and virial */
    /* FMX_EWALD: the largest wave number along each box vector; 0 to go by ewald_tolerance. */
    int32_t ewald_waves[3];

    double lj_cutoff; /* if shorter than `cutoff` */
    fmx_lj_modifier lj_modifier;
    /* Dispersion beyond the cut-off, on a mesh of pme_order. Needs FMX_PME and takes no switch. */
    bool lj_pme;
    double lj_alpha; /* this and the grid are chosen from ewald_tolerance where 0 */
    int32_t lj_grid[3];

    /* Atoms 1, 2 or 3 of these links apart are excluded, and get an FMX_PAIR scaled by the factors
     * for that distance. Where both factors are 1, they stay an ordinary pair. */
    size_t link_count;
    const int32_t *links; /* pairs of atoms */
    double coulomb_scales[3], lj_scales[3];

    /* Map m has the energy [(m size + j) size + i] at the torsions 2 pi i / size, 2 pi j / size. */
    size_t cmap_count, cmap_size;
    const double *cmap_energies;

    size_t site_count;
    const fmx_site *sites;

    size_t perturbation_count;
    const fmx_perturbation *perturbations; /* they need `charges`, even if all zero */
    fmx_lambda lambda;                     /* until a step gives another */
    fmx_lambda soft_core_alpha; /* Beutler's, for pairs that one state lacks; 0 for none */
    double soft_core_sigma;     /* for Coulomb, and where c6 and c12 give none; default 0.3 nm */

    /* Several sessions, one for each region, can share out one system's work; given the same steps,
     * their results add up to the whole. A step puts each atom in a region, and a pair within the
     * cut-off belongs to the higher of its atoms' two. All other work belongs to region 0. */
    uint32_t region_count; /* up to FMX_MAX_REGIONS; 0 or 1 for an undivided system */
    uint32_t region;       /* this session's */
} fmx_system;

enum { FMX_MAX_REGIONS = 255 };

/* What a step returns besides forces. */
enum { FMX_WANT_ENERGY = 1, FMX_WANT_VIRIAL = 2 };

/* The parts of the potential energy. */
typedef enum fmx_energy_part {
    FMX_ENERGY_LENNARD_JONES = 0,
    FMX_ENERGY_DISPERSION_CORRECTION = 1,
    FMX_ENERGY_COULOMB = 2,    /* within the cut-off, with the Ewald correction for exclusions */
    FMX_ENERGY_RECIPROCAL = 3, /* the mesh, with the self and net-charge terms */
    FMX_ENERGY_PAIR = 4,
    FMX_ENERGY_BOND = 5,
    FMX_ENERGY_ANGLE = 6,
    FMX_ENERGY_PERIODIC_TORSION = 7,
    FMX_ENERGY_RB_TORSION = 8,
    FMX_ENERGY_IMPROPER = 9,
    FMX_ENERGY_CMAP = 10,
    FMX_ENERGY_RESTRAINT = 11,
    FMX_ENERGY_LJ_RECIPROCAL = 12, /* LJ-PME's mesh, with its self term */
} fmx_energy_part;

/* Sets of parts, for a step to skip. */
#define FMX_PART(part) (1u << (part))
enum {
    FMX_PARTS_DIRECT = FMX_PART(FMX_ENERGY_LENNARD_JONES) | FMX_PART(FMX_ENERGY_COULOMB),
    FMX_PARTS_RECIPROCAL = FMX_PART(FMX_ENERGY_RECIPROCAL) | FMX_PART(FMX_ENERGY_LJ_RECIPROCAL),
    FMX_PARTS_LISTED = FMX_PART(FMX_ENERGY_RESTRAINT + 1) - FMX_PART(FMX_ENERGY_PAIR),
    FMX_PARTS_ALL = FMX_PART(FMX_ENERGY_LJ_RECIPROCAL + 1) - 1,
};

enum { FMX_MAX_OTHER_LAMBDAS = 64 };

/* One atom's share of the totals. */
typedef struct fmx_atom_totals {
    double energy;
    double virial[6]; /* xx, yy, zz, xy, xz, yz */
} fmx_atom_totals;

/* Room for the parts of later versions, which are zero until then. */
enum { FMX_ENERGY_SLOTS = 24 };

/* The sums over a whole system. What was not asked for is zero. */
typedef struct fmx_totals {
    double energy;
    double parts[FMX_ENERGY_SLOTS]; /* by fmx_energy_part */
    double virial[3][3];            /* -dU/d(strain), so that P = (2 KE + trace) / 3V */
} fmx_totals;

#endif
