#!/usr/bin/env python3
"""A seeded monkey on the real game and editor. It fails on a crash, a hang, an unexpected fault or a spoilt file.

The seed fixes its dice. What it is shown also depends on the programs' threads, so a long run may not repeat exactly.
"""

import argparse
import ctypes
import os
import random
import re
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter, deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
from trial import PATIENCE, SOURCE, Editor, Failure, Game, Program, Shown, cli, own_display, require
from trial import run_without_display, scratch_home, small_battle, write_settings, xdotool

RULES = ("siege", "mexico", "bush-war", "corps", "platoon")
SIZES = ((1280, 720), (1280, 720), (1280, 900), (1366, 768), (1600, 720), (1600, 900))
FRAMES_OF_MOTION = 8  # It does not wait longer than this for something that moves.
ACTIONS_A_SITTING = 200
SPOT = re.compile(r"\d+ \d+")

MOVES = "Return Return Escape Escape Tab space Delete BackSpace plus minus".split()
MOVES += "Home End Left Right Up Down Prior Next".split()
KEYS = [*MOVES, *MOVES, *"abcdefghijklmnopqrstuvwxyz0123456789", "F1", "bracketleft", "bracketright"]
CHORDS = [f"ctrl+{key}" for key in "zzzzzyysacvxd123kb"]
CHORDS += [f"shift+{key}" for key in (*"elcsm", "Left", "Right")]
RARE_CHORDS = ["ctrl+n", "ctrl+o", "ctrl+p", "ctrl+q", "ctrl+shift+s", "F5"]
# With no slash, a name cannot lead out of the folder on show.
TEXTS = ["", "0", "1", "2", "7", "12", "-1", "99", "99999999999", "0303", "0101 0202", "1954-03-13", "23:59", "#102030"]
TEXTS += ["a", "red", "x y", " ", "%s%n", "<&\">", "a##b", "a,b:c", "1.5", "'", "long " * 6]

# What the game offers when it wants an answer. Without a taste for these no battle would get far.
ONWARD = ("ok", "confirm", "pass", "begin", "lift", "die", "pick", "reach", "mover", "offered", "button", "unit", "hex")
ONWARD += ("import", "export", "create")
# Dialogs that no input should bring up.
FAULTS = {
    "That could not be done",
    "The work could not be recovered",
    "The play-test failed",
    "The play-test could not start",
    "No recovery copy can be kept",
    "The autosave failed",
    "This game could not be saved",
    "Some settings could not be read",
    "The settings will not outlast this run",
}


def confine(home: Path) -> None:
    """A kernel with Landlock now lets this process and its children write only under `home` and /dev."""
    libc = ctypes.CDLL(None, use_errno=True)
    create_ruleset, add_rule, restrict_self, no_new_privileges = 444, 445, 446, 38
    version = libc.syscall(create_ruleset, None, ctypes.c_size_t(0), 1)
    if version < 1:
        return
    # Writing, removing and making; from version 2, moving; from version 3, truncating.
    rights = 0x1FF2 | (0x2000 if version > 1 else 0) | (0x4000 if version > 2 else 0)
    ruleset = libc.syscall(create_ruleset, rights.to_bytes(8, sys.byteorder), ctypes.c_size_t(8), 0)
    for folder in (home, "/dev"):
        opened = os.open(folder, os.O_PATH)
        rule = rights.to_bytes(8, sys.byteorder) + opened.to_bytes(4, sys.byteorder)
        require(libc.syscall(add_rule, ruleset, 1, rule, 0) == 0, "Landlock refused a rule")
        os.close(opened)
    libc.prctl(no_new_privileges, *map(ctypes.c_ulong, (1, 0, 0, 0)))
    require(libc.syscall(restrict_self, ruleset, 0) == 0, "Landlock refused its rules")


def kind_of(name: str) -> str:
    """The same for controls that differ only in their hex, row or option."""
    head, colon, _ = name.partition(":")
    return name if head in ("section", "tool", "page", "mode") else re.sub(r"\d+", "", head) + colon


