"""Pictures for lesson 04, separating axes. Its main figure is in `collide.view`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Polygon, overlaps
from collide.techniques.sat import candidate_axes
from collide.techniques.vectors import Number, Vector, turned
from collide.view import Panel, draw, ink, shade_shared
from collide.view.separating_axes import (
    NAMES,
    TABLE,
    Rails,
    draw_axis,
    draw_separating_line,
    draw_table,
)
from collide.view.style import FAINT, GREY, HIT, INK, MISS, SMALL, A, B

GUESSES = (
    Panel((-6.6, 3.8), (-4.4, 3.2), "Trying x and y", grid=False, height=3.4),
    replace(TABLE, y=(9.8, -0.6), title="Trying every 30°", shape=1.15, height=3.4),
)
ONE_AXIS = Panel((-4.6, 9.2), (-5.4, 6.3), grid=False, height=4.9)
TOUCHES = tuple(
    Panel((-2.6, 6.2), (-3, 3.4), title, grid=False)
    for title in ("B's corner, A's edge", "A's corner, B's edge", "Edge on edge")
)
WORKED = Panel((-1.5, 7.5), (-2.7, 7.5), height=4.4)
NOTCH = Panel(grid=False, height=4.0)

CUP = np.array([(-3, -2), (3, -2), (3, 2), (2, 2), (2, -1), (-2, -1), (-2, 2), (-3, 2)], float)
CUP_PIECES = Box([-3, -3, 2], -2, [6, 1, 1], [1, 4, 4])


def direction(degrees: Number) -> Vector:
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
    rails = Rails.beside(a.vertices, b.vertices, axis)
    draw(ax, a, b, labels="AB")
    if overlaps(a, b):
        shade_shared(ax, a, b, alpha=0.3)
    if rails.gaps[0] > 0:
        draw_separating_line(ax, rails)
    draw_axis(ax, rails)
    tip = rails.at(rails.whole.high)[0]
    ink.arrow(ax, tip - 0.2 * rails.axes[0], tip + 0.4 * rails.axes[0], width=1.5)
    ink.label(ax, tip + 0.7 * rails.axes[0], "n", bold=True)
    return float(rails.gaps[0])


def draw_first_touches(panels: Sequence[Axes]) -> None:
    """B slides left until it meets A, in each of the three ways that it can."""
    slab = Polygon([(-2, -1.5), (1.5, -2), (0.5, 2), (-2, 1.5)])
    point = Polygon([(-2, -2), (1, 0), (-2, 2)])
    scenes = [
        (slab, Polygon([(1, 0), (3.2, -1.2), (3, 1.6)]), [(1.5, -2), (0.5, 2)], A),
        (point, Polygon([(0.5, -1.5), (3.2, -0.6), (1.5, 1.5)]), [(0.5, -1.5), (1.5, 1.5)], B),
        (slab, Polygon([(1.25, -1), (3.2, 0.4), (0.75, 1)]), [(1.5, -2), (0.5, 2)], A),
    ]
    for ax, (a, b, edge, owner) in zip(panels, scenes):
        start, end = np.array(edge)
        draw(ax, b.moved(2.7, 0), color=B, ghost=True, width=1.3)
        draw(ax, a, b, labels="AB")
        beyond = 9 * (end - start)
        ink.line(ax, [start - beyond, end + beyond], MISS, style="dashed", endless=True)
        ink.line(ax, edge, owner, width=6)
        ink.arrow(ax, (4.9, -2.2), (2.2, -2.2), GREY, width=2)


def draw_worked_example(ax: Axes, a: Polygon, b: Polygon, n: Vector) -> None:
    """The edge from p to q, its normal n, and each vertex labelled with its position on n."""
    p, q = b.vertices[:2]
    rails = Rails.beside(a.vertices, b.vertices, n, margin=1.1)
    draw(ax, a, b, labels="AB")
    draw_axis(ax, rails)
    ink.arrow(ax, p, q - (q - p) / 13, INK)
    ink.arrow(ax, p, p + n, INK)
    ink.line(ax, p + np.array([q - p, q - p + n, n]) / 7, INK, width=1.2)
    ink.label(ax, p + n / 2, "n", bold=True, offset=(-10, 10))
    ink.label(ax, p, "p", bold=True, offset=(-18, 0))
    ink.label(ax, q, "q", bold=True, offset=(18, 2))
    for shape, color in (a, A), (b, B):
        for vertex in shape.vertices:
            ink.badge(ax, vertex, f"{vertex @ n:g}", color, size=SMALL)


def draw_cup(ax: Axes, b: Polygon) -> tuple[bool, bool]:
    """A cup and a convex shape. Returns whether any normal shows a gap, and whether they touch."""
    rails = Rails.beside(CUP, b.vertices, candidate_axes(CUP, b.vertices), margin=0.4)
    widest = int(rails.gaps.argmax())
    ink.fill(ax, Box(-2, -1, 4, 3).vertices, FAINT, alpha=0.3)
    ink.line(ax, [(-2, 2), (2, 2)], GREY, width=1.2, style="dashed")
    ink.fill(ax, CUP, A, edge=A, width=2.2)
    ink.label(ax, (0, -1.5), "A", A, bold=True, size=16)
    draw(ax, b, color=B, labels="B")
    ink.fill(ax, CUP, HIT, alpha=0.3, within=b.vertices)
    draw_axis(ax, rails, widest)
    return bool(rails.gaps[widest] > 0), bool(overlaps(CUP_PIECES, b).any())
