/* Makes the styles known to a LAMMPS. */
#include "client/lammps/styles.h"

#include "client/lammps/coverage.h"
#include "client/lammps/kspace_style.h"
#include "client/lammps/min_styles.h"
#include "client/lammps/pair_style.h"
#include "client/lammps/run_commands.h"
#include "client/lammps/suffix.h"

#include <input.h>
#include <library.h>
#include <version.h>

#include <cstdio>
#include <utility>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

template <class Base, class Derived> Base *create(LAMMPS *lmp)
{
    return new Derived(lmp);
}

/* LAMMPS passes over a suffix in silence where a style lacks it. */
void audit(LAMMPS *lmp)
{
    const Force *force = lmp->force;
    if (force->pair == nullptr || dynamic_cast<Offloading *>(force->pair) != nullptr)
        return;
    if (!suffix_is_on(lmp) && dynamic_cast<Mesh *>(force->kspace) == nullptr)
        return;
    const bool unloaded = !force->pair_map->contains(PAIR_STYLES[0].name);
    report_unsupported_feature(lmp, unloaded ? "a run after `clear` has unloaded its plugin"
                                             : std::string("pair style ") + force->pair_style);
}

constexpr const char *AUDITED_COMMANDS[] = {"run",        "minimize",    "rerun", "temper",
                                            "temper/npt", "temper/grem", "neb",   "prd",
                                            "tad",        "hyper"};

template <size_t Index> void audit_command(LAMMPS *lmp)
{
    const auto found = lmp->input->command_map->find(AUDITED_COMMANDS[Index]);
    if (found == lmp->input->command_map->end())
        return;
    Input::CommandCreator &creator = found->second;
    static const Input::CommandCreator stock = creator;
    creator = [](LAMMPS *lammps) {
        audit(lammps);
        return stock(lammps);
    };
}

template <size_t... Index> void audit_commands(LAMMPS *lmp, std::index_sequence<Index...> /*all*/)
{
    (audit_command<Index>(lmp), ...);
}

} // namespace

const std::array<Style<Force::PairCreator>, 4> PAIR_STYLES = {{
    {"lj/cut/forcemux", create<Pair, PairStyle<PairLJCut>>},
    {"lj/cut/coul/cut/forcemux", create<Pair, PairStyle<PairLJCutCoulCut>>},
    {"lj/cut/coul/long/forcemux", create<Pair, PairStyle<PairLJCutCoulLong>>},
    {"lj/charmm/coul/long/forcemux", create<Pair, PairStyle<PairLJCharmmCoulLong>>},
}};

const std::array<Style<Force::KSpaceCreator>, 2> KSPACE_STYLES = {{
    {"pppm/forcemux", create<KSpace, KSpaceStyle<PPPM>>},
    {"ewald/forcemux", create<KSpace, KSpaceStyle<Ewald>>},
}};

/* No member of a LAMMPS class may be touched here, since the layouts are what is in doubt. */
void require_own_version(LAMMPS *lmp)
{
    const int found = lammps_version(lmp), built = utils::date2num(LAMMPS_VERSION);
    const auto has_size = [&](const char *type, int size) {
        return lammps_extract_setting(lmp, type) == size;
    };
    if (found != built)
        fprintf(stderr,
                "ERROR: forcemux was built for LAMMPS %d (%s), but this is LAMMPS %d; build it "
                "against the source of this one\n",
                built, LAMMPS_VERSION, found);
    else if (!has_size("tagint", sizeof(tagint)) || !has_size("bigint", sizeof(bigint)))
        fprintf(stderr, "ERROR: forcemux was built with other integer sizes than this LAMMPS; give "
                        "both the same -DLAMMPS_SMALLBIG or -DLAMMPS_BIGBIG\n");
    else
        return;
    MPI_Abort(MPI_COMM_WORLD, 1);
}

void install_styles(LAMMPS *lmp)
{
    for (const auto &style : PAIR_STYLES)
        (*lmp->force->pair_map)[style.name] = style.create;
    for (const auto &style : KSPACE_STYLES)
        (*lmp->force->kspace_map)[style.name] = style.create;
    install_min_styles(lmp);
    install_run_commands(lmp);
    audit_commands(lmp, std::make_index_sequence<std::size(AUDITED_COMMANDS)>());
}

} // namespace forcemux
