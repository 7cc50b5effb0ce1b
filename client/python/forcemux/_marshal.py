"""Converts between a System and an fmx_system."""

import dataclasses
from enum import Enum
from typing import Any

import numpy as np

from ._memory import ROWS, checked, copied, sized, value_of
from ._native import ffi, lib
from .constants import Mixing, SiteKind, TermKind
from .system import Lambda, Perturbation, Site, System, Terms

# Each array's type and shape. An edge that is a name is that field of the struct.
ARRAYS: dict[str, tuple[type, tuple[str | int, ...]]] = {
    "charges": (np.float64, ("atom_count",)),
    "types": (np.int32, ("atom_count",)),
    "sigma": (np.float64, ("type_count",)),
    "epsilon": (np.float64, ("type_count",)),
    "c6": (np.float64, ("type_count", "type_count")),
    "c12": (np.float64, ("type_count", "type_count")),
    "exclusions": (np.int32, ("exclusion_count", 2)),
    "links": (np.int32, ("link_count", 2)),
    "cmap_energies": (np.float64, ("cmap_count", "cmap_size", "cmap_size")),
}
LISTS = {
    "term_lists": "term_list_count",
    "sites": "site_count",
    "perturbations": "perturbation_count",
}
# The fields that the struct holds by value, with their defaults.
VALUES = {
    field.name: field.default
    for field in dataclasses.fields(System)
    if field.name not in {*ARRAYS, *LISTS, "box"}
}


def weight_rows(kind: SiteKind) -> int:
    return 1 if kind == SiteKind.AVERAGE else 3


class CSystem:
    """An fmx_system in `struct`, valid for as long as this object lives."""

    def __init__(self, system: System) -> None:
        if not isinstance(system, System):
            raise TypeError(f"expected a forcemux.System, not {type(system)}")
        self.struct = sized("fmx_system")
        self._borrowed: list[object] = []
        for name, default in VALUES.items():
            self._set_value(name, getattr(system, name), default)
        if system.box is not None:
            self.struct.box.vectors = checked("box", system.box, np.float64, 3, 3).tolist()
        self._set_arrays(system)
        self._set_list("term_lists", [self._terms(terms) for terms in system.term_lists])
        self._set_list("sites", [self._site(site) for site in system.sites])
        self._set_list("perturbations", [Perturbation(*row) for row in system.perturbations])

    def _borrow(self, array: Any) -> Any:
        self._borrowed.append(array)
        return ffi.cast("void *", array.ctypes.data) if array.size else ffi.NULL

    def _set_value(self, name: str, value: Any, default: Any) -> None:
        if isinstance(default, tuple):
            dtype = np.int32 if isinstance(default[0], int) else np.float64
            value = checked(name, value, dtype, len(default)).tolist()
        try:
            setattr(self.struct, name.rstrip("_"), value)
        except (TypeError, OverflowError) as error:
            raise type(error)(f"{name} cannot be {value!r}: {error}") from None

    def _set_arrays(self, system: System) -> None:
        """The first array to have a count as an edge sets it, and the others must agree."""
        counts: dict[str | int, int] = {"atom_count": system.atom_count, 2: 2}
        for name, (dtype, edges) in ARRAYS.items():
            if (values := getattr(system, name)) is None:
                continue
            array = checked(name, values, dtype, *(counts.get(edge, ROWS) for edge in edges))
            counts |= zip(edges, array.shape, strict=True)
            checked(name, array, dtype, *(counts[edge] for edge in edges))
            setattr(self.struct, name, self._borrow(array))
        for edge, count in counts.items():
            if isinstance(edge, str):
                setattr(self.struct, edge, count)
        if system.c6 is not None and system.sigma is None and system.mixing != Mixing.TABLE:
            raise ValueError("c6 and c12 need mixing=Mixing.TABLE")

    def _set_list(self, name: str, rows: list[Any]) -> None:
        item = ffi.typeof(getattr(self.struct, name)).item
        array = ffi.new(ffi.getctype(item, "[]"), rows)
        self._borrowed.append(array)
        setattr(self.struct, name, array)
        setattr(self.struct, LISTS[name], len(rows))

    def _terms(self, terms: Terms) -> dict[str, object]:
        kind = TermKind(terms.kind)
        widths, name = lib.term_kinds[kind], f"the {kind.name} terms'"
        atoms = checked(f"{name} atoms", terms.atoms, np.int32, ROWS, widths.atom_count)
        parameters = checked(
            f"{name} parameters", terms.parameters, np.float64, len(atoms), widths.parameter_count
        )
        return {
            "kind": kind,
            "periodic": terms.periodic,
            "count": len(atoms),
            "atoms": self._borrow(atoms),
            "parameters": self._borrow(parameters),
        }

    @staticmethod
    def _site(site: Site) -> dict[str, object]:
        name, count = f"site {site.atom}'s", len(site.parents)
        if count > lib.FMX_MAX_PARENTS:
            raise ValueError(f"{name} parents are {count}, but the limit is {lib.FMX_MAX_PARENTS}")
        weights = np.atleast_2d(site.weights)
        weights = checked(f"{name} weights", weights, np.float64, weight_rows(site.kind), count)
        return {
            "kind": site.kind,
            "atom": site.atom,
            "parent_count": count,
            "parents": list(site.parents),
            "weights": weights.tolist(),
            "cross": site.cross,
            "offset": checked(f"{name} offset", site.offset, np.float64, 3).tolist(),
        }


def terms_of(terms: Any) -> Terms:
    widths = lib.term_kinds[terms.kind]
    atoms = copied(terms.atoms, np.int32, terms.count, widths.atom_count)
    parameters = copied(terms.parameters, np.float64, terms.count, widths.parameter_count)
    return Terms(TermKind(terms.kind), atoms, parameters, terms.periodic)


def site_of(site: Any) -> Site:
    kind, count = SiteKind(site.kind), site.parent_count
    weights = copied(site.weights, np.float64, weight_rows(kind), lib.FMX_MAX_PARENTS)[:, :count]
    return Site(kind, site.atom, list(site.parents)[:count], weights, site.cross, (*site.offset,))


def system_of(struct: Any) -> System:
    """A System that shares no memory with the struct."""
    fields: dict[str, Any] = {"box": copied(struct.box.vectors, np.float64, 3, 3)}
    for name, default in VALUES.items():
        value = getattr(struct, name.rstrip("_"))
        if isinstance(default, Lambda):
            fields[name] = Lambda(value.coulomb, value.lennard_jones)
        else:
            fields[name] = type(default)(value) if isinstance(default, Enum) else value_of(value)
    for name, (dtype, edges) in ARRAYS.items():
        if pointer := getattr(struct, name):
            shape = (getattr(struct, edge) if isinstance(edge, str) else edge for edge in edges)
            fields[name] = copied(pointer, dtype, *shape)
    if struct.mixing == Mixing.TABLE:
        fields |= {"sigma": None, "epsilon": None}
    rows = {
        name: [getattr(struct, name)[i] for i in range(getattr(struct, count))]
        for name, count in LISTS.items()
    }
    return System(
        **fields,
        term_lists=[terms_of(row) for row in rows["term_lists"]],
        sites=[site_of(row) for row in rows["sites"]],
        perturbations=[Perturbation(p.atom, p.type, p.charge) for p in rows["perturbations"]],
    )
