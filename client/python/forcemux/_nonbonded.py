"""Chooses the nonbonded settings of forcemux-convert, and creates the OpenMM forces for them."""

from argparse import Namespace
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import openmm

from ._memory import Doubles
from ._topology import (
    COULOMB_CONSTANT,
    Atom,
    AtomPair,
    LennardJonesCutoff,
    Topology,
    convert_to_sigma_epsilon,
)

# client/openmm/table.c recognizes these expressions.
COULOMB_ENERGY = f"{COULOMB_CONSTANT}*q1*q2/r"
_PLAIN_LJ_ENERGY = "acoef(type1,type2)/r^12-bcoef(type1,type2)/r^6"
MODIFIED_LJ_ENERGIES = {
    "potential-shift": (
        "acoef(type1,type2)*(1/r^12-1/r_cut^12)-bcoef(type1,type2)*(1/r^6-1/r_cut^6)"
    ),
    "charmm-switch": (
        f"({_PLAIN_LJ_ENERGY})*(1-3*u^2+2*u^3); u=max(0,r^2-r_switch^2)/(r_cut^2-r_switch^2)"
    ),
    "force-switch": (
        "acoef(type1,type2)*(1/r^12+d12/r_cut^12)-bcoef(type1,type2)*(1/r^6+d6/r_cut^6); "
        "d12=(1-s)*((64-52*s)*(t^3-1)-(45-39*s)*(t^4-1))-1; "
        "d6=(1-s)*((20-14*s)*(t^3-1)-(13.5-10.5*s)*(t^4-1))-1; "
        "s=r_switch/r_cut; t=max(0,r-r_switch)/(r_cut-r_switch)"
    ),
}
REACTION_FIELD_DIELECTRIC = 78.3
# An Amber topology stores its Lennard-Jones table with nine significant digits.
MIXING_RULE_TOLERANCE = 1e-6


def format_note(note: str) -> str:
    return f" ({note})" if note else ""


class NonbondedSettings(NamedTuple):
    method: str
    is_periodic: bool
    lj: LennardJonesCutoff
    has_dispersion_correction: bool
    ewald_tolerance: float
    reaction_field_note: str

    def format_summary(self) -> str:
        if self.method == "no-cutoff":
            return self.method
        parts = [f"{self.method} at {self.lj.cutoff:g} nm"]
        if self.method in ("cutoff", "reaction-field"):
            parts.append("periodic" if self.is_periodic else "non-periodic")
        if self.method == "reaction-field":
            note = format_note(self.reaction_field_note)
            parts.append(f"dielectric {REACTION_FIELD_DIELECTRIC:g}{note}")
        if self.method == "lj-pme":
            return parts[0]
        modifier = "plain cutoff" if self.lj.modifier == "none" else self.lj.modifier
        start = f" from {self.lj.switch_distance:g} nm" if self.lj.switch_distance else ""
        parts.append(f"Lennard-Jones {modifier}{start}{format_note(self.lj.note)}")
        parts.append(f"{'' if self.has_dispersion_correction else 'no '}dispersion correction")
        return ", ".join(parts)


def choose_lj_cutoff(arguments: Namespace, default: LennardJonesCutoff) -> LennardJonesCutoff:
    """The files' modifier applies only at the files' cutoff, and only if no option selects one."""
    cutoff = arguments.cutoff or default.cutoff
    if cutoff != default.cutoff:
        default = LennardJonesCutoff(cutoff)
    if not arguments.switch and not arguments.lj_modifier:
        return default
    modifier = arguments.lj_modifier or "potential-switch"
    if not modifier.endswith("switch"):
        if arguments.switch:
            raise ValueError(f"--switch has no effect with --lj-modifier {modifier}")
        return LennardJonesCutoff(cutoff, modifier)
    switch_distance = arguments.switch or default.switch_distance
    if not switch_distance:
        raise ValueError(f"--lj-modifier {modifier} needs --switch")
    if switch_distance >= cutoff:
        raise ValueError(
            f"--switch {switch_distance:g} must be less than the cutoff, {cutoff:g} nm"
        )
    return LennardJonesCutoff(cutoff, modifier, switch_distance)


def choose_settings(arguments: Namespace, topology: Topology) -> NonbondedSettings:
    has_box = topology.box is not None
    method: str = arguments.method or ("pme" if has_box else "no-cutoff")
    if not has_box and method in ("pme", "lj-pme", "ewald"):
        raise ValueError(f"--method {method} needs a box, and the files have none: give --box")
    cause = (
        f"--method {method}" if arguments.method else "files with no box; give --box or --method"
    )
    if method == "no-cutoff" and arguments.cutoff:
        raise ValueError(f"--cutoff has no effect with {cause}")
    lj = choose_lj_cutoff(arguments, topology.lj_cutoff)
    if method in ("no-cutoff", "lj-pme"):
        if arguments.switch or arguments.lj_modifier:
            raise ValueError(f"--switch and --lj-modifier have no effect with {cause}")
        lj = LennardJonesCutoff(lj.cutoff)
    is_periodic = has_box and method != "no-cutoff"
    has_correction = (
        is_periodic
        and topology.has_dispersion_correction
        and not arguments.no_dispersion_correction
    )
    if has_correction and lj.modifier in MODIFIED_LJ_ENERGIES:
        raise ValueError(f"--lj-modifier {lj.modifier} needs --no-dispersion-correction")
    return NonbondedSettings(
        method,
        is_periodic,
        lj,
        has_correction,
        arguments.ewald_tolerance,
        topology.reaction_field_note,
    )


