"""The modules have every struct, field, constant and function of the headers, laid out as in C.

A Fortran program is written from the headers. What the modules lack stops it from compiling.
"""

import os
import re
from pathlib import Path

from bind import declarations
from cffi import FFI
from launch import Case

ROOT = Path(__file__).resolve().parents[2]
HEADERS = [
    ROOT / "proto/include/forcemux_types.h",
    *(ROOT / f"client/include/forcemux{part}.h" for part in ("", "_mpi", "_openmm")),
]
# These are for users as they are, and so keep their names.
PUBLIC = {"fmx_lambda", "fmx_atom_totals"}


def element_of(ctype):
    """The type of an array's elements, and its shape in Fortran's order."""
    if ctype.kind != "array":
        return ctype, []
    element, shape = element_of(ctype.item)
    return element, [*shape, ctype.length]


def fortran_name(struct):
    return struct if struct in PUBLIC else struct.replace("fmx_", "c_")


def fortran_type(ffi, ctype):
    if ctype.kind == "pointer":
        return "type(c_ptr)"
    if ctype.kind == "struct":
        return f"type({fortran_name(ctype.cname)})"
    named = {"double": "real(c_double)", "_Bool": "logical(c_bool)", "char": "character"}
    return named.get(ctype.cname, f"integer(c_int{8 * ffi.sizeof(ctype)}_t)")


def struct_checks(ffi, struct):
    yield f"block\ntype({fortran_name(struct)}), target :: s"
    yield f"if (c_sizeof(s) /= {ffi.sizeof(struct)}) print *, 'the size of {struct}'"
    for name, field in ffi.typeof(struct).fields:
        element, shape = element_of(field.type)
        # A pointer takes only a target of its own type, kind and rank.
        rank = f"({','.join(':' * len(shape))})" if shape else ""
        yield f"block\n{fortran_type(ffi, element)}, pointer :: p{rank}\np => s%{name}"
        offset = "transfer(c_loc(p), 0_c_intptr_t) - transfer(c_loc(s), 0_c_intptr_t)"
        yield f"if ({offset} /= {field.offset}) &\nprint *, 'the offset of {struct}.{name}'"
        if shape:
            yield f"if (any(shape(p) /= {shape})) print *, 'the shape of {struct}.{name}'"
        yield "end block"
    yield "end block"


class Layouts(Case):
    def test_the_modules_match_the_headers(self):
        text = declarations(os.environ["CC"], HEADERS)
        ffi = FFI()
        ffi.cdef("typedef void *MPI_Comm;" + text)
        structs = re.findall(r"struct (fmx_\w+) \{", text)
        constants = set(re.findall(r"\bFMX_\w+", text))
        self.assertIn("fmx_system", structs)
        self.assertIn("FMX_PME", constants)

        lines = ["use forcemux_c_types"]
        # fmx_evaluate and fmx_mpi_evaluate too are there, though they call their two halves.
        lines += [f"use forcemux_mpi, only: {f}" for f in re.findall(r"(fmx_\w+)\(", text)]
        lines.remove("use forcemux_mpi, only: fmx_model_free")  # Fortran's model frees itself
        lines.append("implicit none")
        values = ffi.dlopen(None)
        lines += [f"if ({c} /= {getattr(values, c)}) print *, '{c}'" for c in sorted(constants)]
        coulomb = re.findall(r"#define FMX_COULOMB_CONSTANT (\S+)", HEADERS[0].read_text())[0]
        lines.append(f"if (FMX_COULOMB_CONSTANT /= {coulomb}_c_double) print *, 'Coulomb'")
        for struct in structs:
            lines += struct_checks(ffi, struct)
        (self.folder / "layouts.f90").write_text("\n".join([*lines, "print '(a)', 'done'", "end"]))
        self.launch(os.environ["FC"], f"-I{os.environ['FORCEMUX_BUILD']}/modules", "layouts.f90")
        self.assertEqual(self.launch("./a.out").stdout, "done\n")
