/* Speaks the protocol to the test's daemon without the library, and so without its checks. */
#ifndef TESTS_FAULTS_WIRE_H
#define TESTS_FAULTS_WIRE_H

#include "proto/connection.h"
#include "proto/exchange.h"
#include "proto/system_codec.h"
#include "tests/support/synthetic.h"

#define TEST_ENDPOINT (&(const struct endpoint){.address = "unix:socket"})

int wire_connect(void);
/* Listens in the daemon's place. Programs that the test starts inherit the socket. */
int wire_listen(void);
/* A connection on which a Hello has been sent, and nothing read. */
int wire_ask(Fmx__Purpose purpose);
/* Whether a read or an accept would not wait. */
bool has_input(int descriptor);
/* A connection that a worker holds, and on which it expects an Open. */
int wire_reach_worker(size_t atom_count);
/* Such a connection, on which only the header of an Open of `length` bytes has been sent. */
int wire_announce_system(uint32_t length);

void wire_send(int socket, const Fmx__Request *request);
void wire_send_hello(int socket, Fmx__Hello *hello);
void wire_send_open(int socket, Fmx__System *system, bool shared_memory);
void wire_send_system(int socket, const fmx_system *system, bool shared_memory);
void wire_send_update(int socket, const fmx_system *system, bool shared_memory);
/* A whole session. With `memory`, it is in shared memory, and that gets the descriptor. */
int wire_open(const fmx_system *system, int *memory);

/* A request for the system as it stands, made of `step` and `positions`, which it fills in. */
Fmx__Request wire_step(Fmx__Step *step, struct synthetic *synthetic, float *positions);

/* Announces a step in shared memory, and wakes the worker. */
void wire_submit(int socket, struct control_page *control, uint32_t number, const fmx_box *box);

/* Expects this failure and then the end of the connection, which it closes. */
void expect_refusal(int socket, fmx_status status, const char *words);

#endif
