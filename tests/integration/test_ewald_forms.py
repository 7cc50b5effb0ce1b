"""The tabulated and the analytical direct part of Ewald's sum agree, each on its own daemon."""

import json
import math
import os
import subprocess
import sys
import unittest

FORCEMUX = sys.argv.pop(1)


def evaluate(name, form):
    files = [f"tests/data/{name}/{part}.xml" for part in ("system", "state")]
    command = [FORCEMUX, "run", "--", FORCEMUX, "eval", "--json", *files]
    environment = {**os.environ, "FORCEMUX_EWALD": form}
    result = json.loads(subprocess.check_output(command, env=environment))
    return result["energy"], [value for force in result["forces"] for value in force]


class EwaldForms(unittest.TestCase):
    def test_forces_and_energy_agree(self):
        energy, forces = evaluate("ligand", "analytical")
        table_energy, table_forces = evaluate("ligand", "tabulated")
        self.assertNotEqual(forces, table_forces, "the setting has changed nothing")
        self.assertLess(math.dist(forces, table_forces), 1e-5 * math.hypot(*forces))
        self.assertLess(abs(energy - table_energy), 1e-5 * abs(energy))


if __name__ == "__main__":
    unittest.main()
