"""How the exercises of lesson 06, rays, are drawn."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Segment
from collide.course.checker.cases import vertices
from collide.course.checker.declaration import Function
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import unit
from collide.view import draw, ink
from collide.view.style import GREY, A, B

WALLS = np.array(
    [[(-3, 1), (-2, 3)], [(-1, -2), (1, -1)], [(1, -1), (1, 1)], [(4, -3), (3, 2)]], float
)


def _name(ax: Axes, color: str, **points: Vector) -> None:
    for name, point in points.items():
        ink.dots(ax, point, color)
        ink.label(ax, point, name, color, bold=True, offset=(0, 13), backing=True)


def draw_turn(ax: Axes, p: Vector, q: Vector, r: Vector) -> None:
    ink.arrow(ax, p, q, A)
    _name(ax, A, p=p, q=q)
    _name(ax, B, r=r)


def draw_ray(ax: Axes, o: Array, d: Array, *target: Any) -> None:
    draw(ax, Segment(*target) if len(target) == 2 else target[0], color=B)
    ink.line(ax, [o, o + 200 * unit(d)], A, width=1.3, style="dashed", endless=True)
    ink.arrow(ax, o, o + d, A)
    ink.dots(ax, o, A)


def mark_hit(ax: Axes, t: float, color: str, o: Array, d: Array, *_: Any) -> None:
    if math.isfinite(t):
        ink.dots(ax, o + t * d, color, size=11, marker="D")
    else:
        ink.label(ax, o, "miss", color, bold=True, offset=(0, -23))


def draw_sight(ax: Axes, guard: Vector, player: Vector, walls: Points) -> None:
    ink.line(ax, walls, B, width=3.2)
    ink.line(ax, [guard, player], GREY, width=1.5, style="dashed")
    _name(ax, A, guard=guard, player=player)


def aimed(direction: tuple[float, float], *target: Any) -> Function:
    return lambda x, y: (*vertices((x, y), direction), *target)
