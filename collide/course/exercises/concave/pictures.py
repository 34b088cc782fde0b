"""How the exercises of lesson 08, concave shapes, are drawn."""

from collections.abc import Callable

from matplotlib.axes import Axes

from collide import Polygon
from collide.course.checker.cases import Case
from collide.course.exercises.concave.cases import BAY, DART, ISLAND
from collide.techniques.types import Points, Vector
from collide.view import draw, ink
from collide.view.style import INK, SMALL, A, B


def draw_corner(ax: Axes, p: Vector, q: Vector, r: Vector) -> None:
    ink.arrow(ax, p, q, A)
    ink.arrow(ax, q, r, A)
    ink.dots(ax, [p, q, r], INK, size=6)
    for point, name in zip((p, q, r), "pqr"):
        ink.label(ax, point, name, bold=True, offset=(11, 11))


def draw_numbered(ax: Axes, polygon: Points) -> None:
    draw(ax, polygon)
    for number, vertex in enumerate(polygon):
        ink.badge(ax, vertex, str(number), A, size=SMALL, strong=False)


def draw_pieces(ax: Axes, a: list[Polygon], b: list[Polygon]) -> None:
    for pieces, name, color in (a, "a", A), (b, "b", B):
        draw(ax, *pieces, color=color)
        for i, piece in enumerate(pieces):
            ink.label(ax, piece.centroid, f"{name}[{i}]", color, size=SMALL, bold=True)


def draw_pair(ax: Axes, a: Points, b: Points) -> None:
    """A concave shape's middle may be outside it, so the names go on the first vertices."""
    draw(ax, a, b)
    ink.badge(ax, a[0], "a", A, size=SMALL)
    ink.badge(ax, b[0], "b", B, size=SMALL)


def mark_hull(ax: Axes, corners: Points, color: str, points: Points) -> None:
    ink.fill(ax, corners, None, edge=color, width=2.5)


PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "island and dart": lambda x, y: (ISLAND, DART * 0.75 + (x, y)),
    "dart and island": lambda x, y: (DART * 0.75 + (x, y), ISLAND),
    "bay and dart": lambda x, y: (BAY, DART * 0.75 + (x, y)),
}
