"""Reads CHARMM's parameter, residue topology and stream files, and looks up parameters in them."""

import itertools
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ._memory import Doubles
from ._text import Line, locate_errors, read_lines
from ._topology import (
    KJ_PER_KCAL,
    NM_PER_ANGSTROM,
    LennardJonesCutoff,
    TypeNames,
    canonicalize_names,
    create_cmap_grid,
)

# Section names by their keyword, of which CHARMM reads four characters.
_SECTIONS = {
    **{"ATOM": "atoms", "BOND": "bond", "ANGL": "angle", "THET": "angle"},
    **{"DIHE": "dihedral", "PHI": "dihedral", "IMPR": "improper", "IMPH": "improper"},
    **{"CMAP": "cmap", "NONB": "nonbonded", "NBON": "nonbonded", "NBFI": "nbfix"},
    **{"HBON": "hbond", "THOL": "thole", "NBTH": "thole"},
}
_NAME_COUNTS = {"nonbonded": 1, "nbfix": 2, "bond": 2, "angle": 3, "dihedral": 4, "improper": 4}
# The wildcard positions of impropers in CHARMM's order of precedence. Any other pattern follows.
_IMPROPER_WILDCARDS = [(), (1, 2), (0,), (3,), (0, 3), (0, 1), (2, 3)]
_ALL_WILDCARDS = [c for count in range(4) for c in itertools.combinations(range(4), count)]
_NUMERIC_OPTIONS = "NBXM", "E14F", "EPS", "CTOF", "CTON", "CUTN", "WMIN"
_MODIFIERS = {
    "VFSW": ("force-switch", "the nearest built-in function to CHARMM's vfswitch"),
    "VSWI": ("charmm-switch", "CHARMM's vswitch"),
    "VSHI": ("potential-shift", "the nearest built-in function to CHARMM's vshift"),
}


class LennardJonesType(NamedTuple):
    """In nm and kJ/mol. Of an atom type, `r_min` is that of two such atoms."""

    epsilon: float
    r_min: float


def read_commands(path: Path) -> Iterator[Line]:
    """Yields the lines in upper case, joined at a final hyphen, without titles and comments."""
    fields: list[str] = []
    for number, text in enumerate(read_lines(path), 1):
        text = text.partition("!")[0].strip().upper()
        fields += text.removesuffix("-").split() if not text.startswith("*") else []
        if fields and not text.endswith("-"):
            yield Line(path, number, fields)
            fields = []


