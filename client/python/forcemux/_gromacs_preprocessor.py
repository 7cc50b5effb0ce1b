"""Expands the includes, conditionals and macros of a GROMACS topology as `gmx grompp` does."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from ._text import Line

MAX_INCLUDE_DEPTH = 64
_COMMAND = re.compile(r"\s*#\s*(\S*)\s*(.*?)\s*")


def find_force_field_directories() -> list[Path]:
    """The library search path of the GROMACS installation that the environment selects."""
    directories = [Path(name) for name in os.environ.get("GMXLIB", "").split(os.pathsep) if name]
    if data_directory := os.environ.get("GMXDATA"):
        directories.append(Path(data_directory, "top"))
    executables = (shutil.which(name) for name in ("gmx", "gmx_mpi", "gmx_d"))
    binary_directories = [Path(path).resolve().parent for path in executables if path]
    if binary_directory := os.environ.get("GMXBIN"):
        binary_directories.insert(0, Path(binary_directory))
    binary_directories.append(Path("/usr/local/gromacs/bin"))
    return directories + [path.parent / "share/gromacs/top" for path in binary_directories]


class Preprocessor:
    def __init__(self, include_directories: Sequence[Path], macros: dict[str, str]) -> None:
        self.include_directories = include_directories
        self.macros = dict(macros)

    def read_lines(self, path: Path) -> Iterator[Line]:
        """Yields the logical lines that have fields. `macros` is current at each yield."""
        pending = ""
        for source_path, number, text in self._expand_file(path, 0):
            # A backslash continues a comment too.
            if text.rstrip().endswith("\\"):
                pending += text.rstrip()[:-1] + " "
                continue
            fields, pending = (pending + text).partition(";")[0].split(), ""
            if fields:
                yield Line(source_path, number, fields)

    def _expand_file(self, path: Path, depth: int) -> Iterator[tuple[Path, int, str]]:
        conditions: list[bool] = []
        lines = path.read_text(encoding="utf-8-sig", errors="replace").split("\n")
        for number, text in enumerate(lines, 1):
            if not (match := _COMMAND.fullmatch(text)):
                if all(conditions):
                    yield path, number, self._expand_macros(text)
                continue
            command, argument = match.groups()
            line = Line(path, number, argument.split())
            if command in ("ifdef", "ifndef"):
                conditions.append((argument in self.macros) == (command == "ifdef"))
            elif command in ("else", "endif"):
                if not conditions:
                    raise line.create_error(f"#{command} has no matching #ifdef or #ifndef")
                was_true = conditions.pop()
                if command == "else":
                    conditions.append(not was_true)
            elif not all(conditions):
                continue
            elif command == "include":
                if depth == MAX_INCLUDE_DEPTH:
                    raise line.create_error(f"#include is nested more than {depth} deep")
                yield from self._expand_file(self._find_include(line, argument), depth + 1)
            elif command == "define":
                name = line.get_field(0)
                self.macros[name] = argument.removeprefix(name).strip()
            elif command == "undef":
                self.macros.pop(argument, None)
            else:
                raise line.create_error(f"unknown preprocessor command #{command} {argument}")

    def _expand_macros(self, text: str) -> str:
        """Substitutes whole words in the order of definition. An empty macro is not substituted."""
        if self.macros.keys().isdisjoint([*re.findall(r"\w+", text), *text.split()]):
            return text
        for name, value in self.macros.items():
            if value and name in text:
                text = value.join(re.split(rf"(?<!\w){re.escape(name)}(?!\w)", text))
        return text

    def _find_include(self, line: Line, argument: str) -> Path:
        if not (match := re.match(r'["<]([^"<>]+)', argument)):
            raise line.create_error(f"expected a quoted file name after #include: {argument}")
        for directory in line.path.parent, *self.include_directories:
            if (path := directory / match[1]).is_file():
                return path
        raise line.create_error(
            f"cannot find the include file {match[1]}: give its directory with -I"
        )
