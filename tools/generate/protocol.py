"""Writes the C++ side of the numbers that cross to JavaScript: protocol.py TABLE OUTPUT."""

import json
import sys
from pathlib import Path


def enumeration(name: str, values: dict[str, int], opening: str, prefix: str) -> str:
    """The enum, and a test of whether another type gives the same names the same numbers."""
    if len(set(values.values())) != len(values):
        sys.exit(f"two members of {name} have the same number")
    members = ", ".join(f"{prefix}{member} = {value}" for member, value in values.items())
    tests = " && ".join(f"static_cast<uint32_t>(Other::{prefix}{member}) == {value}" for member, value in values.items())
    return f"{opening} {{ {members} }};\ntemplate <class Other>\nconcept Matches{name} = {tests};\n"


def header(table: dict) -> str:
    parts = ["#pragma once\n#include <cstdint>\nnamespace vtc::protocol {\n"]
    for name, values in table["numbers"].items():
        parts.append(enumeration(name, values, f"enum class {name} : uint8_t", ""))
    for name, bits in table["bits"].items():
        masks = {member: 1 << bit for member, bit in bits.items()}
        parts.append(enumeration(name, masks, f"enum {name} : uint32_t", "k"))
    parts += (f"inline constexpr uint32_t k{name} = {value};\n" for name, value in table["constants"].items())
    return "".join(parts) + "}\n"


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(header(json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))), encoding="ascii")
