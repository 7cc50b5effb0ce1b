"""Systems and steps through the package give OpenMM's values, and bad ones a clear error."""

import gc
import locale
import os
import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
from systems import FORCE_LIMIT, VIRIAL_LIMIT, assert_matches, error, expected, shipped

import forcemux as fmx

WATER = shipped("reaction-field")
DIMER = fmx.System(atom_count=2, sigma=[0.34, 0.34], epsilon=[1, 1])
APART = np.array([[0, 0, 0], [0.4, 0, 0]])


@pytest.fixture
def water(client):
    with client.open(WATER.system) as session:
        yield session


@pytest.mark.parametrize("name", ["peptide", "charmm36", "virtual-sites", "lj-pme", "restrained"])
def test_shipped_systems(client, name):
    model, values = shipped(name), expected(name)
    with client.open(model.system) as session:
        result = session.evaluate(model.positions, energy=True, virial=True)
        assert session.info.pme_grid == model.system.pme_grid
    assert_matches(result, values["forces"], values["energy"])
    if values["virial"]:
        assert error(result.virial, values["virial"]) < VIRIAL_LIMIT


def test_a_model_has_what_an_integrator_needs():
    model = shipped("water")
    assert model.masses[:3] == pytest.approx([16, 1, 1], abs=0.01)
    assert model.velocities.shape == (1503, 3)
    first, second = model.positions[model.constraints.T]
    lengths = np.linalg.norm(first - second, axis=1)
    assert len(lengths) == 1503
    assert lengths == pytest.approx(model.constraint_lengths, abs=1e-5)


