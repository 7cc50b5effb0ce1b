"""The package offers all that the C headers declare. The compiler sees to the layouts."""

import dataclasses
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import forcemux as fmx
from forcemux._native import ffi, lib
from forcemux._step import Step


def c_fields(struct):
    return {name for name, _ in ffi.typeof(struct).fields} - {"size"}


def names(fields):
    return {name.rstrip("_") for name in fields}


@pytest.mark.parametrize(
    ("struct", "record", "implied"),
    [
        (
            "fmx_system",
            fmx.System,
            "type_count exclusion_count term_list_count link_count cmap_count cmap_size "
            "site_count perturbation_count",
        ),
        ("fmx_terms", fmx.Terms, "count"),
        ("fmx_site", fmx.Site, "parent_count"),
        ("fmx_device", fmx.Device, ""),
        ("fmx_session_info", fmx.SessionInfo, ""),
    ],
)
def test_classes_have_every_field(struct, record, implied):
    own = names(field.name for field in dataclasses.fields(record))
    assert own | set(implied.split()) == c_fields(struct)


@pytest.mark.parametrize(
    ("struct", "record"), [("fmx_lambda", fmx.Lambda), ("fmx_perturbation", fmx.Perturbation)]
)
def test_tuples_are_in_the_order_of_their_structs(struct, record):
    assert list(record._fields) == [name for name, _ in ffi.typeof(struct).fields]


def test_options_have_every_field():
    assert set(inspect.signature(fmx.Client).parameters) == c_fields("fmx_options")
    options = set(fmx.StepOptions.__annotations__)
    assert options == set(inspect.signature(Step).parameters) - {"shape", "positions", "forces"}
    implied = {"positions", "forces", "precision", "want", "totals"}
    implied |= {"other_lambda_count", "energy_differences"}
    assert (names(options) - {"energy", "virial"}) | implied == c_fields("fmx_step")


@pytest.mark.parametrize(
    ("enum", "c_enum", "prefix"),
    [
        (fmx.Status, "fmx_status", "FMX_ERROR_"),
        (fmx.Electrostatics, "fmx_electrostatics", "FMX_"),
        (fmx.Mixing, "fmx_mixing", "FMX_MIX_"),
        (fmx.LJModifier, "fmx_lj_modifier", "FMX_LJ_"),
        (fmx.TermKind, "fmx_term_kind", "FMX_"),
        (fmx.SiteKind, "fmx_site_kind", "FMX_SITE_"),
        (fmx.Part, "fmx_energy_part", "FMX_ENERGY_"),
    ],
)
def test_enums_have_every_member(enum, c_enum, prefix):
    own = {prefix + m.name: m.bit_length() - 1 if enum is fmx.Part else m for m in enum}
    declared = dict(ffi.typeof(c_enum).relements)
    declared.pop("FMX_OK", None)
    assert own == declared


def test_every_function_is_used():
    source = "".join(path.read_text() for path in Path(fmx.__file__).parent.glob("*.py"))
    assert [name for name in dir(lib) if name.startswith("fmx_") and name not in source] == []


def test_the_package_brings_its_libraries_and_needs_no_extras():
    script = "import forcemux, sys; print(*sys.modules, open('/proc/self/maps').read())"
    words = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    package = Path(fmx.__file__).resolve().parent
    assert {Path(word).parent for word in words if "libforcemux" in word} == {package}
    assert not words & {"ase", "openmm", "scipy"}
    assert (package / "py.typed").exists()
