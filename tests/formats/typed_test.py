"""Files and flags as people save and type them give what clean ones give, or a message with the cause."""

import json
import re
import unittest
from xml.etree import ElementTree

from desk import RULES, Desk

SCENARIO, BOARD, SHEET = OUTPOST = tuple(f"outpost/{name}.xml" for name in ("outpost", "board", "counters"))
BATTLES = (OUTPOST, ("farm/farm.xml", "farm/counters.xml"), *((f"saves/{rules}.xml",) for rules in RULES))

# Attributes that are words for people, or that give a thing its id, so that their spelling counts.
WORDS = {"title", "name", "label", "text", "url", "note", "reason", "id", "key", "file", "letter"}
# Attributes that hold digits but no quantity.
LABELS = WORDS | {"hex", "hexes", "from", "to", "column", "row", "target", "goal", "path", "faces", "removed"}


def in_values(text, respell, but):
    """Respells attributes' values. A journal's text is as its game showed it, and is left alone."""
    head, mark, tail = text.partition("<journal>")
    start = head.index("?>")
    body = re.sub(r' ([a-z-]+)="([^"]*)"',
                  lambda found: found[0] if found[1] in but else f' {found[1]}="{respell(found[2])}"', head[start:])
    return head[:start] + body + mark + tail


def ascii_upper(text):
    return re.sub(r"(?<![&a-z])[a-z]+", lambda found: found[0].upper(), text)


def with_decimals(mark):
    def respell(value):
        return value + mark if re.fullmatch(r"-?(0|[1-9][0-9]{0,2})", value) else value
    return lambda text: in_values(text, respell, LABELS)


def names_in(respell):
    def name(word):
        return word[0] if word[0].startswith('"') or ":" in word[0] else respell(word[0])
    return lambda text: re.sub(r"<(?![?!])[^>]*>", lambda tag: re.sub(r'"[^"]*"|[^\s="<>/]+', name, tag[0]), text)


def declaring(encoding):
    return lambda text: text.replace('encoding="UTF-8"', f'encoding="{encoding}"', 1)


FORMS = {
    "a byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no declaration": lambda text: text.partition("\n")[2],
    "a blank first line": lambda text: "\n" + text,
    "UTF-16 that still declares UTF-8": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16, big-endian": lambda text: ("\ufeff" + declaring("UTF-16")(text)).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: declaring("UTF-16")(text).encode("utf-16-le"),
    "windows-1252": lambda text: declaring("windows-1252")(text).encode("cp1252", "xmlcharrefreplace"),
    "windows-1252 that still declares UTF-8": lambda text: text.encode("cp1252", "xmlcharrefreplace"),
    "names in capitals": names_in(str.upper),
    "names with initial capitals": names_in(str.title),
    "values in capitals": lambda text: in_values(text, ascii_upper, WORDS),
    "spaces around values": lambda text: in_values(text, lambda value: f" {value}\u00a0", ()),
    "tabs and spaces around equals signs": lambda text: re.sub(r' ([a-z-]+)="', r'\t\1 = "', text),
    "decimal commas": with_decimals(",0"),
    "decimal points": with_decimals(".00"),
}


