/* The structs and constants that the host and the kernels share. Lengths are in nm. */
#ifndef KERNELS_LAYOUT_H
#define KERNELS_LAYOUT_H

#ifdef __OPENCL_C_VERSION__
typedef ushort u16;
typedef uint u32;
typedef ulong u64;
#else
#include <stdint.h>
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
#endif

/* An offset into device memory, in units of PLACE_BYTES. */
typedef u32 place;

enum {
    PLACE_BYTES = 16,
    VIEW_BITS = 5, /* a batch has up to 2^VIEW_BITS systems */

    ATOM_BLOCK = 256,   /* atoms to a work group, in the stages that go atom by atom */
    TERM_BLOCK = 256,   /* likewise, listed terms */
    SOLVE_LINES = 16,   /* and lines of the spectrum along z */
    QUEUE_BYTES = 4096, /* of local memory ahead of a strip of the mesh: see kernels/stencil.h */
    MAX_RADIX = 10,
    MAX_FUSED_EDGE = 254, /* of a grid, along x, for the fused transform */
    MAX_EWALD_DEGREE = 6,
    MAX_SMOOTH_DEGREE = 7,
    SPECTRUM_PIECES = 512,
    EWALD_PIECES = 256,
    CHARGE_LEVELS = 32, /* the largest charge, in the units of findings.crowd_charge */
};

/* A list entry is a slot in its low bits and, above them, one of the lattice shifts that a
 * half list can need in the most skewed box. The last code moves an atom out of all reach. */
enum {
    SLOT_BITS = 24,
    MAX_SHIFT_X = 4,
    MAX_SHIFT_Y = 2,
    SHIFT_AWAY = (2 * MAX_SHIFT_X + 1) * (2 * MAX_SHIFT_Y + 1) * 2,
};

/* Beside its fixed-point force, an atom sums the sizes of the contributions, in units of
 * 2^-16 of the range. Below this sum nothing has wrapped, whatever the order of the additions. */
enum { MAGNITUDE_LIMIT = 1 << 15 };

/* An atom whose force overflows has its range widened by this many bits for the repeat. */
enum { WIDENING_BITS = 6 };

/* Which system each work group of a launch serves: its first group << VIEW_BITS | its view, in
 * ascending order and padded with all ones. In a slice of a launch, the first wraps below zero. */
struct launch {
    u32 starts[1 << VIEW_BITS];
};

/* Work groups that are set in among others. */
struct inset {
    u32 start, count;
};

/* The same for kernels/joint.cl. The terms are set in among the pairs, at every 2^`term_spacing`,
 * and then the stages of the mesh, each in one piece, among those. */
struct joint_launch {
    struct launch pairs, terms, planes, solves;
    struct inset term_groups, forward_groups, solve_groups, backward_groups;
    u32 term_spacing;
};

/* A team of the pair kernel sums its forces and totals in rows of local memory, padded so that
 * they start in different banks. */
enum { ROW_PADDING = 4 };
#define TEAM_ROWS(cluster_size, totals) (3 * (cluster_size) + ((totals) ? PARTIAL_VALUES : 0))
#define TEAM_BYTES(cluster_size, team, totals) \
    (sizeof(float) * TEAM_ROWS(cluster_size, totals) * ((team) + ROW_PADDING))

/* Memory for the kernel `clear`, which takes CLEARED_PLACES to a work group. */
enum { CLEARED_PLACES = 4096 };
struct span {
    place start, length;
};

/* A lower-triangular matrix whose rows are the box vectors, or its inverse. */
struct triangle {
    float xx, yx, yy, zx, zy, zz;
};

/* Charges everywhere on the device are multiplied by the root of the Coulomb constant. */
struct atom {
    float charge;
    u32 type; /* 0 has no Lennard-Jones interaction */
};

/* CLUSTER_SIZE slots of a column. Its list holds the entries that have a mask, then the rest of the
 * core, then what the latest prune took from the shell. The lists lie in the bay of the cluster's
 * own number; a long cluster, at the edge of a vacuum say, has several of the spare bays instead.
 */