def catches_sigterm(process: int) -> bool:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process}/status").read_text().splitlines())
    return status["State"].split()[0] == "Z" or bool(int(status["SigCgt"], 16) >> (signal.SIGTERM - 1) & 1)


@dataclass
class Sitting:
    """One run of a program, and the controls that lead to the part under trial."""

    kind: type[Program]
    arguments: tuple[object, ...] = ()
    clicks: tuple[str, ...] = ()


class Ended(Exception):
    """The monkey has quit the program."""


class Monkey:
    def __init__(self, home: Path, dice: random.Random) -> None:
        self.home = home
        self.dice = dice
        self.tried: Counter[str] = Counter()
        self.dialogs: Counter[str] = Counter()
        self.last: deque[str] = deque(maxlen=25)
        self.actions = 0
        self.shown: Shown = {}
        self.fresh: list[str] = []
        self.size = SIZES[0]
        self.running: Program

    def sit(self, sitting: Sitting, actions: int) -> None:
        """Runs the program until so many actions are done or the monkey quits it, and then asks it to end."""
        self.last.append(f"start {sitting.kind.name} {' '.join(map(str, sitting.arguments))}")
        goal = self.actions + actions
        launch = {"cwd": self.home, "preexec_fn": lambda: confine(self.home), "start_new_session": True}
        with sitting.kind(self.home, *sitting.arguments, **launch) as self.running:
            try:
                self.shown = self.running.wait("the first frame", lambda shown: "frame" in shown)
                self.resize(SIZES[0])
                self.lead_in(sitting)
                while self.actions < goal:
                    self.actions += 1
                    self.act()
                self.last.append("SIGTERM")
                self.running.process.terminate()
                require(self.running.process.wait(PATIENCE) == 0, "it did not end in good order")
            except Ended:
                pass
            finally:
                if self.running.process.poll() is None:
                    os.killpg(self.running.process.pid, signal.SIGKILL)  # With any play-test.

    def lead_in(self, sitting: Sitting) -> None:
        for name in sitting.clicks:
            self.shown = self.running.at_rest()
            if name in self.shown:
                self.click(name)

    def send(self, what: str, *words: object, releases: int = 0) -> None:
        self.last.append(what)
        before = self.shown
        xdotool(*words)
        self.shown = self.answer(int(before["frame"]), int(before["releases"]) + releases)
        self.fresh = [name for name in self.spots() if name not in before] or [n for n in self.fresh if n in self.shown]
        self.inspect()

    def answer(self, frame: int, releases: int) -> Shown:
        """Waits for the input to be taken, and for the window to rest or to have moved for a while."""
        start = time.monotonic()
        taken = None
        while time.monotonic() - start < PATIENCE:
            if (status := self.running.process.poll()) is not None:
                require(status == 0, f"it crashed with status {status}")
                raise Ended
            shown = self.running.shown()
            # An input may be lost, such as a key that goes to a play-test's window.
            if int(shown["frame"]) > frame and (int(shown["releases"]) >= releases or time.monotonic() - start > 5):
                taken = taken or int(shown["frame"])
                if "working" not in shown and ("settled" in shown or int(shown["frame"]) >= taken + FRAMES_OF_MOTION):
                    return shown
            elif time.monotonic() - start > 1:
                xdotool(*self.move((5 + int(time.monotonic() * 10) % 2, 5)), "sleep", 0.1)
            time.sleep(0.01)
        raise Failure(f"it hung for {PATIENCE} seconds")

    def inspect(self) -> None:
        shown = self.shown
        require("try-again" not in shown, f"a page stopped: {shown.get('stopped')}")
        require(shown.get("waiting") != "stuck", f"the game is stuck: {shown.get('prompt')}")
        title = shown.get("message" if isinstance(self.running, Game) else "question")
        words = shown.get("question-words", "")
        bad_place = re.search("cannot write|own files|needs this file", words)
        unreadable = title == "The scenario was not saved" and not bad_place
        require(title not in FAULTS and not unreadable, f"it said: {title}. {words}")
        if title:
            self.dialogs[title] += 1
        if shown.get("play-tests", "0") != "0":
            self.end_play_tests()

    def end_play_tests(self) -> None:
        editor = self.running.process.pid
        for game in map(int, Path(f"/proc/{editor}/task/{editor}/children").read_text().split()):
            try:
                self.running.wait("the play-test's window", lambda _, game=game: catches_sigterm(game))
                os.kill(game, signal.SIGTERM)
            except (FileNotFoundError, ProcessLookupError):
                pass  # The editor says why it ended.
        self.shown = self.running.wait("the play-test to end", lambda shown: shown["play-tests"] == "0")

    def spots(self) -> list[str]:
        return [name for name, value in self.shown.items() if SPOT.fullmatch(value) and self.inside(self.place(name))]

    def place(self, name: str) -> tuple[int, int]:
        x, y = self.shown[name].split()
        return int(x), int(y)

    def inside(self, place: tuple[int, int]) -> bool:
        return place[0] < self.size[0] and place[1] < self.size[1]

    def move(self, place: tuple[int, int]) -> list[object]:
        return ["mousemove", "--window", self.shown["window"], *place]

    def anywhere(self) -> tuple[int, int]:
        return self.dice.randrange(self.size[0]), self.dice.randrange(self.size[1])

    def somewhere(self) -> tuple[int, int]:
        spots = self.spots()
        return self.place(self.dice.choice(spots)) if spots and self.dice.random() < 0.7 else self.anywhere()

    def pick(self, names: list[str]) -> str:
        """Kinds that it has seldom tried are the likeliest."""
        alike = Counter(map(kind_of, names))
        return self.dice.choices(names, [1 / alike[kind] / (1 + self.tried[kind]) for kind in map(kind_of, names)])[0]

    def click(self, name: str) -> None:
        self.tried[kind_of(name)] += 1
        self.send(f"click {name}", *self.move(self.place(name)), "click", "--delay", 0, 1, releases=1)

    def press(self, key: str) -> None:
        self.send(f"press {key}", "key", "--delay", 0, key, releases=len(key.split("+")))

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        words = ["windowmove", self.shown["window"], 0, 0, "windowsize", self.shown["window"], *size]
        self.send(f"resize to {size}", *words, *self.move(self.anywhere()))

    def click_control(self) -> None:
        names = self.fresh if self.fresh and self.dice.random() < 0.7 else self.spots()
        if not names:
            return self.press("Escape")
        name = self.pick(names)
        self.click(name)
        if "." in name and self.dice.random() < 0.3:
            self.type_text()

    def go_on(self) -> None:
        """Answers the game, or works on the editor's map."""
        names = [name for name in self.spots() if name.partition(":")[0] in ONWARD]
        if not names or "close" in self.shown:
            return self.click_control()
        kind = self.dice.choice(sorted(set(map(kind_of, names))))
        self.click(self.dice.choice([name for name in names if kind_of(name) == kind]))

    def click_anywhere(self) -> None:
        place, button, times = self.somewhere(), self.dice.choice((1, 1, 1, 2, 3)), self.dice.choice((1, 1, 2))
        held = self.dice.choice(((), (), ("shift",), ("ctrl",), ("alt",)))
        words = [*self.move(place), "click", "--repeat", times, "--delay", 1, button]
        if held:
            words = ["keydown", *held, *words, "keyup", *held]
        self.send(f"button {button} x{times} at {place} {held}", *words, releases=times + len(held))

    def drag(self) -> None:
        """Sometimes with a key pressed on the way."""
        first, *rest = (self.somewhere() for _ in range(self.dice.randint(2, 4)))
        button = self.dice.choice((1, 1, 1, 1, 2, 3))
        key = self.dice.choice(KEYS + CHORDS) if self.dice.random() < 0.2 and "browser" not in self.shown else ""
        words = [*self.move(first), "mousedown", button, *(word for place in rest for word in self.move(place))]
        words += ["key", key] if key else []
        releases = 1 + (len(key.split("+")) if key else 0)
        self.send(f"drag {button} {first} {rest} {key}", *words, "mouseup", button, releases=releases)

    def scroll(self) -> None:
        place, button, notches = self.somewhere(), self.dice.choice((4, 5, 5)), self.dice.randint(1, 8)
        words = [*self.move(place), "click", "--repeat", notches, "--delay", 1, button]
        self.send(f"wheel {button} x{notches} at {place}", *words)

    def press_any(self) -> None:
        self.press(self.dice.choice(self.dice.choices((KEYS, CHORDS, RARE_CHORDS), (12, 7, 1))[0]))

    def type_text(self) -> None:
        text = self.dice.choice(TEXTS)
        words = ["key", "ctrl+a", "BackSpace", "type", "--delay", 2, "--", text]
        self.send(f"type {text!r}", *words, releases=3 + len(text))
        if self.dice.random() < 0.6 and not self.astray():
            self.press("Return")

    def browse(self) -> None:
        files = [name for name in self.spots() if name.startswith("entry:") and "." in name]
        if files and self.dice.random() < 0.7:
            self.click(self.dice.choice(files))
        self.press("Return")

    def use_file_menu(self) -> None:
        if "file" not in self.shown or "cancel" in self.shown:
            return self.click_control()
        self.click("file")
        if commands := [name for name in self.spots() if name.startswith(("import-", "export-"))]:
            self.click(self.pick(commands))

    def astray(self) -> bool:
        return not Path(self.shown.get("browser", self.home)).is_relative_to(self.home)

    def act(self) -> None:
        if self.astray():
            return self.click("place:home")
        game = isinstance(self.running, Game)
        deeds: dict[Callable[[], None], int] = {
            self.click_control: 30 if game else 50,
            self.go_on: 45 if game else 10,
            self.click_anywhere: 8,
            self.drag: 8,
            self.scroll: 4,
            self.press_any: 16,
            self.type_text: 1 if game else 2,
            self.use_file_menu: 0 if game else 2,
            self.browse: 100 if "browser" in self.shown else 0,
            lambda: self.resize(self.dice.choice(SIZES)): 1,
        }
        self.dice.choices(list(deeds), list(deeds.values()))[0]()


