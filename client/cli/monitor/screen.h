/* Takes over the terminal to show pages of text, and gives it back as it was. */
#ifndef CLIENT_CLI_MONITOR_SCREEN_H
#define CLIENT_CLI_MONITOR_SCREEN_H

#include <stdbool.h>
#include <termios.h>

struct screen {
    int signals, keys; /* `keys` is NO_DESCRIPTOR if standard input is no terminal */
    struct termios modes;
};

/* False if standard output is not a terminal that can do this; nothing has then changed. */
bool screen_open(struct screen *screen);
void screen_close(struct screen *screen);

/* Shows what fits of the page for so long, with each line after an empty one as a heading. False
 * once the user wants to quit. */
bool screen_show(struct screen *screen, const char *page, double seconds);

#endif
