/*
 * Refines the mesh of a session whose charges turn out to be ordered.
 *
 * The daemon chooses the default splitting and grid for disordered charges, whose errors add up
 * incoherently. In a crystal they add up coherently, and the forces themselves nearly cancel. The
 * library sees the first positions and keeps the description for recovery, so it is the one to ask
 * for a tighter tolerance. The decision follows from the system and those positions alone, so all
 * regions of a divided system make the same one.
 */
#ifndef CLIENT_LIB_REFINEMENT_H
#define CLIENT_LIB_REFINEMENT_H

#include "client/lib/session.h"

/* Sets `charges` to a copy that the caller frees, or to nullptr if the system gives its own PME
 * parameters or has no charges. */
[[nodiscard]] fmx_status copy_untested_charges(const fmx_system *system, float **charges,
                                               fmx_error *error);

/* For a session with `untested_charges` whose step has succeeded. If `is_refined` is set, the
 * worker has a new system, and the step must be repeated. */
[[nodiscard]] fmx_status refine_mesh_if_ordered(fmx_session *session, bool *is_refined,
                                                fmx_error *error);

#endif