def furnish(home: Path) -> None:
    """Its own copy of the shipped files, a small battle for each rule set, and something of each kind to import."""
    for folder in ("maps", "counters", "docs/examples"):
        shutil.copytree(SOURCE / folder, home / "shipped" / folder, ignore=shutil.ignore_patterns("survey"))
    os.environ["SETPIECE_DATA_DIR"] = str(home / "shipped")
    for rules in RULES:
        small_battle(own_battle(home, rules), rules, "16x14", 5)
    for name in ("valley.geojson", "valley.asc"):
        shutil.copy(SOURCE / "docs" / "examples" / name, home)
    for name in ("map.tmx", "counters.csv"):
        cli("convert", own_battle(home, "siege"), home / name)
    shutil.copy(own_battle(home, "siege"), home / "battle.xml")


def own_battle(home: Path, rules: str) -> Path:
    return home / "data" / "setpiece" / "maps" / f"{rules}.xml"


def game_sittings(home: Path, dice: random.Random) -> list[Sitting]:
    seed = ("--seed", dice.randrange(1000))
    finished = home / "finished.xml"
    cli("play", own_battle(home, dice.choice(RULES)), *seed, "--save", finished)
    sittings = [Sitting(Game, seed), Sitting(Game, (finished,), ("replay",)), Sitting(Game, ("--learn", *seed))]
    for rules, shipped in zip(RULES, ("beatrice", "celaya", "quifangondo", "quatre-bras", "hacienda")):
        modes = dice.sample([("mode:solo",), ("mode:two",), ("mode:both", "own-dice")], 2)
        for battle, mode in zip((own_battle(home, rules), shipped), modes):
            sittings.append(Sitting(Game, (battle, *seed), (*mode, "begin")))
    return sittings


