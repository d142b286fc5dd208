"""PDFium's functions that are called for every object or line, without ctypes' checks of their arguments.

The checks take longer than the functions do. Pass only handles, integers and `byref`s.
"""

from collections.abc import Callable
from ctypes import c_void_p, cast
from typing import Any

import pypdfium2.raw as raw


def _unchecked(function: Any) -> Callable[..., Any]:
    copy = type(function)(cast(function, c_void_p).value)
    copy.restype = function.restype
    return copy  # type: ignore[no-any-return]


page_object, form_object = _unchecked(raw.FPDFPage_GetObject), _unchecked(raw.FPDFFormObj_GetObject)
type_of, bounds_of = _unchecked(raw.FPDFPageObj_GetType), _unchecked(raw.FPDFPageObj_GetBounds)
fill_colour, render_mode = _unchecked(raw.FPDFPageObj_GetFillColor), _unchecked(raw.FPDFTextObj_GetTextRenderMode)
loose_box, origin = _unchecked(raw.FPDFText_GetLooseCharBox), _unchecked(raw.FPDFText_GetCharOrigin)
character_matrix = _unchecked(raw.FPDFText_GetMatrix)
