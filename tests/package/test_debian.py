"""cpack's packages hold what they should, and depend on no more than they need."""

import re
from pathlib import Path

import pytest
from shell import BUILD, only, run


@pytest.fixture(scope="module")
def packages(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Path]:
    folder = tmp_path_factory.mktemp("packages")
    cpack = ["cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder]
    run(*cpack, DEBFULLNAME="Cluster admins", DEBEMAIL="admins@example.org")
    return {path.name.partition("_")[0]: path for path in folder.glob("*.deb")}


def needs(packages: dict[str, Path], name: str) -> set[str]:
    """With what it needs through our other packages."""
    depends = run("dpkg-deb", "--field", packages[name], "Depends")
    direct = set(re.findall(r"(?:^|, )([^ ,\n]+)", depends))
    return direct.union(*(needs(packages, other) for other in direct & packages.keys()))


def test_only_those_that_use_mpi_or_opencl_depend_on_them(packages: dict[str, Path]) -> None:
    assert len(packages) == 10
    for name in packages:
        needed = " ".join(needs(packages, name))
        assert ("opencl" in needed) == (name == "forcemux-daemon"), name
        assert ("openmpi" in needed) == (name == "forcemux" or "mpi" in name), name
        assert ("gfortran" in needed) <= ("fortran" in name), name


def test_the_packager_is_the_maintainer(packages: dict[str, Path]) -> None:
    maintainers = {run("dpkg-deb", "--field", path, "Maintainer") for path in packages.values()}
    assert maintainers == {"Cluster admins <admins@example.org>\n"}


def test_the_packages_unpack_into_a_working_whole(packages: dict[str, Path]) -> None:
    root = Path("root").absolute()
    for package in packages.values():
        run("dpkg-deb", "--extract", package, root)
    unit = only(root, "forcemux.service").read_text()
    assert 'ExecStart="/usr/bin/forcemuxd"' in unit
    conffiles = run("dpkg-deb", "--info", packages["forcemux-daemon"], "conffiles")
    assert "\nrequire_gpu = true\n" in (root / conffiles.strip("/\n")).read_text()

    forcemux, water = root / "usr/bin/forcemux", root / "usr/share/forcemux/water"
    assert "PATH" not in run("readelf", "-d", forcemux)
    job = ["run", "--", forcemux, "eval", water / "system.xml", water / "state.xml"]
    libraries = only(root, "libforcemux.so").parent
    assert run(forcemux, *job, LD_LIBRARY_PATH=libraries) == run("forcemux", *job[3:])
