"""Compiles the kernels offline for each vendor and width, and runs clang-tidy on them.

Usage: check_kernels.py LIST_PROGRAMS

The options are the daemon's own, as LIST_PROGRAMS prints them. Every variant goes through clang's
front end for every target. For each vendor, the last variant of each program goes on to its
back end. Warnings are errors.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

KERNELS = Path(__file__).resolve().parents[2] / "kernels"
CLANG, TIDY = "clang-22", "clang-tidy-22"
# With no vendor's library of built-in functions, clang cannot unroll the loops that call them.
WARNINGS = "-Wall -Wextra -Wshadow -Werror -Wno-pass-failed"

# clang knows of no NVIDIA GPU that has 64-bit atomics.
NVIDIA = (
    "-target nvptx64-nvidia-nvcl -march=sm_80 -Xclang -target-feature -Xclang +ptx70"
    " -Xclang -cl-ext=+cl_khr_int64_base_atomics"
)
# As ROCm does. Otherwise the function that clang emits beside each kernel may not use local memory.
AMD = "-target amdgcn-amd-amdhsa -nogpulib -mllvm -amdgpu-internalize-symbols -mcpu="
INTEL = "-target spir64 -emit-llvm"

# The vendor, the profile, clang's target, and whether the back end runs too.
TARGETS = [
    ("nvidia", "nvidia-old,pair_group=16", NVIDIA, False),
    ("nvidia", "nvidia", NVIDIA, True),
    ("nvidia", "nvidia-old,pair_group=64,cluster=4", NVIDIA, False),
    ("amd", "amd-32,pair_group=16,cross_lane=work-group", AMD + "gfx1030", False),
    ("amd", "amd-32", AMD + "gfx1030", False),
    ("amd", "amd-64", AMD + "gfx90a", True),
    ("intel", "intel", INTEL, True),
    ("intel", "portable", INTEL, False),
    ("intel", "intel,pair_group=64,cluster=8", INTEL, False),
    ("cpu", "cpu", "-target x86_64-linux-gnu -mavx2", False),
]
# clang-tidy takes seconds, so it sees each program once, under the first of these that has it.
TIDIED = ("nvidia", "cpu")


def source_of(opening: str) -> Path:
    (source,) = (
        file
        for file in KERNELS.glob("*.cl")
        if file.read_text().replace("\n", " ").startswith(opening)
    )
    return source


def programs(lister: str, vendor: str, profile: str) -> Iterator[tuple[Path, list[str]]]:
    listing = subprocess.check_output([lister, vendor, profile], text=True)
    for line in sorted(set(listing.splitlines())):
        opening, options = line.split("\t")
        # These are for a driver, and clang has no use for them.
        kept = [word for word in options.split() if not word.startswith(("-cl-nv-", "-cl-denorms"))]
        yield source_of(opening), kept


def commands(lister: str) -> Iterator[list[str]]:
    tidied = set()
    for vendor, profile, target, in_full in TARGETS:
        variants = list(programs(lister, vendor, profile))
        last = dict(variants)
        for source, options in variants:
            flags = ["-x", "cl", *target.split(), *WARNINGS.split(), *options]
            chosen = last[source] is options
            depth = ["-O1", "-S", "-o", os.devnull] if in_full and chosen else ["-fsyntax-only"]
            yield [CLANG, *flags, *depth, str(source)]
            if chosen and profile in TIDIED and source not in tidied:
                tidied.add(source)
                yield [TIDY, "--quiet", str(source), "--", *flags]


def complaint(command: list[str]) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"{' '.join(command)}\n{result.stdout}{result.stderr}" if result.returncode else ""


def main(lister: str) -> int:
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(complaint, commands(lister)))
    complaints = [text for text in results if text]
    print(
        *complaints[:5],
        f"{len(complaints)} of {len(results)} checks of the kernels failed",
        sep="\n",
    )
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
