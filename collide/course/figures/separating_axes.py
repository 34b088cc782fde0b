"""Pictures for lesson 04, separating axes. Its main figure is in `collide.view`."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Polygon, overlaps
from collide.techniques.boxes import Interval
from collide.techniques.circles import closest_in_box
from collide.techniques.sat import candidate_axes, cast_shadows, sat_overlap
from collide.techniques.types import Array, Number, Vector
from collide.techniques.vectors import turned
from collide.view import Panel, draw, ink, shade_shared
from collide.view.separating_axes import (
    NAMES,
    TOUCH,
    Rails,
    draw_axis,
    draw_pair,
    draw_separating_line,
    draw_shade,
    draw_table,
    table_panel,
)
from collide.view.style import FAINT, GREY, HIT, INK, MISS, SMALL, TEXT, A, B

GUESSES = (
    Panel((-6.6, 3.8), (-4.4, 3.2), "Trying x and y", grid=False, height=3.4),
    table_panel("axis", title="Trying every 30°", shape=0.8, height=3.4),
)
ONE_AXIS = Panel((-4.0, 5.6), (-4.7, 4.9), grid=False, height=4.6)
TOUCHES = tuple(
    Panel((-2.6, 6.2), (-3, 3.4), title, grid=False)
    for title in ("B's vertex, A's edge", "A's vertex, B's edge", "Edge on edge")
)
PIVOTS = tuple(
    Panel((-3.4, 3.4), (-2.6, 2.6), title, grid=False, height=2.6)
    for title in ("A line through the shared point", "Turned until it meets an edge")
)
WORKED = Panel((-0.9, 8.3), (-2.7, 4.9), height=5.0)

BLOCK = Polygon([(-2.75, -1.75), (0.2, -2.9), (-0.8, 2.8), (-3, 1.25)])
TRIANGLE = Polygon([(-0.45, -2.5), (1.8, 0.4), (-1.35, 2.7)])
CUP = np.array([(-3, -2), (3, -2), (3, 2), (2, 2), (2, -1), (-2, -1), (-2, 2), (-3, 2)], float)
CUP_PIECES = Box([-3, -3, 2], -2, [6, 1, 1], [1, 4, 4])
ANSWERS = 5.3  # where the two answers stand, beside the cup


def _cup(ax: Axes) -> None:
    ink.fill(ax, Box(-2, -1, 4, 3).vertices, FAINT, alpha=0.3)
    ink.line(ax, [(-2, 2), (2, 2)], GREY, width=1.6, style="dashed")
    ink.fill(ax, CUP, A, edge=A, width=2.6)
    ink.label(ax, (0, -1.5), "A", A, bold=True, size=22)
    ink.label(ax, (ANSWERS, 1.7), "SAT says", size=TEXT + 2)
    ink.label(ax, (ANSWERS, -0.3), "The truth", size=TEXT + 2)


NOTCH = Panel((-5.5, 6.7), (-3.3, 4.6), grid=False, height=4.5, backdrop=_cup)

PLANK = Box(-3, -1.5, 6, 3)
VIEWS = tuple(
    Panel((-6, 6), (-6, 6), title, grid=False, height=3.4)
    for title in ("As the game sees it", "As the box sees it")
)


def direction(degrees: Number) -> Array:
    """The axis of length 1 at this angle from the x axis."""
    return turned((1.0, 0.0), degrees)


def draw_guesses(panels: Sequence[Axes], a: Polygon, b: Polygon, angles: np.ndarray) -> None:
    """The shadows on x and y, and a table of them on the axes at these angles."""
    left, right = panels
    rails = Rails.beside(a.vertices, b.vertices, [(1, 0), (0, -1)])
    draw(left, a, b, labels="AB")
    for i in range(2):
        draw_axis(left, rails, i)
    rows = draw_table(right, Rails.beside(a.vertices, b.vertices, direction(angles)))
    for angle, row in zip(angles, rows):
        ink.label(right, (NAMES, row), f"{angle}°", size=SMALL)


def draw_one_axis(ax: Axes, a: Polygon, b: Polygon, axis: Vector) -> float:
    """Two polygons and their shadows on one axis. Returns the gap."""
    rails = Rails.beside(a.vertices, b.vertices, axis, margin=0.45)
    draw_shade(ax, rails)
    draw_axis(ax, rails, bold=True)
    draw_pair(ax, a.vertices, b.vertices, hit=sat_overlap(a.vertices, b.vertices))
    if rails.gaps[0] > 0:
        draw_separating_line(ax, rails)
    ink.caption(ax, f"n at {np.degrees(np.arctan2(axis[1], axis[0])) % 360:.0f}°", size=18)
    tip, n = rails.at(rails.whole.high)[0], rails.axes[0]
    ink.arrow(ax, tip - 0.25 * n, tip + 0.3 * n, width=2.5)
    ink.label(ax, tip + 0.1 * n - 0.45 * rails.sideways[0], "n", bold=True, size=TEXT + 4)
    return float(rails.gaps[0])


def draw_first_touches(panels: Sequence[Axes]) -> None:
    """B slides left until it meets A, in each of the three ways that it can."""
    block = Polygon([(-2, -1.5), (1.5, -2), (0.5, 2), (-2, 1.5)])
    point = Polygon([(-2, -2), (1, 0), (-2, 2)])
    scenes = [
        (block, Polygon([(1, 0), (3.2, -1.2), (3, 1.6)]), [(1.5, -2), (0.5, 2)], A),
        (point, Polygon([(0.5, -1.5), (3.2, -0.6), (1.5, 1.5)]), [(0.5, -1.5), (1.5, 1.5)], B),
        (block, Polygon([(1.25, -1), (3.2, 0.4), (0.75, 1)]), [(1.5, -2), (0.5, 2)], A),
    ]
    for ax, (a, b, edge, owner) in zip(panels, scenes):
        start, end = np.array(edge)
        draw(ax, b.moved(2.7, 0), color=B, ghost=True, width=1.3)
        draw(ax, a, b, labels="AB")
        beyond = 9 * (end - start)
        ink.line(ax, [start - beyond, end + beyond], MISS, style="dashed", endless=True)
        ink.line(ax, [start, end], owner, width=6)
        ink.arrow(ax, (4.9, -2.2), (2.2, -2.2), GREY, width=2)


def draw_pivot(panels: Sequence[Axes]) -> None:
    """Two vertices meet. A line between the shapes turns about them until it lies on an edge."""
    a = Polygon([(0, 0), (-1.3, 2.1), (-3.1, 0.6), (-2.6, -1.4)])
    b = Polygon([(0, 0), (2.3, -1.9), (3, 1.2)])
    edge, upright = a.vertices[:2], np.array([(0, -9), (0, 9)])
    for ax in panels:
        draw(ax, a, b, labels="AB")
        ink.dots(ax, (0, 0), INK, size=9)
    before, after = panels
    ink.line(before, upright, MISS, style="dashed", endless=True)
    ink.line(after, upright, FAINT, style="dashed", endless=True)
    ink.line(after, np.outer((-9, 9), edge[1]), MISS, style="dashed", endless=True)
    ink.line(after, edge, A, width=6)
    for arc in turned((0.0, 1.7), np.linspace((0, 180), (28, 208), 8).T):
        ink.line(after, arc[:-2], GREY)
        ink.arrow(after, arc[-4], arc[-1], GREY, width=2)


def draw_worked_example(ax: Axes, a: Polygon, b: Polygon, n: Vector) -> None:
    """The edge from p to q, its normal n, and each vertex labelled with its position on n."""
    p, q = b.vertices[:2]
    rails = Rails.beside(a.vertices, b.vertices, n, margin=1.1)
    draw_shade(ax, rails)
    draw_axis(ax, rails, bold=True)
    draw_pair(ax, a.vertices, b.vertices, hit=False)
    edge, large = q - p, TEXT + 2
    ink.arrow(ax, p, q - edge / 14, INK, width=3.5)
    ink.arrow(ax, q, q + n, INK, width=3.5)
    ink.line(ax, q + np.array([edge, edge + n, n]) / 8, INK, width=1.4)
    ink.label(ax, q + n, f"n = ({n[0]:g}, {n[1]:g})", size=large, bold=True, offset=(0, 14))
    ink.label(ax, p, "p", size=large + 2, bold=True, offset=(-26, 2))
    ink.label(ax, q, "q", size=large + 2, bold=True, offset=(1, -24))
    for shape, seen, color in (a, rails.of_a, A), (b, rails.of_b, B):
        for vertex in shape.vertices:
            ink.dots(ax, vertex, color, size=26, hollow=True)
            ink.label(ax, vertex, f"{vertex @ n:g}", color, bold=True)
        positions = shape.vertices @ n
        inwards = Interval(seen.low + 0.3, seen.high - 0.3)
        for end, position in zip(
            rails.at(inwards, 0.42 if shape is b else 0.25)[0], (positions.min(), positions.max())
        ):
            ink.label(ax, end, f"{position:g}", color, bold=True)


def draw_cup(ax: Axes, b: Polygon) -> tuple[bool, bool]:
    """An upright square by the cup. Returns whether a normal shows a gap, and if they touch."""
    gaps = cast_shadows(CUP, b.vertices, candidate_axes(CUP, b.vertices)).gaps
    has_gap, touching = bool(gaps.max() > TOUCH), bool(overlaps(CUP_PIECES, b).any())
    rails = Rails.beside(CUP, b.vertices, [(1, 0), (0, -1)], margin=0.45)
    for i in range(2):  # every edge is level or upright, so these are all the normals
        draw_axis(ax, rails, i)
    ink.fill(ax, b.vertices, B, alpha=0.35, edge=B, width=2.6)
    ink.label(ax, b.vertices.mean(axis=0), "B", B, bold=True, size=22)
    if touching:
        ink.fill(ax, CUP, HIT, alpha=0.3, within=b.vertices)
    for y, hit in (1.0, not has_gap), (-1.0, touching):
        word, color = ("hit", HIT) if hit else ("miss", MISS)
        ink.label(ax, (ANSWERS, y), word, color, size=26, bold=True)
    if not (has_gap or touching):
        ink.label(ax, (ANSWERS, -2.3), "✗ false hit", size=TEXT + 2, bold=True)
    return has_gap, touching


def draw_two_views(panels: Sequence[Axes], angle: float, circle: Circle) -> Array:
    """A circle by `PLANK` turned through an angle, then the same pair with the plank level.

    Returns the circle's centre in the plank's own coordinates.
    """
    seen = turned(circle.center, -angle)
    closest = np.array(closest_in_box(seen, PLANK.sides))
    for ax, turn in zip(panels, (angle, 0)):
        c, nearest, u, v = turned(np.array([seen, closest, (1.3, 0), (0, 1.3)]), turn)
        box, ball = PLANK.rotated(turn), Circle(c, circle.radius)
        draw(ax, box, ball)
        shade_shared(ax, box, ball, alpha=0.3)
        for tip in u, v:
            ink.arrow(ax, (0, 0), tip, INK, width=1.6)
        ink.line(ax, [nearest, c], INK, width=2)
        ink.dots(ax, nearest, A, size=10, marker="D")
        ink.dots(ax, c, B)
        names = [(c, "c", B), (nearest, "P", A), (u, "u", INK), (v, "v", INK)]
        ink.names(ax, names, avoid=[(nearest, c), ((0, 0), u), ((0, 0), v)])
    return np.array(seen)
