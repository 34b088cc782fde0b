"""The separating-axis figure: two polygons with one axis in focus, and a row for each axis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide.shapes.shape import Polygon
from collide.techniques.boxes import Interval
from collide.techniques.sat import candidate_axes, cast_shadows, shadow
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import dot, following, length, perpendicular, unit
from collide.view import ink
from collide.view.drawing import as_shape
from collide.view.panels import Panel
from collide.view.style import FAINT, GREY, GRID, HIT, INK, MISS, PAPER, SMALL, TEXT, A, B

TOUCH = 1e-9  # sliders move in decimal steps, which floats miss by a hair
LANE = 0.12  # each shadow lies this far to its own side of the axis
BODY = {A: "#bfdcec", B: "#f9e4bf"}
SHADE = {A: "#e6f1f7", B: "#fdf4e4"}
DAYLIGHT = "#c9efdc"

# The table is 10 wide. Its headings are at height 0, and its rows run down from there.
ROWS = 11
NAMES, BARS, ANSWERS = 1.4, 5.75, 9.35  # the middles of its columns
BAR_ROOM = 4.2


def table_panel(first: str, bottom: float = ROWS + 0.7, **options: Any) -> Panel:
    """A panel for `draw_table`, whose first column has this heading."""

    def headings(ax: Axes) -> None:
        for x, words in (NAMES, first), (BARS, "shadows"), (ANSWERS, "gap?"):
            ink.label(ax, (x, 0), words, GREY, size=SMALL)

    return Panel((-0.2, 10.4), (bottom, -0.5), grid=False, backdrop=headings, **options)


SCENE = Panel((-6.8, 6.8), (-5.9, 5.9), grid=False, height=4.05)
PANELS = (SCENE, table_panel("edge", ROWS + 2.4, shape=0.54, height=4.05))

TRIANGLE = Polygon([(0.1, -1.9), (-1.5, 1.1), (1.75, 0.75)])
BLOCK = Polygon([(-2.2, -1.35), (2.2, -1.65), (1.3, 1.65), (-1.7, 1.2)])
PENTAGON = Polygon([(-1.4, -1.7), (1.4, -1.5), (2.2, 0.5), (0, 1.8), (-2.3, 0.5)])
HEXAGON = Polygon([(-1.4, -0.8), (0, -1.6), (1.4, -1), (1.6, 0.6), (0.4, 1.7), (-1.2, 1.1)])
PAIRS = {
    "block and triangle": (BLOCK, TRIANGLE),
    "two triangles": (Polygon([(-2.25, -1.3), (2.1, -1.7), (0.25, 1.65)]), TRIANGLE),
    "two rectangles": (
        Polygon([(-2, -1.5), (2, -1.5), (2, 1.5), (-2, 1.5)]),
        Polygon([(-1.1, -1.4), (1.1, -1.4), (1.1, 1.4), (-1.1, 1.4)]),
    ),
    "pentagon and hexagon": (PENTAGON, HEXAGON),
    "small inside large": (PENTAGON, Polygon([(-0.9, -0.8), (1.1, -0.4), (-0.2, 1)])),
}
FOCUS = ["deciding", "all", *range(1, ROWS + 1)]


@dataclass(frozen=True)
class Rails:
    """Axes laid beside two shapes, clear of both, with the shadows that fall on them."""

    a: Array
    b: Array
    axes: Array  # of length 1
    sideways: Array  # from the shapes towards each axis
    distance: np.ndarray  # of each axis from the origin
    of_a: Interval
    of_b: Interval
    gaps: np.ndarray

    @classmethod
    def beside(cls, a: Array, b: Array, axes: Vector | Points, margin: Any = 0.6) -> "Rails":
        axes = unit(np.asarray(axes).reshape(-1, 2))
        sideways = -perpendicular(axes)
        distance = shadow(np.concatenate([a, b])[:, None], sideways).high + margin
        seen = cast_shadows(a, b, axes)
        gaps = np.where(abs(seen.gaps) < TOUCH, 0, seen.gaps)
        return cls(a, b, axes, sideways, distance, seen.a, seen.b, gaps)

    def kept_within(self, ax: Axes) -> "Rails":
        """The same, with each axis on the side of the shapes where the picture has more room."""
        sides = shadow(np.concatenate([self.a, self.b])[:, None], self.sideways)
        across = self.distance - sides.high - sides.low
        other = replace(self, sideways=-self.sideways, distance=across)
        low, high = ax.viewLim.get_points()
        here, there = (
            np.maximum(low - ends, ends - high).max(axis=(1, 2))
            for ends in (rails.at(rails.whole, 0.2) for rails in (self, other))
        )
        # An axis stays below the shapes while it fits, so that it seldom changes sides.
        above = self.sideways[:, 1] > 0
        swap = np.where(np.maximum(here, there) < -0.3, above, there < here)
        sideways = np.where(swap[:, None], other.sideways, self.sideways)
        return replace(self, sideways=sideways, distance=np.where(swap, across, self.distance))

    def slid_into(self, ax: Axes, i: int) -> "Rails":
        """The same, with everything slid across if axis `i` would otherwise leave the picture."""
        low, high = ax.viewLim.get_points()
        ends = self.at(self.whole, 0.4)[i]
        shift = np.maximum(low - ends.min(axis=0), 0) + np.minimum(high - ends.max(axis=0), 0)
        of_a, of_b = (Interval(*(seen + self.axes @ shift)) for seen in (self.of_a, self.of_b))
        distance = self.distance + self.sideways @ shift
        a, b = self.a + shift, self.b + shift
        return replace(self, a=a, b=b, distance=distance, of_a=of_a, of_b=of_b)

    def at(self, positions: Any, lane: float = 0) -> Array:
        """Points on the axes, from one position on each; `(n, 2, 2)` from two on each."""
        points = np.asarray(positions)[..., None] * self.axes
        points = points + (self.distance + lane)[:, None] * self.sideways
        return points.swapaxes(0, -2)

    @cached_property
    def whole(self) -> Interval:
        """The stretch of each axis that is drawn."""
        a, b = self.of_a, self.of_b
        return Interval(np.minimum(a.low, b.low) - 0.25, np.maximum(a.high, b.high) + 0.25)

    @cached_property
    def between(self) -> Interval:
        """The gap on each axis, or the stretch that the shadows share."""
        a, b = self.of_a, self.of_b
        return Interval(*np.sort([np.maximum(a.low, b.low), np.minimum(a.high, b.high)], axis=0))


def draw_axis(ax: Axes, rails: Rails, i: int = 0, bold: bool = False) -> None:
    """One axis: its shadows, dotted lines from the vertices that end them, and what it shows.

    `bold` suits large shapes.
    """
    gap, between = rails.gaps[i], rails.at(rails.between)[i]
    if gap < 0:
        ink.line(ax, between, HIT, width=24 if bold else 19, alpha=0.4)
    ink.line(ax, rails.at(rails.whole)[i], INK, width=1.3)
    for vertices, seen, lane, color in (
        (rails.a, rails.of_a, -LANE, A),
        (rails.b, rails.of_b, LANE, B),
    ):
        ends, extreme = rails.at(seen, lane)[i], _extremes(vertices, rails.axes[i])
        ink.line(ax, np.stack([extreme, ends], axis=1), color, width=1.9, style="dotted")
        ink.line(ax, ends, color, width=8 if bold else 5.5)
        ink.dots(ax, extreme, color, size=6)
    if gap > 0:
        ink.line(ax, between, MISS, width=4 if bold else 3)
    _name_axis(ax, rails, i, TEXT + 4 if bold else SMALL + 1)


def _extremes(vertices: Array, axis: Array) -> Array:
    """The vertices that cast the low and the high end of a shadow."""
    positions = dot(vertices, axis)
    return vertices[[positions.argmin(), positions.argmax()]]


def _name_axis(ax: Axes, rails: Rails, i: int, size: float) -> None:
    """Write what the axis shows just outside it, or as near there as the picture allows."""
    word, color = _finding(rails.gaps[i])
    place, outwards = rails.at(rails.between)[i].mean(axis=0), rails.sideways[i]
    half = np.array([0.36 * size * len(word) + 3, 0.75 * size])  # in points
    offset = outwards * (13 + abs(outwards) @ half)
    if not ax.get_autoscalex_on():
        point = _point(ax)
        low, high = ax.viewLim.get_points()
        place = (place + offset * point).clip(low + half * point, high - half * point)
        offset = (0, 0)
    ink.label(ax, place, word, color, size=size, bold=True, offset=tuple(offset), backing=True)


def _finding(gap: float) -> tuple[str, str]:
    return ("gap", MISS) if gap > 0 else ("touch" if gap == 0 else "overlap", HIT)


def _point(ax: Axes) -> np.ndarray:
    """One typographic point, across and up, in the panel's own units."""
    return np.divide(ax.viewLim.size, ax.bbox.size) * ax.figure.dpi / 72