def test_a_model_is_read_alike_in_a_locale_with_a_decimal_comma(tmp_path, monkeypatch):
    (tmp_path / "map").write_text("CHARMAP\n<U002C> \\x2c\nEND CHARMAP\n")
    (tmp_path / "rules").write_text(
        'LC_NUMERIC\ndecimal_point "<U002C>"\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    )
    # It writes the locale, but fails for want of the other categories.
    command = ["localedef", "--quiet", "--force", "-f", "./map", "-i", "./rules", "./comma"]
    subprocess.run(command, cwd=tmp_path, check=False)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    locale.setlocale(locale.LC_NUMERIC, "comma")
    try:
        assert np.array_equal(shipped("reaction-field").positions, WATER.positions)
        assert locale.localeconv()["decimal_point"] == ","
    finally:
        locale.setlocale(locale.LC_NUMERIC, "C")


def test_links_and_units(client):
    system = fmx.System(
        atom_count=3,
        charges=[1, 1, 1],
        links=[[0, 1], [1, 2]],
        coulomb_scales=(0, 0.5, 0),
        term_lists=[fmx.Terms(fmx.TermKind.BOND, [[0, 1]], [[1.5, 8]])],
        length_unit=0.1,
        energy_unit=4.184,
        coulomb_constant=300,
    )
    result = client.open(system).evaluate([[0, 0, 0], [2, 0, 0], [5, 0, 0]], energy=True)
    parts = {part: value for part, value in result.parts.items() if value}
    assert parts == pytest.approx({fmx.Part.PAIR: 0.5 * 300 / 5, fmx.Part.BOND: 1}, rel=1e-5)


def test_free_energy(client):
    model, points = shipped("ligand"), expected("ligand", "annihilated.json")
    system, ligand = model.system, range(12)
    system.sigma, system.epsilon = np.append(system.sigma, 0.3), np.append(system.epsilon, 0)
    system.perturbations = [fmx.Perturbation(i, len(system.sigma) - 1, 0) for i in ligand]
    system.soft_core_alpha = fmx.Lambda(coulomb=0, lennard_jones=0.5)
    system.lambda_ = points[0]["lambda"]
    system.dispersion_correction = False
    session = client.open(system)
    assert_matches(
        session.evaluate(model.positions, energy=True), points[0]["forces"], points[0]["energy"]
    )
    here, step = np.array([0.3, 0.6]), 0.01
    others = here + step * np.array([[1, 0], [-1, 0], [0, 1], [0, -1]])
    result = session.evaluate(model.positions, lambda_=here, derivatives=True, other_lambdas=others)
    up, down = result.energy_differences.reshape(2, 2).T
    assert result.derivatives == pytest.approx((up - down) / (2 * step), rel=2e-3)
    moved = session.evaluate(model.positions, lambda_=others[2], energy=True)
    assert moved.energy - result.energy == pytest.approx(up[1], abs=0.01)


def test_atom_totals_add_up(client):
    session = client.open(replace(WATER.system, atom_totals=True))
    result = session.evaluate(WATER.positions, atom_totals=True, virial=True)
    assert result.atom_energies.sum() == pytest.approx(result.energy, rel=1e-5)
    elements = result.virial[[0, 1, 2, 0, 0, 1], [0, 1, 2, 1, 2, 2]]
    assert error(result.atom_virials.sum(0), elements) < VIRIAL_LIMIT


def test_skipped_parts_add_up(client):
    model = shipped("peptide")
    session = client.open(model.system)
    slow = session.evaluate(model.positions, skip=~fmx.Part.ALL_RECIPROCAL, energy=True)
    fast = session.evaluate(model.positions, skip=fmx.Part.ALL_RECIPROCAL)
    assert [part for part, value in slow.parts.items() if value] == [fmx.Part.RECIPROCAL]
    assert error(slow.forces + fast.forces, expected("peptide")["forces"]) < FORCE_LIMIT


def test_a_new_box_holds_and_an_update_replaces_it(client, water):
    box = WATER.system.box * [[1.0], [1.02], [1.04]]
    fresh = client.open(replace(WATER.system, box=box)).evaluate(WATER.positions).forces
    original = expected("reaction-field")["forces"]
    assert error(fresh, original) > 0.01
    assert error(water.evaluate(WATER.positions, box=box).forces, fresh) < FORCE_LIMIT
    assert error(water.evaluate(WATER.positions).forces, fresh) < FORCE_LIMIT
    water.update(WATER.system)
    assert error(water.evaluate(WATER.positions).forces, original) < FORCE_LIMIT


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_arrays_of_any_layout_give_the_same_bits(water, dtype):
    positions = WATER.positions.astype(dtype)
    forces = np.zeros_like(positions)
    assert water.evaluate(positions, forces=forces).forces is forces
    assert error(forces, expected("reaction-field")["forces"]) < FORCE_LIMIT
    frozen = np.frombuffer(positions.tobytes(), dtype).reshape(-1, 3)
    swapped = positions.astype(positions.dtype.newbyteorder())
    strided = np.repeat(positions, 2, axis=0)[::2]
    for form in frozen, swapped, strided, np.asfortranarray(positions), positions.tolist():
        assert np.array_equal(water.evaluate(form).forces, forces)
    assert water.evaluate(strided).forces.dtype == dtype


def test_the_sessions_own_arrays_outlive_an_update_and_a_close(client):
    session = client.open(WATER.system)
    positions, forces = session.arrays()
    session.update(WATER.system)
    positions[:] = WATER.positions
    session.evaluate(positions, forces=forces)
    assert np.shares_memory(forces, session.arrays()[1])
    part = forces[1:]
    session.close()
    del session, positions, forces
    gc.collect()
    assert error(part, expected("reaction-field")["forces"][1:]) < FORCE_LIMIT


def test_regions_add_up(client):
    sessions = [client.open(replace(WATER.system, region_count=2, region=i)) for i in range(2)]
    regions = np.arange(len(WATER.positions)) % 2
    first, second = fmx.evaluate_batch(sessions, [WATER.positions] * 2, regions=regions)
    assert first.forces.any() and second.forces.any()
    assert error(first.forces + second.forces, expected("reaction-field")["forces"]) < FORCE_LIMIT


def test_submit_takes_the_positions_and_keeps_the_results_alive(water):
    positions = WATER.positions.copy()
    water.submit(positions, energy=True)
    positions[:] = np.nan
    with pytest.raises(ValueError, match="under way"):
        water.submit(WATER.positions)
    gc.collect()
    result = pickle.loads(pickle.dumps(water.wait()))
    assert_matches(result, *map(expected("reaction-field").get, ("forces", "energy")))
    with pytest.raises(AttributeError, match="virial=True"):
        result.virial  # noqa: B018
    with pytest.raises(ValueError, match="no step"):
        water.wait()


@pytest.mark.parametrize(
    ("bad", "failure"), [(np.full((390, 3), np.nan), fmx.Error), (np.zeros((2, 3)), ValueError)]
)
def test_a_batch_equals_single_steps_even_after_a_failure(client, bad, failure):
    sessions = [client.open(system) for system in (DIMER, WATER.system, WATER.system)]
    with pytest.raises(failure) as caught:
        fmx.evaluate_batch(sessions, [APART, bad, WATER.positions])
    assert caught.value.__notes__ == ["in item 1 of the batch"]
    positions = [APART, WATER.positions, WATER.positions]
    each: list[fmx.StepOptions] = [{}, {}, {"box": WATER.system.box * 1.01}]
    forces = [np.empty_like(given) for given in positions]
    results = fmx.evaluate_batch(sessions, positions, forces, each=each, energy=True)
    assert results[2].forces is forces[2]
    assert results[1].energy != results[2].energy
    for session, given, result in zip(sessions, positions, results, strict=True):
        assert np.array_equal(session.evaluate(given, energy=True).forces, result.forces)


def test_other_threads_run_during_a_step(water):
    # With this interval, only a call that releases the GIL lets the other thread in.
    interval, go, ran = sys.getswitchinterval(), threading.Event(), threading.Event()
    positions = WATER.positions
    forces = np.empty_like(positions)
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=lambda: ran.set() if go.wait() else None)
        thread.start()
        go.set()
        assert any(water.evaluate(positions, forces=forces) and ran.is_set() for _ in range(1000))
    finally:
        sys.setswitchinterval(interval)
    thread.join()