enum { MAX_BAYS = 4 };
struct cluster {
    float x_low, x_high;
    u32 column, first_bay;
    u16 bays;
    u16 lennard_jones_count;              /* its atoms of a type other than 0, which come first */
    u32 masked_count, core_end, list_end; /* counted from the first entry */
    u32 shell_count;
};

/* The torsions are consecutive, and only EXTENDED kernels have those after TERM_RB_TORSION. */
enum term_code {
    TERM_PAIR,
    TERM_BOND,
    TERM_ANGLE,
    TERM_PERIODIC_TORSION,
    TERM_RB_TORSION,
    TERM_IMPROPER,
    TERM_UNWRAPPED_IMPROPER,
    TERM_CMAP,
    TERM_RESTRAINT,
    TERM_PERTURBED_PAIR,
    TERM_EWALD_EXCLUSION,
    TERM_EWALD_TRIANGLE, /* the three exclusions among three atoms, as in water */
    TERM_DISPERSION_EXCLUSION,
    TERM_PAIR_SLOPES, /* no force; its two energies are a perturbed pair's dU/dlambda */
};

/* Up to TERM_BLOCK terms of one kind. Atom or parameter k of term t is at k * count + t. */
struct term_block {
    u32 code, periodic, count;
    place atoms, parameters;
    u32 part_bit; /* of its fmx_energy_part */
};

/* As fmx_site, whose kinds these are. */
enum { SITE_AVERAGE, SITE_OUT_OF_PLANE, SITE_LOCAL, SITE_PARENTS = 4 };
struct site {
    u32 kind, atom, parent_count, parents[SITE_PARENTS];
    float weights[3][SITE_PARENTS], cross, offset[3];
};

/* An atom of a system with perturbations. Its charge is `charge` + lambda `slope`. */
struct atom_states {
    float charge, slope;
    u32 types[2];
};

/* How Lennard-Jones ends: a plain cut, or one more than the fmx_lj_modifier. */
enum { LJ_CUT, LJ_POTENTIAL_SWITCH, LJ_POTENTIAL_SHIFT, LJ_FORCE_SWITCH, LJ_CHARMM_SWITCH };

/* The first mesh carries the charges. A system may have a second, for one of the others. */
enum field { FIELD_CHARGES, FIELD_DISPERSION, FIELD_CHARGE_SLOPES };

/* One work group's share of the totals. The virial is xx, yy, zz, xy, xz, yz. */
enum { PARTIAL_VALUES = 8 };
struct partial {
    float energy[2]; /* of pairs, Coulomb and Lennard-Jones; otherwise only the first is used */
    float virial[6];
};

/* The search takes time in proportion to the atoms in a section of a column that is twice the outer
 * radius long. */
enum { MAX_COLUMN_SECTION = 65536 };

/* What the kernels find out in the course of a step. A search sets the first LASTING_FINDINGS,
 * which stand until the next; the others start each step at zero. */
enum { LASTING_FINDINGS = 3 };
struct findings {
    u32 cluster_count;
    u32 crowd_atoms;     /* the most atoms in a crowd cell */
    u32 crowd_charge;    /* the largest sum of absolute charge in one */
    u32 crowd_squares;   /* the sum over those cells of their count squared, over 64 */
    u32 longest_column;  /* in atoms */
    u32 dense_column;    /* a column has over MAX_COLUMN_SECTION atoms in one section */
    u32 bad_atom;        /* the atom count less the first atom with a wild coordinate, or 0 */
    u32 moved_squared;   /* the largest displacement since the search, as the bits of a float */
    u32 strayed_squared; /* likewise, since the prune */
    u32 masked_needed, plain_needed, shell_needed; /* the length of a part that overflowed, or 0 */
    u32 perturbed_needed;                          /* likewise */
    u32 spare_bays;                                /* that a search wanted */
    u32 largest_magnitude;                         /* of an atom's force: see MAGNITUDE_LIMIT */
    u32 overflowed_atom; /* one more than the index of an atom beyond that limit, or 0 */
    u32 pruned, is_void; /* the kernels' decisions, so that the host need not repeat them */
    /* Work groups that are done, for those that come after them. */
    u32 blocks_loaded, planes_done, solves_done, blocks_done;
    u32 stalled;      /* one of those waited in vain */
    u32 share_passes; /* that the meshes have begun, one for each of an atom's values */
    u32 wild_share;   /* one more than the index of an atom whose share is too large to sum, or 0 */
};

