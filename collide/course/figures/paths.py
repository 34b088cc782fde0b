"""Pictures for lesson 07, inside a path."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.path import Path

from collide import Path2D, Point, overlaps
from collide.course.checker.cases import rectangle, vertices
from collide.techniques.circles import way_to_segment
from collide.techniques.exact import orientation
from collide.techniques.types import Array, Pair, Points, Vector
from collide.techniques.vectors import cross, dot, following, length, turned, unit, vector
from collide.techniques.winding import crossing, filled, inside_path, on_edge, ring_edges
from collide.view import Panel, draw, ink
from collide.view.drawing import area
from collide.view.style import GREY, GRID, HIT, INK, MISS, SMALL, TEXT, A, B

FAR = 30  # a ray this long leaves every panel
FINE = 10**6  # see `_whole`


def _spiral() -> Array:
    """A band that coils round twice and a quarter."""
    degrees = np.arange(0, 811, 22.5)
    outer, inner = (turned(vector(start + degrees / 260, 0), degrees + 90) for start in (1.1, 0.4))
    return np.concatenate([outer, inner[::-1]]) * (1.4, 0.95) + (0.35, -0.2)


SHAPES = {
    "spiral": [_spiral()],
    "comb": [
        vertices(
            *[(-5, -3), (5, -3), (5, 3), (3, 3), (3, -1), (1, -1)],
            *[(1, 3), (-1, 3), (-1, -1), (-3, -1), (-3, 3), (-5, 3)],
        )
    ],
    "lake with an island": [
        vertices((-5, -2), (-1, -3.5), (4, -3), (5.5, 1), (2, 3.5), (-4, 3)),
        vertices((-3, 2), (2, 2), (4, 0), (2, -2), (-3, -1.5)),
        vertices((-1.5, -0.5), (1.5, -1), (2, 0.5), (0, 1.2)),
    ],
}
PATHS = {
    "star": [vertices((0, 4), (-3, -4), (5, 1), (-5, 1), (3, -4))],
    "nested, the same way": [rectangle(-4, -4, 8, 8), rectangle(-2, -2, 4, 4)],
    "nested, opposite ways": [rectangle(-4, -4, 8, 8), rectangle(-2, -2, 4, 4)[::-1]],
    "two squares": [rectangle(-4, -4, 6, 6), rectangle(-2, -2, 6, 6)],
    "bow tie": [vertices((-4, -3), (4, 3), (4, -3), (-4, 3))],
}
PEAKS = vertices((0, 0), (10, 0), (12, 1), (9, 4), (6, 2), (4, 3), (3, 3), (2, 5), (0, 5))
POLICIES = {"both ends": -0.8, "neither": -1.65, "lower end": -2.5}  # and their rows' heights
LOW, HIGH = np.sort([PEAKS[:, 1], following(PEAKS)[:, 1]], axis=0)
HEART = "M 0 -4 C 9 2 3 7 0 2.5 C -3 7 -9 2 0 -4"


def _draw_peaks(ax: Axes) -> None:
    for y in range(6):
        ink.line(ax, [(-0.2, y), (15.8, y)], GRID, width=1)
        ink.label(ax, (-0.5, y), str(y), GREY)
    draw(ax, PEAKS, width=1.5)
    for name, row in POLICIES.items():
        ink.fill(ax, rectangle(-0.8, row - 0.37, 16.6, 0.74), GRID, alpha=0.7)
        ink.label(ax, (-0.65, row), name, size=SMALL + 1, bold=True, ha="left")


def _draw_heart(ax: Axes) -> None:
    ink.fill(ax, _smooth_heart().rings[0], None, edge=INK, width=1.5, style="dashed")


SIDES = tuple(
    Panel((-4.6, 4.6), (-3.5, 3.5), title, grid=False) for title in ("Convex", "With a dent")
)
ROOM = Panel((-6.5, 6.5), (-4.3, 4.3), grid=False, height=4.6)
WORKED = Panel((-0.6, 8.6), (-0.7, 5.7), height=4.0)
ENDS = Panel((-0.8, 15.8), (-3, 5.2), grid=False, height=3.45, backdrop=_draw_peaks)
WINDINGS = tuple(
    Panel((-4.6, 4.6), (-4.6, 4.6), title, grid=False, height=2.7)
    for title in ("Rings the same way", "Rings opposite ways", "A ring that crosses itself")
)
RULES = tuple(
    Panel((-5.9, 5.5), (-4.7, 5.6), rule, grid=False, height=3.6) for rule in ("nonzero", "evenodd")
)
CURVE = Panel((-5.6, 5.6), (-4.4, 4.8), grid=False, height=4.4, backdrop=_draw_heart)
OUTLINE = tuple(
    Panel((-0.6, 6.6), (-0.6, 5.6), title, height=3.0)
    for title in ("Counting alone", "Counting, or on an edge")
)


def _whole(points: Vector | Points) -> np.ndarray:
    """Coordinates in whole millionths.

    A slider's 3.4 is not quite 3.4, so an exact test would find it a hair off an edge that it
    should be on. In millionths it is exact.
    """
    return np.rint(np.asarray(points) * FINE)


def on_outline(point: Vector, rings: Sequence[Points]) -> bool:
    """Is the point on any edge of any ring?"""
    return bool(np.any(on_edge(_whole(point), *_whole(ring_edges(rings)))))


def inside(point: Vector, rings: Sequence[Points]) -> bool:
    """Is the point in the path or on its outline, by the nonzero rule?"""
    return bool(inside_path(_whole(point), [_whole(ring) for ring in rings]))


def crossings(point: Vector, rings: Sequence[Points], angle: float = 0) -> tuple[Array, Array]:
    """The distance and the sign of each crossing along a ray, nearest first.

    A point on the outline is on neither side of it, so it has none.
    """
    if on_outline(point, rings):
        return np.empty(0), np.empty(0, int)
    # Only a ray at a multiple of 45° can meet a vertex exactly, and this makes those exact.
    d = turned((1.0, 0.0), angle)
    d = (d / abs(d).max()).round(12)
    edges = _whole(ring_edges(rings)) - _whole(point)
    starts, ends = vector(dot(d, edges), cross(d, edges))  # turned so that the ray runs along x
    signs = crossing((0, 0), starts, ends)
    crossed = signs != 0
    distances = _x_at(0, starts[crossed], ends[crossed]) / (FINE * length(d))
    order = distances.argsort()
    return distances[order], signs[crossed][order]


def draw_origin(ax: Axes, point: Vector, offset: Pair = (-13, 11)) -> None:
    """The point that is being asked about. In a disc, its name would pass for a count of 0."""
    ink.dots(ax, point, INK, size=14)
    ink.dots(ax, point, B, size=11)
    ink.label(ax, point, "o", B, bold=True, size=17, offset=offset)


def draw_directions(ax: Axes, rings: Sequence[Points], size: float = 0.5) -> None:
    """An arrowhead on each edge, to show which way its ring runs."""
    starts, ends = ring_edges(rings)
    along = unit(ends - starts) * size
    across, base = turned(along, 90) * 0.4, starts + 0.2 * (ends - starts)
    heads = np.stack([base + across, base + along, base - across], axis=1)
    ink.fill(ax, heads[(starts != ends).any(axis=1)], A, alpha=1)


def _x_at(y: float, starts: Array, ends: Array) -> np.ndarray:
    """Where to put a mark on each of these edges, none of them flat, at this height."""
    (x0, y0), (x1, y1) = starts.T, ends.T
    return x0 + (y - y0) / (y1 - y0) * (x1 - x0)


def _draw_level_ray(ax: Axes, point: Vector) -> None:
    ink.line(ax, [point, (FAR, point[1])], B, width=2.5, endless=True)


def _draw_stops(ax: Axes, places: Array, texts: Sequence[str], aside: Array) -> None:
    """The origin, then a disc at each later place. One that would cover the last goes `aside`."""
    draw_origin(ax, places[0], tuple(16 * unit(turned(aside, 90))))
    last = places[0]
    for place, text in zip(places[1:], texts):
        spot = place
        if length(place - last) < length(aside):
            spot, aside = place + aside, -aside
            ink.line(ax, [place, spot], INK, width=1.5)
            ink.dots(ax, place, INK, size=5)
        else:
            last = place
        ink.badge(ax, spot, text, INK, size=SMALL)


def draw_side_test(panels: Sequence[Axes], polygons: Sequence[Array]) -> None:
    """Points inside each polygon: a dot if it is left of every edge, and a cross if not."""
    grid = np.mgrid[-4:4:0.5, -3:3:0.5].reshape(2, -1).T + (0.25, 0.2)
    for ax, polygon in zip(panels, polygons):
        ends = following(polygon)
        room = length(way_to_segment(grid[:, None], polygon, ends)).min(axis=1)
        dots = grid[overlaps(Path2D([polygon]), Point(*grid.T)) & (room > 0.19)]
        found = (orientation(polygon, ends, dots[:, None]) >= 0).all(axis=1)
        beyond = FAR * unit(ends - polygon)
        lines = np.stack([polygon - beyond, ends + beyond], axis=1)
        ink.line(ax, lines, GREY, width=1, style="dashed", endless=True)
        draw(ax, polygon, alpha=0.15)
        draw_directions(ax, [polygon], 0.4)
        ink.dots(ax, dots[found], A, size=7)
        for stroke in np.array([[(-1, -1), (1, 1)], [(-1, 1), (1, -1)]]):
            ink.line(ax, dots[~found, None] + 0.1 * stroke, HIT)


def draw_crossings(ax: Axes, name: str, point: Vector, angle: float) -> int:
    """A shape, and a ray from the point with its crossings numbered. Returns how many."""
    distances, _ = crossings(point, SHAPES[name], angle)
    stops = np.array([0, *distances, FAR])
    places = point + stops[:, None] * turned((1.0, 0.0), angle)
    ink.fill(ax, ink.rings(SHAPES[name]), A, edge=A, width=2.2)
    ink.line(ax, places[[0, -1]], B, width=2, endless=True)
    stretches = np.stack([places[:-1], places[1:]], axis=1)
    ink.line(ax, stretches[-2::-2], B, width=6)  # the last is outside, and they alternate
    numbers = [str(number + 1) for number in range(len(distances))]
    _draw_stops(ax, places[:-1], numbers, turned((0.0, 0.5), angle))
    return len(distances)


def draw_worked_example(ax: Axes, point: Vector, triangle: Array) -> None:
    """A triangle whose first edge runs from p to q, with the two vectors of the cross product."""
    p, q = triangle[:2]
    draw(ax, triangle, width=1.5)
    _draw_level_ray(ax, point)
    ink.arrow(ax, p, q, INK)
    ink.arrow(ax, p, point + 0.15 * unit(p - point), INK)
    ink.label(ax, p, "p", bold=True, size=15, offset=(12, -6))
    ink.label(ax, q, "q", bold=True, size=15, offset=(12, 4))
    ink.label(ax, p + 0.7 * (q - p), "e = q − p", ha="left", offset=(10, 0))
    ink.label(ax, (p + point) / 2, "o − p", offset=(20, 10))
    draw_origin(ax, point)


def draw_counted(ax: Axes, point: Vector, policies: Sequence[Array]) -> list[int]:
    """A row for each policy, counting the edges of PEAKS that are ahead and that it calls level."""
    starts, ends, y = PEAKS, following(PEAKS), point[1]
    ahead = orientation(starts, ends, point) * (ends - starts)[:, 1] > 0
    met = ahead & (y >= LOW) & (y <= HIGH)
    xs = _x_at(y, starts[met], ends[met])
    spots = np.unique(xs)
    ink.line(ax, np.stack([starts, ends], axis=1)[met], A, width=4.5)
    drops = [[(x, y), (x, min(POLICIES.values()))] for x in spots]
    ink.line(ax, drops, GREY, width=1.5, style="dotted")
    _draw_level_ray(ax, point)
    ink.dots(ax, vector(spots, y), INK, size=9)
    draw_origin(ax, point)
    counts = []
    for row, level in zip(POLICIES.values(), policies):
        for x in spots:
            times = level[met][xs == x].sum()
            ink.badge(ax, (x, row), str(times), INK, size=TEXT, strong=bool(times))
        counts.append(int(level[met].sum()))
        odd = bool(filled(counts[-1], "evenodd"))
        right = odd == inside(point, [PEAKS])
        text = f"{'✓' if right else '✗'} {counts[-1]}: {'inside' if odd else 'outside'}"
        ink.label(
            ax, (12.55, row), text, INK if right else HIT, size=SMALL + 1, bold=True, ha="left"
        )
    return counts


def signed(number: int) -> str:
    """+1, 0 or −1."""
    return f"{number:+}".replace("-", "−") if number else "0"


def draw_windings(panels: Sequence[Axes]) -> None:
    """Three paths, with the winding number written in each region."""
    nested = vertices((0, 0), (0, 3))
    scenes = {
        "nested, the same way": nested,
        "nested, opposite ways": nested,
        "bow tie": vertices((-2.6, 0), (2.6, 0)),
    }
    for ax, (name, places) in zip(panels, scenes.items()):
        draw(ax, Path2D(PATHS[name]), alpha=0)
        draw_directions(ax, PATHS[name], 0.8)
        for place in places:
            turns = crossing(place, *ring_edges(PATHS[name])).sum()
            ink.label(ax, place, signed(turns), bold=True, size=18)


@cache
def _painted(name: str, rule: str) -> Path:
    return area(Path2D(PATHS[name], rule))


def draw_rules(panels: Sequence[Axes], name: str, point: Vector) -> int:
    """One path under both fill rules, and the ray's signed crossings. Returns their sum."""
    rings = PATHS[name]
    distances, signs = crossings(point, rings)
    xs = point[0] + distances
    touching = on_outline(point, rings)
    for ax, rule in zip(panels, ("nonzero", "evenodd")):
        ink.fill(ax, _painted(name, rule), A)
        ink.fill(ax, ink.rings(rings), None, edge=A, width=2.2)
        draw_directions(ax, rings)
        _draw_level_ray(ax, point)
        ink.dots(ax, vector(xs, point[1]), INK)
        # Above and below by turns, so that crossings close together can both be read.
        for i, (x, sign) in enumerate(zip(xs, signs)):
            offset = (0, 15 if i % 2 else -15)
            ink.label(ax, (x, point[1]), signed(sign), bold=True, offset=offset, backing=True)
        draw_origin(ax, point, (-15, 0))
        words, color = (
            ("● inside", HIT) if touching or filled(signs.sum(), rule) else ("○ outside", MISS)
        )
        ink.caption(ax, words, color, bold=True)
    return int(signs.sum())


