"""The shipped systems, and the limits of docs/physics.md for comparing with their values."""

import json
from pathlib import Path

import numpy as np

import forcemux as fmx

DATA = Path(__file__).resolve().parent.parent / "data"
FORCE_LIMIT, ENERGY_LIMIT, VIRIAL_LIMIT = 2e-5, 1e-5, 1e-4


def shipped(name):
    return fmx.read_model(DATA / name / "system.xml", DATA / name / "state.xml")


def expected(name, file="expected.json"):
    return json.loads((DATA / name / file).read_text())


def error(actual, wanted):
    return np.linalg.norm(np.subtract(actual, wanted)) / np.linalg.norm(wanted)


def assert_matches(result, forces, energy):
    assert error(result.forces, forces) < FORCE_LIMIT
    assert abs(result.energy - energy) < ENERGY_LIMIT * sum(map(abs, result.parts.values()))
