"""How the exercises of lesson 04, separating axes, are drawn."""

from collections.abc import Callable

from matplotlib.axes import Axes

from collide.course.checker.cases import OCTAGON, Case, rectangle, vertices
from collide.techniques.types import Array, Points
from collide.techniques.vectors import following, unit
from collide.view import draw, ink
from collide.view.separating_axes import Rails, draw_axis
from collide.view.style import SMALL, A

BLOCK = vertices((-2, -1), (1, -2), (2, 1), (-1, 2))
WEDGE = vertices((-2, 2), (-2, -2), (2, -2))
TRIANGLE = vertices((-1.5, -1), (1.5, -0.5), (0, 1.5))
PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "wedge and square": lambda x, y: (WEDGE, rectangle(x - 1, y - 1, 2, 2)),
    "block and triangle": lambda x, y: (BLOCK, TRIANGLE + (x, y)),
    "large and small": lambda x, y: (OCTAGON, TRIANGLE / 2 + (x, y)),
}


def draw_on_axis(ax: Axes, a: Array, b: Array, axis: Array) -> None:
    draw(ax, a, b, labels="ab")
    draw_axis(ax, Rails.beside(a, b, axis))


def draw_numbered(ax: Axes, polygon: Points) -> None:
    draw(ax, polygon)
    for number, vertex in enumerate(polygon):
        ink.badge(ax, vertex, str(number), A, size=SMALL - 1, strong=False)


def mark_normals(ax: Axes, normals: Array, color: str, polygon: Array) -> None:
    """Normals may come in any order. Each goes on an edge that it suits, if one is free."""
    edges, middles = following(polygon) - polygon, (polygon + following(polygon)) / 2
    free, strays = list(range(len(polygon))), []
    placed = []
    for number, normal in enumerate(unit(normals)):
        suited = [i for i in free if abs(unit(edges[i]) @ normal) < 1e-6]
        if suited:
            edge = min(suited, key=lambda i: (i - number + 1) % len(polygon))
            free.remove(edge)
            placed.append((edge, normal))
        else:
            strays.append(normal)
    for edge, normal in [*placed, *zip(free, strays)]:
        ink.arrow(ax, middles[edge], middles[edge] + 0.8 * normal, color, width=2)


def mark_axis(ax: Axes, axis: Array, color: str, a: Array, b: Array) -> None:
    start = a.mean(axis=0)
    ink.arrow(ax, start, start + 2 * unit(axis), color)
