"""Plays the real game with no mouse at all, and checks the list of keys, the settings and the sounds."""

import array
import math
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from driver import Game, xdotool

SOURCE = Path(__file__).parents[2]


def tab_to(game, name, key="Tab"):
    for _ in range(60):
        if game.at_rest().get("focus") == name:
            return
        game.press(key)
    raise AssertionError(f"{key} never comes to {name} among {game.at_rest()}")


def choose(game, name, key="Tab"):
    tab_to(game, name, key)
    return game.press("space")


def steer_to(game, hex_label):
    """Walks the cursor to a hex, whose label is its column and its row."""
    for part, less, more in ((slice(0, 2), "Left", "Right"), (slice(2, 4), "Up", "Down")):
        apart = int(hex_label[part]) - int(game.at_rest()["cursor"][part])
        if apart:
            game.press(*[more if apart > 0 else less] * abs(apart))
    assert game.at_rest()["cursor"] == hex_label


def nearest(game, kind, side):
    shown = game.at_rest()

    def place(name):
        return [int(part) for part in shown[name].split()]

    foes = [place(foe) for foe in game.named(side)]
    return min(game.named(kind), key=lambda name: min(math.dist(place(name), foe) for foe in foes)).partition(":")[2]


class KeyboardTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.settings = self.home / "config" / "setpiece" / "settings.xml"
        self.settings.parent.mkdir(parents=True)

    def test_from_the_start_screen_into_a_fight_with_no_mouse(self):
        self.settings.write_text('<settings speed="instant"/>')
        with Game(self.home, "beatrice", "--seed", 1) as game:
            choose(game, "side:viet-minh", "shift+Tab")
            self.assertEqual(choose(game, "begin")["phase"], "Bombard")
            target = game.press("period")["cursor"]
            self.assertIn("pick:" + target, game.at_rest())
            self.assertIn("combat", game.press("space"))
            gun = game.named("unit")[0]
            entries = int(game.at_rest()["entries"])
            self.assertEqual(int(choose(game, gun)["entries"]), entries + 1)
            self.assertEqual(game.press("space", "Escape")["focus"], "map")
            self.assertGreater(int(game.press("Return")["entries"]), entries + 3)
            while game.at_rest()["phase"] == "Bombard":
                game.press("Return" if "confirm" in game.at_rest() else "e")

            start = game.press("n")["cursor"]
            goal = nearest(game, "reach", "france")
            steer_to(game, goal)
            self.assertIn("viet-minh:" + goal, game.press("space"))
            self.assertNotIn("viet-minh:" + start, game.at_rest())
            self.assertIn("sight", game.press("v", "space", "Up", "Up"))
            game.press("Escape")

            game.press("m")
            choose(game, "save")
            game.type("keys")
            game.press("Return")
            self.assertTrue((game.data / "saves" / "keys.xml").exists())
            last = int(game.press("j", "End")["moment"])
            self.assertLess(int(game.press("Left")["moment"]), last)
            self.assertIn("cursor", game.press("Up"))
            self.assertEqual(game.press("Escape", "Escape")["screen"], "battle")
            game.press("ctrl+o")
            self.assertIn("viet-minh:" + goal, choose(game, "game:keys"))

    def test_the_list_of_keys_is_the_keys_that_work(self):
        client = SOURCE / "game" / "client"
        code = "".join(file.read_text() for file in client.rglob("*.cpp"))
        commands = re.findall(r"const Command (\w+)\{", (client / "shortcuts.hpp").read_text())
        self.assertEqual([name for name in commands if not re.search(rf"keys::{name}\b(?!\.name)", code)], [])
        self.assertNotRegex(code, r"(?i)keyboard(\(\))?\.take|IsKey", "a key must be asked for as a Command")
        with Game(self.home) as game:
            listed = [keys for name, keys in game.press("F1").items() if name.startswith("key:")]
        self.assertEqual(len(listed), len(commands))
        manual = (SOURCE / "docs" / "playing.md").read_text()
        documented = {key.strip() for cell in re.findall(r"(?m)^\| (.*?) \|", manual) for key in cell.split(",")}
        self.assertEqual({key for keys in listed for key in keys.split(", ")} - documented, set())

    def test_settings_outlast_a_restart_and_a_bad_file_stops_nothing(self):
        for damaged, title in (("<settings", True), ('<settings version="9"/>', True), ('<settings level="gone"/>', False)):
            self.settings.write_text(damaged)
            with self.subTest(damaged), Game(self.home) as game:
                self.assertEqual("message" in game.at_rest(), title)
                self.assertEqual(game.at_rest()["opponent"], "regular 100")
        with Game(self.home) as game:
            choose(game, "level:expert", "shift+Tab")
            choose(game, "effort:400")
            choose(game, "settings", "shift+Tab")
            for name in ("speed:fast", "routine:never", "sound", "patterns", "scale:85"):
                choose(game, name)
            xdotool("windowsize", game.at_rest()["window"], 1300, 740)
            game.press("Escape")
            self.assertEqual(game.quit(), 0)
        with Game(self.home) as game:
            self.assertEqual(game.at_rest()["opponent"], "expert 400")
            self.assertIn(b"1300x740", subprocess.check_output(["xdotool", "getwindowgeometry", game.at_rest()["window"]]))
            # Another change writes the file again, from what was read.
            choose(game, "level:novice", "shift+Tab")
        for kept in ('speed="fast"', 'routine="never"', 'sound="no"', 'patterns="yes"', 'scale="85"', 'level="novice"'):
            self.assertIn(kept, self.settings.read_text())

    def loudest(self, settings):
        """The peak of what a bombardment sounds like, as a share of full scale; None if no device was opened."""
        self.settings.write_text(f"<settings {settings}/>")
        heard = self.home / "heard.wav"
        heard.unlink(missing_ok=True)
        config = self.home / "alsoft.conf"
        config.write_text(f"drivers=wave\nsample-type=int16\n[wave]\nfile={heard}\n")
        with mock.patch.dict(os.environ, ALSOFT_CONF=str(config)):
            with Game(self.home, "beatrice", "--side", "viet-minh", "--seed", 1) as game:
                game.press("period", "space", "Return")
                self.assertEqual(game.quit(), 0)
        if not heard.exists():
            return None
        return max(map(abs, array.array("h", heard.read_bytes()[128:]))) / 32768

    def test_sounds_are_quiet_and_can_be_switched_off(self):
        self.assertTrue(0.03 < self.loudest('speed="normal"') < 0.25)
        self.assertIsNone(self.loudest('speed="fast" sound="no"'))
        self.assertIsNone(self.loudest('speed="instant"'))


if __name__ == "__main__":
    unittest.main()
