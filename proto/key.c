/* The secret that a client on the network shares with a daemon, and the file that holds it. */
#include "proto/key.h"

#include "proto/error.h"

#include <errno.h>
#include <fcntl.h>
#include <openssl/crypto.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-"
#define BLANKS " \t\r\n"

enum { DIGITS = 2 * KEY_SECRET_SIZE, FILE_LIMIT = 256 };

bool key_name_is_valid(const char *name, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (!name[i] || !strchr(NAME_CHARACTERS, name[i]))
            return false;
    return length > 0 && length < KEY_NAME_SIZE && *name != '.' && *name != '-';
}

fmx_status key_create(const char *name, struct key *key, fmx_error *error)
{
    if (!key_name_is_valid(name, strlen(name)))
        return fail(error, FMX_ERROR_INPUT,
                    "a key's name is 1 to %d letters, digits, '_', '.' and '-', and begins with "
                    "neither of the last two",
                    KEY_NAME_SIZE - 1);
    snprintf(key->name, sizeof key->name, "%s", name);
    if (RAND_priv_bytes(key->secret, sizeof key->secret) != 1)
        return fail(error, FMX_ERROR_SYSTEM, "OpenSSL has no source of random numbers");
    return FMX_OK;
}

fmx_status key_write(const struct key *key, const char *path, fmx_error *error)
{
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0)
        return fail(error, FMX_ERROR_SYSTEM, "cannot create %s: %s", path, strerror(errno));
    char digits[DIGITS + 1];
    OPENSSL_buf2hexstr_ex(digits, sizeof digits, NULL, key->secret, sizeof key->secret, '\0');
    fmx_status status = FMX_OK;
    if (dprintf(file, "%s:%s\n", key->name, digits) < 0 || fsync(file) != 0) {
        status = fail(error, FMX_ERROR_SYSTEM, "cannot write %s: %s", path, strerror(errno));
        unlink(path);
    }
    explicit_bzero(digits, sizeof digits);
    close(file);
    return status;
}

static bool parse(char *text, size_t length, struct key *key)
{
    if (length >= FILE_LIMIT || strlen(text) != length)
        return false;
    const char *name = text + strspn(text, BLANKS);
    char *digits = strchr(text, ':');
    if (!digits || !key_name_is_valid(name, (size_t)(digits - name)))
        return false;
    *digits++ = '\0';
    if (strspn(digits, "0123456789abcdefABCDEF") != DIGITS ||
        digits[DIGITS + strspn(digits + DIGITS, BLANKS)])
        return false;
    digits[DIGITS] = '\0';
    memcpy(key->name, name, strlen(name) + 1);
    return OPENSSL_hexstr2buf_ex(key->secret, sizeof key->secret, NULL, digits, '\0') == 1;
}

static fmx_status fail_to_read(const char *path, fmx_error *error)
{
    const bool passes = errno == EMFILE || errno == ENFILE || errno == ENOMEM || errno == EIO;
    return fail(error, passes ? FMX_ERROR_SYSTEM : FMX_ERROR_INPUT, "cannot read the key %s: %s",
                path, strerror(errno));
}

static fmx_status read_open_file(int file, const char *path, struct key *key, fmx_error *error)
{
    struct stat about;
    if (fstat(file, &about) != 0)
        return fail_to_read(path, error);
    if (!S_ISREG(about.st_mode))
        return fail(error, FMX_ERROR_INPUT, "the key %s is not a plain file", path);
    if (about.st_mode & (S_IRWXG | S_IRWXO))
        return fail(error, FMX_ERROR_INPUT,
                    "the key %s is open to other users (mode %03o); use chmod 600", path,
                    about.st_mode & ACCESSPERMS);
    char text[FILE_LIMIT + 1] = "";
    const ssize_t length = read(file, text, FILE_LIMIT);
    fmx_status status = length < 0 ? fail_to_read(path, error) : FMX_OK;
    if (status == FMX_OK && !parse(text, (size_t)length, key))
        status = fail(error, FMX_ERROR_INPUT,
                      "%s is not a key, which is one line of ASCII: a name, ':' and %d "
                      "hexadecimal digits",
                      path, DIGITS);
    explicit_bzero(text, sizeof text);
    return status;
}

fmx_status key_read(const char *path, struct key *key, fmx_error *error)
{
    /* Opening a named pipe would block. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return fail_to_read(path, error);
    fmx_status status = read_open_file(file, path, key, error);
    close(file);
    return status;
}
