"""How the exercises of lesson 02, circles, are drawn."""

from collections.abc import Callable

from matplotlib.axes import Axes

from collide import Box, Circle
from collide.course.checker.cases import Case
from collide.course.figures.circles import rounded
from collide.techniques.types import Array
from collide.view import draw, ink
from collide.view.style import A, B

CIRCLE_SCENES: dict[str, Callable[[float, float], Case]] = {
    "ball and brick": lambda x, y: (Circle((x, y), 1.5), Box(-2, -1, 4, 2)),
    "small ball, large box": lambda x, y: (Circle((x, y), 0.75), Box(-3, -2, 6, 4)),
    "large ball, small box": lambda x, y: (Circle((x, y), 2.5), Box(0, -1, 1, 2)),
}


def draw_circle_and_box(ax: Axes, circle: Circle, box: Box, names: tuple[str, str]) -> None:
    draw(ax, box, color=B, labels=names[1:])
    draw(ax, circle)
    ink.dots(ax, circle.center, A, size=5)
    ink.label(ax, circle.center, names[0], A, bold=True, offset=(0, -20))


def draw_point(ax: Axes, point: Array, box: Box) -> None:
    draw(ax, box, color=B)
    ink.dots(ax, point, A, size=10)
    ink.label(ax, point, "point", A, bold=True, offset=(0, 20))


def mark_point(ax: Axes, closest: Array, color: str, point: Array, box: Box) -> None:
    ink.line(ax, [point, closest], color, style="dotted")
    ink.dots(ax, closest, color, marker="D")


def draw_reach(ax: Axes, a: Box, b: Box, reach: float) -> None:
    draw(ax, a, b, labels="ab")
    ink.fill(ax, rounded(a, reach), None, edge=A, width=1.4, style="dashed")
