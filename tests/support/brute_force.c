/* Finds the pairs inside the cut-off by trying every one. */
#include "tests/support/brute_force.h"

#include "client/reference/geometry.h"

#include <criterion/criterion.h>
#include <stdlib.h>

struct recipe pair_counting_recipe(size_t atom_count, double cutoff, fmx_box box)
{
    return (struct recipe){
        .system = {.atom_count = atom_count, .cutoff = cutoff, .box = box},
        .seed = atom_count,
        .charging = CHARGES_ALL_ONE,
        .excluded = true,
    };
}

static bool is_excluded(size_t i, size_t j)
{
    return i / MOLECULE_ATOMS == j / MOLECULE_ATOMS && (i > j ? i - j : j - i) <= 3;
}

void assert_same_pairs(const struct synthetic *synthetic, const struct answer *actual,
                       uint32_t want, int step)
{
    const fmx_system *system = &synthetic->system;
    struct lattice lattice = lattice_of(&system->box);
    double cutoff = system->cutoff, weakest_energy = FMX_COULOMB_CONSTANT / cutoff, energy = 0;
    for (size_t i = 0; i < system->atom_count; i++) {
        struct vector force = {0, 0, 0}, here = vector_at(synthetic->positions[i]);
        for (size_t j = 0; j < system->atom_count; j++) {
            struct vector apart =
                nearest_image(&lattice, subtract(here, vector_at(synthetic->positions[j])));
            if (dot(apart, apart) >= cutoff * cutoff || is_excluded(i, j))
                continue;
            double r = norm(apart);
            force = add(force, scale(FMX_COULOMB_CONSTANT / (r * r * r), apart));
            energy += FMX_COULOMB_CONSTANT / r / 2;
        }
        double pairs =
            norm(subtract(vector_at(actual->forces + 3 * i), force)) / (weakest_energy / cutoff);
        if (!(pairs < 0.05))
            cr_assert_fail("step %d: atom %zu's force is off by %.3f pairs at the cut-off", step, i,
                           pairs);
    }
    double pairs = (actual->totals.energy - (want & FMX_WANT_ENERGY ? energy : 0)) / weakest_energy;
    cr_assert_lt(fabs(pairs), 0.05, "step %d: the energy is off by %.3f pairs at the cut-off", step,
                 pairs);
}
