"""Runs forcemux-convert in this process, and compares its result with another program's."""

import json
import subprocess
from pathlib import Path

import numpy as np
import openmm
from openmm import unit

from forcemux import read_model
from forcemux.convert import convert_files, parse_arguments

INPUT_DIRECTORY = Path(__file__).resolve().parent / "data"
# A Urey-Bradley term is a bond in some programs and part of an angle in others.
TERM_GROUPS = {
    "HarmonicBondForce": "bonds_and_angles",
    "HarmonicAngleForce": "bonds_and_angles",
    "PeriodicTorsionForce": "periodic_torsions",
    "RBTorsionForce": "rb_torsions",
    "CustomTorsionForce": "impropers",
    "CMAPTorsionForce": "cmap",
    "NonbondedForce": "nonbonded",
    "CustomNonbondedForce": "nonbonded",
}


def run_conversion(output_directory, *arguments):
    """Returns the summary line."""
    command_line = [*map(str, arguments), "--force", "--output", str(output_directory)]
    return convert_files(parse_arguments(command_line))


def group_terms(energies, groups):
    totals = dict.fromkeys(TERM_GROUPS.values(), 0.0)
    for name, energy in energies.items():
        totals[groups[name]] += energy
    return totals


def evaluate_reference(directory):
    """The energy terms and forces of the converted files in `directory`, in double precision."""
    command = ["forcemux", "eval", "--reference", "--json", "system.xml", "state.xml"]
    result = json.loads(subprocess.check_output(command, cwd=directory))
    return {"terms": group_terms(result["terms"], TERM_GROUPS), "forces": result["forces"]}


def measure_errors(actual, expected):
    """The largest error of a term and of an atom's force.

    They are relative to the sum of the absolute terms and to the root mean square force.
    """
    term_errors = [abs(actual["terms"][name] - value) for name, value in expected["terms"].items()]
    force_errors = np.linalg.norm(np.subtract(actual["forces"], expected["forces"]), axis=1)
    rms_force = np.linalg.norm(expected["forces"]) / len(force_errors) ** 0.5
    energy_scale = sum(map(abs, expected["terms"].values()))
    return max(term_errors) / energy_scale, force_errors.max() / rms_force


def read_converted_model(directory):
    return read_model(directory / "system.xml", directory / "state.xml")


def read_converted_xml(directory, name="system.xml"):
    return openmm.XmlSerializer.deserialize((directory / name).read_text())


def write_edited_copy(directory, name, *replacements):
    """Copies an input file, and replaces the first occurrence of each (old, new) text."""
    text = (INPUT_DIRECTORY / name).read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new, 1)
    (directory / name).write_text(text)
    return directory / name


def evaluate_openmm(system, positions):
    """Returns the energy and the forces, with none on virtual sites."""
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(system, openmm.VerletIntegrator(1), platform)
    context.setPositions(positions)
    context.computeVirtualSites()
    state = context.getState(getEnergy=True, getForces=True)
    forces = state.getForces(asNumpy=True).value_in_unit_system(unit.md_unit_system)
    forces[[system.isVirtualSite(index) for index in range(len(forces))]] = 0
    return state.getPotentialEnergy().value_in_unit_system(unit.md_unit_system), forces


def assert_matches_openmm(directory, system):
    """Compares the converted files in `directory` with `system`, both in double precision."""
    positions = read_converted_xml(directory, "state.xml").getPositions()
    energy, forces = evaluate_openmm(system, positions)
    actual = evaluate_reference(directory)
    np.testing.assert_allclose(sum(actual["terms"].values()), energy, rtol=1e-7)
    np.testing.assert_allclose(actual["forces"], forces, atol=1e-7 * np.abs(forces).max())
