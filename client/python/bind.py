"""Writes the extension module's C source from the headers, so that no layout is stated twice.

Usage: bind.py COMPILER OUTPUT HEADER...
"""

import re
import subprocess
import sys
from pathlib import Path

from cffi import FFI


def declarations(compiler: str, headers: list[Path]) -> str:
    """The headers in the plain C that cffi reads, which knows the standard types by itself."""
    text = "".join(header.read_text() for header in headers)
    return subprocess.check_output(
        [compiler, "-E", "-P", "-D__attribute__(x)=", "-x", "c", "-"],
        input=re.sub(r"(?m)^#include .*", "", text),
        text=True,
    )


def main(compiler: str, output: str, *paths: str) -> None:
    headers = [Path(path) for path in paths]
    ffi = FFI()
    ffi.cdef(declarations(compiler, headers))
    ffi.set_source("forcemux._native", "".join(f'#include "{header}"\n' for header in headers))
    ffi.emit_c_code(output)


if __name__ == "__main__":
    main(*sys.argv[1:])
