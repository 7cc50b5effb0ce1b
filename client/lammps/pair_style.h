/* The pair styles: each is the stock one, with its loop over neighbours handed to the daemon. */
#ifndef FORCEMUX_LAMMPS_PAIR_STYLE_H
#define FORCEMUX_LAMMPS_PAIR_STYLE_H

#include "client/lammps/offload.h"
#include "client/lammps/suffix.h"

#include <atom.h>
#include <force.h>
#include <neighbor.h>
#include <pair_lj_charmm_coul_long.h>
#include <pair_lj_cut.h>
#include <pair_lj_cut_coul_cut.h>
#include <pair_lj_cut_coul_long.h>

#include <algorithm>
#include <type_traits>

namespace forcemux
{

template <class Stock> class PairStyle : public Stock, public Offloading
{
  public:
    explicit PairStyle(LAMMPS_NS::LAMMPS *lammps) : Stock(lammps), work(lammps, *this, *this)
    {
    }

    Offload &offload() override
    {
        return work;
    }

    void settings(int count, char **words) override
    {
        Stock::settings(count, words);
        take_stock_name();
    }

    void read_restart(FILE *file) override
    {
        Stock::read_restart(file);
        take_stock_name();
    }

    void init_style() override
    {
        const int request_index = this->neighbor->nrequest;
        Stock::init_style();
        if (declined) {
            work.stand_down();
            return;
        }
        /* A hybrid's sub-style may lack the coefficients of some types. */
        work.plan(this->force->pair == this ? model() : PairModel());
        if (work.is_active())
            make_occasional(*this->neighbor->requests[request_index]);
    }

    void reinit() override
    {
        Stock::reinit();
        if (work.is_active())
            work.revise(model());
    }

    void compute(int eflag, int vflag) override
    {
        if (!work.is_active()) {
            Stock::compute(eflag, vflag);
            return;
        }
        /* A fix may call the pair style again before the forces of a step are summed. */
        work.collect();
        this->ev_init(eflag, without_fdotr(vflag));
        work.compute(eflag, vflag, this->num_tally_compute > 0);
    }

    void compute_stock(int eflag, int vflag) override
    {
        Stock::compute(eflag, vflag);
    }

  private:
    template <class Style> static constexpr bool IS = std::is_same_v<Stock, Style>;

    /* Restart and data files record the style's name, and must suit a LAMMPS without forcemux.
     * Under the stock name, this object also gets a pair_style command after `suffix off`. */
    void take_stock_name()
    {
        if (this->force->pair != this)
            return;
        char *name = this->force->pair_style, *end = name + stock_name_length(name);
        if (suffix_is_on(this->lmp))
            *end = '\0';
        declined = !suffix_is_on(this->lmp) && *end == '\0';
    }

    /* For i <= j. */
    TypePair types(int i, int j) const
    {
        const double c6 = this->lj4[i][j], c12 = this->lj3[i][j];
        if constexpr (IS<LAMMPS_NS::PairLJCut>)
            return {c6, c12, this->cut[i][j], 0};
        else if constexpr (IS<LAMMPS_NS::PairLJCutCoulCut>)
            return {c6, c12, this->cut_lj[i][j], this->cut_coul[i][j]};
        else if constexpr (IS<LAMMPS_NS::PairLJCutCoulLong>)
            return {c6, c12, this->cut_lj[i][j], this->cut_coul};
        else
            return {c6, c12, this->cut_lj, this->cut_coul};
    }

    PairModel model()
    {
        const int count = this->atom->ntypes;
        PairModel made;
        made.table.resize(size_t(count) * count);
        for (int i = 0; i < count; i++)
            for (int j = i; j < count; j++) {
                /* Pair::init() mixes the coefficients only after init_style(). */
                Stock::init_one(i + 1, j + 1);
                TypePair pair = types(i + 1, j + 1);
                if (pair.c12 == 0 || pair.lj_cutoff <= 0)
                    pair = {0, 0, 0, pair.coulomb_cutoff};
                made.table[i * count + j] = made.table[j * count + i] = pair;
                made.lj_cutoff = std::max(made.lj_cutoff, pair.lj_cutoff);
                made.coulomb_cutoff = std::max(made.coulomb_cutoff, pair.coulomb_cutoff);
            }
        if (made.lj_cutoff == 0)
            return made;
        if constexpr (IS<LAMMPS_NS::PairLJCharmmCoulLong>) {
            made.lj_modifier = FMX_LJ_CHARMM_SWITCH;
            made.switch_distance = this->cut_lj_inner;
        } else if (this->offset_flag != 0) {
            made.lj_modifier = FMX_LJ_POTENTIAL_SHIFT;
        }
        return made;
    }

    Offload work;
    bool declined = false; /* the input has asked for the stock style since */
};

} // namespace forcemux

#endif
