"""A system in the daemon, and its steps."""

import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._marshal import CSystem
from ._memory import record_of, sized, view
from ._native import ffi, lib
from ._step import Step
from .constants import Part
from .errors import Error, error_of
from .result import Result
from .system import System

Forces = NDArray[np.float32] | NDArray[np.float64]


class StepOptions(TypedDict, total=False):
    """The keywords of a step. One that is None or False is as good as absent."""

    box: ArrayLike | None  # (3, 3), a vector a row; it holds until a later step gives another
    energy: bool
    virial: bool
    skip: Part | None  # what to leave out of the forces and totals
    lambda_: tuple[float, float] | None  # it holds until a later step gives another
    derivatives: bool  # this and the next two imply `energy`
    other_lambdas: ArrayLike | None  # (n, 2)
    atom_totals: bool  # the system must have `atom_totals` set
    regions: ArrayLike | None  # of each atom, in a divided system


@dataclass(frozen=True, slots=True)
class SessionInfo:
    device: int
    device_name: str
    device_is_gpu: bool
    ewald_alpha: float
    pme_grid: tuple[int, int, int]
    pme_order: int
    steps: int
    searches: int
    prunes: int
    repeats: int
    device_bytes: int
    recoveries: int


class Session:
    """One system, as Client.open gives it. Other threads run while it waits for the daemon."""

    def __init__(self, handle: Any, atom_count: int) -> None:
        self._handle = handle
        self._shape = (atom_count, 3)
        self._error = ffi.new("fmx_error *")
        # The library lets one thread at a time use a session, and the GIL is released in it.
        self._lock = threading.Lock()
        # The library writes into this step's memory when it is waited for.
        self._under_way: Step | None = None

    @property
    def atom_count(self) -> int:
        return self._shape[0]

    def _call(self, function: Callable[..., int], *arguments: object) -> None:
        if self._handle is None:
            raise ValueError("the session is closed")
        if function(self._handle, *arguments, self._error):
            raise error_of(self._error)

    def evaluate(
        self, positions: ArrayLike, forces: Forces | None = None, **options: Unpack[StepOptions]
    ) -> Result:
        """One step. `positions` is (atom_count, 3). The forces are float32 if it is, else float64.

        A C-ordered array of either type goes to the library as it is. `forces` is an array to
        overwrite in place of a new one; a failed step leaves it alone.
        """
        step = Step(self._shape, positions, forces, **options)
        with self._lock:
            self._call(lib.fmx_evaluate, step.struct)
        return step.result

    def submit(
        self, positions: ArrayLike, forces: Forces | None = None, **options: Unpack[StepOptions]
    ) -> None:
        """Starts a step. The positions may be changed once this returns."""
        step = Step(self._shape, positions, forces, **options)
        with self._lock:
            if self._under_way:
                raise ValueError("a step is under way: call wait first")
            # Noted first, since KeyboardInterrupt can strike as soon as the call returns.
            self._under_way = step
            try:
                self._call(lib.fmx_submit, step.struct)
            except (Error, ValueError):
                self._under_way = None
                raise

    def wait(self) -> Result:
        """Finishes the step that `submit` started."""
        with self._lock:
            if not (step := self._under_way):
                raise ValueError("no step is under way: call submit first")
            try:
                self._call(lib.fmx_wait)
            finally:
                self._under_way = None
        return step.result

    def arrays(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The session's own positions and forces. A step that names them is spared its copies.

        The system must be in nm and kJ/mol. Any step overwrites both. While one is under way, only
        read the positions and leave the forces alone.
        """
        places = ffi.new("float *[2]")
        with self._lock:
            self._call(lib.fmx_session_arrays, places, places + 1)
            positions, forces = (view(place, self._handle, self._shape) for place in places)
        return positions, forces

    def update(self, system: System) -> None:
        """Replaces the system by another with as many atoms. On refusal the old one stays."""
        described = CSystem(system)
        with self._lock:
            self._call(lib.fmx_session_update, described.struct)

    @property
    def info(self) -> SessionInfo:
        """The device, the PME parameters in use, and counts up to the last answer."""
        info = sized("fmx_session_info")
        with self._lock:
            self._call(lib.fmx_session_describe, info)
        return record_of(SessionInfo, info)

    def close(self) -> None:
        """A step that is under way is dropped. The daemon keeps the system while `arrays` live."""
        with self._lock:
            self._handle = self._under_way = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def evaluate_batch(
    sessions: Sequence[Session],
    positions: Sequence[ArrayLike] | NDArray[Any],
    forces: Sequence[Forces] | Forces | None = None,
    *,
    each: Sequence[StepOptions] | None = None,
    **options: Unpack[StepOptions],
) -> list[Result]:
    """A step of each session, all under way at once so that the device evaluates them together.

    `positions` and `forces` have an item a session. `options` hold for all, and `each` may add to
    them session by session. If any step fails, its exception is raised once the others have ended,
    so every session is ready for another.
    """
    for name, items in ("positions", positions), ("forces", forces), ("each", each):
        if items is not None and len(items) != len(sessions):
            raise ValueError(
                f"there are {len(sessions)} sessions, but {name} has {len(items)} items"
            )
    results: list[Result] = []
    index = submitted = 0
    try:
        for index, session in enumerate(sessions):
            own = options | each[index] if each else options
            session.submit(positions[index], None if forces is None else forces[index], **own)
            submitted += 1
        for index in range(submitted):
            results.append(sessions[index].wait())
    except BaseException as failure:
        failure.add_note(f"in item {index} of the batch")
        for session in sessions[len(results) : submitted]:
            with suppress(Error, ValueError):
                session.wait()
        raise
    return results
