"""Pictures for lesson 03, shadows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from matplotlib.axes import Axes

from collide import Circle, Polygon
from collide.techniques.boxes import Interval, gap
from collide.techniques.sat import cast_shadows, shadow
from collide.techniques.types import Array, Number, Vector
from collide.techniques.vectors import dot, length, perpendicular, turned, unit
from collide.view import Panel, draw, ink, shade_shared
from collide.view.separating_axes import TOUCH
from collide.view.style import FAINT, GREY, GRID, HIT, INK, MISS, PAPER, SMALL, A, B

NIGHT, LIGHT, RAY, BULB = "#232a3b", "#fff3bf", "#f2c744", "#ffe14d"
FAR = 14.0  # beyond the edge of every panel

SLANT = 35
BLOCK = Polygon(turned(np.array([(-0.3, -2.7), (-0.3, 2.7), (-1.9, 2.1), (-1.9, -2.0)]), SLANT))
WEDGE = Polygon(turned(np.array([(0.4, 0.5), (0.8, -2.6), (2.8, -0.5), (1.4, 2.4)]), SLANT))
TOWARDS_A = turned((-1.0, 0.0), SLANT)

ANGLES = np.arange(361)
AXES = turned((1.0, 0.0), ANGLES)


@dataclass(frozen=True)
class Wall:
    """A wall that runs along the unit axis `n`, at some distance from the origin."""

    n: Array
    distance: float

    @cached_property
    def light(self) -> Array:
        """The direction in which the light travels."""
        return -perpendicular(self.n)

    def at(self, positions: Number, depth: Number | Sequence[float] = 0.0) -> Array:
        """Points at these positions along the wall. A negative depth is towards the light."""
        behind = self.distance + np.asarray(depth)
        return np.multiply.outer(positions, self.n) + np.multiply.outer(behind, self.light)

    def strip(self, low: float, high: float, front: float, back: float) -> Array:
        return self.at(np.array([low, high, high, low]), [front, front, back, back])

    def lines(self, positions: np.ndarray, front: float, back: float) -> Array:
        return self.at(positions[:, None], [front, back])

    def darkness(self, vertices: Array) -> Array:
        """With a convex shape itself, this covers all that the shape hides from the light."""
        positions = dot(vertices, self.n)
        low, high = positions.argmin(), positions.argmax()
        return np.concatenate([vertices[[low, high]], self.at(positions[[high, low]])])


def _solid(ax: Axes, shapes: Sequence[Polygon], labels: str = "AB") -> None:
    """Shapes that stop the light, so nothing shows through them."""
    for shape in shapes:
        ink.fill(ax, shape.vertices, PAPER, alpha=1)
    draw(ax, *shapes, labels=labels, alpha=0.4)


# Boxes and circles are fooled

STAND_INS = tuple(
    Panel((-4.2, 4.6), (-3.5, 3.9), title, grid=False, height=3.6)
    for title in ("The boxes say: hit", "The circles say: hit")
)


def circle_round(shape: Polygon) -> Circle:
    """The circle about a polygon's centroid that just holds it."""
    return Circle(shape.centroid, length(shape.vertices - shape.centroid).max())


def draw_stand_ins(ax: Axes, shapes: Sequence[Polygon], stand_ins: Sequence[object]) -> None:
    """Two shapes, and the simpler shapes that stand in for them."""
    shade_shared(ax, stand_ins[0], stand_ins[1], alpha=0.25)
    _solid(ax, shapes)
    draw(ax, *stand_ins, ghost=True, width=1.6)


# Vectors

STEP = Panel((-0.8, 5.2), (-0.9, 3.6), height=3.2)
KEY = (
    (8.2, "v = (x, y)", A),
    (5.2, "turned: (−y, x)", MISS),
    (2.2, "mirrored: (x, −y)", HIT),
)


def _cross(ax: Axes) -> None:
    ink.line(ax, [[(-5, 0), (5, 0)], [(0, -5), (0, 5)]], GREY, width=1.2, endless=True)


def _key(ax: Axes) -> None:
    for y, name, color in KEY:
        ink.label(ax, (0.2, y + 0.6), name, color, size=16, ha="left", bold=True)
    for y, _, color in KEY[:2]:
        ink.arrow(ax, (0.2, y - 0.4), (1.5, y - 0.4), color, width=4.5)
    _draw_mirrored(ax, (0.2, KEY[2][0] - 0.4), (1.35, KEY[2][0] - 0.4))


