/*
 * Finds the system that kills workers. Those that were on the device at a death become suspects,
 * and run alone for a while when they come back; one that is alone at another death is refused.
 * A system is known by its user and its number of atoms, and a session of it by its process too.
 */
#ifndef DAEMON_SUPERVISOR_DOCKET_H
#define DAEMON_SUPERVISOR_DOCKET_H

#include "daemon/node.h"

struct docket {
    struct docket_entry {
        struct peer peer;
        uint64_t atoms;
        uint64_t expiry_ms;
        uint64_t death;   /* the latest one that it was blamed for */
        unsigned strikes; /* 0 for a bystander */
        bool convicted;
    } entries[2 * MAX_DEVICE_SESSIONS];
    uint64_t deaths;
};

/* Whether one suspect, and nothing else, was on the device when its worker died. */
bool docket_has_culprit(struct docket *docket, const struct node_device *device, uint64_t now_ms);
/* Enters the sessions of a worker that has died, perhaps through one of them. */
void docket_note_death(struct docket *docket, const struct node_device *device, bool convict,
                       uint64_t now_ms);

/* Refuses a new session, or tells for how many steps it must run alone. */
fmx_status docket_judge(struct docket *docket, const struct session_record *session,
                        uint64_t now_ms, uint32_t *solo_steps, fmx_error *error);

#endif
