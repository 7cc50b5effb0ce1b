"""Molecular-dynamics forces from a forcemux daemon: describe a system, then send positions."""

from ._native import ffi as _ffi
from ._native import lib as _lib
from .client import Client, Device
from .constants import Electrostatics, LJModifier, Mixing, Part, SiteKind, Status, TermKind
from .errors import Error
from .model import Model, read_model
from .result import Result
from .session import Session, SessionInfo, StepOptions, evaluate_batch
from .system import Lambda, Perturbation, Site, System, Terms

__version__: str = _ffi.string(_lib.fmx_version()).decode()

__all__ = [
    "Client",
    "Device",
    "Electrostatics",
    "Error",
    "LJModifier",
    "Lambda",
    "Mixing",
    "Model",
    "Part",
    "Perturbation",
    "Result",
    "Session",
    "SessionInfo",
    "Site",
    "SiteKind",
    "Status",
    "StepOptions",
    "System",
    "TermKind",
    "Terms",
    "evaluate_batch",
    "read_model",
]
