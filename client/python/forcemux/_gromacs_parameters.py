"""Stores the force-field sections of a GROMACS topology, and looks up parameters as grompp does."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ._memory import Doubles
from ._text import Line, locate_errors
from ._topology import TypeNames, canonicalize_names, create_cmap_grid

WILDCARD = "X"
Parameters = tuple[float, ...]

# The number of state A parameters of each function type that is read, by section.
PARAMETER_COUNTS = {
    "bonds": {1: 2, 2: 2, 3: 3, 4: 3, 5: 0, 6: 2},
    "constraints": {1: 1, 2: 1},
    "angles": {1: 2, 5: 4},
    "dihedrals": {1: 3, 2: 2, 3: 6, 4: 3, 5: 4, 9: 3},
    "pairs": {1: 2, 2: 5},
    "pairs_nb": {1: 4},
    "settles": {1: 2},
    "cmap": {1: 0},
    "virtual_sites2": {1: 1, 2: 1},
    "virtual_sites3": {1: 2, 2: 2, 3: 2, 4: 3},
}
# The section that each bonded type section serves, and its number of atoms.
_BONDED_TYPE_SECTIONS = {
    "bondtypes": ("bonds", 2),
    "constrainttypes": ("constraints", 2),
    "angletypes": ("angles", 3),
}
# grompp skips the parameters of the implicit solvent that it no longer has.
_IGNORED_SECTIONS = "implicit_genborn_params", "implicit_surface_params"
PARAMETER_SECTIONS = (
    *("defaults", "atomtypes", "nonbond_params", "pairtypes", "dihedraltypes", "cmaptypes"),
    *_BONDED_TYPE_SECTIONS,
    *_IGNORED_SECTIONS,
)


class AtomType(NamedTuple):
    bonded_type: str
    atomic_number: int
    mass: float
    charge: float
    particle_type: str
    lj_parameters: Parameters


class DihedralType(NamedTuple):
    order: int  # in the file
    names: TypeNames
    terms: list[Parameters]


class ForceField:
    """Lennard-Jones parameters are c6 and c12 under combination rule 1, else sigma and epsilon."""

    def __init__(self) -> None:
        self.combination_rule = 0
        self.generates_pairs = False
        self.fudge_lj = self.fudge_qq = 1.0
        self.atom_types: dict[str, AtomType] = {}
        self.cmap_grids: list[Doubles] = []
        self._cmap_names: list[list[tuple[str, str, str]]] = []
        self._nonbonded_types: dict[frozenset[str], Parameters] = {}
        self._pair_types: dict[frozenset[str], Parameters] = {}
        self._bonded_types: dict[tuple[str, int, TypeNames], Parameters] = {}
        # By function type, then by the lesser of the type names and their reverse.
        self._dihedral_types: dict[int, dict[TypeNames, DihedralType]] = defaultdict(dict)

    def add_line(self, section: str, line: Line) -> None:
        if section == "defaults":
            self._read_defaults(line)
        elif section == "atomtypes":
            self._add_atom_type(line)
        elif section in ("nonbond_params", "pairtypes"):
            if (function := line.parse_integer(2)) != 1 and section == "nonbond_params":
                raise line.create_error(f"[ {section} ] function type {function} is not supported")
            table = self._pair_types if section == "pairtypes" else self._nonbonded_types
            table[frozenset(line.fields[:2])] = line.parse_floats(3, 2)
        elif section == "dihedraltypes":
            self._add_dihedral_type(line)
        elif section == "cmaptypes":
            self._add_cmap_type(line)
        elif section not in _IGNORED_SECTIONS:
            term_section, atom_count = _BONDED_TYPE_SECTIONS[section]
            function = line.parse_integer(atom_count)
            names = tuple(line.fields[:atom_count])
            count = PARAMETER_COUNTS[term_section].get(function, 0)
            key = term_section, function, canonicalize_names(names)
            self._bonded_types[key] = line.parse_floats(atom_count + 1, count)

    def _read_defaults(self, line: Line) -> None:
        if self.combination_rule:
            raise line.create_error("the topology has a second [ defaults ] line")
        if line.fields[0].upper() not in ("1", "LJ"):
            raise line.create_error(f"nbfunc {line.fields[0]} (Buckingham) is not supported")
        rule_names = {"geometric": 1, "arithmetic": 2, "geomsigeps": 3}
        self.combination_rule = rule_names.get(line.get_field(1).lower()) or line.parse_integer(1)
        if self.combination_rule not in rule_names.values():
            raise line.create_error(f"comb-rule must be 1, 2 or 3, but is {self.combination_rule}")
        self.generates_pairs = len(line.fields) > 2 and line.fields[2][0] in "yY"
        given_values = line.parse_floats(3, min(len(line.fields) - 3, 3))
        self.fudge_lj, self.fudge_qq, power = *given_values, *(1.0, 1.0, 12.0)[len(given_values) :]
        if power != 12:
            raise line.create_error(
                f"the repulsion power {power:g} is not supported: it must be 12"
            )

    def _add_atom_type(self, line: Line) -> None:
        # The bonded type and the atomic number are optional; the particle type shows the layout.
        letter_indices = [
            i for i, text in enumerate(line.fields) if len(text) == 1 and text.isalpha()
        ]
        index = next((i for i in (5, 3) if i in letter_indices), 4)
        lj_parameters = line.parse_floats(index + 1, 2)
        has_atomic_number = index == 5 or (index == 4 and line.fields[1].lstrip("+-").isdigit())
        has_bonded_type = index - 3 > has_atomic_number
        self.atom_types[line.fields[0]] = AtomType(
            line.fields[1 if has_bonded_type else 0],
            line.parse_integer(index - 3) if has_atomic_number else 0,
            line.parse_float(index - 2),
            line.parse_float(index - 1),
            line.fields[index].upper(),
            lj_parameters,
        )

    def _add_dihedral_type(self, line: Line) -> None:
        name_count = 2 if len(line.get_field(2)) == 1 and line.fields[2].isdigit() else 4
        function = line.parse_integer(name_count)
        names = tuple(line.fields[:name_count])
        if name_count == 2 and function == 2:
            names = names[0], WILDCARD, WILDCARD, names[1]
        elif name_count == 2:
            names = WILDCARD, *names, WILDCARD
        term = line.parse_floats(name_count + 1, PARAMETER_COUNTS["dihedrals"].get(function, 0))
        table = self._dihedral_types[1 if function == 9 else function]
        key = canonicalize_names(names)
        if not (entry := table.get(key)):
            table[key] = DihedralType(len(table), names, [term])
        elif function != 9:
            entry.terms[:] = [term] * len(entry.terms)
        elif entry.names == names and entry.order == len(table) - 1:
            entry.terms.append(term)
        elif entry.terms != [term]:
            raise line.create_error(
                f"a second block of function type 9 redefines the dihedral type {' '.join(names)}"
            )

    def _add_cmap_type(self, line: Line) -> None:
        size = line.parse_integer(6)
        if line.parse_integer(7) != size:
            raise line.create_error("a CMAP grid must be square")
        energies = line.parse_floats(8, len(line.fields) - 8)
        with locate_errors(line):
            self.cmap_grids.append(create_cmap_grid(energies, size))
        self._cmap_names.append([text.partition("-") for text in line.fields[:5]])

    def find_bonded_type(self, section: str, function: int, names: TypeNames) -> Parameters | None:
        return self._bonded_types.get((section, function, canonicalize_names(names)))

    def find_dihedral_type(self, function: int, names: TypeNames) -> DihedralType | None:
        """The first type with the fewest wildcards, with its names in the matching direction."""
        table = self._dihedral_types[1 if function == 9 else function]
        # grompp has no wildcards for Fourier dihedrals.
        choices = [(name,) if function == 5 else (name, WILDCARD) for name in names]
        matches = [
            entry._replace(names=pattern)
            for pattern in itertools.product(*choices)
            if (entry := table.get(canonicalize_names(pattern)))
        ]

        def get_rank(match: DihedralType) -> tuple[int, int, bool]:
            is_reversed = table[canonicalize_names(match.names)].names != match.names
            return match.names.count(WILDCARD), match.order, is_reversed

        return min(matches, key=get_rank, default=None)

    def find_cmap_type(self, names: TypeNames, residue_names: Sequence[str]) -> int | None:
        """The index of the first match. A type may name a residue too, as in `XC-ALA` or `C-*`."""
        for index, patterns in enumerate(self._cmap_names):
            if all(
                name == type_name and residue in ("", "*", residue_name)
                for (type_name, _, residue), name, residue_name in zip(
                    patterns, names, residue_names, strict=True
                )
            ):
                return index
        return None

    def find_pair_type(self, first: str, second: str) -> Parameters | None:
        if (key := frozenset((first, second))) in self._pair_types or not self.generates_pairs:
            return self._pair_types.get(key)
        v, w = self.combine_types(first, second)
        return v * (self.fudge_lj if self.combination_rule == 1 else 1), w * self.fudge_lj

    def combine_types(self, first: str, second: str) -> Parameters:
        if parameters := self._nonbonded_types.get(frozenset((first, second))):
            return parameters
        (v1, w1), (v2, w2) = (self.atom_types[name].lj_parameters for name in (first, second))
        if w1 * w2 < 0 or (self.combination_rule == 1 and v1 * v2 < 0):
            raise ValueError(f"the atom types {first} and {second} have a negative parameter")
        v = (abs(v1) + abs(v2)) / 2 if self.combination_rule == 2 else math.sqrt(abs(v1 * v2))
        return -v if self.combination_rule != 1 and min(v1, v2) < 0 else v, math.sqrt(w1 * w2)

    def convert_to_c6_c12(self, parameters: Sequence[float]) -> tuple[float, float]:
        v, w = parameters
        if self.combination_rule == 1:
            return v, w
        # A negative sigma means c6 = 0.
        return 4 * w * max(v, 0) ** 6, 4 * w * v**12
