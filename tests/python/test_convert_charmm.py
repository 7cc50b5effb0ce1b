"""forcemux-convert follows CHARMM's rules for a PSF and its parameters, or refuses them by name."""

import math
import re

import numpy as np
import pytest
from conversion import (
    INPUT_DIRECTORY,
    assert_matches_openmm,
    evaluate_reference,
    read_converted_model,
    run_conversion,
    write_edited_copy,
)
from openmm import app

from forcemux import LJModifier

FILES = [INPUT_DIRECTORY / f"trialanine.{suffix}" for suffix in ("psf", "crd", "prm")]
BOX = "--box", "4", "4", "4"
# The torsion of the first four is 90 degrees.
POSITIONS = [(1.5, 0, 0), (0, 0, 0), (0, 0, 1.5), (0, 1.5, 1.5), (1, 3, 2.5), (2, 2, 2)]
KJ_PER_KCAL = 4.184
CHAIN_BONDS = [(1, 2), (2, 3), (3, 4)]
PARAMETERS = """
ATOMS\nMASS 1 A 12\nMASS 2 B 12\nMASS 3 C 12\nMASS 4 D 12\nMASS 5 LP 0\nMASS 6 O 16\nMASS 7 H 1
BONDS\nA B 0 1.5\nB C 0 1.5\nC D 0 1.5\nO H 450 1\nH H 0 1.6
ANGLES\nH O H 55 90
NONBONDED nbxmod 5
A 0 -0.1 1 0 -0.05 0.9\nB 0 0 1\nC 0 0 1\nD 0 -0.1 1\nLP 0 0 0\nO 0 0 1\nH 0 0 1
"""
MASSES = {"LP": 0, "O": 16, "H": 1}


def write_files(directory, type_names, parameters="", charges=(0,) * 6, text="", **terms):
    """`terms` has the atom numbers of each PSF section, and `text` follows those sections."""
    lines = ["PSF EXT", "", "1 !NTITLE", "* test", "", f"{len(type_names)} !NATOM"]
    coordinate_lines = ["* test", "*", str(len(type_names))]
    for index, name in enumerate(type_names):
        number = index + 1
        lines.append(f"{number} S 1 XYZ {name}X {name} {charges[index]} {MASSES.get(name, 12)} 0")
        position = " ".join(map(str, POSITIONS[index]))
        coordinate_lines.append(f"{number} 1 XYZ {name} {position} S 1 0")
    for section in "NBOND", "NTHETA", "NPHI", "NIMPHI":
        rows = terms.get(section, [])
        lines += ["", f"{len(rows)} !{section}", *(" ".join(map(str, row)) for row in rows), ""]
    contents = {
        "test.psf": "\n".join([*lines, text]),
        "test.crd": "\n".join(coordinate_lines),
        "test.prm": PARAMETERS + parameters,
    }
    for name, content in contents.items():
        (directory / name).write_text(content + "\n")
    return [directory / name for name in contents]


def compute_terms(directory, *files):
    """The energy terms in kcal/mol."""
    run_conversion(directory, *files)
    terms = evaluate_reference(directory)["terms"]
    return {name: energy / KJ_PER_KCAL for name, energy in terms.items()}


def compute_lj_energy(epsilon, r_min):
    """Of atoms 1 and 4."""
    ratio = (r_min / math.dist(POSITIONS[0], POSITIONS[3])) ** 6
    return epsilon * (ratio**2 - 2 * ratio)


