"""The separating-axis figure: two polygons among their axes, and one row for each axis."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide.shapes.polygon import Polygon
from collide.techniques.boxes import Interval
from collide.techniques.sat import candidate_axes, cast_shadows, shadow
from collide.techniques.vectors import Points, dot, following, perpendicular, unit
from collide.view import ink
from collide.view.drawing import as_shape, draw, shade_shared
from collide.view.panels import Panel
from collide.view.style import FAINT, GREY, GRID, HIT, INK, MISS, SMALL, A, B

Edges = tuple[Points, Points, Points]

TOUCH = 1e-9  # sliders move in decimal steps, which floats miss by a hair
LANE = 0.09  # each shadow lies this far to its own side of the axis
ROWS = 11
NAMES = -7.5  # where the table's first column is

SCENE = Panel((-7.0, 7.0), (-5.6, 5.6), grid=False, height=4.8)
TABLE = Panel((-8.9, 13.4), (ROWS + 0.6, -0.6), grid=False, shape=0.7, height=4.8)
PANELS = (SCENE, TABLE)

TRIANGLE = Polygon([(-1.5, -1), (1.5, -0.75), (0, 1.75)])
SLAB = Polygon([(-2, -1.25), (1.25, -1.75), (2, 0.75), (-0.75, 1.75)])
PENTAGON = Polygon([(-1, -1.75), (1.25, -1.5), (2, 0.5), (0, 2), (-2, 0.5)])
HEXAGON = Polygon([(-1.5, -0.5), (-0.25, -1.5), (1.25, -1), (1.5, 0.5), (0.5, 1.5), (-1, 1)])
PAIRS = {
    "slab and triangle": (SLAB, TRIANGLE),
    "two triangles": (Polygon([(-2, -1.25), (2, -1.25), (-0.5, 2)]), TRIANGLE),
    "two rectangles": (
        Polygon([(-1.75, -1.25), (1.75, -1.25), (1.75, 1.25), (-1.75, 1.25)]),
        Polygon([(-1.5, -0.75), (1.5, -0.75), (1.5, 0.75), (-1.5, 0.75)]),
    ),
    "pentagon and hexagon": (PENTAGON, HEXAGON),
    "small inside large": (PENTAGON, Polygon([(-1, -0.65), (1, -0.65), (0, 1.2)])),
}
FOCUS = ["deciding", *range(1, ROWS + 1)]


@dataclass(frozen=True)
class Rails:
    """Axes laid beside two shapes, clear of both, with the shadows that fall on them."""

    a: Points
    b: Points
    axes: Points  # of length 1
    sideways: Points  # from the shapes towards each axis
    distance: np.ndarray  # of each axis from the origin
    of_a: Interval
    of_b: Interval
    gaps: np.ndarray

    @classmethod
    def beside(cls, a: Points, b: Points, axes: Points, margin: Any = 0.6) -> "Rails":
        axes = unit(np.reshape(axes, (-1, 2)))
        sideways = -perpendicular(axes)
        distance = shadow(np.concatenate([a, b])[:, None], sideways).high + margin
        seen = cast_shadows(a, b, axes)
        gaps = np.where(abs(seen.gaps) < TOUCH, 0, seen.gaps)
        return cls(a, b, axes, sideways, distance, seen.a, seen.b, gaps)

    def kept_within(self, ax: Axes, spare: float = 0.33) -> "Rails":
        """The same, but an axis that would leave the picture goes on the shapes' other side."""
        sides = shadow(np.concatenate([self.a, self.b])[:, None], self.sideways)
        across = self.distance - sides.high - sides.low
        other = replace(self, sideways=-self.sideways, distance=across)
        corners = ax.viewLim.get_points()
        middle, half = corners.mean(axis=0), abs(corners[1] - corners[0]) / 2
        here, there = ((abs(r.at(r.whole) - middle) - half).max(axis=(1, 2)) for r in (self, other))
        swap = (here > -spare) & (there < here)
        sideways = np.where(swap[:, None], other.sideways, self.sideways)
        return replace(self, sideways=sideways, distance=np.where(swap, across, self.distance))

    def at(self, positions: Any, lane: float = 0) -> Points:
        """Points on the axes, from one position on each; `(n, 2, 2)` from two on each."""
        points = np.asarray(positions)[..., None] * self.axes
        points = points + (self.distance + lane)[:, None] * self.sideways
        return points.swapaxes(0, -2)

    @property
    def whole(self) -> Interval:
        """The stretch of each axis that is drawn."""
        a, b = self.of_a, self.of_b
        return Interval(np.minimum(a.low, b.low) - 0.25, np.maximum(a.high, b.high) + 0.25)

    @property
    def between(self) -> Interval:
        """The gap on each axis, or the stretch that the shadows share."""
        a, b = self.of_a, self.of_b
        return Interval(*np.sort([np.maximum(a.low, b.low), np.minimum(a.high, b.high)], axis=0))


