/* Asks the daemon at FORCEMUX_ADDRESS about its first device. */
#ifndef TESTS_CHAOS_DEVICE_H
#define TESTS_CHAOS_DEVICE_H

/* A number in that device's status, or 0 for null. It ends the program if the daemon does not
 * answer. */
long long status_number(const char *key);

#endif
