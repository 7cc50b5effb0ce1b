"""Converts the sections of one GROMACS molecule type to terms."""

import math
import re
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ._constraints import add_constraint, constrain_bonds, find_water_atoms
from ._gromacs_parameters import PARAMETER_COUNTS, WILDCARD, ForceField, Parameters
from ._gromacs_sites import ConstantTermFilter, SiteDefinition, create_site
from ._text import Line, locate_errors
from ._topology import (
    Atom,
    AtomPair,
    Molecule,
    Term,
    TypeNames,
    convert_to_sigma_epsilon,
    guess_atomic_number,
    measure_bond_distances,
    sort_pair,
)

ATOM_COUNTS = {
    **dict.fromkeys(("bonds", "constraints", "pairs", "pairs_nb"), 2),
    **{"settles": 1, "angles": 3, "dihedrals": 4, "cmap": 5},
    **{"virtual_sites2": 3, "virtual_sites3": 4},
}
_FUNCTION_NAMES = {
    "bonds": {2: "GROMOS quartic", 3: "Morse", 4: "cubic", 7: "FENE", 10: "restraint"},
    "angles": {2: "GROMOS cosine", 3: "bond-bond cross", 4: "bond-angle cross", 6: "quartic"}
    | {9: "linear", 10: "restricted bending"},
    "dihedrals": {10: "restricted", 11: "combined bending-torsion"},
}


@dataclass
class MoleculeType:
    name: str
    exclusion_depth: int  # nrexcl
    uses_leap_order: bool
    sections: dict[str, list[Line]] = field(default_factory=lambda: defaultdict(list))
    # Raised only if the system contains this molecule type.
    unsupported_section_error: ValueError | None = None


class Entry(NamedTuple):
    """One line of an interaction section."""

    line: Line
    section: str
    function: int
    atoms: tuple[int, ...]
    parameters: Parameters | None  # None if they come from the force field

    def create_unsupported_error(self) -> ValueError:
        name = _FUNCTION_NAMES.get(self.section, {}).get(self.function)
        name = "tabulated" if self.function in (8, 9) and not name else name
        return self.line.create_error(
            f"[ {self.section} ] function type {self.function}{f' ({name})' if name else ''} "
            "is not supported"
        )


class LeapOrder:
    """The atom order that grompp gives impropers under _FF_AMBER_LEAP_ATOM_REORDERING.

    It depends on all earlier impropers of the topology: the first of each type is not sorted.
    """

    def __init__(self) -> None:
        self._seen: set[tuple[int, TypeNames | tuple[int, ...]]] = set()

    def reorder_atoms(self, entry: Entry, names: TypeNames, k: float) -> tuple[int, ...]:
        names = tuple("" if name == WILDCARD else name for name in names)
        atoms = entry.atoms
        if k and names > names[::-1]:
            names, atoms = names[::-1], atoms[::-1]
        keys = (entry.function, names), (entry.function, atoms)
        if self._seen.isdisjoint(keys):
            self._seen.update(keys)
            return atoms
        (_, first), (_, second), (_, last) = sorted((names[i], atoms[i]) for i in (0, 1, 3))
        return first, second, atoms[2], last


