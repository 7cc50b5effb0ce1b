"""forcemux-convert gives GROMACS's energies and forces for a topology, or refuses it by name."""

import itertools
import json
import math
import re

import numpy as np
import pytest
from conversion import (
    INPUT_DIRECTORY,
    evaluate_reference,
    measure_errors,
    read_converted_model,
    run_conversion,
    write_edited_copy,
)
from gromacs_cases import BONDS, CASES, ENERGY_TOLERANCE, FORCE_TOLERANCE, Case

EXPECTED = json.loads((INPUT_DIRECTORY / "gromacs.json").read_text())
WATER = """
[ defaults ]\n1 2 yes 0.5 0.8333
[ atomtypes ]\nOW 8 16.0 0.0 A 0.3166 0.65\nHW 1 1.008 0.0 A 0 0
[ moleculetype ]\nW 2
[ atoms ]\n1 OW 1 OPC OW 1 -0.8476\n2 HW 1 OPC HW1 1 0.4238\n3 HW 1 OPC HW2 1 0.4238
#ifndef FLEXIBLE
[ settles ]\n1 1 0.1 0.1633\n[ exclusions ]\n1 2 3\n2 3
#else
[ bonds ]\n1 2 1 0.1 345000\n1 3 1 0.1 345000\n[ angles ]\n2 1 3 1 109.47 383
#endif
[ system ]\nwater\n[ molecules ]\nW 1
"""
WATER_POSITIONS = [(1, 1, 1), (1.1, 1, 1), (1, 1.1, 1)]


def write_files(directory, topology, rows, column_format="8.3f"):
    """Each of `rows` has a position, and optionally a velocity."""
    lines = [
        f"    1MOL      C{number:5}" + "".join(format(value, column_format) for value in row)
        for number, row in enumerate(rows, 1)
    ]
    paths = directory / "test.top", directory / "test.gro"
    paths[0].write_text(topology)
    paths[1].write_text("\n".join(["test", str(len(rows)), *lines, "5 5 5", ""]))
    return paths


def format_chain(header, type_names, exclusion_depth, terms=""):
    atoms = "".join(f"{i} {name} 1 MOL C {i} 0 12\n" for i, name in enumerate(type_names, 1))
    bonds = "".join(f"{i} {i + 1} 1 0.15 1000\n" for i in range(1, len(type_names)))
    return (
        f"{header}\n[ moleculetype ]\nMOL {exclusion_depth}\n[ atoms ]\n{atoms}[ bonds ]\n{bonds}"
        f"{terms}\n[ system ]\nchain\n[ molecules ]\nMOL 1\n"
    )


@pytest.mark.parametrize("name", CASES)
def test_directive_matches_gromacs(tmp_path, name):
    options = "--method", "no-cutoff", "--constraints", CASES[name].constraints
    run_conversion(tmp_path, *CASES[name].write_files(tmp_path), *options)
    energy_error, force_error = measure_errors(evaluate_reference(tmp_path), EXPECTED[name])
    assert energy_error < ENERGY_TOLERANCE
    assert force_error < FORCE_TOLERANCE


@pytest.mark.parametrize("generate_pairs", ["yes", "no"])
@pytest.mark.parametrize("exclusion_depth", [1, 2, 3])
def test_nrexcl_alone_selects_the_interacting_pairs(tmp_path, exclusion_depth, generate_pairs):
    positions = [(1, 1, 1), (1.3, 1.2, 1), (1.5, 1, 1.2), (1.4, 1, 1.55), (1.7, 1.2, 1.6)]
    header = f"[ defaults ]\n1 2 {generate_pairs} 0.5 0.8333\n[ atomtypes ]\nB 72 0 A 0.47 3.5"
    files = write_files(tmp_path, format_chain(header, "BBBBB", exclusion_depth), positions)
    run_conversion(tmp_path, *files, "--method", "no-cutoff")
    ratios = [
        (0.47 / math.dist(positions[i], positions[j])) ** 6
        for i, j in itertools.combinations(range(5), 2)
        if j - i > exclusion_depth
    ]
    expected = sum(4 * 3.5 * (ratio**2 - ratio) for ratio in ratios)
    assert evaluate_reference(tmp_path)["terms"]["nonbonded"] == pytest.approx(expected)


