/* The minimizers: each is the stock one, and hands over to the stock force styles near the end. */
#include "client/lammps/min_styles.h"

#include "client/lammps/offload.h"

#include <atom.h>
#include <domain.h>
#include <min_cg.h>
#include <min_fire.h>
#include <min_quickmin.h>
#include <min_sd.h>
#include <output.h>
#include <thermo.h>
#include <update.h>

#include <cmath>
#include <string>

using namespace LAMMPS_NS;

namespace forcemux
{
namespace
{

/* Marks the minimizers below for dynamic_cast. */
class HandoverMinimizer
{
  protected:
    ~HandoverMinimizer() = default;
};

template <class Stock> class MinStyle : public Stock, public HandoverMinimizer
{
  public:
    using Stock::Stock;

    int iterate(int iteration_limit) override
    {
        const int first_iteration = this->niter;
        started_step = this->update->ntimestep;
        initial_energy = INFINITY;
        started_on_device = false;
        const int stop = Stock::iterate(iteration_limit);
        /* Offload leaves the last permitted iteration to the stock styles. After any other stop,
         * Min::run() evaluates the result once more. */
        if (stop == Min::MAXITER)
            return stop;

        /* The last iteration may have stopped on rounding error, or on the difference between the
         * device's energy and the stock styles'. If so, it is repeated with the stock styles. */
        const bool repeats = started_on_device && stop != Min::MAXEVAL && stop != Min::TIMEOUT &&
                             !last_decrease_is_resolved();
        hand_over();
        if (!repeats)
            return stop;
        this->ecurrent = Stock::energy_force(0);
        this->niter--;
        this->update->ntimestep--;
        return Stock::iterate(iteration_limit - (this->niter - first_iteration));
    }

  protected:
    double energy_force(int resets_coordinates) override
    {
        if (started_step != this->update->ntimestep) {
            started_step = this->update->ntimestep;
            started_on_device = get_device_offload() != nullptr;
            if (!last_decrease_is_resolved())
                hand_over();
            initial_energy = this->ecurrent;
        }
        return Stock::energy_force(resets_coordinates);
    }

  private:
    /* Null unless the last evaluation was on the device. */
    [[nodiscard]] Offload *get_device_offload() const
    {
        Offload *offload = active_offload(this->lmp);
        return offload != nullptr && offload->is_on_device() ? offload : nullptr;
    }

    [[nodiscard]] bool last_decrease_is_resolved() const
    {
        const Offload *offload = get_device_offload();
        const double scale = this->output->thermo->normflag != 0 ? this->atom->natoms : 1;
        return offload != nullptr &&
               scale * std::abs(initial_energy - this->ecurrent) > offload->get_energy_resolution();
    }

    void hand_over()
    {
        if (Offload *offload = get_device_offload())
            offload->hand_over({.message = "the minimization is near its end",
                                .is_transient = false,
                                .is_warning = false});
    }

    /* Of the current iteration, which LAMMPS numbers as a time step. */
    bigint started_step = -1;
    double initial_energy = INFINITY;
    bool started_on_device = false;
};

template <class Stock> Min *create_minimizer(LAMMPS *lmp)
{
    return new MinStyle<Stock>(lmp);
}

} // namespace

void install_min_styles(LAMMPS *lmp)
{
    Update::MinimizeCreatorMap &creators = *lmp->update->minimize_map;
    creators["cg"] = create_minimizer<MinCG>;
    creators["sd"] = create_minimizer<MinSD>;
    creators["fire"] = create_minimizer<MinFire>;
    creators["quickmin"] = create_minimizer<MinQuickMin>;

    /* LAMMPS has created its default minimizer already. Later in an input, replacing that would
     * discard the settings of min_modify. */
    if (lmp->domain->box_exist != 0)
        return;
    std::string style = lmp->update->minimize_style;
    char *argument = style.data();
    lmp->update->create_minimize(1, &argument, 0);
}

bool minimizer_can_hand_over(const LAMMPS *lmp)
{
    return dynamic_cast<HandoverMinimizer *>(lmp->update->minimize) != nullptr;
}

} // namespace forcemux
