"""LAMMPS's own inputs give stock LAMMPS's energy and pressure, on 1 and 4 ranks."""

import re
import shutil
import unittest

from compare import (
    ENERGY_ERROR,
    FORCEMUX,
    HANDOVER,
    ON_DEVICE,
    ONE_STEP,
    SOURCE,
    STOCK,
    VIRIAL_ERROR,
    Comparison,
    peptide,
    read_thermo,
    report,
    rms,
)

# kcal/mol per cubic Angstrom, in atmospheres.
ATMOSPHERES = 68568.415
CONVERGED = "kspace_style ewald 1e-9\npair_modify table 20"
SUMMARY = """
    variable electrostatic equal ecoul+elong
    thermo_style custom step pe press v_electrostatic vol
    thermo_modify format float %.15g
    run 1"""


class Examples(Comparison):
    def summaries(self, path, stock_extra=""):
        """Step 0 of an input: with stock LAMMPS, then with forcemux on 1 and on 4 ranks."""
        for data in (SOURCE / path).parent.glob("data.*"):
            shutil.copy(data, self.folder)
        script = re.split(r"^run\b", (SOURCE / path).read_text(), flags=re.M)[0]
        for program, ranks in ((STOCK, 1), (FORCEMUX, 1), (FORCEMUX, 4)):
            extra = stock_extra if program is STOCK else ""
            log = self.lammps(program, script + extra + SUMMARY, ranks)
            self.assertEqual(bool(re.search(ON_DEVICE, log)), program is FORCEMUX)
            self.assertNotRegex(log, HANDOVER)
            yield read_thermo(log)[0, 1:]

    def assert_within_kspace_accuracy(self, path, accuracy, stock_extra=""):
        (energy, pressure, electrostatic, volume), *others = self.summaries(path, stock_extra)
        # An energy that goes as 1/r gives this pressure; the total is a small difference.
        scale = ATMOSPHERES * electrostatic / (3 * volume)
        for ours in others:
            self.assertAlmostEqual(ours[0], energy, delta=accuracy * abs(energy))
            self.assertAlmostEqual(ours[1], pressure, delta=accuracy * abs(scale))

    def test_melt(self):
        (energy, pressure, *_), *others = self.summaries("examples/melt/in.melt")
        for ours in others:
            self.assertAlmostEqual(ours[0], energy, delta=ENERGY_ERROR * abs(energy))
            self.assertAlmostEqual(ours[1], pressure, delta=VIRIAL_ERROR * abs(pressure))

    def test_peptide(self):
        self.assert_within_kspace_accuracy("examples/peptide/in.peptide", 1e-4)

    def test_spce(self):
        # At the input's 1e-6, the stock energy is itself 3e-6 from the converged one.
        self.assert_within_kspace_accuracy("examples/rdf-adf/in.spce", 1e-6, CONVERGED)

    def test_rhodo(self):
        self.assert_within_kspace_accuracy("bench/in.rhodo", 1e-4)

    def test_the_mesh_errs_less_than_pppm(self):
        def script(setting):
            return f"{peptide()}{setting}\n{report()}{ONE_STEP}"

        exact = self.result(STOCK, script(CONVERGED)).atoms
        for accuracy, order in ((1e-4, 5), (1e-5, 7)):
            setting = f"kspace_style pppm {accuracy}\nkspace_modify order {order}"
            ours, stock = (self.result(program, script(setting)) for program in (FORCEMUX, STOCK))
            self.assertLess(rms(ours.atoms - exact), rms(stock.atoms - exact))


if __name__ == "__main__":
    unittest.main()
