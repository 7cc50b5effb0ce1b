"""Positions that come from a dump file or from i-PI are evaluated on the device."""

import re
import socket
import struct
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from compare import FORCEMUX, HANDOVER, STOCK, Comparison, fluid, pairs, read_thermo, report
from launch import HANG_SECONDS

ANGSTROM_PER_BOHR = 0.52917721
WRITE_FRAME = """
    write_dump all custom frames id x y z modify append yes format float %.17g
    reset_timestep $(step+1)
"""


def serve_frames(server, box_length, frames):
    """Acts as i-PI, and returns the forces of each frame."""
    connection, _ = server.accept()
    connection.settimeout(HANG_SECONDS)
    cell = np.eye(3) * box_length / ANGSTROM_PER_BOHR
    forces = []
    with connection, connection.makefile("rb") as replies:
        for positions in frames:
            header = b"POSDATA     " + cell.tobytes() + np.linalg.inv(cell).tobytes()
            body = struct.pack("i", len(positions)) + (positions / ANGSTROM_PER_BOHR).tobytes()
            connection.sendall(header + body + b"GETFORCE    ")
            replies.read(12 + 8 + 4)  # the header, the energy and the atom count
            forces.append(np.frombuffer(replies.read(positions.nbytes)))
            replies.read(9 * 8)  # the virial
            replies.read(*struct.unpack("i", replies.read(4)))
    return np.array(forces)


class Frames(Comparison):
    def test_rerun_of_a_trajectory(self):
        model = fluid() + pairs()
        dump = "dump frames all custom 5 frames id x y z\n"
        self.lammps(STOCK, f"{model}fix nve all nve\n{dump}run 20")
        script = f"{model + report()}thermo 5\nvelocity all set 0 0 0\nrerun frames dump x y z"
        ours = self.result(FORCEMUX, script, 2)
        self.assertEqual([step for step, _ in re.findall(HANDOVER, ours.log)], ["0"])
        self.assertIn("step 5: resuming on the device", ours.log)
        self.assert_close(ours, self.result(STOCK, script, 2))

    def test_rerun_of_finite_differences(self):
        model = fluid() + pairs()
        strain = "change_box all x scale 1.000001 remap\n"
        displace = "displace_atoms all random 0.05 0.05 0.05 7 units box\n"
        self.lammps(STOCK, model + 3 * (WRITE_FRAME + strain + WRITE_FRAME + displace))
        script = f"{model + report()}thermo 1\nrerun frames dump x y z"
        ours, stock = (self.result(program, script, 2) for program in (FORCEMUX, STOCK))
        self.assertRegex(ours.log, "step 1: two frames differ by only .* sigma")
        np.testing.assert_allclose(ours.thermo, stock.thermo, rtol=1e-11)

    def test_fix_ipi(self):
        script = """
            units real
            lattice sc 4
            region box block 0 6 0 6 0 6
            create_box 1 box
            create_atoms 1 box
            mass 1 40
            pair_style lj/cut 8.5
            pair_coeff 1 1 0.24 3.4
            neigh_modify delay 0
            fix driver all ipi 127.0.0.1 {}
            run 4"""
        sites = 4.0 * np.array(list(np.ndindex(6, 6, 6)))
        frames = sites + np.random.default_rng(1).uniform(-0.3, 0.3, (4, *sites.shape))
        logs, forces = [], []
        for program in (FORCEMUX, STOCK):
            with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as executor:
                server.settimeout(HANG_SECONDS)
                future = executor.submit(serve_frames, server, 24, frames)
                logs.append(self.lammps(program, script.format(server.getsockname()[1])))
                forces.append(future.result())
        self.assertEqual([step for step, _ in re.findall(HANDOVER, logs[0])], ["0"])
        self.assertIn("step 1: resuming on the device", logs[0])
        np.testing.assert_allclose(*forces, atol=2e-5 * np.abs(forces[1]).max())

    def test_fix_pimd(self):
        script = f"""{fluid("real", before="atom_modify map array") + pairs()}
            timestep 0.02
            fix beads all pimd method nmpimd fmass 1 temp 3000 nhc 4
            thermo_style custom step pe
            thermo 1
            run 4"""
        logs = []
        for program in (FORCEMUX, STOCK):
            self.lammps([*program, "-partition", "2x1"], script, 2)
            logs.append((self.folder / "log.lammps.1").read_text())
        self.assertIn("on device", logs[0])
        self.assertNotRegex(logs[0], HANDOVER)
        np.testing.assert_allclose(*map(read_thermo, logs), rtol=1e-4)


if __name__ == "__main__":
    unittest.main()
