#!/usr/bin/env python3
"""Times the same atoms as a compact block and in shapes that leave most of their box empty.

Run it as `forcemux run -- tests/bench/sparse.py [EDGE]`, with the Python package installed. The
block has EDGE atoms along each edge, at the density of water.
"""

import statistics
import sys
import time

import numpy as np

import forcemux as fmx

SPACING = 0.215  # nm
STEP_COUNT = 9
generator = np.random.default_rng(1)


def create_block(*shape):
    sites = np.indices(shape).reshape(3, -1).T
    return SPACING * sites + generator.uniform(-0.02, 0.02, sites.shape)


def create_shapes(edge):
    """Returns each shape's positions and box length, which is None for no box."""
    block, half = create_block(edge, edge, edge), create_block(edge, edge, edge // 2)
    vapor = generator.uniform(-1000, 1000, (len(block) // 50, 3))
    return {
        "compact block": (block, None),
        "one atom at 2,000 nm": (np.vstack([block, [2000] * 3]), None),
        "one atom at 900,000 nm": (np.vstack([block, [9e5] * 3]), None),
        "2% of the atoms as vapor": (np.vstack([block, vapor]), None),
        "two halves, 500 nm apart": (np.vstack([half, half + 500]), None),
        "in a box of 1,000 nm": (block, 1000),
        "rod along x": (create_block(edge**3 // 100, 10, 10), None),
    }


def measure_median_ms(session, frames):
    durations = []
    for frame in frames:
        start = time.perf_counter()
        session.evaluate(frame)
        durations.append(time.perf_counter() - start)
    return 1e3 * statistics.median(durations)


def main():
    client, edge = fmx.Client(), int(sys.argv[1]) if sys.argv[1:] else 42
    print(f"{'':26} {'step, ms':>9} {'with a search':>14} {'MiB':>6}")
    for name, (positions, length) in create_shapes(edge).items():
        count = len(positions)
        system = fmx.System(
            atom_count=count,
            charges=np.resize([0.3, -0.3], count),
            types=np.zeros(count, int),
            sigma=[0.2],
            epsilon=[1],
            cutoff=1,
            **({"box": length * np.eye(3)} if length else {"no_box": True}),
        )
        with client.open(system) as session:
            plain = measure_median_ms(session, [positions] * STEP_COUNT)
            # Each frame is further from the last than the lists allow.
            shifted = [positions + 0.3 * (step % 2) for step in range(1, STEP_COUNT + 1)]
            searching = measure_median_ms(session, shifted)
            print(f"{name:26} {plain:9.2f} {searching:14.2f} {session.info.device_bytes >> 20:6}")


if __name__ == "__main__":
    main()
