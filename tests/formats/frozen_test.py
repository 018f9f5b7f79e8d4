"""The fixtures stay as they were frozen, and those that setpiece-cli reads still open whole."""

import csv
import hashlib
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

from desk import FIXTURES, Desk

SHARDS = ("study/shard-1", "study/shard-2")
STUDY = ("--seed", "11", "--players", "regular,novice", "--set", "arrives:third=1", "--set", "night-sight=1,5")


class Frozen(Desk):
    def test_no_fixture_has_changed(self):
        """These stand for users' files. If one no longer opens, mend the reader: see docs/formats.md."""
        for folder in filter(Path.is_dir, FIXTURES.iterdir()):
            pinned = {line[66:]: line[:64] for line in folder.with_suffix(".sha256").read_text().splitlines()}
            found = {file.relative_to(FIXTURES).as_posix(): hashlib.sha256(file.read_bytes()).hexdigest()
                     for file in folder.rglob("*") if file.is_file()}
            self.assertEqual(found, pinned)

    def test_every_xml_file_gives_its_version(self):
        for file in self.folder.rglob("*.xml"):
            self.assertEqual(ElementTree.parse(file).getroot().get("version"), "1", file)

    def test_a_newer_file_says_so(self):
        for file, command in (("ford.xml", ("check", "ford.xml")),
                              ("ford-board.xml", ("check", "ford.xml")),
                              ("ford-counters.xml", ("check", "ford.xml")),
                              ("saves/corps.xml", ("play", "saves/corps.xml")),
                              ("exchange/outpost.tmx", ("convert", "exchange/outpost.tmx", "out.xml")),
                              ("study/shard-1/record/study.xml", ("merge", *SHARDS, "--out", "whole"))):
            with self.subTest(file):
                self.change(file, ' version="1" ', ' version="99" ')
                message = self.attempt(*command).stderr
                self.restore()
                self.assertIn("from a newer Setpiece", message)

    def played_under_todays_rules(self):
        """A study goes on only under the revision that began it, so the copies are given today's."""
        self.cli("play", "ford.xml", "--until-turn", "1", "--save", "today.xml")
        today = ElementTree.parse(self.folder / "today.xml").getroot().get("revision")
        for shard in SHARDS:
            self.change(f"{shard}/record/study.xml", 'revision="2"', f'revision="{today}"')

    def games(self, folder):
        rows = csv.DictReader(self.read(f"{folder}/games.csv").lstrip("\ufeff").splitlines())
        return [(row["seed"], row["set:night-sight"], row["winner"], row["score"], row["men_lost:blue"]) for row in rows]

    def test_a_studys_shards_merge(self):
        self.played_under_todays_rules()
        self.cli("merge", *SHARDS, "--out", "whole")
        self.assertEqual(self.games("whole"), [
            (seed, sight, "red", score, men)
            for seed, score, men in (("11", "23", "180"), ("12", "25", "300"), ("13", "23", "180"), ("14", "22", "180"))
            for sight in ("1", "5")])

    def test_a_study_goes_on_from_its_record(self):
        self.played_under_todays_rules()
        logbook = "study/shard-2/record/games.txt"
        before = self.read(logbook)
        self.write("outpost.xml", self.read("study/shard-2/record/start.xml"))
        done = self.attempt("study", "outpost.xml", *STUDY, "--games", "6", "--shard", "2/2", "--out", SHARDS[1])
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertTrue(self.read(logbook).startswith(before))
        self.assertEqual(len(self.read(logbook).splitlines()), 6)
        self.assertEqual([game[0] for game in self.games(SHARDS[1])], ["12", "12", "14", "14", "16", "16"])

    def assert_holds(self, again, original, tag):
        """Each such element of `original` is in `again`, with at least the same attributes and words."""
        wanted, found = (list(ElementTree.parse(self.folder / name).iter(tag)) for name in (original, again))
        self.assertEqual(len(found), len(wanted), tag)
        self.assertTrue(wanted, tag)
        for old, new in zip(wanted, found):
            self.assertLessEqual(old.attrib.items(), new.attrib.items())
            self.assertEqual((old.text or "").split(), (new.text or "").split())

    def test_an_exported_map_comes_back_as_its_scenario(self):
        self.cli("convert", "exchange/outpost.tmx", "back.xml")
        for tag in ("side", "calendar", "window", "unit", "marker", "objective", "award", "level", "options", "cell",
                    "what-if", "event", "goal", "fell", "losses", "episode", "thrust", "source"):
            self.assert_holds("back.xml", "outpost/outpost.xml", tag)
        for tag in ("terrain", "row", "feature", "hexes", "area", "label"):
            self.assert_holds("back.xml", "outpost/board.xml", tag)
        for tag in ("formation", "counter", "reduced"):
            self.assert_holds("back.xml", "outpost/counters.xml", tag)
        self.assertEqual(re.findall(r"\d{4}:\w+", self.read("back.xml")), ["0002:e", "0102:e", "0102:e"])

    def test_an_exported_spreadsheet_comes_back_as_its_counters(self):
        self.cli("convert", "exchange/counters.csv", "back.xml")
        sheet = ElementTree.parse(self.folder / "back.xml").getroot()
        self.assertEqual((sheet.get("title"), sheet.get("rules")), ("Forces at the outpost", "siege"))
        formation = sheet.find("formation[@name='141st Regiment']")
        self.assertEqual({**formation.attrib, **formation.find("counter[@id='second']").attrib}, {
            "id": "second", "label": "2/141", "name": "2nd Battalion", "symbol": "irregular", "size": "battalion",
            "colour": "#d9826b", "box": "#f2d94e", "ink": "#201010", "steps": "3", "fire": "6", "close": "8"})
        self.cli("convert", "back.xml", "again.csv")
        frozen, again = (list(csv.DictReader(self.read(name).splitlines())) for name in ("exchange/counters.csv", "again.csv"))
        self.assertEqual(len(again), 7)
        for old, new in zip(frozen, again):
            self.assertLessEqual(old.items(), new.items())


if __name__ == "__main__":
    unittest.main()
