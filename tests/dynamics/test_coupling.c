/* Tests the distributions that the thermostat samples, on harmonic systems with exact answers. */
#include "tests/dynamics/toy.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

constexpr int COUPLING_INTERVAL = 7;
constexpr int SAMPLE_COUNT = 40000;
constexpr double TEMPERATURE = 300;
constexpr double KT = TEMPERATURE * BOLTZMANN_CONSTANT;
static const struct thermostat THERMOSTAT = {.temperature = TEMPERATURE};

/* Declares the toy's springs as an external force. Only the force constant is read. */
static void add_restraint(struct toy *toy, double force_constant)
{
    static const int32_t atom = 0;
    static double parameters[4];
    static const fmx_terms terms = {
        .kind = FMX_RESTRAINT, .count = 1, .atoms = &atom, .parameters = parameters};
    parameters[3] = force_constant;
    toy->model.system.term_list_count = 1;
    toy->model.system.term_lists = &terms;
}

Test(coupling, momentum_is_conserved_only_without_external_forces_and_fixed_atoms)
{
    const struct {
        double force_constant, first_mass;
        uint64_t degrees_of_freedom;
        bool conserves_momentum;
    } cases[] = {{0, 23, 9, true}, {2000, 23, 12, false}, {0, 0, 9, false}, {2000, 0, 9, false}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct toy *toy = toy_empty();
        toy_add(toy, ION, 4);
        add_restraint(toy, cases[i].force_constant);
        toy->masses[0] = cases[i].first_mass;
        struct dynamics dynamics;
        toy_start(&dynamics, toy, 0.002);
        cr_expect_eq(dynamics.degrees_of_freedom, cases[i].degrees_of_freedom, "case %zu", i);
        cr_expect_eq(dynamics.conserves_momentum, cases[i].conserves_momentum, "case %zu", i);
        dynamics_free(&dynamics);
    }
}

/* Here w dt = 0.56, at which a thermostat on the on-step kinetic energy samples 8% too hot. */
Test(coupling, potential_energy_has_equipartition_at_a_long_step)
{
    const int atom_counts[] = {1, 40};
    for (size_t i = 0; i < sizeof atom_counts / sizeof *atom_counts; i++) {
        const double dt = 0.06, degrees_of_freedom = 3 * atom_counts[i];
        struct toy *toy = toy_empty();
        toy_add(toy, ION, atom_counts[i]);
        add_restraint(toy, 2000);
        struct dynamics dynamics;
        struct random random = random_start(2, 0);
        toy_start(&dynamics, toy, dt);
        double mean_energy = 0, mean_temperature = 0;
        for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
            mean_energy += toy_run(&dynamics, toy, COUPLING_INTERVAL) / SAMPLE_COUNT;
            mean_temperature += dynamics_temperature(&dynamics) / SAMPLE_COUNT;
            dynamics_apply_thermostat(&dynamics, &THERMOSTAT, COUPLING_INTERVAL * dt, &random);
        }
        /* Four standard errors, with one independent sample in three. */
        const double tolerance = 4 * sqrt(2 / degrees_of_freedom * 3 / SAMPLE_COUNT);
        cr_expect_float_eq(mean_energy / (degrees_of_freedom * KT / 2), 1, tolerance, "%g",
                           mean_energy);
        cr_expect_float_eq(mean_temperature / TEMPERATURE, 1, tolerance, "%g", mean_temperature);
        dynamics_free(&dynamics);
    }
}

Test(coupling, half_step_temperature_includes_every_kind_of_constraint)
{
    static double previous[3 * TOY_ATOMS];
    const double dt = 0.008;
    struct toy *toy = toy_mixture();
    add_restraint(toy, 2000);
    const size_t coordinate_count = 3 * toy->model.system.atom_count;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, dt);
    cr_assert_eq(dynamics_start(&dynamics, nullptr), FMX_OK);

    /* Sums over the steps, each of which contributes the mean of its two ends. */
    const double energy_per_kelvin = BOLTZMANN_CONSTANT * (double)dynamics.degrees_of_freedom / 2;
    double half_step_energy = 0, reported_energy = 0, on_step_energy = 0;
    for (int step = 0; step < 200; step++) {
        reported_energy += energy_per_kelvin * dynamics_temperature(&dynamics) / 2;
        on_step_energy += dynamics.kinetic_energy / 2;
        memcpy(previous, dynamics_positions(&dynamics), coordinate_count * sizeof *previous);
        toy_run(&dynamics, toy, 1);
        const double *positions = dynamics_positions(&dynamics);
        for (size_t i = 0; i < coordinate_count; i++)
            half_step_energy += toy->masses[i / 3] * pow((positions[i] - previous[i]) / dt, 2) / 2;
        reported_energy += energy_per_kelvin * dynamics_temperature(&dynamics) / 2;
        on_step_energy += dynamics.kinetic_energy / 2;
    }
    /* The two differ by terms at the first and the last step, out of 200. */
    cr_expect_float_eq(reported_energy, half_step_energy,
                       0.03 * (half_step_energy - on_step_energy), "%g, not %g; on-step %g",
                       reported_energy, half_step_energy, on_step_energy);
    dynamics_free(&dynamics);
}

/* Rescaling alone would keep the axis of rotation, and with it the ratios of these energies. */
Test(coupling, rotation_of_a_linear_and_a_nonlinear_molecule_becomes_thermal)
{
    const struct {
        enum molecule kind;
        double rotation_count;
    } cases[] = {{HYDROXYL, 2}, {WATER, 3}, {METHYL, 3}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct toy *toy = toy_empty();
        toy_add(toy, cases[i].kind, 1);
        toy->model.velocities = toy->velocities;
        struct dynamics dynamics;
        struct random random = random_start(3, 0);
        toy_start(&dynamics, toy, 0.002);
        double mean_energy = 0;
        for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
            dynamics_thermalize_rotation(&dynamics, &THERMOSTAT, 1, &random);
            const double predicted_energy = dynamics.kinetic_energy;
            cr_assert_eq(dynamics_synchronise(&dynamics, nullptr), FMX_OK);
            cr_assert_float_eq(dynamics.kinetic_energy, predicted_energy, 1e-3);
            mean_energy += dynamics.kinetic_energy / SAMPLE_COUNT;
        }
        const double count = cases[i].rotation_count;
        cr_expect_float_eq(mean_energy / (count * KT / 2), 1, 4 * sqrt(2 / count / SAMPLE_COUNT));
        dynamics_free(&dynamics);
    }
}
