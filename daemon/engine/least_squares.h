/* Small linear least-squares problems, in the extended precision that monomial bases need. */
#ifndef DAEMON_ENGINE_LEAST_SQUARES_H
#define DAEMON_ENGINE_LEAST_SQUARES_H

enum { FIT_ROWS = 128, MAX_UNKNOWNS = 11 };

/* Takes `count` columns and then the right-hand side, and destroys them. Returns the residual. */
double least_squares(long double columns[][FIT_ROWS], int count, long double *solution);

#endif
