"""Runs an input through stock LAMMPS and through forcemux, and compares what they report."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from launch import Case, mpirun
from numpy.typing import NDArray

SOURCE = Path(os.environ["LAMMPS_SOURCE"])
STOCK = ["lmp"]
FORCEMUX = ["lmp_forcemux", "-sf", "forcemux"]
ON_DEVICE = r"forcemux: pair style \S+ .*on device \d+, \S"
HANDOVER = r"forcemux: step (\d+): (.*): handing over to the stock styles"
# The stock styles compute `run 0` and a run's last step, so here step 0 is on the device.
ONE_STEP = "fix nve all nve\nrun 1\n"

# What docs/physics.md allows the daemon, relative to the sizes in `assert_close`. The inputs ask
# for so much accuracy of kspace that its error is smaller.
FORCE_ERROR, ENERGY_ERROR, VIRIAL_ERROR, ATOM_ERROR = 2e-5, 1e-5, 1e-4, 2e-4

ENERGIES = ["evdwl", "ecoul", "elong", "emol"]
PRESSURES = [f"c_virial[{k}]" for k in range(1, 7)]

EMPTY_BOX_FOR_CHAINS = """
    atom_style full
    region box block 0 12 0 6 0 6
    create_box 1 box bond/types 1 extra/bond/per/atom 2 extra/special/per/atom 6
    mass 1 1
    pair_style lj/cut/coul/long 2.5
    pair_coeff 1 1 1 1
    bond_style harmonic
"""


def fluid(units: str = "lj", box: str = "block 0 5 0 5 0 5", before: str = "") -> str:
    """500 charged atoms of two types, off their lattice sites."""
    return f"""
        units {units}
        atom_style charge
        {before}
        lattice fcc {0.8 if units == "lj" else 1.71}
        region box {box}
        create_box 2 box
        create_atoms 1 box
        mass * 1
        variable kind atom 1+id%2
        set group all type v_kind
        set type 1 charge 0.3
        set type 2 charge -0.3
        displace_atoms all random 0.1 0.1 0.1 1 units box
        velocity all create {1 if units == "lj" else 3000} 1 loop geom
    """


def pairs(style: str = "lj/cut 2.5") -> str:
    return f"""
        pair_style {style}
        pair_coeff 1 1 1.0 1.0
        pair_coeff 2 2 0.5 0.9
    """


def peptide(style: str = "lj/charmm/coul/long 8 10", before: str = "") -> str:
    """LAMMPS's solvated peptide. Styles other than CHARMM's get coefficients of their own."""
    charmm = "charmm" in style
    return f"""
        units real
        atom_style full
        {before}
        pair_style lj/charmm/coul/long 8 10
        bond_style harmonic
        angle_style charmm
        dihedral_style charmm
        improper_style harmonic
        read_data {SOURCE}/examples/peptide/data.peptide
        timestep 0.5
        pair_style {style}
    """ + (
        ""
        if charmm
        else """
        pair_coeff * * 0.02 1.0
        pair_coeff 1*3 1*13 0.1 3.0
        pair_coeff 13 13 0.15 3.15
        dihedral_style zero
        dihedral_coeff *
    """
    )


def kspace(style: str = "pppm") -> str:
    """The high order keeps PPPM's grid small."""
    accuracy = "4e-7\nkspace_modify order 7" if style == "pppm" else "1e-7"
    return f"kspace_style {style} {accuracy}\npair_modify table 0\n"


def report(atoms: bool = False, extra: str = "") -> str:
    """Has runs print what `Result` reads."""
    text = f"""
        compute virial all pressure NULL virial
        thermo_style custom step {" ".join(ENERGIES + PRESSURES)} {extra}
        thermo_modify format float %.15g norm no
    """
    columns = ""
    if atoms:
        for k, part in enumerate(["pair", "kspace"]):
            text += f"compute e{k} all pe/atom {part}\ncompute s{k} all stress/atom NULL {part}\n"
            columns += f" c_e{k} c_s{k}[*]"
    return f"""{text}
        dump atoms all custom 1 atoms.txt id fx fy fz {columns}
        dump_modify atoms sort id format float %.15g
    """


@dataclass
class Result:
    log: str
    thermo: NDArray[Any]  # a row for each step printed, in all runs
    atoms: NDArray[Any]  # a row for each atom in each step


def read_thermo(log: str) -> NDArray[Any]:
    tables = re.findall(r"^ *Step .*?\n(.*?)^Loop time", log, re.M | re.S)
    rows = [row for table in tables for row in table.splitlines() if re.match(r" *\d+ ", row)]
    return np.loadtxt(rows, ndmin=2)


def rms(values: NDArray[Any]) -> float:
    return float(np.sqrt(np.mean(values**2)))


class Comparison(Case):
    def lammps(
        self, program: list[str], script: str, ranks: int = 1, status: int = 0, **environment: str
    ) -> str:
        """Returns all that the program printed."""
        (self.folder / "in.test").write_text(script)
        command = [*(mpirun(ranks) if ranks > 1 else []), *program, "-in", "in.test"]
        result = self.launch(*command, status=status, **environment)
        return result.stdout + result.stderr

    def result(self, program: list[str], script: str, ranks: int = 1) -> Result:
        log = self.lammps(program, script, ranks)
        frames = re.findall(r"ITEM: ATOMS.*\n([^I]*)", (self.folder / "atoms.txt").read_text())
        return Result(log, read_thermo(log), np.loadtxt("".join(frames).splitlines(), ndmin=2))

    def assert_close(self, ours: Result, stock: Result) -> None:
        self.assertEqual(ours.thermo.shape, stock.thermo.shape)
        for got, wanted in zip(ours.thermo, stock.thermo, strict=True):
            error = np.abs(got - wanted)
            self.assertLessEqual(error[1:5].max(), ENERGY_ERROR * np.abs(wanted[1:5]).sum())
            self.assertLessEqual(rms(error[5:11]), VIRIAL_ERROR * rms(wanted[5:11]))
            np.testing.assert_allclose(got[11:], wanted[11:], rtol=ATOM_ERROR)

        np.testing.assert_array_equal(ours.atoms[:, 0], stock.atoms[:, 0])
        error = ours.atoms - stock.atoms
        self.assertLessEqual(rms(error[:, 1:4]), FORCE_ERROR * rms(stock.atoms[:, 1:4]))
        for column in range(4, stock.atoms.shape[1]):
            self.assertLessEqual(
                rms(error[:, column]), ATOM_ERROR * rms(stock.atoms[:, column]), f"column {column}"
            )

    def assert_matches(self, script: str, ranks: int = 1, program: list[str] = FORCEMUX) -> Result:
        """The daemon does the work, and gives what stock LAMMPS gives."""
        ours = self.result(program, script, ranks)
        self.assertRegex(ours.log, ON_DEVICE)
        self.assertNotRegex(ours.log, f"does not cover|{HANDOVER}")
        self.assert_close(ours, self.result(STOCK, script, ranks))
        return ours