@cache
def _smooth_heart() -> Path2D:
    return Path2D.from_svg(HEART, tolerance=1e-4)


def draw_flattened(ax: Axes, path: Path2D, point: Vector) -> None:
    """The edges that stand in for the heart, with a dot at each vertex."""
    draw(ax, path)
    ink.dots(ax, path.corners, A, size=6)
    draw_origin(ax, point, (13, 12))


def in_heart(point: Vector) -> bool:
    """The answer for edges that stray from the curve by far less than a pixel."""
    return inside(point, _smooth_heart().rings)


def draw_outline_rule(panels: Sequence[Axes]) -> None:
    """Whole-number points on a shape with a hole: solid if they count as inside, else hollow."""
    rings = [rectangle(0, 0, 6, 5), rectangle(2, 1, 2, 3)[::-1]]
    dots = np.mgrid[0:7, 0:6].reshape(2, -1).T
    counted = filled(crossing(dots[:, None], *ring_edges(rings)).sum(axis=1), "nonzero")
    for ax, solid in zip(panels, [counted, overlaps(Path2D(rings), Point(*dots.T))]):
        draw(ax, Path2D(rings))
        ink.dots(ax, dots[solid], HIT, size=11)
        ink.dots(ax, dots[~solid], MISS, size=10, hollow=True)
