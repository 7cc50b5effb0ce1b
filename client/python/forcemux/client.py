"""The connection to a daemon."""

import os
from dataclasses import dataclass
from typing import Self

from ._marshal import CSystem
from ._memory import record_of, sized
from ._native import ffi, lib
from .errors import call
from .session import Session
from .system import System


@dataclass(frozen=True, slots=True)
class Device:
    name: str
    is_gpu: bool
    online: bool
    sessions: int
    atoms: int


class Client:
    """Checks that the daemon answers, and learns its devices. Threads may share a client.

    `address` is "unix:PATH" or "tls://HOST:PORT"; by default FORCEMUX_ADDRESS, else the system
    socket. TLS needs `key_file` or FORCEMUX_KEY. `label` is shown beside this client's sessions in
    the status. `inline_arrays` sends arrays in the messages, not in shared memory. A session that
    has lost its worker tries for `recovery_seconds` to get another: by default as in
    FORCEMUX_RECOVERY_SECONDS, else 30, and not at all if it is negative.
    """

    def __init__(
        self,
        address: str | None = None,
        *,
        label: str | None = None,
        inline_arrays: bool = False,
        key_file: str | os.PathLike[str] | None = None,
        recovery_seconds: float = 0,
    ) -> None:
        strings = {
            name: ffi.new("char[]", os.fsencode(text))
            for name, text in {"address": address, "label": label, "key_file": key_file}.items()
            if text is not None
        }
        made = ffi.new("fmx_client **")
        options = sized(
            "fmx_options", inline_arrays=inline_arrays, recovery_seconds=recovery_seconds, **strings
        )
        call(lib.fmx_connect, options, made)
        self._handle = ffi.gc(made[0], lib.fmx_disconnect)

    def _open_handle(self) -> object:
        if (handle := self._handle) is None:
            raise ValueError("the client is closed")
        return handle

    @property
    def devices(self) -> list[Device]:
        """The daemon's devices, as they were at the time of connecting."""
        handle, device, devices = self._open_handle(), sized("fmx_device"), []
        for index in range(lib.fmx_device_count(handle)):
            call(lib.fmx_device_describe, handle, index, device)
            devices.append(record_of(Device, device))
        return devices

    def select_device(self, index: int | None) -> None:
        """Puts later sessions on one device, or with None (the default) on the least loaded."""
        choice = lib.FMX_ANY_DEVICE if index is None else index
        call(lib.fmx_device_select, self._open_handle(), choice)

    def open(self, system: System) -> Session:
        """Sends the system to the daemon. Later changes to `system` do not reach the session."""
        described, made = CSystem(system), ffi.new("fmx_session **")
        call(lib.fmx_session_open, self._open_handle(), described.struct, made)
        return Session(ffi.gc(made[0], lib.fmx_session_close), described.struct.atom_count)

    def close(self) -> None:
        """Sessions stay open until they are closed."""
        # A call in another thread holds its own reference, and the last one to go disconnects.
        self._handle = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
