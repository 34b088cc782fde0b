"""How the exercises of lesson 18, platformer, are drawn."""

import math

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Capsule, Circle
from collide.course.figures.platformer import draw_surface, normal_at
from collide.techniques.types import Array, Vector
from collide.view import draw, ink
from collide.view.style import GREY, INK, A, B


def draw_normal(ax: Axes, n: Array, max_slope: float) -> None:
    draw(ax, Circle((0, 0), 1))
    draw_surface(ax, n, n, 2)
    ink.line(
        ax,
        2.5 * np.array([normal_at(-max_slope), (0, 0), normal_at(max_slope)]),
        GREY,
        style="dotted",
    )
    ink.arrow(ax, (0, 0), n, INK)
    ink.label(ax, -0.35 * n, "n", bold=True)


def draw_walk(ax: Axes, d: Vector, n: Array) -> None:
    draw_surface(ax, np.zeros(2), n, 4)
    ink.arrow(ax, (0, 0), d, A)
    ink.label(ax, d, "d", A, bold=True, offset=(0, -12))


def draw_step(ax: Axes, d: Array, grounded: bool, max_slope: float) -> None:
    way = 1 if d[0] >= 0 else -1
    edge = np.array([(-2 * way, 0), (0, 0), (way * 6, 0)]) - (0, 0 if grounded else 2)
    edge = edge + [(0, 0), (0, 0), (0, -6 * math.tan(math.radians(max_slope)))]
    ink.line(ax, edge, B, width=3)
    ink.dots(ax, (0, 0), A)
    ink.arrow(ax, (0, 0), d, A)
    ink.label(ax, d, "d", A, bold=True, offset=(0, 12))


def mark_reach(ax: Axes, reach: float, color: str, d: Array, *_: object) -> None:
    ink.line(ax, [(d[0], 0), (d[0], -reach)], color, width=3)
    ink.dots(ax, (d[0], -reach), color)


def draw_jump(ax: Axes, feet: float, top: float, dy: float) -> None:
    """The player is drawn at x = dy, so that `explore` can vary both its height and its speed."""
    draw(ax, Capsule((dy, feet + 0.5), (dy, feet + 1.25), 0.5), Box(-5.5, top - 0.3, 11, 0.3))
    ink.arrow(ax, (dy + 0.9, feet + 0.9), (dy + 0.9, feet + 0.9 + dy / 3), A)
    ink.dots(ax, (dy, feet), INK)


def draw_foot(ax: Axes, r: float, max_slope: float) -> None:
    draw(ax, Circle((0, r), r))
    ink.line(ax, [(-1.5 * r, 0), (2 * r, 0)], B, width=3)
    ink.arrow(ax, (0, r), (0, r) + r * normal_at(max_slope), INK)


def mark_kerb(ax: Axes, height: float, color: str, r: float, max_slope: float) -> None:
    x = r * normal_at(max_slope)[0]
    ink.line(ax, [(x, 0), (x, height), (2 * r, height)], color, width=3)
