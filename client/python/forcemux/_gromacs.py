"""Reads a GROMACS topology with the semantics of `gmx grompp`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from ._gromacs_molecule import ATOM_COUNTS, LeapOrder, MoleculeBuilder, MoleculeType
from ._gromacs_parameters import PARAMETER_SECTIONS, ForceField
from ._gromacs_preprocessor import Preprocessor, find_force_field_directories
from ._text import Line
from ._topology import Topology, compute_lj_tables

_MOLECULE_SECTIONS = "atoms", "exclusions", *ATOM_COUNTS
_SYSTEM_SECTIONS = "system", "molecules"


def normalize_section_name(name: str) -> str:
    """grompp ignores case, dashes and underscores, and accepts `dummies` for virtual sites."""
    return name.lower().replace("-", "").replace("_", "").replace("dummies", "virtualsites")


_SECTION_NAMES = {
    normalize_section_name(name): name
    for name in (*PARAMETER_SECTIONS, "moleculetype", *_MOLECULE_SECTIONS, *_SYSTEM_SECTIONS)
}


class TopologyFile:
    """The force field, molecule types and molecule counts of a topology."""

    def __init__(self, path: Path, preprocessor: Preprocessor) -> None:
        self.force_field = ForceField()
        self.molecule_types: dict[str, MoleculeType] = {}
        self.molecule_counts: list[tuple[str, int]] = []
        self._current_type: MoleculeType | None = None
        # Text before the first section is a comment.
        section = None
        for line in preprocessor.read_lines(path):
            if line.fields[0].startswith("["):
                section = self._start_section(line)
            elif section in PARAMETER_SECTIONS:
                self.force_field.add_line(section, line)
            elif section == "moleculetype":
                self._add_molecule_type(
                    line, "_FF_AMBER_LEAP_ATOM_REORDERING" in preprocessor.macros
                )
            elif section == "molecules":
                self._add_molecule_count(line)
            elif section in _MOLECULE_SECTIONS and self._current_type:
                self._current_type.sections[section].append(line)
        if not self.force_field.combination_rule:
            raise ValueError(f"{path} has no [ defaults ]")
        if not self.molecule_counts:
            raise ValueError(f"{path} lists no [ molecules ]")

    def _start_section(self, line: Line) -> str | None:
        name = " ".join(line.fields)[1:].partition("]")[0].strip()
        section = _SECTION_NAMES.get(normalize_section_name(name))
        if section is None:
            error = line.create_error(f"the topology has [ {name} ], which is not supported")
            if not self._current_type:
                raise error
            self._current_type.unsupported_section_error = error
        elif section in ("moleculetype", *_SYSTEM_SECTIONS):
            self._current_type = None
        elif section in _MOLECULE_SECTIONS and not self._current_type:
            raise line.create_error(f"[ {name} ] is outside a [ moleculetype ]")
        return section

    def _add_molecule_type(self, line: Line, uses_leap_order: bool) -> None:
        if (name := line.fields[0]) in self.molecule_types:
            raise line.create_error(f"the molecule type {name} is defined twice")
        if (exclusion_depth := line.parse_integer(1)) < 0:
            raise line.create_error(f"nrexcl must not be negative, but is {exclusion_depth}")
        self._current_type = MoleculeType(name, exclusion_depth, uses_leap_order)
        self.molecule_types[name] = self._current_type

    def _add_molecule_count(self, line: Line) -> None:
        name, count = line.fields[0], line.parse_integer(1)
        if name not in self.molecule_types:
            names = [other for other in self.molecule_types if other.lower() == name.lower()]
            if len(names) != 1:
                raise line.create_error(f"no [ moleculetype ] defines {name}")
            name = names[0]
        if count < 0:
            raise line.create_error(f"the count of {name} must not be negative, but is {count}")
        if count:
            self.molecule_counts.append((name, count))


def read_gromacs_topology(arguments: Namespace, box: Any) -> Topology:
    path: Path = arguments.topology
    macros = {name: value for name, _, value in (d.partition("=") for d in arguments.define)}
    if arguments.flexible_water:
        macros.setdefault("FLEXIBLE", "")
    directories = [*arguments.include, *find_force_field_directories(), path.parent]
    file = TopologyFile(path, Preprocessor(directories, macros))

    force_field, leap_order = file.force_field, LeapOrder()
    used_names = {name for name, _ in file.molecule_counts}
    type_indices: dict[str, int] = {}
    molecules = {}
    for name, molecule_type in file.molecule_types.items():
        if name in used_names:
            builder = MoleculeBuilder(molecule_type, force_field, leap_order)
            molecules[name] = builder.create_molecule(arguments, type_indices)
        elif molecule_type.uses_leap_order:
            # The impropers of an unused molecule type affect the order of later ones.
            MoleculeBuilder(molecule_type, force_field, leap_order).match_dihedrals()
    c6, c12 = compute_lj_tables(
        list(type_indices),
        lambda a, b: force_field.convert_to_c6_c12(force_field.combine_types(a, b)),
    )
    counted_molecules = [(molecules[name], count) for name, count in file.molecule_counts]
    note = "without GROMACS's term for excluded pairs, so energy and forces differ from GROMACS's"
    return Topology(
        counted_molecules, c6, c12, force_field.cmap_grids, box, reaction_field_note=note
    )
