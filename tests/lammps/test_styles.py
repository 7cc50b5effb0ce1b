"""Each style and setting gives stock LAMMPS's forces, energies and pressures."""

import os
import re
import unittest

import numpy as np
from compare import (
    EMPTY_BOX_FOR_CHAINS,
    FORCEMUX,
    HANDOVER,
    ON_DEVICE,
    ONE_STEP,
    STOCK,
    Comparison,
    fluid,
    kspace,
    pairs,
    peptide,
    report,
)

LONG = "lj/cut/coul/long 2.5 3"
NVE = "fix nve all nve\nthermo 2\n"
LOAD = f"plugin load {os.environ['FORCEMUX_PLUGIN']}\n"
WITH_PLUGINS = ["lmp_with_plugins", "-sf", "forcemux"]


def ghosts(log: str) -> float:
    """After the first segment of a run, which ends on the device."""
    return float(re.findall(r"Nghost: +(\S+)", log)[0])


class Styles(Comparison):
    def test_lj_with_tail_and_no_neighbour_list(self):
        script = fluid() + pairs() + "pair_modify tail yes mix sixthpower\n" + report(atoms=True)
        ours = self.assert_matches(script + NVE + "run 4 every 2 NULL")
        self.assertIn("Total # of neighbors = 0", ours.log)

    def test_cut_coulomb_in_metal_units_with_a_dielectric(self):
        script = fluid("metal") + pairs("lj/cut/coul/cut 2.5 3") + "dielectric 4\n"
        script += "pair_modify shift yes\n"
        self.assert_matches(script + report() + ONE_STEP)

    def test_triclinic_npt_with_each_atoms_share(self):
        script = fluid(box="prism 0 5 0 5 0 5 2 -1 1") + pairs(LONG) + kspace() + report(atoms=True)
        self.assert_matches(script + "fix npt all npt temp 1 1 1 tri 1 1 1\nthermo 2\nrun 4", 3)

    def test_ewald_with_a_net_charge_and_a_tilt_beyond_the_box(self):
        script = fluid(box="prism 0 5 0 5 0 5 6 0 0", before="box tilt large") + pairs(LONG)
        script += "set type 1 charge 0.4\n" + kspace("ewald")
        script += "kspace_modify kmax/ewald 16 30 16\n"
        self.assert_matches(script + report(atoms=True) + ONE_STEP)

    def test_pair_and_kspace_pressures_apart_and_between_groups(self):
        script = f"""{fluid() + pairs(LONG) + kspace()}
            group one type 1
            group two type 2
            compute mesh all pressure NULL kspace
            compute between one group/group two kspace yes
            {report(extra="c_mesh c_between c_between[1]") + ONE_STEP}"""
        self.assert_matches(script)

    def test_charmm_with_scaled_pairs(self):
        script = peptide() + kspace() + "special_bonds lj 0 1e-100 0.5 coul 1e-100 0.2 0.8\n"
        script += "dihedral_style zero\ndihedral_coeff *\n"
        self.assert_matches(script + report(atoms=True) + ONE_STEP, 4)

    def test_a_special_pair_keeps_its_scaled_coulomb_energy_across_ranks(self):
        script = f"""
            {EMPTY_BOX_FOR_CHAINS}
            bond_coeff 1 1 1
            special_bonds lj 0 0 0 coul 0 0.5 1
            create_atoms 1 single 5.9 3 3
            create_atoms 1 single 7.1 3.1 3
            create_atoms 1 single 8.2 3 3.2
            create_atoms 1 single 9.4 3.3 3.1
            create_bonds single/bond 1 1 2
            create_bonds single/bond 1 2 3
            create_bonds single/bond 1 3 4
            set atom 1 charge 2
            set atom 3*4 charge -1
            velocity all create 1 1 loop geom
            {kspace("ewald") + report() + ONE_STEP}
            special_bonds lj 0 0 0 coul 0 0.2 1
            run 1"""
        self.assert_matches(script, 2)

    def test_shifted_scaled_pairs_with_newton_off(self):
        script = peptide("lj/cut/coul/cut 3.5 9", before="newton off")
        script += "pair_modify shift yes\nspecial_bonds amber\n"
        self.assert_matches(script + report(atoms=True) + ONE_STEP, 2)

    def test_the_ghost_cutoff_is_reduced_and_bonded_terms_overlap(self):
        script = peptide("lj/cut 10") + "special_bonds lj 0 0 0.5\nneigh_modify delay 2 check no\n"
        script += report() + "fix nve all nve\ntimestep 0.5\nrun 7 every 6 NULL"
        ours, stock = (self.result(program, script, 2) for program in (FORCEMUX, STOCK))
        self.assert_close(ours, stock)
        self.assertNotRegex(ours.log, HANDOVER)
        self.assertLess(ghosts(ours.log), ghosts(stock.log) / 2)

    def test_ghosts_reach_along_a_stretched_bond_and_a_rank_may_be_empty(self):
        script = f"""
            atom_style bond
            processors 1 1 *
            region box block 0 10 0 10 0 10
            create_box 1 box bond/types 1 extra/bond/per/atom 1 extra/special/per/atom 1
            create_atoms 1 single 9.9 5 5
            create_atoms 1 single 2.3 5 5
            create_atoms 1 single 2.3 6.2 5
            mass 1 1
            pair_style lj/cut 3
            pair_coeff 1 1 1 1
            bond_style harmonic
            bond_coeff 1 0.1 0.1
            create_bonds single/bond 1 1 2
            velocity all set 0 1 0
            neigh_modify delay 0 check no
            {report(atoms=True) + NVE}
            run 4"""
        self.assert_matches(script, 3)

    def test_a_compute_gets_its_own_neighbour_list(self):
        script = f"""{fluid() + pairs()}
            compute near all coord/atom cutoff 2.4
            compute pairs all reduce sum c_near
            neigh_modify delay 0 check no
            {report(extra="c_pairs") + NVE}
            run 4"""
        self.assert_matches(script, 2)

    def test_the_thermo_table_has_only_thermo_rows(self):
        log = self.lammps(FORCEMUX, fluid() + pairs(LONG) + kspace() + NVE + "run 40")
        self.assertRegex(log, ON_DEVICE)
        (table,) = re.findall(r"^ *Step .*?\n(.*?)^Loop time", log, re.M | re.S)
        self.assertEqual(
            [row.split()[0] for row in table.splitlines()], list(map(str, range(0, 41, 2)))
        )

    def test_partitions_have_systems_of_their_own(self):
        script = fluid() + pairs("lj/cut ${cut}") + report() + "undump atoms\n" + ONE_STEP
        script = "variable cut world 2.5 3.5\n" + script + "run 1 pre no\n"
        script += "print $(pe) file energy.${cut}"
        energies = []
        for program in (STOCK, FORCEMUX):
            self.lammps([*program, "-partition", "2x2"], script, 4)
            energies.append([np.loadtxt(self.folder / f"energy.{cut}") for cut in (2.5, 3.5)])
        np.testing.assert_allclose(energies[1], energies[0], rtol=1e-5)
        for world in range(2):
            self.assertRegex((self.folder / f"log.lammps.{world}").read_text(), ON_DEVICE)


class Plugin(Comparison):
    def test_gives_the_launchers_results(self):
        script = fluid() + pairs(LONG) + kspace() + report() + NVE + "run 2"
        loaded = self.result(WITH_PLUGINS, LOAD + script, 2)
        self.assertRegex(loaded.log, "kspace style pppm on device")
        np.testing.assert_array_equal(loaded.atoms, self.result(FORCEMUX, script, 2).atoms)

    def test_says_when_clear_has_unloaded_it(self):
        log = self.lammps(WITH_PLUGINS, LOAD + "clear\n" + fluid() + pairs() + ONE_STEP)
        self.assertRegex(log, "WARNING: forcemux .* `clear` has unloaded")

    def test_refuses_another_version(self):
        log = self.lammps(WITH_PLUGINS, LOAD, status=1, PRETEND_VERSION="20190605")
        self.assertRegex(log, r"built for LAMMPS \d+ .* this is LAMMPS 20190605")


if __name__ == "__main__":
    unittest.main()