def _draw_mirrored(ax: Axes, start: Vector, end: Vector) -> None:
    ink.line(ax, [start, end], HIT, width=2.8, style="dashed")
    ink.dots(ax, end, HIT, size=12, hollow=True)


TURNS = (
    Panel((-4.8, 4.8), (-4.8, 4.8), height=4.0, backdrop=_cross),
    Panel((0, 6), (0, 10), grid=False, height=4.0, backdrop=_key),
)


def draw_vector(ax: Axes, v: Array, n: Array) -> None:
    """A vector with its two coordinates and its length, and the unit vector along it."""
    x, y = v
    ink.line(ax, [(0, 0), (x, 0), v], GREY, style="dashed")
    ink.arrow(ax, (0, 0), v, A, width=3)
    ink.arrow(ax, (0, 0), n, INK, width=4)
    ink.label(ax, (x / 2, 0), f"x = {x}", offset=(0, -14))
    ink.label(ax, (x, y / 2), f"y = {y}", offset=(8, 0), ha="left")
    ink.label(ax, v, "v", A, bold=True, offset=(10, 10))
    ink.label(ax, 0.6 * v, f"length {length(v):g}", A, offset=(-8, 10), ha="right")
    ink.label(ax, n / 2, "n", bold=True, offset=(-12, 14))


def draw_turns(panels: Sequence[Axes], v: Array, quarter: Vector, mirrored: Vector) -> str:
    """A vector, its quarter turn and its mirror image. Returns the angles in words."""
    ax, key = panels
    for (row, _, color), (x, y) in zip(KEY, (v, quarter, mirrored)):
        words = f"({x}, {y})".replace("-", "−")
        ink.label(key, (1.9, row - 0.4), words, color, size=20, ha="left")
    if not any(v):
        ink.dots(ax, v, A)
        return "The vector (0, 0) has no direction, so nothing is at right angles to it."
    triangle = np.array([(0, 0), (v[0], 0), v])
    for (start, elbow, end), color in (triangle, A), (perpendicular(triangle), MISS):
        ink.fill(ax, [start, elbow, end], color, alpha=0.2, edge=color, width=1.4)
        if min(abs(v)) > 1:  # each leg's length is written outside the triangle
            for middle, away, size in (
                (elbow / 2, elbow - end, v[0]),
                ((elbow + end) / 2, elbow, v[1]),
            ):
                offset = tuple(13 * unit(away))
                ink.label(ax, middle, str(abs(size)), color, size=16, offset=offset)
    along, across = 0.6 * unit(v), 0.6 * unit(quarter)
    ink.line(ax, [along, along + across, across], INK, width=1.6)
    ink.arrow(ax, (0, 0), v, A, width=4.5)
    ink.arrow(ax, (0, 0), quarter, MISS, width=4.5)
    _draw_mirrored(ax, (0, 0), mirrored)
    ink.label(ax, v + 0.7 * along, "v", A, size=20, bold=True)
    first, second = (_degrees_between(v, other) for other in (quarter, mirrored))
    return f"The quarter turn is at {first:.0f}° to v. The mirror image is at {second:.0f}°."


def _degrees_between(u: Vector, v: Vector) -> float:
    return float(np.degrees(np.arccos(np.clip(dot(unit(u), unit(v)), -1, 1))))


# Why the dot product works

MIRROR = Panel((-0.3, 1.45), (-0.22, 0.8), grid=False, height=3.0)
FACING = Panel((-6.6, 6.6), (-2.4, 5.9), grid=False, height=3.6)


def _draw_right_angle(ax: Axes, at: Array, along: Array, across: Array) -> None:
    ink.line(ax, at + np.array([along, along + across, across]), INK, width=1.2)