def test_dihedral_type_with_fewest_wildcards_applies(tmp_path):
    header = (
        "[ defaults ]\n1 2 no 1 1\n[ atomtypes ]\nCA 12 0 A 0.3 0\nCB 12 0 A 0.3 0\n"
        "[ dihedraltypes ]\nCA CB CB X 9 0 10 1\nX CB CB X 9 0 1 1"
    )
    topology = format_chain(header, ["CA", "CB", "CB", "CB"], 3, "[ dihedrals ]\n1 2 3 4 9")
    positions = [(1.15, 1, 1), (1, 1, 1), (1, 1, 1.15), (1, 1.15, 1.15)]
    run_conversion(tmp_path, *write_files(tmp_path, topology, positions), "--method", "no-cutoff")
    assert evaluate_reference(tmp_path)["terms"]["periodic_torsions"] == pytest.approx(10)


@pytest.mark.parametrize(
    ("options", "constraint_lengths"),
    [
        ([], [0.1, 0.1, 0.1633]),
        (["--constraints", "none"], [0.1, 0.1, 0.1633]),
        (["--flexible-water"], []),
        (["-D", "FLEXIBLE"], [0.1, 0.1]),
        (["-D", "FLEXIBLE", "--constraints", "none"], []),
    ],
)
def test_water_follows_its_topology_whatever_its_name(tmp_path, options, constraint_lengths):
    files = write_files(tmp_path, WATER, WATER_POSITIONS)
    run_conversion(tmp_path, *files, "--method", "no-cutoff", *options)
    assert read_converted_model(tmp_path).constraint_lengths.tolist() == constraint_lengths
    angle_energy = 0 if len(constraint_lengths) == 3 else 383 / 2 * math.radians(19.47) ** 2
    assert evaluate_reference(tmp_path)["terms"]["bonds_and_angles"] == pytest.approx(angle_energy)


def test_flexible_water_needs_a_flexible_definition(tmp_path):
    files = write_files(tmp_path, WATER.replace("FLEXIBLE", "UNDEFINED"), WATER_POSITIONS)
    with pytest.raises(ValueError, match=r"--flexible-water: .* W has \[ settles \]"):
        run_conversion(tmp_path, *files, "--constraints", "none", "--flexible-water")


def test_gro_has_velocities_and_any_precision(tmp_path):
    rows = np.hstack([WATER_POSITIONS, -np.eye(3)]) + 0.12345
    run_conversion(tmp_path, *write_files(tmp_path, WATER, rows, "10.5f"), "--method", "no-cutoff")
    model = read_converted_model(tmp_path)
    assert np.hstack([model.positions, model.velocities]) == pytest.approx(rows)


def test_include_is_found_beside_the_including_file_first(tmp_path, monkeypatch):
    library = tmp_path / "library"
    (library / "test.ff").mkdir(parents=True)
    (library / "test.ff/forcefield.itp").write_text('#include "water.itp"\n')
    (library / "test.ff/water.itp").write_text(WATER)
    (tmp_path / "water.itp").write_text("[ polarization ]\n")
    files = write_files(tmp_path, '#include "test.ff/forcefield.itp"\n', WATER_POSITIONS)
    assert "3 constraints" in run_conversion(tmp_path, *files, "-I", library, "-I", tmp_path)
    monkeypatch.setenv("GMXLIB", str(library))
    assert "3 constraints" in run_conversion(tmp_path, *files)


