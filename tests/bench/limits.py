#!/usr/bin/env python3
"""Under a cap of 1 GB, what is over a limit is refused quickly and clearly, and what is not over one works.

--quick leaves out the trials that need large files. Other arguments choose trials by a word of their names.
"""

import base64
import os
import re
import sys
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

sys.dont_write_bytecode = True
from stock import COUNTER, GIGABYTE, Battle, cli, repeated, spreadsheet, tiled_map, write

MB = 1 << 20
SLOWEST_REFUSAL = 10  # Seconds, for the largest files.
SMALL = Battle()

Text = str | Iterable[str]
Commands = list[list[str | Path]]


@dataclass(frozen=True)
class Trial:
    name: str
    make: Callable[[], Commands]  # Makes files in the current folder.
    refusal: str = ""  # What the last command must say; empty if all must work.
    quick: bool = False


def put(name: str, *parts: Text, encoding: str = "utf-8") -> Path:
    return write(Path(name), *parts, encoding=encoding)


def taken_in(file: Path) -> Commands:
    return [["check", file] if file.suffix == ".xml" else ["convert", file, "out.xml"]]


def opened(name: str, *parts: Text, encoding: str = "utf-8") -> Commands:
    return taken_in(put(name, *parts, encoding=encoding))


def with_more(*parts: Text, encoding: str = "utf-8") -> Commands:
    return opened("a.xml", SMALL.scenario(*parts), encoding=encoding)


def whole_life(scenario: Iterable[str]) -> Commands:
    put("a.xml", scenario)
    return [
        ["check", "a.xml"],
        ["convert", "a.xml", "out.xml"],
        ["play", "out.xml", "--until-turn", "0", "--save", "save.xml"],
        ["play", "save.xml", "--until-turn", "0", "--save", "again.xml"],
    ]


def too_large(name: str, start: str = "") -> Path:
    os.truncate(put(name, start), 256 * MB + 1)
    return Path(name)


def naming_board(name: str | Path) -> Commands:
    return opened("a.xml", SMALL.scenario(board=[f'<board file="{name}"/>\n']))


def naming_sheets(names: Iterable[str | Path]) -> Commands:
    return opened("a.xml", SMALL.scenario(sheet=[f'<counters file="{name}"/>\n' for name in names]))


def link_loop() -> str:
    Path("one.xml").symlink_to("two.xml")
    Path("two.xml").symlink_to("one.xml")
    return "one.xml"


def copies(count: int, *sheet: Text) -> Iterator[str]:
    put("0.xml", *sheet)
    for at in range(1, count):
        os.link("0.xml", f"{at}.xml")
    return (f"{at}.xml" for at in range(count))


def save_with(before: str, *parts: Text) -> Commands:
    cli("play", put("a.xml", SMALL.scenario()), "--until-turn", "0", "--save", "save.xml")
    head, mark, tail = Path("save.xml").read_text().partition(before)
    return opened("save.xml", head, *parts, mark, tail)


def resumed(commands: Commands) -> Commands:
    return [*commands, ["play", "save.xml", "--until-turn", "0", "--save", "again.xml"], ["check", "again.xml"]]


def seen(inside: Text) -> Iterator[str]:
    return chain(
        ['<roll side="red" faces="1"><seen by="red">'],
        [inside] if isinstance(inside, str) else inside,
        ["</seen></roll>\n"],
    )


def numbered(pattern: str, count: int) -> Iterator[str]:
    return (pattern.format(at) for at in range(count))


def packed_layers(count: int) -> Commands:
    cells = base64.b64encode(zlib.compress(bytes([1, 0, 0, 0]) * 4_000_000, 1)).decode()
    packing = 'encoding="base64" compression="zlib"'
    return opened(
        "a.tmx", tiled_map(2000, [cells], [f"<layer><data {packing}>{cells}</data></layer>\n"] * (count - 1), packing)
    )


def tiled_loops() -> Commands:
    put("set.tsx", '<tileset source="set.tsx"/>')
    put("thing.tx", '<template><tileset firstgid="1" source="a.tmx"/><object template="thing.tx"/></template>')
    sets = [
        f'<tileset firstgid="{at + 2}" source="{name}"/>' for at, name in enumerate(["set.tsx", "a.tmx", link_loop()])
    ]
    return opened("a.tmx", tiled_map(1, ["1"], [*sets, '<objectgroup><object template="thing.tx"/></objectgroup>']))


def there_and_back(ending: str) -> Commands:
    put("a.xml", Battle(side=2000, hexsides=400_000, counters=20_000, formations=5000).scenario())
    return [["convert", "a.xml", "b" + ending], ["convert", "b" + ending, "c.xml"]]


