/* Finds a box in which a system that has none is out of reach of its images. */
#ifndef CLIENT_LIB_ENCLOSURE_H
#define CLIENT_LIB_ENCLOSURE_H

#include "client/lib/session.h"

/* Changes an edge of the rectangular `box` only if it is too tight or far too roomy, so that the
 * pair list lasts. Lengths are in nm. Positions that the engine will refuse are passed over. */
void enclose(const fmx_session *session, fmx_box *box);

#endif
