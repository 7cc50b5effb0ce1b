/* Debian's LAMMPS, with the PLUGIN package from its source, which Debian does not build. */
#include <input.h>
#include <lammps.h>
#include <plugin.h>

#include <cstdlib>
#include <string>

using namespace LAMMPS_NS;

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    {
        LAMMPS lammps(argc, argv, MPI_COMM_WORLD);
        (*lammps.input->command_map)["plugin"] = [](LAMMPS *lmp) -> Command * {
            return new Plugin(lmp);
        };
        if (const char *version = getenv("PRETEND_VERSION"))
            lammps.num_ver = std::stoi(version);
        lammps.input->file();
    }
    MPI_Finalize();
}