class ParameterSet:
    """A later definition replaces an earlier one. The defaults are those of CHARMM36."""

    def __init__(self) -> None:
        self.type_names: dict[str, str] = {}  # by type number
        self.masses: dict[str, float] = {}
        self.options = {"NBXM": 5.0, "E14F": 1.0, "EPS": 1.0, "CTOF": 12.0, "CTON": 10.0}
        self._modifier = "VFSW"
        self._is_geometric = False
        self._tables: dict[str, dict[TypeNames, list[Line]]] = {
            name: {} for name in _SECTIONS.values()
        }
        self._block_dihedrals: set[TypeNames] = set()  # those of the current parameter block
        self._cmap_lines: list[Line] = []  # of the current grid

    def read_file(self, path: Path) -> None:
        suffix, name = path.suffix.lower(), path.name.lower()
        if suffix not in (".rtf", ".top", ".prm", ".par", ".str", ".inp"):
            raise ValueError(f"{path}: the name must end in .rtf, .top, .prm, .par, .str or .inp")
        is_parameter_file = suffix in (".prm", ".par") or (suffix == ".inp" and "par" in name)
        in_parameters, section = is_parameter_file, None
        self._block_dihedrals = set()
        for line in read_commands(path):
            keyword = line.fields[0][:4]
            if keyword == "STRE" or (keyword == "READ" and {"NAME", "UNIT"} & set(line.fields)):
                raise line.create_error(
                    f"{line.fields[0]} of another file is not supported: pass it as an argument"
                )
            if keyword in ("READ", "END"):
                in_parameters = (
                    line.get_field(1).startswith("PARA") if keyword == "READ" else is_parameter_file
                )
                section, self._block_dihedrals = None, set()
            elif keyword == "MASS":
                self.type_names[line.get_field(1)] = line.get_field(2)
                self.masses[line.fields[2]] = line.parse_float(3)
            elif in_parameters and keyword in _SECTIONS:
                if (section := _SECTIONS[keyword]) == "nonbonded":
                    self._read_options(line)
            elif section == "nonbonded" and keyword in _NUMERIC_OPTIONS:
                self._read_options(line)
            elif section == "cmap":
                self._add_cmap_line(line)
            elif section in _NAME_COUNTS:
                self._add_line(section, line)

    def _read_options(self, line: Line) -> None:
        for index, keyword in enumerate(text[:4] for text in line.fields):
            if keyword in _NUMERIC_OPTIONS:
                self.options[keyword] = line.parse_float(index + 1)
            elif keyword in _MODIFIERS:
                self._modifier = keyword
            elif keyword in ("GEOM", "ARIT"):
                self._is_geometric = keyword == "GEOM"
            elif keyword == "RDIE":
                raise line.create_error("RDIE (a distance-dependent dielectric) is not supported")
        if self.options["EPS"] != 1:
            raise line.create_error(f"EPS {self.options['EPS']:g} is not supported: it must be 1")
        if self.options["NBXM"] not in range(-5, 6):
            raise line.create_error(f"NBXMOD must be from -5 to 5, but is {self.options['NBXM']:g}")

    def _add_line(self, section: str, line: Line) -> None:
        name_count = _NAME_COUNTS[section]
        line.parse_floats(name_count, 2)
        key, table = canonicalize_names(tuple(line.fields[:name_count])), self._tables[section]
        if section == "dihedral" and key in self._block_dihedrals:
            # The terms of one block add up, except that a repeated periodicity replaces its term.
            other_lines = (old for old in table[key] if old.parse_float(5) != line.parse_float(5))
            table[key] = [*other_lines, line]
        else:
            table[key] = [line]
        if section == "dihedral":
            self._block_dihedrals.add(key)

    def _add_cmap_line(self, line: Line) -> None:
        if any(text[0].isalpha() for text in line.fields):
            self._cmap_lines = self._tables["cmap"][tuple(line.fields[:8])] = []
        self._cmap_lines.append(line)

    def find_lines(self, section: str, names: TypeNames) -> list[Line]:
        """The definition of a bond, angle, dihedral or improper type: one line for each term."""
        patterns = {"dihedral": _ALL_WILDCARDS, "improper": _IMPROPER_WILDCARDS + _ALL_WILDCARDS}
        for wildcards in patterns.get(section, [()]):
            key = canonicalize_names(
                tuple("X" if i in wildcards else name for i, name in enumerate(names))
            )
            if lines := self._tables[section].get(key):
                return lines
        raise ValueError(f"the parameter files have no {section} entry for {' '.join(names)}")

    def find_cmap_grid(self, names: TypeNames) -> Doubles:
        for key in itertools.product((names[:4], names[3::-1]), (names[4:], names[:3:-1])):
            if lines := self._tables["cmap"].get(key[0] + key[1]):
                header, *rows = lines
                size = header.parse_integer(8)
                energies = [e for row in rows for e in row.parse_floats(0, len(row.fields))]
                with locate_errors(header):
                    return KJ_PER_KCAL * create_cmap_grid(energies, size)
        raise ValueError(f"the parameter files have no CMAP entry for {' '.join(names)}")

    def _find_lj_type(self, name: str, is_14: bool) -> LennardJonesType:
        (line,) = self.find_lines("nonbonded", (name,))
        epsilon, radius = line.parse_floats(5 if is_14 and len(line.fields) > 4 else 2, 2)
        if epsilon > 0:
            raise line.create_error(
                f"the positive well depth {epsilon:g} (Slater-Kirkwood parameters) is not supported"
            )
        return LennardJonesType(-epsilon * KJ_PER_KCAL, 2 * radius * NM_PER_ANGSTROM)

    def combine_types(self, first: str, second: str, *, is_14: bool) -> tuple[float, float]:
        """Returns c6 and c12."""
        if lines := self._tables["nbfix"].get(canonicalize_names((first, second))):
            epsilon, r_min = lines[0].parse_floats(
                4 if is_14 and len(lines[0].fields) > 4 else 2, 2
            )
            epsilon, r_min = abs(epsilon) * KJ_PER_KCAL, r_min * NM_PER_ANGSTROM
        else:
            a, b = self._find_lj_type(first, is_14), self._find_lj_type(second, is_14)
            epsilon = math.sqrt(a.epsilon * b.epsilon)
            r_min = math.sqrt(a.r_min * b.r_min) if self._is_geometric else (a.r_min + b.r_min) / 2
        return 2 * epsilon * r_min**6, epsilon * r_min**12

    def get_lj_cutoff(self) -> LennardJonesCutoff:
        cutoff, switch_distance = self.options["CTOF"] / 10, self.options["CTON"] / 10
        modifier, note = _MODIFIERS[self._modifier]
        if modifier == "potential-shift":
            return LennardJonesCutoff(cutoff, modifier, 0, note)
        if not 0 < switch_distance < cutoff:
            return LennardJonesCutoff(cutoff, note="ctonnb is not between 0 and ctofnb")
        return LennardJonesCutoff(cutoff, modifier, switch_distance, note)
