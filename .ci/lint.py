#!/usr/bin/env python3
"""Runs clang-tidy on the tracked C++ sources, skipping those that have passed as they stand.

A pass is remembered by content, under ${XDG_CACHE_HOME:-~/.cache}/setpiece/lint, so that every checkout
shares it. Configure build/ with its tests first: ./run test does.

Nearly all of clang-tidy's time goes on the system headers, so sources with the same flags are checked
together in one translation unit.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from together import ERROR_PLACE, divided, error_places, likely_groups

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "setpiece" / "lint"
TIDY = "clang-tidy-16"
COMPILER = "clang++-16"
TIDY_OPTIONS = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
JOBS = 2
BATCH_SIZE = 36
# Huge pages spare the tools many page faults, where the system gives them only on request.
ENVIRONMENT = {**os.environ, "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}

INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
FINDING_START = re.compile(r"^(?=\S.*:\d+:\d+: (?:warning|error): )", re.MULTILINE)


class LintError(Exception):
    """The sources could not be checked at all."""


@dataclass(frozen=True)
class Source:
    path: Path
    flags: tuple[str, ...]

    def include_folders(self) -> list[Path]:
        return [Path(flag[2:]).resolve() for flag in self.flags if flag.startswith("-I")]


@functools.cache
def contents(path: Path) -> bytes:
    return path.read_bytes()


def output_of(*command: str) -> str:
    try:
        return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    except (OSError, subprocess.CalledProcessError) as failure:
        raise LintError(f"{command[0]} failed: {failure}") from failure


def tracked_sources(paths: list[Path]) -> list[Path]:
    tracked = [ROOT / name for name in output_of("git", "ls-files", "-z", "*.cpp").split("\0") if name]
    chosen: set[Path] = set()
    for path in paths or [ROOT]:
        within = {file for file in tracked if file.is_relative_to(path.resolve()) and file.exists()}
        if not within:
            raise LintError(f"{path}: no tracked .cpp file is there")
        chosen |= within
    return sorted(chosen)


def with_flags(files: list[Path]) -> list[Source]:
    database = BUILD / "compile_commands.json"
    if not database.exists():
        raise LintError(f"{database} is missing: run ./run test first")
    commands = {Path(entry["file"]).resolve(): entry["command"] for entry in json.loads(contents(database))}
    unbuilt = [str(file.relative_to(ROOT)) for file in files if file not in commands]
    if unbuilt:
        raise LintError(f"no target in {BUILD} builds {', '.join(unbuilt)}")
    return [Source(file, parsing_flags(commands[file])) for file in files]


def parsing_flags(command: str) -> tuple[str, ...]:
    """The flags that change what a source means. Compiler warnings are the build's business."""
    words = shlex.split(command.replace("-isystem ", "-isystem"))
    return tuple(word for word in words if word.startswith(("-I", "-isystem", "-D", "-std=")))


def project_files_read(source: Source) -> list[Path]:
    """The source and every header of the project that it includes, however indirectly."""
    folders = source.include_folders()
    found = {source.path}
    waiting = [source.path]
    while waiting:
        file = waiting.pop()
        for name in INCLUDE.findall(contents(file)):
            for folder in [file.parent, *folders]:
                header = (folder / os.fsdecode(name)).resolve()
                if header not in found and header.is_relative_to(ROOT) and header.is_file():
                    found.add(header)
                    waiting.append(header)
    return sorted(found)


def pass_mark(source: Source, version: str) -> Path:
    """The file whose presence says that this source has passed, with all that could change the answer."""
    settings = [folder / ".clang-tidy" for folder in source.path.parents if folder.is_relative_to(ROOT)]
    files = project_files_read(source) + [file for file in settings if file.exists()]
    facts = [
        version,
        [flag.replace(str(ROOT), ".") for flag in source.flags],
        {str(file.relative_to(ROOT)): hashlib.sha256(contents(file)).hexdigest() for file in files},
    ]
    return CACHE / hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def run_together(batch: list[Source], command: list[str], separator: list[str]) -> tuple[int, str]:
    """Runs a tool on one translation unit that includes the whole batch."""
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as unit:
        unit.writelines(f'#include "{source.path}"  // NOLINT\n' for source in batch)
        unit.flush()
        words = [*command, unit.name, *separator, "-w", *batch[0].flags]
        result = subprocess.run(words, check=False, capture_output=True, text=True, errors="replace", env=ENVIRONMENT)
    return result.returncode, result.stdout or result.stderr


def without_clashes(batch: list[Source]) -> list[list[Source]]:
    """The batch, divided until each part compiles as one."""
    if len(batch) == 1:
        return [batch]
    status, errors = run_together(batch, [COMPILER, "-fsyntax-only", "-ferror-limit=0"], [])
    if status == 0:
        return [batch]
    parts = divided([source.path for source in batch], errors)
    return [whole for part in parts for whole in without_clashes([Source(path, batch[0].flags) for path in part])]


def batches(sources: list[Source]) -> list[list[Source]]:
    """The largest come first, so that no core waits long at the end."""
    alike: dict[tuple[str, ...], list[Path]] = {}
    for source in sources:
        alike.setdefault(source.flags, []).append(source.path)
    found = [
        [Source(path, flags) for path in group]
        for flags, paths in alike.items()
        for group in likely_groups(paths, BATCH_SIZE)
    ]
    return sorted(found, key=len, reverse=True)


def lint(batch: list[Source], marks: dict[Source, Path]) -> list[str]:
    """The batch's findings, each with its notes. It leaves the mark of each source that has none."""
    found: list[str] = []
    for part in without_clashes(batch):
        status, output = run_together(part, [TIDY, *TIDY_OPTIONS], ["--"])
        findings = [text.rstrip() for text in FINDING_START.split(output) if ERROR_PLACE.match(text)]
        if status != 0 and not findings:
            found.append(f"{part[0].path}: {TIDY} ended with status {status}\n{output}")
            continue
        found += findings
        # Only a fault in another source of the batch leaves a source surely clean.
        places = error_places(output)
        if places <= {source.path for source in part} and "clang-diagnostic-error" not in output:
            for source in part:
                if source.path not in places:
                    marks[source].touch()
    return [finding.replace(f"{ROOT}/", "") for finding in found]


def lint_all(sources: list[Source]) -> bool:
    # The other lines of the version name the host's processor.
    version = "".join(line for line in output_of(TIDY, "--version").splitlines() if "version" in line)
    marks = {source: pass_mark(source, version) for source in sources}
    due = [source for source in sources if not marks[source].exists()]
    print(f"{len(sources) - len(due)} of {len(sources)} files have passed as they stand.", flush=True)

    CACHE.mkdir(parents=True, exist_ok=True)
    headlines: set[str] = set()
    with ThreadPoolExecutor(JOBS) as pool:
        for findings in pool.map(lambda batch: lint(batch, marks), batches(due)):
            for finding in findings:
                headline = finding.partition("\n")[0]
                if headline not in headlines:
                    headlines.add(headline)
                    print(finding, flush=True)
    print(f"Files checked: {len(due)}. Findings: {len(headlines)}.")
    return not headlines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, help="files or folders to check; all by default")
    try:
        return 0 if lint_all(with_flags(tracked_sources(parser.parse_args().paths))) else 1
    except LintError as failure:
        print(failure, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