@pytest.mark.parametrize(
    ("header", "modifier", "cutoff", "switch_distance", "summary"),
    [
        ("vfswitch ctofnb 12 ctonnb 10", LJModifier.FORCE_SWITCH, 1.2, 1, "CHARMM's vfswitch"),
        ("VSWITCH CTOFNB 9 CTONNB 8", LJModifier.CHARMM_SWITCH, 0.9, 0.8, "from 0.8 nm"),
        ("vshift ctof 7.5 cton 6.5", LJModifier.POTENTIAL_SHIFT, 0.75, 0, "CHARMM's vshift"),
    ],
)
def test_cutoff_and_switch_come_from_the_parameters(
    tmp_path, header, modifier, cutoff, switch_distance, summary
):
    original = "vfswitch -\ncutnb 14.0 ctofnb 12.0 ctonnb 10.0"
    parameters = write_edited_copy(tmp_path, "trialanine.prm", (original, header))
    assert summary in run_conversion(tmp_path, *FILES[:2], parameters, *BOX)
    system = read_converted_model(tmp_path).system
    assert (system.lj_modifier, system.cutoff) == (modifier, cutoff)
    assert (system.switch_distance, system.dispersion_correction) == (switch_distance, False)


@pytest.mark.parametrize(
    ("options", "summary"),
    [
        (["--cutoff", "1.2"], "pme at 1.2 nm, Lennard-Jones force-switch from 1 nm"),
        (["--cutoff", "0.9"], "pme at 0.9 nm, Lennard-Jones plain cutoff"),
        (["--switch", "1.1"], "pme at 1.2 nm, Lennard-Jones potential-switch from 1.1 nm"),
        (["--lj-modifier", "charmm-switch"], "Lennard-Jones charmm-switch from 1 nm"),
        (["--method", "lj-pme"], "lj-pme at 1.2 nm"),
    ],
)
def test_options_override_the_parameters(tmp_path, options, summary):
    assert summary in run_conversion(tmp_path, *FILES, *BOX, *options)


@pytest.mark.parametrize(
    ("section", "parameters", "periodic_energy", "harmonic_energy"),
    [
        ("NPHI", "DIHEDRALS\nX B C X 9 1 0\nD C B A 2 1 0\nA B C D 3 2 180", 2 + 6, 0),
        ("NPHI", "DIHEDRALS\nA B C D 2 0 30", 0, 2 * (math.pi / 3) ** 2),
        ("NPHI", "DIHEDRALS\nA B C D 2 1 0\nA B C D 5 0 0", 2 + 5, 0),
        ("NIMPHI", "IMPROPER\nA B C D 3 2 180", 6, 0),
        ("NIMPHI", "IMPROPER\nX B C D 9 0 0\nD X X A 2 0 0", 0, 2 * (math.pi / 2) ** 2),
    ],
    ids=["multiple terms", "harmonic dihedral", "constant", "cosine improper", "wildcard order"],
)
def test_torsion_form(tmp_path, section, parameters, periodic_energy, harmonic_energy):
    files = write_files(tmp_path, "ABCD", parameters, **{section: [(1, 2, 3, 4)]})
    terms = compute_terms(tmp_path, *files)
    assert terms["periodic_torsions"] == pytest.approx(periodic_energy)
    assert terms["impropers"] == pytest.approx(harmonic_energy)


def test_stream_file_amends_the_parameters(tmp_path):
    files = write_files(tmp_path, "ABCD", "DIHEDRALS\nA B C D 2 1 0", NPHI=[(1, 2, 3, 4)])
    (tmp_path / "test.str").write_text(
        "read rtf card append\nMASS 1 A 12\nRESI XYZ 0\nBOND A B\nEND\n"
        "read para card flex append\nDIHEDRALS\nA B C D 3 2 180\nNBFIX\nD A -0.3 2.2\nEND\nreturn\n"
    )
    terms = compute_terms(tmp_path, *files[:2], tmp_path / "test.str", files[2])
    assert terms["periodic_torsions"] == pytest.approx(6)
    assert terms["nonbonded"] == pytest.approx(compute_lj_energy(0.3, 2.2))