def draw_shade(ax: Axes, rails: Rails, i: int = 0) -> None:
    """Tint the way from each shape to its shadow, and the light that falls into a gap.

    Draw this first, because it is opaque.
    """
    for vertices, seen, color in (rails.a, rails.of_a, A), (rails.b, rails.of_b, B):
        extreme = _extremes(vertices, rails.axes[i])[::-1]
        ink.fill(ax, np.concatenate([extreme, rails.at(seen)[i]]), SHADE[color], alpha=1)
    if rails.gaps[i] > 0:
        gap = rails.at(rails.between)[i]
        beam = np.concatenate([gap, gap[::-1] - 40 * rails.sideways[i]])
        ink.fill(ax, beam, DAYLIGHT, alpha=1, endless=True)


def draw_pair(ax: Axes, a: Array, b: Array, hit: bool) -> None:
    """Two named polygons that hide what lies behind them, with the region in both shaded."""
    _draw_bodies(ax, a, b, hit, width=2.6)
    # The letters step aside as the shapes' middles meet.
    middles = np.array([a.mean(axis=0), b.mean(axis=0)])
    aside = max(0, 1.3 - np.hypot(*(middles[1] - middles[0]))) / 2
    side = 1 if middles[1, 0] >= middles[0, 0] - 0.5 else -1
    ink.label(ax, middles[0] - (side * aside * 1.6, 0), "A", A, size=22, bold=True)
    ink.label(ax, middles[1] + (side * aside * 0.4, 0), "B", B, size=22, bold=True)


