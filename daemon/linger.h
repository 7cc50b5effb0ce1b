/*
 * Keeps a descriptor that a client has sent from holding up the thread that drops it.
 *
 * The kernel drops one in whichever thread reads past it, or closes the socket that it waits in.
 * If it is the last reference to a socket with SO_LINGER, that thread sleeps for as long as the
 * client chose, or until it has a signal. So such calls are made under a timer that sends one.
 */
#ifndef DAEMON_LINGER_H
#define DAEMON_LINGER_H

/* Between the two, the calling thread is interrupted every millisecond. They do not nest. */
void linger_forbid(void);
void linger_allow(void);

/* descriptor_close, for a socket that clients can write or connect to. */
void linger_close(int *socket);

#endif
