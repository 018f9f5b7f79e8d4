"""Groups C++ sources so that each group compiles as one translation unit.

Most of a compiler's or a linter's time goes on the headers and templates that every source repeats. Sources
whose private names clash cannot share a unit.
"""

import re
import sys
from pathlib import Path

ERROR_PLACE = re.compile(r"^(\S.*?):\d+:\d+: (?:fatal )?error: ", re.MULTILINE)
NAMESPACE = re.compile(r"^namespace ([\w:]+) \{$", re.MULTILINE)
PRIVATE_PART = re.compile(r"^namespace \{$(.*?)^\}  // namespace$", re.MULTILINE | re.DOTALL)
# The name in a line that starts at the margin and declares a type, a constant or a function.
DECLARED = re.compile(
    r"^(?!template|static_assert|using namespace|[A-Z_]+\()\w(?:[^(={\n]*?[ *&])?(\w+)(?:\(|\{| \{| =| :| final)",
    re.MULTILINE,
)


def private_names(source: Path) -> set[str]:
    text = source.read_text(encoding="utf-8")
    names = {name for part in PRIVATE_PART.findall(text) for name in DECLARED.findall(part)}
    names.update(re.findall(r"^int (main)\(", text, re.MULTILINE))
    return {f"{space}::{name}" for space in NAMESPACE.findall(text) or [""] for name in names}


def likely_groups(sources: list[Path], most: int = sys.maxsize) -> list[list[Path]]:
    """The sources in groups whose private names seem to differ. It saves most of the failed attempts."""
    groups: list[tuple[set[str], list[Path]]] = []
    for source in sources:
        names = private_names(source)
        group = next((group for group in groups if len(group[1]) < most and group[0].isdisjoint(names)), None)
        if group is None:
            groups.append(group := (set(), []))
        group[0].update(names)
        group[1].append(source)
    return [members for _, members in groups]


def error_places(output: str) -> set[Path]:
    return {Path(place) for place in ERROR_PLACE.findall(output)}


def divided(group: list[Path], errors: str) -> tuple[list[Path], list[Path]]:
    """A group of two or more that did not compile, in two parts: the second has the sources at fault."""
    places = error_places(errors)
    clashing = [source for source in group[1:] if source in places] or group[len(group) // 2 :]
    return [source for source in group if source not in clashing], clashing