def _draw_bodies(ax: Axes, a: Array, b: Array, hit: bool, width: float) -> None:
    for vertices, color in (a, A), (b, B):
        ink.fill(ax, vertices, BODY[color], alpha=1, edge=None if hit else color, width=width)
    if hit:
        ink.fill(ax, a, "#dfa8c5", alpha=1, within=b)
        for vertices, color in (a, A), (b, B):
            ink.fill(ax, vertices, None, edge=color, width=width)


def draw_separating_line(ax: Axes, rails: Rails, i: int = 0) -> None:
    """The line through the middle of the gap on one axis."""
    middle = rails.at(np.mean(rails.between, axis=0))[i]
    far = middle - 40 * rails.sideways[i]
    ink.line(ax, [middle, far], MISS, width=2.2, style="dashed", endless=True)


def draw_separating_axes(panels: Sequence[Axes], a: Any, b: Any, focus: Any = "deciding") -> str:
    """Draw the whole test on `PANELS` and return the verdict.

    `focus` is the number of an axis, counting from 1, or "deciding", or "all".
    """
    a, b = as_shape(a).corners, as_shape(b).corners
    scene, table = panels
    rails = Rails.beside(a, b, candidate_axes(a, b), margin=0.55)
    owners = [A] * len(a) + [B] * len(b)
    deciding, numbered = _deciding(rails), isinstance(focus, int)
    missing = numbered and not 1 <= focus <= len(owners)
    chosen = None if focus == "all" else focus - 1 if numbered and not missing else deciding
    if chosen is None:
        _draw_every_axis(scene, rails, owners)
    else:
        fitted = rails.kept_within(scene).slid_into(scene, chosen)
        _draw_focus(scene, fitted, chosen, owners[chosen])

    rows = draw_table(table, rails, chosen)
    places = np.column_stack([np.full(len(rows), NAMES + 0.75), rows])
    draw_edges(table, a, b, places, 0.46 * (rows[1] - rows[0]))
    for i, (row, color) in enumerate(zip(rows, owners)):
        if i == chosen:
            ink.badge(table, (NAMES - 0.9, row), str(i + 1), color, size=TEXT)
        else:
            ink.label(table, (NAMES - 0.9, row), str(i + 1), color, bold=True)
    words, color = ("A gap: miss", MISS) if rails.gaps[deciding] > 0 else ("No gap: hit", HIT)
    ink.label(table, (5.1, ROWS + 1.55), words, color, size=18, bold=True)
    return _verdict(rails.gaps, deciding) + missing * f" These shapes have no axis {focus}."


