"""How the exercises of lesson 12, tunnelling, are drawn."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle
from collide.course.checker.cases import vertices
from collide.course.checker.declaration import Function
from collide.course.exercises.tunnelling import Span
from collide.techniques.types import Array
from collide.view import draw, ink
from collide.view.style import GREY, A, B

DART, ROCK = vertices((0, 0), (2, 0), (0, 1)), vertices((-1, -1), (2, 0), (0, 2))


def corners_of(shape: Box | Array) -> Array:
    return shape.vertices if isinstance(shape, Box) else shape


def draw_flight(ax: Axes, distance: float, width: float, thickness: float) -> None:
    wall = Box((distance + width - thickness) / 2, -2, thickness, 4)
    draw_move(ax, Box(0, -0.5, width, 1), np.array([distance, 0]), wall, labels="")


def draw_shadows(ax: Axes, a: Span, speed: float, b: Span) -> None:
    for (low, high), y, name, color in (a, 0.5, "a", A), (b, -0.5, "b", B):
        ink.line(ax, [(low, y), (high, y)], color, width=6)
        ink.label(ax, ((low + high) / 2, y), name, color, bold=True, offset=(0, 28 * y))
    if speed:
        ink.arrow(ax, (sum(a) / 2, 2), (sum(a) / 2 + speed, 2), A)


def _draw_mover(ax: Axes, shape: Any, motion: Array, color: str) -> None:
    if motion.any():
        is_array = isinstance(shape, np.ndarray)
        middle = shape.mean(axis=0) if is_array else shape.centroid
        draw(ax, shape + motion if is_array else shape.moved(*motion), color=color, ghost=True)
        clear = min(0.4 / np.hypot(*motion), 0.5)  # of the shape's letter
        ink.arrow(ax, middle + clear * motion, middle + motion, GREY, width=1.5)


def draw_move(ax: Axes, a: Any, motion: Array, b: Any, labels: str = "ab") -> None:
    _draw_mover(ax, a, motion, A)
    draw(ax, a, b, labels=labels)


def draw_both(ax: Axes, a: Circle, move_a: Array, b: Circle, move_b: Array) -> None:
    _draw_mover(ax, b, move_b, B)
    draw_move(ax, a, move_a, b)


def mark_stop(ax: Axes, t: float, color: str, a: Any, motion: Array, b: Any) -> None:
    if math.isfinite(t):
        ink.fill(ax, corners_of(a) + t * motion, color, alpha=0.15, edge=color)


def box_scene(start: Span, motion: Span) -> Function:
    return lambda x, y: (Box(*start, 1, 1), np.array(motion, float), Box(x - 0.5, y - 1, 1, 2))


def circle_scene(move_b: Span) -> Function:
    a, move_a = Circle((-4, 0), 0.75), np.array([8.0, 0.0])
    return lambda x, y: (a, move_a, Circle((x, y), 0.8), np.array(move_b, float))
