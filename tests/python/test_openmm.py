"""Systems from OpenMM, and files that forcemux-convert has converted, give OpenMM's values."""

import subprocess
from pathlib import Path

import numpy as np
import openmm
import pytest
from openmm import app, unit
from systems import DATA, assert_matches, error, expected

import forcemux as fmx
from forcemux.openmm import model_from, system_from

FILES = Path(__file__).resolve().parent / "data"
AMBER = ["dipeptide.prmtop", "dipeptide.inpcrd"]
CHARMM = ["trialanine.psf", "trialanine.crd", "trialanine.prm"]
GROMACS = ["trialanine.top", "trialanine.gro"]
IN_A_BOX = {"nonbondedMethod": app.PME, "nonbondedCutoff": 0.9, "constraints": app.HBonds}


def context_of(system):
    # OpenMM 8.6.1's Reference platform loses pairs in the skewed boxes of two of these systems.
    platform = openmm.Platform.getPlatformByName("CPU")
    return openmm.Context(system, openmm.VerletIntegrator(1), platform)


def values_of(context):
    state = context.getState(getForces=True, getEnergy=True)
    forces = state.getForces(asNumpy=True).value_in_unit_system(unit.md_unit_system)
    return forces, state.getPotentialEnergy().value_in_unit_system(unit.md_unit_system)


def load(name, file):
    return openmm.XmlSerializer.deserialize((DATA / name / file).read_text())


def test_a_system(client):
    system, state = load("peptide", "system.xml"), load("peptide", "state.xml")
    system.setDefaultPeriodicBoxVectors(*state.getPeriodicBoxVectors())
    positions = state.getPositions(asNumpy=True).value_in_unit(unit.nanometer)
    result = client.open(system_from(system)).evaluate(positions, energy=True)
    assert_matches(result, *map(expected("peptide").get, ("forces", "energy")))


def test_a_context_brings_its_parameters(client):
    context = context_of(load("restrained", "system.xml"))
    context.setState(load("restrained", "state.xml"))
    for name, value in dict(context.getParameters()).items():
        context.setParameter(name, 0.7 * value)
    model = model_from(context)
    result = client.open(model.system).evaluate(model.positions, energy=True)
    assert_matches(result, *values_of(context))
    assert error(result.forces, expected("restrained")["forces"]) > 1e-3


def test_other_forces_are_refused_by_name():
    system = load("vacuum-peptide", "system.xml")
    system.addForce(openmm.GBSAOBCForce())
    with pytest.raises(fmx.Error, match="^forcemux does not support GBSAOBCForce$"):
        system_from(system)


def convert(folder, *arguments):
    command = ["forcemux-convert", *arguments, "--output", folder]
    return subprocess.run(command, cwd=FILES, capture_output=True, text=True, check=False)


def amber():
    file = app.AmberInpcrdFile(str(FILES / AMBER[1]))
    top = app.AmberPrmtopFile(str(FILES / AMBER[0]), periodicBoxVectors=file.boxVectors)
    return top.createSystem(**IN_A_BOX), file.positions


def charmm(box=None, **settings):
    top = app.CharmmPsfFile(str(FILES / CHARMM[0]), unitCellDimensions=box)
    parameters = app.CharmmParameterSet(str(FILES / CHARMM[2]))
    return top.createSystem(parameters, **settings), app.CharmmCrdFile(FILES / CHARMM[1]).positions


def gromacs():
    file = app.GromacsGroFile(str(FILES / GROMACS[1]))
    top = app.GromacsTopFile(str(FILES / GROMACS[0]), file.getPeriodicBoxVectors())
    return top.createSystem(**IN_A_BOX, useDispersionCorrection=False), file.positions


@pytest.mark.parametrize(
    ("arguments", "build"),
    [
        ([*AMBER, "--cutoff", "0.9"], amber),
        ([*GROMACS, "--cutoff", "0.9", "--no-dispersion-correction"], gromacs),
        ([*CHARMM, "--constraints", "none"], charmm),
        (
            [*CHARMM, "--box", "2", "2.2", "2.4", "--cutoff", "0.9", "--switch", "0.7"],
            lambda: charmm((2, 2.2, 2.4) * unit.nanometer, **IN_A_BOX, switchDistance=0.7),
        ),
    ],
    ids=["amber", "gromacs", "charmm", "charmm in a box"],
)
def test_converted_files(client, tmp_path, arguments, build):
    outcome = convert(tmp_path, *arguments)
    assert outcome.returncode == 0, outcome.stderr
    files = tmp_path / "system.xml", tmp_path / "state.xml"
    model = fmx.read_model(*files)
    system, positions = build()
    assert len(model.constraints) == system.getNumConstraints()

    # With the same mesh on both sides, only rounding is left.
    if model.system.cutoff:
        model.system.ewald_alpha, model.system.pme_grid = 3.2, (27, 27, 27)
        nonbonded = next(f for f in system.getForces() if isinstance(f, openmm.NonbondedForce))
        nonbonded.setPMEParameters(3.2, 27, 27, 27)
    context = context_of(system)
    context.setPositions(positions)
    context.computeVirtualSites()
    forces, energy = values_of(context)
    forces[[system.isVirtualSite(i) for i in range(len(forces))]] = 0
    assert_matches(client.open(model.system).evaluate(model.positions, energy=True), forces, energy)


