"""Restates any lattice as a box that forcemux accepts, and repeats a system to fill it."""

from dataclasses import replace
from typing import Any

import numpy as np
from ase.geometry import minkowski_reduce
from numpy.typing import ArrayLike, NDArray

from .constants import TermKind
from .system import Perturbation, System

Reals = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]
# A new box is this much wider than it must be, lest a barostat keep calling for another.
MARGIN = 1.05
RESTRAINT_KINDS = (TermKind.RESTRAINT, TermKind.ABSOLUTE_RESTRAINT)


def upright(vectors: Reals) -> tuple[Reals, Reals]:
    """Right-handed vectors as a box with a along x, b in the xy plane and the least skew, and the
    rotation that takes them there."""
    rotation, upper = np.linalg.qr(vectors.T)
    signs = np.sign(np.diag(upper))
    box = upper.T * signs
    for row, column in (2, 1), (2, 0), (1, 0):
        box[row] -= np.rint(box[row, column] / box[column, column]) * box[column]
    return box, rotation * signs


def fits(vectors: Reals, cutoff: float) -> bool:
    return bool(np.linalg.det(vectors) > 0 and np.diag(upright(vectors)[0]).min() >= 2 * cutoff)


def choose_supercell(cell: Reals, cutoff: float) -> tuple[Integers, Integers]:
    """Lattice vectors, in terms of the cell's, that span a box which fits the cut-off; and likewise
    the origin of each copy of the cell in that box."""
    basis = np.eye(3, dtype=np.int64)
    if not fits(cell, cutoff):
        basis = minkowski_reduce(cell)[1]
        # Turning a vector round keeps the lattice, whereas a reflection would invert torsions.
        basis = basis * round(np.sign(np.linalg.det(basis @ cell)))
    widths = np.diag(upright(basis @ cell)[0])
    repeats = np.where(widths >= 2 * cutoff, 1, np.ceil(MARGIN * 2 * cutoff / widths)).astype(int)
    return repeats[:, None] * basis, np.indices(tuple(repeats)).reshape(3, -1).T @ basis


def restrained(system: System) -> bool:
    return any(terms.kind in RESTRAINT_KINDS for terms in system.term_lists)


def rotated(system: System, rotation: Reals) -> System:
    """The system with the points of its restraints turned, the only directions that it has."""
    lists = list(system.term_lists)
    for index, terms in enumerate(lists):
        if terms.kind in RESTRAINT_KINDS:
            parameters = np.array(terms.parameters, np.float64).reshape(-1, 4)
            parameters[:, :3] = parameters[:, :3] @ rotation
            lists[index] = replace(terms, parameters=parameters)
    return replace(system, term_lists=lists)


def repeated(system: System, copies: int) -> System:
    """Several copies of the system as one, with no terms between them."""
    if copies == 1:
        return system
    if (
        restrained(system)
        or system.periodic_exclusions
        or any(t.periodic for t in system.term_lists)
    ):
        raise ValueError(
            "the cell is under twice the cut-off, and cannot be repeated since the system has "
            "restraints, or terms or exclusions that take the nearest image"
        )
    starts = range(0, copies * system.atom_count, system.atom_count)

    def values(rows: ArrayLike | None) -> Any:
        return None if rows is None else np.concatenate([np.asarray(rows)] * copies)

    def atoms(rows: ArrayLike | None) -> Any:
        return None if rows is None else np.concatenate([np.add(rows, start) for start in starts])

    has_types = system.sigma is not None or system.c6 is not None
    own_types = np.arange(system.atom_count) if has_types else None
    return replace(
        system,
        atom_count=copies * system.atom_count,
        charges=values(system.charges),
        types=values(own_types if system.types is None else system.types),
        exclusions=atoms(system.exclusions),
        links=atoms(system.links),
        term_lists=[
            replace(terms, atoms=atoms(terms.atoms), parameters=values(terms.parameters))
            for terms in system.term_lists
        ],
        sites=[
            replace(site, atom=site.atom + start, parents=[p + start for p in site.parents])
            for start in starts
            for site in system.sites
        ],
        perturbations=[
            Perturbation(atom + start, kind, charge)
            for start in starts
            for atom, kind, charge in system.perturbations
        ],
    )
