/* Takes over the terminal to show pages of text, and gives it back as it was. */
#include "client/cli/monitor/screen.h"

#include "proto/descriptor.h"
#include "proto/polling.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>
#include <unistd.h>

/* The alternate screen, no cursor, and no wrapping: the terminal itself cuts long lines. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[?7h\033[?25h\033[?1049l"
#define AT_ROW "\033[%u;1H"
#define INVERSE "\033[7m"
#define PLAIN "\033[m"
#define CLEAR_REST "\033[K"

enum { USUAL_ROWS = 24 };

static void enter(struct screen *screen)
{
    const bool has_keys = tcgetattr(STDIN_FILENO, &screen->modes) == 0;
    screen->keys = has_keys ? STDIN_FILENO : NO_DESCRIPTOR;
    struct termios unbuffered = screen->modes;
    unbuffered.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    unbuffered.c_cc[VMIN] = 1;
    tcsetattr(screen->keys, TCSANOW, &unbuffered);
    fputs(ENTER, stdout);
}

static void leave(const struct screen *screen)
{
    fputs(LEAVE, stdout);
    fflush(stdout);
    tcsetattr(screen->keys, TCSAFLUSH, &screen->modes);
}

bool screen_open(struct screen *screen)
{
    const char *kind = getenv("TERM");
    if (!isatty(STDOUT_FILENO) || !kind || strcmp(kind, "dumb") == 0)
        return false;
    static const int handled[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGTSTP, SIGWINCH};
    sigset_t signals;
    sigemptyset(&signals);
    for (size_t k = 0; k < sizeof handled / sizeof *handled; k++)
        sigaddset(&signals, handled[k]);
    *screen = (struct screen){.signals = signalfd(-1, &signals, SFD_CLOEXEC)};
    if (screen->signals < 0)
        return false;
    sigprocmask(SIG_BLOCK, &signals, NULL);
    enter(screen);
    return true;
}

void screen_close(struct screen *screen)
{
    leave(screen);
    descriptor_close(&screen->signals);
}

static unsigned count_lines(const char *text)
{
    unsigned count = 0;
    for (; (text = strchr(text, '\n')); text++)
        count++;
    return count;
}

static void draw(const char *page)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    const unsigned rows = size.ws_row ? size.ws_row : USUAL_ROWS;
    bool is_heading = false;
    for (unsigned row = 1; row < rows; row++) {
        const int length = (int)strcspn(page, "\n");
        printf(AT_ROW "%s%-*.*s" PLAIN CLEAR_REST, row, is_heading && length ? INVERSE : "",
               is_heading ? size.ws_col : 0, length, page);
        is_heading = length == 0;
        page += length + (page[length] == '\n');
    }
    printf(AT_ROW, rows);
    if (*page)
        printf("%u more lines; ", count_lines(page));
    fputs("q quits" CLEAR_REST, stdout);
    fflush(stdout);
}

/* These two return false to quit. */
static bool take_signal(struct screen *screen)
{
    struct signalfd_siginfo signal;
    if (read(screen->signals, &signal, sizeof signal) != sizeof signal)
        return false;
    if (signal.ssi_signo != SIGTSTP)
        return signal.ssi_signo == SIGWINCH;
    leave(screen);
    raise(SIGSTOP);
    enter(screen);
    return true;
}

static bool take_key(const struct screen *screen)
{
    char key;
    return read(screen->keys, &key, 1) == 1 && key != 'q';
}

bool screen_show(struct screen *screen, const char *page, double seconds)
{
    const uint64_t end_ns = now_ns() + (uint64_t)(seconds * 1e9);
    for (uint64_t now; (now = now_ns()) < end_ns;) {
        draw(page);
        struct pollfd sources[] = {{screen->signals, POLLIN, 0}, {screen->keys, POLLIN, 0}};
        poll(sources, 2, (int)((end_ns - now) / 1000000) + 1);
        if ((sources[0].revents && !take_signal(screen)) ||
            (sources[1].revents && !take_key(screen)))
            return false;
    }
    return true;
}
