/* A test's own network namespace, with a daemon that listens in it and a key for "alice". */
#include "tests/network/site.h"

#include "proto/tcp.h"

#include <errno.h>
#include <poll.h>
#include <sched.h>
#include <string.h>

void namespace_enter(void)
{
    cr_assert_eq(unshare(CLONE_NEWNET), 0, "cannot make a network namespace: %s", strerror(errno));
    expect_command("PATH=$PATH:/sbin; ip link set lo up", 0, "");
}

void site_enter(void)
{
    scratch_enter();
    namespace_enter();
    unsetenv("FORCEMUX_KEY");
    signal(SIGPIPE, SIG_DFL);
    expect_command("forcemux key alice && mkdir -m 700 keys && cp -p alice.key keys &&"
                   "printf 'listen = [::]:" PORT "\\nkeys = keys\\n' >conf",
                   0, "alice.key");
}

pid_t site_start_daemon(void)
{
    return daemon_start_as("exec " LISTENING_DAEMON);
}

pid_t gateway_pid(void)
{
    const char *last = file_text("log");
    for (const char *next = last; (next = strstr(next, "the gateway is pid ")); next++)
        last = next;
    const pid_t gateway = (pid_t)number_after(last, "the gateway is pid ");
    cr_assert_gt(gateway, 0);
    return gateway;
}

int connect_plainly(const char *from, const char *to)
{
    struct addrinfo *source = NULL, *target = NULL;
    cr_assert(tcp_resolve(from, &source, NULL) == FMX_OK &&
              tcp_resolve(to, &target, NULL) == FMX_OK);
    const int plain = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    cr_assert(bind(plain, source->ai_addr, source->ai_addrlen) == 0 &&
              connect(plain, target->ai_addr, target->ai_addrlen) == 0);
    freeaddrinfo(source);
    freeaddrinfo(target);
    return plain;
}

bool is_closed(int plain)
{
    return poll(&(struct pollfd){.fd = plain, .events = POLLRDHUP}, 1, 0) > 0;
}

fmx_options remote_options(const char *address, const char *key_file)
{
    return (fmx_options){.size = sizeof(fmx_options), .address = address, .key_file = key_file};
}

void remote_open(struct rank *rank, const char *address)
{
    const fmx_options options = remote_options(address, "alice.key");
    assert_ok(*rank, rank_open(rank, &options));
}

void expect_same_bits(const char *address, int steps)
{
    struct rank local, remote;
    assert_ok(local, rank_open(&local, NULL));
    remote_open(&remote, address);
    for (int step = 0; step < steps; step++) {
        assert_ok(local, rank_advance(&local));
        assert_ok(remote, rank_advance(&remote));
        cr_assert(same_bits(local.answer, remote.answer), "at step %d through %s", step, address);
    }
    cr_expect_eq(rank_info(&remote).recoveries, 0);
    rank_close(&local);
    rank_close(&remote);
}
