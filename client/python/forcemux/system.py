"""The description of a system. forcemux_types.h defines each field; counts follow from shapes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from numpy.typing import ArrayLike

from .constants import Electrostatics, LJModifier, Mixing, SiteKind, TermKind


class Lambda(NamedTuple):
    """Where a system is between state A (0) and state B (1), or a value for each of the two."""

    coulomb: float = 0.0
    lennard_jones: float = 0.0


class Perturbation(NamedTuple):
    """An atom's state B."""

    atom: int
    type: int
    charge: float


@dataclass(eq=False, slots=True)
class Terms:
    """Listed terms of one kind, with a row of atoms and a row of parameters for each."""

    kind: TermKind
    atoms: ArrayLike
    parameters: ArrayLike
    periodic: bool = False


@dataclass(eq=False, slots=True)
class Site:
    """A virtual site. `weights` has a column for each parent, and a row for the origin; all kinds
    but AVERAGE have two more, for the directions u and v."""

    kind: SiteKind
    atom: int
    parents: Sequence[int]
    weights: ArrayLike
    cross: float = 0.0
    offset: tuple[float, float, float] = (0.0, 0.0, 0.0)


@dataclass(eq=False, slots=True, kw_only=True)
class System:
    """Everything that stays the same from step to step. Zero or None means the default.

    Units are nm, kJ/mol and e, unless `length_unit` and `energy_unit` give others.
    """

    atom_count: int

    cutoff: float = 0.0
    box: ArrayLike | None = None  # (3, 3): the vectors a, b and c, one a row
    no_box: bool = False

    charges: ArrayLike | None = None  # (atom_count,)
    electrostatics: Electrostatics = Electrostatics.COULOMB
    dielectric: float = 0.0
    ewald_tolerance: float = 0.0
    ewald_alpha: float = 0.0
    ewald_waves: tuple[int, int, int] = (0, 0, 0)
    pme_grid: tuple[int, int, int] = (0, 0, 0)
    pme_order: int = 0

    types: ArrayLike | None = None  # (atom_count,); None if atom i has type i
    mixing: Mixing = Mixing.LORENTZ_BERTHELOT
    sigma: ArrayLike | None = None  # (types,)
    epsilon: ArrayLike | None = None
    c6: ArrayLike | None = None  # (types, types), under Mixing.TABLE
    c12: ArrayLike | None = None
    lj_cutoff: float = 0.0
    lj_modifier: LJModifier = LJModifier.POTENTIAL_SWITCH
    switch_distance: float = 0.0
    dispersion_correction: bool = False
    lj_pme: bool = False
    lj_alpha: float = 0.0
    lj_grid: tuple[int, int, int] = (0, 0, 0)

    exclusions: ArrayLike | None = None  # (n, 2)
    periodic_exclusions: bool = False
    links: ArrayLike | None = None  # (n, 2)
    coulomb_scales: tuple[float, float, float] = (0.0, 0.0, 0.0)
    lj_scales: tuple[float, float, float] = (0.0, 0.0, 0.0)

    term_lists: Sequence[Terms] = ()
    cmap_energies: ArrayLike | None = None  # (maps, size, size): [map, second torsion, first]
    sites: Sequence[Site] = ()

    perturbations: Sequence[Perturbation] = ()
    lambda_: tuple[float, float] = Lambda()
    soft_core_alpha: tuple[float, float] = Lambda()
    soft_core_sigma: float = 0.0

    length_unit: float = 0.0
    energy_unit: float = 0.0
    coulomb_constant: float = 0.0

    atom_totals: bool = False
    region_count: int = 0
    region: int = 0
