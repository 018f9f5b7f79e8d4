"""Holds docs/setpiece.xsd to the files that Setpiece reads and writes, with xmllint."""

import re
import subprocess
import unittest
from xml.etree import ElementTree

from desk import ROOT, RULES, Desk

XSD = ROOT / "docs/setpiece.xsd"
XS = "{http://www.w3.org/2001/XMLSchema}"
COVERED = ("scenario", "board", "counters", "guide")
MANUAL = (ROOT / "docs/formats.md").read_text(encoding="utf-8")


def covered(*folders):
    files = (file for folder in folders for file in sorted(folder.rglob("*.xml")))
    return [file for file in files if ElementTree.parse(file).getroot().tag in COVERED]


def declared(kind):
    return {each.get("name") for each in ElementTree.parse(XSD).iter(XS + kind)} - {None}


class Schema(Desk):
    def lint(self, *files):
        return subprocess.run(["xmllint", "--noout", "--nonet", "--schema", XSD, *files], cwd=self.folder,
                              capture_output=True, encoding="utf-8", check=False)

    def assert_valid(self, files):
        done = self.lint(*files)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(done.stderr.count(" validates"), len(files))

    def test_every_shipped_file_is_valid(self):
        self.assert_valid([*(ROOT / "maps").rglob("*.xml"), *(ROOT / "counters").rglob("*.xml")])

    def test_the_fixtures_are_valid_and_use_every_element(self):
        files = covered(self.folder)
        self.assert_valid(files)
        used = {element.tag for file in files for element in ElementTree.parse(file).iter()}
        self.assertLessEqual(used, declared("element"))
        self.assertEqual(declared("element") - used, set())

    def test_the_manuals_examples_are_valid(self):
        scenario = '<scenario version="1" title="T" rules="siege">{}</scenario>'
        history = scenario.format("<history>{}</history>")
        homes = {"event": scenario, "what-if": scenario, "fell": history, "episode": history,
                 "list": '<counters version="1">{}</counters>', **dict.fromkeys(COVERED, "{}")}
        files = []
        for example in re.findall(r"```xml\n(.*?)```", MANUAL, re.S):
            first = re.search(r"<([a-z-]+)", example)[1]
            if first not in ("save", "settings"):
                files.append(f"example-{len(files)}.xml")
                self.write(files[-1], homes[first].format(example))
        self.assertGreaterEqual(len(files), 9)
        self.assert_valid(files)

    def test_it_has_each_attribute_of_the_manuals_tables(self):
        parts = MANUAL[:MANUAL.index("\n## Saves")]
        cells = re.findall(r"^\|(?: `<[a-z-]+>`)? \| (`[^|]*)\|", parts, re.M)
        named = {name for cell in cells for name in re.findall(r"`([a-z-]+)[`=]", cell)}
        self.assertGreater(len(named), 50)
        self.assertEqual(named - declared("attribute"), set())

    def test_what_setpiece_writes_is_valid(self):
        (self.folder / "new").mkdir()
        for rules in RULES:
            common = ("new", "--rules", rules, "--size", "20x16")
            self.cli(*common, "--orientation", "pointy", "-o", f"new/blank-{rules}.xml")
            self.cli(*common, "--seed", "5", "-o", f"new/battle-{rules}.xml")
        for number, source in enumerate(("outpost/outpost.xml", "exchange/outpost.tmx", "exchange/counters.csv",
                                         "beatrice", "hacienda", "quatre-bras", "celaya", "quifangondo")):
            self.cli("convert", source, f"new/converted-{number}.xml")
        self.assert_valid(list((self.folder / "new").iterdir()))

    def test_slips_fail_it(self):
        for file, old, new, culprit in (
                ("outpost/outpost.xml", "hidden=", "hiden=", "hiden"),
                ("outpost/outpost.xml", "night-sight=", "night-site=", "night-site"),
                ("outpost/outpost.xml", '"besieger"', '"besiger"', "besiger"),
                ("outpost/outpost.xml", 'rules="siege"', 'rules="seige"', "seige"),
                ("outpost/outpost.xml", 'turns="5"', "", "turns"),
                ("outpost/outpost.xml", "<goal ", "<gaol ", "gaol"),
                ("outpost/board.xml", '"houses"', '"huts"', "huts"),
                ("outpost/board.xml", 'columns="8"', 'columns="2001"', "2001"),
                ("outpost/counters.xml", 'arm="guns"', 'arm="cannon"', "cannon"),
                ("outpost/counters.xml", 'fire="4"', 'fier="4"', "fier"),
                ("farm/counters.xml", "most=", "mots=", "mots"),
                ("guide.xml", '"move pan"', '"move pann"', "pann")):
            with self.subTest(new or old):
                self.change(file, old, new)
                done = self.lint(file)
                self.restore()
                self.assertEqual(done.returncode, 3)
                self.assertIn(f"'{culprit}'", done.stderr)

    def test_it_offers_the_triggers_that_the_reader_takes(self):
        event = ElementTree.parse(XSD).find(f".//{XS}element[@name='event']//{XS}attribute[@name='when']")
        *most, last = (each.get("value") for each in event.iter(XS + "enumeration"))
        self.change("outpost/outpost.xml", 'when="turn"', 'when="?"')
        self.assertIn(f"expected {', '.join(most)} or {last}\n", self.refusal("check", "outpost/outpost.xml"))

    def test_a_pointer_to_it_gets_no_warning_and_is_kept(self):
        pointer = re.search(r"`(xmlns:xsi=[^`]*)`", MANUAL)[1]
        files = ("ford.xml", "ford-board.xml", "ford-counters.xml")
        for file in files:
            self.change(file, 'version="1" ', f'version="1" {pointer} ')
        self.cli("convert", "ford.xml", "again.xml")
        self.assertEqual(self.read("again.xml").count(pointer), len(files))
        self.assert_valid([*files, "again.xml"])


if __name__ == "__main__":
    unittest.main()
