/* What the parts of the OpenMM reader share. Failures stick to the file, as xml.h describes. */
#ifndef CLIENT_OPENMM_READER_H
#define CLIENT_OPENMM_READER_H

#include "client/openmm/model.h"
#include "client/openmm/xml.h"
#include "proto/term_kinds.h"

/* Fill in the model from a whole file. The State's parameters come first, then the System. */
void read_parameters(struct xml_file *file, struct model *model);
void read_system(struct xml_file *file, struct model *model);
void read_state(struct xml_file *file, const char *system_path, struct model *model);

/* The class that an element was serialised from, such as "System" or "HarmonicBondForce". */
const char *class_of(const struct xml_element *element);
/* Refuses an element in a later format than `newest`, since it may hold something new. */
void check_version(struct xml_file *file, const struct xml_element *element, int newest);

/* Reads each child of <Forces>, or refuses it by name. */
void read_forces(struct xml_file *file, const struct xml_element *forces, struct model *model);
void read_nonbonded(struct xml_file *file, const struct xml_element *force, struct model *model);

void read_cmap(struct xml_file *file, const struct xml_element *force, struct model *model);
void read_custom_terms(struct xml_file *file, const struct xml_element *force, struct model *model);
void read_motion_remover(struct xml_file *file, const struct xml_element *force,
                         struct model *model);
void read_thermostat(struct xml_file *file, const struct xml_element *force, struct model *model);
void read_barostat(struct xml_file *file, const struct xml_element *force, struct model *model);
void read_table(struct xml_file *file, const struct xml_element *force, struct model *model);
/* Reads the children of the System's <Particle> elements. */
void read_sites(struct xml_file *file, const struct xml_element *rows, struct model *model);

/* NonbondedForce::NonbondedMethod. CustomNonbondedForce has the first three. */
enum { NO_CUTOFF, CUTOFF_NON_PERIODIC, CUTOFF_PERIODIC, EWALD, PME, LJPME };

/* Where a force's switch begins, or 0 if it has none. */
double read_switch(struct xml_file *file, const struct xml_element *force);
/* A number that is the same for either order of the atoms. */
uint64_t pair_key(const int32_t atoms[2]);
/* Refuses a force whose <Particles> are not as many as the System's. */
const struct xml_element *particles_of(struct xml_file *file, const struct xml_element *force,
                                       size_t atom_count);

/* The child of `list` with this `name` attribute, or NULL. `index`, if given, gets its place. */
const struct xml_element *find_named(const struct xml_file *file, const struct xml_element *list,
                                     const char *name, size_t *index);
/* The State's value of a global parameter, or nullptr. */
const double *find_state_parameter(const struct model *model, const char *name);
/* A global parameter of the force: the State's value, else its default. */
double global_parameter(struct xml_file *file, const struct xml_element *force,
                        const struct model *model, const char *name);

/* Whether a custom force's energy is `pattern`, apart from spacing and closing semicolons. In the
 * pattern, P is pi to six decimals or more, and a leading # is an optional factor such as "0.5*".
 */
bool energy_is(const struct xml_element *force, const char *pattern, double *factor);
void refuse_energy(struct xml_file *file, const struct xml_element *force);

/* How a force lays out its terms: one child of `list` a term, with atoms p1, p2 and so on. */
struct term_layout {
    fmx_term_kind kind;
    const char *list;
    const char *parameters[TERM_MAX_PARAMETERS]; /* attributes, in the order of fmx_term_kind */
};

void read_terms(struct xml_file *file, const struct xml_element *force,
                const struct term_layout *layout, struct model *model);

/* The attribute `prefix``number`, such as w2. */
double numbered_attribute(struct xml_file *file, const struct xml_element *row, const char *prefix,
                          size_t number);
/* The list that a force with `count` terms adds to the model; NULL if it has none. */
fmx_terms *term_list_of(struct xml_file *file, const struct xml_element *force, struct model *model,
                        fmx_term_kind kind, size_t count);

/* Reads the attributes p1 to p`count`, which must name different particles of the model. */
void read_atoms(struct xml_file *file, const struct xml_element *row, const struct model *model,
                unsigned count, int32_t *atoms);

/* Adds an empty term list with room for `capacity` terms to the model, or gives NULL. */
fmx_terms *term_list_add(struct xml_file *file, struct model *model, fmx_term_kind kind,
                         bool periodic, size_t capacity);
void term_list_append(fmx_terms *list, const int32_t *atoms, const double *parameters);

#endif