def _deciding(rails: Rails) -> int:
    """The axis with the widest gap. Of two parallel edges, the one that faces the other shape."""
    gaps, from_b = rails.gaps.round(9), np.arange(len(rails.gaps)) >= len(rails.a)
    edges = dot(np.concatenate([rails.a, rails.b]), rails.axes)
    other = np.where(from_b, sum(rails.of_a), sum(rails.of_b)) / 2
    return int(np.where(gaps == gaps.max(), abs(edges - other), np.inf).argmin())


def _edge(rails: Rails, i: int) -> Array:
    """The edge behind an axis: its far end, then its near one."""
    starts = np.concatenate([rails.a, rails.b])
    ends = np.concatenate([following(rails.a), following(rails.b)])
    return _extremes(np.array([starts[i], ends[i]]), rails.sideways[i])


def _draw_focus(ax: Axes, rails: Rails, i: int, color: str) -> None:
    """The shapes and one axis, which the line of its edge meets at a marked right angle."""
    draw_shade(ax, rails, i)
    draw_pair(ax, rails.a, rails.b, hit=rails.gaps.max() <= 0)
    draw_axis(ax, rails, i, bold=True)
    if rails.gaps[i] > 0:
        draw_separating_line(ax, rails, i)
    (far, near), axis, outwards = _edge(rails, i), rails.axes[i], rails.sideways[i]
    foot = rails.at(dot(near, rails.axes))[i]
    inwards = axis * np.sign(dot((rails.a if color == A else rails.b).mean(axis=0) - near, axis))
    corner = foot + np.array([(0, -0.55), (0.33, -0.55), (0.33, -0.2)]) @ (inwards, outwards)
    ink.line(ax, [[near, near, foot], corner], INK, width=1.6)
    ink.line(ax, [far, near], INK, width=5)
    ink.badge(ax, 0.75 * far + 0.25 * near, str(i + 1), color, size=TEXT)


