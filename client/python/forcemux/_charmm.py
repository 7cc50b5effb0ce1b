"""Reads a CHARMM structure file (PSF), and assigns it the parameters of a ParameterSet."""

import functools
import itertools
import math
import re
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import openmm

from ._charmm_parameters import ParameterSet
from ._constraints import constrain_bonds, find_water_atoms
from ._text import Line, locate_errors, read_lines
from ._topology import (
    HYDROGEN,
    KJ_PER_KCAL,
    NM_PER_ANGSTROM,
    OXYGEN,
    Atom,
    AtomPair,
    Molecule,
    Term,
    Topology,
    TypeNames,
    VirtualSite,
    compute_lj_tables,
    convert_to_sigma_epsilon,
    create_collinear_site,
    measure_bond_distances,
    sort_pair,
)

_SECTION_HEADER = re.compile(r"([\s\d]*\d)\s*!\s*([A-Z]+).*")


class StructureFile:
    """The sections of a PSF. The first line of each holds the counts of its header."""

    def __init__(self, path: Path) -> None:
        first_line, *texts = (text.upper() for text in read_lines(path))
        if not first_line.startswith("PSF"):
            raise ValueError(f"{path}:1: a PSF must begin with the word PSF")
        if "DRUDE" in first_line.split():
            raise ValueError(f"{path}:1: Drude particles are not supported")
        self.sections: dict[str, list[Line]] = {}
        lines: list[Line] = []
        for number, text in enumerate(texts, 2):
            if match := _SECTION_HEADER.fullmatch(text):
                lines = self.sections[match[2]] = [Line(path, number, match[1].split())]
            elif fields := text.split():
                lines.append(Line(path, number, fields))
        cmap_sections = ["NCRTERM"] if "CMAP" in first_line.split() else []
        for name in "NATOM", "NBOND", "NTHETA", "NPHI", "NIMPHI", *cmap_sections:
            if name not in self.sections:
                raise ValueError(f"{path} has no !{name} section")
        header, *self.atom_lines = self.sections["NATOM"]
        if len(self.atom_lines) != (count := header.parse_integer(0)):
            raise header.create_error(f"expected {count} atoms, but found {len(self.atom_lines)}")

    def convert_to_indices(self, header: Line, numbers: list[int]) -> list[int]:
        for number in numbers:
            if not 1 <= number <= len(self.atom_lines):
                raise header.create_error(
                    f"this section names atom {number}, but there are {len(self.atom_lines)}"
                )
        return [number - 1 for number in numbers]

    def read_terms(self, name: str, atom_count: int) -> list[tuple[int, ...]]:
        if name not in self.sections:
            return []
        header, *lines = self.sections[name]
        atoms = self.convert_to_indices(header, parse_integers(lines))
        if len(atoms) != (count := header.parse_integer(0) * atom_count):
            raise header.create_error(f"expected {count} atom numbers, but found {len(atoms)}")
        return [tuple(atoms[i : i + atom_count]) for i in range(0, count, atom_count)]

    def read_exclusions(self) -> Iterator[AtomPair]:
        """The section lists the excluded atoms, then where each atom's part of that list ends."""
        if "NNB" not in self.sections:
            return
        header, *lines = self.sections["NNB"]
        if not (count := header.parse_integer(0)):
            return
        numbers = parse_integers(lines)
        if len(numbers) != count + len(self.atom_lines):
            raise header.create_error(
                f"expected {count + len(self.atom_lines)} numbers, but found {len(numbers)}"
            )
        for atom, (start, end) in enumerate(itertools.pairwise([0, *numbers[count:]])):
            for other in self.convert_to_indices(header, list(filter(None, numbers[start:end]))):
                yield sort_pair(atom, other)

    def read_lone_pairs(self, bonds: list[AtomPair]) -> dict[int, VirtualSite]:
        if "NUMLP" not in self.sections:
            return {}
        header, *lines = self.sections["NUMLP"]
        count = header.parse_integer(0)
        atoms = self.convert_to_indices(header, parse_integers(lines[count:]))
        sites = {}
        for line in lines[:count]:
            host_count, start = line.parse_integer(0), line.parse_integer(1) - 1
            if not 0 <= start < start + host_count < len(atoms):
                raise line.create_error("the lone pair's hosts are outside the list of hosts")
            site, *hosts = atoms[start : start + host_count + 1]
            sites[site] = create_lone_pair(line, hosts, bonds)
        return sites


def parse_integers(lines: list[Line]) -> list[int]:
    return [line.parse_integer(index) for line in lines for index in range(len(line.fields))]