def on_board(*parts: Text) -> Iterator[str]:
    return SMALL.scenario(
        board=SMALL.board(chain.from_iterable([part] if isinstance(part, str) else part for part in parts))
    )


def as_wall(runs: Text) -> Iterator[str]:
    return on_board('<feature id="wall">', runs, "</feature>")


def as_run(name: str, words: Iterable[str]) -> Iterator[str]:
    return as_wall(chain([f"<{name}>"], words, [f"</{name}>"]))


def over(**counts: int) -> Commands:
    return opened("a.xml", Battle(**{"side": 300, "formations": 4, "counters": 4, **counts}).scenario())


def generated() -> Commands:
    return [
        ["new", "--rules", "siege", "--size", "2000x2000", "--seed", "1", "--units", "10000", "-o", "a.xml"],
        ["play", "a.xml", "--until-turn", "0", "--save", "save.xml"],
        ["play", "save.xml", "--until-turn", "0", "--save", "again.xml"],
        ["convert", "a.xml", "a.tmx"],
        ["convert", "a.tmx", "b.xml"],
    ]


def at_the_limits(rules: str) -> Commands:
    return whole_life(Battle(rules, 2000, hexsides=2_000_000, counters=20_000, formations=5000).scenario())


LARGER = r"^\S+: the file is larger than the limit of 256 MB$"
UNPACKS = r"^\S+:\d+: .* to more than the limit of 256 MB$"
NESTED = r"^\S+:\d+: .* nested more than 64 deep$"
POINT = '{"type":"Point","coordinates":[0,0]}'
LINE = '{"type":"LineString","coordinates":[[0,0],[4,4]]}'
ATTRIBUTES = " ".join(f'a{at}=""' for at in range(900))
STEP = '<roll side="red" faces="1"/>\n'


def more_than(what: str) -> str:
    return rf"^\S+:\d+: .*more than the limit of {what}$"


def longer_than(what: str) -> str:
    return rf"^\S+:\d+: .*longer than the limit of {what}$"


QUICK: list[tuple[str, Callable[[], Commands], str]] = [
    (
        "2001 columns",
        lambda: opened("a.xml", SMALL.scenario(board=['<board columns="2001" rows="9"/>'])),
        r"^a.xml:4: .* 1 to 2000$",
    ),
    ("2001 columns, TMX", lambda: opened("a.tmx", tiled_map(2001, [])), r"^a.tmx:1: .* the limit is 2000 by 2000$"),
    ("2001 columns, GeoJSON", lambda: opened("a.geojson", LINE), r"^a.geojson.*2,?000"),
    ("20,001 counters", lambda: over(counters=20_001), more_than("20,000 counters")),
    (
        "20,001 counters on three sheets",
        lambda: naming_sheets(copies(3, Battle(counters=6667).sheet())),
        more_than("20,000 counters"),
    ),
    (
        "20,001 counters, CSV",
        lambda: opened("a.csv", spreadsheet(20_001)),
        r"^a.csv:20002: .* limit of 20,?000 counters$",
    ),
    ("20,001 units", lambda: with_more(repeated("<unit/>\n", 19_999)), more_than("20,000 units")),
    *(
        (f"20,001 {kind}", partial(over, **{kind: 20_001}), more_than(f"20,000 {kind}"))
        for kind in ("markers", "objectives", "goals", "areas")
    ),
    ("100,001 labels", lambda: over(labels=100_001), more_than("100,000 labels")),
    ("2,001 events", lambda: over(events=2001), more_than("2,000 events")),
    *(
        (f"over 256 MB, {name}", lambda name=name: taken_in(too_large(name)), LARGER)
        for name in ("a.xml", "a.tmx", "a.csv", "a.geojson")
    ),
    ("over 256 MB, a named board", lambda: naming_board(too_large("b.xml", "<board>")), LARGER),
    ("over 256 MB, a named sheet", lambda: naming_sheets([too_large("b.xml", "<counters>")]), LARGER),
    ("65 levels", lambda: with_more("<a>" * 64, "</a>" * 64), NESTED),
    ("65 levels, TMX", lambda: opened("a.tmx", tiled_map(1, ["1"], ["<group>" * 64, "</group>" * 64])), NESTED),
    ("65 levels, GeoJSON", lambda: opened("a.geojson", '{"a":', "[" * 64), NESTED),
    (
        "a scenario that names itself",
        lambda: naming_board("a.xml"),
        r'^a.xml:4: <board> names "a.xml", which is this very file$',
    ),
    (
        "a board that names itself",
        lambda: naming_board(put("b.xml", '<board version="1" file="b.xml"/>')),
        r"^b.xml:1: <board> needs the attribute columns",
    ),
    ("links in a loop", lambda: naming_board(link_loop()), r"^a.xml:4: .* goes round in a loop$"),
    (
        "a sheet named twice",
        lambda: naming_sheets([put("b.xml", SMALL.sheet()), "./b.xml"]),
        r"^a.xml:\d+: .* as line \d+ has already$",
    ),
    (
        "a sheet named 5,000 times",
        lambda: naming_sheets([put("b.xml", SMALL.sheet())] * 5000),
        more_than("1,000 counter sheets"),
    ),
    ("tilesets and templates that loop", tiled_loops, ""),
    ("a long name", lambda: with_more(f'<level margin="1" name="{"x" * 1001}"/>'), longer_than("1,000 bytes")),
    ("a long text", lambda: with_more("<summary>", "x" * 1_000_001, "</summary>"), longer_than("1,000,000 bytes")),
    ("1,001 attributes", lambda: with_more("<a", numbered(' a{}=""', 1001), "/>"), more_than("1,?000 attributes")),
    (
        "1,024 jobs",
        lambda: [["study", put("a.xml", SMALL.scenario()), "--games", "200", "--jobs", "1024", "--out", "study"]],
        "",
    ),
]

