#!/usr/bin/env python3
"""Whether time and memory grow in step with the input: each command at a usual size and at ten times it.

Figures are processor time (the least of several runs) and peak memory, less those of the same command on the
smallest input. Arguments choose axes by a word of their names.
"""

import math
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

sys.dont_write_bytecode = True
from stock import COUNTER, Battle, cli, geojson, spreadsheet, write

RUNS = 3
MOST_GROWTH = 20  # Ten is in step, and a hundred is quadratic. Sorting and the processor's caches add a little.
# Less than these cannot be told from the start-up's own variation.
LEAST_SECONDS = 0.005
LEAST_MEGABYTES = 1.0

Command = tuple[str, list[str | Path]]
# Makes its files in a folder at 0, 1 or 10 times the usual size, and gives the commands to measure.
Axis = Callable[[Path, int], Iterator[Command]]


def life_of(folder: Path, battle: Battle) -> Iterator[Command]:
    scenario, save = write(folder / "in.xml", battle.scenario()), folder / "save.xml"
    yield "read and check", ["check", scenario]
    yield "read and write", ["convert", scenario, folder / "out.xml"]
    yield "start and save", ["play", scenario, "--until-turn", "0", "--save", save]
    yield "resume", ["check", save]


def battles(base: Battle, **usual: int) -> Axis:
    def axis(folder: Path, times: int) -> Iterator[Command]:
        counts = {name: max(count * times, getattr(base, name)) for name, count in usual.items()}
        return life_of(folder, replace(base, **counts))

    return axis


def side_for(usual: int, times: int) -> int:
    return max(round(usual * math.sqrt(times)), 10)


def hexes(folder: Path, times: int) -> Iterator[Command]:
    return life_of(folder, Battle(side=side_for(600, times)))


def journal(folder: Path, times: int) -> Iterator[Command]:
    save = folder / "save.xml"
    succeed(["play", "spicheren", "--save", save, *([] if times else ["--until-turn", "0"])])
    head, _, rest = save.read_text().partition("<journal>")
    steps, _, tail = rest.partition("</journal>")
    write(save, head, "<journal>", [steps] * max(times, 1), "</journal>", tail)
    yield "resume", ["check", save]
    yield "read and write", ["convert", save, folder / "out.xml"]


def tiled(folder: Path, times: int) -> Iterator[Command]:
    counters = max(500 * times, 2)
    battle = Battle(
        side=side_for(200, times), hexsides=10_000 * times, counters=counters, formations=max(counters // 4, 2)
    )
    yield "write", ["convert", write(folder / "in.xml", battle.scenario()), folder / "map.tmx"]
    yield "read", ["convert", folder / "map.tmx", folder / "out.xml"]


def sheets(folder: Path, times: int) -> Iterator[Command]:
    yield "read", ["convert", write(folder / "in.csv", spreadsheet(max(2000 * times, 1))), folder / "out.xml"]
    yield "write", ["convert", folder / "out.xml", folder / "out.csv"]


def ground(folder: Path, times: int) -> Iterator[Command]:
    plots = max(round(30 * math.sqrt(times)), 1)
    yield "read", ["convert", write(folder / "in.geojson", geojson(plots)), folder / "out.xml"]


WIDE = Battle(side=300)
AXES: dict[str, Axis] = {
    "360,000 hexes": hexes,
    "100,000 hexsides": battles(Battle(side=800), hexsides=100_000),
    **{
        f"2,000 counters in 500 formations, {rules}": battles(replace(WIDE, rules=rules), counters=2000, formations=500)
        for rules in COUNTER
    },
    "2,000 counters in 2 formations": battles(WIDE, counters=2000),
    "200 events and 2,000 goals, on 1,000 counters": battles(
        WIDE, events=200, goals=2000, counters=1000, formations=250
    ),
    "2,000 objectives": battles(WIDE, objectives=2000),
    "2,000 markers": battles(WIDE, markers=2000),
    "2,000 labels and areas, with 200 objectives": battles(WIDE, labels=2000, areas=2000, objectives=200),
    "a journal of one whole battle": journal,
    "TMX of 40,000 hexes and 500 counters": tiled,
    "CSV of 2,000 counters": sheets,
    "GeoJSON of 2,700 features": ground,
}


def succeed(arguments: list[str | Path]) -> tuple[float, float]:
    outcome = cli(*arguments)
    if outcome.status != 0:
        sys.exit(f"setpiece-cli {arguments[0]} ended with {outcome.status}: {outcome.said[:500]}")
    return outcome.seconds, outcome.megabytes


def measure(axis: Axis, times: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        runs = 1 if times > 1 else RUNS
        return {name: min(succeed(arguments) for _ in range(runs)) for name, arguments in axis(Path(scratch), times)}


def report(name: str, axis: Axis) -> bool:
    start, usual, large = (measure(axis, times) for times in (0, 1, 10))
    print(f"  {name}")
    met = True
    for step, (base_seconds, base_megabytes) in start.items():
        seconds = [max(size[step][0] - base_seconds, LEAST_SECONDS) for size in (usual, large)]
        megabytes = [max(size[step][1] - base_megabytes, LEAST_MEGABYTES) for size in (usual, large)]
        growth = (seconds[1] / seconds[0], megabytes[1] / megabytes[0])
        in_step = max(growth) <= MOST_GROWTH
        met = met and in_step
        print(
            f"    {step:<16}{seconds[0] * 1000:>7.0f} ms {seconds[1] * 1000:>7.0f} ms  x{growth[0]:<6.1f}"
            f"{megabytes[0]:>6.1f} MB {megabytes[1]:>6.1f} MB  x{growth[1]:<6.1f}{'' if in_step else 'MISSED'}",
            flush=True,
        )
    return met


if __name__ == "__main__":
    print(f"  At the size named, then at ten times it. Target: x{MOST_GROWTH} or less.")
    chosen = [name for name in AXES if len(sys.argv) == 1 or any(word in name for word in sys.argv[1:])]
    results = [report(name, AXES[name]) for name in chosen]
    sys.exit(0 if all(results) else 1)