def editor_sittings(home: Path, dice: random.Random) -> list[Sitting]:
    sittings = [Sitting(Editor), Sitting(Editor, (home / "valley.geojson",)), Sitting(Editor, (home / "map.tmx",))]
    for page in ("map", "counters", "scenario"):
        battles = [own_battle(home, rules) for rules in dice.sample(RULES, 3)]
        for battle in (*battles, dice.choice(("beatrice", "quifangondo", "quatre-bras", "hacienda"))):
            sittings.append(Sitting(Editor, (battle,), (f"page:{page}",)))
    return sittings


def check_files(home: Path, checked: dict[Path, int]) -> None:
    """A save must replay. A scenario may have faults, but the editor must open it."""
    for file in home.rglob("*.xml"):
        written = file.stat().st_mtime_ns
        if not file.is_file() or checked.get(file) == written:
            continue
        checked[file] = written
        start = file.read_bytes()[:200]
        if b"<save" in start:
            cli("replay", file)
        elif b"<scenario" in start:
            said = run_without_display("setpiece-editor", str(file))[1]
            require("no display" in said, f"the editor cannot open {file}: {said}")


def check_recovery(monkey: Monkey) -> None:
    """Whatever the monkey left unsaved must come back. It is then dropped, so that the next sitting starts clean."""
    recovery = monkey.home / "data" / "setpiece" / "recovery"
    if any(recovery.glob("*/unsaved.xml")):
        with Editor(monkey.home) as editor:
            shown = editor.click("recover:0")
            require(shown.get("modified") == "yes", f"no work came back: {shown.get('question-words')}")
    shutil.rmtree(recovery, ignore_errors=True)


