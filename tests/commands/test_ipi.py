"""Tests `forcemux ipi` against i-PI and ASE themselves, on sockets that the tests open."""

import contextlib
import json
import socket
import subprocess
import unittest
from xml.etree import ElementTree

import numpy as np
from ase import Atoms, units
from ase.calculators.socketio import SocketIOCalculator
from launch import DATA, HANG_SECONDS, Case, files
from scipy.spatial.transform import Rotation
from states import read_state, write_state

KJ_MOL = units.kJ / units.mol
BOHR, HARTREE = units.Bohr / units.nm, units.Hartree / KJ_MOL
BEADS = 8
INPUT = """<simulation verbosity="quiet" sockets_prefix="./">
<output prefix="run">
  <properties stride="1" filename="out">[conserved, potential, virial_md]</properties>
  <trajectory stride="{steps}" filename="forces" format="xyz">forces</trajectory>
  <checkpoint stride="{steps}" filename="end"/>
</output>
<total_steps>{steps}</total_steps>
<prng><seed>1</seed></prng>
<ffsocket name="forcemux" mode="{mode}" pbc="true"><address>socket</address>{more}</ffsocket>
<system>
  <initialize nbeads="{beads}">
    <file mode="xyz" units="nanometer">start.xyz</file>
    <cell mode="manual" units="nanometer">{cell}</cell>
    <velocities mode="thermal" units="kelvin">300</velocities>
  </initialize>
  <forces><force forcefield="forcemux"/></forces>
  <ensemble><temperature units="kelvin">300</temperature></ensemble>
  <motion mode="dynamics">
    <dynamics mode="nve"><timestep units="femtosecond">0.25</timestep></dynamics>
  </motion>
</system>
</simulation>
"""


def relative_error(found, expected):
    return np.linalg.norm(found - np.array(expected)) / np.linalg.norm(expected)


def openmm_answer(name):
    return json.loads((DATA / name / "expected.json").read_text())


class Server(Case):
    def start(self, *command):
        """Starts a program in the background, for as long as the test lasts."""
        words = [str(word) for word in command]
        pipe = subprocess.PIPE
        process = subprocess.Popen(words, cwd=self.folder, stdout=pipe, stderr=pipe, text=True)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def finish(self, process, status=0):
        output = "".join(process.communicate(timeout=HANG_SECONDS))
        self.assertEqual(process.returncode, status, output)
        return output


