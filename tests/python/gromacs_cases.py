"""Small GROMACS topologies that exercise each directive; data/gromacs.json has their results."""

import itertools
import math
from typing import NamedTuple

# GROMACS computes in single precision, with positions of about 1 nm and bonds of 0.1 nm.
ENERGY_TOLERANCE, FORCE_TOLERANCE = 2e-5, 2e-4
POSITIONS = [
    (1.000, 1.000, 1.000),
    (1.153, 1.021, 0.987),
    (1.208, 1.162, 1.014),
    (1.361, 1.174, 0.962),
    (1.437, 1.271, 1.058),
    (1.586, 1.243, 1.083),
    (1.141, 1.268, 0.921),
    (1.217, 0.917, 1.071),
]
ATOM_TYPES = "CA CB CB CC CA CB OA HA"
BONDS = "[ bonds ]\n1 2\n2 3\n3 4\n4 5\n5 6\n3 7\n2 8\n"
BOND_TYPES = "[ bondtypes ]\n" + "".join(
    f"{first} {second} 1 0.15 {2000 + 100 * index}\n"
    for index, (first, second) in enumerate(
        itertools.combinations_with_replacement(("CA", "CB", "CC", "OA", "HA"), 2)
    )
)
SIGMA_EPSILON = {
    "CA": (0.21, 0.4),
    "CB": (0.17, 0.7),
    "CC": (0.14, 0.2),
    "OA": (0.19, 0.9),
    "HA": (0.11, 0.1),
}


class Case(NamedTuple):
    """`parameters` follows [ atomtypes ], and `terms` follows [ atoms ]."""

    terms: str = BONDS
    parameters: str = ""
    defaults: str = "1 2 yes 0.5 0.8333"
    exclusion_depth: int = 3
    site_count: int = 0  # the last atoms are virtual sites
    constraints: str = "none"

    def format_topology(self):
        lines = ["[ defaults ]", self.defaults, "[ atomtypes ]", "MW 0 0 V 0 0"]
        for name, (sigma, epsilon) in SIGMA_EPSILON.items():
            c6_c12 = 4 * epsilon * sigma**6, 4 * epsilon * sigma**12
            v, w = c6_c12 if self.defaults.split()[1] == "1" else (sigma, epsilon)
            lines.append(f"{name} 12 0.05 A {v:.6g} {w:.6g}")
        lines += [BOND_TYPES, self.parameters, "[ moleculetype ]", f"MOL {self.exclusion_depth}"]
        lines.append("[ atoms ]")
        for number, name in enumerate(ATOM_TYPES.split(), 1):
            type_name = "MW" if number > len(POSITIONS) - self.site_count else name
            charge = "" if number == 2 else 0.1 * (-1) ** number * (1 + number % 3)
            lines.append(f"{number} {type_name} 1 ALA {name} {number} {charge}")
        return "\n".join([*lines, self.terms, "[ system ]", "test", "[ molecules ]", "MOL 1", ""])

    def write_files(self, directory):
        """Returns the paths of the topology and the coordinates."""
        rows = [
            f"    1ALA  {name:>5}{number:5}" + "".join(f"{value:8.3f}" for value in position)
            for number, name, position in zip(itertools.count(1), ATOM_TYPES.split(), POSITIONS)
        ]
        paths = directory / "case.top", directory / "case.gro"
        paths[0].write_text(self.format_topology())
        paths[1].write_text("\n".join(["test", str(len(rows)), *rows, "5 5 5", ""]))
        return paths


def format_cmap_type(names, amplitude):
    angles = [math.tau * index / 24 for index in range(24)]
    rows = [
        " ".join(f"{amplitude * math.cos(phi + 1) * math.sin(2 * psi + phi):.5f}" for psi in angles)
        for phi in angles
    ]
    return "\\\n".join([f"{names} 1 24 24", *rows]) + "\n"


def list_dihedrals(function):
    quadruples = "1 2 3 4", "2 3 4 5", "6 5 4 3", "8 2 3 7", "1 2 3 7"
    return BONDS + "[ dihedrals ]\n" + "".join(f"{atoms} {function}\n" for atoms in quadruples)


