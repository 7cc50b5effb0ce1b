"""Reads the text files of forcemux-convert as lines of fields that know their source location."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_NUMBER = re.compile(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?")


def read_lines(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    if not text.strip():
        raise ValueError(f"{path} is empty")
    return text.rstrip().split("\n")


@contextmanager
def open_for_openmm(path: Path, *, is_text: bool = True) -> Iterator[str]:
    """Yields a path for an OpenMM reader, and names `path` in that reader's exception.

    A text file is copied as those readers need it: in ASCII, without trailing blank lines.
    """
    with tempfile.TemporaryDirectory() as directory:
        readable_path = Path(directory, path.name) if is_text else path
        if is_text:
            text = "\n".join(read_lines(path)) + "\n"
            readable_path.write_text(text, encoding="ascii", errors="replace")
        elif path.stat().st_size == 0:
            raise ValueError(f"{path} is empty")
        try:
            yield str(readable_path)
        except Exception as error:  # OpenMM's readers raise exceptions of every class.
            cause = f"{type(error).__name__}: {str(error).strip()}"
            raise ValueError(f"OpenMM cannot read {path} ({cause})") from error


class Line(NamedTuple):
    """The fields of one logical line. Each parse method raises a ValueError with the location."""

    path: Path
    number: int
    fields: list[str]

    def create_error(self, message: str) -> ValueError:
        return ValueError(f"{self.path}:{self.number}: {message}")

    def get_field(self, index: int) -> str:
        if index >= len(self.fields):
            raise self.create_error(
                f"expected at least {index + 1} fields, but found {len(self.fields)}"
            )
        return self.fields[index]

    def parse_float(self, index: int) -> float:
        if not _NUMBER.fullmatch(text := self.get_field(index)):
            raise self.create_error(f"expected a number in field {index + 1}, but found {text!r}")
        return float(text)

    def parse_floats(self, start: int, count: int) -> tuple[float, ...]:
        return tuple(self.parse_float(index) for index in range(start, start + count))

    def parse_integer(self, index: int) -> int:
        if not (value := self.parse_float(index)).is_integer():
            raise self.create_error(f"expected an integer in field {index + 1}, but found {value}")
        return int(value)


@contextmanager
def locate_errors(line: Line) -> Iterator[None]:
    """Prefixes a ValueError with the location of `line`."""
    try:
        yield
    except ValueError as error:
        raise line.create_error(str(error)) from None