/* A step's report is its findings and, from this byte on, the partials of the blocks of atoms (for
 * pairs), of the blocks of terms and of the later stages' groups: see `first_partial`. */
enum { REPORT_PARTIALS = 128 };

enum step_flag {
    STEP_HAS_LISTS = 1,
    STEP_SEARCH = 2,
    STEP_TOTALS = 4,
    STEP_KEEP_SCALES = 8, /* a repeat after an overflow */
    STEP_NO_PAIRS = 16,   /* the lists are kept up, but not summed */
    STEP_SLOPES = 32,     /* dU/dlambda is wanted */
    STEP_SHARES = 64,     /* so are each atom's energy and virial */
};

/* Arrays that last as long as the system, in the client's order. Places are from `base`. */
struct home_arrays {
    place base;
    place atoms;            /* struct atom */
    place exclusion_starts; /* u32, one more than there are atoms */
    place exclusions;       /* u32: each atom's partners, in descending order */
    place regions;          /* a byte an atom, in a divided system */
    place type_table;       /* float2: 12 c12 and 6 c6 of a pair; or a type's mixing values */
    place term_blocks;      /* struct term_block */
    place positions;        /* float4: as given, and the charge */
    place searched_at;      /* float4: fractional position at the search, and the slot's bits */
    place pruned_at;        /* float4: fractional position at the prune */
    place scales;           /* float: fixed-point units per kJ/mol/nm */
    place sums;             /* the fixed-point forces of listed terms */
    place crowds;           /* uint2 for each crowd cell: atoms and charge; zero between uses */
    place shifts;           /* float4 for each shift code */
    place report;
};

/* Arrays that a search lays out anew, in slot order. */
struct list_arrays {
    place base;
    place edges;           /* float: see kernels/columns.h */
    place column_counts;   /* u32; zero between uses */
    place column_starts;   /* u32: first slots, one more than there are columns */
    place clusters;        /* struct cluster */
    place positions;       /* float4: near the brick of the search, and the charge */
    place tags;            /* u32: the bits of the scale, a power of two, or'ed with the type */
    place atoms;           /* u32 */
    place sums;            /* the fixed-point forces of pairs and the mesh */
    place partials;        /* struct partial for each cluster */
    place entries, shells; /* u32, by bay. Masked entries end at masked_stride */
    place masks;           /* a byte an entry: the cluster's atoms that it meets */
    place perturbed;       /* u32: see kernels/perturbed_list.h */
};

struct list_view {
    u32 rows, layers; /* columns run along x; there are this many along y and z */
    u32 has_edge_table;
    u32 slot_capacity;
    u32 masked_stride, list_stride, shell_stride; /* of a bay; the second includes the first */
    u32 spare_bays;
    float bay_length; /* a cluster takes one more for each such length */
    u32 perturbed_stride;
    float skew; /* of the box at the search: c's y over b's */
    u32 crowd_cells[3], crowd_table_size;
    u32 crowd_limit, column_limit;
    float core_radius, inner_radius, outer_radius;
    float move_limit, stray_limit; /* displacements up to which the two lists are complete */
    float slack;                   /* covers the rounding of a position anywhere in the brick */
};

/* Polynomials are in r^2, lowest power first. */
struct pair_view {
    float cutoff_squared;
    u32 type_count;
    u32 geometric_sigma;
    float switch_start;
    float switch_scale, switch_offset; /* take r, or CHARMM's r^2, to 0 there and 1 at the end */
    /* What a reaction field or a compact splitting takes from 1 / r and from 1 / r^3. */
    float smooth_potential[MAX_SMOOTH_DEGREE + 2], smooth_force[MAX_SMOOTH_DEGREE + 1];
    float charge_level_scale;              /* takes a charge to CHARGE_LEVELS at most */
    float alpha;                           /* of a Gaussian splitting, else 0 */
    float ewald_reach_squared;             /* where the fit ends and the direct part has died out */
    float numerator[MAX_EWALD_DEGREE - 2]; /* the highest coefficient is 1 */
    float denominator[MAX_EWALD_DEGREE + 1];
    place ewald_pieces; /* float4: cubics in r^2 that may stand in for the fit */
    float ewald_pieces_per_square;
    float lj_cutoff_squared;
    /* Of 1 / (12 r^12) and of 1 / (6 r^6): the constant that a shift or a force switch adds, and
     * the coefficients of d^2 and d^3 that the switch adds to the force at d past its start. */
    float lj_shift[2], lj_square[2], lj_cube[2];
    float lj_alpha_squared, lj_mesh_shift; /* of LJ-PME */
};

