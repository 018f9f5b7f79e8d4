"""Designs a battle in the real editor with the mouse and the keyboard, and checks the files that it writes."""

import json
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from xml.etree import ElementTree

from driver import PATIENCE, Editor, ask_to_close, program, run_without_display, xdotool


def cli(*arguments):
    return json.loads(subprocess.check_output([program("setpiece-cli"), *arguments, "--json"]))


def start_blank(editor, title):
    """Ten columns by eight rows."""
    editor.press("ctrl+n")
    editor.type(title)
    for field, number in (("columns", "10"), ("rows", "8")):
        editor.click(field)
        editor.type(number)
    editor.click("create")
    editor.wait("the new map", lambda shown: shown.get("title") == title)


def paint_jungle(editor, *hexes):
    editor.click("terrain:jungle")
    return editor.drag(*(f"hex:{label}" for label in hexes))


def save_new(editor, name):
    editor.press("ctrl+s")
    editor.type(name)
    editor.press("Return")
    return editor.data / "maps" / f"{name}.xml"


def children(process):
    return [int(word) for word in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()]


class EditorTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def place_pieces(self, editor):
        editor.press("u")
        stock = editor.named("stock")[0]
        for side, labels in (("first", ("0203", "0204")), ("second", ("0804",))):
            editor.click(f"side:{side}")
            for label in labels:
                editor.drag(stock, f"hex:{label}")
        editor.press("j")
        editor.click("hex:0804")

    def test_tab_goes_from_field_to_field(self):
        with Editor(self.home) as editor:
            editor.press("ctrl+n")
            editor.type("tabs")
            for number in ("16", "12"):
                editor.press("Tab")
                editor.type(number)
            editor.press("shift+Tab")
            editor.type("14")
            editor.click("create")
            file = save_new(editor, "tabs")
            self.assertEqual(editor.quit(), 0)
        board = ElementTree.parse(file).getroot().find("board")
        self.assertEqual((board.get("columns"), board.get("rows")), ("14", "12"))

    def test_units_of_several_counters_are_built_from_the_tray(self):
        with Editor(self.home) as editor:
            editor.press("ctrl+n")
            editor.click("rules:bush-war")
            editor.click("create")
            editor.press("u")
            for side, column in (("first", "04"), ("second", "09")):
                editor.click(f"side:{side}")
                editor.drag("stock:leader", f"hex:{column}04")
                editor.click(f"hex:{column}05")
                editor.drag("stock:mortar", f"hex:{column}06")
                editor.drag("stock:tanks", f"hex:{column}07")
            editor.wait("the checks to pass", lambda shown: shown.get("faults") == "0")
            file = save_new(editor, "bush")
            self.assertEqual(editor.quit(), 0)
        self.assertEqual(cli("check", file)["units"], 8)
        formations = ElementTree.parse(file).getroot().iter("formation")
        self.assertEqual(
            {one.get("name"): len(one.findall("counter")) for one in formations},
            {"Red Infantry 1": 3, "Red Tanks 1": 1, "Blue Infantry 1": 3, "Blue Tanks 1": 1},
        )

    def test_a_platoon_waits_off_the_map_and_an_army_list_is_changed(self):
        with Editor(self.home) as editor:
            editor.press("ctrl+n")
            editor.click("rules:platoon")
            editor.click("create")
            editor.press("u")
            for side in ("first", "second"):
                editor.click(f"side:{side}")
                editor.drag("stock:lieutenant", "off-map")
                editor.click("off-map")
            editor.press("m")
            for kind, label in (("patrol", "0505"), ("jump-off", "0603"), ("entrenchment", "0704")):
                editor.click(f"marker:{kind}")
                editor.click(f"hex:{label}")
            editor.press("ctrl+2")
            for control in ("list-1", "entry-1", "entry.drop-1", "entry.remove"):
                editor.click(control)
            editor.press("ctrl+z")
            for control in ("entries.add-faction", "entry.add-counter", "option:Platoon sergeant"):
                editor.click(control)
            file = save_new(editor, "patrol")
            self.assertEqual(editor.quit(), 0)
        self.assertEqual(cli("check", file)["units"], 4)
        root = ElementTree.parse(file).getroot()
        self.assertEqual(root.find("board").get("metres-a-hex"), "9")
        self.assertEqual({unit.get("hex") for unit in root.iter("unit")}, {"off-map"})
        self.assertEqual([marker.get("kind") for marker in root.iter("marker")], ["patrol", "jump-off", "entrenchment"])
        government = next(root.iter("list"))
        self.assertEqual(government.find("period").get("counters").split()[0], "list-federal-lieutenant")
        self.assertEqual(government.find("faction").get("counters"), "list-sergeant")

    def test_a_battle_is_drawn_saved_and_played_to_its_end(self):
        with Editor(self.home) as editor:
            start_blank(editor, "the ford")
            paint_jungle(editor, "0302", "0304", "0404", "0402")  # Sent at once, corners and all.
            self.assertEqual(editor.press("ctrl+z")["modified"], "no")
            editor.press("ctrl+y")
            editor.click("feature:river")
            editor.drag("hex:0501", "hex:0508")
            editor.click("feature:road")
            editor.drag("hex:0106", "hex:0906")
            self.place_pieces(editor)
            editor.press("ctrl+2")
            self.assertEqual(editor.click(next(name for name in editor.at_rest() if name.endswith("hex.pick")))["page"], "Map")
            self.assertEqual(editor.click("hex:0202")["page"], "Counters")
            editor.wait("the checks to pass", lambda shown: shown.get("faults") == "0")
            file = save_new(editor, "ford")
            self.assertEqual(editor.at_rest()["modified"], "no")

            editor.wait("a second with no frame", lambda shown: not time.sleep(1) and editor.shown() == shown)
            self.assertEqual(editor.quit(), 0)

        checked = cli("check", file)
        self.assertEqual((checked["columns"], checked["rows"], checked["units"]), (10, 8, 3))
        self.assertEqual(checked["terrain"], {"open": 74, "jungle": 6})
        root = ElementTree.parse(file).getroot()
        self.assertEqual(root.get("title"), "the ford")
        self.assertLessEqual({"river", "road", "bridge"}, {one.get("id") for one in root.iter("feature") if len(one)})
        units = [(unit.get("side"), unit.get("hex")) for unit in root.findall("unit")]
        self.assertEqual(units, [("red", "0202"), ("red", "0204"), ("blue", "0804")])
        self.assertEqual(root.find("objective").get("hex"), "0804")
        self.assertTrue(cli("play", file, "--players", "regular,regular", "--seed", "1")["finished"])

    def test_work_survives_a_kill_and_a_request_to_end(self):
        with Editor(self.home) as editor:
            start_blank(editor, "night work")
            paint_jungle(editor, "0202")
            editor.wait("a recovery copy", lambda _: list(editor.data.glob("recovery/*/*.xml")))
            editor.process.kill()
        with Editor(self.home) as editor:
            self.assertEqual(editor.click("recover:0")["modified"], "yes")
            paint_jungle(editor, "0505")
            editor.process.terminate()
            self.assertEqual(editor.process.wait(PATIENCE), 0)
        with Editor(self.home, "beatrice") as editor:
            self.assertEqual(editor.click("recover")["title"], "night work")
            file = save_new(editor, "kept")
            self.assertEqual(editor.quit(), 0)
        self.assertEqual(cli("check", file)["terrain"]["jungle"], 2)
        self.assertEqual(list(editor.data.glob("recovery/*")), [])

    def test_unsaved_work_is_asked_about_and_a_failed_save_loses_nothing(self):
        with Editor(self.home) as editor:
            start_blank(editor, "draft")
            paint_jungle(editor, "0202")
            for keys in ("ctrl+n", "ctrl+o", "ctrl+q"):
                self.assertEqual(editor.press(keys)["question"], "Save your changes?")
                self.assertEqual(editor.press("Escape")["modified"], "yes")

            ask_to_close(editor.at_rest()["window"])
            editor.wait("the question", lambda shown: "question" in shown)
            editor.click("save")
            (editor.data / "maps" / "knot.xml").symlink_to("knot.xml")
            editor.type("knot")
            self.assertEqual(editor.press("Return")["question"], "The scenario was not saved")
            self.assertEqual(editor.click("cancel")["modified"], "yes")

            editor.press("ctrl+q")
            xdotool("mousemove", "--window", editor.shown()["window"], *editor.shown()["discard"].split(), "click", 1)
            self.assertEqual(editor.process.wait(PATIENCE), 0)
        self.assertEqual(list(editor.data.glob("recovery/*")), [])

    def test_a_shipped_battle_becomes_a_copy_and_is_play_tested(self):
        with Editor(self.home, "beatrice") as editor:
            self.assertEqual(paint_jungle(editor, "3322")["question"], "Other scenarios share this board")
            editor.click("own")
            file = save_new(editor, "mine")
            self.assertIsNone(ElementTree.parse(file).find("board").get("file"))

            editor.at_rest()
            xdotool("key", "F5")
            editor.wait("the game", lambda shown: shown["play-tests"] == "1")
            (game,) = children(editor.process)
            try:
                subprocess.check_output(["xdotool", "search", "--sync", "--name", "^Setpiece$"], timeout=PATIENCE)
                _, copy, *flags = Path(f"/proc/{game}/cmdline").read_text().split("\0")[:-1]
                self.assertEqual(flags, ["--side=viet-minh", "--no-autosave"])
                self.assertEqual(cli("check", copy), cli("check", file))
            finally:
                os.kill(game, signal.SIGTERM)
            editor.wait("the game to be reaped", lambda shown: shown["play-tests"] == "0")
            self.assertEqual(children(editor.process), [])
            self.assertFalse(Path(copy).exists())

    def test_an_episode_is_drawn_on_the_map_undone_and_saved(self):
        with Editor(self.home) as editor:
            start_blank(editor, "the ford")
            editor.press("ctrl+3")
            for name in ("section:episodes", "episodes.add", "episode-1.add-disposition", "disposition-1.hexes.pick"):
                editor.click(name)
            for label in ("0303", "0304", "0404", "0304", "0505"):
                shown = editor.click("hex:" + label)
            self.assertEqual(shown["episode-marks"], "1")
            editor.press("Escape")
            editor.press("ctrl+z")
            editor.click("episodes.duplicate")
            file = save_new(editor, "ford")
        episodes = ElementTree.parse(file).findall("history/episode")
        self.assertEqual([episode.find("position").get("hexes") for episode in episodes], ["0303 0404"] * 2)
        self.assertLess(episodes[0].get("when"), episodes[1].get("when"))

    def test_an_episode_stays_on_show_through_a_sort_and_its_undoing(self):
        with Editor(self.home) as editor:
            start_blank(editor, "the ford")
            editor.press("ctrl+3")
            for name in ("section:episodes", "episodes.add", "episodes.add", "episode-2.day"):
                editor.click(name)
            editor.press("ctrl+a")
            editor.type("1066-10-14")
            editor.press("Return")
            self.assertIn("episode-1.day", editor.click("episodes.sort"))
            self.assertIn("episode-2.day", editor.press("ctrl+z"))
            self.assertIn("episode-1.day", editor.press("ctrl+y"))

    def test_a_refused_entry_says_why_until_the_next_click(self):
        with Editor(self.home) as editor:
            start_blank(editor, "the ford")
            editor.press("ctrl+3")
            editor.click("section:calendar")
            editor.click("calendar.dawn")
            editor.press("ctrl+a")
            editor.type("soon")
            self.assertEqual(editor.press("Return")["refusal"], "Not changed. A time from 00:00 to 24:00")
            self.assertNotIn("refusal", editor.click("calendar.turns.more"))

    def test_a_side_can_switch_off_what_its_army_list_gives(self):
        file = self.home / "battle.xml"
        cli("new", "--rules", "platoon", "--size", "16x14", "--seed", "3", "-o", file)
        with Editor(self.home, file) as editor:
            editor.press("ctrl+3")
            shown = editor.click("section:sides")
            while "side-1.field.hold" not in shown:
                xdotool("mousemove", "--window", shown["window"], 300, 400, "click", 5)
                shown = editor.press("F12")
            for option, written in (("No", "no"), ("Yes", "yes"), ("As its army list", None)):
                editor.click("side-1.field.hold")
                editor.click("option:" + option)
                editor.press("ctrl+s")
                self.assertEqual(ElementTree.parse(file).find("side").get("hold"), written)

    def test_what_ifs_and_the_record(self):
        file = self.home / "battle.xml"
        cli("new", "--rules", "siege", "--size", "12x10", "--seed", "3", "-o", file)
        with Editor(self.home, file) as editor:
            editor.press("ctrl+3")
            for name in ("section:what-ifs", "what-ifs.add-what-if", "what-if-1.add-event", "section:what-ifs"):
                editor.click(name)
            for name in ("section:falls", "falls.add-fall", "section:losses", "losses-2.add", "section:what-ifs"):
                editor.click(name)
            editor.click("what-if-1.id")
            editor.press("ctrl+a")
            editor.type("rain")
            editor.press("Return", "ctrl+s")
        saved = ElementTree.parse(file)
        self.assertEqual([what_if["id"] for what_if in cli("check", file)["what_ifs"]], ["rain"])
        self.assertEqual(saved.findall("event")[-1].get("what-if"), "rain")
        self.assertEqual(saved.find("history/fell").get("place"), saved.find("objective").get("name"))
        self.assertEqual(saved.find("history/losses").get("side"), "blue")

    def test_balance_games_are_refused_played_outdated_and_stopped(self):
        file = self.home / "battle.xml"
        cli("new", "--rules", "siege", "--size", "12x10", "--seed", "3", "-o", file)
        battle = ElementTree.parse(file)
        battle.find("unit").set("counter", "nobody")
        battle.write(file)
        with Editor(self.home, file) as editor:
            refused = editor.click("balance")
            self.assertIn("finding:0", refused)
            self.assertNotIn("balance-state", refused)

            # With no enemy, its one unit cannot fight.
            start_blank(editor, "the ford")
            editor.press("u")
            editor.drag(editor.named("stock")[0], "hex:0203")
            editor.press("j")
            editor.click("hex:0804")
            editor.press("ctrl+b")
            done = editor.wait("the games", lambda shown: shown.get("balance-state") == "done")
            self.assertEqual(done["balance-played"], "100")
            editor.wait("a second with no frame", lambda shown: not time.sleep(1) and editor.shown() == shown)
            editor.press("ctrl+3")
            self.assertEqual(editor.click("idle-unit:0")["page"], "Map")
            self.assertEqual(editor.press("Delete")["balance-state"], "out of date")
            self.assertEqual(editor.click("idle-unit:0")["units"], "0")
            self.assertEqual(editor.press("ctrl+z")["balance-state"], "done")

        (self.home / "other").mkdir()  # Where there is no unsaved work to be offered.
        with Editor(self.home / "other", "beatrice") as editor:
            editor.click("balance")
            editor.wait("the games", lambda shown: "balance-run" in shown)
            for control in ("balance-games:1000", "balance-player-1:expert", "balance-run", "balance-stop"):
                editor.click(control)
            editor.wait("the games to stop", lambda shown: "balance-run" in shown)
            self.assertEqual(editor.click("balance-run")["balance-state"], "running")
            editor.press("ctrl+n")
            self.assertNotIn("balance-state", editor.click("create"))
            self.assertEqual(editor.quit(), 0)

    def test_exit_statuses(self):
        for arguments, status, words in [
            (["--help"], 0, "SCENARIO"),
            (["--version"], 0, "setpiece-editor "),
            ([], 1, "no display"),
            (["beatrise"], 1, 'did you mean "beatrice"'),
            (["beatrice", "gabrielle"], 2, "gabrielle"),
        ]:
            with self.subTest(arguments):
                code, output = run_without_display("setpiece-editor", *arguments)
                self.assertEqual(code, status)
                self.assertIn(words, output)


if __name__ == "__main__":
    unittest.main()