class MoleculeBuilder:
    def __init__(
        self, molecule_type: MoleculeType, force_field: ForceField, leap_order: LeapOrder
    ) -> None:
        self._type = molecule_type
        self._force_field = force_field
        self._leap_order = leap_order
        self._atom_lines = molecule_type.sections["atoms"]
        self._molecule = Molecule()
        for number, line in enumerate(self._atom_lines, 1):
            if line.parse_integer(0) != number:
                raise line.create_error(
                    f"expected atom number {number}, but found {line.fields[0]}"
                )
            for name in line.get_field(1), *line.fields[8:9]:  # of states A and B
                if name not in force_field.atom_types:
                    raise line.create_error(f"[ atomtypes ] does not define {name}")

    def create_molecule(self, arguments: Namespace, type_indices: dict[str, int]) -> Molecule:
        """Adds the molecule's new atom types to `type_indices`."""
        if self._type.unsupported_section_error:
            raise self._type.unsupported_section_error
        molecule = self._molecule
        definitions = self._read_site_definitions()
        self._add_atoms(type_indices, set(definitions))
        anharmonic_bonds = self._add_bonds()
        bonds = [
            pair for pair in molecule.get_bonded_pairs() if definitions.keys().isdisjoint(pair)
        ]
        for index, definition in definitions.items():
            with locate_errors(self._atom_lines[index]):
                molecule.sites[index] = create_site(definition, bonds)
        settles = [entry.atoms[0] for entry in self._read_entries("settles")]
        if arguments.flexible_water:
            self._check_water_is_flexible(bool(settles))
        constrain_bonds(molecule, arguments, rigid_water=False)
        term_filter = ConstantTermFilter(definitions, molecule.constraints, settles)
        self._remove_constant_bonds(term_filter)
        for bond in molecule.bonds:
            if entry := anharmonic_bonds.get(bond.atoms):
                raise entry.create_unsupported_error()
        self._add_angles(term_filter)
        self._add_dihedrals(term_filter)
        self._add_cmap_torsions()
        self._add_pairs()
        return molecule

    def _parse_atom_index(self, line: Line, field_index: int) -> int:
        if not 1 <= (number := line.parse_integer(field_index)) <= len(self._atom_lines):
            raise line.create_error(
                f"atom {number} is out of range: {self._type.name} has {len(self._atom_lines)}"
            )
        return number - 1

    def _read_entries(self, section: str) -> Iterator[Entry]:
        atom_count = ATOM_COUNTS[section]
        for line in self._type.sections[section]:
            atoms = tuple(self._parse_atom_index(line, index) for index in range(atom_count))
            if len(set(atoms)) < atom_count:
                raise line.create_error(f"[ {section} ] names an atom twice")
            function = line.parse_integer(atom_count) if len(line.fields) > atom_count else 1
            entry = Entry(line, section, function, atoms, None)
            if (count := PARAMETER_COUNTS[section].get(function)) is None:
                raise entry.create_unsupported_error()
            # grompp ignores a word in place of the parameters, such as an undefined macro.
            if not count or re.match(r"[-+.\d]", " ".join(line.fields[atom_count + 1 :])):
                entry = entry._replace(parameters=line.parse_floats(atom_count + 1, count))
            yield entry

    def _get_bonded_types(self, atoms: tuple[int, ...]) -> TypeNames:
        atom_types = self._force_field.atom_types
        return tuple(atom_types[self._atom_lines[atom].fields[1]].bonded_type for atom in atoms)

    def _create_missing_type_error(self, entry: Entry) -> ValueError:
        return entry.line.create_error(
            f"[ {entry.section} ] function type {entry.function} has no parameters for the types "
            + " ".join(self._get_bonded_types(entry.atoms))
        )

    def _find_parameters(self, entry: Entry) -> Parameters:
        if entry.parameters is not None:
            return entry.parameters
        names = self._get_bonded_types(entry.atoms)
        if parameters := self._force_field.find_bonded_type(entry.section, entry.function, names):
            return parameters
        raise self._create_missing_type_error(entry)

    def _read_site_definitions(self) -> dict[int, SiteDefinition]:
        definitions = {}
        for entry in *self._read_entries("virtual_sites2"), *self._read_entries("virtual_sites3"):
            if entry.parameters is None:
                raise entry.line.create_error(
                    f"[ {entry.section} ] without explicit parameters is not supported"
                )
            if (site := entry.atoms[0]) in definitions:
                raise entry.line.create_error(f"virtual site {site + 1} has a second definition")
            definitions[site] = SiteDefinition(entry.function, entry.atoms[1:], entry.parameters)
        return definitions

    def _add_atoms(self, type_indices: dict[str, int], sites: set[int]) -> None:
        for index, line in enumerate(self._atom_lines):
            atom_type = self._force_field.atom_types[line.fields[1]]
            # A missing charge group column would shift the charge into its place.
            if len(line.fields) > 5:
                line.parse_integer(5)
            charge = line.parse_float(6) if len(line.fields) > 6 else atom_type.charge
            mass = line.parse_float(7) if len(line.fields) > 7 else atom_type.mass
            if atom_type.particle_type == "S":
                raise line.create_error("shell particles (particle type S) are not supported")
            if mass < 0 or (mass == 0) != (index in sites):
                raise line.create_error(
                    f"atom {index + 1} has mass {mass:g}: it must be 0 for a virtual site, and "
                    "positive for any other atom"
                )
            atomic_number = max(atom_type.atomic_number, 0) or guess_atomic_number(
                line.get_field(4)
            )
            type_index = type_indices.setdefault(line.fields[1], len(type_indices))
            self._molecule.atoms.append(
                Atom(mass, charge, type_index, atomic_number if mass else 0)
            )

    def _add_bonds(self) -> dict[tuple[int, ...], Entry]:
        """Adds bonds, constraints and exclusions. Returns the bonds that are not harmonic."""
        molecule = self._molecule
        anharmonic_bonds = {}
        connections: list[AtomPair] = []
        for entry in self._read_entries("bonds"):
            if entry.function == 6:
                molecule.springs.append(Term(entry.atoms, self._find_parameters(entry)))
                continue
            connections.append(sort_pair(*entry.atoms))
            if entry.function != 5:
                molecule.bonds.append(Term(entry.atoms, self._find_parameters(entry)))
            if entry.function not in (1, 5):
                anharmonic_bonds[entry.atoms] = entry
        for entry in self._read_entries("constraints"):
            (length,) = self._find_parameters(entry)
            with locate_errors(entry.line):
                add_constraint(molecule, sort_pair(*entry.atoms), length)
            if entry.function == 1:
                connections.append(sort_pair(*entry.atoms))
        # grompp derives no exclusions from a SETTLE.
        for entry in self._read_entries("settles"):
            (oxygen,), (oh_length, hh_length) = entry.atoms, entry.line.parse_floats(2, 2)
            if oxygen + 2 >= len(molecule.atoms):
                raise entry.line.create_error("[ settles ] needs two atoms after the oxygen")
            with locate_errors(entry.line):
                add_constraint(molecule, (oxygen, oxygen + 1), oh_length)
                add_constraint(molecule, (oxygen, oxygen + 2), oh_length)
                add_constraint(molecule, (oxygen + 1, oxygen + 2), hh_length)
        molecule.exclusions = set(measure_bond_distances(connections, self._type.exclusion_depth))
        for line in self._type.sections["exclusions"]:
            atom, *others = (self._parse_atom_index(line, i) for i in range(len(line.fields)))
            molecule.exclusions.update(sort_pair(atom, other) for other in others if other != atom)
        return anharmonic_bonds

    def _check_water_is_flexible(self, has_settles: bool) -> None:
        water_atoms = find_water_atoms(self._molecule)
        if has_settles or any(pair[0] in water_atoms for pair in self._molecule.constraints):
            raise ValueError(
                f"--flexible-water: the molecule type {self._type.name} has [ settles ] or "
                "[ constraints ], and no bonds and angles to replace them under #ifdef FLEXIBLE"
            )

    def _remove_constant_bonds(self, term_filter: ConstantTermFilter) -> None:
        molecule = self._molecule
        molecule.bonds = [
            bond
            for bond in molecule.bonds
            if not term_filter.is_constant_bond(bond.atoms, is_constraint=False)
        ]
        for pair in [
            pair for pair in molecule.constraints if not molecule.sites.keys().isdisjoint(pair)
        ]:
            if not term_filter.is_constant_bond(pair, is_constraint=True):
                raise ValueError(
                    f"the constraint between atoms {pair[0] + 1} and {pair[1] + 1} of "
                    f"{self._type.name} involves a virtual site"
                )
            del molecule.constraints[pair]

    def _add_angles(self, term_filter: ConstantTermFilter) -> None:
        for entry in self._read_entries("angles"):
            angle, k, *urey_bradley = self._find_parameters(entry)
            if term_filter.is_constant_angle(entry.atoms):
                continue
            self._molecule.angles.append(Term(entry.atoms, (math.radians(angle), k)))
            if urey_bradley and urey_bradley[1]:
                self._molecule.springs.append(Term(entry.atoms[::2], tuple(urey_bradley)))

    def match_dihedrals(self) -> list[tuple[Entry, list[Parameters] | None]]:
        """Each dihedral in its final atom order, with its terms if it has any. Call it once."""
        matches = []
        for entry in self._read_entries("dihedrals"):
            is_reordered = self._type.uses_leap_order and entry.function in (2, 4)
            match = None
            if entry.parameters is None or is_reordered:
                names = self._get_bonded_types(entry.atoms)
                match = self._force_field.find_dihedral_type(entry.function, names)
            if match and is_reordered:
                atoms = self._leap_order.reorder_atoms(entry, match.names, match.terms[0][1])
                entry = entry._replace(atoms=atoms)
            terms = [entry.parameters] if entry.parameters else match.terms if match else None
            matches.append((entry, terms))
        return matches

    def _add_dihedrals(self, term_filter: ConstantTermFilter) -> None:
        molecule = self._molecule
        for entry, terms in self.match_dihedrals():
            if terms is None:
                raise self._create_missing_type_error(entry)
            if entry.function in (1, 2, 9) and term_filter.is_constant_dihedral(entry.atoms):
                continue
            for values in terms:
                if entry.function == 5:
                    f1, f2, f3, f4 = values
                    values = f2 + (f1 + f3) / 2, (3 * f3 - f1) / 2, 4 * f4 - f2, -2 * f3, -4 * f4, 0
                if entry.function in (3, 5):
                    if any(values):
                        molecule.rb_torsions.append(Term(entry.atoms, values))
                    continue
                angle, k = math.radians(values[0]), values[1]
                if entry.function == 2:
                    molecule.impropers.append(Term(entry.atoms, (angle, k)))
                elif abs(values[2] - round(values[2])) > 0.01:
                    raise entry.line.create_error(f"the multiplicity {values[2]:g} is no integer")
                elif k:
                    molecule.periodic_torsions.append(Term(entry.atoms, (values[2], angle, k)))

    def _add_cmap_torsions(self) -> None:
        for entry in self._read_entries("cmap"):
            if len(entry.line.fields) > 6:
                raise entry.line.create_error("[ cmap ] with explicit parameters is not supported")
            residue_names = [self._atom_lines[atom].fields[3] for atom in entry.atoms]
            names = self._get_bonded_types(entry.atoms)
            if (index := self._force_field.find_cmap_type(names, residue_names)) is None:
                raise self._create_missing_type_error(entry)
            self._molecule.cmap_torsions.append(Term(entry.atoms, (index,)))

    def _add_pairs(self) -> None:
        force_field = self._force_field
        for entry in *self._read_entries("pairs"), *self._read_entries("pairs_nb"):
            if entry.section == "pairs" and entry.function == 1:
                type_names = [self._atom_lines[atom].fields[1] for atom in entry.atoms]
                if not (lj_values := entry.parameters or force_field.find_pair_type(*type_names)):
                    raise entry.line.create_error(
                        f"[ pairtypes ] lacks {' '.join(type_names)}, and gen-pairs is no"
                    )
                charges = (self._molecule.atoms[atom].charge for atom in entry.atoms)
                charge_product = force_field.fudge_qq * math.prod(charges)
            elif entry.parameters:
                charge_product, lj_values = math.prod(entry.parameters[:-2]), entry.parameters[-2:]
            else:
                raise entry.line.create_error(
                    f"[ {entry.section} ] function type {entry.function} needs explicit parameters"
                )
            with locate_errors(entry.line):
                sigma, epsilon = convert_to_sigma_epsilon(*force_field.convert_to_c6_c12(lj_values))
            self._molecule.pairs.append(Term(entry.atoms, (charge_product, sigma, epsilon)))
