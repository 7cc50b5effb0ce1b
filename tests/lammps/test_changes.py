"""The daemon follows a system that changes between runs, or within one."""

import unittest

from compare import (
    FORCEMUX,
    HANDOVER,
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
NVE = "fix nve all nve\nthermo 1\n"


class Changes(Comparison):
    def test_between_runs(self):
        script = f"""{fluid() + pairs(LONG) + kspace() + report() + NVE}
            run 1
            pair_coeff 1 2 0.2 0.8
            run 1
            set atom 1*50 charge 0
            run 1
            set atom 51*99 type 2
            run 1
            group gone id 7:400:3
            delete_atoms group gone compress no
            run 1
            create_atoms 1 single 2.5 2.5 2.5
            kspace_modify gewald 1.3
            run 1
            run 1 pre no"""
        self.assert_matches(script, 2)

    def test_charges_and_types_within_a_run(self):
        script = fluid() + pairs(LONG) + kspace() + "kspace_modify gewald 1.3\n" + report()
        # `pre no` begins with the forces of the old charges, so these must not move the atoms.
        script += "fix nve all nve/noforce\nrun 1\n"
        script += "set atom 1*99 charge 0.5\nset atom 70*140 type 1\nrun 1 pre "
        # Without a new set-up, the stock styles miss part of the change.
        ours, stock = self.result(FORCEMUX, script + "no", 2), self.result(STOCK, script + "yes", 2)
        self.assertNotRegex(ours.log, HANDOVER)
        for result in (ours, stock):
            result.thermo = result.thermo[[0, -1]]
        self.assert_close(ours, stock)

    def test_atoms_that_leave_and_arrive_within_a_run(self):
        script = f"""{fluid() + pairs()}
            region all block INF INF INF INF INF INF
            region inside block 1 4 1 4 1 4
            fix out all evaporate 2 20 all 1
            fix in all deposit 2 1 3 1 region inside near 0.7 attempt 1000 units box
            {report(extra="atoms") + NVE}
            compute_modify thermo_temp dynamic/dof yes
            run 6"""
        ours = self.assert_matches(script)
        self.assertEqual(ours.thermo[-1, -1], 500 - 3 * 20 + 2)

    def test_exclusions_that_change(self):
        script = f"""{peptide("lj/cut 10") + report() + ONE_STEP}
            special_bonds lj 0 0 1
            run 1
            delete_bonds all bond 18 remove special
            run 1"""
        self.assert_matches(script, 2)

    def test_clear_and_restart(self):
        script = f"""{fluid() + pairs() + report() + ONE_STEP}
            write_restart saved
            clear
            read_restart saved
            {report() + NVE}
            run 2"""
        self.assertEqual(self.assert_matches(script).log.count("on device"), 2)

    def test_files_name_the_stock_style(self):
        write = "run 0\nwrite_restart {0}.restart\nwrite_data {0}.data\n"
        self.lammps(FORCEMUX, fluid() + pairs() + write.format("first"))
        self.lammps(FORCEMUX, "read_restart first.restart\n" + write.format("second"))
        read = """read_restart second.restart
            clear
            atom_style charge
            pair_style lj/cut 2.5
            read_data second.data"""
        for program in (STOCK, FORCEMUX):
            self.assertNotIn("WARNING", self.lammps(program, read))

    def test_suffix_off_and_on_again(self):
        again = "suffix {}\n" + pairs() + "run 2 every 1 NULL\nprint mark\n"
        script = fluid() + NVE + "".join(map(again.format, ("on", "off", "on")))
        log = self.lammps(FORCEMUX, script)
        self.assertNotIn("does not cover", log)
        runs = log.split("\nmark\n")[:3]
        self.assertEqual(["on device" in run for run in runs], [True, False, True])
        self.assertEqual(["of neighbors = 0" in run for run in runs], [True, False, True])

    def test_to_the_cpu_and_back(self):
        script = f"""{fluid() + pairs(LONG) + kspace() + report() + NVE}
            run 1
            neigh_modify exclude type 1 2
            run 1
            neigh_modify exclude none
            run 1"""
        ours = self.result(FORCEMUX, script)
        self.assertRegex(ours.log, "(?s)on device.*does not cover neigh_modify exclude.*on device")
        self.assert_close(ours, self.result(STOCK, script))


if __name__ == "__main__":
    unittest.main()