struct mesh_axis {
    u32 size;
    u32 radices;    /* of the fused transform's passes, four bits each, first pass lowest */
    place twiddles; /* float2: exp(-2 pi i k / size) */
    place modes;    /* float2 for each position in the spectrum: its wave number and weight */
    place where;    /* u32 for each wave number: its position after the fused transform */
};

struct mesh_view {
    struct mesh_axis axes[3];
    place pieces; /* float4: the splitting's spectrum as cubics, then one of zeros */
    float pieces_per_wave;
    u32 pitch;         /* complex values to a row of the spectrum */
    u32 strip_rows;    /* rows of a plane that one work group holds; even */
    float scale;       /* over findings.crowd_charge, the grid's fixed-point units per charge */
    place spectrum;    /* float2 */
    place weights;     /* float for each atom: what a second mesh carries; see crowd_load */
    u32 first_partial; /* of the solve's groups; then, for the slopes, of the last stage's */
};

struct site_view {
    u32 count, first_partial;
    place sites;   /* struct site */
    place numbers; /* u32 for each atom: one more than its place among the sites, or 0 */
};

/* The perturbed pairs' partials come in rounds: the totals, then dU/dlambda, then the energy
 * differences, PARTIAL_VALUES other lambdas to a round. */
#define PERTURBED_ROUNDS(other_count) (2 + ((other_count) + PARTIAL_VALUES - 1) / PARTIAL_VALUES)

struct perturbed_view {
    u32 count, shares, groups; /* each perturbed atom has `shares` of the work groups */
    u32 first_partial, other_count;
    u32 corrects_exclusions;
    place atoms;                    /* u32 */
    place states;                   /* struct atom_states for every atom of the system */
    place other_lambdas;            /* float2 */
    float lambda[2], soft_alpha[2]; /* Coulomb, then Lennard-Jones */
    float soft_sigma6;
};

/* An atom's share of the totals is its energy and then its virial, summed in fixed point. Up to
 * 2^18 contributions below the limit cannot wrap. */
enum { SHARE_VALUES = 7, SHARE_FRACTION_BITS = 20, SHARE_LIMIT_BITS = 25 };

struct share_view {
    place sums;    /* u64 for each value of each atom; zero between uses */
    place results; /* float, likewise */
    float centre;  /* the mesh's potential at a unit charge's own position */
    /* The host's energies: by the square of the charge, and of the weight under LJ-PME; by the
     * charge; and the same for all. The last two go as 1 / volume. */
    float self, dispersion_self, background, dispersion;
    float dispersion_virial; /* each diagonal element of the virial that goes with the last */
};

/* One step of one system. */
struct view {
    u64 positions, forces; /* addresses under DIRECT; else byte offsets into the memory */
    u64 host_report;       /* under DIRECT, where to copy the report */
    u32 report_bytes;
    u32 flags;
    u32 atom_count, term_block_count;
    u32 periodic;
    float force_scale;            /* an atom's scale, unless it has been widened */
    struct triangle box, inverse; /* zero if the system is not periodic */
    struct findings found;
    struct home_arrays home;
    struct list_arrays lists;
    struct list_view list;
    struct pair_view pair;
    struct mesh_view meshes[2];
    u32 skip; /* a bit for each fmx_energy_part */
    u32 periodic_exclusions;
    u32 region;
    u32 cmap_size;
    place cmap_patches; /* 16 floats each: see proto/cmap.h */
    struct site_view site;
    struct perturbed_view perturbed;
    struct share_view share;
};

#endif