@pytest.mark.parametrize(
    ("parameters", "is_listed", "energy"),
    [
        ("", False, compute_lj_energy(math.sqrt(0.005), 1.9)),
        ("NONBONDED GEOM", False, compute_lj_energy(math.sqrt(0.005), 2 * math.sqrt(0.9))),
        ("NBFIX\nA D -0.3 2.2 -0.2 2.1", False, compute_lj_energy(0.2, 2.1)),
        ("NONBONDED NBXMOD 4", False, 0),
        ("NONBONDED NBXMOD 3", False, compute_lj_energy(0.1, 2)),
        ("", True, 0),
        ("NONBONDED NBXMOD -3", True, compute_lj_energy(0.1, 2)),
    ],
)
def test_interaction_of_a_1_4_pair(tmp_path, parameters, is_listed, energy):
    exclusions = "1 !NNB\n4\n1 1 1 1" if is_listed else ""
    files = write_files(tmp_path, "ABCD", parameters, text=exclusions, NBOND=CHAIN_BONDS)
    assert compute_terms(tmp_path, *files)["nonbonded"] == pytest.approx(energy)


@pytest.mark.parametrize(
    "definition",
    ["3 1 F 0.35 110 40\n4 1 2 3", "3 1 F -0.35 100 70\n4 1 2 3", "2 1 F 1.64 0 0\n4 1 2"],
    ids=["relative", "bisector", "colinear"],
)
def test_lone_pair_matches_openmm(tmp_path, definition):
    text = f"0 0 !NGRP NST2\n\n\n1 {int(definition[0]) + 1} !NUMLP NUMLPH\n{definition}\n"
    charges = 0.1, -0.2, 0.3, -0.4, 0.5
    types = ["A", "B", "C", "LP", "O"]
    files = write_files(tmp_path, types, charges=charges, text=text, NBOND=CHAIN_BONDS[:2])
    run_conversion(tmp_path, *files)
    parameters = app.CharmmParameterSet(str(files[2]))
    assert_matches_openmm(tmp_path, app.CharmmPsfFile(str(files[0])).createSystem(parameters))


@pytest.mark.parametrize(
    ("terms", "hh_length"),
    [
        ({"NBOND": [(1, 2), (2, 3)], "NTHETA": [(1, 2, 3)]}, math.sqrt(0.02)),
        ({"NBOND": [(1, 2), (2, 3), (1, 3)]}, 0.16),
    ],
    ids=["angle", "third bond"],
)
def test_water_is_rigid_whatever_its_name(tmp_path, terms, hh_length):
    files = write_files(tmp_path, "HOH", **terms)
    run_conversion(tmp_path, *files, "--constraints", "none")
    lengths = read_converted_model(tmp_path).constraint_lengths
    np.testing.assert_allclose(lengths, [0.1, 0.1, hh_length])
    assert ", 0 constraints" in run_conversion(tmp_path, *files, "--flexible-water")


@pytest.mark.parametrize(
    ("index", "old", "new", "cause"),
    [
        (0, "PSF CHEQ", "PSF DRUDE", "Drude particles are not supported"),
        (0, "!NIMPHI", "!NOTHER", "has no !NIMPHI section"),
        (0, "32 !NBOND", "33 !NBOND", "expected 66 atom numbers, but found 64"),
        (0, "14.0070", "0", "atom 1 has no mass"),
        (0, "NH3 ", "NH9 ", "no bond entry for NH9 HC"),
        (2, "cdiel", "rdiel", "RDIE (a distance-dependent dielectric) is not supported"),
        (2, "eps 1.0", "eps 4.0", "EPS 4 is not supported"),
        (2, "-0.200000", "0.200000", "Slater-Kirkwood"),
        (2, "\nEND", "\nEND\nstream other.str", "STREAM of another file is not supported"),
    ],
)
def test_refusal_names_the_cause(tmp_path, index, old, new, cause):
    files = list(FILES)
    files[index] = write_edited_copy(tmp_path, FILES[index].name, (old, new))
    with pytest.raises(ValueError, match=re.escape(cause)):
        run_conversion(tmp_path, *files)
