#!/usr/bin/env python3
"""Prints the ES module of a .vue or .html file, through the shared library: compile.py FILE"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint, c_void_p
from pathlib import Path

VTC_COMPONENT = 1


class Options(ctypes.Structure):
    _fields_ = [
        ("format", c_int),
        ("whitespace", c_int),
        ("flags", c_uint),
        ("open_delimiter", c_char_p),
        ("close_delimiter", c_char_p),
        ("scope_id", c_char_p),
        ("source_url", c_char_p),
    ]


class Diagnostic(ctypes.Structure):
    _fields_ = [
        ("is_error", c_int),
        ("code", c_char_p),
        ("summary", c_char_p),
        ("advice", c_char_p),
        ("start", c_size_t),
        ("end", c_size_t),
        ("line", c_size_t),
        ("column", c_size_t),
    ]


class Result(ctypes.Structure):
    _fields_ = [
        ("output", c_void_p),
        ("output_size", c_size_t),
        ("source_map", c_char_p),
        ("template_src", c_char_p),
        ("error_count", c_size_t),
        ("diagnostic_count", c_size_t),
        ("diagnostics", POINTER(Diagnostic)),
    ]


library = ctypes.CDLL("libvtc.so.2")
library.vtc_compile.argtypes = [c_char_p, c_size_t, POINTER(Options)]
library.vtc_compile.restype = POINTER(Result)
library.vtc_result_free.argtypes = [POINTER(Result)]
library.vtc_result_free.restype = None


class TemplateError(Exception):
    """Has one line for each error."""


def compile_template(source: bytes, is_component: bool = False) -> bytes:
    options = Options(flags=VTC_COMPONENT if is_component else 0)
    pointer = library.vtc_compile(source, len(source), options)
    if not pointer:
        raise MemoryError
    try:
        result = pointer.contents
        errors = [item for item in result.diagnostics[: result.diagnostic_count] if item.is_error]
        if errors:
            raise TemplateError("\n".join(f"{item.line}:{item.column}: {item.summary.decode()}" for item in errors))
        return ctypes.string_at(result.output, result.output_size)
    finally:
        library.vtc_result_free(pointer)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    path = Path(sys.argv[1])
    try:
        sys.stdout.buffer.write(compile_template(path.read_bytes(), path.suffix == ".vue"))
    except (OSError, TemplateError) as error:
        sys.exit(str(error))
