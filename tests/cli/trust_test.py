"""A file from a stranger can make the program neither write elsewhere, nor wait, nor show or copy another file."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(os.environ["SETPIECE_BIN_DIR"]) / "setpiece-cli"
SECRET = "swordfish"

BOARD = '<board version="1" columns="6" rows="6"><terrain id="open"/></board>'
SHEET = '<counters version="1" rules="siege"><counter id="a"/><counter id="b"/></counters>'
SCENARIO = """<scenario version="1" title="{title}" rules="siege">
<side id="red" colour="#b8452f"/><side id="blue" colour="#3d5f9e"/><calendar start="1954-03-13 10:00" turns="1"/>
{board}
{sheet}
<unit counter="a" side="red" hex="0101"/><unit counter="b" side="blue" hex="0606"/>
<objective name="Hill" hex="0303" points="1"/>{more}
</scenario>"""

# What a user's other files may look like, sound and damaged.
PRIVATE = [
    f"password={SECRET}",
    f"<{SECRET}/>",
    f"<config>&{SECRET};</config>",
    f"<config {SECRET}='1' {SECRET}='2'/>",
    f"<config/>{SECRET}",
    f"<config/><{SECRET}/>",
    f"{SECRET} and then <board> and <counters>",
    f"<?xml version='1.0' encoding='{SECRET}'?><a>\udce9</a>",
]


class Desk(unittest.TestCase):
    """The stranger's files are in gift/, and the user's own in home/."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name)
        self.gift, self.home = self.root / "gift", self.root / "home"
        self.gift.mkdir()
        self.home.mkdir()

    def put(self, file, text):
        file.write_text(text, errors="surrogateescape")
        return file

    def scenario(self, board=BOARD, sheet=SHEET, more="", title="Gift", before=""):
        return self.put(self.gift / "s.xml", before + SCENARIO.format(title=title, board=board, sheet=sheet, more=more))

    def cli(self, *arguments, status):
        environment = {**os.environ, "HOME": str(self.home), "XDG_DATA_HOME": "", "XDG_CONFIG_HOME": ""}
        done = subprocess.run(
            [PROGRAM, *arguments], cwd=self.gift, env=environment, capture_output=True, text=True, timeout=60
        )
        self.assertEqual(done.returncode, status, done.stderr)
        self.assertNotIn(SECRET, done.stdout + done.stderr)
        return done.stderr

    def study(self, status, *more):
        return self.cli("study", "s.xml", "--games", "2", "--out", "study", *more, status=status)


