"""How the exercises of lesson 07, inside a path, are drawn."""

import numpy as np
from matplotlib.axes import Axes

from collide import Path2D, Segment
from collide.course.checker.declaration import Function
from collide.course.figures.paths import PATHS, draw_directions, draw_origin
from collide.techniques.types import Array, Points, Vector
from collide.view import draw, ink
from collide.view.style import A, B


def draw_height(ax: Axes, y: float, p: Vector, q: Vector) -> None:
    left, right = min(p[0], q[0]) - 2, max(p[0], q[0]) + 2
    ink.line(ax, [(left, y), (right, y)], B)
    ink.label(ax, (left, y), "y", B, bold=True, offset=(6, 12))
    _draw_edge(ax, p, q)


def _draw_edge(ax: Axes, p: Vector, q: Vector) -> None:
    draw(ax, Segment(p, q))
    ink.badge(ax, p, "p", A, size=11)
    ink.badge(ax, q, "q", A, size=11)


def draw_by_edge(ax: Axes, o: Vector, p: Vector, q: Vector) -> None:
    _draw_edge(ax, p, q)
    draw_origin(ax, o)


def draw_path(ax: Axes, o: Vector, rings: list[Array], rule: str = "nonzero") -> None:
    corners = np.concatenate(rings)
    draw(ax, Path2D(rings, rule))
    draw_directions(ax, rings, np.ptp(corners, axis=0).max() / 20)
    ink.arrow(ax, o, (max(o[0], corners[:, 0].max()) + 1, o[1]), B, width=2)
    draw_origin(ax, o, offset=(-17, 15))  # clear of the ring that `explore` puts round it


def draw_ring(ax: Axes, o: Vector, ring: Array) -> None:
    draw_path(ax, o, [ring])


def ring_scene(ring: Points) -> Function:
    return lambda x, y: ((x, y), ring)


def path_scene(name: str, rule: str) -> Function:
    rings = [ring * 0.75 for ring in PATHS[name]]
    return lambda x, y: ((x, y), rings, rule)
