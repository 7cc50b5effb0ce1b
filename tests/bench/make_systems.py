#!/usr/bin/env python3
"""Writes the benchmark's systems, as FOLDER/NAME/system.xml and state.xml. Needs OpenMM.

DHFR and ApoA1 are the structures that OpenMM ships among its examples.
"""

import argparse
import sys
from pathlib import Path
from typing import Any

import openmm
from openmm import app

sys.path.insert(0, str(Path(__file__).parent.parent / "data"))
from make_force_fields import methylacetamide

# Water boxes for the mix, beside water, dhfr and apoa1: the edges and the cut-off, in nm.
MIX = [
    ((2.6, 2.6, 2.6), 0.8),
    ((2.8, 3.1, 3.4), 1.0),
    ((3.3, 3.3, 3.3), 1.2),
    ((3.6, 3.6, 3.6), 0.9),
    ((3.0, 4.0, 5.0), 1.0),
    ((4.2, 4.2, 4.2), 0.8),
    ((4.5, 4.5, 4.5), 1.1),
    ((4.0, 4.0, 7.0), 0.9),
    ((5.1, 5.1, 5.1), 1.2),
    ((5.5, 5.5, 5.5), 1.0),
    ((7.0, 6.0, 5.0), 0.8),
    ((6.6, 6.6, 6.6), 0.9),
    ((7.2, 7.2, 7.2), 1.0),
]


def write(folder: Path, field: Any, structure: Any, cutoff: float = 0.9, **options: float) -> None:
    if folder.exists():
        return
    system = field.createSystem(
        structure.topology, app.PME, cutoff, app.HBonds, ewaldErrorTolerance=5e-4, **options
    )
    platform = openmm.Platform.getPlatformByName("CPU")
    context = openmm.Context(system, openmm.VerletIntegrator(0.002), platform)
    context.setPositions(structure.positions)
    openmm.LocalEnergyMinimizer.minimize(context, maxIterations=10)
    folder.mkdir(parents=True)
    for name, value in (("system", system), ("state", context.getState(getPositions=True))):
        (folder / f"{name}.xml").write_text(openmm.XmlSerializer.serialize(value))


def water(field: Any, *vectors: tuple[float, float, float]) -> Any:
    modeller = app.Modeller(app.Topology(), [])
    modeller.addSolvent(field, boxVectors=[openmm.Vec3(*vector) for vector in vectors])
    return modeller


def brick(field: Any, x: float, y: float, z: float) -> Any:
    return water(field, (x, 0, 0), (0, y, 0), (0, 0, z))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    amber99 = app.ForceField("amber99sb.xml", "tip3p.xml")
    amber14 = app.ForceField(*(f"amber14/{n}.xml" for n in ("protein.ff14SB", "lipid17", "tip3p")))
    dhfr, apoa1 = (
        app.PDBFile(str(next(Path(sys.prefix, "share", "openmm").rglob(file))))
        for file in ("5dfr_solv-cube_equil.pdb", "apoa1.pdb")
    )
    write(folder / "dhfr", amber99, dhfr)
    write(folder / "apoa1", amber14, apoa1)
    write(folder / "long", amber14, apoa1, 2.6)  # one session of it can fill a GPU
    write(folder / "amber", amber14, dhfr, 1.2)
    charmm36 = app.ForceField("charmm36.xml", "charmm36/water.xml")
    write(folder / "charmm36", charmm36, dhfr, 1.2, switchDistance=1.0)
    ligand, field = methylacetamide(3)
    write(folder / "ligand", field, ligand)
    write(folder / "water", amber99, brick(amber99, 3, 3, 3))

    # Three of the same volume of water: a cube, a rhombic dodecahedron, and the cube with twice
    # its height of vacuum above it.
    edge = 6.2
    cube = brick(amber99, edge, edge, edge)
    write(folder / "cube", amber99, cube)
    cube.topology.setUnitCellDimensions(openmm.Vec3(edge, edge, 3 * edge))
    write(folder / "slab", amber99, cube)
    a = edge * 2 ** (1 / 6)
    skewed = water(amber99, (a, 0, 0), (0, a, 0), (a / 2, a / 2, a / 2**0.5))
    write(folder / "dodecahedron", amber99, skewed)

    for number, (edges, cutoff) in enumerate(MIX):
        write(folder / f"mix{number:02}", amber99, brick(amber99, *edges), cutoff)


if __name__ == "__main__":
    main()