def draw_axis(ax: Axes, rails: Rails, i: int = 0) -> None:
    """One axis at full strength: its shadows, and dotted lines from the vertices that end them."""
    axis = rails.axes[i]
    if rails.gaps[i] < 0:
        ink.line(ax, rails.at(rails.between)[i], HIT, width=19, alpha=0.4)
    ink.line(ax, rails.at(rails.whole)[i], INK, width=1.3)
    for vertices, seen, lane, color in (
        (rails.a, rails.of_a, -LANE, A),
        (rails.b, rails.of_b, LANE, B),
    ):
        ends = rails.at(seen, lane * 1.3)[i]
        positions = dot(vertices, axis)
        extreme = vertices[[positions.argmin(), positions.argmax()]]
        ink.line(ax, np.stack([extreme, ends], axis=1), color, width=1.7, style="dotted")
        ink.line(ax, ends, color, width=5.5)
        ink.dots(ax, extreme, color, size=6)
    gap = rails.gaps[i]
    middle = rails.at(np.mean(rails.between, axis=0))[i]
    if gap > 0:
        ink.line(ax, rails.at(rails.between)[i], MISS, width=3)
    word = "gap" if gap > 0 else "touch" if gap == 0 else "overlap"
    x, y = rails.sideways[i]
    offset = np.array([x * (13 + 3.6 * len(word)), y * 20])
    if not ax.get_autoscalex_on():  # at the edge of the picture, the word goes on the inside
        far_end = offset + np.sign(offset) * (4.5 * len(word) + 3, 9)
        if not ax.bbox.contains(*(ax.transData.transform(middle) + far_end * ax.figure.dpi / 72)):
            offset = -offset
    color = MISS if gap > 0 else HIT
    ink.label(
        ax, middle, word, color, size=SMALL + 1, bold=True, offset=tuple(offset), backing=True
    )


def draw_separating_line(ax: Axes, rails: Rails, i: int = 0) -> None:
    """The line through the middle of the gap on one axis."""
    middle = rails.at(np.mean(rails.between, axis=0))[i]
    far = middle - 100 * rails.sideways[i]
    ink.line(ax, [middle, far], MISS, width=2.2, style="dashed", endless=True)


def draw_separating_axes(panels: Sequence[Axes], a: Any, b: Any, focus: Any = "deciding") -> str:
    """Draw the whole test on `PANELS` and return the verdict. `focus` counts axes from 1."""
    a, b = as_shape(a), as_shape(b)
    from_b = np.arange(len(a.corners) + len(b.corners)) >= len(a.corners)
    scene, table = panels
    # B's axes lie further out, so that parallel edges never put two in one place.
    rails = Rails.beside(
        a.corners, b.corners, candidate_axes(a.corners, b.corners), 0.45 + 0.3 * from_b
    )
    rails = rails.kept_within(scene)
    count, widest = len(from_b), _deciding(rails, from_b)
    chosen = focus - 1 if isinstance(focus, int) and 1 <= focus <= count else widest
    colors = [B if late else A for late in from_b]

    edges = _edges(rails)
    _draw_faint_axes(scene, rails, edges, from_b)
    draw(scene, a, b, labels="AB")
    if rails.gaps[widest] > 0:
        draw_separating_line(scene, rails, chosen if rails.gaps[chosen] > 0 else widest)
    else:
        shade_shared(scene, a, b, alpha=0.3)
    draw_axis(scene, rails, chosen)
    _draw_edges(scene, rails, edges, chosen, colors)
    rows = draw_table(table, rails, chosen)
    for i, row in enumerate(rows):
        ink.badge(table, (NAMES, row), str(i + 1), colors[i], strong=i == chosen)
    missing = (
        f" These shapes have no axis {focus}." if isinstance(focus, int) and focus > count else ""
    )
    return _verdict(rails.gaps, widest) + missing


