"""Files of any size for the benchmarks of limits and growth, and a way to measure setpiece-cli on them.

Everything is written piece by piece, since a child's peak memory starts from that of its parent.
"""

import os
import resource
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

GIGABYTE = 1 << 30

# A counter's attributes under each rule set.
COUNTER = {
    "siege": 'steps="2" fire="2" close="3"',
    "mexico": 'steps="1"',
    "bush-war": 'steps="1"',
    "corps": 'steps="4"',
    "platoon": 'steps="4"',
}


@dataclass(frozen=True)
class Outcome:
    status: int
    said: str
    seconds: float  # Of the processor, which others' work does not lengthen.
    megabytes: float


def cli(*arguments: str | Path, cap: int | None = None) -> Outcome:
    """Runs setpiece-cli, with at most `cap` bytes of address space."""

    def restrain() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
        if cap is not None:
            resource.setrlimit(resource.RLIMIT_AS, (cap, cap))

    program = Path(os.environ["SETPIECE_BIN_DIR"]) / "setpiece-cli"
    with tempfile.TemporaryFile() as errors:
        child = subprocess.Popen(
            [program, *arguments],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            preexec_fn=restrain,
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read(1 << 18).decode(errors="replace")
    return Outcome(child.returncode, said, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def write(file: Path, *parts: str | Iterable[str], encoding: str = "utf-8") -> Path:
    with file.open("w", encoding=encoding, newline="") as out:
        for part in parts:
            out.writelines([part] if isinstance(part, str) else part)
    return file


def repeated(piece: str, times: int) -> Iterator[str]:
    batch = max(1, 65536 // len(piece))
    for done in range(0, times, batch):
        yield piece * min(batch, times - done)


@dataclass(frozen=True)
class Battle:
    """A sound scenario with so many of each thing. The first side fills the top rows, the second the bottom."""

    rules: str = "siege"
    side: int = 10
    hexsides: int = 0
    counters: int = 2
    formations: int = 2
    events: int = 0
    goals: int = 0
    objectives: int = 1
    markers: int = 0
    labels: int = 0
    areas: int = 0

    def hex(self, number: int) -> str:
        """Counted row by row from the top left, or backwards from the bottom right."""
        row, column = divmod(number % self.side**2, self.side)
        digits = max(2, len(str(self.side)))
        return f"{column + 1:0{digits}}{row + 1:0{digits}}"

    def formation(self, counter: int) -> int:
        return counter * self.formations // self.counters

    def board(self, more: Iterable[str] = ()) -> Iterator[str]:
        yield f'<board version="1" columns="{self.side}" rows="{self.side}">\n'
        yield '<terrain id="open" key="."/><terrain id="hill"/>\n'
        for layer, keys in (("ground", "...hh.."), ("heights", "0001100")):
            yield f"<{layer}>\n"
            for row in range(self.side):
                yield f"<row>{(keys * (self.side // 7 + 2))[row % 7 :][: self.side]}</row>\n"
            yield f"</{layer}>\n"
        yield '<feature id="stream">\n'
        for first in range(0, self.hexsides // 2, 10):
            yield f"<hexsides>{' '.join(self.hex(at) + ':ne,se' for at in range(first, first + 10))}</hexsides>\n"
        yield "</feature>\n"
        for at in range(self.areas):
            yield f'<area name="Area {at}">{" ".join(self.hex(-5 * at - each) for each in range(1, 6))}</area>\n'
        for at in range(self.labels):
            yield f'<label text="Place {at}" hex="{self.hex(at)}"/>\n'
        yield from more
        yield "</board>\n"

    def sheet(self) -> Iterator[str]:
        yield f'<counters version="1" rules="{self.rules}">\n'
        for at in range(self.counters):
            if at == 0 or self.formation(at) != self.formation(at - 1):
                yield f'{"</formation>" if at else ""}<formation name="Formation {self.formation(at)}" colour="#dd9a84">\n'
            yield f'<counter id="c{at}" label="{at}" name="Company {at}" {COUNTER[self.rules]}/>\n'
        yield "</formation></counters>\n"

    def setup(self) -> Iterator[str]:
        for at in range(self.counters):
            first = self.formation(at) < self.formations // 2
            yield f'<unit counter="c{at}" side="{"red" if first else "blue"}" hex="{self.hex(at if first else at - self.counters)}"/>\n'
        for at in range(self.markers):
            yield f'<marker kind="trench" side="red" hex="{self.hex(at)}"/>\n'
        for at in range(self.objectives):
            yield f'<objective name="Objective {at}" hex="{self.hex(self.side**2 // 3 + at)}" points="1"/>\n'
        for at in range(self.events):
            yield f'<event name="Event {at}" when="turn" turn="{1 + at % 4}"><score side="red" points="1"/>'
            yield f'<withdraw units="Formation {at % (self.formations - 2) + 1}"/></event>\n'
        for at in range(self.goals):
            yield f'<goal units="Formation {at % self.formations}" stance="hold" hex="{self.hex(at)}"/>\n'

    def scenario(
        self, *more: str | Iterable[str], board: Iterable[str] = (), sheet: Iterable[str] = ()
    ) -> Iterator[str]:
        """`board` and `sheet` stand in for its own."""
        yield f'<scenario version="1" title="Stock" rules="{self.rules}">\n'
        yield '<side id="red" colour="#b8452f" points-a-step="1"/><side id="blue" colour="#3d5f9e" points-a-step="1"/>\n'
        yield '<calendar start="1954-03-13 10:00" turns="4"/>\n'
        yield from board or self.board()
        yield from sheet or self.sheet()
        yield from self.setup()
        for part in more:
            yield from [part] if isinstance(part, str) else part
        yield "</scenario>\n"


def tiled_map(
    side: int, data: Iterable[str], more: Iterable[str] = (), packing: str = 'encoding="csv"'
) -> Iterator[str]:
    size = f'width="{side}" height="{side}"'
    yield f'<map orientation="hexagonal" staggeraxis="x" {size} tilewidth="60" tileheight="52" hexsidelength="30">\n'
    yield '<tileset firstgid="1" name="ground" tilewidth="60" tileheight="52"><tile id="0" type="open"/></tileset>\n'
    yield f'<layer name="Ground" {size}><data {packing}>'
    yield from data
    yield "</data></layer>\n"
    yield from more
    yield "</map>\n"


def spreadsheet(counters: int) -> Iterator[str]:
    yield "id,name,formation,steps,fire,rules\n"
    for at in range(counters):
        yield f"c{at},Company {at},Formation {at // 4},2,3,siege\n"


def geojson(side: int) -> Iterator[str]:
    """A square of so many plots a side, each 500 m wide, with a wood, a stretch of road and one of stream."""
    step = 0.0045
    yield '{"type":"FeatureCollection","features":['
    for at in range(side * side):
        x, y = at % side * step, at // side * step
        ring = [[x, y], [x + step / 2, y], [x + step / 2, y + step / 2], [x, y + step / 2], [x, y]]
        for tag, form, points in (
            ('"natural":"wood"', "Polygon", [ring]),
            ('"highway":"primary"', "LineString", [[x, y], [x + step, y]]),
            ('"waterway":"stream"', "LineString", [[x, y], [x, y + step]]),
        ):
            comma = "," if at or form != "Polygon" else ""
            yield f'{comma}{{"type":"Feature","properties":{{{tag}}},"geometry":{{"type":"{form}","coordinates":{points}}}}}\n'
    yield "]}\n"
