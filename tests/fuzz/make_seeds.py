#!/usr/bin/env python3
"""make_seeds.py WRITE_FRAMES FOLDER: makes each fuzz target's first inputs and its dictionary.

The inputs are the shipped systems, cut down to a few atoms, and the shipped configuration. The
words are the string constants of the code under test.
"""

import re
import struct
import subprocess
import sys
import xml.etree.ElementTree as ET
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FIRST_ATOMS = 5
ROWS = 3  # that are kept of a list of terms; also the edge of a map or table
ATOM_ATTRIBUTE = re.compile(r"[pab]\d|index|particle")
WORD_SOURCES = {
    "config": "daemon/supervisor/*.c",
    "xml": "client/openmm/*.c",
}
# A Hello, a Wake and an Update; then a Failure, a Welcome with one device, and a Result.
SMALL_MESSAGES = [
    "0a0b 0801 1002 1a036d6421 2008",
    "2200",
    "2a00",
    "0a06 0801 12026e6f",
    "1209 0a07 0a03677075 1801",
    "2a10 1a0c 0000803f 00000040 00004040 3801",
]


def atoms_of(row: ET.Element) -> dict[str, int]:
    return {key: int(value) for key, value in row.items() if ATOM_ATTRIBUTE.fullmatch(key)}


def choose_atoms(system: ET.Element) -> list[int]:
    """Enough for one site of each kind, and for one row of each of the rarer forces."""
    atoms = set(range(FIRST_ATOMS))
    sites = {site.tag: (atom, site) for atom, row in enumerate(system[1]) for site in row}
    for atom, site in sites.values():
        atoms |= {atom, *atoms_of(site).values()}
    for force in system.iter("Force"):
        for row in force.findall("Torsions/*[1]") + force.findall("Particles/*[1]"):
            atoms |= set(atoms_of(row).values())
    return sorted(atoms)


def cut_lists(root: ET.Element, atom_count: int, atoms: list[int]) -> None:
    for parent in list(root.iter()):
        rows = list(parent)
        if len(rows) == atom_count and not atoms_of(rows[0]):
            parent[:] = [rows[atom] for atom in atoms]
        elif rows and atoms_of(rows[0]) and parent.tag != "Particle":
            parent[:] = [row for row in rows if set(atoms_of(row).values()) <= set(atoms)]
            # The two lists of excluded pairs must agree.
            if parent.tag not in ("Exceptions", "Exclusions"):
                del parent[ROWS:]
    for row in root.iter():
        for key, atom in atoms_of(row).items():
            row.set(key, str(atoms.index(atom)))


def cut_tables(system: ET.Element) -> None:
    for path, key in (("Torsion[@map]", "map"), ("Offset[@exception]", "exception")):
        for row in system.iterfind(".//" + path):
            row.set(key, "0")
    for maps in system.iter("Maps"):
        del maps[1:]
        del maps[0][ROWS * ROWS :]
        maps[0].set("size", str(ROWS))
    for force in system.iterfind(".//Force[@type='CustomNonbondedForce']"):
        for number, row in enumerate(force.iter("Particle")):
            row.set("param1", str(number % ROWS))
        for table in force.iter("Function"):
            edge, values = int(table.attrib["xsize"]), table[0]
            values[:] = [values[i * edge + j] for i in range(ROWS) for j in range(ROWS)]
            table.attrib.update(xsize=str(ROWS), ysize=str(ROWS))


def small_model(folder: Path) -> list[bytes]:
    system, state = (ET.parse(folder / name).getroot() for name in ("system.xml", "state.xml"))
    atom_count, atoms = len(system[1]), choose_atoms(system)
    for root in (system, state):
        cut_lists(root, atom_count, atoms)
    cut_tables(system)
    return [ET.tostring(root).replace(b"\t", b"") for root in (system, state)]


def dictionary(sources: Iterable[Path]) -> bytes:
    words = {word for path in sources for word in re.findall(r'"[^"\\ ]{1,40}"', path.read_text())}
    return "".join(word + "\n" for word in sorted(words)).encode()


def main(write_frames: str, out: Path) -> None:
    def write(name: str, data: bytes) -> Path:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(data)
        return out / name

    for folder in sorted(path.parent for path in ROOT.glob("tests/data/*/system.xml")):
        system, state = small_model(folder)
        write(f"xml/{folder.name}", system + b"\n%%\n" + state)
        files = [write("system.xml", system), write("state.xml", state)]
        for form in ("plain", "full"):
            frames = subprocess.check_output([write_frames, *files, form])
            write(f"request/{folder.name}-{form}", frames)
            write(f"frame/{folder.name}-{form}", b"\x40\0" + frames)
    for number, message in enumerate(map(bytes.fromhex, SMALL_MESSAGES)):
        write(f"frame/small-{number}", b"\2\x81" + 2 * (struct.pack("<I", len(message)) + message))

    shipped = (ROOT / "config/forcemux.conf").read_bytes()
    settings = re.findall(rb"^#(?:   )?([a-z\[].*\n)", shipped, re.MULTILINE)
    write("config/all", b"".join(settings).replace(b"alice", b"root"))
    write("config/windows", b"\xef\xbb\xbf# note\r\n" + b"".join(settings).replace(b"\n", b"\r\n"))
    for number, setting in enumerate(settings):
        write(f"config/line-{number}", setting)
    for target, pattern in WORD_SOURCES.items():
        write(f"{target}.dict", dictionary(ROOT.glob(pattern)))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
