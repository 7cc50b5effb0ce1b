"""An installed forcemux works wherever it is moved, and programs outside the tree build with it."""

import json
import re
from pathlib import Path

import pytest
from launch import mpirun
from shell import BUILD, SOURCE, only, run

WITHOUT_MPI = "-DCMAKE_DISABLE_FIND_PACKAGE_MPI=ON"


def configure_consumer(prefix: Path, languages: str, *options: str, status: int = 0) -> str:
    return run(
        *("cmake", "-GNinja", "-S", SOURCE / "tests/package/consumer", "-B", "consumer"),
        *(f"-DCMAKE_PREFIX_PATH={prefix}", f"-DEXAMPLES={prefix}/share/forcemux/examples"),
        *(f"-DLANGUAGES={languages}", *options),
        status=status,
    )


def test_md_runs_on_several_ranks(prefix: Path) -> None:
    forcemux, water = prefix / "bin/forcemux", prefix / "share/forcemux/water"
    md = ["forcemux", "md", "--json", "--steps", 20, water / "system.xml", water / "state.xml"]
    summary = json.loads(run(forcemux, "run", "--", *mpirun(2), *md, PATH="/usr/bin:/bin"))
    assert len(summary["replicas"]) == 2


def test_md_runs_where_ucx_hooks_the_memory_calls(prefix: Path) -> None:
    """Open MPI loads UCX unless a file of settings, such as Debian's, keeps it out."""
    water = prefix / "share/forcemux/water"
    md = [prefix / "bin/forcemux", "md", "--json", "--steps", 5, water / "system.xml"]
    hooked = run(*md, water / "state.xml", OMPI_MCA_mca_base_param_files="/dev/null")
    assert json.loads(hooked)["replicas"] == json.loads(run(*md, water / "state.xml"))["replicas"]


def test_nothing_leads_back_to_the_tree(prefix: Path) -> None:
    for path in filter(Path.is_file, prefix.rglob("*")):
        if path.suffix == ".md":  # the manual has paths like /src/ and /build/ of its own
            continue
        content = path.read_bytes()
        text = run("readelf", "-d", path).encode() if content.startswith(b"\x7fELF") else content
        if path.name not in ("lmp_forcemux", "forcemuxplugin.so"):  # they lead to their LAMMPS
            for tree in SOURCE, BUILD:
                assert bytes(tree) + b"/" not in text, path


@pytest.mark.parametrize(
    ("languages", "component", "programs"),
    [
        ("C;CXX", "mpi", ["dimer_c", "lattice_scan_c", "agree_cpp"]),
        ("CXX", "mpi", ["agree_cpp"]),
        ("Fortran", "fortran", ["dimer_f90"]),
        ("Fortran", "mpi_fortran", ["salt_f90"]),
    ],
)
def test_find_package(prefix: Path, languages: str, component: str, programs: list[str]) -> None:
    configure_consumer(prefix, languages, f"-DCOMPONENTS={component}")
    run("cmake", "--build", "consumer")
    for program in programs:
        assert run(*([] if "dimer" in program else mpirun(2)), f"consumer/{program}")


@pytest.mark.parametrize(
    ("component", "lack"), [("cobol", "is not installed"), ("mpi_fortran", "needs Fortran")]
)
def test_cmake_says_what_a_component_lacks(prefix: Path, component: str, lack: str) -> None:
    errors = configure_consumer(prefix, "C", f"-DCOMPONENTS={component}", status=1)
    assert f"'{component}' {lack}" in errors


@pytest.mark.parametrize(
    ("package", "compiler", "example"),
    [
        ("forcemux", "cc", "dimer.c"),
        ("forcemux-mpi", "mpicc", "lattice_scan.c"),
        ("forcemux-fortran", "gfortran", "dimer.f90"),
        ("forcemux-mpi-fortran", "mpifort", "salt.f90"),
    ],
)
def test_pkg_config(prefix: Path, package: str, compiler: str, example: str) -> None:
    folder = only(prefix, "forcemux.pc").parent
    flags = run("pkg-config", "--cflags", "--libs", package, PKG_CONFIG_PATH=folder).split()
    run(compiler, prefix / "share/forcemux/examples" / example, *flags, "-o", "program")
    assert run(*(mpirun(2) if "mpi" in package else []), "./program", LD_LIBRARY_PATH=folder.parent)


def exports(prefix: Path, name: str) -> set[str]:
    library = only(prefix, f"lib{name}.so")
    assert f"soname: [lib{name}.so.0]" in run("readelf", "-d", library)
    return set(run("nm", "--dynamic", "--defined-only", "--just-symbols", library).split())


@pytest.mark.parametrize("name", ["forcemux", "forcemux_mpi", "forcemux_openmm"])
def test_a_library_exports_what_its_header_declares(prefix: Path, name: str) -> None:
    header = only(prefix, f"{name}.h").read_text()
    assert exports(prefix, name) == set(re.findall(r"^FMX_API[^(]*\b(\w+)\(", header, re.M))


@pytest.mark.parametrize("name", ["forcemux_fortran", "forcemux_mpi_fortran"])
def test_a_fortran_library_exports_its_modules_alone(prefix: Path, name: str) -> None:
    symbols = exports(prefix, name)
    assert symbols and [name for name in symbols if not name.startswith("__forcemux_")] == []


def test_a_client_needs_neither_opencl_nor_mpi(tmp_path: Path) -> None:
    run(
        *("cmake", "-GNinja", "-S", SOURCE, "-B", "client", "-DCMAKE_BUILD_TYPE=None"),
        *("-DFORCEMUX_DAEMON=OFF", "-DFORCEMUX_MPI=OFF", "-DCMAKE_Fortran_COMPILER="),
        *("-DCMAKE_DISABLE_FIND_PACKAGE_OpenCL=ON", WITHOUT_MPI),
    )
    run("cmake", "--build", "client")
    run("cmake", "--install", "client", "--prefix", "prefix")
    run("rm", "-r", "client")
    configure_consumer(tmp_path / "prefix", "C", WITHOUT_MPI)
    run("cmake", "--build", "consumer")
    assert run("consumer/dimer_c") == run(BUILD / "bin/example_dimer") != ""
    assert not re.search("OpenCL|libmpi", run("ldd", "consumer/dimer_c"))