LARGE: list[tuple[str, Callable[[], Commands], str]] = [
    ("60 million elements", lambda: with_more(repeated("<a/>", 60_000_000)), UNPACKS),
    (
        "2 million elements with text",
        lambda: with_more(repeated("<a>x</a>y", 1_040_000), repeated(" ", 240 * MB)),
        UNPACKS,
    ),
    (
        "a million elements in a file of 250 MB",
        lambda: with_more(repeated("<a/>" + " " * 250, 1_000_000)),
        more_than("200,000 lesser.*"),
    ),
    ("80 million levels", lambda: with_more(repeated("<a>", 80_000_000)), UNPACKS),
    ("30 million comments", lambda: with_more(repeated("<!---->", 30_000_000)), UNPACKS),
    ("30 million attributes", lambda: with_more(repeated(f"<a {ATTRIBUTES}/>\n", 33_000)), UNPACKS),
    ("one attribute of 250 MB", lambda: with_more('<a b="', repeated("x", 250 * MB), '"/>'), longer_than("16 MB")),
    ("one text of 250 MB", lambda: with_more("<summary>", repeated("x ", 125 * MB), "</summary>"), UNPACKS),
    ("100 million ampersands", lambda: with_more(repeated("&", 100 * MB)), r'^a.xml:\d+: a bare "&"'),
    ("windows-1252 that grows", lambda: with_more(repeated("€", 250 * MB), encoding="cp1252"), UNPACKS),
    ("UTF-16 that grows", lambda: with_more(repeated("€", 125 * MB), encoding="utf-16"), UNPACKS),
    (
        "20 million bad hexes",
        lambda: opened("a.xml", as_run("hexes", repeated("hexes ", 20_000_000))),
        r"^a.xml:\d+: <hexes> lists",
    ),
    (
        "500,001 runs",
        lambda: opened("a.xml", as_wall(repeated("<hexes>0101 0102</hexes>\n", 500_001))),
        more_than("500,000 runs"),
    ),
    (
        "five sheets of 60 MB",
        lambda: naming_sheets(copies(5, '<counters version="1"/>', repeated(" ", 60 * MB))),
        r"^a.xml:\d+: together.* 256 MB$",
    ),
    ("a million steps", lambda: save_with("</journal>", repeated("<roll/>", 1_000_000)), UNPACKS),
    (
        "a journal that repeats its markers",
        lambda: save_with(
            "</journal>",
            seen(["<markers>", "<marker/>" * 10_000, "</markers>"]),
            *(seen("<markers/>") for _ in range(5000)),
        ),
        UNPACKS,
    ),
    (
        "a journal that repeats a long name",
        lambda: save_with(
            "</journal>", seen([f'<counter handle="0" name="{"x" * MB}"/>', '<counter handle="0"/>' * 5000])
        ),
        UNPACKS,
    ),
    ("a state of 900,000 elements", lambda: save_with("</state>", repeated("<unit/>", 900_000)), UNPACKS),
    ("17 packed layers, TMX", lambda: packed_layers(17), UNPACKS),
    (
        "60 million elements, TMX",
        lambda: opened("a.tmx", tiled_map(1, ["1"], repeated("<a/>", 60_000_000))),
        more_than("750,?000 elements.*"),
    ),
    ("250 MB besides the cells, TMX", lambda: opened("a.tmx", tiled_map(1, ["1"], repeated(" ", 250 * MB))), UNPACKS),
    ("250 MB, CSV", lambda: opened("a.csv", repeated(",", 250 * MB)), r"^a.csv: .* limit of 64 MB for CSV$"),
    ("60 million cells, CSV", lambda: opened("a.csv", repeated(",", 60 * MB)), more_than("16,?384 columns")),
    (
        "6 million points, GeoJSON",
        lambda: opened("a.geojson", repeated(POINT + "\n", 6_000_000)),
        r"^a.geojson:\d+: it has more than 1 million points",
    ),
    (
        "windows-1252 that grows, GeoJSON",
        lambda: opened("a.geojson", '{"a":"', repeated("€", 250 * MB), encoding="cp1252"),
        UNPACKS,
    ),
    ("250 MB of line ends", lambda: with_more(repeated("\r\n", 125 * MB)), ""),
    ("a million comments", lambda: whole_life(SMALL.scenario(repeated("<!---->\n", 1_000_000))), ""),
    (
        "a million unknown attributes",
        lambda: whole_life(on_board(repeated(f'<label text="x" hex="0101" {ATTRIBUTES}/>\n', 1100))),
        "",
    ),
    (
        "120 MB of text",
        lambda: whole_life(SMALL.scenario("<briefing>", repeated(f"<p>{'word ' * 200_000}</p>", 110), "</briefing>")),
        "",
    ),
    ("a run of 100 MB", lambda: whole_life(as_run("hexsides", repeated("0505:n,s,n,s,n,s,n,s ", 5_000_000))), ""),
    (
        "an area of 100 MB",
        lambda: whole_life(on_board('<area name="All">', repeated("0505 ", 20_000_000), "</area>")),
        "",
    ),
    ("500,000 runs", lambda: whole_life(as_wall(repeated("<hexes>0101 0102</hexes>\n", 500_000))), ""),
    ("150,000 steps", lambda: resumed(save_with("</journal>", repeated(STEP, 150_000))), ""),
    (
        "a save that must lose its first steps",
        lambda: resumed(
            save_with(
                "</journal>",
                repeated(STEP.replace("/>", f'><note text="{"x" * 900}"/></roll>'), 100_000),
            )
        ),
        "",
    ),
    ("16 packed layers, TMX", lambda: packed_layers(16), ""),
    (
        "700,000 objects, TMX",
        lambda: opened(
            "a.tmx", tiled_map(1, ["1"], chain(["<objectgroup>"], repeated("<object/>", 700_000), ["</objectgroup>"]))
        ),
        "",
    ),
    *((f"2000x2000 with 20,000 counters, {rules}", partial(at_the_limits, rules), "") for rules in COUNTER),
    *(
        (f"2000x2000 with 20,000 counters, to {ending} and back", partial(there_and_back, ending), "")
        for ending in (".tmx", ".csv")
    ),
    (
        "20,000 of everything",
        lambda: whole_life(Battle("siege", 300, 0, 20_000, 20_000, 2000, *[20_000] * 5).scenario()),
        "",
    ),
    ("2000x2000, generated", generated, ""),
    ("a large picture", lambda: [["render", "dien-bien-phu", "-o", "out.png"]], ""),
    (
        "a study by experts",
        lambda: [
            [
                "study",
                "beatrice",
                "--games",
                "8",
                "--players",
                "expert,expert",
                "--effort",
                "1",
                "--jobs",
                "64",
                "--out",
                "study",
            ]
        ],
        "",
    ),
]


