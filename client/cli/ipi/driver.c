/* Speaks the driver's side of the i-PI protocol on one connection. */
#include "client/cli/ipi/driver.h"

#include "proto/error.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEADER_SIZE = 12,
    CELL_DOUBLES = 18, /* the cell and its inverse */
    MAX_INIT_BYTES = 1 << 20,
    MAX_BATCH = 1024,
};

#define BATCH_KEY "batch_size:"
#define SHARED_MEMORY_NAME "ipi_shm_"

static const char STATE_NAMES[][HEADER_SIZE + 1] = {"NEEDINIT    ", "READY       ", "HAVEDATA    "};
static const char FORCE_READY[HEADER_SIZE + 1] = "FORCEREADY  ";

/* The header, the energies, the atom count, the forces, the virials, and an empty text a bead. */
static size_t reply_size(size_t beads, size_t atom_count)
{
    return HEADER_SIZE + sizeof(int32_t) +
           beads * ((1 + 3 * atom_count + 9) * sizeof(double) + sizeof(int32_t));
}

void driver_close(struct driver *driver)
{
    for (size_t i = 0; i < driver->bead_count; i++)
        bead_close(&driver->beads[i]);
    free(driver->beads);
    free(driver->cells);
    free(driver->positions);
    free(driver->reply);
    *driver = (struct driver){.potential = driver->potential, .evaluations = driver->evaluations};
}

static fmx_status open_beads(struct driver *driver, size_t count, fmx_error *error)
{
    const size_t atom_count = driver->potential->system->atom_count;
    driver->beads = calloc(count, sizeof *driver->beads);
    driver->cells = calloc(count * CELL_DOUBLES, sizeof(double));
    driver->positions = calloc(count * 3 * atom_count + 1, sizeof(double));
    driver->reply = malloc(reply_size(count, atom_count));
    if (!driver->beads || !driver->cells || !driver->positions || !driver->reply)
        return fail_out_of_memory(error);
    fmx_status status = FMX_OK;
    while (driver->bead_count < count && status == FMX_OK)
        status = bead_open(&driver->beads[driver->bead_count++], driver->potential, error);
    return status;
}

fmx_status driver_open(struct driver *driver, const struct potential *potential, fmx_error *error)
{
    *driver = (struct driver){.potential = potential};
    return open_beads(driver, 1, error);
}

static fmx_status apply_parameters(struct driver *driver, const char *text, fmx_error *error)
{
    const char *key = strstr(text, BATCH_KEY);
    const long batch = key ? strtol(key + strlen(BATCH_KEY), NULL, 10) : 1;
    if (batch < 1 || batch > MAX_BATCH)
        return fail(error, FMX_ERROR_LIMIT, "the server's batch_size is %ld, not from 1 to %d",
                    batch, MAX_BATCH);
    if ((size_t)batch == driver->bead_count)
        return FMX_OK;
    driver_close(driver);
    return open_beads(driver, (size_t)batch, error);
}

static fmx_status take_init(struct driver *driver, const struct peer *peer, fmx_error *error)
{
    struct {
        int32_t bead, length;
    } init;
    fmx_status status = peer_read(peer, &init, sizeof init, error);
    if (status != FMX_OK)
        return status;
    if (init.length < 0 || init.length > MAX_INIT_BYTES)
        return fail(error, FMX_ERROR_PROTOCOL, "the server's INIT has a length of %d bytes",
                    init.length);
    char *text = calloc((size_t)init.length + 1, 1);
    status = text ? peer_read(peer, text, (size_t)init.length, error) : fail_out_of_memory(error);
    if (status == FMX_OK)
        status = apply_parameters(driver, text, error);
    free(text);
    driver->state = DRIVER_READY;
    return status;
}

/* In its mode 'shm', i-PI sends a count, a length and a segment's name where the cells would be. */
static fmx_status read_cells(const struct driver *driver, const struct peer *peer, fmx_error *error)
{
    enum { TELLING_BYTES = 16 };
    char *cells = (char *)driver->cells;
    fmx_status status = peer_read(peer, cells, TELLING_BYTES, error);
    if (status != FMX_OK)
        return status;
    if (memmem(cells, TELLING_BYTES, SHARED_MEMORY_NAME, strlen(SHARED_MEMORY_NAME)))
        return fail(error, FMX_ERROR_UNSUPPORTED, "the server is in mode 'shm': use 'unix'");
    return peer_read(peer, cells + TELLING_BYTES,
                     driver->bead_count * CELL_DOUBLES * sizeof(double) - TELLING_BYTES, error);
}

