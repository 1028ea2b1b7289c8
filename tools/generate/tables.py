"""Writes the tables that come from Python's standard library: tables.py NAME OUTPUT."""

import html.entities
import itertools
import sys
import unicodedata
from pathlib import Path


def case_pairs() -> str:
    """Each upper-case UTF-16 unit past ASCII with its lower case, in order."""
    pairs = ((unit, chr(unit).lower()) for unit in range(0x80, 0x10000))
    return "".join(f"{{{unit},{ord(lower)}}},\n" for unit, lower in pairs if len(lower) == 1 and ord(lower) != unit)


def references() -> str:
    """HTML's named character references, sorted: all names in one string, and where each starts."""
    names = sorted(html.entities.html5)
    rows, start = [], 0
    for name in names:
        encoded = html.entities.html5[name].encode("utf-16-le")
        units = [int.from_bytes(encoded[at : at + 2], "little") for at in range(0, len(encoded), 2)]
        rows.append(f"{{{start},{len(name)},{{{','.join(map(str, units))}}}}},\n")
        start += len(name)
    return (
        f'constexpr char kReferenceNames[] = "{"".join(names)}";\n'
        f'constexpr NamedReference kNamedReferences[] = {{\n{"".join(rows)}}};\n'
    )


def widths() -> str:
    """Where each run of characters starts that take the same number of cells in a terminal, and that number."""

    def width(code: int) -> int:
        category = unicodedata.category(chr(code))
        if category in ("Mn", "Me", "Cf") and code != 0xAD:
            return 0
        return 2 if category != "Cn" and unicodedata.east_asian_width(chr(code)) in "WF" else 1

    return "".join(f"{{{next(run)},{cells}}},\n" for cells, run in itertools.groupby(range(0xE1000), width))


if __name__ == "__main__":
    table = {"case_pairs": case_pairs, "references": references, "widths": widths}[sys.argv[1]]
    Path(sys.argv[2]).write_text(table(), encoding="ascii")
