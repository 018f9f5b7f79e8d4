#!/usr/bin/env python3
"""Fills the disk under each kind of save: the old file must stay, the user be told, and no work be lost.

The disk is a small tmpfs that only this trial can see. Where it may not mount one, a limit on file sizes stands in.
"""

import argparse
import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

sys.dont_write_bytecode = True
from trial import Editor, Game, Program, change_every_file, cli, contents, drafts, own_display, program, require
from trial import scratch_home, small_battle, split_in_three, write_settings

PAGE = resource.getpagesize()
OWN_MOUNTS = ["unshare", "--map-root-user", "--mount"]
MOUNT = ["mount", "-t", "tmpfs", "-o", "size=16m", "setpiece"]


class Disk:
    def __init__(self, folder: Path, mounted: bool) -> None:
        self.folder = folder
        self.mounted = mounted
        self.words = "cannot write: " + ("no space left on device" if mounted else "file too large")

    @contextmanager
    def full(self, process: int, room: int) -> Iterator[None]:
        """Leaves so many bytes free, or else lets the process and its children write no larger file."""
        filler = self.folder / "filler"
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        if self.mounted:
            filler.write_bytes(bytes(max(shutil.disk_usage(self.folder).free - room, 0)))
        else:
            resource.prlimit(process, resource.RLIMIT_FSIZE, (room, usual[1]))
        try:
            yield
        finally:
            filler.unlink(missing_ok=True)
            resource.prlimit(process, resource.RLIMIT_FSIZE, usual)

    @contextmanager
    def spoiling_nothing(self, folder: Path, process: int, room: int) -> Iterator[None]:
        before = contents(folder)
        with self.full(process, room):
            yield
        require(contents(folder) == before, f"the files in {folder} have changed")
        require(not drafts(folder), "a draft is left")

    def home(self, scratch: Path, name: str) -> Path:
        """One whose data, settings and work are on this disk, and whose probe is not."""
        home = scratch / name
        home.mkdir()
        for part in ("data", "config", "work"):
            (self.folder / name / part).mkdir(parents=True)
            (home / part).symlink_to(self.folder / name / part)
        return home

    def refuses(self, room: int, *arguments: object) -> None:
        with self.full(os.getpid(), room):
            done = subprocess.run([program("setpiece-cli"), *map(str, arguments)], capture_output=True, text=True)
        refused = done.returncode == 1 and self.words in done.stderr
        require(refused, f"{arguments}: status {done.returncode}, {done.stderr}")


def passed(what: str) -> None:
    print(f"  {what}: whole", flush=True)


def commands(disk: Disk, home: Path) -> None:
    work = home / "work"
    battle = small_battle(home / "battle.xml")
    for name, *command in (
        ("save.xml", "play", battle, "--save"),
        ("new.xml", "new", "--rules", "siege", "--size", "20x20", "--seed", 1, "-o"),
        ("packed.xml", "convert", battle),
        ("counters.csv", "convert", "beatrice"),
        ("map.tmx", "convert", battle),
        ("map.png", "render", battle, "-o"),
        ("map.svg", "render", battle, "-o"),
        ("kit.pdf", "render", battle, "--kit", "-o"),
        ("report.html", "replay", work / "save.xml", "--effort", 1, "--report"),
    ):
        file = work / name
        file.write_text("the old file")
        before = contents(work)
        # A Tiled map has room, and the picture of its tiles then has none.
        disk.refuses(10 * PAGE if name == "map.tmx" else PAGE, *command, file)
        require(contents(work) == before and not drafts(work), f"{command[0]} spoilt {name}, or left something")
        cli(*command, file)
        require(file.stat().st_size > PAGE, f"{name} was not written")
        passed(f"{command[0]} to {name}")