def fit_lorentz_berthelot(c6: Doubles, c12: Doubles) -> Doubles | None:
    """Each type's sigma and epsilon, or None if that mixing rule does not reproduce the tables."""
    try:
        values = np.array(list(map(convert_to_sigma_epsilon, c6.diagonal(), c12.diagonal())))
    except ValueError:
        return None
    sigma = np.add.outer(values[:, 0], values[:, 0]) / 2
    epsilon = np.sqrt(np.outer(values[:, 1], values[:, 1]))
    mixed_tables = 4 * epsilon * sigma**6, 4 * epsilon * sigma**12
    return values if np.allclose(mixed_tables, (c6, c12), MIXING_RULE_TOLERANCE, 0) else None


def set_cutoff(force: Any, settings: NonbondedSettings) -> None:
    """Sets the method and cutoff, which NonbondedForce and CustomNonbondedForce name alike."""
    if settings.method == "no-cutoff":
        return
    ewald_method = {"pme": "PME", "lj-pme": "LJPME", "ewald": "Ewald"}.get(settings.method)
    if ewald_method and isinstance(force, openmm.NonbondedForce):
        force.setNonbondedMethod(getattr(force, ewald_method))
    else:
        method = force.CutoffPeriodic if settings.is_periodic else force.CutoffNonPeriodic
        force.setNonbondedMethod(method)
    force.setCutoffDistance(settings.lj.cutoff)


def set_switch(force: Any, switch_distance: float) -> None:
    if switch_distance:
        force.setUseSwitchingFunction(True)
        force.setSwitchingDistance(switch_distance)


def create_lj_table(topology: Topology, atoms: Sequence[Atom], settings: NonbondedSettings) -> Any:
    lj = settings.lj
    force = openmm.CustomNonbondedForce(MODIFIED_LJ_ENERGIES.get(lj.modifier, _PLAIN_LJ_ENERGY))
    force.setName("LennardJonesForce")
    if lj.modifier in MODIFIED_LJ_ENERGIES:
        force.addGlobalParameter("r_cut", lj.cutoff)
        if lj.switch_distance:
            force.addGlobalParameter("r_switch", lj.switch_distance)
    else:
        set_switch(force, lj.switch_distance)
    force.setUseLongRangeCorrection(settings.has_dispersion_correction)
    # Types with equal rows are merged, since the size of a table is limited.
    _, kept_types, merged_types = np.unique(
        np.hstack([topology.c6, topology.c12]), axis=0, return_index=True, return_inverse=True
    )
    size = len(kept_types)
    for name, table in ("acoef", topology.c12), ("bcoef", topology.c6):
        values = table[np.ix_(kept_types, kept_types)].ravel().tolist()
        force.addTabulatedFunction(name, openmm.Discrete2DFunction(size, size, values))
    force.addPerParticleParameter("type")
    type_indices = merged_types.ravel().tolist()
    for atom in atoms:
        force.addParticle([type_indices[atom.type_index]])
    return force


def create_truncated_coulomb(atoms: Sequence[Atom]) -> Any:
    """NonbondedForce cannot truncate Coulomb's law: with a cutoff it always shifts it."""
    force = openmm.CustomNonbondedForce(COULOMB_ENERGY)
    force.setName("CoulombForce")
    force.addPerParticleParameter("q")
    for atom in atoms:
        force.addParticle([atom.charge])
    return force


def create_nonbonded_forces(
    topology: Topology,
    atoms: Sequence[Atom],
    exceptions: dict[AtomPair, tuple[float, ...]],
    settings: NonbondedSettings,
) -> list[Any]:
    """`exceptions` has the charge product, sigma and epsilon of each excluded pair."""
    custom_forces = []
    lj_values = fit_lorentz_berthelot(topology.c6, topology.c12)
    if lj_values is None or settings.lj.modifier in MODIFIED_LJ_ENERGIES:
        if settings.method == "lj-pme":
            raise ValueError(
                "--method lj-pme needs Lorentz-Berthelot mixing, but the topology has another "
                "combination rule or pair-specific Lennard-Jones parameters"
            )
        custom_forces.append(create_lj_table(topology, atoms, settings))
        lj_values = np.tile([1.0, 0.0], (len(topology.c6), 1))
    if is_truncated := settings.method == "cutoff":
        custom_forces.append(create_truncated_coulomb(atoms))

    force = openmm.NonbondedForce()
    force.setEwaldErrorTolerance(settings.ewald_tolerance)
    force.setReactionFieldDielectric(1 if is_truncated else REACTION_FIELD_DIELECTRIC)
    force.setUseDispersionCorrection(settings.has_dispersion_correction)
    set_switch(force, settings.lj.switch_distance)
    type_values = lj_values.tolist()
    for atom in atoms:
        force.addParticle(0 if is_truncated else atom.charge, *type_values[atom.type_index])
    for pair, values in exceptions.items():
        force.addException(*pair, *values)
        for custom_force in custom_forces:
            custom_force.addExclusion(*pair)
    forces = [force, *custom_forces]
    for force in forces:
        set_cutoff(force, settings)
    return forces
