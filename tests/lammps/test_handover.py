"""A step that the daemon refuses goes to the stock styles, at any point of a run."""

import os
import re
import subprocess
import unittest

import numpy as np
from compare import (
    EMPTY_BOX_FOR_CHAINS,
    FORCEMUX,
    HANDOVER,
    ONE_STEP,
    STOCK,
    Comparison,
    fluid,
    kspace,
    pairs,
    peptide,
    read_thermo,
    report,
)

NVE = "fix nve all nve\nthermo 1\n"
SALT = """
    units real
    atom_style charge
    lattice sc 2.9
    region box block 0 {0} 0 {0} 0 {1}
    create_box 1 box
    create_atoms 1 box
    variable charge atom 1-2*((round(x/2.9)+round(y/2.9)+round(z/2.9))%2)
    set group all charge v_charge
    mass 1 30
    displace_atoms all random 0.3 0.3 0.3 11 units box
    velocity all create 600 12 loop geom
    pair_style lj/cut/coul/long {2}
    pair_coeff 1 1 0.1 2.4
    pair_modify table 0
    neigh_modify delay 0
"""


class Handover(Comparison):
    def assert_hands_over(self, script, cause, ranks=1):
        """Returns the log, and the step of the first handover."""
        ours = self.result(FORCEMUX, script, ranks)
        handovers = re.findall(HANDOVER, ours.log)
        self.assertTrue(handovers, ours.log)
        self.assertRegex(handovers[0][1], cause)
        self.assert_close(ours, self.result(STOCK, script, ranks))
        return ours.log, int(handovers[0][0])

    def test_a_triclinic_box_shrinks_below_two_cutoffs_and_grows_again(self):
        # The edges are 8.55 sigma. A step fails between reneighborings, at a reduced ghost cutoff.
        script = f"""{fluid(box="prism 0 5 0 5 0 5 2 -1 1") + pairs("lj/cut/coul/long 2.5 4.25")}
            {kspace("ewald") + report() + NVE}
            neigh_modify delay 0 every 4 check no
            neighbor 0.6 bin
            fix squeeze all deform 1 y wiggle -0.06 0.028 units box
            timestep 0.001
            run 16"""
        cause = r"8\.49\d* sigma along y.* 4\.25 sigma cut-off .* 8\.5 sigma"
        log, step = self.assert_hands_over(script, cause, 3)
        self.assertEqual(step, 6)
        self.assertRegex(log, r"step 13: resuming on the device")

    def test_a_step_fails_after_its_bonded_terms(self):
        # The edges are 27.37 Angstrom.
        run = """
            neigh_modify delay 0 every 4 check no
            fix shake all shake 1e-8 50 0 b 4 6 8 10 12 14 18 a 31
            fix squeeze all deform 1 x delta 0 -0.12 units box
            fix nve all nve
            run 6"""
        charmm = peptide("lj/charmm/coul/long 8 13.65") + kspace() + report() + "thermo 1"
        scaled = peptide("lj/cut 13.65") + report() + "special_bonds lj 0 0 0.5"
        for model in (charmm, scaled):
            _, step = self.assert_hands_over(model + run, r"13\.65 Angstrom cut-off", 2)
            self.assertEqual(step, 5)

    def test_an_atoms_energy_exceeds_the_limit(self):
        script = f"""{fluid() + pairs()}
            group gone id 1:9
            delete_atoms group gone compress no
            create_atoms 1 single 4 4 4 units box
            create_atoms 1 single 4.1 4 4 units box
            fix limit all nve/limit 0.05
            {report(atoms=True)}
            run 2"""
        self.assert_hands_over(script, r"atom ID 50[12] .* epsilon", 2)

    def test_atoms_that_do_not_interact_coincide(self):
        script = f"""{fluid() + pairs()}
            pair_coeff 1 2 0 1 0
            create_atoms 1 single 4 4 4 units box
            create_atoms 2 single 4 4 4 units box
            fix limit all nve/limit 0.05
            {report()}
            run 1"""
        self.assert_hands_over(script, r"atom ID 50[12]")

    def test_the_grid_exceeds_the_limit(self):
        script = SALT.format(4, 40, 5) + "kspace_style pppm 1e-4\nkspace_modify mesh 8 8 900\n"
        self.assert_hands_over(script + report() + ONE_STEP, "PME grid", 2)

    def test_the_density_exceeds_the_limit(self):
        script = fluid(box="block 0 13 0 13 0 13") + pairs("lj/cut 11") + "neigh_modify one 9000\n"
        self.assert_hands_over(script + report() + ONE_STEP, r"density.* sigma\^3")

    def test_a_special_pair_passes_the_coulomb_cutoff(self):
        script = f"""
            {EMPTY_BOX_FOR_CHAINS}
            bond_coeff 1 0.1 2
            create_atoms 1 single 4 3 3
            create_atoms 1 single 6.45 3 3
            create_bonds single/bond 1 1 2
            set atom 1 charge 1 vx -2
            set atom 2 charge -1 vx 2
            {kspace("ewald") + report() + NVE}
            run 4"""
        ours, stock = (self.result(program, script, 2) for program in (FORCEMUX, STOCK))
        self.assertRegex(ours.log, r"step 3: atom ID 1 has a special_bonds neighbor .* 2\.5 sigma")
        np.testing.assert_allclose(ours.thermo[:, 1:5], stock.thermo[:, 1:5], atol=1e-5)

    def test_other_neighbor_styles_and_load_balancing(self):
        for setting in (
            "neighbor 0.3 multi\ncomm_modify mode multi",
            "comm_style tiled\nfix balance all balance 2 0.9 rcb weight neigh 0.8",
        ):
            script = f"""{fluid() + pairs("lj/cut 4.2") + report() + NVE + setting}
                fix squeeze all deform 1 x scale 0.96
                run 8"""
            _, step = self.assert_hands_over(script, r"4\.2 sigma cut-off", 2)
            self.assertEqual(step, 5)

    def test_the_daemon_ends_between_two_steps(self):
        # This daemon runs until the input writes to `stop`, and `stopped` blocks until it exits.
        for name in ("stop", "stopped"):
            os.mkfifo(self.folder / name)
        serve = "forcemux run -- sh -c 'echo $FORCEMUX_ADDRESS; timeout 600 cat stop'"
        command = ["sh", "-c", f"{serve}; timeout 600 cat stopped"]
        script = f"""{fluid() + pairs("lj/cut/coul/long 2.5 3") + kspace() + report() + NVE}
            run 2
            STOP
            run 2 pre no"""
        stop = 'shell "echo > stop; echo > stopped"'
        with subprocess.Popen(
            command, cwd=self.folder, stdout=subprocess.PIPE, text=True
        ) as daemon:
            address = daemon.stdout.readline().strip()
            program = [
                "env",
                f"FORCEMUX_ADDRESS={address}",
                "FORCEMUX_RECOVERY_SECONDS=0",
                *FORCEMUX,
            ]
            ours = self.result(program, script.replace("STOP", stop), 2)
        self.assertEqual([step for step, _ in re.findall(HANDOVER, ours.log)], ["3"])
        self.assert_close(ours, self.result(STOCK, script.replace("STOP", ""), 2))

    def test_no_daemon_listens(self):
        absent = f"unix:{self.folder}/absent"
        script = fluid() + pairs() + report() + NVE + "neigh_modify delay 0\nrun 30"
        log = self.lammps(FORCEMUX, script, 2, FORCEMUX_ADDRESS=absent)
        self.assertRegex(log, f"WARNING: forcemux: step 0: .*no daemon listens at {absent}")
        np.testing.assert_array_equal(read_thermo(log), read_thermo(self.lammps(STOCK, script, 2)))

    def test_kspace_keeps_its_accuracy_while_the_box_grows(self):
        for style in ("ewald", "pppm"):
            script = f"""{SALT.format(8, 8, 9)}
                kspace_style {style} 1e-5
                fix grow all deform 3 z scale 2.2 remap x
                fix nve all nve/noforce
                run 3 start 0 stop 4
                run 1 start 0 stop 4 pre no
                unfix grow
                fix saved all store/state 0 fx fy fz
                kspace_style ewald 1e-9
                variable squared atom (fx-f_saved[1])^2+(fy-f_saved[2])^2+(fz-f_saved[3])^2
                compute mean all reduce ave v_squared
                thermo_style custom step c_mean
                run 0"""
            ours, stock = (self.lammps(program, script) for program in (FORCEMUX, STOCK))
            self.assertRegex(ours, r"(?s)on device.*Loop time.*step 4: a static evaluation")
            errors = [float(re.findall(r"c_mean *\n *4 +(\S+)", log)[0]) for log in (ours, stock)]
            self.assertLess(*errors, style)


if __name__ == "__main__":
    unittest.main()