PAIRS = BONDS + "[ pairs ]\n1 4\n5 2 1\n3 6 1\n7 8 1\n"
PAIR_TYPES = "[ pairtypes ]\nCC CA 1 0.25 0.8\nCA CB 1 0.22 0.3\n"
IMPROPERS = (
    BONDS
    + "[ dihedrals ]\n1 8 2 3 4\n4 2 3 7 4\n8 1 2 3 4\n7 4 3 2 4\n7 2 3 4 4\n7 4 2 3 4\n8 1 3 2 4\n"
)
IMPROPER_TYPES = "[ dihedraltypes ]\nX X CB CB 4 180 9 2\nOA CB CB CC 4 170 4 2\n"
FRAME = "[ bonds ]\n1 2\n2 3\n3 4\n4 5\n[ exclusions ]\n6 1 2 3 4 5 7 8\n7 1 2 3 4 5 8\n"
SITE_TERMS = """
[ bonds ]
1 2\n2 3\n3 4\n4 5
8 1 1 0.3 1000\n8 2 1 0.3 1000\n7 3 1 0.3 1000\n7 4 1 0.3 1000\n7 5 1 0.3 1000\n6 1 1 0.4 900
[ constraints ]
1 3 2 0.26
[ angles ]
8 1 2 1 100 50\n8 3 4 1 100 50\n7 3 4 1 100 50\n6 4 5 1 100 50\n6 4 3 1 100 50
[ dihedrals ]
7 3 4 5 1 20 5 2\n7 3 4 5 4 20 7 2\n7 4 3 2 1 20 5 2\n7 3 4 5 2 20 9
[ virtual_sites3 ]
8 1 2 3 1 0.2 0.5\n7 3 4 5 4 0.3 0.2 5\n6 4 5 3 3 110 0.1
"""

