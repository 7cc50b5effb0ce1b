/* Tests the integrator and its constraints on forces that need no daemon. */
#include "client/dynamics/thermostat.h"
#include "tests/dynamics/toy.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

static const double DT = 0.002;

static double largest_difference(const double *a, const double *b, size_t atom_count)
{
    double largest = 0;
    for (size_t i = 0; i < 3 * atom_count; i++) {
        cr_assert(isfinite(a[i] - b[i]));
        largest = fmax(largest, fabs(a[i] - b[i]));
    }
    return largest;
}

static double whole_kinetic_energy(struct dynamics *dynamics, const struct toy *toy)
{
    const double *velocities = dynamics_snapshot(dynamics).velocities;
    double energy = 0;
    for (size_t i = 0; i < 3 * toy->model.system.atom_count; i++)
        energy += toy->masses[i / 3] * velocities[i] * velocities[i] / 2;
    return energy;
}

Test(clusters, each_molecule_gets_its_shape_whatever_the_order_of_its_atoms)
{
    const enum shape shapes[] = {SHAPE_ATOM,   SHAPE_STAR_1, SHAPE_STAR_2,
                                 SHAPE_STAR_3, SHAPE_WATER,  SHAPE_WATER};
    for (int kind = 0; kind < MOLECULE_KINDS; kind++) {
        struct toy *toy = toy_empty();
        toy_add(toy, kind, 12);
        struct clusters clusters;
        cr_assert_eq(clusters_find(&toy->model, &clusters, NULL), FMX_OK);
        cr_assert_eq(clusters.count, kind < SEMIHEAVY_WATER ? 12 : 0, "kind %d", kind);
        for (size_t i = 0; i < clusters.count && kind < SEMIHEAVY_WATER; i++)
            cr_assert_eq(clusters.list[i].species.shape, shapes[kind], "kind %d", kind);
        clusters_free(&clusters);
    }
}

Test(dynamics, a_lone_spring_follows_the_exact_solution)
{
    struct toy *toy = toy_empty();
    toy_add(toy, ION, 2);
    toy->model.velocities = toy->velocities;
    toy->velocities[0] = 0.5;
    toy->velocities[3] = -0.5;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    toy_run(&dynamics, toy, 100);

    const double frequency = sqrt(2000.0 / 23), phase = frequency * 100 * DT;
    const struct snapshot end = dynamics_snapshot(&dynamics);
    cr_assert_float_eq(end.positions[0] - toy->positions[0], 0.5 / frequency * sin(phase), 1e-5);
    cr_assert_float_eq(end.velocities[0], 0.5 * cos(phase), 1e-4);
    dynamics_free(&dynamics);
}

/* Velocity Verlet as the textbook has it, with both halves of RATTLE on every step. */
static void run_textbook(const struct toy *toy, int steps, double *positions, double *velocities)
{
    static float narrow[3 * TOY_ATOMS], forces[3 * TOY_ATOMS];
    struct network network;
    struct motion unused = {0};
    cr_assert_eq(network_create(&toy->model, NULL, &network, NULL), FMX_OK);
    for (int step = 0; step < steps; step++) {
        network_kick(&network, forces, DT / 2, velocities);
        cr_assert_eq(network_drift(&network, DT, positions, velocities, NULL), FMX_OK);
        for (size_t i = 0; i < 3 * toy->model.system.atom_count; i++)
            narrow[i] = (float)positions[i];
        toy_forces(toy, narrow, forces);
        network_kick(&network, forces, DT / 2, velocities);
        cr_assert_eq(network_synchronise(&network, positions, velocities, &unused, NULL), FMX_OK);
    }
    network_free(&network);
}

Test(dynamics, fused_steps_with_settle_equal_textbook_rattle)
{
    static double positions[3 * TOY_ATOMS], velocities[3 * TOY_ATOMS];
    const struct toy *toy = toy_mixture();
    const size_t atom_count = toy->model.system.atom_count;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    const struct snapshot start = dynamics_snapshot(&dynamics);
    memcpy(positions, start.positions, 3 * atom_count * sizeof *positions);
    memcpy(velocities, start.velocities, 3 * atom_count * sizeof *velocities);

    run_textbook(toy, 40, positions, velocities);
    toy_run(&dynamics, toy, 15);
    toy_run(&dynamics, toy, 25);
    const struct snapshot end = dynamics_snapshot(&dynamics);
    cr_assert_gt(largest_difference(end.positions, toy->positions, atom_count), 0.05);
    cr_assert_lt(largest_difference(end.positions, positions, atom_count), 2e-5);
    cr_assert_lt(largest_difference(end.velocities, velocities, atom_count), 1e-3);
    dynamics_free(&dynamics);
}

