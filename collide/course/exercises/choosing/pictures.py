"""How the exercises of lesson 10, choosing a method, are drawn."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Mask
from collide.course.checker.cases import rectangle, vertices
from collide.techniques.types import Array, Points, Vector
from collide.view import draw, ink
from collide.view.style import HIT, A, B


def frame_of(mask: Mask) -> Box:
    return Box(mask.x, mask.y, *mask.pixels.shape[::-1])


def draw_with_point(ax: Axes, polygon: Array, point: Array) -> None:
    draw(ax, polygon)
    ink.dots(ax, point)


def draw_circled(ax: Axes, a: Box, b: Box) -> None:
    draw(ax, a, b, labels="ab")
    draw(ax, a.bounding_circle, b.bounding_circle, ghost=True, width=1.3)


def draw_masks(ax: Axes, a: Mask, b: Mask) -> None:
    """Rows run down the page, so each mask is turned over."""
    a, b = (Mask(m.pixels[::-1], m.x, -m.y - len(m.pixels)) for m in (a, b))
    for mask, color in (a, A), (b, B):
        cells = np.argwhere(mask.pixels)[:, None, ::-1] + rectangle(mask.x, mask.y, 1, 1)
        ink.fill(ax, cells, color, alpha=0.45, edge="white", width=1)
    for mask, color, name, side in (a, A, "a", 0), (b, B, "b", 1):
        frame = frame_of(mask)
        draw(ax, frame, color=color, ghost=True)
        corner, away = frame.vertices[3 - 2 * side], 9 * (2 * side - 1)
        ink.label(ax, corner, name, color, bold=True, offset=(away, -away))
    shared = a.shared(b)
    middles = np.argwhere(shared.pixels)[:, ::-1] + (shared.x + 0.5, shared.y + 0.5)
    if len(middles):
        ink.dots(ax, middles, HIT)


def mark_box(ax: Axes, box: Any, color: str, polygon: Points) -> None:
    ink.fill(ax, rectangle(*box), None, edge=color, style="dashed")


def mark_circle(ax: Axes, radius: float, color: str, polygon: Points, center: Vector) -> None:
    draw(ax, Circle(center, abs(radius)), color=color, ghost=True)


DART = vertices((-3, -1), (3, -2), (1, 2))
ROOM = vertices((-6, -4), (6, -5), (8, 1), (5, 5), (-7, 4))
CUP = Mask([[1, 0, 0, 0, 1], [1, 0, 0, 0, 1], [1, 1, 0, 1, 1], [0, 1, 1, 1, 0]], -2, -2)
PLUS = Mask([[0, 1, 0], [1, 1, 1], [0, 1, 0]], -1, -1)
