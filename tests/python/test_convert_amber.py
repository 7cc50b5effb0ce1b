"""forcemux-convert gives sander's energies and forces for a prmtop, or refuses it by name."""

import json
import re

import pytest
from conversion import (
    INPUT_DIRECTORY,
    evaluate_reference,
    measure_errors,
    read_converted_model,
    read_converted_xml,
    run_conversion,
    write_edited_copy,
)
from openmm import app

EXPECTED = json.loads((INPUT_DIRECTORY / "sander.json").read_text())
# Amber's Coulomb constant is 3.5e-5 less than the physical one, and CHARMM's 2.4e-5 more.
COULOMB_TOLERANCE = 4e-5
GLYCINE = INPUT_DIRECTORY / "glycine.prmtop", INPUT_DIRECTORY / "glycine.rst7"


@pytest.mark.parametrize(
    ("name", "file_names"),
    [
        ("glycine", ["glycine.prmtop", "glycine.rst7"]),
        ("trialanine", ["trialanine.prmtop", "trialanine.rst7"]),
        ("trialanine", ["trialanine.psf", "trialanine.crd", "trialanine.prm"]),
    ],
    ids=["pair table and 1-4 factors", "chamber", "the CHARMM files that chamber read"],
)
def test_result_matches_sander(tmp_path, name, file_names):
    files = [INPUT_DIRECTORY / file_name for file_name in file_names]
    run_conversion(tmp_path, *files, "--constraints", "none", "--flexible-water")
    energy_error, force_error = measure_errors(evaluate_reference(tmp_path), EXPECTED[name])
    assert energy_error < COULOMB_TOLERANCE
    assert force_error < COULOMB_TOLERANCE


@pytest.mark.parametrize(
    ("options", "constraint_count"),
    [([], 10 + 6), (["--constraints", "none"], 6), (["--flexible-water"], 10)],
)
def test_water_is_identified_by_its_bonds(tmp_path, options, constraint_count):
    run_conversion(tmp_path, *GLYCINE, *options)
    assert len(read_converted_model(tmp_path).constraints) == constraint_count


def test_hydrogen_mass_leaves_rigid_water_and_the_total(tmp_path):
    run_conversion(tmp_path, *GLYCINE)
    original_masses = read_converted_model(tmp_path).masses
    run_conversion(tmp_path, *GLYCINE, "--hydrogen-mass", "3")
    masses = read_converted_model(tmp_path).masses
    assert (masses == 3).sum() == 10
    assert masses[-6:].tolist() == original_masses[-6:].tolist()
    assert masses.sum() == pytest.approx(original_masses.sum())
    with pytest.raises(ValueError, match="--hydrogen-mass 6 leaves atom 2 "):
        run_conversion(tmp_path, *GLYCINE, "--hydrogen-mass", "6")


def test_extra_points_are_sites_whatever_the_residue_name(tmp_path):
    topology = write_edited_copy(tmp_path, "opc.prmtop", ("WAT WAT", "OPC OPC"))
    run_conversion(tmp_path, topology, INPUT_DIRECTORY / "opc.rst7")
    expected_system = app.AmberPrmtopFile(str(INPUT_DIRECTORY / "opc.prmtop")).createSystem()
    systems = read_converted_xml(tmp_path), expected_system
    actual, expected = (
        [(site.getParticle(k), site.getWeight(k)) for k in range(3)]
        for site in (system.getVirtualSite(7) for system in systems)
    )
    assert dict(actual) == pytest.approx(dict(expected))
    with pytest.raises(ValueError, match="--flexible-water is not supported .* extra points"):
        run_conversion(tmp_path, topology, INPUT_DIRECTORY / "opc.rst7", "--flexible-water")


def get_first_value(flag, width):
    """The text of glycine.prmtop from `flag` to the end of that section's first value."""
    return re.search(rf"%FLAG {flag}\s+%FORMAT.*\n.{{{width}}}", GLYCINE[0].read_text())[0]


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("IPOL", f"{1:8}", "%FLAG IPOL (induced dipoles) is not supported"),
        ("MASS", f"{0:16.8E}", "atom 1 is an extra point"),
        ("DIHEDRAL_PERIODICITY", f"{-1:16.8E}", "DIHEDRAL_PERIODICITY = -1 is not supported"),
        ("SCEE_SCALE_FACTOR", f"{0:16.8E}", "SCEE_SCALE_FACTOR = 0"),
        ("ATOM_TYPE_INDEX", f"{0:8}", "%FLAG ATOM_TYPE_INDEX refers to element 0"),
        ("POINTERS", f"{27:8}", "has 26 values, expected 27"),
    ],
)
def test_unsupported_value_is_refused(tmp_path, flag, value, cause):
    text = get_first_value(flag, len(value))
    topology = write_edited_copy(tmp_path, "glycine.prmtop", (text, text[: -len(value)] + value))
    with pytest.raises(ValueError, match=re.escape(cause)):
        run_conversion(tmp_path, topology, GLYCINE[1])


@pytest.mark.parametrize("flag", ["LENNARD_JONES_CCOEF", "AMOEBA_FORCEFIELD", "LES_NTYP"])
def test_unsupported_section_is_refused(tmp_path, flag):
    section = f"%FLAG {flag}\n%FORMAT(5E16.8)\n{1:16.8E}\n%FLAG IPOL"
    topology = write_edited_copy(tmp_path, "glycine.prmtop", ("%FLAG IPOL", section))
    with pytest.raises(ValueError, match=f"%FLAG {flag} .* is not supported"):
        run_conversion(tmp_path, topology, GLYCINE[1])