Test(dynamics, constraints_hold_in_positions_and_velocities)
{
    const struct toy *toy = toy_mixture();
    struct dynamics dynamics;
    toy_start(&dynamics, toy, 2 * DT);
    toy_run(&dynamics, toy, 500);
    const struct snapshot end = dynamics_snapshot(&dynamics);
    for (size_t i = 0; i < toy->model.constraint_count; i++) {
        const int32_t a = 3 * toy->constraints[i].atoms[0], b = 3 * toy->constraints[i].atoms[1];
        double square = 0, rate = 0;
        for (int d = 0; d < 3; d++) {
            double bond = end.positions[a + d] - end.positions[b + d];
            square += bond * bond;
            rate += bond * (end.velocities[a + d] - end.velocities[b + d]);
        }
        cr_assert_float_eq(sqrt(square) / toy->constraints[i].length, 1, 1e-6, "bond %zu", i);
        cr_assert_float_eq(rate / square, 0, 1e-4, "bond %zu", i);
    }
    cr_assert(end.constraint_error > 0 && end.constraint_error < 1e-6);
    dynamics_free(&dynamics);
}

static double energy_error(const struct toy *toy, double dt, int steps)
{
    struct dynamics dynamics;
    toy_start(&dynamics, toy, dt);
    const double start = dynamics.kinetic_energy;
    double end = toy_run(&dynamics, toy, steps);
    end += whole_kinetic_energy(&dynamics, toy);
    dynamics_free(&dynamics);
    return fabs(end / start - 1);
}

Test(dynamics, the_energy_error_is_of_second_order_and_does_not_grow)
{
    const struct toy *toy = toy_mixture();
    cr_assert_float_eq(energy_error(toy, 2 * DT, 25) / energy_error(toy, DT, 50), 4, 0.3);
    cr_assert_lt(energy_error(toy, DT, 5000), 1e-3);
}

Test(dynamics, new_velocities_have_the_temperature_and_no_momentum)
{
    const struct toy *toy = toy_mixture();
    const size_t atom_count = toy->model.system.atom_count;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    const size_t freedom = 3 * atom_count - toy->model.constraint_count - 3;
    cr_assert_eq(dynamics.degrees_of_freedom, freedom);
    cr_assert_float_eq(2 * whole_kinetic_energy(&dynamics, toy) / BOLTZMANN_CONSTANT / freedom, 300,
                       1e-3);

    const double *velocities = dynamics_snapshot(&dynamics).velocities;
    for (int d = 0; d < 3; d++) {
        double momentum = 0;
        for (size_t i = 0; i < atom_count; i++)
            momentum += toy->masses[i] * velocities[3 * i + d];
        cr_assert_float_eq(momentum, 0, 1e-3);
    }
    dynamics_free(&dynamics);
}

Test(dynamics, massless_atoms_stay_put_and_hold_their_neighbours)
{
    struct toy *toy = toy_empty();
    toy_add(toy, WATER, 3);
    toy_add(toy, ION, 1);
    toy->masses[0] = toy->masses[9] = 0;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    cr_assert_eq(dynamics.degrees_of_freedom, 3 * 8 - 9);
    toy_run(&dynamics, toy, 20);

    const struct snapshot end = dynamics_snapshot(&dynamics);
    cr_assert_eq(largest_difference(end.positions, toy->positions, 1), 0);
    cr_assert_eq(largest_difference(&end.positions[27], &toy->positions[27], 1), 0);
    cr_assert_eq(dynamics.positions[27], (float)toy->positions[27]);
    cr_assert_gt(largest_difference(&end.positions[3], &toy->positions[3], 2), 0.005);
    cr_assert_lt(end.constraint_error, 1e-6);
    dynamics_free(&dynamics);
}

static struct toy *make_periodic(struct toy *toy)
{
    toy->model.system.cutoff = 1;
    toy->model.system.box = (fmx_box){{{5, 0, 0}, {1, 5, 0}, {-2, 2, 5}}};
    return toy;
}

Test(dynamics, split_far_and_stretched_molecules_are_put_right)
{
    static double original[3 * TOY_ATOMS];
    struct toy *toy = make_periodic(toy_mixture());
    const size_t atom_count = toy->model.system.atom_count;
    memcpy(original, toy->positions, sizeof original);
    for (size_t i = 0; i < 3 * atom_count; i++)
        toy->positions[i] += (double)(1000 + i / 3 % 4) * toy->model.system.box.vectors[2][i % 3] +
                             0.002 * sin((double)i);

    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    const struct snapshot start = dynamics_snapshot(&dynamics);
    cr_assert_lt(start.constraint_error, 1e-6);
    for (size_t i = 0; i < 3 * atom_count; i++)
        cr_assert_float_eq(dynamics.positions[i], original[i], 0.01);
    dynamics_free(&dynamics);
}

