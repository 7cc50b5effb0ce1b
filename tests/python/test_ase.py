"""The ASE calculator gives the same physics in any cell, in ASE's units and conventions."""

from dataclasses import replace

import numpy as np
import pytest
from ase import Atoms, units
from ase.build import bulk, fcc111
from ase.calculators.lj import LennardJones
from ase.filters import FrechetCellFilter
from ase.optimize import BFGS
from scipy.spatial.transform import Rotation
from systems import ENERGY_LIMIT, FORCE_LIMIT, VIRIAL_LIMIT, error, expected, shipped

import forcemux as fmx
from forcemux.ase import ANGSTROM, EV, ForceMux

KJ_MOL = units.kJ / units.mol
TURN = Rotation.from_rotvec([0.3, -1.1, 2.0]).as_matrix()
MADELUNG_CONSTANT = 1.747564594633
SIGMA, EPSILON, CUTOFF = 3.4, 0.0103, 7.0


def argon(atoms):
    return fmx.System(
        atom_count=len(atoms),
        sigma=[SIGMA] * len(atoms),
        epsilon=[EPSILON] * len(atoms),
        cutoff=CUTOFF,
        lj_modifier=fmx.LJModifier.POTENTIAL_SHIFT,
        length_unit=ANGSTROM,
        energy_unit=EV,
        atom_totals=True,
    )


def crystal(cell=None, pbc=True):
    atoms = bulk("Ar", cubic=True)
    if cell is not None:
        atoms.set_cell(cell @ atoms.cell.array)
    atoms.pbc = pbc
    return atoms


@pytest.mark.parametrize(
    "atoms",
    [
        crystal().repeat(3),
        bulk("Ar", "hcp", a=3.7),
        crystal(np.array([[0, 1, 0], [1, 4, 0], [-3, 2, 1]])),
        fcc111("Ar", (2, 2, 3), a=5.26, vacuum=1),
        crystal(pbc=(False, True, False)),
        crystal(pbc=False),
    ],
    ids=["large", "small", "skewed and left-handed", "slab", "wire", "cluster"],
)
def test_against_ases_own_lennard_jones(client, atoms):
    atoms.rattle(0.1, seed=1)
    atoms.rotate(50, (1, 2, 3), rotate_cell=True)
    ours = ForceMux(argon(atoms), client)
    theirs = LennardJones(sigma=SIGMA, epsilon=EPSILON, rc=CUTOFF)
    for name in "energy", "forces", "stress", "energies", "stresses":
        assert error(ours.get_property(name, atoms), theirs.get_property(name, atoms)) < 2e-4, name


def test_a_turned_left_handed_cell_keeps_torsions_and_units(client):
    model, values = shipped("peptide"), expected("peptide")
    # The mesh's own error depends on the box's vectors, so the reference has none either.
    system = replace(model.system, electrostatics=fmx.Electrostatics.REACTION_FIELD)
    system.ewald_alpha, system.pme_grid, system.pme_order = 0, (0, 0, 0), 0
    plain = client.open(system).evaluate(model.positions, energy=True, virial=True)
    for cell, system_used, forces, energy, virial in [
        (system.box, model.system, values["forces"], values["energy"], values["virial"]),
        (system.box[[1, 0, 2]], system, plain.forces, plain.energy, plain.virial),
    ]:
        atoms = Atoms(positions=10 * model.positions @ TURN, cell=10 * cell @ TURN, pbc=True)
        atoms.calc = ForceMux(system_used, client)
        assert error(atoms.get_potential_energy(), energy * KJ_MOL) < ENERGY_LIMIT
        assert error(atoms.get_forces(), forces @ TURN * KJ_MOL / 10) < 2 * FORCE_LIMIT
        stress = -TURN.T @ virial @ TURN * KJ_MOL / atoms.get_volume()
        assert error(atoms.get_stress(voigt=False), stress) < VIRIAL_LIMIT


def test_one_calculator_follows_a_primitive_cell_as_it_grows(client):
    system = fmx.System(atom_count=2, charges=[1, -1], cutoff=0.8, ewald_tolerance=1e-5)
    calculator = ForceMux(replace(system, electrostatics=fmx.Electrostatics.PME), client)
    for edge in 5.6, 5.7, 4.5, 14:
        atoms = bulk("NaCl", "rocksalt", a=edge)
        exact = -MADELUNG_CONSTANT * units.Hartree * units.Bohr / (edge / 2)
        assert calculator.get_potential_energy(atoms) == pytest.approx(exact, rel=1e-4)
        pressure = -calculator.get_stress(atoms)[:3].mean()
        assert pressure == pytest.approx(exact / 3 / atoms.get_volume(), rel=1e-3)


