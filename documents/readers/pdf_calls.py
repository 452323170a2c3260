"""PDFium's functions for the loops that call them for each word or object.

ctypes' checks of arguments take longer than most of these calls, so they are made without. A handle is then passed as
it came, and a buffer by `ctypes.byref`.
"""

import ctypes
import struct
from typing import Any

FOUR_FLOATS, FOUR_INTS, SIX_FLOATS = (struct.Struct(code).unpack_from for code in ("4f", "4I", "6f"))


def unchecked(function: Any) -> Any:
    """Return the same C function without the checks. It holds the GIL, which costs less than letting it go."""
    twin: Any = ctypes.cast(function, ctypes.PYFUNCTYPE(function.restype))
    twin.argtypes = None
    return twin


def references(values: Any) -> list[Any]:
    """Return a reference to each item of a ctypes array, so that a function fills it and one call reads it."""
    return [ctypes.byref(values, index * ctypes.sizeof(values._type_)) for index in range(len(values))]
