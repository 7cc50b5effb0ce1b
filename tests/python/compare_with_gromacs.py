"""Compares forcemux-convert with the `gmx` on the PATH, for every force field that it ships.

It needs the Python package and `forcemux`, but no daemon. It is not part of CI.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from conversion import (
    INPUT_DIRECTORY,
    evaluate_reference,
    group_terms,
    measure_errors,
    run_conversion,
)
from gromacs_cases import CASES, ENERGY_TOLERANCE, FORCE_TOLERANCE

GROMACS_TERM_GROUPS = {
    **dict.fromkeys(("Bond", "Connect Bonds", "Harmonic Pot.", "Angle", "U-B"), "bonds_and_angles"),
    **dict.fromkeys(("Proper Dih.", "Per. Imp. Dih."), "periodic_torsions"),
    **dict.fromkeys(("Ryckaert-Bell.", "Fourier Dih."), "rb_torsions"),
    **dict.fromkeys(("LJ-14", "Coulomb-14", "LJ (SR)", "Coulomb (SR)"), "nonbonded"),
    "Improper Dih.": "impropers",
    "CMAP Dih.": "cmap",
}
# One step without an initial constraint pass. The cutoff includes every pair, and no image.
RUN_PARAMETERS = """
nsteps = 0\ndt = 1e-6\ncontinuation = yes\nnstfout = 1\ncomm-mode = none
coulombtype = cut-off\ncoulomb-modifier = none\nvdw-modifier = none\nverlet-buffer-tolerance = -1
rlist = {cutoff}\nrcoulomb = {cutoff}\nrvdw = {cutoff}\nconstraints = {constraints}
define = {define}
"""
SOLVENT_FILES = {
    "tip4p": "tip4p",
    "tip4pew": "tip4p",
    "opc": "tip4p",
    "tip5p": "tip5p",
    "tip5pe": "tip5p",
}


def run_gmx(directory, *arguments, stdin=""):
    command = ["gmx", "-quiet", "-nobackup", *map(str, arguments)]
    process = subprocess.run(command, cwd=directory, input=stdin, capture_output=True, text=True)
    if process.returncode:
        raise RuntimeError(f"{' '.join(command)} failed:\n{process.stderr}")
    return process.stdout


def run_grompp(topology, coordinates, cutoff, constraints="none", define=""):
    parameters = RUN_PARAMETERS.format(cutoff=cutoff, constraints=constraints, define=define)
    (topology.parent / "grompp.mdp").write_text(parameters)
    run_gmx(topology.parent, "grompp", "-p", topology, "-c", coordinates, "-maxwarn", 20)


def evaluate_gromacs(directory):
    """The energy terms and forces of topol.tpr."""
    run_gmx(directory, "mdrun", "-nt", 1, "-nb", "cpu")
    energy_dump = run_gmx(directory, "dump", "-e", "ener.edr").partition("Sum Energy")[2]
    energies = re.findall(r"(\S.*?) +(\S+e[-+]\d+)", energy_dump.partition("Potential")[0])
    rows = re.findall(r"f\[\s*\d+\]=\{(.*)\}", run_gmx(directory, "dump", "-f", "traj.trr"))
    return {
        "terms": group_terms({name: float(value) for name, value in energies}, GROMACS_TERM_GROUPS),
        "forces": [[float(value) for value in row.split(",")] for row in rows],
    }


def report_comparison(name, directory, files, *options):
    """Prints the errors against topol.tpr, or the refusal. Returns whether the result is wrong."""
    try:
        run_conversion(directory, *files, "--method", "no-cutoff", *options)
    except ValueError as error:
        print(f"{name:48} refused: {str(error).replace(f'{directory}/', '')}", flush=True)
        return False
    errors = measure_errors(evaluate_reference(directory), evaluate_gromacs(directory))
    is_wrong = not (errors[0] < ENERGY_TOLERANCE and errors[1] < FORCE_TOLERANCE)
    failure_label = "WRONG" if is_wrong else ""
    print(f"{name:48} energy {errors[0]:.1e}  force {errors[1]:.1e}  {failure_label}", flush=True)
    return is_wrong


def round_to_single_precision(path):
    """Rewrites a .gro with multiples of 1/1024 nm, which both programs read exactly."""
    title, count, *atoms, box = path.read_text().splitlines()
    for index, line in enumerate(atoms):
        values = (round(float(line[start : start + 8]) * 1024) / 1024 for start in (20, 28, 36))
        atoms[index] = line[:20] + "".join(f"{value:15.10f}" for value in values)
    path.write_text("\n".join([title, count, *atoms, box, ""]))


def prepare_protein(directory, structure, force_field, water_number, water_model):
    """Writes topol.top and conf.gro: the protein in a shell of water with ions."""
    files = directory / "topol.top", directory / "conf.gro"
    options = "-ignh", "-ff", force_field, "-water", "select"
    run_gmx(directory, "pdb2gmx", "-f", structure, *options, stdin=f"{water_number}\n")
    in_place = "-f", "conf.gro", "-o", "conf.gro"
    run_gmx(directory, "editconf", *in_place, "-d", 0.5)
    options = "-cs", SOLVENT_FILES.get(water_model, "spc216"), "-shell", 0.35
    run_gmx(directory, "solvate", "-p", "-cp", "conf.gro", "-o", "conf.gro", *options)
    extent = np.linalg.norm(np.array(files[1].read_text().splitlines()[-1].split(), float))
    run_gmx(directory, "editconf", *in_place, "-box", 2 * extent + 1, "-noc")
    run_grompp(*files, extent)
    options = "-np", 2, "-nn", 2, "-seed", 1, "-rmin", 0.3
    run_gmx(directory, "genion", "-p", "-o", "conf.gro", *options, stdin="SOL\n")
    round_to_single_precision(files[1])
    return files, extent


def compare_force_field(path, structure, all_water_models):
    failure_count = 0
    lines = (path / "watermodels.dat").read_text().splitlines()
    water_models = [line.split()[0] for line in lines if line.strip()]
    for number, water_model in enumerate(water_models if all_water_models else water_models[:1], 1):
        with tempfile.TemporaryDirectory() as name:
            directory, label = Path(name), f"{path.stem} {water_model}"
            files, cutoff = prepare_protein(directory, structure, path.stem, number, water_model)
            for constraints, define in ("h-bonds", ""), ("none", "-DFLEXIBLE"):
                run_grompp(*files, cutoff, constraints, define)
                options = ["--constraints", constraints, *["--flexible-water"] * bool(define)]
                failure_count += report_comparison(
                    f"{label} {constraints} {define}", directory, files, *options
                )
    return failure_count


def write_expected_values():
    lines = []
    for name, case in CASES.items():
        with tempfile.TemporaryDirectory() as directory:
            run_grompp(*case.write_files(Path(directory)), 2, case.constraints)
            lines.append(f'"{name}": {json.dumps(evaluate_gromacs(directory))}')
    (INPUT_DIRECTORY / "gromacs.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("force_fields", nargs="*", help="default: all")
    add("--structure", type=Path, default=INPUT_DIRECTORY / "all_residues.pdb")
    add("--all-water-models", action="store_true", help="default: the first of each force field")
    add("--write-expected", action="store_true", help="only write data/gromacs.json")
    arguments = parser.parse_args()
    if arguments.write_expected:
        write_expected_values()
        return
    prefix = re.findall(
        r"Data prefix:\s*(.*)", subprocess.check_output(["gmx", "--version"], text=True)
    )[0]
    library = Path(prefix, "share/gromacs/top")
    paths = [library / f"{name}.ff" for name in arguments.force_fields] or sorted(
        library.glob("*.ff")
    )
    structure = arguments.structure.resolve()
    if count := sum(
        compare_force_field(path, structure, arguments.all_water_models) for path in paths
    ):
        sys.exit(f"{count} results differ from GROMACS's")


if __name__ == "__main__":
    main()
