"""Reads and writes the positions and box of an OpenMM State, in nm, and makes a tiny system."""

import itertools
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
POSITIONS, BOX = "Positions/Position", "PeriodicBoxVectors/*"
ATOMS, EDGE = 27, 1.15
ARGON = """<System type="System" version="1">
<PeriodicBoxVectors>
<A x="{edge}" y="0" z="0"/><B x="0" y="{edge}" z="0"/><C x="0" y="0" z="{edge}"/>
</PeriodicBoxVectors>
<Particles>{masses}</Particles><Constraints/>
<Forces><Force type="NonbondedForce" version="4" method="2" cutoff=".57" rfDielectric="78.3"
  useSwitchingFunction="1" switchingDistance=".5" dispersionCorrection="0">
<Particles>{atoms}</Particles><Exceptions/></Force></Forces></System>
""".format(
    edge=EDGE,
    masses='<Particle mass="39.948"/>' * ATOMS,
    atoms='<Particle q="0" sig=".34" eps=".996"/>' * ATOMS,
)


def read_state(path: Path) -> tuple[Array, Array]:
    state = ElementTree.parse(path)
    positions, box = (
        np.array([[float(vector.attrib[axis]) for axis in "xyz"] for vector in state.findall(part)])
        for part in (POSITIONS, BOX)
    )
    return positions, box


def read_clock(path: Path) -> tuple[int, float]:
    """Returns the step number and the time of a State."""
    attributes = ElementTree.parse(path).getroot().attrib
    return int(attributes["stepCount"]), float(attributes["time"])


def read_table(path: Path) -> Any:
    """Returns the rows of an --energies file, as a structured array."""
    return np.genfromtxt(path, delimiter=",", names=True, ndmin=1)


def write_state(path: Path, positions: Array, box: Array) -> Path:
    def vector(tag: str, values: Any) -> str:
        return '<{} x="{}" y="{}" z="{}"/>\n'.format(tag, *values)

    path.write_text(
        '<State type="State" version="1">\n'
        f"<PeriodicBoxVectors>{''.join(map(vector, 'ABC', box))}</PeriodicBoxVectors>\n"
        f"<Positions>{''.join(vector('Position', row) for row in positions)}</Positions>\n"
        "</State>\n"
    )
    return path


def write_argon(folder: Path) -> list[Path]:
    """A fluid that takes thousands of steps a second on a CPU."""
    (folder / "argon.xml").write_text(ARGON)
    lattice = np.array(list(itertools.product(range(3), repeat=3))) * EDGE / 3
    return [folder / "argon.xml", write_state(folder / "lattice.xml", lattice, EDGE * np.eye(3))]
