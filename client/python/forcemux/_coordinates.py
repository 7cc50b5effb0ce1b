"""Reads the coordinate files of forcemux-convert."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from openmm import Vec3, app, unit
from openmm.app.internal.unitcell import reducePeriodicBoxVectors

from ._memory import Doubles
from ._text import Line, open_for_openmm, read_lines

# CHARMM writes this for an atom that has no position, in nm.
CHARMM_UNDEFINED_COORDINATE = 999.9
GRO_FIRST_COLUMN = 20


class Coordinates(NamedTuple):
    positions: Doubles  # nm
    box: Any = None
    velocities: Any = None


def convert_to_nm(positions: Any) -> Doubles:
    return np.array(positions.value_in_unit(unit.nanometer), np.float64).reshape(-1, 3)


def read_amber_coordinates(path: Path) -> Coordinates:
    with open_for_openmm(path, is_text=False) as name:
        file = app.AmberInpcrdFile(name)
    # For one or two atoms, OpenMM reports an absent part as False.
    box, velocities = (
        None if part is False else part for part in (file.boxVectors, file.velocities)
    )
    return Coordinates(convert_to_nm(file.positions), box, velocities)


def read_charmm_coordinates(path: Path) -> Coordinates:
    # OpenMM's reader does not terminate on such a file.
    if all(text.strip()[:1] in ("", "*") for text in read_lines(path)[1:]):
        raise ValueError(f"{path}: there is nothing after the title")
    with open_for_openmm(path) as name:
        positions = convert_to_nm(app.CharmmCrdFile(name).positions)
    if (is_undefined := np.isclose(positions, CHARMM_UNDEFINED_COORDINATE).all(axis=1)).any():
        raise ValueError(f"{path}: the position of atom {is_undefined.argmax() + 1} is undefined")
    return Coordinates(positions)


def read_gro_box(line: Line) -> Any:
    if len(line.fields) not in (3, 9):
        raise line.create_error(f"expected a box of 3 or 9 numbers, but found {len(line.fields)}")
    ax, by, cz, ay, az, bx, bz, cx, cy = (*line.parse_floats(0, len(line.fields)), *[0.0] * 6)[:9]
    if ax == by == cz == 0:
        return None
    if min(ax, by, cz) <= 0 or ay or az or bz:
        raise line.create_error("the box must be lower triangular, with a positive diagonal")
    vectors = Vec3(ax, 0, 0), Vec3(bx, by, 0), Vec3(cx, cy, cz)
    return reducePeriodicBoxVectors(vectors * unit.nanometer)


def read_gromacs_coordinates(path: Path) -> Coordinates:
    """Reads the first frame. The spacing of the decimal points gives the width of the columns."""
    lines = read_lines(path)
    atom_count = Line(path, 2, "".join(lines[1:2]).split()).parse_integer(0)
    if not 0 < atom_count <= len(lines) - 3:
        raise ValueError(
            f"{path} has {len(lines)} lines, which do not hold {atom_count} atoms and a box"
        )
    points = [i for i, character in enumerate(lines[2][GRO_FIRST_COLUMN:]) if character == "."]
    if len(points) < 3:
        raise Line(path, 3, []).create_error("expected three coordinates from column 21 on")
    width, value_count = points[1] - points[0], 6 if len(points) >= 6 else 3
    starts = range(GRO_FIRST_COLUMN, GRO_FIRST_COLUMN + value_count * width, width)
    values = np.zeros((atom_count, 6))
    for index, text in enumerate(lines[2 : 2 + atom_count]):
        columns = [text[start : start + width] for start in starts]
        # Atoms that were appended to a frame often have no velocity.
        columns = columns if "".join(columns[3:]).strip() else columns[:3]
        line = Line(path, index + 3, [column.strip() for column in columns])
        if any(column.find(".") != points[0] for column in columns[:3]):
            raise line.create_error("the coordinates are not in the columns of the first atom")
        values[index, : len(columns)] = line.parse_floats(0, len(columns))
    box = read_gro_box(Line(path, atom_count + 3, lines[atom_count + 2].split()))
    return Coordinates(
        values[:, :3].copy(), box, values[:, 3:].copy() if values[:, 3:].any() else None
    )


def read_pdb_coordinates(path: Path) -> Coordinates:
    with open_for_openmm(path) as name:
        file = (app.PDBxFile if path.suffix.lower() == ".cif" else app.PDBFile)(name)
    box = file.topology.getPeriodicBoxVectors()
    # The PDB format gives a structure with no cell a cube of one angstrom.
    is_cell = box is not None and box[0][0] > 0.11 * unit.nanometer
    return Coordinates(convert_to_nm(file.positions), box if is_cell else None)