def attempt(trial: Trial, cap: int | None) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        outcomes = []
        for command in trial.make():
            outcomes.append(cli(*command, cap=cap))
            if outcomes[-1].status != 0:
                break
        os.chdir("/")
    last = outcomes[-1]
    if trial.refusal:
        met = last.status == 1 and re.search(trial.refusal, last.said, re.MULTILINE) is not None
        met = met and (trial.quick or last.seconds <= SLOWEST_REFUSAL)
    else:
        met = last.status == 0
    print(
        f"  {trial.name:<54}{'refused' if trial.refusal else 'works':<8}{max(each.seconds for each in outcomes):>6.2f} s"
        f"{max(each.megabytes for each in outcomes):>6.0f} MB"
        + ("" if met else f"  MISSED: command {len(outcomes)} ended with {last.status}: {last.said[-300:]}"),
        flush=True,
    )
    return met


def main() -> int:
    words = [word for word in sys.argv[1:] if word != "--quick"]
    trials = [Trial(*each, quick=True) for each in QUICK]
    if "--quick" not in sys.argv:
        trials += [Trial(*each) for each in LARGE]
    # A sanitizer sets aside terabytes of address space.
    cap = None if "Sanitizer" in cli("--version", cap=GIGABYTE).said else GIGABYTE
    results = [attempt(trial, cap) for trial in trials if not words or any(word in trial.name for word in words)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
