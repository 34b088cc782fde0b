"""How the exercises of lesson 13, bounce and slide, are drawn."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length, perpendicular, unit
from collide.view import draw, ink
from collide.view.style import GREY, INK, A, B

STILL = np.zeros(2)


def _draw_normal(ax: Axes, n: Array) -> None:
    ink.arrow(ax, STILL, n, INK, width=2)
    ink.label(ax, n / 2, "n", bold=True, offset=tuple(-11 * perpendicular(n)))


def _draw_velocity(ax: Axes, start: Array, velocity: Array, name: str, color: str) -> None:
    if velocity.any():
        ink.arrow(ax, start, start + velocity, color, width=2)
        ink.label(ax, start + velocity, name, color, bold=True, offset=tuple(21 * unit(velocity)))


def draw_meeting(ax: Axes, u: Array, v: Array, n: Array, *_: float) -> None:
    draw(ax, Circle(STILL, 1), Circle(2 * n, 1))
    _draw_velocity(ax, STILL, u, "u", A)
    _draw_velocity(ax, 2 * n, v, "v", B)
    _draw_normal(ax, n)


def draw_at_wall(ax: Axes, u: Array, n: Array, *_: float, name: str = "u") -> None:
    along = 3 * perpendicular(n)
    draw(ax, Circle(STILL, 1), np.array([n - along, n + along, 2 * n + along, 2 * n - along]))
    _draw_velocity(ax, STILL, u, name, A)
    _draw_normal(ax, n)


def draw_walk(ax: Axes, player: Box, motion: Vector, tiles: list[Box]) -> None:
    draw(ax, *tiles, color=B)
    draw(ax, player)
    ink.arrow(ax, player.centroid, player.centroid + motion, GREY, width=2)


def mark_velocity(ax: Axes, velocity: Vector, color: str, *_: Any) -> None:
    if length(velocity) < 1e-9:
        ink.dots(ax, STILL, color)
    ink.arrow(ax, STILL, velocity, color, width=3.5, alpha=0.8)


def mark_both(ax: Axes, after: Array, color: str, u: Array, v: Array, n: Array, *_: Any) -> None:
    mark_velocity(ax, after[0], color)
    ink.arrow(ax, 2 * n, 2 * n + after[1], color, width=3.5, alpha=0.8)


def mark_place(ax: Axes, place: Vector, color: str, player: Box, *_: Any) -> None:
    draw(ax, Box(place[0], place[1], player.width, player.height), color=color, ghost=True)


LEDGE = [Box(-3, -3, 2, 2), Box(-1, -3, 2, 2), Box(3, -1, 1, 3)]
