/* The table of OpenMM force classes that forcemux reads; any other is refused by name. */
#include "client/openmm/reader.h"

#include <stdio.h>
#include <string.h>

#define PART(name) (1u << FMX_ENERGY_##name)
#define TABLE_PARTS (PART(LENNARD_JONES) | PART(DISPERSION_CORRECTION))

struct force_class {
    const char *name;
    int newest_version;
    uint32_t parts; /* a bit for each fmx_energy_part of its energy; none if it adds no force */
    /* It is read by a function of its own, or as a list of terms, or not at all. */
    void (*read)(struct xml_file *file, const struct xml_element *force, struct model *model);
    struct term_layout terms;
};

/* Read in this order, whatever the file's: NonbondedForce says whether the system is periodic. */
static const struct force_class force_classes[] = {
    {"NonbondedForce", 4,
     PART(LENNARD_JONES) | PART(DISPERSION_CORRECTION) | PART(COULOMB) | PART(RECIPROCAL) |
         PART(PAIR) | PART(LJ_RECIPROCAL),
     .read = read_nonbonded},
    {"CustomNonbondedForce", 3, TABLE_PARTS, .read = read_table},
    {"CustomBondForce", 3, PART(PAIR), .read = read_custom_terms},
    {"HarmonicBondForce", 2, PART(BOND), .terms = {FMX_BOND, "Bonds", {"d", "k"}}},
    {"HarmonicAngleForce", 2, PART(ANGLE), .terms = {FMX_ANGLE, "Angles", {"a", "k"}}},
    {"PeriodicTorsionForce", 2, PART(PERIODIC_TORSION),
     .terms = {FMX_PERIODIC_TORSION, "Torsions", {"periodicity", "phase", "k"}}},
    {"RBTorsionForce", 2, PART(RB_TORSION),
     .terms = {FMX_RB_TORSION, "Torsions", {"c0", "c1", "c2", "c3", "c4", "c5"}}},
    {"CustomTorsionForce", 3, PART(IMPROPER), .read = read_custom_terms},
    {"CMAPTorsionForce", 2, PART(CMAP), .read = read_cmap},
    {"CustomExternalForce", 1, PART(RESTRAINT), .read = read_custom_terms},
    {.name = "CMMotionRemover", .read = read_motion_remover},
    {.name = "AndersenThermostat", .read = read_thermostat},
    {.name = "MonteCarloBarostat", .read = read_barostat},
    {.name = "MonteCarloAnisotropicBarostat", .read = read_barostat},
    {.name = "MonteCarloMembraneBarostat", .read = read_barostat},
    {.name = "MonteCarloFlexibleBarostat", .read = read_barostat},
};

enum { FORCE_CLASS_COUNT = sizeof force_classes / sizeof *force_classes };
_Static_assert(FORCE_CLASS_COUNT <= 32, "model.force_classes has one bit for each");

static const struct force_class *find_class(const struct xml_element *force)
{
    for (size_t i = 0; i < FORCE_CLASS_COUNT; i++)
        if (strcmp(force_classes[i].name, class_of(force)) == 0)
            return &force_classes[i];
    return NULL;
}

/* Names them all in one message, so that one attempt shows a user everything that is in the way. */
static void refuse_unknown_classes(struct xml_file *file, const struct xml_element *forces)
{
    char names[256] = "";
    const struct xml_element *first = NULL;
    for (const struct xml_element *force = NULL; (force = xml_next(file, forces, force));) {
        if (!xml_attribute(force, "type"))
            xml_fail(file, force, FMX_ERROR_INPUT, "<%.60s> lacks the attribute type", force->name);
        if (find_class(force) || (first && strstr(names, class_of(force))))
            continue;
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", first ? ", " : "", class_of(force));
        first = first ? first : force;
    }
    if (first)
        xml_fail(file, first, FMX_ERROR_UNSUPPORTED, "forcemux does not support %s", names);
}

static void read_force(struct xml_file *file, const struct xml_element *force,
                       const struct force_class *class, struct model *model)
{
    if (class->parts)
        check_version(file, force, class->newest_version);
    if (class->read)
        class->read(file, force, model);
    else if (class->terms.list)
        read_terms(file, force, &class->terms, model);
}

void read_forces(struct xml_file *file, const struct xml_element *forces, struct model *model)
{
    refuse_unknown_classes(file, forces);
    for (size_t i = 0; i < FORCE_CLASS_COUNT; i++) {
        for (const struct xml_element *force = NULL; (force = xml_next(file, forces, force));) {
            if (find_class(force) != &force_classes[i])
                continue;
            read_force(file, force, &force_classes[i], model);
            model->force_classes |= 1u << i;
        }
    }
}

size_t model_energies(const struct model *model, const fmx_totals *totals,
                      struct class_energy energies[FMX_ENERGY_SLOTS])
{
    /* A table takes Lennard-Jones from the NonbondedForce, which keeps all pair terms. */
    uint32_t taken = 0;
    size_t count = 0;
    for (size_t i = 0; i < FORCE_CLASS_COUNT; i++) {
        const struct force_class *class = &force_classes[i];
        uint32_t parts = class->parts & ~taken;
        if (class->read == read_nonbonded && model->system.mixing == FMX_MIX_TABLE)
            parts &= ~TABLE_PARTS;
        if (!parts || !(model->force_classes & 1u << i))
            continue;
        taken |= parts;
        double energy = 0;
        for (unsigned part = 0; part < FMX_ENERGY_SLOTS; part++)
            if (parts & 1u << part)
                energy += totals->parts[part];
        energies[count++] = (struct class_energy){class->name, energy};
    }
    return count;
}
