"""Turns the library's failures into exceptions."""

from collections.abc import Callable
from typing import Any

from ._native import ffi
from .constants import Status


class Error(Exception):
    """A failure that the library or the daemon reports. After a step fails with Status.INPUT,
    UNSUPPORTED or LIMIT, the session goes on."""

    def __init__(self, status: Status, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


def text_of(characters: Any) -> str:
    return str(ffi.string(characters), errors="replace")


def error_of(error: Any) -> Error:
    return Error(Status(error.status), text_of(error.message))


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function whose last parameter is an fmx_error."""
    error = ffi.new("fmx_error *")
    if function(*arguments, error):
        raise error_of(error)
