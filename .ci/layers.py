#!/usr/bin/env python3
"""Checks that includes run the way docs/architecture.md says, and that only shared/rules names a rule set."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A folder may include its own headers, those of the folders that it stands on, and whatever those may.
STANDS_ON: dict[str, list[str]] = {
    "shared/hex": [],
    "shared/xml": [],
    "shared/board": ["shared/hex", "shared/xml"],
    "shared/scenario": ["shared/board"],
    "shared/engine": ["shared/scenario"],
    "shared/rules": ["shared/engine"],
    "shared/rules/siege": ["shared/rules"],
    "shared/rules/action_points": ["shared/rules"],
    "shared/rules/corps": ["shared/rules"],
    "shared/rules/platoon": ["shared/rules"],
    "shared/ai": ["shared/engine"],
    "shared/formats": ["shared/engine"],
    "shared/paint": ["shared/engine"],
    "shared/generate": ["shared/formats"],
    "shared/study": ["shared/ai", "shared/formats"],
    "shared/report": ["shared/study", "shared/paint"],
    "shared/exchange": ["shared/generate", "shared/paint"],
    "shared/markdown": ["shared/xml"],
    "shared/print": ["shared/paint", "shared/formats", "shared/markdown"],
    "shared/ui": ["shared/paint", "shared/markdown"],
    "game/cli": ["shared/rules", "shared/report", "shared/exchange", "shared/print"],
    "game/client/play": ["shared/report", "shared/generate"],
    "game/client": ["game/client/play", "shared/rules", "shared/ui"],
    "editor/document": ["shared/formats"],
    "editor/tools": ["editor/document", "shared/paint"],
    "editor/balance": ["editor/document", "shared/study"],
    "editor/forms": ["editor/document", "shared/ui"],
    "editor/map": ["editor/tools", "editor/forms"],
    "editor/app": ["editor/map", "editor/balance", "shared/rules", "shared/exchange", "shared/print"],
    "maps/survey": ["shared/formats"],
}
CATALOGUE = "shared/rules/catalogue.cpp"

# Outside libraries that are kept to some folders, and those that are kept out of headers.
KEPT_TO: dict[str, tuple[str, ...]] = {
    "SFML/": ("shared/ui",),
    "X11/": ("shared/ui",),
    "stb_": ("shared/paint",),
    "pugixml": ("shared/xml",),
    "boost/graph/": ("shared/board",),
}
NOT_IN_HEADERS = ("pugixml", "boost/graph/", "nlohmann/")

INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)')
RULE_SET = re.compile(r'"(siege|mexico|bush-war)"|\b(siege|corps|platoon|action_points)::')


def layer_of(file: str) -> str | None:
    return max((folder for folder in STANDS_ON if file.startswith(folder + "/")), key=len, default=None)


def reach(layer: str) -> set[str]:
    return {layer}.union(*(reach(lower) for lower in STANDS_ON[layer]))


def located(name: str, file: str) -> str:
    places = (f"shared/{name}", f"game/{name}", name, str(Path(file).parent / name))
    return next((place for place in places if (ROOT / place).is_file()), name)


def line_faults(file: str, layer: str, line: str) -> Iterator[str]:
    if RULE_SET.search(line) and not file.startswith(("shared/rules/", "maps/survey/")):
        yield "only shared/rules may name a rule set"
    if not (found := INCLUDE.match(line)):
        return
    name = found[2]
    if found[1] == '"':
        if layer_of(located(name, file)) not in reach(layer) and file != CATALOGUE:
            yield f"{layer} does not stand on the folder of {name}"
        return
    for library, folders in KEPT_TO.items():
        if name.startswith(library) and layer not in folders:
            yield f"{name} is kept to {', '.join(folders)}"
    if name.startswith("imgui") and "shared/ui" not in reach(layer):
        yield f"{layer} has no window"
    if name.startswith(NOT_IN_HEADERS) and file.endswith(".hpp"):
        yield f"{name} is slow to compile, so it stays out of headers"


def faults(file: str) -> Iterator[str]:
    layer = layer_of(file)
    if layer is None:
        yield f"{file}: its folder is not among the layers of .ci/layers.py"
        return
    for number, line in enumerate((ROOT / file).read_text(encoding="utf-8").splitlines(), 1):
        yield from (f"{file}:{number}: {fault}" for fault in line_faults(file, layer, line))


def main() -> int:
    command = ["git", "ls-files", "*.cpp", "*.hpp", ":!tests"]
    files = subprocess.check_output(command, cwd=ROOT, text=True).splitlines()
    found = [fault for file in files for fault in faults(file)]
    print("\n".join(found) or f"{len(files)} files keep to their layers.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