def create_lone_pair(line: Line, hosts: list[int], bonds: list[AtomPair]) -> VirtualSite:
    distance, angle, dihedral = line.parse_floats(3, 3)
    distance *= NM_PER_ANGSTROM
    if line.fields[2] == "F" and len(hosts) == 2 and angle == 0:
        with locate_errors(line):
            return create_collinear_site(hosts[0], hosts[1], -distance, bonds)
    if line.fields[2] != "F" or len(hosts) != 3 or distance == 0:
        raise line.create_error(
            "only relative, bisector and unscaled colinear lone pairs are supported"
        )
    # A negative distance selects the bisector of the other two hosts as the axis.
    weights = (1, 0, 0), (-1, 1, 0) if distance > 0 else (-1, 0.5, 0.5), (0, 1, -1)
    theta, phi = math.radians(angle), math.radians(180 - dihedral)
    direction = math.cos(theta), math.sin(theta) * math.cos(phi), math.sin(theta) * math.sin(phi)
    offset = tuple(abs(distance) * value for value in direction)
    return VirtualSite(openmm.LocalCoordinatesSite, tuple(hosts), (*weights, offset))


def identify_element(mass: float) -> int:
    """From the mass of an atom type, which hydrogen mass repartitioning leaves unchanged."""
    return HYDROGEN if 0.9 < mass < 3.5 else OXYGEN if abs(mass - 16) < 0.02 else 0


class MoleculeBuilder:
    def __init__(self, file: StructureFile, parameters: ParameterSet) -> None:
        self._file = file
        self._parameters = parameters
        self._find_lines = functools.cache(parameters.find_lines)
        self._type_names = [
            parameters.type_names.get(line.get_field(5), line.fields[5]) for line in file.atom_lines
        ]
        self.type_indices = {name: i for i, name in enumerate(dict.fromkeys(self._type_names))}
        self.molecule = Molecule()
        for line, name in zip(file.atom_lines, self._type_names, strict=True):
            charge, mass = line.parse_floats(6, 2)
            element = identify_element(parameters.masses.get(name, mass))
            self.molecule.atoms.append(Atom(mass, charge, self.type_indices[name], element))

    def _get_type_names(self, atoms: tuple[int, ...]) -> TypeNames:
        return tuple(self._type_names[atom] for atom in atoms)

    def add_bonds(self) -> None:
        """Adds the lone pairs too, whose own bonds have no energy."""
        molecule = self.molecule
        bonds = [sort_pair(*atoms) for atoms in self._file.read_terms("NBOND", 2)]
        molecule.sites = self._file.read_lone_pairs(
            [pair for pair in bonds if all(molecule.atoms[atom].mass for atom in pair)]
        )
        for atoms in bonds:
            if molecule.sites.keys().isdisjoint(atoms):
                (line,) = self._find_lines("bond", self._get_type_names(atoms))
                molecule.bonds.append(Term(atoms, convert_spring(*line.parse_floats(2, 2))))
        for index, atom in enumerate(molecule.atoms):
            if atom.mass == 0 and index not in molecule.sites:
                raise self._file.atom_lines[index].create_error(
                    f"atom {index + 1} has no mass, and the !NUMLP section does not place it"
                )

    def add_angles(self) -> None:
        for atoms in self._file.read_terms("NTHETA", 3):
            (line,) = self._find_lines("angle", self._get_type_names(atoms))
            k, angle = line.parse_floats(3, 2)
            self.molecule.angles.append(Term(atoms, (math.radians(angle), 2 * k * KJ_PER_KCAL)))
            if len(line.fields) > 5:
                self.molecule.springs.append(
                    Term(atoms[::2], convert_spring(*line.parse_floats(5, 2)))
                )

    def add_torsions(self, psf_section: str, parameter_section: str) -> None:
        """The periodicity, and not the section, selects between a cosine and a harmonic term."""
        previous_atoms = None
        for atoms in self._file.read_terms(psf_section, 4):
            lines = self._find_lines(parameter_section, self._get_type_names(atoms))
            if atoms == previous_atoms and len(lines) > 1:
                raise self._file.sections[psf_section][0].create_error(
                    f"the dihedral {' '.join(str(atom + 1) for atom in atoms)} is listed once for "
                    "each of its terms, as in X-PLOR, which is not supported"
                )
            previous_atoms = atoms
            for index, line in enumerate(lines):
                k = line.parse_float(4) * KJ_PER_KCAL
                if parameter_section == "improper" and len(line.fields) == 6:
                    periodicity, angle = 0, math.radians(line.parse_float(5))
                else:
                    periodicity, angle = line.parse_integer(5), math.radians(line.parse_float(6))
                if periodicity < 0:
                    raise line.create_error(f"the periodicity {periodicity} is not supported")
                if periodicity:
                    self.molecule.periodic_torsions.append(Term(atoms, (periodicity, angle, k)))
                elif index:  # After the first term, periodicity 0 adds the constant k.
                    self.molecule.periodic_torsions.append(Term(atoms, (0, math.pi / 2, k)))
                else:
                    self.molecule.impropers.append(Term(atoms, (angle, 2 * k)))

    def add_cmap_torsions(self) -> list[TypeNames]:
        """Returns the type names of each grid that the terms refer to."""
        grid_indices: dict[TypeNames, int] = {}
        for atoms in self._file.read_terms("NCRTERM", 8):
            if atoms[1:4] != atoms[4:7]:
                raise self._file.sections["NCRTERM"][0].create_error(
                    "a CMAP term whose torsions do not share three atoms is not supported"
                )
            index = grid_indices.setdefault(self._get_type_names(atoms), len(grid_indices))
            self.molecule.cmap_torsions.append(Term((*atoms[:4], atoms[7]), (index,)))
        return list(grid_indices)

    def add_exclusions_and_pairs(self) -> None:
        """Follows NBXMOD. A lone pair has the exclusions and 1-4 pairs of its first host."""
        molecule, options = self.molecule, self._parameters.options
        mode = int(options["NBXM"])
        distances = measure_bond_distances(molecule.get_bonded_pairs(), min(abs(mode) - 1, 3))
        if mode >= 0:
            distances |= dict.fromkeys(self._file.read_exclusions(), 0)
        groups: dict[int, list[int]] = {}
        for index, site in molecule.sites.items():
            groups.setdefault(site.parents[0], [site.parents[0]]).append(index)
        for group in groups.values():
            molecule.exclusions.update(
                sort_pair(*pair) for pair in itertools.combinations(group, 2)
            )
        combine_types = functools.cache(self._parameters.combine_types)
        for hosts, distance in sorted(distances.items(), key=lambda item: item[1]):
            for atoms in itertools.product(*(groups.get(host, [host]) for host in hosts)):
                if (
                    distance == 3
                    and abs(mode) == 5
                    and sort_pair(*atoms) not in molecule.exclusions
                ):
                    c6, c12 = combine_types(*self._get_type_names(atoms), is_14=True)
                    charge_product = options["E14F"] * math.prod(
                        molecule.atoms[a].charge for a in atoms
                    )
                    molecule.pairs.append(
                        Term(atoms, (charge_product, *convert_to_sigma_epsilon(c6, c12)))
                    )
                if atoms[0] != atoms[1]:
                    molecule.exclusions.add(sort_pair(*atoms))

    def close_water_triangles(self) -> None:
        """Adds a bond without energy between the hydrogens of water that has only an angle."""
        molecule = self.molecule
        water_atoms = find_water_atoms(molecule)
        lengths = {sort_pair(*bond.atoms): bond.parameters[0] for bond in molecule.bonds}
        for (first, center, last), (angle, _) in molecule.angles:
            if {first, center, last} <= water_atoms and sort_pair(first, last) not in lengths:
                a, b = lengths[sort_pair(first, center)], lengths[sort_pair(center, last)]
                length = math.sqrt(a * a + b * b - 2 * a * b * math.cos(angle))
                molecule.bonds.append(Term((first, last), (length, 0)))