def test_unused_molecule_type_may_have_unsupported_terms(tmp_path):
    unused = "[ moleculetype ]\nX 1\n[ atoms ]\n1 OW 1 X O 1\n[ position_restraints ]\n1 1 9 9 9\n"
    topology = WATER.replace("[ system ]", unused + "[ system ]") + "X 0\n"
    assert "3 atoms" in run_conversion(tmp_path, *write_files(tmp_path, topology, WATER_POSITIONS))


@pytest.mark.parametrize("method", ["pme", "no-cutoff"])
def test_broken_molecule_is_refused(tmp_path, method):
    coordinates = write_edited_copy(tmp_path, "trialanine.gro", ("   1.802", "   4.752"))
    with pytest.raises(ValueError, match="make the molecules whole"):
        run_conversion(
            tmp_path, INPUT_DIRECTORY / "trialanine.top", coordinates, "--method", method
        )


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        *(
            (Case(f"{BONDS}[ {name} ]\n1 2 1\n"), f"has [ {name} ], which is not supported")
            for name in (
                *("position_restraints", "distance_restraints", "dihedral_restraints"),
                *("polarization", "thole_polarization", "virtual_sites4", "virtual_sitesn"),
                *("intermolecular_interactions", "misspelled"),
            )
        ),
        (Case(BONDS + "1 5 2 0.1 1e6\n"), "[ bonds ] function type 2 (GROMOS quartic) is not"),
        (Case(BONDS + "1 5 3 0.1 400 20\n"), "[ bonds ] function type 3 (Morse) is not"),
        (Case(BONDS + "1 5 8 0 1\n"), "[ bonds ] function type 8 (tabulated) is not"),
        (Case("[ angles ]\n1 2 3 2 100 50\n"), "[ angles ] function type 2 (GROMOS cosine) is not"),
        (Case("[ dihedrals ]\n1 2 3 4 10 0 5\n"), "function type 10 (restricted) is not"),
        (Case(defaults="2 1 no"), "nbfunc 2 (Buckingham) is not supported"),
        (Case(defaults="1 2 no 1 1 9"), "repulsion power 9 is not supported"),
        (Case(parameters="[ atomtypes ]\nHA 0 0 S 0 0"), "shell particles"),
        (Case("[ pairs ]\n1 4\n", defaults="1 2 no"), "[ pairtypes ] lacks CA CC"),
        (Case("[ pairs ]\n1 4 1 -0.3 1\n"), "a pair with c6 = 0 and c12 ="),
        (Case("[ virtual_sites3 ]\n8 1 2 3 1\n", site_count=1), "without explicit parameters"),
        (Case(site_count=1), "atom 8 has mass 0"),
        (Case("[ angles ]\n1 2 3 5\n", "[ angletypes ]\nCA CB CB 1 100 50"), "no parameters for"),
        (Case("[ angles ]\n1 2 3 1 ga_2\n"), "no parameters for the types CA CB CB"),
        (Case("[ bonds ]\n1 2 1 0,15 900\n"), "found '0,15'"),
        (Case("[ bonds ]\n1 2 1 0.15\n"), "expected at least 5 fields"),
        (Case("[ bonds ]\n0 2\n"), "atom 0 is out of range"),
        (Case("9 CA 1 ALA C 9 0.1 12 ,01\n"), "[ atomtypes ] does not define ,01"),
        (Case("#if 0\n"), "unknown preprocessor command #if"),
        (Case(parameters="[ defaults ]\n1 3"), "second [ defaults ]"),
        (Case('#include "absent.itp"\n'), "cannot find the include file absent.itp"),
        (
            Case(parameters="[ dihedraltypes ]\nCA CB 9 0 1 1\nCB CB 9 0 1 1\nCA CB 9 0 2 2"),
            "a second block of function type 9",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusal_names_the_line_and_the_cause(tmp_path, case, cause):
    with pytest.raises(ValueError, match=rf"case\.top:\d+: .*{re.escape(cause)}"):
        run_conversion(tmp_path, *case.write_files(tmp_path))