def draw_mirror(ax: Axes, n: Array) -> None:
    """(1, 0) and the unit vector n, each with its shadow on the other, and their mirror line."""
    across = np.array([1.0, 0.0])
    ink.line(ax, [(0, 0), 1.3 * unit(across + n)], GREY, width=1.2, style="dashed")
    ink.label(ax, 1.3 * unit(across + n), "mirror", GREY, offset=(4, 11))
    for tip, wall, color, side in (across, n, A, 1), (n, across, B, -1):
        foot, outside = dot(tip, wall) * wall, side * perpendicular(wall)
        ink.line(ax, [tip, foot], color, style="dotted")
        _draw_right_angle(ax, foot, -0.06 * wall, -0.06 * outside)
        ink.line(ax, np.array([(0, 0), foot]) + 0.05 * outside, color, width=7)
        ink.label(ax, foot / 2 + 0.14 * outside, f"{dot(tip, wall):g}", color, size=16, bold=True)
        ink.arrow(ax, (0, 0), tip, color, width=3)
    ink.label(ax, across, "(1, 0)", A, bold=True, ha="left", offset=(6, 0))
    ink.label(ax, n, f"n = ({n[0]:g}, {n[1]:g})", B, bold=True, offset=(10, 16))


def draw_facing(ax: Axes, v: Array, angle: float) -> None:
    """The vector v at this angle to a level unit axis n, and its shadow on that axis."""
    foot, position = np.array([v[0], -1.1]), round(v[0], 2) + 0.0
    ink.line(ax, [(-6, 0), (6, 0)], GREY, width=1.2)
    ink.line(ax, turned((length(v), 0.0), ANGLES[:181]), FAINT, width=1.2, style="dashed")
    ink.line(ax, [v, foot], A, style="dotted")
    ink.line(ax, turned((1.5, 0.0), np.linspace(0, angle, 30)), INK, width=1.4)
    ink.line(ax, [(0, foot[1]), foot], NIGHT, width=8, alpha=0.6)
    ink.arrow(ax, (0, 0), v, A, width=3.5)
    ink.arrow(ax, (0, 0), (1, 0), INK, width=3.5)
    ink.label(ax, 1.1 * v, "v", A, size=16, bold=True)
    ink.label(ax, (0.5, -0.5), "n", size=16, bold=True)
    if angle >= 20:
        ink.label(ax, turned((2.1, 0.0), angle / 2), "θ", size=16, bold=True)
    words = f"v · n = {position:g}".replace("-", "−")
    ink.label(ax, (v[0] / 2, -1.8), words, size=16, bold=True)


# Sunlight on squared paper

RULER = Wall(np.array([0.8, 0.6]), 3.0)


def _sunlight(ax: Axes) -> None:
    """Light that fills the panel, and a numbered wall that stops it."""
    ink.fill(ax, RULER.strip(-FAR, FAR, -FAR, 0), BULB, alpha=0.3, endless=True)
    ink.line(ax, RULER.lines(np.arange(-FAR, FAR), -FAR, 0), RAY, width=0.9, endless=True)
    ink.fill(ax, RULER.strip(-FAR, FAR, 0, 1.25), PAPER, alpha=1, edge=FAINT, endless=True)
    ink.line(ax, RULER.at(np.array([-FAR, FAR])), INK, width=1.5, endless=True)
    marks = np.arange(-2, 8)
    ink.line(ax, RULER.lines(marks, 0, 0.55), GREY, width=1)
    for mark in marks.tolist():
        ink.label(ax, RULER.at(mark, 0.88), str(mark).replace("-", "−"), size=SMALL + 1)
    ink.arrow(ax, RULER.at(7.5, -3.4), RULER.at(7.5, -1.8), GREY)
    ink.label(ax, RULER.at(7.5, -2.6), "light", GREY, bold=True, offset=(12, 4), ha="left")
    tail = np.array([6.7, -3.8])
    ink.line(ax, tail + [(0, 0), (RULER.n[0], 0), RULER.n], GREY, width=1.2)
    ink.arrow(ax, tail, tail + RULER.n, INK)
    ink.label(ax, tail + RULER.n / 2, "n", bold=True, offset=(-9, 11))
    ink.label(ax, tail + (0.4, 0), f"{RULER.n[0]}", size=SMALL, offset=(0, -11))
    ink.label(ax, tail + (0.8, 0.3), f"{RULER.n[1]}", size=SMALL, offset=(15, 0))


SUNLIT = Panel((-3.4, 8.8), (-4.8, 5.8), height=4.8, backdrop=_sunlight)