class Ase(Server):
    @contextlib.contextmanager
    def calculator(self, paths, tcp=False):
        name = self.folder.name
        where = {"port": 0} if tcp else {"unixsocket": name}
        with SocketIOCalculator(**where, timeout=HANG_SECONDS) as calculator:
            bound = calculator.server.serversocket.getsockname()
            address = ["--tcp", f"localhost:{bound[1]}"] if tcp else ["--unix", name]
            self.driver = self.start("forcemux", "ipi", *address, *paths)
            yield calculator

    def ask(self, calculator, positions, cell):
        """The energy, forces and virial in nm and kJ/mol."""
        atoms = Atoms(positions=positions * units.nm, cell=cell * units.nm, pbc=cell.any())
        atoms.calc = calculator
        answer = {"energy": atoms.get_potential_energy() / KJ_MOL}
        answer["forces"] = atoms.get_forces() * units.nm / KJ_MOL
        if cell.any():
            answer["virial"] = -atoms.get_stress(voigt=False) * atoms.get_volume() / KJ_MOL
        return answer

    def assert_agree(self, found, expected, turn=None):
        turn = np.eye(3) if turn is None else turn
        self.assertAlmostEqual(found["energy"] / expected["energy"], 1, delta=2e-5)
        self.assertLess(relative_error(found["forces"] @ turn, expected["forces"]), 1e-4)
        if "virial" in found:
            virial = turn.T @ found["virial"] @ turn
            self.assertLess(relative_error(virial, expected["virial"]), 1e-3)

    def test_any_cell_of_the_lattice_gives_openmms_answer(self):
        positions, box = read_state(files("peptide")[1])
        expected = openmm_answer("peptide")
        turn = Rotation.from_rotvec([0.4, -1.1, 2.0]).as_matrix()
        wrapped = (positions @ np.linalg.inv(box)) % 1 @ box
        cases = {
            "as it is": (positions, box, np.eye(3)),
            "single atoms wrapped": (wrapped, box, np.eye(3)),
            "rotated": (positions, box, turn),
            "mirrored basis": (wrapped, np.diag([1, 1, -1]) @ box, turn),
            "not reduced": (wrapped, np.array([[1, 0, 0], [3, 1, 0], [-2, 4, 1]]) @ box, turn),
        }
        with self.calculator(files("peptide"), tcp=True) as calculator:
            for case, (x, cell, rotation) in cases.items():
                with self.subTest(case):
                    found = self.ask(calculator, x @ rotation.T, cell @ rotation.T)
                    self.assert_agree(found, expected, rotation)
        self.assertRegex(self.finish(self.driver), rf"evaluations +{len(cases)}\n")

    def test_a_cell_too_thin_as_given_is_reduced(self):
        positions, box = read_state(files("alkane")[1])
        cell = np.array([[1, 5, 2], [0, 1, 1], [0, 0, 1]]) @ box
        with self.calculator(files("alkane")) as calculator:
            self.assert_agree(self.ask(calculator, positions, cell), openmm_answer("alkane"))

    def test_virtual_sites_may_be_listed_or_not(self):
        system, state = files("virtual-sites")
        positions, box = read_state(state)
        expected = openmm_answer("virtual-sites")
        real = [len(atom) == 0 for atom in ElementTree.parse(system).findall("Particles/Particle")]
        wrapped = positions % np.diag(box)
        with self.calculator([system, state]) as calculator:
            listed = self.ask(calculator, wrapped, box)
            bare = self.ask(calculator, wrapped[real], box)
        expected["forces"] = np.array(expected["forces"])[real]
        self.assert_agree(bare, expected)
        self.assert_agree(listed | {"forces": listed["forces"][real]}, expected)

    def test_a_system_in_vacuum_needs_no_cell(self):
        positions, _ = read_state(files("vacuum-peptide")[1])
        with self.calculator(files("vacuum-peptide")) as calculator:
            found = self.ask(calculator, positions, np.zeros((3, 3)))
        self.assert_agree(found, openmm_answer("vacuum-peptide"))

    def test_a_cell_that_outgrows_the_mesh_gets_a_finer_one(self):
        system = ElementTree.parse(files("water")[0])
        for force in system.findall("Forces/Force[@type='NonbondedForce']"):
            force.attrib |= dict.fromkeys(["alpha", "nx", "ny", "nz"], "0")
        system.write(self.folder / "system.xml")
        positions, box = read_state(files("water")[1])
        state = write_state(self.folder / "large.xml", positions, 2 * box)
        expected = self.summary("forcemux", "eval", "system.xml", state)
        with self.calculator(["system.xml", files("water")[1]]) as calculator:
            self.assert_agree(self.ask(calculator, positions, 2 * box), expected)

    def test_a_structure_that_does_not_fit_ends_the_driver_with_the_cause(self):
        positions, box = read_state(files("alkane")[1])
        for cause, x, cell in [
            ("sends 239 atoms, but the System has 240", positions[1:], box),
            ("cell is flat", positions, 0 * box),
            ("cut-off needs", positions, box / 2),
        ]:
            with self.subTest(cause), self.calculator(files("alkane")) as calculator:
                self.assertRaises(OSError, self.ask, calculator, x, cell)
                self.assertIn(cause, self.finish(self.driver, status=1))


