#!/usr/bin/env python3
"""Kills the game, the editor and a study, mostly in the middle of a write, and checks what each leaves."""

import argparse
import ctypes
import json
import os
import random
import select
import shutil
import struct
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
from trial import PATIENCE, Editor, Game, Program, change_every_file, cli, contents, drafts, own_display, program
from trial import require, restore, scratch_home, small_battle, split_in_three, write_settings, xdotool

AIMED_SHARE = 0.8


def give_way() -> None:
    """So that the trial gets the processor as soon as the program has begun to write."""
    os.nice(5)


class Watch:
    """Counts the steps of writing in some folders and those made in them: a draft is made, or takes its name."""

    CREATED, MOVED_TO, IS_FOLDER = 0x100, 0x80, 0x40000000

    def __init__(self, *folders: Path) -> None:
        self.libc = ctypes.CDLL(None)
        self.events = self.libc.inotify_init1(os.O_CLOEXEC)
        self.folders: dict[int, Path] = {}
        for folder in folders:
            self.add(folder)

    def add(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        watch = self.libc.inotify_add_watch(self.events, bytes(folder), self.CREATED | self.MOVED_TO)
        require(watch >= 0, f"{folder} cannot be watched")
        self.folders[watch] = folder

    def wait(self, steps: int) -> None:
        while steps > 0:
            require(select.select([self.events], [], [], PATIENCE)[0], "nothing was written")
            events = os.read(self.events, 65536)
            while events:
                watch, mask, _, length = struct.unpack_from("iIII", events)
                name, events = events[16 : 16 + length].rstrip(b"\0"), events[16 + length :]
                if mask & self.IS_FOLDER:
                    folder = self.folders[watch] / os.fsdecode(name)
                    self.add(folder)
                    steps -= any(folder.iterdir())  # Its first draft came before it was watched.
                elif mask & self.MOVED_TO or name.startswith(b".setpiece-"):
                    steps -= 1


@dataclass
class Killer:
    dice: random.Random
    aimed: bool

    def strike(self, process: subprocess.Popen, watch: Watch, steps: list[int], seconds: float) -> None:
        """Kills just after one of these steps of writing, or else at any time within so many seconds."""
        try:
            if self.aimed:
                delay = 10 ** self.dice.uniform(-6, -3.5)
                watch.wait(self.dice.choice(steps))
                moment = time.perf_counter() + delay
                while time.perf_counter() < moment:
                    pass
            else:
                time.sleep(self.dice.uniform(0, seconds))
        finally:
            process.kill()
            process.wait()
            os.close(watch.events)

    def strike_after_key(self, victim: Program, key: str, folder: Path, steps: list[int]) -> None:
        watch = Watch(folder)
        with subprocess.Popen(["xdotool", "key", key]):
            self.strike(victim.process, watch, steps, 0.15)


class Target(ABC):
    """One kind of write. Its folder lasts through all its rounds, so that drafts have the chance to pile up."""

    name: str
    drafts_at_once = 1

    def __init__(self, home: Path) -> None:
        self.home = home
        self.data = home / "data" / "setpiece"
        self.prepare()

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def kill(self, killer: Killer) -> None: ...

    @abstractmethod
    def check(self) -> str:
        """Says what was found, unless it is something that must not be."""


def old_or_new(found: object, old: object, new: object) -> str:
    require(old != new, "the trial changes nothing")
    require(found in (old, new), "what is left is neither the old nor the new")
    return "old" if found == old else "new"


class Autosave(Target):
    name = "game, autosave"
    speed = "slow"

    def prepare(self) -> None:
        write_settings(self.home, self.speed)
        self.file = self.data / "autosaves" / "battle.xml"
        self.file.parent.mkdir(parents=True)
        cli("play", small_battle(self.home / "battle.xml", "corps", "12x10"), "--until-turn", 1, "--save", self.file)
        self.old = contents(self.data)
        self.end = self.played_out(self.file)

    @staticmethod
    def played_out(file: Path) -> str:
        return str(json.loads(cli("play", file, "--json"))["digest"])

    def kill(self, killer: Killer) -> None:
        restore(self.data, self.old)
        with Game(self.home, self.file, preexec_fn=give_way) as game:
            game.wait("the first frame", lambda shown: "frame" in shown)
            killer.strike_after_key(game, "space", self.file.parent, [1, 1, 1, 2])

    def check(self) -> str:
        saves = contents(self.data)
        require(saves, "the game is gone")
        for name in saves:
            cli("replay", self.data / name)
            require(self.played_out(self.data / name) == self.end, f"{name} does not go on as the unbroken game")
        return "old" if saves == self.old else "new"


class LastAutosave(Autosave):
    """A finished game moves from its autosave to the named games."""

    name = "game, autosave at the end"
    speed = "instant"

    def kill(self, killer: Killer) -> None:
        restore(self.data, self.old)
        watch = Watch(self.data / "saves")
        with Game(self.home, self.file, preexec_fn=give_way) as game:
            killer.strike(game.process, watch, [1, 1, 2], 0.8)


class NamedSave(Target):
    name = "game, save over another"

    def prepare(self) -> None:
        self.file = self.data / "saves" / "x.xml"
        self.file.parent.mkdir(parents=True)
        self.battle = small_battle(self.home / "battle.xml")
        cli("play", self.battle, "--until-turn", 1, "--save", self.file)
        self.old = self.file.read_bytes()
        with self.start() as game:
            self.lead_in(game)
            game.press("Return")
        cli("replay", self.file)
        self.new = self.file.read_bytes()

    def start(self) -> Program:
        return Game(self.home, self.battle, "--side", "red", "--seed", 2, "--no-autosave", preexec_fn=give_way)

    def lead_in(self, game: Program) -> None:
        listed = [name for name in game.press("ctrl+o") if name.startswith(("game:", "autosave:"))]
        require(listed == ["game:x"], f"Load lists {listed}")
        game.press("Escape")
        game.press("ctrl+s")
        game.press("x", "Return")

    def kill(self, killer: Killer) -> None:
        self.file.write_bytes(self.old)
        with self.start() as game:
            self.lead_in(game)
            killer.strike_after_key(game, "Return", self.file.parent, [1, 1, 1, 2])

    def check(self) -> str:
        return old_or_new(self.file.read_bytes(), self.old, self.new)


class EditorTarget(Target):
    def prepare(self) -> None:
        self.file = small_battle(self.home / "work" / "battle.xml")
        self.lay_out()
        self.old_files = contents(self.file.parent)
        self.old = self.opened()
        with self.start() as editor:
            change_every_file(editor)
            editor.press("ctrl+s")
        self.new_files = contents(self.file.parent)
        self.new = self.opened()

    def lay_out(self) -> None:
        pass

    def start(self) -> Program:
        return Editor(self.home, self.file, preexec_fn=give_way)

    def opened(self) -> bytes:
        """The scenario as the game would read it, with its board and sheets."""
        cli("convert", self.file, self.home / "packed.xml")
        return (self.home / "packed.xml").read_bytes()

    def has_copy(self) -> bool:
        return any(self.data.glob("recovery/*/unsaved.xml"))

    def recover_and_save(self) -> None:
        with self.start() as editor:
            require("recover" in editor.at_rest(), "the unsaved work is not offered")
            editor.click("recover")
            if editor.press("ctrl+s").get("question") == "Changed by something else":
                editor.click("replace")
            require(editor.at_rest()["modified"] == "no", "the recovered work was not saved")
            require(editor.quit() == 0, "the editor did not end in good order")
        require(not any(self.data.glob("recovery/*")), "something is left among the recovery copies")


class EditorSave(EditorTarget):
    name = "editor, save"
    steps = [1, 1, 1, 2]

    def kill(self, killer: Killer) -> None:
        restore(self.file.parent, self.old_files)
        self.earlier = set(drafts(self.file.parent))
        with self.start() as editor:
            change_every_file(editor)
            killer.strike_after_key(editor, "ctrl+s", self.file.parent, self.steps)

    def check(self) -> str:
        found = old_or_new(self.opened(), self.old, self.new)
        if set(drafts(self.file.parent)) - self.earlier:
            require(self.has_copy(), "a save was cut off, and there is no recovery copy")
        if self.has_copy():
            self.recover_and_save()
            require(contents(self.file.parent) == self.new_files, "the recovered work is not what was being saved")
        return found


class EditorSaveOfThree(EditorSave):
    name = "editor, save of scenario, board and sheet"
    drafts_at_once = 4
    steps = [1, 2, 3, 4, 5, 5, 6, 6, 7, 7]

    def lay_out(self) -> None:
        split_in_three(self.file)


class RecoveryCopy(EditorTarget):
    """The first copy holds the work. Half the rounds wait for it, and change the title for a second."""

    name = "editor, recovery copy"

    def prepare(self) -> None:
        super().prepare()
        restore(self.file.parent, self.old_files)
        with self.start() as editor:
            change_every_file(editor)
            self.retitle(editor)
            editor.press("ctrl+s")
        self.newer = self.opened()

    @staticmethod
    def retitle(editor: Program) -> None:
        editor.press("ctrl+3")
        editor.click("heading.title")
        editor.press("z")

    def kill(self, killer: Killer) -> None:
        restore(self.file.parent, self.old_files)
        self.second = killer.dice.random() < 0.5
        # Unsaved work that comes back is copied at once, with no second's wait.
        with self.start() as editor:
            change_every_file(editor)
            editor.process.terminate()
            editor.process.wait(PATIENCE)
        with self.start() as editor:
            editor.at_rest()
            if not self.second:
                return killer.strike_after_key(editor, "Return", self.data / "recovery", [1, 1, 1, 2])
            editor.click("recover")
            self.retitle(editor)
            watch = Watch(*self.data.glob("recovery/*"))
            xdotool("key", "z", "BackSpace")
            killer.strike(editor.process, watch, [1], 1.5)

    def check(self) -> str:
        require(contents(self.file.parent) == self.old_files, "the scenario changed without being saved")
        require(self.has_copy(), "the unsaved work is gone")
        # A kill in the middle of recovering may leave both the copy and its copy.
        for extra in sorted(self.data.glob("recovery/*/unsaved.xml"), key=lambda file: file.stat().st_mtime_ns)[:-1]:
            shutil.rmtree(extra.parent)
        self.recover_and_save()
        return old_or_new(self.opened(), self.new, self.newer)


class Study(Target):
    name = "study"
    drafts_at_once = 3

    def prepare(self) -> None:
        self.out = self.home / "out"
        self.command = ["study", str(small_battle(self.home / "battle.xml")), "--games", "40", "--out", str(self.out)]
        start = time.monotonic()
        cli(*self.command)
        self.seconds = time.monotonic() - start
        self.whole = self.results()

    def results(self) -> dict[Path, object]:
        """The record lists the games in the order in which they ended."""
        return {name: sorted(held.splitlines()) if name.parent.name == "record" else held
                for name, held in contents(self.out).items()}

    def kill(self, killer: Killer) -> None:
        shutil.rmtree(self.out)
        watch = Watch(self.out, self.out / "record")
        command = [program("setpiece-cli"), *self.command]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, preexec_fn=give_way) as study:
            killer.strike(study, watch, list(range(1, 18)), self.seconds)

    def check(self) -> str:
        left = self.results()
        for name, held in left.items():
            require(name.parent.name == "record" or held == self.whole[name], f"{name} is not whole")
        cli(*self.command)
        require(self.results() == self.whole, "the resumed study differs from the unbroken one")
        require(not drafts(self.out), "the resumed study left drafts")
        return "finished" if left == self.whole else "unfinished"


