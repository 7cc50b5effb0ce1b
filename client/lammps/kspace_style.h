/* The kspace styles: each is the stock one, and idle in steps that run on the device. */
#ifndef FORCEMUX_LAMMPS_KSPACE_STYLE_H
#define FORCEMUX_LAMMPS_KSPACE_STYLE_H

#include "client/lammps/atom_arrays.h"
#include "client/lammps/offload.h"

#include <domain.h>
#include <ewald.h>
#include <pppm.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>
#include <utility>

namespace forcemux
{

template <class Stock> class KSpaceStyle : public Stock, public Mesh
{
  public:
    explicit KSpaceStyle(LAMMPS_NS::LAMMPS *lammps) : Stock(lammps)
    {
    }

    /* The stock style chooses the splitting and the grid, in part through setup(). */
    void init() override
    {
        waves = {};
        initialising = true;
        Stock::init();
        initialising = false;
    }

    /* A barostat calls this on every step, so it is deferred until its results are needed. */
    void setup() override
    {
        setup_is_pending = true;
        if (initialising || active_offload(this->lmp) == nullptr || (IS_EWALD && box_has_changed()))
            complete_setup();
    }

    void compute(int eflag, int vflag) override
    {
        if (Offload *offload = active_offload(this->lmp)) {
            offload->collect();
            if (offload->is_on_device()) {
                this->ev_init(eflag, vflag);
                offload->tally_mesh(*this);
                return;
            }
        }
        complete_setup();
        Stock::compute(eflag, vflag);
    }

    /* The stock style reuses what its compute() leaves behind. */
    void compute_group_group(int first, int second, int overlap) override
    {
        const Offload *offload = active_offload(this->lmp);
        if (offload != nullptr && offload->is_on_device()) {
            const std::span<double> forces = get_components(this->atom->f, this->atom->nlocal);
            const std::vector<double> kept(forces.begin(), forces.end());
            complete_setup();
            Stock::compute(0, 0);
            std::ranges::copy(kept, forces.begin());
        }
        Stock::compute_group_group(first, second, overlap);
    }

    [[nodiscard]] bool is_scaled() const override
    {
        return this->scale != 1;
    }

    void describe(fmx_system &system) const override
    {
        if constexpr (IS_EWALD) {
            system.electrostatics = FMX_EWALD;
            std::ranges::copy(waves, system.ewald_waves);
        } else {
            system.electrostatics = FMX_PME;
            system.pme_order = PME_ORDER;
            system.pme_grid[0] = grid_edge(this->nx_pppm);
            system.pme_grid[1] = grid_edge(this->ny_pppm);
            system.pme_grid[2] = grid_edge(this->nz_pppm);
        }
    }

  private:
    static constexpr int PME_ORDER = 6;
    static constexpr bool IS_EWALD = std::is_same_v<Stock, LAMMPS_NS::Ewald>;

    void complete_setup()
    {
        if (!std::exchange(setup_is_pending, false))
            return;
        Stock::setup();
        std::copy_n(this->domain->h, setup_box.size(), setup_box.begin());
        /* The counts never decrease within a run, since each change resends the system. */
        if constexpr (IS_EWALD)
            waves = {std::max(waves[0], this->kxmax), std::max(waves[1], this->kymax),
                     std::max(waves[2], this->kzmax)};
    }

    /* Whether an edge or tilt has changed by 1% of an edge since the waves were chosen. */
    [[nodiscard]] bool box_has_changed() const
    {
        const double limit = 0.01 * std::min({setup_box[0], setup_box[1], setup_box[2]});
        return !std::ranges::equal(setup_box, this->domain->h, [&](double before, double now) {
            return std::abs(now - before) < limit;
        });
    }

    /* PME lacks PPPM's optimal influence function and loses an order by differentiating its
     * splines. A higher order and a finer grid make up for both. */
    int grid_edge(int stock_edge) const
    {
        const double refinement = this->order < PME_ORDER ? 1.25 : 1.75;
        for (int edge = std::max<int>(std::ceil(refinement * stock_edge), PME_ORDER);; edge++) {
            int rest = edge;
            for (const int factor : {2, 3, 5, 7})
                while (rest % factor == 0)
                    rest /= factor;
            if (rest == 1 && edge % 2 == 0)
                return edge;
        }
    }

    bool initialising = false, setup_is_pending = false;
    std::array<double, 6> setup_box = {}; /* Domain::h at the last stock set-up */
    std::array<int, 3> waves = {};
};

} // namespace forcemux

#endif
