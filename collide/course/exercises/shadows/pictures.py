"""How the exercises of lesson 03, shadows, are drawn."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Polygon
from collide.course.checker.cases import vertices
from collide.course.exercises.shadows import Span
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import perpendicular, unit
from collide.view import draw, ink
from collide.view.style import GREY, INK, MISS, A, B

KITE = vertices((-1.5, -1), (1, -1.5), (2, 1), (-0.5, 1.5))
SLANTED = np.array([0.8, 0.6])


def car(center: Vector, long: float, wide: float, degrees: float) -> Polygon:
    return Polygon(Box(-long / 2, -wide / 2, long, wide).rotated(degrees).moved(*center).vertices)


def _leave_room(ax: Axes, points: Array) -> None:
    """An unseen mark that keeps the top left corner clear for the checker's key."""
    corner = min(points[:, 0].min(), 0) - 2, max(points[:, 1].max(), 0) + 1
    ink.line(ax, [corner, corner], alpha=0)


def draw_vector(ax: Axes, v: Vector) -> None:
    _leave_room(ax, np.array([v, perpendicular(v), -perpendicular(v)]))
    ink.arrow(ax, (0, 0), v, A)
    ink.label(ax, v + 0.4 * unit(v), "v", A, bold=True)


def _draw_axis(ax: Axes, points: Array, axis: Array) -> None:
    """The axis through the origin, and a dotted line to it from each point."""
    feet = np.outer(points @ unit(axis), unit(axis))
    _leave_room(ax, np.concatenate([points, feet]))
    ink.line(ax, [-40 * axis, 40 * axis], GREY, width=1.2, endless=True)
    ink.line(ax, np.stack([points, feet], axis=1), GREY, width=1.4, style="dotted")
    ink.dots(ax, (0, 0), size=5)
    ink.arrow(ax, (0, 0), axis, INK, width=2)
    ink.label(ax, axis / 2 - 0.6 * perpendicular(unit(axis)), "axis", backing=True)


def draw_point(ax: Axes, point: Array, axis: Array) -> None:
    _draw_axis(ax, point[None], axis)
    ink.dots(ax, point, A, size=11)


def draw_polygon(ax: Axes, polygon: Array, axis: Array) -> None:
    draw(ax, polygon)
    _draw_axis(ax, polygon, axis)


def draw_light(ax: Axes, polygon: Array, point: Array, light: Array) -> None:
    draw(ax, polygon)
    ink.line(ax, [point - 40 * light, point + 40 * light], B, endless=True)
    ink.arrow(ax, point, point + 1.3 * unit(light), B, width=3)
    ink.dots(ax, point, B, size=10)


def mark_position(ax: Axes, position: float, color: str, point: Vector, axis: Vector) -> None:
    ink.dots(ax, position * unit(axis), color, size=11, marker="o" if color == MISS else "D")


def mark_span(ax: Axes, span: Span, color: str, *case: Any) -> None:
    """The right shadow and a wrong one lie on opposite sides of the axis."""
    axis = case[-1]
    lane = (0.12 if color == MISS else -0.12) * perpendicular(axis)
    ink.line(ax, np.outer(span, axis) + lane, color, width=5)
