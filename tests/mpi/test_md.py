"""Tests `forcemux md` against a real daemon."""

import csv
import json
import math
import statistics
import unittest
from xml.etree import ElementTree

from launch import DATA, Case, files, mpirun

MD = ["forcemux", "md"]


def read_energies(path):
    with path.open() as file:
        rows = list(csv.DictReader(file))
    return {column: [float(row[column]) for row in rows] for column in rows[0]}


def constraint_errors(system, state):
    positions = [
        [float(position.attrib[axis]) for axis in "xyz"]
        for position in ElementTree.parse(state).iter("Position")
    ]
    for constraint in ElementTree.parse(system).iter("Constraint"):
        ends = (positions[int(constraint.attrib[end])] for end in ("p1", "p2"))
        yield abs(math.dist(*ends) / float(constraint.attrib["d"]) - 1)


class Physics(Case):
    def check_nve(self, name, steps):
        options = ["--nve", "--report", 10, "--energies", "e.csv", "--output", "end.xml"]
        summary = self.summary(*MD, "--steps", steps, *options, *files(name))
        table = read_energies(self.folder / "e.csv")
        self.assertEqual(table["step"], list(range(0, steps + 1, 10)))
        # With a right integrator the total varies by a few percent of what its parts do.
        self.assertLess(statistics.stdev(table["total"]), 0.05 * statistics.stdev(table["kinetic"]))
        slope = statistics.linear_regression(table["time"], table["total"]).slope
        self.assertAlmostEqual(summary["energy_drift"], slope / summary["atoms"], delta=1e-6)
        self.assertLess(max(constraint_errors(files(name)[0], self.folder / "end.xml")), 1e-6)
        return table

    def test_water_conserves_energy_and_keeps_its_constraints(self):
        table = self.check_nve("water", 500)
        expected = json.loads((DATA / "water/expected.json").read_text())["energy"]
        self.assertAlmostEqual(table["potential"][0] / expected, 1, delta=1e-4)

    def test_so_does_a_peptide_in_a_triclinic_box(self):
        self.check_nve("peptide", 300)

    def test_so_does_one_with_virtual_sites_which_follow_their_parents(self):
        self.check_nve("virtual-sites", 200)
        particles = ElementTree.parse(files("virtual-sites")[0]).findall("Particles/Particle")
        state = ElementTree.parse(self.folder / "end.xml")
        x = [float(position.attrib["x"]) for position in state.iter("Position")]
        sites = {i: p[0].attrib for i, p in enumerate(particles) if len(p) and "w3" in p[0].attrib}
        self.assertGreater(len(sites), 100)
        for atom, site in sites.items():
            average = sum(float(site[f"w{k}"]) * x[int(site[f"p{k}"])] for k in "123")
            self.assertAlmostEqual(x[atom], average, delta=1e-7)

    def test_the_thermostat_takes_every_replica_to_its_temperature_by_its_own_path(self):
        options = ["--steps", 600, "--temperature", 400, "--report", 25, "--energies", "e.csv"]
        summary = self.summary(*mpirun(2), *MD, *options, *files("reaction-field"))
        self.assertEqual((summary["simulations"], summary["energy_drift"]), (2, None))
        tables = [read_energies(self.folder / f"e.{rank}.csv")["temperature"] for rank in (0, 1)]
        self.assertNotEqual(tables[0], tables[1])
        for temperatures in tables:
            # One reading of 777 degrees of freedom scatters by 20 K.
            self.assertAlmostEqual(statistics.mean(temperatures[12:]), 400, delta=30)

    def test_a_seed_repeats_a_run_and_its_last_state_continues_it(self):
        system, state = files("reaction-field")
        run = [*MD, "--steps", 60, "--equilibrate", 20, system, state]
        first = self.summary(*run, "--seed", 7, "--output", "end.xml")["replicas"][0]
        self.assertEqual(first, self.summary(*run, "--seed", 7)["replicas"][0])
        self.assertNotEqual(first, self.summary(*run, "--seed", 8)["replicas"][0])

        self.launch(*MD, "--steps", 1, "--energies", "e.csv", system, "end.xml")
        table = read_energies(self.folder / "e.csv")
        self.assertAlmostEqual(table["potential"][0], first["potential_energy"], delta=0.1)
        self.assertAlmostEqual(table["kinetic"][0], first["kinetic_energy"], delta=0.01)


class Behaviour(Case):
    def test_a_barostat_is_refused_unless_it_is_turned_off(self):
        system, state = files("reaction-field")
        barostat = '<Force type="MonteCarloBarostat" pressure="1" temperature="300" version="1"/>'
        edited = system.read_text().replace("</Forces>", barostat + "</Forces>")
        (self.folder / "system.xml").write_text(edited)
        command = [*MD, "--steps", 2, "system.xml", state]
        self.assert_fails("system.xml: the System has a barostat.*--barostat none", *command)
        result = self.launch(*command, "--barostat", "none")
        self.assertRegex(result.stdout, r"speed +\d+ steps/s and [\d.]+ ns/day")
        self.launch("forcemux", "eval", "system.xml", state)
        brief = ["--equilibrate", 5, "--frames", 10, "--seconds", 0.1]
        self.launch("forcemux", "bench", *brief, "system.xml", state)

    def test_a_run_that_blows_up_names_the_step_and_keeps_the_old_state(self):
        (self.folder / "end.xml").write_text("precious")
        command = [*MD, "--dt", 0.05, "--output", "end.xml", *files("reaction-field")]
        self.assert_fails(r"step \d+: .*atom \d+", *command)
        self.assertEqual((self.folder / "end.xml").read_text(), "precious")

    def test_one_rank_that_cannot_write_stops_all_before_the_run(self):
        (self.folder / "end.1.xml").mkdir()
        command = [*MD, "--steps", 10**12, "--output", "end.xml", *files("reaction-field")]
        self.assert_fails("rank 1: cannot write end.1.xml", *mpirun(2), *command)

    def test_bad_usage_is_named(self):
        for cause, *arguments in [
            ("two files", "one.xml"),
            ("--steps takes a whole number .* not '1.5'", "--steps", "1.5"),
            ("--dt takes a number .* not 'nan'", "--dt", "nan"),
            ("--barostat 'isotropic' is not supported", "--barostat", "isotropic", "a", "b"),
            ("--checkpoint-interval needs --checkpoint", "--checkpoint-interval", 5, "a", "b"),
            ("--seed needs a value", "--seed"),
            ("there is no option '--fast'", "--fast"),
        ]:
            with self.subTest(cause):
                self.assert_fails(cause, *MD, *arguments, status=2)
        self.assert_fails("missing.xml", *MD, "missing.xml", "missing.xml")


if __name__ == "__main__":
    unittest.main()
