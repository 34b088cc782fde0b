"""How the exercises of lesson 05, push out, are drawn."""

from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes

from collide import Circle
from collide.course.checker.cases import Case, rectangle, vertices
from collide.techniques.types import Array, Points, Vector
from collide.view import draw, ink
from collide.view.drawing import as_shape
from collide.view.style import A, B

BLOCK = vertices((-3, -2), (2, -2.5), (3, 1.5), (-2, 2.5))
SPIKE = vertices((-4, -1.5), (4, -1.5), (-2, 2.5))
TRIANGLE = vertices((-1, -0.75), (1, -0.5), (0, 1))
PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "block and triangle": lambda x, y: (BLOCK, TRIANGLE + (x, y)),
    "spike and bar": lambda x, y: (SPIKE, rectangle(x - 2, y - 0.5, 4, 1)),
}


def draw_intervals(ax: Axes, a: Vector, b: Vector) -> None:
    for (low, high), y, color, name in (a, 1, A, "a"), (b, 0, B, "b"):
        draw(ax, rectangle(low, y - 0.4, high - low, 0.8), color=color, labels=name)


def mark_move(ax: Axes, move: float, color: str, a: Vector, b: Vector) -> None:
    middle = (b[0] + b[1]) / 2
    draw(ax, rectangle(b[0] + move, -0.4, b[1] - b[0], 0.8), color=color, ghost=True, width=1.5)
    ink.arrow(ax, (middle, -0.8), (middle + move, -0.8), color)


def _top(shape: Array | Circle) -> Array:
    if isinstance(shape, Circle):
        return shape.center + (0, shape.radius)
    return shape[shape[:, 1].argmax()]


def draw_pair(ax: Axes, a: Array, b: Array | Circle) -> None:
    """The first shape is all but empty, since the pushes and any shading are drawn inside it."""
    ink.fill(ax, a, A, alpha=0.04, edge=A)
    draw(ax, b, color=B)
    names = ("polygon", "circle") if isinstance(b, Circle) else "ab"
    for top, name, color in zip((_top(a), _top(b)), names, (A, B)):
        ink.label(ax, top, name, color, bold=True, offset=(0, 10))


def mark_push(ax: Axes, push: Vector, color: str, a: Points, b: Any) -> None:
    shape = as_shape(b)
    draw(ax, shape.moved(*push), color=color, ghost=True, width=1)
    ink.arrow(ax, shape.centroid, shape.centroid + push, color)
