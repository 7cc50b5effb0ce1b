/* Fits the ratio of polynomials that stands in for Ewald's direct force in the pair kernel. */
#ifndef DAEMON_ENGINE_EWALD_FIT_H
#define DAEMON_ENGINE_EWALD_FIT_H

#include "kernels/layout.h"

/* Sets the pair view's fit for this alpha and cut-off, and returns the denominator's degree. */
int ewald_fit(double alpha, double cutoff, struct pair_view *pair);

#endif
