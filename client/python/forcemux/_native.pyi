"""The C library as cffi presents it; bind.py generates the module from the headers."""

from typing import Any

ffi: Any
lib: Any
