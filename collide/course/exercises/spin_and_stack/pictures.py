"""How the exercises of lesson 19, spin and stack, are drawn."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle
from collide.course.figures.spin_and_stack import draw_spin
from collide.techniques.types import Array, Points
from collide.techniques.vectors import length, perpendicular, unit
from collide.view import draw, ink
from collide.view.style import GREY, INK, A, B

CENTER = np.zeros(2)


def _draw_arrow(ax: Axes, start: Array, step: Array, name: str, color: str) -> None:
    if step.any():
        ink.arrow(ax, start, start + step, color, width=2)
        ink.label(ax, start + step, name, color, bold=True, offset=tuple(11 * unit(step)))


def _draw_arm(ax: Axes, r: Array) -> None:
    draw(ax, Circle(CENTER, max(length(r), 0.5)), color=B)
    ink.line(ax, [CENTER, r], INK, style="dashed")
    ink.dots(ax, [CENTER, r], INK)
    ink.label(ax, r / 2, "r", bold=True, offset=tuple(10 * unit(perpendicular(r))))


def draw_spinning(ax: Axes, v: Array, spin: float, r: Array) -> None:
    _draw_arm(ax, r)
    draw_spin(ax, CENTER, spin, max(length(r), 0.5) / 2)
    _draw_arrow(ax, CENTER, v, "v", B)


def mark_point(ax: Axes, velocity: Array, color: str, v: Array, spin: float, r: Array) -> None:
    ink.arrow(ax, r, r + velocity, color, width=3.5, alpha=0.8)


def draw_hit(ax: Axes, c: float, r: Array, n: Array, *_: float) -> None:
    along = 2 * perpendicular(n)
    draw(ax, r + np.array([along, -along, -along - n, along - n]), color=A)
    draw(ax, np.array([r, perpendicular(r) / 2, -r, -perpendicular(r) / 2]), color=B)
    ink.line(ax, [CENTER, r], INK, style="dashed")
    ink.dots(ax, [CENTER, r], INK)
    ink.label(ax, r / 2, "r", bold=True, offset=tuple(10 * unit(perpendicular(r))))
    _draw_arrow(ax, r, n, "n", INK)


def _draw_limit(ax: Axes, points: Array, n: Array, limit: float) -> None:
    """The line that cuts, as far as the points reach, with n pointing at the side that goes."""
    along, foot = perpendicular(unit(n)), n * limit / (n @ n)
    reach = np.array([min(points @ along) - 1, max(points @ along) + 1])
    ends = foot + reach[:, None] * along
    ink.line(ax, ends, INK, style="dashed")
    _draw_arrow(ax, ends[1], unit(n), "n", INK)


def draw_segment(ax: Axes, p: Array, q: Array, n: Array, limit: float) -> None:
    _draw_limit(ax, np.array([p, q]), n, limit)
    ink.line(ax, [p, q], B, width=3)
    ink.dots(ax, [p, q], B)
    for end, other, name in (p, q, "p"), (q, p, "q"):
        ink.label(ax, end, name, bold=True, offset=tuple(13 * unit(end - other)))


def draw_polygon(ax: Axes, vertices: Array, n: Array, limit: float) -> None:
    draw(ax, vertices, color=B)
    _draw_limit(ax, vertices, n, limit)


def mark_kept(ax: Axes, points: Points | None, color: str, *_: Any) -> None:
    if points is not None and len(points):
        ink.line(ax, [*points, points[0]], color, width=4, alpha=0.7)
        ink.dots(ax, points, color)


def draw_landing(ax: Axes, vy: float, spin: float, levers: list[float], *_: float) -> None:
    """The contacts are numbered in the order of the list."""
    half = max(1, *map(abs, levers))
    draw(ax, Box(-half - 1, -1.5, 2 * half + 2, 0.5), Box(-half, -1, 2 * half, 2))
    draw_spin(ax, CENTER, spin, 0.6)
    _draw_arrow(ax, CENTER, np.array([0, vy]), "vy", GREY)
    for number, lever in enumerate(levers, 1):
        ink.badge(ax, (lever, -1), str(number))
