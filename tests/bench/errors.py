#!/usr/bin/env python3
"""Prints the force errors of forcemux and of OpenMM on the same files. Needs OpenMM.

Both are relative RMS errors against the converged Ewald sum of `forcemux eval --reference`.
"""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import openmm


def forcemux_forces(files: list[Path], *options: str) -> Any:
    output = subprocess.check_output(["forcemux", "eval", "--json", *options, *map(str, files)])
    return np.array(json.loads(output)["forces"])


def openmm_forces(files: list[Path]) -> Any:
    system, state = (openmm.XmlSerializer.deserialize(file.read_text()) for file in files)
    platform = openmm.Platform.getPlatformByName("CPU")
    context = openmm.Context(system, openmm.VerletIntegrator(0.002), platform)
    context.setPeriodicBoxVectors(*state.getPeriodicBoxVectors())
    context.setPositions(state.getPositions())
    forces = context.getState(getForces=True).getForces(asNumpy=True)
    return forces.value_in_unit_system(openmm.unit.md_unit_system)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", type=Path, nargs="+", metavar="FOLDER")
    for folder in parser.parse_args().systems:
        files = [folder / "system.xml", folder / "state.xml"]
        exact = forcemux_forces(files, "--reference")
        ours, theirs = (
            np.linalg.norm(forces - exact) / np.linalg.norm(exact)
            for forces in (forcemux_forces(files), openmm_forces(files))
        )
        print(f"{folder.name:14} forcemux {ours:.2e}  OpenMM {theirs:.2e}")


if __name__ == "__main__":
    main()
