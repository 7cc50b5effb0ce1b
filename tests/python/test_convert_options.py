"""The nonbonded options of forcemux-convert mean what they say, in forcemux and in OpenMM alike."""

import re

import openmm
import pytest
from conversion import (
    INPUT_DIRECTORY,
    assert_matches_openmm,
    evaluate_reference,
    read_converted_model,
    read_converted_xml,
    run_conversion,
)
from gromacs_cases import CASES
from systems import assert_matches

import forcemux as fmx
from forcemux.openmm import system_from

FILES = [INPUT_DIRECTORY / f"trialanine.{suffix}" for suffix in ("psf", "crd", "prm")]
# Many of the molecule's pairs are between the switch and the cutoff, and many are beyond it.
SHORT_CUTOFF = "--method", "cutoff", "--cutoff", "0.7"
FORCE_SWITCH = *SHORT_CUTOFF, "--lj-modifier", "force-switch", "--switch", "0.4"


@pytest.mark.parametrize("box", [[], ["--box", "4", "4", "4"]], ids=["no box", "box"])
def test_cutoff_around_all_pairs_equals_no_cutoff(client, tmp_path, box):
    run_conversion(tmp_path, *FILES, "--method", "no-cutoff")
    expected = evaluate_reference(tmp_path)
    run_conversion(tmp_path, *FILES, "--method", "cutoff", "--cutoff", "2", *box)
    assert evaluate_reference(tmp_path)["terms"] == pytest.approx(expected["terms"])
    model = read_converted_model(tmp_path)
    assert model.system.no_box == (not box)
    result = client.open(model.system).evaluate(model.positions, energy=True)
    assert_matches(result, expected["forces"], sum(expected["terms"].values()))


def test_reaction_field_needs_no_box(tmp_path):
    summary = run_conversion(tmp_path, *FILES, "--method", "reaction-field")
    assert "reaction-field at 1.2 nm, non-periodic, dielectric 78.3" in summary
    system = read_converted_model(tmp_path).system
    assert (system.electrostatics, system.dielectric) == (fmx.Electrostatics.REACTION_FIELD, 78.3)
    assert "GROMACS's term" not in summary


@pytest.mark.parametrize("method", ["reaction-field", "pme"])
def test_summary_names_the_omitted_reaction_field_term_of_gromacs(tmp_path, method):
    files = INPUT_DIRECTORY / "trialanine.top", INPUT_DIRECTORY / "trialanine.gro"
    summary = run_conversion(tmp_path, *files, "--method", method)
    assert ("without GROMACS's term for excluded pairs" in summary) == (method == "reaction-field")


@pytest.mark.parametrize(
    "modifier", ["none", "potential-shift", "potential-switch", "force-switch", "charmm-switch"]
)
def test_openmm_evaluates_the_written_expressions_alike(tmp_path, modifier):
    switch = ["--switch", "0.4"] if modifier.endswith("switch") else []
    run_conversion(tmp_path, *FILES, *SHORT_CUTOFF, "--lj-modifier", modifier, *switch)
    assert_matches_openmm(tmp_path, read_converted_xml(tmp_path))


def test_openmm_evaluates_additional_pairs_alike(tmp_path):
    run_conversion(
        tmp_path, *CASES["repeated_pairs"].write_files(tmp_path), "--method", "no-cutoff"
    )
    assert_matches_openmm(tmp_path, read_converted_xml(tmp_path))


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("LennardJonesForce", lambda force: force.setCutoffDistance(0.6), "r_cut = 0.7 nm must"),
        ("LennardJonesForce", lambda force: force.setUseSwitchingFunction(True), "neither useSw"),
        ("LennardJonesForce", lambda f: f.setGlobalParameterDefaultValue(1, 0), "r_switch = 0 nm"),
        ("CoulombForce", lambda force: force.setCutoffDistance(0.6), "NonbondedForce's cutoff"),
        ("CoulombForce", lambda force: force.addExclusion(0, 32), "must exclude just"),
        ("NonbondedForce", lambda f: f.setParticleParameters(0, 1, 1, 0), "have no charge"),
    ],
)
def test_reader_refuses_other_uses_of_the_expressions(tmp_path, name, edit, cause):
    run_conversion(tmp_path, *FILES, *FORCE_SWITCH)
    system = read_converted_xml(tmp_path)
    for force in system.getForces():
        if isinstance(force, openmm.CustomNonbondedForce):
            force.setSwitchingDistance(0.3)
        if force.getName() == name:
            edit(force)
    with pytest.raises(fmx.Error, match=re.escape(cause)):
        system_from(system)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--method", "lj-pme"], "needs Lorentz-Berthelot mixing"),
        (["--method", "lj-pme", "--switch", "0.8"], "no effect with --method lj-pme"),
        (["--method", "no-cutoff", "--cutoff", "1"], "--cutoff has no effect"),
        (["--lj-modifier", "force-switch"], "needs --switch"),
        (["--lj-modifier", "potential-shift"], "needs --no-dispersion-correction"),
        (["--lj-modifier", "none", "--switch", "0.8"], "--switch has no effect"),
        (["--switch", "1"], "must be less than the cutoff"),
    ],
)
def test_option_without_effect_is_refused(tmp_path, options, cause):
    files = INPUT_DIRECTORY / "glycine.prmtop", INPUT_DIRECTORY / "glycine.rst7"
    with pytest.raises(ValueError, match=cause):
        run_conversion(tmp_path, *files, "--box", "4", "4", "4", *options)
