/* Finds the pairs inside the cut-off by trying every one. */
#ifndef TESTS_SUPPORT_BRUTE_FORCE_H
#define TESTS_SUPPORT_BRUTE_FORCE_H

#include "tests/support/answer.h"

/* Unit charges under plain cut-off Coulomb and nothing else, so that every pair shows. */
struct recipe pair_counting_recipe(size_t atom_count, double cutoff, fmx_box box);

/*
 * Asserts that an answer for such a system is off by no more than a twentieth of the weakest pair,
 * in each atom's force and, if wanted, in the energy: no pair is missing or doubled.
 */
void assert_same_pairs(const struct synthetic *synthetic, const struct answer *actual,
                       uint32_t want, int step);

#endif
