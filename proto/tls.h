/*
 * TLS 1.3 on a socket that does not block. Both ends prove that they hold the client's key, and
 * agree on fresh traffic keys (psk_dhe_ke in RFC 8446). There are no certificates.
 */
#ifndef PROTO_TLS_H
#define PROTO_TLS_H

#include "proto/key.h"

#include <sys/types.h>

/* What the connections of one end have in common. */
struct tls_context;
struct tls;

/* Accepts NULL. Its connections must have been closed. */
void tls_context_free(struct tls_context *context);
fmx_status tls_context_create(struct tls_context **context, fmx_error *error);

/* The socket stays the caller's. Each returns NULL if memory ran out. */
struct tls *tls_open_client(struct tls_context *context, int socket, const struct key *key);
/* `find_key` gets a valid name, and returns false unless it has filled in that name's key. */
struct tls *tls_open_server(struct tls_context *context, int socket,
                            bool (*find_key)(void *data, const char *name, struct key *key),
                            void *data);
/* Accepts NULL. */
void tls_close(struct tls *tls);

/* These three return how far they got. 0 means not yet, and they have added what to poll for to
 * `events`; -1 means never, and tls_fault says why. */
int tls_handshake(struct tls *tls, short *events);
/* After 0, the next call must offer the same bytes. */
ssize_t tls_send(struct tls *tls, const void *bytes, size_t count, short *events);
ssize_t tls_receive(struct tls *tls, void *bytes, size_t count, short *events);

/* Tells the peer, if that can be done at once, that nothing more will come. */
void tls_finish(struct tls *tls);

/* OpenSSL's reason, or NULL if the connection merely closed or failed beneath it. */
const char *tls_fault(const struct tls *tls);
/* The key that the handshake has proved. */
const struct key *tls_key(const struct tls *tls);

#endif
