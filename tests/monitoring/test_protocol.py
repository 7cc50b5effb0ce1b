"""docs/protocol.md is enough to write a client, inline and through shared memory."""

import math

import numpy as np
import pytest
import wire
from stage import BOX, IONS, STEP

COULOMB = 138.93545764438198
INPUT, PROTOCOL = 1, 5
both_ways = pytest.mark.parametrize("kind", [wire.InlineSession, wire.SharedSession])


def close_to(expected):
    return pytest.approx(expected, rel=1e-5, abs=1e-3)


def test_hello(start):
    daemon = start()
    with wire.Connection(daemon.socket) as connection:
        (device,) = connection.greet("DEVICES").devices
        assert connection.socket.recv(1) == b""
    assert device.online
    assert device.name == wire.status(daemon.socket)["devices"][0]["name"]
    with wire.Connection(daemon.socket) as connection, pytest.raises(wire.Failure) as refusal:
        connection.greet("DEVICES", version=2)
    assert refusal.value.status == PROTOCOL


@both_ways
def test_a_conversation(start, kind):
    daemon = start()
    bond = {"kind": 1, "atoms": [0, 1], "parameters": [0.4, 1000]}
    with kind(daemon.socket, IONS | {"term_lists": [bond]}) as session:
        pull = COULOMB / 0.5**2 + 1000 * 0.1
        result = session.step(**STEP, want=3)
        assert list(result.forces) == close_to([pull, 0, 0, -pull, 0, 0])
        assert result.energy == close_to(-COULOMB / 0.5 + 5)
        assert result.energy_parts[5] == close_to(5)
        assert list(result.virial) == close_to([-0.5 * pull] + 8 * [0])
        assert session.step(**STEP, want=1, skip=1 << 5).energy == close_to(-COULOMB / 0.5)

        failed = session.step(positions=[1, 1, 1, math.nan, 1, 1], box=BOX)
        assert failed.status == INPUT and "atom 1" in failed.message
        with pytest.raises(wire.Failure, match="cut-off"):
            session.update(IONS | {"cutoff": 2.0})
        assert session.step(**STEP).forces[0] == close_to(pull)

        session.update(IONS | {"charges": [2, -1]})
        result = session.step(**STEP, want=1)
        assert (result.energy, result.steps) == (close_to(-2 * COULOMB / 0.5), 1)

        daemon.stop()
        with pytest.raises((wire.Failure, ConnectionError)):
            session.step(**STEP)


@both_ways
def test_the_madelung_energy_of_rock_salt(start, kind):
    """Its 1,000 atoms make each array longer than a page."""
    sites, spacing = np.indices((10, 10, 10)).reshape(3, -1).T, 0.3
    charges = 1 - 2 * (sites.sum(axis=1) % 2)
    system = IONS | {"atom_count": 1000, "charges": charges.tolist(), "electrostatics": 2}
    with kind(start().socket, system) as session:
        result = session.step(positions=spacing * sites.ravel(), box=BOX, want=1)
    assert result.energy == pytest.approx(-500 * 1.747565 * COULOMB / spacing, rel=1e-3)
    assert np.abs(result.forces).max() < 1e-3 * COULOMB / spacing**2


@both_ways
def test_lambdas_atom_totals_and_regions(start, kind):
    daemon = start()
    energy = -COULOMB / 0.5
    vanishing = {"perturbations": {"integers": [0, 0], "charges": [0]}, "atom_totals": True}
    with kind(daemon.socket, IONS | vanishing) as session:
        result = session.step(**STEP, want=1, extras=3, lambdas=[0.25, 0, 1, 0])
    assert result.energy == close_to(0.75 * energy)
    assert list(result.derivatives) == close_to([-energy, 0])
    assert list(result.energy_differences) == close_to([-0.75 * energy])
    assert list(result.atom_totals[::7]) == close_to(2 * [0.375 * energy])

    with kind(daemon.socket, IONS | {"region_count": 2, "region": 1}) as session:
        steps = [session.step(**STEP, want=1, regions=r) for r in (b"\0\1", b"", b"\0\0")]
    assert [step.energy for step in steps] == close_to([energy, energy, 0])