def draw_point(ax: Axes, v: Array, position: float) -> None:
    """The way to v, across and then up, and how far each leg carries its shadow."""
    x, y = v
    corner, halfway = np.array([x, 0]), x * RULER.n[0]
    ink.line(ax, [[(0, 0), RULER.at(0)], [corner, RULER.at(halfway)]], GREY, style="dotted")
    ink.line(ax, [v, RULER.at(position)], NIGHT, width=7, alpha=0.6)
    legs = [(np.zeros(2), corner, 0, halfway, A, 0.15), (corner, v, halfway, position, B, 0.38)]
    for start, end, before, after, color, lane in legs:
        ink.arrow(ax, start, end, color, width=3)
        ink.arrow(ax, RULER.at(before, lane), RULER.at(after, lane), color, width=3)
    if x:
        ink.label(ax, corner / 2, "x", A, bold=True, offset=(0, -13), backing=True)
    if y:
        ink.label(ax, (x, y / 2), "y", B, bold=True, offset=(-13, 0))
    ink.dots(ax, (0, 0), size=6)
    ink.badge(ax, v, "v", NIGHT, size=SMALL + 1)


def draw_worked_example(ax: Axes, a: Polygon, b: Polygon) -> None:
    """Two polygons in the sun, each vertex labelled with its position on the wall."""
    for shape in a, b:
        ink.fill(ax, RULER.darkness(shape.vertices), NIGHT, alpha=0.6)
    _solid(ax, [a, b])
    of_a, of_b = (shadow(shape.vertices, RULER.n) for shape in (a, b))
    for shape, seen, color in (a, of_a, A), (b, of_b, B):
        ink.fill(ax, RULER.strip(seen.low, seen.high, 0.05, 0.4), color, alpha=1)
        for vertex in shape.vertices:
            words = f"{dot(vertex, RULER.n):.0f}".replace("-", "−")
            ink.dots(ax, vertex, color, size=23, hollow=True)
            ink.label(ax, vertex, words, color, size=SMALL + 1, bold=True)
    for name, seen, color in ("A", of_a, A), ("B", of_b, B):
        for end, position in seen._asdict().items():
            place = RULER.at(position, 1.35)
            ink.label(ax, place, f"{name}.{end}", color, ha="left", va="top", offset=(-4, -2))
    ink.line(ax, RULER.at(np.array([of_a.high, of_b.low]), 0.22), MISS, width=3)
    ink.label(ax, RULER.at((of_a.high + of_b.low) / 2, -0.5), "gap", MISS, bold=True, backing=True)


# A dark room with a lamp that turns

REACH = 3.05  # from the middle of the room to the lamp, the wall and the sides of the beam
RAYS = np.linspace(-REACH, REACH, 25)[1::2]
TOP, BOTTOM = 1.6, -6.1


def _night(ax: Axes) -> None:
    ink.fill(ax, ink.discs((0, 0), FAR), NIGHT, alpha=1, endless=True)


def _chart(ax: Axes) -> None:
    ax.set_xticks(range(0, 361, 90))
    ink.fill(ax, [(-18, 0), (378, 0), (378, TOP), (-18, TOP)], LIGHT, alpha=0.7, endless=True)
    ink.line(ax, [(-18, 0), (378, 0)], INK, width=1.2, endless=True)
    ink.label(ax, (180, TOP - 0.35), "light gets through", MISS, size=SMALL + 1, bold=True)
    ink.label(ax, (180, BOTTOM + 0.3), "shadows overlap", HIT, size=SMALL + 1, bold=True)


ROOM = (
    Panel((-5.6, 5.6), (-4.9, 4.9), grid=False, height=3.5, backdrop=_night),
    Panel(
        (-18, 378),
        (BOTTOM, TOP),
        shape=0.61,
        xlabel="θ, in degrees",
        ylabel="gap",
        height=3.5,
        backdrop=_chart,
    ),
)