class Ipi(Server):
    steps = 20

    def start_both(self, connections, mode="unix", more=""):
        positions, self.box = read_state(files("alkane")[1])
        lines = [f"{len(positions)}", "", *("C {} {} {}".format(*row) for row in positions), ""]
        (self.folder / "start.xyz").write_text("\n".join(lines))
        cell = self.box.T.ravel().tolist()
        text = INPUT.format(steps=self.steps, mode=mode, more=more, beads=BEADS, cell=cell)
        (self.folder / "input.xml").write_text(text)
        options = ["--unix", "./socket", "--connections", connections, "--wait", HANG_SECONDS]
        driver = self.start("forcemux", "ipi", *options, *files("alkane"))
        return driver, self.start("i-pi", "input.xml")

    def check_run(self, connections, more=""):
        driver, server = self.start_both(connections, more=more)
        self.finish(server)
        self.assertRegex(self.finish(driver), f"connections +{connections} of {connections} used")

        table = HARTREE * np.loadtxt(self.folder / "run.out")
        conserved, potential, virial = table[:, 0], table[:, 1], table[:, 2:]
        self.assertEqual(len(table), self.steps + 1)
        self.assertLess(conserved.std(), 0.02 * potential.std())

        text = ElementTree.parse(self.folder / "run.end").findtext("system/beads/q", "")
        beads = BOHR * np.array(json.loads(text)).reshape(BEADS, -1, 3)
        self.assertGreater(abs(beads[0] - beads[1]).max(), 1e-3)
        answers = []
        for bead, positions in enumerate(beads):
            state = write_state(self.folder / "bead.xml", positions, self.box)
            answers.append(
                self.summary("forcemux", "eval", "--reference", files("alkane")[0], state)
            )
            lines = (self.folder / f"run.forces_{bead}.xyz").read_text().splitlines()
            forces = HARTREE / BOHR * np.loadtxt(lines[-len(positions) :], usecols=(1, 2, 3))
            self.assertLess(relative_error(forces, answers[-1]["forces"]), 1e-3)
        self.assertAlmostEqual(potential[-1], np.mean([a["energy"] for a in answers]), delta=0.02)
        # i-PI reports xx, yy, zz, xy, xz and yz of the beads' sum, over the volume.
        total = np.sum([answer["virial"] for answer in answers], axis=0)
        expected = total[[0, 1, 2, 0, 0, 1], [0, 1, 2, 1, 2, 2]] / np.linalg.det(self.box / BOHR)
        self.assertLess(relative_error(virial[-1], expected), 1e-3)

    def test_eight_beads_on_eight_connections(self):
        self.check_run(BEADS)

    def test_eight_beads_in_padded_batches_on_two(self):
        self.check_run(2, "<batch_size>5</batch_size>")

    def test_the_shared_memory_mode_is_refused_by_name(self):
        driver, _ = self.start_both(1, mode="shm")
        self.assertIn("mode 'shm'", self.finish(driver, status=1))


class Misuse(Server):
    def test_a_server_that_breaks_the_protocol_is_named(self):
        for cause, message in [
            ("sent 'GETFORCE', which", b"GETFORCE    "),
            ("sent 'HTTP/1.1 ???'", b"HTTP/1.1 \x1b\r\n"),
            ("hung up in the middle", b"POSDATA     " + bytes(100)),
            ("length of -1 bytes", b"INIT        " + b"\xff" * 8),
        ]:
            with self.subTest(cause), socket.create_server(("127.0.0.1", 0)) as server:
                address = "{}:{}".format(*server.getsockname())
                driver = self.start("forcemux", "ipi", "--tcp", address, *files("alkane"))
                server.settimeout(HANG_SECONDS)
                with server.accept()[0] as connection:
                    connection.sendall(message)
                self.assertIn(cause, self.finish(driver, status=1))

    def test_addresses_that_lead_nowhere_are_named(self):
        command = ["forcemux", "ipi", *files("alkane")]
        self.assert_fails(
            "cannot connect to ./none: No such", *command, "--unix", "./none", "--wait", 0
        )
        self.assert_fails("not HOST:PORT", *command, "--tcp", "31415")
        self.assert_fails("either --unix or --tcp", *command, status=2)


if __name__ == "__main__":
    unittest.main()