def _draw_every_axis(ax: Axes, rails: Rails, owners: Sequence[str]) -> None:
    """A small copy of the scene for each axis, so that no two axes cross."""
    count = len(owners)
    columns = 3 if count <= 9 else 4
    low, high = ax.viewLim.get_points()
    cell = (high - low) / (columns, -(-count // columns))
    contents = [np.concatenate([rails.a, rails.b, ends]) for ends in rails.at(rails.whole, 0.3)]
    scale = ((cell - (0.5, 0.9)) / np.ptp(contents, axis=1).max(axis=0)).min()
    for i, (color, content) in enumerate(zip(owners, contents)):
        left, top = low[0] + i % columns * cell[0], high[1] - i // columns * cell[1]
        middle = (content.min(axis=0) + content.max(axis=0)) / 2
        shift = (left + cell[0] / 2, top - cell[1] / 2 - 0.25) - scale * middle
        word, shade = _finding(rails.gaps[i])
        card = (left, top) + np.array([(0, 0), (1, 0), (1, -1), (0, -1)]) * (cell - 0.12)
        face, edge = (DAYLIGHT, MISS) if rails.gaps[i] > 0 else (PAPER, FAINT)
        ink.fill(ax, card + (0.06, -0.06), face, alpha=0.4, edge=edge, width=1.2)
        a, b = shift + scale * rails.a, shift + scale * rails.b
        _draw_bodies(ax, a, b, hit=rails.gaps.max() <= 0, width=1.2)
        for vertices, seen, lane, own in (a, rails.of_a, -0.22, A), (b, rails.of_b, 0.22, B):
            ends = shift + scale * rails.at(seen, lane)[i]
            guides = np.stack([_extremes(vertices, rails.axes[i]), ends], axis=1)
            ink.line(ax, guides, own, width=1.1, style="dotted")
            ink.line(ax, ends, own, width=3.5)
        ink.line(ax, shift + scale * _edge(rails, i), INK, width=3)
        ink.label(ax, (left, top), str(i + 1), color, bold=True, ha="left", offset=(6, -12))
        corner = (left + cell[0], top)
        ink.label(ax, corner, word, shade, size=SMALL, ha="right", offset=(-6, -12), bold=True)


def draw_edges(ax: Axes, a: Array, b: Array, places: Array, radius: float) -> None:
    """For each edge of `a` and then of `b`, a small copy of its polygon with that edge thick.

    `radius` is in the panel's y units, and 13 points at most.
    """
    point = _point(ax)
    size = min(radius / abs(point[1]), 13) * point
    for vertices, color, own in (a, A, places[: len(a)]), (b, B, places[len(a) :]):
        spokes = vertices - vertices.mean(axis=0)
        small = spokes / length(spokes).max() * size
        ink.fill(ax, own[:, None] + small, BODY[color], alpha=1, edge=color, width=0.8)
        ink.line(ax, own[:, None] + np.stack([small, following(small)], axis=1), INK, width=2.6)


def draw_table(ax: Axes, rails: Rails, chosen: int | None = None) -> np.ndarray:
    """One row for each axis on a `table_panel`. Returns the rows' heights, to be named."""
    count = len(rails.axes)
    pitch = ROWS / max(count, 6)
    rows = 0.55 + pitch * (np.arange(count) + 0.5)
    middles, half = sum(rails.whole) / 2, 0.3 * pitch
    # An axis serves either way round, so every row is turned to have B on the right.
    way = np.where(sum(rails.of_b) < sum(rails.of_a) - TOUCH, -1, 1)
    stretch = way * BAR_ROOM / max(8, (rails.whole.high - rails.whole.low).max() - 0.5)

    def bars(interval: Interval, top: float, bottom: float) -> np.ndarray:
        x = np.array([interval.low, interval.high, interval.high, interval.low]) - middles
        y = rows[:, None] + (top, top, bottom, bottom)
        return np.stack([BARS + (stretch * x).T, y], axis=-1)

    if chosen is not None:
        (left, right), top = ax.get_xlim(), rows[chosen] - pitch / 2
        band = [(left, top), (right, top), (right, top + pitch), (left, top + pitch)]
        ink.fill(ax, band, GRID, alpha=1)
    between, apart = bars(rails.between, -1.2 * half, 1.2 * half), rails.gaps > 0
    ink.fill(ax, between[~apart], HIT, alpha=0.25)
    ink.fill(ax, bars(rails.of_a, -0.7 * half, -0.02), A, alpha=1)
    ink.fill(ax, bars(rails.of_b, 0.02, 0.7 * half), B, alpha=1)
    ink.fill(ax, between[apart], DAYLIGHT, alpha=1, edge=MISS, width=1.6)
    for row, gap in zip(rows.tolist(), apart.tolist()):
        word, color = ("yes", MISS) if gap else ("no", GREY)
        ink.label(ax, (ANSWERS, row), word, color, bold=gap)
    return rows


def _verdict(gaps: np.ndarray, widest: int) -> str:
    count, open_ = len(gaps), int((gaps > 0).sum())
    if open_ == 1:
        return f"Apart: axis {widest + 1} shows a gap, and one gap is enough."
    if open_:
        return f"Apart: {open_} of the {count} axes show a gap. The widest is on axis {widest + 1}."
    if gaps[widest] == 0:
        return f"Touching, which counts as a hit: the shadows just meet on axis {widest + 1}."
    return f"Overlapping: none of the {count} axes shows a gap. Axis {widest + 1} comes closest."
