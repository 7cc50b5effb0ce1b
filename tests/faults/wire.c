/* Speaks the protocol to the test's daemon without the library, and so without its checks. */
#include "tests/faults/wire.h"

#include "tests/support/answer.h"

#include <criterion/criterion.h>
#include <endian.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

static fmx_error error;

static void assert_done(fmx_status status)
{
    cr_assert_eq(status, FMX_OK, "%s", error.message);
}

int wire_connect(void)
{
    int socket = NO_DESCRIPTOR;
    while (socket == NO_DESCRIPTOR)
        assert_done(transport_connect("unix:socket", &socket, &error));
    fcntl(socket, F_SETFL, 0);
    return socket;
}

int wire_listen(void)
{
    const struct sockaddr_un address = {AF_UNIX, "socket"};
    const int listener = socket(AF_UNIX, SOCK_STREAM, 0);
    cr_assert(bind(listener, (const struct sockaddr *)&address, sizeof address) == 0 &&
              listen(listener, 1) == 0);
    return listener;
}

int wire_ask(Fmx__Purpose purpose)
{
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.version = FMX__VERSION__VERSION_CURRENT;
    hello.purpose = purpose;
    const int socket = wire_connect();
    wire_send_hello(socket, &hello);
    return socket;
}

bool has_input(int descriptor)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 0) == 1;
}

int wire_reach_worker(size_t atom_count)
{
    Fmx__Hello hello = FMX__HELLO__INIT;
    hello.purpose = FMX__PURPOSE__PURPOSE_SESSION;
    hello.atom_count = atom_count;
    struct connection connection = NO_CONNECTION;
    Fmx__Reply *reply = NULL;
    assert_done(connection_greet(&connection, TEST_ENDPOINT, &hello, &reply, &error));
    message_free(reply);
    fcntl(connection.socket, F_SETFL, 0);
    return connection.socket;
}

int wire_announce_system(uint32_t length)
{
    const int socket = wire_reach_worker(1);
    const uint32_t header = htole32(length);
    cr_assert_eq(write(socket, &header, sizeof header), sizeof header);
    return socket;
}

void wire_send(int socket, const Fmx__Request *request)
{
    assert_done(connection_send(&(struct connection){.socket = socket}, request, &error));
}

void wire_send_hello(int socket, Fmx__Hello *hello)
{
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_HELLO;
    request.hello = hello;
    wire_send(socket, &request);
}

void wire_submit(int socket, struct control_page *control, uint32_t number, const fmx_box *box)
{
    exchange_submit(control, number, box, WANT_BOTH);
    Fmx__Wake wake = FMX__WAKE__INIT;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_WAKE;
    request.wake = &wake;
    wire_send(socket, &request);
}

void wire_send_open(int socket, Fmx__System *system, bool shared_memory)
{
    Fmx__Open open = FMX__OPEN__INIT;
    open.system = system;
    open.shared_memory = shared_memory;
    wire_send(socket, &(Fmx__Request){PROTOBUF_C_MESSAGE_INIT(&fmx__request__descriptor),
                                      FMX__REQUEST__KIND_OPEN,
                                      {.open = &open}});
}

void wire_send_system(int socket, const fmx_system *system, bool shared_memory)
{
    Fmx__System *message = NULL;
    assert_done(system_encode(system, &message, &error));
    wire_send_open(socket, message, shared_memory);
    system_message_free(message);
}

void wire_send_update(int socket, const fmx_system *system, bool shared_memory)
{
    Fmx__Update update = FMX__UPDATE__INIT;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_UPDATE;
    request.update = &update;
    wire_send(socket, &request);
    wire_send_system(socket, system, shared_memory);
}

int wire_open(const fmx_system *system, int *memory)
{
    int socket = wire_reach_worker(system->atom_count);
    wire_send_system(socket, system, memory != NULL);
    if (memory)
        *memory = NO_DESCRIPTOR;
    Fmx__Reply *reply = NULL;
    assert_done(connection_receive(&(struct connection){.socket = socket}, FMX__REPLY__KIND_OPENED,
                                   &reply, memory, &error));
    message_free(reply);
    return socket;
}

Fmx__Request wire_step(Fmx__Step *step, struct synthetic *synthetic, float *positions)
{
    fmx__step__init(step);
    step->n_positions = 3 * synthetic->system.atom_count;
    step->positions = positions;
    for (size_t i = 0; i < step->n_positions; i++)
        positions[i] = (float)synthetic->positions[i / 3][i % 3];
    step->n_box = 9;
    step->box = (double *)&synthetic->system.box;
    Fmx__Request request = FMX__REQUEST__INIT;
    request.kind_case = FMX__REQUEST__KIND_STEP;
    request.step = step;
    return request;
}

void expect_refusal(int socket, fmx_status status, const char *words)
{
    Fmx__Reply *none = NULL;
    expect_failure(connection_receive(&(struct connection){.socket = socket},
                                      FMX__REPLY__KIND_FAILURE, &none, NULL, &error),
                   &error, status, words);
    char byte;
    cr_expect_leq(read(socket, &byte, 1), 0, "the daemon went on after refusing");
    close(socket);
}