Test(dynamics, molecules_that_fly_off_are_called_back_whole_but_reported_where_they_flew)
{
    struct toy *toy = make_periodic(toy_empty());
    toy_add(toy, WATER, 2);
    toy->model.velocities = toy->velocities;
    for (int atom = 0; atom < 6; atom++)
        toy->velocities[3 * atom] = atom < 3 ? 2 : -2;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    memset(dynamics.forces, 0, 18 * sizeof(float));
    for (int step = 0; step < 10000; step++)
        cr_assert_eq(dynamics_advance(&dynamics, NULL), FMX_OK);

    /* They have flown 40 nm, which is eight boxes. */
    const double *reported = dynamics_positions(&dynamics);
    for (int i = 0; i < 18; i++) {
        cr_assert_float_eq(dynamics.positions[i], toy->positions[i], 0.02);
        cr_assert_float_eq(reported[i], toy->positions[i] + 20 * toy->velocities[i], 0.02);
    }
    dynamics_free(&dynamics);
}

Test(dynamics, the_backup_holds_the_saved_state_after_a_wrap_and_a_failure)
{
    static double positions[3 * TOY_ATOMS], velocities[3 * TOY_ATOMS];
    struct toy *toy = make_periodic(toy_empty());
    toy_add(toy, WATER, 2);
    toy_add(toy, METHANE, 1);
    const size_t atom_count = toy->model.system.atom_count;
    struct dynamics dynamics;
    toy_start(&dynamics, toy, DT);
    cr_assert_eq(dynamics_save(&dynamics, nullptr), FMX_OK);
    toy_run(&dynamics, toy, 10);
    cr_assert_eq(dynamics_save(&dynamics, nullptr), FMX_OK);
    const struct snapshot saved = dynamics_snapshot(&dynamics);
    memcpy(positions, saved.positions, 3 * atom_count * sizeof *positions);
    memcpy(velocities, saved.velocities, 3 * atom_count * sizeof *velocities);

    memset(dynamics.forces, 0, 3 * atom_count * sizeof(float));
    for (int step = 0; step < 20000; step++)
        cr_assert_eq(dynamics_advance(&dynamics, nullptr), FMX_OK);
    cr_assert_gt(largest_difference(dynamics_positions(&dynamics), positions, atom_count), 10);
    dynamics.forces[2] = 1e9f;
    cr_assert_eq(dynamics_advance(&dynamics, nullptr), FMX_ERROR_INPUT);

    const struct snapshot restored = dynamics_read_backup(&dynamics);
    cr_assert_eq(largest_difference(restored.positions, positions, atom_count), 0);
    cr_assert_eq(largest_difference(restored.velocities, velocities, atom_count), 0);
    dynamics_free(&dynamics);
}

Test(dynamics, a_violent_force_is_an_error_that_names_an_atom_of_the_molecule)
{
    const enum molecule kinds[] = {HYDROXYL, METHYL, WATER, METHANE};
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++) {
        struct toy *toy = toy_empty();
        toy_add(toy, ION, 70);
        toy_add(toy, kinds[i], 1);
        struct dynamics dynamics;
        toy_start(&dynamics, toy, DT);
        dynamics.forces[3 * 71 + 2] = 1e9f;
        fmx_error error;
        cr_assert_eq(dynamics_advance(&dynamics, &error), FMX_ERROR_INPUT, "kind %d", kinds[i]);
        cr_assert(strstr(error.message, "atom 7") || strstr(error.message, "atoms 7"), "%s",
                  error.message);
        dynamics_free(&dynamics);
    }
}

static void expect_refusal(const struct toy *toy, const char *cause)
{
    struct dynamics dynamics;
    struct random random = random_start(1, 0);
    fmx_error error;
    cr_assert_eq(dynamics_create(&dynamics, &toy->model, DT, 300, &random, &error),
                 FMX_ERROR_INPUT);
    cr_assert_not_null(strstr(error.message, cause), "%s", error.message);
}

Test(dynamics, systems_that_cannot_move_are_refused)
{
    struct toy *toy = toy_empty();
    expect_refusal(toy, "no atoms");
    toy_add(toy, ION, 1);
    expect_refusal(toy, "nothing can move");
    toy_add(toy, WATER, 2);
    toy->constraints[0].length = 0.3;
    expect_refusal(toy, "cannot be met");
}
