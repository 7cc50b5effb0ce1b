/* A bad configuration is refused with its line and cause; a good one works however it was saved. */
#include "tests/faults/daemon.h"

#include <string.h>

FAULT_SUITE(config);

/* `text` is a format for printf(1). */
static void expect_refused(const char *text, const char *words)
{
    char command[512];
    snprintf(command, sizeof command, "printf '%s' >conf; " DAEMON_COMMAND " --config conf", text);
    expect_command(command, 1, words);
}

Test(config, faults_are_named_with_their_line)
{
    expect_refused("# comment\\n\\nsokcet = x\\nfft = no\\n",
                   "conf:3: unknown key 'sokcet'; did you mean 'socket'?");
    expect_refused("fft = fftw\\n", "conf:1: fft: 'fftw' is not vkfft or clfft");
    expect_refused("fft = clfft\\n  log_level = loud", "conf:2: log_level: 'loud'");
    expect_refused("time_stages = maybe\\n", "conf:1: time_stages: 'maybe'");
    expect_refused("group = no-such-group\\n", "conf:1: group: there is no group 'no-such-group'");
    expect_refused("status = 127.0.0.1\\n", "conf:1: status: '127.0.0.1' is not HOST:PORT");
    expect_refused("status = 127.0.0.1:65536\\n", "is not HOST:PORT");
    expect_refused("socket = /%0120d\\n", "conf:1: socket: a socket's path has 1 to 107 bytes");
    expect_refused("fft = clfft\\njust words\\n", "conf:2: expected `key = value`");
    expect_refused("[daemon]\\nfft = clfft\\n", "conf:2: 'fft' is under [daemon]");
    expect_refused("weight = 0\\n", "conf:1: weight: '0' is not a whole number from 1 to 1000");
    expect_refused("max_sessions = -1\\n", "'-1' is not unlimited, or a whole number");
    expect_refused("max_memory = 512\\n", "as in 512 MiB");
    expect_refused("max_memory = 99999999999999999999 GiB\\n", "as in 512 MiB");
    expect_refused("[user no-such-user]\\nweight = 2\\n",
                   "conf:2: there is no user 'no-such-user'");
    expect_refused("[alice]\\nweight = 2\\n", "[alice] is not [user NAME] or [key NAME]");
    expect_refused("[user root]\\nhang_seconds = 2\\n", "'hang_seconds' is under [user root]");
    expect_refused("#%0300d\\ndevices = %0300d\\n", "conf:2: the line is over");
    expect_refused("\\377\\376f\\000f\\000t\\000", "conf:1: a NUL byte; save the file as UTF-8");
}

Test(config, so_are_those_of_options_and_the_environment)
{
    expect_command(DAEMON_COMMAND " --config missing", 1, "cannot read missing: No such file");
    expect_command(DAEMON_COMMAND " --config .", 1, "cannot read .: Is a directory");
    expect_command(DAEMON_COMMAND " --frobnicate", 2, "--frobnicate");
    expect_command(DAEMON_COMMAND " stray", 2, "unexpected argument 'stray'");
    expect_command("FORCEMUX_FFT=fftw " DAEMON_COMMAND, 1, "FORCEMUX_FFT: 'fftw'");
    expect_command("FORCEMUX_DEVICE=no-such-device " DAEMON_COMMAND, 1, "no-such-device");
    expect_command("FORCEMUX_PROFILE=toaster " DAEMON_COMMAND, 1,
                   "FORCEMUX_PROFILE: the profile 'toaster'");
    expect_command(
        "OCL_ICD_VENDORS=pocl.icd FORCEMUX_DEVICE= FORCEMUX_PROFILE=nvidia " DAEMON_COMMAND, 1,
        "cannot start: ");
    expect_text(file_text("output"), "no device could be started");
    cr_expect_neq(access("socket", F_OK), 0);
}

Test(config, a_file_with_a_bom_crlf_and_indents_is_read_and_the_environment_overrides_it)
{
    pid_t daemon = daemon_start_as(
        "printf '\\357\\273\\277socket = socket\\r\\n\\tstatus = off\\r\\n fft = vkfft' >conf;"
        "FORCEMUX_FFT=clfft exec forcemuxd --config conf");
    expect_command("forcemux status", 0, "FFT          clfft");
    cr_expect_null(strstr(file_text("log"), "http://"));
    daemon_stop(daemon);
}