def test_amber_velocities_come_along(tmp_path):
    title, count, *rows, box = (FILES / AMBER[1]).read_text().splitlines(keepends=True)
    (tmp_path / "moving.rst7").write_text("".join([title, count, *rows, *rows, box]))
    assert convert(tmp_path, AMBER[0], tmp_path / "moving.rst7").returncode == 0
    model = fmx.read_model(tmp_path / "system.xml", tmp_path / "state.xml")
    assert model.velocities == pytest.approx(20.455 * model.positions)  # Amber's unit of time


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([AMBER[0], GROMACS[1]], "dipeptide.prmtop has 937 atoms, but trialanine.gro has 2433"),
        (AMBER[::-1], "dipeptide.inpcrd: the name of the topology must end in"),
        ([AMBER[0], "absent.rst7"], "No such file or directory: 'absent.rst7'"),
        ([AMBER[0], CHARMM[1]], "OpenMM cannot read trialanine.crd"),
        (CHARMM[:2], "needs parameter files"),
        ([*CHARMM, "--method", "pme"], "needs a box"),
        ([*AMBER, "--cutoff", "2"], "cut-off needs 4 nm"),
    ],
)
def test_bad_conversions_write_nothing(tmp_path, arguments, cause):
    outcome = convert(tmp_path, *arguments)
    assert (outcome.returncode, outcome.stderr.count("\n")) == (1, 1), outcome.stderr
    assert cause in outcome.stderr
    assert list(tmp_path.iterdir()) == []


def edited(folder, name, edit):
    (folder / name).write_bytes(edit((FILES / name.lower()).read_bytes()))
    return folder / name


@pytest.mark.parametrize("names", [CHARMM, GROMACS], ids=["charmm", "gromacs"])
def test_files_from_windows_give_the_same(tmp_path, names):
    def windows(text):
        return b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n") + b"\r\n \r\n"

    edited(tmp_path, "oplsaa.itp", lambda text: b"; Latin-1: \xc5\n" + text)
    copies = [edited(tmp_path, name.upper(), windows) for name in names]
    for folder, files in ("clean", names), ("windows", copies):
        assert convert(tmp_path / folder, *files).stderr == ""
    for name in "system.xml", "state.xml":
        assert (tmp_path / "clean" / name).read_text() == (tmp_path / "windows" / name).read_text()


@pytest.mark.parametrize(
    ("names", "index", "edit", "cause"),
    [
        (CHARMM, 1, lambda text: b"* A title\n*\n", "nothing after the title"),
        (GROMACS, 0, lambda text: text + b"[ position_restraints ]\n", "has [ position_restr"),
        (GROMACS, 1, lambda text: text.replace(b"   1.802", b"   4.752", 1), "bonded atoms"),
    ],
)
def test_files_that_openmm_would_misread(tmp_path, names, index, edit, cause):
    files = [edited(tmp_path, n, edit) if i == index else n for i, n in enumerate(names)]
    outcome = convert(tmp_path, *files, "-I", FILES)
    assert outcome.returncode == 1 and cause in outcome.stderr, outcome.stderr


def test_files_are_replaced_only_by_force(tmp_path):
    (tmp_path / "state.xml").write_text("a week's work")
    assert "state.xml exists" in convert(tmp_path, *CHARMM).stderr
    assert (tmp_path / "state.xml").read_text() == "a week's work"
    assert convert(tmp_path, *CHARMM, "--force").returncode == 0
    assert fmx.read_model(tmp_path / "system.xml", tmp_path / "state.xml").system.atom_count == 33


def test_a_quantity_is_refused_and_not_stripped_of_its_unit(client):
    session = client.open(fmx.System(atom_count=2, charges=[1, -1]))
    positions = unit.Quantity(np.eye(2, 3), unit.angstrom)
    for given in positions, list(positions):
        with pytest.raises(TypeError, match="positions must hold plain numbers .* in angstrom"):
            session.evaluate(given)
    with pytest.raises(TypeError, match="box must hold plain numbers"):
        session.evaluate(np.eye(2, 3), box=unit.Quantity(np.eye(3), unit.angstrom))