class Typed(Desk):
    def meaning(self, file, **environment):
        """The battle as Setpiece writes it again; for a save, after its state has been through the rules."""
        (self.folder / "out.xml").unlink(missing_ok=True)
        if "saves/" in file:
            self.cli("play", file, "--players", "regular,regular", "--until-turn", "1", "--save", "out.xml", **environment)
        else:
            self.cli("convert", file, "out.xml", **environment)
        return self.read("out.xml")

    def test_each_form_of_each_file(self):
        for files in BATTLES:
            clean = self.meaning(files[0])
            for name, form in FORMS.items():
                with self.subTest(file=files[0], form=name):
                    for file in files:
                        saved = form(self.read(file))
                        (self.folder / file).write_bytes(saved if isinstance(saved, bytes) else saved.encode())
                    try:
                        self.assertEqual(self.meaning(files[0]), clean)
                    finally:
                        self.restore()

    def test_names_in_another_letter_case_are_found(self):
        clean = self.meaning(SCENARIO)
        self.change(SCENARIO, '"board.xml"', '"..\\OUTPOST\\Board.XML"')
        self.change(SCENARIO, '"counters.xml"', '".\\Counters.xml"')
        self.assertEqual(self.meaning("Outpost/OUTPOST.XML"), clean)

    def test_a_name_that_could_be_two_files_is_not_guessed(self):
        self.write("outpost/BOARD.xml", self.read(BOARD))
        self.change(SCENARIO, '"board.xml"', '"Board.xml"')
        self.assertIn('<board> names "Board.xml", but there is no file', self.refusal("check", SCENARIO))

    def test_paths_with_spaces_and_accents_in_any_locale(self):
        clean = self.meaning("ford.xml")
        (self.folder / "Mes cartes (été)/Điện Biên").mkdir(parents=True)
        self.change("ford.xml", "ford-board.xml", "Điện Biên\\le gué.XML")
        self.change("ford.xml", "ford-counters.xml", "../ford-counters.xml")
        (self.folder / "ford-board.xml").rename(self.folder / "Mes cartes (été)/Điện Biên/le gué.XML")
        (self.folder / "ford.xml").rename(self.folder / "Mes cartes (été)/Béa 2.Xml")
        for locale in ("C", "C.UTF-8", "fr_FR.ISO-8859-1"):
            self.assertEqual(self.meaning("Mes cartes (été)/Béa 2.Xml", LANG=locale, LC_ALL=locale), clean)

    def test_a_users_scenario_is_listed_whatever_the_case_of_its_extension(self):
        (self.folder / "data/setpiece/maps").mkdir(parents=True)
        self.cli("convert", "ford.xml", "data/setpiece/maps/Ford.XML")
        self.assertIn("The Post at the Ford", self.cli("check", "ford"))

    def test_thousands_are_read_unless_they_could_be_decimals(self):
        for typed, meant in (("12 000", "12000"), ("12\u202f000", "12000"), ("1,200,000", "1200000"),
                             ("1.200.000,00", "1200000")):
            self.change(SCENARIO, 'high="120"', f'high="{typed}"')
            self.assertIn(f'high="{meant}"', self.meaning(SCENARIO))
            self.restore()

    def test_what_is_ambiguous_or_misspelt_is_explained(self):
        doubt = "it could mean {} or {}, so write the one that is meant"
        for file, old, new, cause in (
                (SCENARIO, 'high="120"', 'high="1,000"', doubt.format(1000, 1)),
                (SCENARIO, 'shells="3"', 'shells="2.500"', doubt.format(2500, 2.5)),
                (SCENARIO, 'turns="5"', 'turns="1,5"', 'turns="1,5"; expected a whole number'),
                (SHEET, 'range="40"', 'range="1,5"', 'range="1,5"; expected a whole number'),
                (SCENARIO, 'turns="5"', 'turns="5" Turns="6"', "has the attribute turns twice"),
                (SCENARIO, "night-sight=", "Night_Sight=", 'did you mean "night-sight"?'),
                (SCENARIO, "shells=", "shels=", 'did you mean "shells"?'),
                (SCENARIO, 'level="2"', 'levle="2"', 'did you mean "level"?'),
                (BOARD, "cost=", "cots=", 'did you mean "cost"?'),
                (SHEET, '<reduced fire="2"', '<reduced fier="2"', 'did you mean "fire"?'),
                ("saves/corps.xml", 'stop="melee-roll"', 'stop="melee-roll" corsp="0"', 'did you mean "corps"?'),
                ("saves/siege.xml", "typed-dice=", "typeddice=", 'did you mean "typed-dice"?'),
                ("saves/siege.xml", "<objective holder=", "<objective holdr=", 'did you mean "holder"?'),
                ("saves/siege.xml", "<state turn=", "<state trun=", 'did you mean "turn"?'),
                ("saves/siege.xml", "shells=\"3\"", "shels=\"3\"", 'did you mean "shells"?'),
                ("saves/siege.xml", " verb=", " vreb=", 'did you mean "verb"?')):
            with self.subTest(new):
                text = self.read(file)
                line = text[:text.index(old)].count("\n") + 1
                self.change(file, old, new)
                message = self.refusal("check", file if "saves/" in file else SCENARIO)
                self.restore()
                self.assertRegex(message, f"{file}:{line}: .*{re.escape(cause)}")

    def test_a_saves_odds_may_have_decimal_commas(self):
        clean = self.meaning("saves/siege.xml")
        text, count = re.subn(r'((?:probability|worth)="-?\d+)\.', r"\1,", self.read("saves/siege.xml"))
        self.assertGreater(count, 0)
        self.write("saves/siege.xml", text)
        self.assertEqual(self.meaning("saves/siege.xml"), clean)

    def test_flags(self):
        def played(*flags):
            return json.loads(self.cli("play", "ford.xml", "--json", *flags))["digest"]

        self.assertEqual(played("--seed", "12 000", "--until-turn", "2,0", "--set", "Night-Sight=5.0",
                                "--players", "Regular, NOVICE"),
                         played("--seed", "12000", "--until-turn", "2", "--set", "night-sight=5",
                                "--players", "regular,novice"))
        for name, size in (("comma", "22,5"), ("point", "22.5")):
            self.cli("render", "ford.xml", "--hex-size", size, "-o", f"{name}.SVG")
        self.assertEqual(*(ElementTree.parse(self.folder / f"{name}.SVG").getroot().get("width")
                           for name in ("comma", "point")))
        study = ("study", "ford.xml", "--out", "games")
        self.assertIn('--games is "1,000"; it could mean 1000 or 1', self.refusal(*study, "--games", "1,000"))
        self.assertIn("a comma divides values", self.refusal(*study, "--set", "night-sight=1,000"))


if __name__ == "__main__":
    unittest.main()
