"""What the trials of kills, full disks and monkeys share."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "window"))
from driver import PATIENCE, Editor, Game, Program, program, run_without_display, xdotool

__all__ = ["PATIENCE", "Editor", "Game", "Program", "program", "run_without_display", "xdotool"]

SOURCE = Path(__file__).resolve().parents[2]
Shown = dict[str, str]


class Failure(AssertionError):
    """A promise of the programs' was broken."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Failure(otherwise)


@contextmanager
def scratch_home() -> Iterator[Path]:
    """A folder that stands for the user's home, and for the temporary folder, in every program started meanwhile."""
    with tempfile.TemporaryDirectory(prefix="setpiece-trial-") as name:
        home = Path(name).resolve()
        (home / "tmp").mkdir()
        os.environ.setdefault("XAUTHORITY", str(Path.home() / ".Xauthority"))
        os.environ.update(
            HOME=str(home),
            TMPDIR=str(home / "tmp"),
            XDG_DATA_HOME=str(home / "data"),
            XDG_CONFIG_HOME=str(home / "config"),
            XDG_CACHE_HOME=str(home / "cache"),
        )
        yield home


@contextmanager
def own_display() -> Iterator[None]:
    """An X server for the trial alone, so that no key or click can reach another program."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1600x900x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writing)
            with os.fdopen(reading) as told:
                number = told.readline().strip()
            require(number, "Xvfb did not start")
            # Nobody looks at it, and Mesa's filling in of pixels would take nine tenths of the time.
            os.environ.update(DISPLAY=f":{number}", LP_NO_RAST="1", LP_NUM_THREADS="0")
            yield
        finally:
            server.terminate()


def cli(*arguments: object) -> str:
    status, said = run_without_display("setpiece-cli", *map(str, arguments))
    require(status == 0, f"setpiece-cli {' '.join(map(str, arguments))} ended with status {status}: {said}")
    return str(said)


def small_battle(file: Path, rules: str = "siege", size: str = "8x8", units: int = 3) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    cli("new", "--rules", rules, "--size", size, "--units", units, "--seed", 3, "-o", file)
    return file


def split_in_three(file: Path) -> None:
    """Gives a scenario's board and its first counter sheet files of their own beside it."""
    tree = ElementTree.parse(file)
    for tag in ("board", "counters"):
        part = tree.find(tag)
        assert part is not None
        part.set("version", "1")
        ElementTree.ElementTree(part).write(file.with_name(f"{tag}.xml"), encoding="utf-8")
        part.clear()
        part.set("file", f"{tag}.xml")
    tree.write(file, encoding="utf-8")


def write_settings(home: Path, speed: str) -> Path:
    file = home / "config" / "setpiece" / "settings.xml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f'<settings speed="{speed}"/>', encoding="utf-8")
    return file


def drafts(folder: Path) -> list[Path]:
    """The hidden files that writes have begun and not finished."""
    return list(folder.rglob(".setpiece-*"))


def contents(folder: Path) -> dict[Path, bytes]:
    """Every file under the folder but the drafts."""
    files = (file for file in folder.rglob("*") if file.is_file() and not file.name.startswith(".setpiece-"))
    return {file.relative_to(folder): file.read_bytes() for file in files}


def restore(folder: Path, files: dict[Path, bytes]) -> None:
    """Puts back what contents() gave, and leaves the drafts."""
    for name in contents(folder).keys() - files.keys():
        (folder / name).unlink()
    for name, held in files.items():
        (folder / name).write_bytes(held)


def change_every_file(editor: Editor) -> None:
    """Paints a hex and gives a counter another id, so that neither the old sheet nor the old scenario fits the new."""
    editor.click("terrain:swamp")
    editor.click("hex:0205")
    editor.press("ctrl+2")
    editor.click("counter.id")
    editor.press("z", "Return")
