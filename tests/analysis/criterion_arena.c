/*
 * Lets Criterion start under ThreadSanitizer. It maps its arenas at 0x2000'0000'0000 plus rand_r()
 * times 16 MiB, nearly all of which the sanitizer keeps for itself. This steers them to just above
 * 0x5500'0000'0000, which is left to the program.
 */
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_FREE = 0x350000, FREE_COUNT = 0x5000 };

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
__attribute__((visibility("default"))) int rand_r(unsigned *seed)
{
    __typeof__(rand_r) *real = dlsym(RTLD_NEXT, "rand_r");
    Dl_info caller;
    if (dladdr(__builtin_return_address(0), &caller) && strstr(caller.dli_fname, "libcriterion"))
        return FIRST_FREE + real(seed) % FREE_COUNT;
    return real(seed);
}