def study(disk: Disk, home: Path) -> None:
    out = home / "work" / "out"
    command = ("study", small_battle(home / "battle.xml"), "--games", 40, "--jobs", 1, "--out", out)
    cli(*command)
    whole = contents(out)
    sizes = [len(held) for held in whole.values()]
    # From no room at all to nearly enough, so that each of its files is the one that fails.
    rooms = range(0, sum(sizes) - PAGE, sum(sizes) // 12) if disk.mounted else [size - 1 for size in sizes]
    for room in rooms:
        shutil.rmtree(out)
        disk.refuses(room, *command)
        for name, held in contents(out).items():
            require(name.parent.name == "record" or held == whole[name], f"{name} is not whole")
        cli(*command)
        require(contents(out) == whole and not drafts(out), "the resumed study differs from the unbroken one")
    passed(f"study, stopped at {len(rooms)} points and resumed")


def room_for(disk: Disk, running: Program) -> int:
    """Too little for any save, but a limit on sizes must let the probe through."""
    running.at_rest()
    return 0 if disk.mounted else running.probe.stat().st_size + 3 * PAGE


def game(disk: Disk, home: Path) -> None:
    data = home / "data" / "setpiece"
    settings = write_settings(home, "instant")
    battle = small_battle(home / "battle.xml", size="120x100")
    with Game(home, battle, "--side", "red", "--seed", 2, "--level", "random") as running:

        def next_turn() -> dict[str, str]:
            turn = running.at_rest()["turn"]
            while (shown := running.at_rest())["turn"] == turn:
                running.click(next(name for name in ("ok", "confirm", "pass") if name in shown))
            return dict(shown)

        def save() -> dict[str, str]:
            running.press("ctrl+s")
            running.press("x", "Return")
            return dict(running.press("Return") if "save-now" in running.at_rest() else running.at_rest())

        def fails_in_words(shown: dict[str, str], title: str) -> None:
            require(shown.get("message") == title and disk.words in shown["message-words"], f"no word of: {title}")
            running.click("ok")

        next_turn()
        save()
        with disk.spoiling_nothing(data, running.process.pid, room_for(disk, running)):
            fails_in_words(next_turn(), "The autosave failed")
            require(disk.words in save().get("save-fault", ""), "no word of the failed save")
            running.press("Escape")
            fails_in_words(running.press("ctrl+q"), "This game could not be saved")
        passed("game: autosave, save and quitting")
        if disk.mounted:
            with disk.spoiling_nothing(settings.parent, running.process.pid, 0):
                running.click("menu")
                if "speed:fast" not in running.at_rest():
                    running.click("settings")
                fails_in_words(running.click("speed:fast"), "The settings will not outlast this run")
            running.press("Escape")
            passed("game: settings")
        steps = int(save()["entries"])
        require(running.quit() == 0, "the game did not end in good order")
    for file in (data / "saves" / "x.xml", *data.glob("autosaves/*")):
        cli("replay", file)
        require(len(ElementTree.parse(file).findall("journal/*")) == steps, f"{file} lacks some of the game")


def editor(disk: Disk, home: Path) -> None:
    file = small_battle(home / "work" / "battle.xml")
    split_in_three(file)
    # Much the largest of the three, so that there is room for the board and the sheet and none for it.
    file.write_text(file.read_text().replace("<calendar", f"<!--{'padding ' * 20000}--><calendar"))
    old = contents(file.parent)
    with Editor(home, file) as running:
        running.at_rest()
        with disk.spoiling_nothing(file.parent, running.process.pid, 16 * PAGE):
            change_every_file_then_hear(running, disk)
            shown = running.press("ctrl+s")
            require(shown.get("question") == "The scenario was not saved", "no word of the failed save")
            require(disk.words in shown["question-words"], "no cause for the failed save")
            require(running.click("cancel")["modified"] == "yes", "the work counts as saved")
        running.process.terminate()
        require(running.process.wait() == 0, "the editor did not end in good order")
    with Editor(home, file) as running:
        running.click("recover")
        require(running.press("ctrl+s")["modified"] == "no", "the work was not saved")
    cli("check", file)
    require(all(held != old[name] for name, held in contents(file.parent).items()), "some of the work is lost")
    passed("editor: recovery copy, and a save of three files")


def change_every_file_then_hear(running: Editor, disk: Disk) -> None:
    """The warning comes once, a second after the first change, so the other changes are made after it."""
    running.click("terrain:swamp")
    running.click("hex:0105")
    shown = running.wait("a warning", lambda shown: shown.get("question") == "No recovery copy can be kept")
    require(disk.words in shown["question-words"], "no cause for the failed recovery copy")
    running.click("ok")
    change_every_file(running)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--disk", choices=("tmpfs", "limit"))
    asked = parser.parse_args()
    if asked.disk is None:
        with tempfile.TemporaryDirectory() as place:
            attempt = [*OWN_MOUNTS, *MOUNT, place]
            may_mount = shutil.which("unshare") and subprocess.run(attempt, capture_output=True).returncode == 0
        again = [sys.executable, __file__, "--disk"]
        sys.exit(subprocess.run([*OWN_MOUNTS, *again, "tmpfs"] if may_mount else [*again, "limit"]).returncode)
    with own_display(), scratch_home() as scratch:
        disk = Disk(scratch / "disk", asked.disk == "tmpfs")
        disk.folder.mkdir()
        print("  On a full tmpfs" if disk.mounted else "  Under a limit on the size of files")
        if disk.mounted:
            subprocess.run([*MOUNT, disk.folder], check=True)
        try:
            for trial in (commands, study, game, editor):
                trial(disk, disk.home(scratch, trial.__name__))
        finally:
            if disk.mounted:
                subprocess.run(["umount", disk.folder], check=True)


if __name__ == "__main__":
    main()
