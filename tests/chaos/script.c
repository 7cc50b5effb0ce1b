/* The systems of the chaos test, and the closed path along which each one's atoms move. */
#include "tests/chaos/script.h"

#include "tests/faults/bare.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

/* In nm. The drift outruns a pair list, and the jitter makes each frame's forces its own. */
#define DRIFT 0.04
#define JITTER 0.005

void *shared_allocate(size_t bytes)
{
    void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        abort();
    return memory;
}

static void lay_path(struct script *script)
{
    struct synthetic *synthetic = script->synthetic;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double drift = DRIFT * abs(frame - FRAMES / 2);
        for (size_t n = 0; n < script->count; n++)
            script->positions[frame * script->count + n] =
                (float)(synthetic->positions[n / 3][n % 3] + drift +
                        synthetic_uniform(synthetic, -JITTER, JITTER));
    }
}

void scripts_write(struct script scripts[SCRIPTS], size_t most_atoms)
{
    for (int k = 0; k < SCRIPTS; k++) {
        const size_t molecules = (size_t)ceil((double)most_atoms / MOLECULE_ATOMS * pow(0.55, k));
        struct script *script = &scripts[k];
        script->synthetic = system_of_size(MOLECULE_ATOMS * molecules);
        fmx_system *system = &script->synthetic->system;
        if (k % 3 != 2) {
            system->electrostatics = FMX_PME;
            system->dielectric = 0;
        }
        script->count = 3 * system->atom_count;
        script->positions = shared_allocate(FRAMES * script->count * sizeof(float));
        script->forces = shared_allocate(FRAMES * script->count * sizeof(float));
        script->marks = shared_allocate((MOST_STEPS + 1) * sizeof *script->marks);
        lay_path(script);
    }
}
