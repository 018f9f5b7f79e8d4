"""Imports and exports through the real editor's menus, and checks the files."""

import tempfile
import unittest
from pathlib import Path

from driver import Editor
from editor_test import cli, paint_jungle, save_new, start_blank

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples"
MAP = """<map orientation="hexagonal" width="3" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
 staggeraxis="x" staggerindex="odd"><tileset firstgid="1" name="land" tilewidth="32" tileheight="28" tilecount="3"/>
<layer name="Ground" width="3" height="2"><data encoding="csv">{}</data></layer></map>"""


class ExchangeTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def choose(self, editor, file):
        editor.wait("the browser", lambda shown: "browser" in shown)
        editor.press("ctrl+a")
        editor.paste(str(file))
        return editor.press("Return")

    def from_menu(self, editor, command, file):
        editor.click("file")
        editor.click(command)
        return self.choose(editor, file)

    def test_a_damaged_map_changes_nothing_and_a_sound_one_has_its_tiles_mapped(self):
        (self.home / "bad.tmx").write_text(MAP.format("1,1"))
        (self.home / "good.tmx").write_text(MAP.format("1,1,2,2,2,0"))
        with Editor(self.home) as editor:
            start_blank(editor, "mine")
            step = paint_jungle(editor, "0202", "0302")["undo-step"]
            self.assertEqual(self.from_menu(editor, "import-tiled", self.home / "bad.tmx")["question"], "That could not be imported")
            shown = editor.click("ok")
            self.assertEqual((shown["title"], shown["undo-step"]), ("mine", step))

            self.from_menu(editor, "import-tiled", self.home / "good.tmx")
            for control in ("tile:0", "option:Jungle", "tile:1", "option:Swamp"):
                editor.click(control)
            self.assertEqual(editor.click("import")["question"], "Save your changes?")
            self.assertEqual(editor.click("discard")["modified"], "yes")
            file = save_new(editor, "tiled")
            self.assertEqual(editor.quit(), 0)
        self.assertEqual(cli("check", file)["terrain"], {"jungle": 2, "swamp": 3})

    def test_real_ground_opens_with_its_heights(self):
        with Editor(self.home, EXAMPLES / "valley.geojson") as editor:
            editor.click("add-heights")
            self.choose(editor, EXAMPLES / "valley.asc")
            editor.click("import")
            file = save_new(editor, "valley")
            self.assertEqual(editor.quit(), 0)
        other = self.home / "by-command.xml"
        cli("convert", EXAMPLES / "valley.geojson", other, "--heights", EXAMPLES / "valley.asc")
        self.assertIn("<heights>", file.read_text(encoding="utf-8"))
        self.assertEqual(cli("check", file), cli("check", other))

    def test_every_export_and_counters_that_come_back_changed(self):
        with Editor(self.home, "beatrice") as editor:
            for commands, name in ((("export-kit", "export"), "kit.pdf"), (("export-picture", "svg", "export"), "map.svg"),
                                   (("export-tiled",), "map.tmx"), (("export-counters",), "all.csv")):
                for control in ("file", *commands):
                    editor.click(control)
                if "question" in self.choose(editor, self.home / name):
                    editor.click("ok")
                self.assertGreater((self.home / name).stat().st_size, 1000, name)

            sheet = self.home / "all.csv"
            sheet.write_text(sheet.read_text(encoding="utf-8").replace("Battalion 428", "Four hundred and twenty-eighth"), encoding="utf-8")
            self.from_menu(editor, "import-counters", sheet)
            self.assertEqual(editor.click("replace")["question"], "Other scenarios share this counter sheet")
            editor.click("own")
            file = save_new(editor, "changed")
            self.assertEqual(editor.quit(), 0)
        self.assertIn("Four hundred and twenty-eighth", file.read_text(encoding="utf-8"))
        self.assertEqual(cli("play", file)["digest"], cli("play", "beatrice")["digest"])


if __name__ == "__main__":
    unittest.main()
