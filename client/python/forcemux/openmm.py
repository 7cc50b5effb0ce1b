"""Takes systems from OpenMM, and so from every format that it reads.

They pass through OpenMM's XML to the library's reader, which refuses by name what forcemux lacks.
"""

import re
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import openmm

from .errors import Error
from .model import Model, read_model
from .system import System

__all__ = ["model_from", "system_from"]


def create_state(system: openmm.System, positions: Any, velocities: Any = None) -> openmm.State:
    """A State in the System's default box, from a Context with no forces to set up."""
    bare = openmm.System()
    for _ in range(system.getNumParticles()):
        bare.addParticle(1)
    bare.setDefaultPeriodicBoxVectors(*system.getDefaultPeriodicBoxVectors())
    platform = openmm.Platform.getPlatformByName("Reference")
    context = openmm.Context(bare, openmm.VerletIntegrator(1), platform)
    context.setPositions(positions)
    if velocities is not None:
        context.setVelocities(velocities)
    return context.getState(getPositions=True, getVelocities=velocities is not None)


def write_model(system: openmm.System, state: openmm.State, directory: Path) -> Model:
    """Writes system.xml and state.xml into a temporary directory, and reads them back."""
    paths = directory / "system.xml", directory / "state.xml"
    for path, content in zip(paths, (system, state), strict=True):
        path.write_text(openmm.XmlSerializer.serialize(content), encoding="utf-8")
    try:
        return read_model(*paths)
    except Error as error:
        location = rf"^{re.escape(str(directory))}/\w+\.xml(:\d+)?: "
        raise Error(error.status, re.sub(location, "", error.message)) from None


def _convert_through_xml(system: openmm.System, state: openmm.State) -> Model:
    with tempfile.TemporaryDirectory() as directory:
        return write_model(system, state, Path(directory))


def system_from(system: openmm.System) -> System:
    """The System, with its default box and the defaults of its global parameters."""
    if not isinstance(system, openmm.System):
        raise TypeError(f"expected an openmm.System, not {type(system)}")
    return _convert_through_xml(
        system, create_state(system, np.zeros((system.getNumParticles(), 3)))
    ).system


def model_from(context: openmm.Context) -> Model:
    """The Context's System, with its present box, parameters, positions and velocities."""
    state = context.getState(getPositions=True, getVelocities=True, getParameters=True)
    return _convert_through_xml(context.getSystem(), state)