def trial(monkey: Monkey, plan: Callable[[Path, random.Random], list[Sitting]], actions: int, each: int) -> None:
    home = monkey.home
    checked = {file: file.stat().st_mtime_ns for file in home.rglob("*.xml")}
    sittings: list[Sitting] = []
    while monkey.actions < actions:
        if not sittings:
            sittings = plan(home, monkey.dice)
            monkey.dice.shuffle(sittings)
        write_settings(home, monkey.dice.choice(("instant", "instant", "fast")))
        monkey.sit(sittings.pop(), min(each, actions - monkey.actions))
        check_files(home, checked)
        check_recovery(monkey)


def main() -> int:
    plans = {"game": game_sittings, "editor": editor_sittings}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", type=int, nargs="?", default=1)
    parser.add_argument("--actions", type=int, default=3000, help="for each program")
    parser.add_argument("--sitting", type=int, default=ACTIONS_A_SITTING, help="actions before it starts afresh")
    parser.add_argument("--only", choices=plans)
    parser.add_argument("--keep", type=Path, help="a new folder for the files as they were at a failure")
    asked = parser.parse_args()
    with own_display(), scratch_home() as home:
        furnish(home)
        for name in [asked.only] if asked.only else plans:
            monkey = Monkey(home, random.Random(f"{name} {asked.seed}"))
            try:
                trial(monkey, plans[name], asked.actions, asked.sitting)
            except (AssertionError, subprocess.TimeoutExpired) as failure:
                print(f"  {name}, seed {asked.seed}, action {monkey.actions}: {failure}", *monkey.last, sep="\n    ")
                if asked.keep:
                    shutil.copytree(home, asked.keep, symlinks=True)
                return 1
            kinds = len(monkey.tried)
            print(f"  {name}, seed {asked.seed}: {monkey.actions} actions, {kinds} kinds of control, no fault")
            print(f"    dialogs met: {'; '.join(sorted(monkey.dialogs)) or 'none'}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
