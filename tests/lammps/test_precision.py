"""Where single precision does not suffice, the stock styles compute in double precision."""

import re
import unittest

import numpy as np
from compare import FORCEMUX, HANDOVER, STOCK, Comparison, fluid, kspace, pairs, read_thermo

ARGON = """
    units metal
    lattice fcc 5.27
    region box prism 0 4 0 4 0 4 0 0 0
    create_box 1 box
    create_atoms 1 box
    mass 1 39.95
    pair_style lj/cut 8.6
    pair_coeff 1 1 0.0104 3.4
"""
BODY = """Four overlapping beads

4 atoms

Coords

1 0 0 0
2 0.3 0 0
3 0.3 0.3 0
4 0 0.3 0.3

Types

1 1
2 1
3 1
4 1
"""


def format_thermo(columns: str, interval: int = 0) -> str:
    return f"""
        thermo_style custom step {columns}
        thermo_modify format float %.15g norm no
        thermo {interval}
    """


class Precision(Comparison):
    def run_both(self, script, ranks=1):
        """Returns the log of forcemux, and the thermo rows of forcemux and of stock LAMMPS."""
        ours, stock = (self.lammps(program, script, ranks) for program in (FORCEMUX, STOCK))
        return ours, read_thermo(ours), read_thermo(stock)

    def test_rigid_bodies_with_large_internal_forces_do_not_heat(self):
        (self.folder / "body.mol").write_text(BODY)
        script = f"""
            atom_style molecular
            lattice sc 0.02
            region box block 0 4 0 4 0 4
            create_box 1 box
            mass 1 1
            molecule body body.mol
            create_atoms 0 box mol body 21
            velocity all create 1 12 loop geom
            pair_style lj/cut 2.5
            pair_coeff 1 1 1 1
            neigh_modify delay 0
            fix bodies all rigid/nve/small molecule
            timestep 0.002
            {format_thermo("ke")}
            run 400"""
        log, ours, stock = self.run_both(script, 2)
        self.assertRegex(log, "step 0: the force error of single precision, .* epsilon/sigma")
        np.testing.assert_allclose(ours, stock, rtol=1e-4)

    def test_elastic_constant_from_a_tiny_strain(self):
        disorder = "displace_atoms all random 0.1 0.1 0.1 1 units box\n"
        evaluations = {
            "static evaluation": "run 0",
            "the atoms move": "fix nve all nve\nrun 1",
            "force error": "minimize 0 1e-10 100 1000",
        }
        for cause, evaluate in evaluations.items():
            script = f"""{ARGON + format_thermo("pxx")}
                {disorder if cause == "static evaluation" else ""}
                {evaluate}
                change_box all x scale 1.000001 remap
                {evaluate}"""
            log, ours, stock = self.run_both(script)
            self.assertRegex(log, cause)
            differences = [rows[-1, 1] - rows[0, 1] for rows in (ours, stock)]
            np.testing.assert_allclose(*differences, rtol=1e-6)

    def test_a_tiny_strain_after_a_run_or_minimization(self):
        dynamics = "velocity all create 40 1 loop geom\nfix nve all nve\n"
        disorder = "displace_atoms all random 0.3 0.3 0.3 5 units box\n"
        for commands in (
            dynamics + "run 20",
            dynamics + "run 5\nrun 20 pre no",
            dynamics + "run 7\nrun 20 upto pre no every 3 NULL",
            disorder + "minimize 0 0 8 1000",
            disorder + "minimize 0 0 100 8",
            disorder + "min_style fire\nminimize 0 0 8 1000",
        ):
            script = f"""{ARGON}
                compute virial all pressure NULL virial
                {format_thermo("c_virial[1]") + commands}
                change_box all x scale 1.000001 remap
                run 0"""
            log, ours, stock = self.run_both(script)
            self.assertRegex(log, "(?s)on device.*Loop time.*Loop time")
            self.assertGreater(int(re.findall(HANDOVER, log)[0][0]), 0)
            self.assertNotIn("WARNING: forcemux", log)
            differences = [rows[-1, 1] - rows[-2, 1] for rows in (ours, stock)]
            np.testing.assert_allclose(*differences, rtol=1e-4, err_msg=commands)

    def test_segments_and_short_continuations_end_on_the_device(self):
        script = f"""{fluid() + pairs()}
            fix nve all nve
            neigh_modify delay 0 check no
            run 6 every 2 NULL
            run 2 pre no
            run 0
            run 2 pre no
            run 0"""
        log = self.lammps(FORCEMUX, script)
        warnings = re.findall(r"step (\d+): the previous evaluation was in single precision", log)
        self.assertEqual(warnings, ["8"])
        # Only a run that ends with the stock styles has a neighbor list.
        counts = re.findall(r"Total # of neighbors = (\d+)", log)
        self.assertEqual([count != "0" for count in counts], [0, 0, 1, 0, 1, 1, 1])

    def test_a_shell_at_the_cutoff_counts_as_in_stock(self):
        script = f"""
            lattice sc 1
            region box block 0 8 0 8 0 8
            create_box 1 box
            create_atoms 1 box
            mass 1 1
            velocity all create 1 1 loop geom
            pair_style lj/cut 3
            pair_coeff 1 1 1 1
            fix nve all nve
            {format_thermo("pe press", 1)}
            run 3"""
        log, ours, stock = self.run_both(script, 2)
        self.assertRegex(log, "(?s)step 0: .* of the cut-off of 3 sigma.*step 1: resuming")
        np.testing.assert_allclose(ours, stock, rtol=1e-5)

    def test_a_quench_ends_in_double_precision(self):
        script = f"""{ARGON + format_thermo("fnorm")}
            velocity all create 10 1 loop geom mom yes
            fix nve all nve
            fix damping all viscous 0.02
            timestep 0.02
            run 600"""
        log, ours, stock = self.run_both(script)
        self.assertGreater(int(re.findall(HANDOVER, log)[0][0]), 0)
        self.assertLess(stock[-1, 1], 1e-7)
        self.assertLess(ours[-1, 1], 1e-7)

    def test_a_tight_minimization_begins_on_the_device_and_converges(self):
        crystal = fluid() + pairs() + "pair_coeff * * 1 1\npair_modify shift yes\n"
        ionic = fluid() + pairs("lj/cut/coul/long 2.5 3") + kspace("ewald")
        ionic += "pair_coeff * * 1 1\npair_modify shift yes\n"
        for model, style in ((crystal, "cg"), (crystal, "fire"), (ionic, "cg")):
            script = f"""{model + format_thermo("pe fnorm")}
                min_style {style}
                minimize 0 1e-8 3000 9000"""
            log, ours, stock = self.run_both(script, 2)
            step, cause = re.findall(HANDOVER, log)[0]
            self.assertEqual(cause, "the minimization is near its end")
            self.assertGreater(int(step), 5)
            self.assertAlmostEqual(ours[-1, 1] / stock[-1, 1], 1, delta=1e-10)
            self.assertLess(max(ours[-1, 2], stock[-1, 2]), 1e-5)

    def test_other_minimizers_run_in_double_precision(self):
        script = fluid() + pairs() + format_thermo("pe") + "min_style hftn\nminimize 0 0 3 100"
        log, ours, stock = self.run_both(script)
        self.assertIn("min_style hftn cannot change precision", log)
        np.testing.assert_array_equal(ours, stock)


if __name__ == "__main__":
    unittest.main()
