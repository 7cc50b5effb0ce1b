"""Creates the virtual sites of a GROMACS topology, and finds the terms that they make constant."""

import itertools
import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import openmm

from ._topology import AtomPair, VirtualSite, create_collinear_site

# The function types of [ virtual_sites3 ].
LINEAR, FIXED_DISTANCE, FIXED_ANGLE, OUT_OF_PLANE = 1, 2, 3, 4


class SiteDefinition(NamedTuple):
    function: int
    parents: tuple[int, ...]
    values: tuple[float, ...]

    def has_function(self, three_parent_functions: Collection[int]) -> bool:
        return len(self.parents) == 3 and self.function in three_parent_functions


def create_site(definition: SiteDefinition, bonds: list[AtomPair]) -> VirtualSite:
    function, parents, values = definition
    if len(parents) == 2:
        if function == FIXED_DISTANCE:
            return create_collinear_site(parents[0], parents[1], values[0], bonds)
        return VirtualSite(openmm.TwoParticleAverageSite, parents, (1 - values[0], values[0]))
    if function == LINEAR:
        return VirtualSite(openmm.ThreeParticleAverageSite, parents, (1 - sum(values), *values))
    if function == OUT_OF_PLANE:
        return VirtualSite(openmm.OutOfPlaneSite, parents, tuple(values))
    fraction, angle = (values[0], 0.0) if function == FIXED_DISTANCE else (0.0, values[0])
    distance, angle = values[1], math.radians(angle)
    weights = (1, 0, 0), (-1, 1 - fraction, fraction), (0, -1, 1)
    offset = distance * math.cos(angle), distance * math.sin(angle), 0
    return VirtualSite(openmm.LocalCoordinatesSite, parents, (*weights, offset))


class ConstantTermFilter:
    """Identifies the bonded terms that grompp removes because virtual sites fix their geometry."""

    def __init__(
        self,
        definitions: dict[int, SiteDefinition],
        constraints: Collection[AtomPair],
        settles: Collection[int],
    ) -> None:
        """`settles` has the oxygen index of each SETTLE, whose three pairs are in `constraints`."""
        self._definitions = definitions
        # Here grompp considers only the first pair of a SETTLE.
        ignored_pairs = {pair for o in settles for pair in ((o, o + 2), (o + 1, o + 2))}
        self._constraints = set(constraints) - ignored_pairs

    def is_constant_bond(self, atoms: Sequence[int], *, is_constraint: bool) -> bool:
        fixed_functions = FIXED_DISTANCE, FIXED_ANGLE
        direct_functions = (*fixed_functions, OUT_OF_PLANE) if is_constraint else fixed_functions
        for atom, other in atoms, atoms[::-1]:
            site = self._definitions.get(atom)
            if site and site.has_function(direct_functions) and site.parents[0] == other:
                return True
        return self._is_rigid(atoms, fixed_functions)

    def is_constant_angle(self, atoms: Sequence[int]) -> bool:
        return self._is_rigid(atoms, (FIXED_ANGLE,))

    def is_constant_dihedral(self, atoms: Sequence[int]) -> bool:
        sites, real_atoms = self._partition_atoms(atoms)
        if not sites:
            return False
        parents = set(sites[0].parents)
        return real_atoms <= parents and all(
            len(site.parents) != len(parents) or set(site.parents) == parents for site in sites
        )

    def _partition_atoms(self, atoms: Sequence[int]) -> tuple[list[SiteDefinition], set[int]]:
        sites = [self._definitions[atom] for atom in atoms if atom in self._definitions]
        return sites, {atom for atom in atoms if atom not in self._definitions}

    def _is_rigid(self, atoms: Sequence[int], fixed_functions: Collection[int]) -> bool:
        """Whether `atoms` are sites and parents of one frame, whose shape cannot affect them."""
        sites, real_atoms = self._partition_atoms(atoms)
        if not sites:
            return False
        parents = sites[0].parents
        if not real_atoms <= set(parents) or any(set(s.parents) != set(parents) for s in sites):
            return False
        if real_atoms <= set(parents[:2]) and all(s.has_function(fixed_functions) for s in sites):
            return True
        return self._constraints.issuperset(itertools.combinations(sorted(parents), 2))
