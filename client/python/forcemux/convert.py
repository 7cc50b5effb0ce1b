"""Converts Amber, CHARMM or GROMACS files to the system.xml and state.xml that forcemux reads.

The energy is that of the program that the files belong to. Run settings come from the options.
"""

import argparse
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path

from .errors import Error

METHODS = "pme", "lj-pme", "ewald", "reaction-field", "cutoff", "no-cutoff"
LJ_MODIFIERS = "none", "potential-switch", "force-switch", "charmm-switch", "potential-shift"
CONSTRAINTS = "none", "h-bonds", "all-bonds"


def parse_positive(text: str) -> float:
    if not 0 < (value := float(text)) < float("inf"):
        raise argparse.ArgumentTypeError(f"{text} is not a positive number")
    return value


def parse_arguments(command_line: list[str] | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="forcemux-convert", description=__doc__)
    add = parser.add_argument
    add("topology", type=Path, help=".prmtop, .parm7, .psf or .top")
    add("coordinates", type=Path, help=".inpcrd, .rst7, .ncrst, .rst, .crd, .gro, .pdb or .cif")
    add("parameters", type=Path, nargs="*", help="for a .psf: .rtf, .prm, .par and .str files")
    add("-o", "--output", type=Path, default=Path(), metavar="DIRECTORY", help="default: .")
    add("--force", action="store_true", help="replace system.xml and state.xml if they exist")
    add("--method", choices=METHODS, help="default: pme in a box, else no-cutoff")
    add("--cutoff", type=parse_positive, metavar="NM", help="default: 1, or CHARMM's ctofnb")
    add("--switch", type=parse_positive, metavar="NM", help="where the Lennard-Jones switch begins")
    add("--lj-modifier", choices=LJ_MODIFIERS, help="default: potential-switch with --switch")
    add("--ewald-tolerance", type=parse_positive, default=5e-4, metavar="X", help="default: 5e-4")
    add("--no-dispersion-correction", action="store_true")
    add("--constraints", choices=CONSTRAINTS, default="h-bonds", help="default: h-bonds")
    add("--flexible-water", action="store_true", help="constrain nothing in water")
    add("--hydrogen-mass", type=parse_positive, metavar="DALTON", help="taken from the heavy atoms")
    add(
        "--box",
        type=parse_positive,
        nargs="+",
        metavar="X",
        help="a b c, then any angles in degrees",
    )
    add(
        "-I",
        "--include",
        type=Path,
        action="append",
        default=[],
        metavar="DIRECTORY",
        help="for a .top",
    )
    add("-D", "--define", action="append", default=[], metavar="NAME[=VALUE]", help="for a .top")
    add("--version", action="version", version=f"%(prog)s {version('forcemux')}")
    arguments = parser.parse_intermixed_args(command_line)
    if arguments.box and len(arguments.box) not in (3, 6):
        parser.error("--box takes three lengths, or three lengths and three angles")
    angles = (arguments.box or [])[3:]
    if angles and not 2 * max(angles) < sum(angles) < 360:
        parser.error(f"no box has the --box angles {', '.join(f'{angle:g}' for angle in angles)}")
    return arguments


def convert_files(arguments: argparse.Namespace) -> str:
    """Writes system.xml and state.xml, and returns a summary."""
    # Imported late, so that --help needs no OpenMM.
    from ._formats import read_input_files
    from .openmm import write_model

    output_directory: Path = arguments.output
    paths = output_directory / "system.xml", output_directory / "state.xml"
    for path in paths:
        if path.exists() and not arguments.force:
            raise ValueError(f"{path} exists: choose another --output, or give --force")
    system, state, settings = read_input_files(arguments)
    output_directory.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=output_directory) as temporary_directory:
        model = write_model(system, state, Path(temporary_directory))
        for path in paths:
            Path(temporary_directory, path.name).replace(path)
    return (
        f"{paths[0]}, {paths[1]}: {model.system.atom_count} atoms, "
        f"{len(model.constraints)} constraints, {settings.format_summary()}"
    )


def main() -> None:
    arguments = parse_arguments()
    try:
        print(convert_files(arguments))
    except ModuleNotFoundError as error:
        sys.exit(f"forcemux-convert: {error}; install the package with its [openmm] extra")
    except (Error, OSError, ValueError) as error:
        sys.exit(f"forcemux-convert: {error}")


if __name__ == "__main__":
    main()
