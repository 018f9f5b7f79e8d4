#!/usr/bin/env python3
"""Builds the fuzzer under the sanitizers as cheaply as it can, as build-sanitize/quick/fuzz.

The `sanitize` preset gives the sources and flags. Each library's sources are compiled together and unoptimised.
"""

import hashlib
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from together import divided, likely_groups

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-sanitize"
QUICK = BUILD / "quick"
COMPILER = "clang++-16"
JOBS = 2

KEPT_FLAGS = ("-I", "-isystem", "-D", "-std=", "-fsanitize", "-fno-sanitize", "-gline")

# The checks left out here are put at nearly every pointer. A null or wild one still ends the program.
THRIFT = [
    "-O0",
    "--include=fmt/format.h",  # As the precompiled header does.
    "-fno-sanitize=vptr,function,alignment,null,pointer-overflow",
    "-fsanitize-address-outline-instrumentation",
    "-fsanitize-address-use-after-return=never",
    "-fno-sanitize-coverage=stack-depth,indirect-calls",
]

Flags = tuple[str, ...]


class BuildError(Exception):
    """Its text is what the tool said."""


def output_of(*command: str) -> str:
    result = subprocess.run(command, cwd=ROOT, check=False, capture_output=True, text=True, errors="replace")
    if result.returncode != 0:
        raise BuildError(result.stderr or result.stdout)
    return result.stdout


def plan() -> tuple[list[tuple[Flags, list[Path]]], list[str]]:
    """Each target's flags and sources, the largest first, and the outside libraries to link with."""
    output_of("cmake", "--preset", "sanitize")
    *steps, link = output_of("ninja", "-C", str(BUILD), "-t", "commands", "fuzz").splitlines()
    targets: dict[tuple[str, Flags], list[Path]] = {}
    for step in steps:
        words = shlex.split(step.replace("-isystem ", "-isystem"))
        if "-c" in words and words[-1].endswith(".cpp"):
            target = words[words.index("-o") + 1].partition(".dir/")[0]
            flags = tuple(word for word in words if word.startswith(KEPT_FLAGS))
            targets.setdefault((target, flags), []).append(Path(words[-1]))
    batches = [(flags, group) for (_, flags), sources in targets.items() for group in likely_groups(sources)]
    libraries = [word for word in shlex.split(link) if re.match(r"-l|-L|-f|/.*\.(so[.\d]*|a)$", word)]
    return sorted(batches, key=lambda batch: -len(batch[1])), libraries


def compiled(flags: Flags, sources: list[Path]) -> list[Path]:
    """The objects of as few translation units as will hold the sources."""
    text = "".join(f'#include "{source}"\n' for source in sources)
    unit = QUICK / f"{sources[0].parent.name}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.cpp"
    unit.write_text(text)
    launcher = ["ccache"] if shutil.which("ccache") else []
    try:
        output_of(*launcher, COMPILER, *flags, *THRIFT, "-w", "-ferror-limit=0", "-c", str(unit), "-o", f"{unit}.o")
        return [Path(f"{unit}.o")]
    except BuildError as failure:
        if len(sources) == 1:
            raise
        parts = divided(sources, str(failure))
    return [file for part in parts for file in compiled(flags, part)]


def main() -> int:
    try:
        batches, libraries = plan()
        shutil.rmtree(QUICK, ignore_errors=True)
        QUICK.mkdir()
        with ThreadPoolExecutor(JOBS) as pool:
            objects = [str(file) for files in pool.map(lambda batch: compiled(*batch), batches) for file in files]
        output_of(COMPILER, *objects, *libraries, "-o", str(QUICK / "fuzz"))
        print(f"{sum(len(sources) for _, sources in batches)} sources in {len(objects)} translation units.")
        return 0
    except (BuildError, OSError) as failure:
        print(failure, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