def test_threads_may_share_a_session(client):
    session, distances = client.open(DIMER), np.linspace(0.35, 0.6, 40)
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda r: session.evaluate(APART * r / 0.4, energy=True), distances)
    exact = 4 * ((0.34 / distances) ** 12 - (0.34 / distances) ** 6)
    assert [result.energy for result in results] == pytest.approx(exact, abs=1e-4)


def test_closing_or_dropping_frees_the_socket(client):
    gc.collect()
    before = len(os.listdir("/proc/self/fd"))
    session = client.open(DIMER)
    client.open(DIMER).submit(APART)
    assert len(os.listdir("/proc/self/fd")) == before + 1
    session.close()
    assert len(os.listdir("/proc/self/fd")) == before
    with pytest.raises(ValueError, match="closed"):
        session.evaluate(APART)


def test_clients(tmp_path):
    with fmx.Client(os.environ["FORCEMUX_ADDRESS"], label="é", inline_arrays=True) as client:
        client.select_device(0)
        session = client.open(DIMER)
        assert session.info.device_name == client.devices[0].name
        with pytest.raises(fmx.Error, match="no device 99"):
            client.select_device(99)
    assert session.evaluate(APART).forces[0, 0] > 0
    with pytest.raises(ValueError, match="closed"):
        client.open(DIMER)
    with pytest.raises(fmx.Error, match="absent") as caught:
        fmx.Client(f"unix:{tmp_path}/absent")
    assert pickle.loads(pickle.dumps(caught.value)).status == fmx.Status.CONNECTION


@pytest.mark.parametrize(
    ("fields", "failure", "cause"),
    [
        ({"charges": [1]}, ValueError, r"charges must have the shape \(2,\), not \(1,\)"),
        ({"epsilon": [1]}, ValueError, "epsilon must have the shape"),
        ({"cmap_energies": np.zeros((1, 3, 4))}, ValueError, "cmap_energies must have the shape"),
        ({"exclusions": [[0.5, 1]]}, TypeError, "exclusions must hold integers"),
        ({"exclusions": [[2**32, 1]]}, ValueError, "4294967296, which is out of range"),
        ({"exclusions": [[0, 2]]}, fmx.Error, "atom 2"),
        ({"pme_grid": (8, 8)}, ValueError, "pme_grid must have the shape"),
        ({"atom_count": -1}, OverflowError, "atom_count cannot be -1"),
        ({"term_lists": [fmx.Terms(fmx.TermKind.ANGLE, [[0, 1]], [[1, 1]])]}, ValueError, "ANGLE"),
        ({"term_lists": [fmx.Terms(fmx.TermKind.BOND, [[0, 1]], [])]}, ValueError, "parameters"),
    ],
)
def test_bad_systems(client, fields, failure, cause):
    with pytest.raises(failure, match=cause):
        client.open(replace(DIMER, **fields))


@pytest.mark.parametrize(
    ("positions", "options", "failure", "cause"),
    [
        (np.zeros((3, 2)), {}, ValueError, r"positions must have the shape \(2, 3\)"),
        (np.zeros((2, 3), complex), {}, TypeError, "complex"),
        ([[0, 0, 0], [np.nan, 0, 0]], {}, fmx.Error, "atom 1"),
        (APART, {"forces": np.zeros((2, 3), np.float32)}, TypeError, "float64 like positions"),
        (APART, {"forces": np.zeros((1, 3))}, ValueError, "forces must have the shape"),
        (APART, {"forces": np.zeros((3, 2)).T}, ValueError, "C order"),
        (APART, {"forces": np.frombuffer(bytes(48)).reshape(2, 3)}, ValueError, "writable"),
        (APART, {"box": [3, 3, 3]}, ValueError, "box must have the shape"),
        (APART, {"atom_totals": True}, fmx.Error, "atom_totals"),
        (APART, {"energie": True}, TypeError, "energie"),
    ],
)
def test_the_session_goes_on_after_bad_steps(client, positions, options, failure, cause):
    session = client.open(DIMER)
    with pytest.raises(failure, match=cause):
        session.evaluate(positions, **options)
    assert session.evaluate(APART).forces[0, 0] > 0