def convert_spring(k: float, length: float) -> tuple[float, float]:
    return length * NM_PER_ANGSTROM, 2 * k * KJ_PER_KCAL / NM_PER_ANGSTROM**2


def read_charmm_topology(arguments: Namespace, box: Any) -> Topology:
    parameters = ParameterSet()
    # A stream file amends the other files, whatever the order of the arguments.
    for path in sorted(arguments.parameters, key=lambda path: path.suffix.lower() == ".str"):
        parameters.read_file(path)
    builder = MoleculeBuilder(StructureFile(arguments.topology), parameters)
    builder.add_bonds()
    builder.add_angles()
    builder.add_torsions("NPHI", "dihedral")
    builder.add_torsions("NIMPHI", "improper")
    cmap_grids = [parameters.find_cmap_grid(names) for names in builder.add_cmap_torsions()]
    builder.add_exclusions_and_pairs()
    builder.close_water_triangles()
    # CHARMM evaluates a bond even if SHAKE constrains it.
    constrain_bonds(builder.molecule, arguments, rigid_water=True, keep_energy=True)
    c6, c12 = compute_lj_tables(
        list(builder.type_indices), functools.partial(parameters.combine_types, is_14=False)
    )
    lj_cutoff = parameters.get_lj_cutoff()
    return Topology(
        [(builder.molecule, 1)],
        c6,
        c12,
        cmap_grids,
        box,
        lj_cutoff,
        has_dispersion_correction=False,
    )