/* The atom count follows a lone cell, but comes before those of a batch. */
static fmx_status read_request(const struct driver *driver, const struct peer *peer,
                               int32_t *atom_count, fmx_error *error)
{
    const size_t beads = driver->bead_count;
    fmx_status status = beads > 1 ? peer_read(peer, atom_count, sizeof *atom_count, error) : FMX_OK;
    if (status == FMX_OK)
        status = read_cells(driver, peer, error);
    if (status == FMX_OK && beads == 1)
        status = peer_read(peer, atom_count, sizeof *atom_count, error);
    if (status == FMX_OK)
        status = potential_check_count(driver->potential, *atom_count, error);
    if (status != FMX_OK)
        return status;
    return peer_read(peer, driver->positions, beads * 3 * *atom_count * sizeof(double), error);
}

static fmx_status evaluate(struct driver *driver, int32_t atom_count, fmx_error *error)
{
    const size_t beads = driver->bead_count, coordinates = 3 * (size_t)atom_count;
    fmx_status status = FMX_OK;
    for (size_t i = 0; i < beads && status == FMX_OK; i++)
        status = bead_submit(&driver->beads[i], &driver->cells[i * CELL_DOUBLES],
                             (size_t)atom_count, &driver->positions[i * coordinates], error);

    /* The header and the count make 16 bytes, which leaves all but the energies aligned. */
    char *energies = mempcpy(driver->reply, FORCE_READY, HEADER_SIZE);
    double *forces = mempcpy(energies + beads * sizeof(double), &atom_count, sizeof atom_count);
    double *virials = forces + beads * coordinates;
    memset(virials + 9 * beads, 0, beads * sizeof(int32_t));
    for (size_t i = 0; i < beads && status == FMX_OK; i++) {
        double energy = 0;
        status =
            bead_wait(&driver->beads[i], &energy, &forces[i * coordinates], &virials[9 * i], error);
        memcpy(energies + i * sizeof energy, &energy, sizeof energy);
    }
    driver->reply_size = reply_size(beads, (size_t)atom_count);
    driver->evaluations += beads;
    driver->state = DRIVER_HAS_DATA;
    return status;
}

/* Gives a header without its padding, and fit to be shown. */
static fmx_status read_header(const struct peer *peer, char header[HEADER_SIZE + 1],
                              fmx_error *error)
{
    fmx_status status = peer_read(peer, header, HEADER_SIZE, error);
    if (status != FMX_OK)
        return status;
    size_t length = HEADER_SIZE;
    while (length > 0 && header[length - 1] == ' ')
        length--;
    header[length] = '\0';
    for (size_t i = 0; i < length; i++)
        if (!isprint((unsigned char)header[i]))
            header[i] = '?';
    return FMX_OK;
}

static fmx_status answer(struct driver *driver, const struct peer *peer, const char *header,
                         fmx_error *error)
{
    const bool has_data = driver->state == DRIVER_HAS_DATA;
    if (strcmp(header, "STATUS") == 0)
        return peer_write(peer, STATE_NAMES[driver->state], HEADER_SIZE, error);
    if (strcmp(header, "INIT") == 0 && !has_data)
        return take_init(driver, peer, error);
    if (strcmp(header, "POSDATA") == 0 && !has_data) {
        int32_t atom_count = 0;
        fmx_status status = read_request(driver, peer, &atom_count, error);
        return status == FMX_OK ? evaluate(driver, atom_count, error) : status;
    }
    if (strcmp(header, "GETFORCE") == 0 && has_data) {
        driver->state = DRIVER_READY;
        return peer_write(peer, driver->reply, driver->reply_size, error);
    }
    return fail(error, FMX_ERROR_PROTOCOL,
                "the server sent '%s', which the i-PI protocol does not allow here", header);
}

fmx_status driver_serve(struct driver *driver, const struct peer *peer, fmx_error *error)
{
    fmx_status status = FMX_OK;
    while (status == FMX_OK && peer_has_more(peer)) {
        char header[HEADER_SIZE + 1];
        status = read_header(peer, header, error);
        if (status != FMX_OK || strcmp(header, "EXIT") == 0)
            break;
        status = answer(driver, peer, header, error);
    }
    return status;
}
