"""What the daemon does not cover is named in a warning, and gives the stock results to the bit."""

import re
import unittest

import numpy as np
from compare import FORCEMUX, STOCK, Comparison, fluid, kspace, pairs, read_thermo, report

LONG = fluid() + pairs("lj/cut/coul/long 2.5 3")
PLAIN = fluid() + pairs()
HYBRID = "pair_style hybrid/overlay lj/cut 2 coul/cut 2\npair_coeff * * lj/cut 1 1\n"

CASES = {
    "pair style morse": fluid() + "pair_style morse 2.5\npair_coeff * * 1 2 1.1\n",
    "pair style coul/long": fluid() + "pair_style coul/long 3\npair_coeff * *\n" + kspace(),
    "pair style hybrid/overlay": fluid() + HYBRID + "pair_coeff * * coul/cut\n",
    "kspace style pppm/stagger": LONG + "kspace_style pppm/stagger 1e-3\n",
    "pair_modify compute no": LONG + kspace("ewald") + "pair_modify compute no\n",
    "kspace_modify compute no": LONG + kspace("ewald") + "kspace_modify compute no\n",
    "kspace_modify slab": (
        LONG + "change_box all z delta -1 1 boundary p p f\n"
        "kspace_style pppm 1e-3\nkspace_modify slab 3\n"
    ),
    "a boundary that is not periodic": PLAIN + "change_box all boundary s p p\n",
    "dimension 2": """
        dimension 2
        lattice sq 0.8
        region box block 0 9 0 9 -5 5
        create_box 2 box
        create_atoms 1 single 1 1 0
        create_atoms 1 single 2 1 0
        mass * 1"""
    + pairs(),
    "a box shorter than twice the cut-off": fluid() + pairs("lj/cut 4.5"),
    "cut-offs that differ between pairs of types": PLAIN + "pair_coeff 1 2 1 1 1.12\n",
    "a Lennard-Jones cut-off beyond the Coulomb cut-off": fluid() + pairs("lj/cut/coul/cut 3 2"),
    "a pair style in which nothing interacts": PLAIN + "pair_coeff * * 0 1\n",
    "neigh_modify exclude": PLAIN + "neigh_modify exclude type 1 2\n",
    "neigh_modify include": PLAIN + "group a type 1\natom_modify first a\nneigh_modify include a\n",
    "run_style respa": LONG + kspace("ewald") + "run_style respa 2 2 pair 1 kspace 2\n",
    "units nano": fluid("nano") + pairs(),
    "fix adapt": PLAIN + "variable e equal 1+step\nfix a all adapt 1 pair lj/cut epsilon 1 1 v_e\n",
    "fix atom/swap": PLAIN + "fix swap all atom/swap 1 5 1 10 types 1 2\n",
    "fix widom": PLAIN + "fix widom all widom 1 5 1 1 1\n",
}


class Fallbacks(Comparison):
    def test_each_is_named_and_changes_nothing(self):
        script = "clear\n".join(
            f"{case + report()}\nfix nve all nve\ntimestep 1e-4\nrun 2\n" for case in CASES.values()
        )
        # With no daemon to reach, nothing can have gone to it.
        ours = self.lammps(FORCEMUX, script, FORCEMUX_ADDRESS=f"unix:{self.folder}/absent")
        self.assertEqual(re.findall("WARNING: forcemux does not cover (.*?): pair", ours), [*CASES])
        thermo = read_thermo(ours)
        self.assertEqual(len(thermo), 2 * len(CASES))
        np.testing.assert_array_equal(thermo, read_thermo(self.lammps(STOCK, script)))

    def test_rerun_names_an_uncovered_style_too(self):
        script = CASES["pair style morse"] + "write_dump all atom frames\n"
        log = self.lammps(FORCEMUX, script + "rerun frames dump x y z")
        self.assertIn("does not cover pair style morse", log)

    def test_nothing_is_said_without_the_suffix(self):
        log = self.lammps(["lmp_forcemux"], PLAIN + "run 0")
        self.assertIn("Loop time", log)
        self.assertNotIn("forcemux", log)


if __name__ == "__main__":
    unittest.main()
