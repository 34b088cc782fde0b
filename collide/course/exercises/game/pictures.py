"""How the exercises of lesson 16, build a game, are drawn."""

from matplotlib.axes import Axes

from collide import Circle, Segment
from collide.techniques.types import Array
from collide.techniques.vectors import perpendicular
from collide.view import draw, ink
from collide.view.style import GREY, A, B


def draw_reach(ax: Axes, a: Array, b: Array, reach: float) -> None:
    draw(ax, Circle(a, reach), alpha=0.12)
    for point, name, color, side in (a, "a", A, -1), (b, "b", B, 1):
        ink.dots(ax, point, color, size=10)
        ink.label(ax, point, name, color, bold=True, offset=(12 * side, 12))


def draw_shot(ax: Axes, start: Array, end: Array, center: Array, radius: float) -> None:
    draw(ax, Circle(center, radius), color=B)
    ink.dots(ax, center, B, size=5)
    ink.arrow(ax, start, end, A)
    ink.dots(ax, start, A)


def draw_arrival(ax: Axes, velocity: Array, normal: Array) -> None:
    along = 3 * perpendicular(normal)
    ink.fill(ax, [along, -along, -along - normal / 2, along - normal / 2], A)
    ink.line(ax, [along, -along], A, width=3)
    ink.arrow(ax, (0, 0), normal, GREY)
    ink.label(ax, 1.4 * normal, "n", GREY, bold=True)
    ink.arrow(ax, -velocity, (0, 0), B)


def draw_wall(ax: Axes, center: Array, radius: float, p: Array, q: Array) -> None:
    draw(ax, Segment(p, q), Circle(center, radius))
    ink.dots(ax, center, B, size=5)