CASES = {
    **{
        f"nrexcl_{depth}_gen_pairs_{choice}": Case(
            defaults=f"1 2 {choice} 0.5 0.8333", exclusion_depth=depth
        )
        for depth, choice in ((1, "yes"), (2, "no"), (3, "yes"), (3, "no"), (4, "yes"))
    },
    "nrexcl_0": Case(exclusion_depth=0, terms=BONDS + "[ exclusions ]\n2 1 3 8\n3 3 4\n"),
    **{f"generated_pairs_rule_{n}": Case(PAIRS, defaults=f"1 {n} yes 0.4 0.7") for n in (1, 2, 3)},
    "default_fudge_factors": Case(PAIRS, defaults="1 2 yes"),
    "pair_types_override_generated_pairs": Case(PAIRS, PAIR_TYPES),
    "pair_types_alone": Case(BONDS + "[ pairs ]\n1 4\n5 2\n", PAIR_TYPES, "1 3 no 0.5 0.6"),
    "explicit_pairs": Case(BONDS + "[ pairs ]\n1 4 1 0.3 0.6\n2 5 2 0.7 0.3 -0.4 0.25 0.5\n"),
    "explicit_pairs_rule_1": Case(BONDS + "[ pairs ]\n1 4 1 2e-3 3e-6\n", defaults="1 1 no 1 0.5"),
    "pairs_that_are_not_1_4": Case(BONDS + "[ pairs ]\n1 3\n1 6\n8 5\n"),
    "pairs_that_are_not_excluded": Case(PAIRS, exclusion_depth=2),
    "repeated_pairs": Case(PAIRS + "4 1\n1 4 1 0.3 0.2\n"),
    "pairs_nb": Case(BONDS + "[ pairs_nb ]\n1 4 1 0.3 -0.2 0.3 0.5\n"),
    **{
        f"nonbond_params_rule_{rule}": Case(
            PAIRS, f"[ nonbond_params ]\nCB CA 1 {values}\n", f"1 {rule} yes 0.5 0.8"
        )
        for rule, values in ((1, "4e-3 5e-6"), (2, "0.33 1.5"), (3, "0.33 1.5"))
    },
    "negative_sigma": Case(parameters="[ nonbond_params ]\nCB CA 1 -0.5 1.5\n"),
    "atom_type_layouts": Case(
        PAIRS,
        "[ atomtypes ]\nCA CB 6 12 0 A 0.3 0.2\nCC CB 12 0 A 0.2 0.3\nCB 6 13 0.2 A 0.25 0.1\n",
    ),
    "bond_functions": Case(
        "[ bonds ]\n1 2 5\n2 3 6 0.14 900\n3 4 1 0.14 800 0.2 100\n4 5\n5 6\n3 7\n2 8\n",
        "[ bondtypes ]\nCA CC 1 0.13 5000\nCA CC 6 0.3 10\n",
    ),
    "constraint_functions": Case(
        "[ bonds ]\n3 4\n4 5\n5 6\n[ constraints ]\n1 2 1\n2 3 2 0.15\n3 7 1 0.15\n",
        "[ constrainttypes ]\nCB CA 1 0.155\n",
        exclusion_depth=2,
    ),
    "undefined_macro": Case(BONDS + "1 6 1 undefined\n"),
    "h_bonds": Case(constraints="h-bonds"),
    "anharmonic_bonds_as_constraints": Case(
        "[ bonds ]\n1 2 2 0.15 1e6\n2 3 3 0.15 400 20\n3 4\n", constraints="all-bonds"
    ),
    "settles_without_exclusions": Case("[ settles ]\n1 1 0.15 0.25\n", exclusion_depth=2),
    "angle_functions": Case(
        BONDS + "[ angles ]\n1 2 3\n3 2 1 5\n2 3 4 1 100 50\n3 4 5 5 100 60 0.25 700\n",
        "[ angletypes ]\nCB CB CA 1 105 300\nCA CB CB 5 120 200 0.24 900\n",
    ),
    "wildcard_precedence": Case(
        list_dihedrals(9),
        "[ dihedraltypes ]\nX X X X 9 10 1 1\nCA CB CB X 9 0 10 1\nX CB CB X 9 0 2 3\n"
        "X CB CB OA 9 30 4 2\nX CB CC X 9 40 5 1\nX X CC CA 9 50 6 2\n",
    ),
    "multiple_terms": Case(
        list_dihedrals(1) + "3 4 5 6 9 25 3 -2\n3 4 5 6 9 15 2 0\n",
        "[ dihedraltypes ]\nCB CB 9 0 2 3\nCB CB 9 30 3 1\nCB CC 1 0 9 1\nCC CA 9 10 4 2\n"
        "CC CB 1 20 5 2\nCC CA 9 10 4 2\n",
    ),
    "harmonic_impropers": Case(
        list_dihedrals(2) + "3 4 5 6 2 350 8\n2 3 4 5 2 -170 6\n",
        "[ dihedraltypes ]\nCA CC 2 30 20\nX X X X 2 180 10\nOA HA 2 -20 30\n",
    ),
    "ryckaert_bellemans": Case(
        list_dihedrals(3) + "3 4 5 6 5 1 2 3 4\n1 2 3 4 5\n",
        "[ dihedraltypes ]\nCA CB CB X 3 1 2 3 4 5 6\nX X X X 3 3 -1 2 0 1 0\n"
        "CC CB CB CA 5 2 -1 3 1\n",
    ),
    "periodic_impropers": Case(IMPROPERS, IMPROPER_TYPES),
    "leap_improper_order": Case(
        IMPROPERS, "#define _FF_AMBER_LEAP_ATOM_REORDERING\n" + IMPROPER_TYPES
    ),
    "cmap_by_residue": Case(
        BONDS + "[ cmap ]\n1 2 3 4 5 1\n2 3 4 5 6 1\n",
        "[ cmaptypes ]\n"
        + format_cmap_type("CA-* CB-GLY CB-GLY CC-GLY CA-*", 3)
        + format_cmap_type("CA-* CB-ALA CB-ALA CC-ALA CA-*", 7)
        + format_cmap_type("CB CB CC CA CB", 11),
    ),
    "linear_sites": Case(
        FRAME + "[ virtual_sites2 ]\n6 1 2 1 0.3\n7 4 5 2 -0.1\n[ dummies3 ]\n8 1 2 3 1 0.2 0.5\n",
        site_count=3,
    ),
    "nonlinear_sites": Case(
        FRAME + "[ virtual_sites3 ]\n6 1 2 3 2 0.4 -0.1\n7 2 3 4 3 250 0.1\n8 3 4 5 4 0.3 0.2 5\n",
        site_count=3,
    ),
    "terms_of_sites": Case(SITE_TERMS, site_count=3),
    "terms_of_sites_in_a_rigid_frame": Case(
        SITE_TERMS.replace("1 2\n2 3\n3 4\n4 5\n", "3 4\n4 5\n", 1)
        + "[ constraints ]\n1 2 1 0.155\n2 3 1 0.155\n",
        site_count=3,
    ),
    "terms_of_sites_on_a_settle": Case(
        "[ settles ]\n1 1 0.15 0.25\n[ bonds ]\n1 8 1 0.3 900\n[ angles ]\n8 1 2 1 100 50\n"
        "[ virtual_sites3 ]\n8 1 2 3 1 0.2 0.5\n[ exclusions ]\n8 1 2 3\n",
        site_count=1,
    ),
    "preprocessor": Case(
        BONDS + "[ ANGLES ] ; comment\n#ifdef UNDEFINED\n#define SOFT 1 1\n#undef STIFF\n#else\n"
        "1 2 3 1 \\\n SOFT\n#endif\n# ifndef STIFF\n2 3 4 1 1 1\n#endif\n3 4 5 1 STIFF\n"
        "; a continued comment \\\n4 5 6 1 90 90\n",
        "#define SOFT 100 CONSTANT ; comment\n#define CONSTANT 40\n#define STIFF 95 400\n",
    ),
}
