/* Runs programs for a test, and waits on them. */
#ifndef TESTS_FAULTS_PROCESS_H
#define TESTS_FAULTS_PROCESS_H

#include "proto/polling.h"
#include "tests/faults/scratch.h"

#include <signal.h>
#include <unistd.h>

/* Fails the test, naming the condition, shortly before the suite's timeout would. */
#define WAIT_UNTIL(condition)                               \
    for (const uint64_t since_ns = now_ns(); !(condition);) \
    pause_or_give_up(since_ns, #condition)
void pause_or_give_up(uint64_t since_ns, const char *condition);

/* fork, with a child that dies with the test. The child must end with _exit. */
pid_t process_fork(void);
/* Runs a shell command, with forcemux's programs on its PATH and both outputs in the file `log`. */
pid_t process_start(const char *command, const char *log);
/* Returns the exit status, or minus the signal that ended the process. */
int process_wait(pid_t pid);
/* Expects the command to exit with `status`, having printed `words`. */
void expect_command(const char *command, int status, const char *words);

/* Ends the test with a warning, by which ctest lists its program as skipped if none fails. */
void skip_test(const char *reason);
/* Makes the connections that follow this user's; 0 goes back. For any but root, it skips. */
void act_as(uid_t uid);

/* Lets this process, and those that it starts, open as many. Fails the test if it cannot. */
void allow_descriptors(size_t count);

enum { ALICE = 60001, BOB = 60002 };

/* For any process, child or not. */
void process_freeze(pid_t pid);
bool process_is_alive(pid_t pid);

#endif
