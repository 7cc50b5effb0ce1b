/* Reads the custom bond, torsion and external forces that spell one of the listed terms. */
#include "client/openmm/reader.h"

#include "proto/system_check.h"

#include <math.h>
#include <string.h>

struct custom_class {
    const char *name, *declarations, *list;
    fmx_term_kind kind;
    const char *parameters[4]; /* in the order of the kind; NULL stands for zero */
    double scale;              /* of the last parameter, which also takes the expression's factor */
    const char *patterns[4];   /* the expressions that are exactly this kind */
    /* Turns the parameters as read into the kind's, if they are others. */
    void (*convert)(struct xml_file *file, const struct xml_element *row, double *values);
};

static void pair_from_c6_c12(struct xml_file *file, const struct xml_element *row, double *values)
{
    double c6 = values[1], c12 = values[2];
    if (c6 > 0 && c12 > 0) {
        values[1] = pow(c12 / c6, 1.0 / 6);
        values[2] = c6 * c6 / (4 * c12);
    } else if (c6 != 0 || c12 != 0) {
        xml_fail(file, row, FMX_ERROR_UNSUPPORTED,
                 "a pair with C = %g and A = %g has no sigma and epsilon", c6, c12);
    }
}

/* A class may have several entries. */
static const struct custom_class classes[] = {
    {"CustomBondForce",
     "PerBondParameters",
     "Bonds",
     FMX_PAIR,
     {NULL, "sigma", "epsilon"},
     0.25,
     {"#epsilon*((sigma/r)^12-(sigma/r)^6)"},
     NULL},
    {"CustomBondForce",
     "PerBondParameters",
     "Bonds",
     FMX_PAIR,
     {NULL, "C", "A"},
     1,
     {"-C/r^6+A/r^12"},
     pair_from_c6_c12},
    {"CustomBondForce",
     "PerBondParameters",
     "Bonds",
     FMX_PAIR,
     {"q", "sigma", "epsilon"},
     1,
     {"138.93545764438198*q/r+4*epsilon*((sigma/r)^12-(sigma/r)^6)"},
     NULL},
    {"CustomTorsionForce",
     "PerTorsionParameters",
     "Torsions",
     FMX_UNWRAPPED_IMPROPER,
     {"theta0", "k"},
     2,
     {"#k*(theta-theta0)^2"},
     NULL},
    {"CustomTorsionForce",
     "PerTorsionParameters",
     "Torsions",
     FMX_IMPROPER,
     {"theta0", "k"},
     2,
     {"#k*min(dtheta,2*pi-dtheta)^2;dtheta=abs(theta-theta0);pi=P",
      "#k*min(dtheta,2*P-dtheta)^2;dtheta=abs(theta-theta0)",
      "#k*(thetap-theta0)^2;thetap=step(-(theta-theta0+pi))*2*pi+theta+step(theta-theta0-pi)*(-2*"
      "pi);pi=P"},
     NULL},
    {"CustomExternalForce",
     "PerParticleParameters",
     "Particles",
     FMX_ABSOLUTE_RESTRAINT,
     {"x0", "y0", "z0", "k"},
     2,
     {"#k*((x-x0)^2+(y-y0)^2+(z-z0)^2)"},
     NULL},
    {"CustomExternalForce",
     "PerParticleParameters",
     "Particles",
     FMX_RESTRAINT,
     {"x0", "y0", "z0", "k"},
     2,
     {"#k*periodicdistance(x,y,z,x0,y0,z0)^2"},
     NULL},
};

static double read_parameter(struct xml_file *file, const struct xml_element *force,
                             const struct xml_element *declarations, const struct xml_element *row,
                             const struct model *model, const char *name)
{
    size_t index;
    if (!name)
        return 0;
    if (find_named(file, declarations, name, &index))
        return numbered_attribute(file, row, "param", index + 1);
    return global_parameter(file, force, model, name);
}

/* The expressions of FMX_IMPROPER subtract at most one turn. If |theta0| exceeds a turn, they
 * always subtract it and nothing more, which makes them an FMX_UNWRAPPED_IMPROPER. */
static void split_off_unwrapped_impropers(struct xml_file *file, const struct xml_element *force,
                                          struct model *model)
{
    const size_t list_index = model->system.term_list_count - 1;
    const fmx_terms all = model->system.term_lists[list_index];
    size_t unwrapped_count = 0;
    for (size_t k = 0; k < all.count; k++)
        unwrapped_count += fabs(all.parameters[2 * k]) > 2 * M_PI;
    fmx_terms *unwrapped =
        term_list_of(file, force, model, FMX_UNWRAPPED_IMPROPER, unwrapped_count);
    for (size_t k = 0; unwrapped && k < all.count; k++) {
        double *values = (double *)all.parameters + 2 * k;
        if (fabs(values[0]) <= 2 * M_PI)
            continue;
        term_list_append(unwrapped, all.atoms + 4 * k,
                         (double[]){values[0] - copysign(2 * M_PI, values[0]), values[1]});
        values[1] = 0;
    }
}

static void read_rows(struct xml_file *file, const struct xml_element *force,
                      const struct custom_class *class, double factor, struct model *model)
{
    const struct term_kind *kind = &term_kinds[class->kind];
    const struct xml_element *declarations = xml_child(file, force, class->declarations);
    const struct xml_element *rows = xml_child(file, force, class->list);
    fmx_terms *list = term_list_of(file, force, model, class->kind, xml_count(rows));
    for (const struct xml_element *row = NULL; list && (row = xml_next(file, rows, row));) {
        int32_t atoms[TERM_MAX_ATOMS];
        if (kind->part == FMX_ENERGY_RESTRAINT)
            atoms[0] = xml_integer(file, row, "index");
        else
            read_atoms(file, row, model, kind->atom_count, atoms);
        double values[TERM_MAX_PARAMETERS] = {0};
        for (unsigned k = 0; k < kind->parameter_count; k++)
            values[k] = read_parameter(file, force, declarations, row, model, class->parameters[k]);
        values[kind->parameter_count - 1] *= factor * class->scale;
        if (class->convert)
            class->convert(file, row, values);
        term_list_append(list, atoms, values);
    }
    /* The XML has no usesPeriodic here, and a restraint without the flag pins its molecule. */
    if (list && class->kind == FMX_RESTRAINT)
        list->periodic = true;
    if (list && class->kind == FMX_IMPROPER)
        split_off_unwrapped_impropers(file, force, model);
}

static bool matches_class(const struct xml_element *force, const struct custom_class *class,
                          double *factor)
{
    if (strcmp(class->name, class_of(force)) != 0)
        return false;
    for (const char *const *pattern = class->patterns; *pattern; pattern++)
        if (energy_is(force, *pattern, factor))
            return true;
    return false;
}

void read_custom_terms(struct xml_file *file, const struct xml_element *force, struct model *model)
{
    for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
        double factor = 1;
        if (!matches_class(force, &classes[i], &factor))
            continue;
        if (classes[i].kind == FMX_RESTRAINT && !system_is_periodic(&model->system))
            xml_fail(file, force, FMX_ERROR_UNSUPPORTED,
                     "periodicdistance is supported only beside a periodic NonbondedForce");
        else
            read_rows(file, force, &classes[i], factor, model);
        return;
    }
    refuse_energy(file, force);
}
