/* TLS 1.3 with a pre-shared key, on a socket that does not block. */
#include "proto/tls.h"

#include "proto/error.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/rand.h>
#include <openssl/ssl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

/* A pre-shared key is tied to one hash, which these have in common. */
#define SUITES "TLS_AES_128_GCM_SHA256:TLS_CHACHA20_POLY1305_SHA256"

enum {
    RECORD_SIZE = SSL3_RT_MAX_PLAIN_LENGTH,
    READ_AHEAD = 8 * RECORD_SIZE,
    /* AES-GCM is safe for 2^24.5 records under one traffic key (RFC 8446, 5.5), which a busy
     * session sends in minutes. OpenSSL 3.0 does not count them. */
    RECORDS_A_KEY = 4096,
};

struct tls_context {
    SSL_CTX *ssl;
    BIO_METHOD *socket_method;
};

struct tls {
    SSL *ssl;
    int socket;
    bool more_follows; /* the record that is being sent */
    unsigned records;
    const char *fault;
    struct key key;
    bool (*find_key)(void *data, const char *name, struct key *key);
    void *data;
};

/* OpenSSL's own sockets use write(2), which raises SIGPIPE in a program that has not asked for it.
 */
static int socket_write(BIO *bio, const char *bytes, int count)
{
    const struct tls *tls = BIO_get_data(bio);
    const int flags = MSG_NOSIGNAL | (tls->more_follows ? MSG_MORE : 0);
    const ssize_t sent = TEMP_FAILURE_RETRY(send(tls->socket, bytes, (size_t)count, flags));
    BIO_clear_retry_flags(bio);
    if (sent < 0 && errno == EAGAIN)
        BIO_set_retry_write(bio);
    return (int)sent;
}

static int socket_read(BIO *bio, char *bytes, int count)
{
    const struct tls *tls = BIO_get_data(bio);
    const ssize_t received = TEMP_FAILURE_RETRY(recv(tls->socket, bytes, (size_t)count, 0));
    BIO_clear_retry_flags(bio);
    if (received < 0 && errno == EAGAIN)
        BIO_set_retry_read(bio);
    return (int)received;
}