def _deciding(rails: Rails, from_b: np.ndarray) -> int:
    """The axis with the widest gap. Of two parallel edges, the one that faces the other shape."""
    gaps = rails.gaps.round(9)
    edges = dot(np.concatenate([rails.a, rails.b]), rails.axes)
    other = np.where(from_b, rails.of_a.low + rails.of_a.high, rails.of_b.low + rails.of_b.high) / 2
    return int(np.where(gaps == gaps.max(), abs(edges - other), np.inf).argmin())


def _edges(rails: Rails) -> Edges:
    """The far and near ends of the edge behind each axis, and where its line meets that axis."""
    starts = np.concatenate([rails.a, rails.b])
    ends = np.concatenate([following(rails.a), following(rails.b)])
    backwards = dot(ends - starts, rails.sideways)[:, None] < 0
    starts, ends = np.where(backwards, ends, starts), np.where(backwards, starts, ends)
    return starts, ends, rails.at(dot(ends, rails.axes))


def _draw_faint_axes(ax: Axes, rails: Rails, edges: Edges, from_b: np.ndarray) -> None:
    _, ends, feet = edges
    ties = np.stack([ends, feet], axis=1)
    ink.line(ax, rails.at(rails.whole), GREY, width=0.7, alpha=0.6)
    for seen, lane, color, own in (rails.of_a, -LANE, A, ~from_b), (rails.of_b, LANE, B, from_b):
        ink.line(ax, rails.at(seen, lane * 0.6), color, width=2.2, alpha=0.28)
        ink.line(ax, ties[own], color, width=0.8, alpha=0.4)


def _draw_edges(ax: Axes, rails: Rails, edges: Edges, chosen: int, colors: list[str]) -> None:
    """Give each edge the number of its axis, and pick out the edge in focus."""
    starts, ends, feet = edges
    ink.line(ax, [ends[chosen], feet[chosen]], INK, width=1.3)
    ink.line(ax, [starts[chosen], ends[chosen]], INK, width=3.5)
    back, along = -0.42 * rails.sideways[chosen], 0.34 * rails.axes[chosen]
    ink.line(ax, feet[chosen] + [back, back + along, along], INK, width=1.1)
    middles = (starts + ends) / 2
    for i, middle in enumerate(middles):
        if i != chosen:
            ink.badge(ax, middle, str(i + 1), colors[i], size=9, strong=False)
    ink.badge(ax, middles[chosen], str(chosen + 1), colors[chosen])


def draw_table(ax: Axes, rails: Rails, chosen: int | None = None) -> np.ndarray:
    """One row for each axis on a `TABLE` panel. Returns the rows' heights, to be named."""
    count = len(rails.axes)
    pitch = min(ROWS / count, 1.45)
    rows = 0.55 + pitch * (np.arange(count) + 0.5)

    def bars(interval: Interval, top: float, bottom: float) -> np.ndarray:
        x = np.array([interval.low, interval.high, interval.high, interval.low]).T
        return np.stack([x, rows[:, None] + (top, top, bottom, bottom)], axis=-1)

    everything = Interval(np.full(count, -8.8), np.full(count, 13.4))
    if chosen is not None:
        ink.fill(ax, bars(everything, -pitch / 2, pitch / 2)[chosen], GRID, alpha=1)
    ink.line(
        ax, bars(Interval(np.full(count, -6.1), np.full(count, 5.8)), 0, 0)[:, :2], FAINT, width=1
    )
    between, apart = bars(rails.between, -0.38, 0.38), rails.gaps > 0
    ink.fill(ax, between[~apart], HIT, alpha=0.3)
    ink.fill(ax, between[apart], None, edge=MISS, width=1.6)
    ink.fill(ax, bars(rails.of_a, -0.24, -0.02), A, alpha=1)
    ink.fill(ax, bars(rails.of_b, 0.02, 0.24), B, alpha=1)
    for x, heading in (NAMES, "axis"), (0, "shadows"):
        ink.label(ax, (x, 0), heading, GREY, size=SMALL)
    sizes = rails.between.high - rails.between.low
    for i, (row, gap) in enumerate(zip(rows, rails.gaps)):
        words = f"gap {gap:.2f}" if gap > 0 else f"overlap {sizes[i]:.2f}" if gap else "touch"
        color = MISS if gap > 0 else HIT
        ink.label(ax, (13.2, row), words, color, size=SMALL - 0.5, ha="right", bold=bool(gap > 0))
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
