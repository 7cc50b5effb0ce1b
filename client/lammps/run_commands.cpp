/* The run and rerun commands: each is the stock one, and records what Update does not. */
#include "client/lammps/run_commands.h"

#include <fix.h>
#include <input.h>
#include <modify.h>
#include <rerun.h>
#include <run.h>
#include <update.h>

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <type_traits>
#include <vector>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

constexpr bigint MAX_SHORT_STEP_COUNT = 10;

thread_local RunCommand current_command;

/* Restores the outer command, also when LAMMPS reports an error by an exception. */
class CommandScope
{
  public:
    ~CommandScope()
    {
        current_command = outer_command;
    }

  private:
    RunCommand outer_command = current_command;
};

/* The stock command reports a malformed argument list. */
RunCommand parse_run_arguments(LAMMPS *lmp, std::span<char *> arguments)
{
    if (arguments.empty())
        return {};
    const std::vector<std::string_view> words(arguments.begin(), arguments.end());
    const bigint number = utils::bnumeric(FLERR, arguments[0], false, lmp);
    const bigint first_step = lmp->update->ntimestep;
    const bigint step_count = std::ranges::contains(words, "upto") ? number - first_step : number;
    const bool skips_setup =
        std::ranges::contains_subrange(words, std::array<std::string_view, 2>{"pre", "no"});
    return {.is_short_continuation = skips_setup && step_count <= MAX_SHORT_STEP_COUNT,
            .final_step = first_step + step_count};
}

template <class Stock> class RecordedCommand : public Stock
{
  public:
    using Stock::Stock;

    void command(int argument_count, char **arguments) override
    {
        const CommandScope scope;
        if constexpr (std::is_same_v<Stock, Rerun>)
            current_command = {.is_rerun = true};
        else
            current_command = parse_run_arguments(this->lmp, {arguments, size_t(argument_count)});
        Stock::command(argument_count, arguments);
    }
};

template <class Stock> Command *create_command(LAMMPS *lmp)
{
    return new RecordedCommand<Stock>(lmp);
}

} // namespace

void install_run_commands(LAMMPS *lmp)
{
    (*lmp->input->command_map)["run"] = create_command<Run>;
    (*lmp->input->command_map)["rerun"] = create_command<Rerun>;
}

const RunCommand &get_run_command()
{
    return current_command;
}

bool has_integrator(const LAMMPS *lmp)
{
    /* Fixes such as pimd and ipi do both halves of a step, but do not set time_integrate. */
    constexpr int MASK = FixConst::INITIAL_INTEGRATE | FixConst::FINAL_INTEGRATE;
    const Modify *modify = lmp->modify;
    for (int i = 0; i < modify->nfix; i++)
        if (modify->fix[i]->time_integrate != 0 || (modify->fmask[i] & MASK) == MASK)
            return true;
    return false;
}

bool has_external_positions(const LAMMPS *lmp)
{
    const auto is_ipi = [](const Fix *fix) { return std::string_view(fix->style) == "ipi"; };
    const Modify *modify = lmp->modify;
    return lmp->update->whichflag == 1 &&
           (current_command.is_rerun ||
            std::any_of(modify->fix, modify->fix + modify->nfix, is_ipi));
}

} // namespace forcemux