def draw_room(ax: Axes, a: Polygon, b: Polygon, n: Array) -> None:
    """A strip lamp, two shapes in its beam, and their shadows on a wall that runs along n."""
    wall, lamp = Wall(n, REACH), -2 * REACH
    ink.fill(ax, wall.strip(-REACH, REACH, lamp, 0), LIGHT, alpha=1)
    ink.line(ax, wall.lines(RAYS, lamp, 0), RAY, width=1)
    of_a, of_b = shadow(a.vertices, n), shadow(b.vertices, n)
    between = Interval(*sorted([max(of_a.low, of_b.low), min(of_a.high, of_b.high)]))
    ink.fill(ax, np.array([wall.darkness(a.vertices), wall.darkness(b.vertices)]), NIGHT, alpha=1)
    _solid(ax, [a, b])
    space = gap(of_a, of_b)
    if space < 0:
        shade_shared(ax, a, b)

    ink.fill(ax, wall.strip(-REACH, REACH, lamp - 0.5, lamp), GREY, alpha=1)
    ink.dots(ax, wall.at(RAYS, lamp - 0.05), BULB, size=11)
    ink.fill(ax, wall.strip(-REACH, REACH, 0, 0.62), PAPER, alpha=1)
    color, word = (
        (MISS, "gap") if space > TOUCH else (HIT, "overlap" if space < -TOUCH else "touch")
    )
    ink.fill(ax, wall.strip(*between, 0, 0.62), color, alpha=1 if space > 0 else 0.35)
    ink.fill(ax, wall.strip(*of_a, 0.08, 0.28), A, alpha=1)
    ink.fill(ax, wall.strip(*of_b, 0.34, 0.54), B, alpha=1)
    clear = 1.0 + (0.1 + 0.04 * len(word)) * abs(n[1])  # a word is wider than it is tall
    place = wall.at(np.clip(sum(between) / 2, -1, 0.4), clear)
    ink.label(ax, place, word, color, size=SMALL, bold=True, backing=True)
    ink.arrow(ax, wall.at(1.3, 0.92), wall.at(2.3, 0.92), PAPER, width=2)
    ink.label(ax, wall.at(2.6, 0.92), "n", PAPER, bold=True)


def draw_gap_chart(ax: Axes, a: Polygon, b: Polygon, angle: float, space: float) -> None:
    """The gap at every angle, with a marker at this one."""
    gaps = cast_shadows(a.vertices, b.vertices, AXES).gaps
    ink.line(ax, [(angle, BOTTOM + 0.6), (angle, TOP - 0.65)], GREY, width=1.2)
    ink.fill(ax, np.column_stack([ANGLES, np.maximum(gaps, 0)]), MISS, alpha=0.7)
    ink.line(ax, np.column_stack([ANGLES, gaps]), INK, width=2)
    apart = space > TOUCH
    ink.dots(ax, (angle, space), MISS if apart else HIT, size=12, marker="o" if apart else "D")


def verdict(space: float) -> str:
    """What a gap of this size proves."""
    if space > TOUCH:
        return f"The gap is {space:.2f}. Light passes between the shapes, so they are apart."
    if space < -TOUCH:
        return f"The gap is {space:.2f}. The shadows overlap, so this angle cannot tell."
    return "The gap is 0. The shadows just touch, and no light gets through."


# The closest point on a segment

ENDS = np.array([(1, 1), (5, 3)])


def _segment_and_regions(ax: Axes) -> None:
    """The segment, and the three regions whose closest point is p, in between, or q."""
    p, q = ENDS
    wall = Wall(unit(q - p), 0.0)
    low, high = dot(ENDS, wall.n)
    for behind in wall.strip(-FAR, low, -FAR, FAR), wall.strip(high, FAR, -FAR, FAR):
        ink.fill(ax, behind, GRID, alpha=0.8, edge=FAINT, width=1.2, endless=True)
    ink.line(ax, [p - FAR * wall.n, q + FAR * wall.n], GREY, width=1, style="dashed", endless=True)
    ink.arrow(ax, p, q, A, width=4)
    ink.dots(ax, ENDS, A, size=9)
    for x, words in (-0.5, "end p"), (4.9, "in between"), (8.4, "end q"):
        ink.label(ax, (x, -1.95), words, GREY, bold=True)


SEGMENT = Panel((-3, 9.4), (-2.4, 6.2), height=4.4, backdrop=_segment_and_regions)


def draw_closest(ax: Axes, c: Vector, t: float, closest: Vector) -> None:
    """The point c, its shadow at t on the segment's line, and the segment's closest point."""
    p, q = ENDS
    foot = p + t * (q - p)
    ink.line(ax, [c, foot], GREY, style="dotted")
    ink.dots(ax, foot, GREY, hollow=True)
    ink.line(ax, [c, closest], INK, width=2.5)
    ink.dots(ax, closest, INK, size=11, marker="D")
    ink.dots(ax, c, B, size=12)
    names = [(c, "c", B), (closest, "P", INK), (p, "p", A), (q, "q", A)]
    ink.names(ax, [*names, (p + 0.75 * (q - p), "e", A)], avoid=[(p, q), (c, closest), (c, foot)])