PROGRAMS: dict[str, list[Callable[[Path], Target]]] = {
    "game": [Autosave, NamedSave, LastAutosave],
    "editor": [EditorSaveOfThree, EditorSave, RecoveryCopy],
    "study": [Study],
}


def run(target: Target, rounds: int, dice: random.Random) -> None:
    found: Counter[str] = Counter()
    inside = aimed = 0
    for number in range(rounds):
        killer = Killer(dice, number < rounds * AIMED_SHARE)
        try:
            earlier = set(drafts(target.home))
            target.kill(killer)
            left = set(drafts(target.home))
            require(len(left) <= 2 * target.drafts_at_once, f"drafts pile up: {left}")
            found[target.check()] += 1
        except AssertionError as failure:
            sys.exit(f"  {target.name}, kill {number + 1}: {failure}")
        inside += bool(left - earlier)
        aimed += killer.aimed
    tally = ", ".join(f"{count} {what}" for what, count in sorted(found.items()))
    print(f"  {target.name:<42} {rounds:>3} kills, {aimed:>3} aimed, {inside:>3} inside a write; {tally}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--kills", type=int, default=200, help="for each program")
    parser.add_argument("--only", choices=PROGRAMS)
    asked = parser.parse_args()
    with own_display(), scratch_home() as home:
        for name in [asked.only] if asked.only else PROGRAMS:
            kinds = PROGRAMS[name]
            for at, kind in enumerate(kinds):
                rounds = len(range(at, asked.kills, len(kinds)))
                run(kind(home / f"{name}-{at}"), rounds, random.Random(f"{name} {at} {asked.seed}"))


if __name__ == "__main__":
    main()
