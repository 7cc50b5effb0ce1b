/* Joins two network namespaces by a link that loses packets: a process between two TUN devices. */
#include "tests/network/cable.h"

#include "tests/network/site.h"

#include <fcntl.h>
#include <linux/if_tun.h>
#include <net/if.h>
#include <poll.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

static int plug_in(const char *host)
{
    struct ifreq device = {.ifr_name = "cable", .ifr_flags = IFF_TUN | IFF_NO_PI};
    const int end = open("/dev/net/tun", O_RDWR | O_CLOEXEC);
    cr_assert(end >= 0 && ioctl(end, TUNSETIFF, &device) == 0, "cannot make a TUN device");
    char command[128];
    snprintf(command, sizeof command,
             "PATH=$PATH:/sbin; ip address add %s/24 dev cable && ip link set cable up", host);
    expect_command(command, 0, "");
    return end;
}

static void carry(struct cable *cable, struct pollfd ends[2])
{
    unsigned seed = 1;
    while (poll(ends, 2, -1) > 0) {
        for (int from = 0; from < 2; from++) {
            char packet[2048];
            const ssize_t size =
                ends[from].revents ? read(ends[from].fd, packet, sizeof packet) : 0;
            if (size > 0 && ((unsigned)rand_r(&seed) % 100 < cable->loss ||
                             write(ends[!from].fd, packet, (size_t)size) < 0))
                cable->dropped++;
        }
    }
}

struct cable *cable_lay(void)
{
    struct cable *cable =
        mmap(NULL, sizeof *cable, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    cr_assert_neq(cable, MAP_FAILED);
    struct pollfd ends[2] = {{.fd = plug_in(DAEMON_HOST), .events = POLLIN}, {.events = POLLIN}};
    namespace_enter();
    ends[1].fd = plug_in(CLIENT_HOST);
    if (process_fork() == 0) {
        carry(cable, ends);
        _exit(EXIT_FAILURE);
    }
    return cable;
}
