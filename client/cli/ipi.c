/* `forcemux ipi`: gives forces to i-PI, ASE or any other server of the i-PI socket protocol. */
#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/ipi/driver.h"
#include "client/cli/job/job.h"
#include "client/cli/job/summary.h"
#include "proto/error.h"

#include <inttypes.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

enum { RETRY_MS = 20 };

struct ipi {
    struct peer_address address;
    uint64_t connection_count;
    double patience; /* seconds */
    struct model_paths paths;
    struct model model;
    struct potential potential;
    atomic_bool ending; /* a connection has ended, so those not yet made are given up */
};

/* Each has a thread, and the daemon batches their steps. */
struct connection {
    struct ipi *ipi;
    pthread_t thread;
    struct driver driver;
    fmx_session_info session;
    fmx_status status;
    fmx_error error;
};

static int parse(int argc, char **argv, struct ipi *ipi)
{
    const struct argument options[] = {
        {"unix", "NAME", "the server's socket: /tmp/ipi_NAME, or a path with a slash in it",
         .text = &ipi->address.unix_name},
        {"tcp", "HOST:PORT", "the server's address", .text = &ipi->address.tcp},
        {"connections", "N", "connections to make, best one for each bead (1)",
         .count = &ipi->connection_count, .least = 1, .most = 1024},
        {"wait", "S", "how long to wait for the server to listen (60)", .real = &ipi->patience,
         .most = 1e9},
    };
    const struct syntax syntax = {
        "Usage: forcemux ipi (--unix NAME | --tcp HOST:PORT) [OPTION...] SYSTEM STATE\n\n"
        "Computes the forces of an OpenMM System for a server of the i-PI protocol, such as\n"
        "i-PI or ASE. The server sends the positions and the cell.\n",
        OPTIONS(options)};
    int outcome = arguments_parse_model(&syntax, argc, argv, &ipi->paths);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    if (!ipi->address.unix_name == !ipi->address.tcp)
        return command_misused(argv[0], "it takes either --unix or --tcp");
    return ARGUMENTS_ACCEPTED;
}

static fmx_status connect_and_serve(struct ipi *ipi, struct driver *driver, fmx_error *error)
{
    const double deadline = seconds_now() + ipi->patience;
    struct peer peer;
    fmx_status status;
    while ((status = peer_connect(&peer, &ipi->address, error)) == FMX_ERROR_CONNECTION &&
           seconds_now() < deadline) {
        if (ipi->ending)
            return FMX_OK;
        poll(NULL, 0, RETRY_MS);
    }
    if (status == FMX_OK)
        status = driver_serve(driver, &peer, error);
    peer_close(&peer);
    return status;
}

static void *run_connection(void *argument)
{
    struct connection *connection = argument;
    struct ipi *ipi = connection->ipi;
    connection->status = connect_and_serve(ipi, &connection->driver, &connection->error);
    /* The server may go on with the others for hours, so this cannot wait for their end. */
    if (connection->status != FMX_OK)
        command_failed("ipi", &connection->error);
    ipi->ending = true;
    driver_close(&connection->driver);
    return NULL;
}

static void summarise(const struct connection *connections, size_t count)
{
    struct device_names devices = {0};
    uint64_t evaluations = 0;
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        device_names_add(&devices, connections[i].session.device_name);
        evaluations += connections[i].driver.evaluations;
        used += connections[i].driver.evaluations > 0;
    }
    print_row("device", "%s", devices.text);
    print_row("connections", "%zu of %zu used", used, count);
    print_row("evaluations", "%" PRIu64, evaluations);
}

/* All sessions are open before the first connection, so the server never waits for a compiler. */
static int run_connections(struct ipi *ipi, struct connection *connections)
{
    const size_t count = ipi->connection_count;
    fmx_error error;
    for (size_t i = 0; i < count; i++) {
        connections[i].ipi = ipi;
        if (driver_open(&connections[i].driver, &ipi->potential, &error) != FMX_OK)
            return command_failed("ipi", &error);
        connections[i].session.size = sizeof connections[i].session;
        fmx_session_describe(connections[i].driver.beads->session, &connections[i].session, NULL);
    }

    int outcome = EXIT_SUCCESS;
    size_t started = 0;
    for (; started < count; started++) {
        int code = pthread_create(&connections[started].thread, NULL, run_connection,
                                  &connections[started]);
        if (code != 0) {
            error_write(&error, FMX_ERROR_SYSTEM, "cannot start a thread: %s", strerror(code));
            outcome = command_failed("ipi", &error);
            break;
        }
    }
    for (size_t i = 0; i < started; i++) {
        pthread_join(connections[i].thread, NULL);
        if (connections[i].status != FMX_OK)
            outcome = EXIT_FAILURE;
    }
    if (outcome == EXIT_SUCCESS)
        summarise(connections, count);
    return outcome;
}

static int run(struct ipi *ipi, fmx_client *client)
{
    if (ipi->model.constraint_count > 0)
        fprintf(stderr, "forcemux ipi: the System's %zu constraints are for the server to apply\n",
                ipi->model.constraint_count);
    struct connection *connections = calloc(ipi->connection_count, sizeof *connections);
    fmx_error error;
    fmx_status status = connections ? potential_create(&ipi->potential, client, &ipi->model, &error)
                                    : fail_out_of_memory(&error);
    int outcome =
        status == FMX_OK ? run_connections(ipi, connections) : command_failed("ipi", &error);
    for (size_t i = 0; connections && i < ipi->connection_count; i++)
        driver_close(&connections[i].driver);
    free(connections);
    potential_free(&ipi->potential);
    return outcome;
}

int command_ipi(int argc, char **argv)
{
    struct ipi ipi = {.connection_count = 1, .patience = 60};
    int outcome = parse(argc, argv, &ipi);
    if (outcome != ARGUMENTS_ACCEPTED)
        return outcome;
    fmx_error error;
    if (model_read(ipi.paths.system, ipi.paths.state, &ipi.model, &error) != FMX_OK)
        return command_failed("ipi", &error);

    const fmx_options options = {.size = sizeof options, .label = "forcemux ipi"};
    struct private_daemon daemon;
    fmx_client *client = NULL;
    fmx_status status = connect_or_start_daemon(&options, &daemon, &client, &error);
    outcome = status == FMX_OK ? run(&ipi, client) : command_failed("ipi", &error);
    fmx_disconnect(client);
    private_daemon_stop(&daemon);
    model_free(&ipi.model);
    return outcome;
}
