/* Tells whether a configuration's charges are disordered, as in a liquid. */
#ifndef CLIENT_LIB_CHARGE_ORDER_H
#define CLIENT_LIB_CHARGE_ORDER_H

#include "forcemux_types.h"

/* `positions` are finite and `box` has passed box_check, both in nm. `is_disordered` is false for a
 * crystal, and for charges too few to tell. The time taken is linear in `atom_count`. */
[[nodiscard]] fmx_status test_charge_disorder(const float *charges, const float *positions,
                                              size_t atom_count, const fmx_box *box,
                                              bool *is_disordered, fmx_error *error);

#endif