class Trust(Desk):
    def test_a_named_file_that_is_not_ours_is_neither_quoted_nor_saved(self):
        for text in PRIVATE:
            private = self.put(self.home / "private.xml", text)
            for name in ("../home/private.xml", private):
                with self.subTest(text=text, name=name):
                    self.scenario(f'<board file="{name}"/>', f'<counters file="{name}"/>')
                    said = self.cli("play", "s.xml", "--save", "save.xml", status=1)
                    self.assertIn(f's.xml:3: <board> names "{name}", which is not a board', said)
                    self.assertIn(f's.xml:4: <counters> names "{name}", which is not a counter sheet', said)
                    self.assertFalse((self.gift / "save.xml").exists())

    def test_a_board_in_another_folder_is_read_and_never_written(self):
        board = self.put(self.home / "board.xml", "<?xml version='1.0'?>\n<!-- <a> -->\n" + BOARD)
        for name in ("../home/board.xml", "..\\home\\board.xml", board):
            self.scenario(f'<board file="{name}"/>')
            self.cli("play", "s.xml", "--save", "save.xml", status=0)
            self.assertIn('columns="6"', (self.gift / "save.xml").read_text())
            self.assertIn("needs this file", self.cli("convert", "s.xml", board, status=1))
        self.assertTrue(board.read_text().endswith(BOARD))

    def test_a_named_pipe_is_not_waited_for(self):
        os.mkfifo(self.gift / "pipe.xml")
        self.scenario('<board file="pipe.xml"/>')
        self.assertIn("which is a pipe or a device", self.cli("check", "s.xml", status=1))

    def test_entities_fetch_nothing(self):
        private = self.put(self.home / "private.txt", SECRET)
        self.scenario(title="&e;", before=f'<!DOCTYPE scenario [<!ENTITY e SYSTEM "{private}">]>')
        self.assertIn("s.xml:1: a DOCTYPE", self.cli("check", "s.xml", status=1))
        definitions = self.put(self.home / "private.dtd", f'<!ENTITY e "{SECRET}">')
        self.scenario(title="&e;", before=f'<!DOCTYPE scenario SYSTEM "{definitions}">')
        self.assertIn("s.xml:1: &e; is not an entity", self.cli("check", "s.xml", status=1))

    def test_a_save_holds_nothing_of_a_scan_and_names_no_files(self):
        self.put(self.home / "private.png", SECRET)
        pins = '<pin x="0" y="0" column="1" row="1"/><pin x="99" y="99" column="3" row="3"/>'
        self.scenario(more=f'<tracing file="../home/private.png">{pins}</tracing>')
        self.cli("play", "s.xml", "--save", "save.xml", status=0)
        save = (self.gift / "save.xml").read_text()
        self.assertNotRegex(save, f"{SECRET}|private")
        self.put(self.gift / "b.xml", BOARD)
        self.put(self.gift / "save.xml", re.sub("<board .*</board>", '<board file="b.xml"/>', save, flags=re.DOTALL))
        self.assertIn("names no files", self.cli("check", "save.xml", status=1))

    def test_a_study_does_not_say_where_its_scan_lay(self):
        pins = '<pin x="0" y="0" column="1" row="1"/><pin x="99" y="99" column="3" row="3"/>'
        self.scenario(more=f'<tracing file="../home/private.png">{pins}</tracing>')
        self.study(0)
        self.assertNotRegex((self.gift / "study/record/start.xml").read_text(), "tracing|private")

    def test_titles_and_ids_never_become_paths(self):
        away = "../../home/x"
        switch = f'<what-if id="{away}"/><event what-if="{away}" when="turn" turn="1"><text>a</text></event>'
        self.scenario(title=away, more=switch)
        self.study(0, "--each-what-if")
        self.cli("convert", "s.xml", "map.tmx", status=0)
        self.assertEqual(sorted(os.listdir(self.root)), ["gift", "home"])
        self.assertEqual([each for each in self.home.rglob("*") if ".cache" not in each.parts], [])
        self.assertEqual(sorted(os.listdir(self.gift)), ["map-tiles.png", "map.tmx", "s.xml", "study"])

    def test_no_link_in_a_study_is_written_through(self):
        private = self.put(self.home / "private.txt", SECRET)
        self.scenario()
        self.study(0)
        files = [each for each in (self.gift / "study").rglob("*") if each.is_file()]
        self.assertEqual(len(files), 9)
        for file in files:
            with self.subTest(file=file.name):
                file.rename(self.gift / "kept")
                file.symlink_to(private)
                self.assertIn(f"{file.name}: this is a link", self.study(1, "--restart"))
                self.assertEqual(private.read_text(), SECRET)
                (self.gift / "kept").rename(file)

    def test_a_pipe_in_a_shard_is_not_waited_for(self):
        self.scenario()
        self.study(0)
        (self.gift / "study/record/games.txt").unlink()
        os.mkfifo(self.gift / "study/record/games.txt")
        self.assertIn("games.txt: this is a link, a pipe", self.cli("merge", "study", "--out", "whole", status=1))

    def test_a_tiled_map_neither_shows_nor_overwrites_another_file(self):
        private = self.put(self.home / "private.xml", f"<a>&{SECRET};</a>")
        self.scenario()
        self.cli("convert", "s.xml", "map.tmx", status=0)
        text = (self.gift / "map.tmx").read_text().replace("map-tiles.png", str(private))
        self.put(self.gift / "map.tmx", text.replace("</map>", f'<tileset firstgid="9999" source="{private}"/></map>'))
        self.cli("convert", "map.tmx", "out.xml", status=0)
        self.assertNotIn(SECRET, (self.gift / "out.xml").read_text())
        (self.gift / "new-tiles.png").symlink_to(private)
        self.assertIn("new-tiles.png: this is a link", self.cli("convert", "s.xml", "new.tmx", status=1))
        self.assertIn(SECRET, private.read_text())


class Newer(Desk):
    """Each file is otherwise faulty too, as one of a later format would seem."""

    def says_only_that(self, place, what, *arguments):
        newer = f"this is {what} from a newer Setpiece: its format is version 2, and this program reads up to version 1"
        self.assertRegex(self.cli(*arguments, status=1), rf"\A{place}: {newer}\n\Z")

    def test_a_scenario_and_a_save(self):
        for root, what in (("scenario", "a scenario"), ("save", "a saved game")):
            for version in ("2", "2.0.1", " 2-beta"):
                self.put(self.gift / "s.xml", f'<{root} version="{version}" rules="naval"><fleet/></{root}>')
                self.says_only_that("s.xml:1", what, "check", "s.xml")

    def test_a_board_and_a_sheet_alone_or_named(self):
        for root, what, part in (("board", "a board", "board"), ("counters", "a counter sheet", "sheet")):
            self.put(self.gift / "new.xml", f'<{root} version="2" rules="naval"><sea/></{root}>')
            self.says_only_that("new.xml:1", what, "convert", "new.xml", "out.xml")
            self.scenario(**{part: f'<{root} file="new.xml"/>'}, title="", more="<fleet/>")
            self.says_only_that("new.xml:1", what, "check", "s.xml")

    def test_a_study(self):
        self.scenario()
        self.study(0)
        self.put(self.gift / "study/record/study.xml", '<study version="2"><fleet/></study>')
        self.says_only_that("study/record/study.xml:1", "a study.*", "merge", "study", "--out", "whole")

    def test_a_tiled_map(self):
        self.scenario()
        self.cli("convert", "s.xml", "map.tmx", status=0)
        text = (self.gift / "map.tmx").read_text().replace("hexagonal", "round")
        self.put(self.gift / "map.tmx", text.replace('scenario version="1"', 'scenario version="2"'))
        self.says_only_that(r"map.tmx:\d+", "a Tiled map", "convert", "map.tmx", "out.xml")


if __name__ == "__main__":
    unittest.main()