static long socket_control(BIO *bio, int command, long number, void *pointer)
{
    (void)bio, (void)number, (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

/* The form in which OpenSSL takes a pre-shared key. NULL if memory ran out. */
static SSL_SESSION *session_of(SSL *ssl, const struct key *key)
{
    static const unsigned char aes_128_gcm_sha256[] = {0x13, 0x01};
    const SSL_CIPHER *cipher = SSL_CIPHER_find(ssl, aes_128_gcm_sha256);
    SSL_SESSION *session = SSL_SESSION_new();
    if (session && cipher && SSL_SESSION_set1_master_key(session, key->secret, KEY_SECRET_SIZE) &&
        SSL_SESSION_set_cipher(session, cipher) &&
        SSL_SESSION_set_protocol_version(session, TLS1_3_VERSION))
        return session;
    SSL_SESSION_free(session);
    return NULL;
}

static int offer_key(SSL *ssl, const EVP_MD *hash, const unsigned char **identity, size_t *length,
                     SSL_SESSION **session)
{
    (void)hash;
    const struct tls *tls = SSL_get_app_data(ssl);
    *identity = (const unsigned char *)tls->key.name;
    *length = strlen(tls->key.name);
    *session = session_of(ssl, &tls->key);
    return *session != NULL;
}

/* An unknown name gets a random secret, so that a stranger cannot learn which names exist. */
static int look_up_key(SSL *ssl, const unsigned char *identity, size_t length,
                       SSL_SESSION **session)
{
    struct tls *tls = SSL_get_app_data(ssl);
    char name[KEY_NAME_SIZE] = "";
    if (key_name_is_valid((const char *)identity, length))
        memcpy(name, identity, length);
    if (!(*name && tls->find_key(tls->data, name, &tls->key)) &&
        RAND_priv_bytes(tls->key.secret, KEY_SECRET_SIZE) != 1)
        return false;
    *session = session_of(ssl, &tls->key);
    return *session != NULL;
}

static bool configure(struct tls_context *context)
{
    SSL_CTX *ssl = context->ssl;
    SSL_CTX_clear_options(ssl, SSL_OP_ALLOW_NO_DHE_KEX);
    SSL_CTX_set_options(ssl, SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(ssl, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_mode(ssl, SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    SSL_CTX_set_read_ahead(ssl, true);
    SSL_CTX_set_default_read_buffer_len(ssl, READ_AHEAD);
    SSL_CTX_set_psk_use_session_callback(ssl, offer_key);
    SSL_CTX_set_psk_find_session_callback(ssl, look_up_key);
    return SSL_CTX_set_min_proto_version(ssl, TLS1_3_VERSION) &&
           SSL_CTX_set_ciphersuites(ssl, SUITES) && SSL_CTX_set_num_tickets(ssl, 0) &&
           BIO_meth_set_write(context->socket_method, socket_write) &&
           BIO_meth_set_read(context->socket_method, socket_read) &&
           BIO_meth_set_ctrl(context->socket_method, socket_control);
}

/* Leaves the thread's queue of errors empty, since the calling program may use OpenSSL too. */
static const char *take_reason(void)
{
    const char *reason = ERR_reason_error_string(ERR_peek_error());
    ERR_clear_error();
    return reason ? reason : "no reason given";
}

fmx_status tls_context_create(struct tls_context **context, fmx_error *error)
{
    struct tls_context *made = calloc(1, sizeof *made);
    if (!made)
        return fail_out_of_memory(error);
    made->ssl = SSL_CTX_new(TLS_method());
    made->socket_method = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "forcemux socket");
    if (!made->ssl || !made->socket_method || !configure(made)) {
        tls_context_free(made);
        return fail(error, FMX_ERROR_SYSTEM, "OpenSSL cannot set up TLS 1.3: %s", take_reason());
    }
    *context = made;
    return FMX_OK;
}

void tls_context_free(struct tls_context *context)
{
    if (!context)
        return;
    SSL_CTX_free(context->ssl);
    BIO_meth_free(context->socket_method);
    free(context);
}

static struct tls *open_end(struct tls_context *context, const struct tls *settings,
                            void (*take_role)(SSL *ssl))
{
    struct tls *tls = malloc(sizeof *tls);
    SSL *ssl = SSL_new(context->ssl);
    BIO *bio = BIO_new(context->socket_method);
    if (!tls || !ssl || !bio || !SSL_set_app_data(ssl, tls)) {
        BIO_free(bio);
        SSL_free(ssl);
        free(tls);
        ERR_clear_error();
        return NULL;
    }
    *tls = *settings;
    tls->ssl = ssl;
    BIO_set_data(bio, tls);
    BIO_set_init(bio, true);
    SSL_set_bio(ssl, bio, bio);
    take_role(ssl);
    return tls;
}

/* No authority is trusted, so a server that answers with a certificate fails. */
static void become_client(SSL *ssl)
{
    SSL_set_verify(ssl, SSL_VERIFY_PEER, NULL);
    SSL_set_connect_state(ssl);
}

struct tls *tls_open_client(struct tls_context *context, int socket, const struct key *key)
{
    return open_end(context, &(struct tls){.socket = socket, .key = *key}, become_client);
}

struct tls *tls_open_server(struct tls_context *context, int socket,
                            bool (*find_key)(void *data, const char *name, struct key *key),
                            void *data)
{
    return open_end(context, &(struct tls){.socket = socket, .find_key = find_key, .data = data},
                    SSL_set_accept_state);
}

void tls_close(struct tls *tls)
{
    if (!tls)
        return;
    SSL_free(tls->ssl);
    explicit_bzero(tls, sizeof *tls);
    free(tls);
}

/* The thread's queue of errors must have been empty before the call that returned `result`. */
static int progress(struct tls *tls, int result, short *events)
{
    if (result > 0)
        return result;
    const int cause = SSL_get_error(tls->ssl, result);
    if (cause == SSL_ERROR_WANT_READ || cause == SSL_ERROR_WANT_WRITE) {
        *events |= cause == SSL_ERROR_WANT_READ ? POLLIN : POLLOUT;
        return 0;
    }
    const char *reason = take_reason();
    tls->fault = cause == SSL_ERROR_SSL ? reason : NULL;
    return -1;
}

int tls_handshake(struct tls *tls, short *events)
{
    ERR_clear_error();
    const int result = progress(tls, SSL_do_handshake(tls->ssl), events);
    if (result <= 0 || SSL_session_reused(tls->ssl))
        return result;
    tls->fault = "the peer did not use the key";
    return -1;
}

ssize_t tls_send(struct tls *tls, const void *bytes, size_t count, short *events)
{
    ERR_clear_error();
    tls->more_follows = count > RECORD_SIZE;
    const int length = tls->more_follows ? RECORD_SIZE : (int)count;
    const int sent = progress(tls, SSL_write(tls->ssl, bytes, length), events);
    if (sent > 0 && ++tls->records % RECORDS_A_KEY == 0)
        SSL_key_update(tls->ssl, SSL_KEY_UPDATE_NOT_REQUESTED);
    return sent;
}

ssize_t tls_receive(struct tls *tls, void *bytes, size_t count, short *events)
{
    ERR_clear_error();
    const int length = count > RECORD_SIZE ? RECORD_SIZE : (int)count;
    return progress(tls, SSL_read(tls->ssl, bytes, length), events);
}

void tls_finish(struct tls *tls)
{
    SSL_shutdown(tls->ssl);
    ERR_clear_error();
    shutdown(tls->socket, SHUT_WR);
}

const char *tls_fault(const struct tls *tls)
{
    return tls->fault;
}

const struct key *tls_key(const struct tls *tls)
{
    return &tls->key;
}
