"""How the exercises of lesson 14, GJK and EPA, are drawn."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide.course.exercises.gjk.cases import all_pairs
from collide.course.figures.gjk import draw_origin, oval
from collide.techniques.hull import convex_hull
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import perpendicular, unit
from collide.view import draw, ink
from collide.view.style import INK, SHAPES, A, B


def _draw_direction(ax: Axes, start: Vector, direction: Vector) -> None:
    ink.arrow(ax, start, start + 1.5 * unit(direction), INK, width=2)


def draw_support(ax: Axes, points: Array, direction: Array) -> None:
    draw(ax, points)
    _draw_direction(ax, points.mean(axis=0), direction)


def draw_difference(ax: Axes, a: Array, b: Array, direction: Array) -> None:
    corners = convex_hull(all_pairs(a, b))
    ink.fill(ax, corners, SHAPES[3], alpha=0.1, edge=SHAPES[3], style="dashed")
    draw(ax, a, b, labels="ab")
    _draw_direction(ax, corners.mean(axis=0), direction)


def draw_edge(ax: Axes, start: Array, end: Array) -> None:
    draw_origin(ax)
    ink.line(ax, [start, end], A, width=3)
    ink.dots(ax, [start, end], A)
    side = perpendicular(unit(end - start)) * (28, 16)
    ink.label(ax, start, "start", A, offset=tuple(-side))
    ink.label(ax, end, "end", A, offset=tuple(side))


def draw_ellipse(ax: Axes, center: Vector, radii: Vector, direction: Vector) -> None:
    ink.fill(ax, oval(center, radii), B, edge=B)
    _draw_direction(ax, center, direction)


def mark_point(ax: Axes, point: Array, color: str, *_: Any) -> None:
    ink.dots(ax, point, color, size=10)


def aim(x: float, y: float) -> Array:
    """The direction of (x, y). The origin has none, so there it is the x axis."""
    return np.array([x, y] if x or y else [1, 0], float)