def test_a_small_cell_of_molecules_equals_its_repeat(client):
    def chains(count):
        bonds = np.arange(2 * count).reshape(-1, 2)
        terms = fmx.Terms(fmx.TermKind.BOND, bonds, [[1.0, 5.0]] * count)
        return replace(argon(range(2 * count)), exclusions=bonds, term_lists=[terms])

    atoms = Atoms("N2", [[0, 0, 0], [0.7, 0.6, 0.8]], cell=[4.4, 4.8, 5.2], pbc=True)
    small, large = ForceMux(chains(1), client), ForceMux(chains(64), client)
    wrapped = atoms.copy()
    wrapped.positions -= 0.3
    wrapped.wrap()
    assert error(small.get_forces(wrapped), large.get_forces(atoms.repeat(4))[:2]) < 2e-4
    assert error(small.get_stress(wrapped), large.get_stress(atoms.repeat(4))) < 2e-4


def test_atoms_may_be_wrapped_one_by_one(client):
    model, values = shipped("peptide"), expected("peptide")
    atoms = Atoms(
        positions=10 * model.positions @ TURN, cell=10 * model.system.box @ TURN, pbc=True
    )
    atoms.calc = ForceMux(model.system, client)
    jumps = np.random.default_rng(1).integers(-2, 3, (2, len(atoms), 3)) @ atoms.cell.array
    for move in 0, jumps[0], 1e-9, jumps[1]:
        atoms.positions += move
        assert error(atoms.get_forces(), values["forces"] @ TURN * KJ_MOL / 10) < 2 * FORCE_LIMIT


def test_a_bond_across_most_of_the_cell_stays_as_long_as_it_is(client):
    atoms = Atoms("Ar2", [[1, 1, 1], [19, 1, 1]], cell=[30, 30, 30], pbc=True)
    terms = fmx.Terms(fmx.TermKind.BOND, [[0, 1]], [[17, 2]])
    calculator = ForceMux(replace(argon(atoms), term_lists=[terms]), client)
    assert calculator.get_potential_energy(atoms) == pytest.approx(1, rel=1e-4)


def test_restraints_stay_put_when_the_cell_turns(client):
    terms = fmx.Terms(fmx.TermKind.RESTRAINT, [[0]], [[1, 2, 3, 4]])
    atoms = Atoms("Ar", [[2, 2, 3]], cell=[20, 20, 20], pbc=True)
    atoms.calc = ForceMux(replace(argon(atoms), term_lists=[terms]), client)
    for _ in range(2):
        atoms.cell = atoms.cell.array @ TURN
        assert atoms.get_forces()[0] == pytest.approx([-4, 0, 0], abs=1e-4)


def test_an_optimiser_finds_the_lattice_constant_that_ases_potential_has(client):
    volumes = []
    theirs = LennardJones(sigma=SIGMA, epsilon=EPSILON, rc=CUTOFF)
    for calculator in ForceMux(argon("A"), client), theirs:
        atoms = bulk("Ar", a=5.5)
        atoms.calc = calculator
        assert BFGS(FrechetCellFilter(atoms), logfile=None, alpha=1).run(fmax=1e-4, steps=50)
        volumes.append(atoms.get_volume())
    assert volumes[0] == pytest.approx(volumes[1], rel=1e-3)


def test_a_molecule_needs_no_cell(client):
    model = shipped("vacuum-peptide")
    forces = ForceMux(model.system, client).get_forces(Atoms(positions=10 * model.positions))
    assert error(forces * 10 / KJ_MOL, expected("vacuum-peptide")["forces"]) < FORCE_LIMIT


@pytest.mark.parametrize(
    ("atoms", "fields", "cause"),
    [
        (bulk("Ar"), {}, "there are 1 atoms, but the system has 4"),
        (crystal(), {"no_box": True}, "no_box"),
        (crystal(pbc=(True, True, False)), {"dispersion_correction": True}, "three periodic"),
        (crystal(np.diag([1, 1, 0])), {}, "zero or not independent"),
        (crystal(), {"periodic_exclusions": True}, "cannot be repeated"),
    ],
)
def test_mismatches_are_refused(client, atoms, fields, cause):
    with pytest.raises(ValueError, match=cause):
        ForceMux(replace(argon("AAAA"), **fields), client).get_forces(atoms)
