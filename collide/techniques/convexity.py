"""Is a polygon convex? It is when its outline always turns the same way, and goes round once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import numpy as np

from collide.techniques.exact import orientation
from collide.techniques.vectors import Flag, Points, following, xy

Answer = TypeVar("Answer")


def is_convex(vertices: Points) -> Flag:
    """Exact, for either winding. Repeated vertices and vertices in line are allowed."""
    before, after = _preceding(vertices), following(vertices)
    turns = orientation(before, vertices, after)
    left, right = (turns > 0).any(axis=0), (turns < 0).any(axis=0)
    # A five-pointed star also turns one way only, but it doubles back more than twice.
    doubles_back = _heading(before, vertices) * _heading(vertices, after) < 0
    flat = ~left & ~right
    return flat | ((left != right) & (doubles_back.sum(axis=0) <= 2))


def _heading(start: Points, end: Points) -> np.ndarray:
    """1 for a step to the right or straight up, -1 for the opposite, 0 for no step."""
    dx, dy = xy(end - start)
    return np.sign(np.where(dx != 0, dx, dy))


def _preceding(vertices: Points) -> Points:
    """The vertex before each one, skipping repeats."""
    before = np.roll(vertices, 1, axis=0)
    fresh = _heading(before, vertices) != 0
    if fresh.all():
        return before
    rows = np.arange(len(vertices)).reshape(-1, *[1] * (fresh.ndim - 1))
    latest = np.maximum.accumulate(np.where(fresh, rows, -1), axis=0)
    latest = np.where(latest < 0, latest[-1], latest)
    return np.take_along_axis(before, latest[..., None], axis=0)


def convex_only(technique: Callable[[Points, Points], Answer]) -> Callable[..., Answer]:
    """Make a technique refuse the polygons that it would get wrong."""

    @wraps(technique)
    def checked(a: Points, b: Points) -> Answer:
        return technique(
            convex_vertices("a", a, technique.__name__), convex_vertices("b", b, technique.__name__)
        )

    return checked


def convex_vertices(name: str, given: Points, technique: str) -> Points:
    """The vertices as an array, once they are known to go round a convex polygon."""
    vertices = np.asarray(getattr(given, "vertices", given), float)
    if vertices.ndim != 2 or vertices.shape[1] != 2 or not len(vertices):
        raise ValueError(f"{name} has shape {vertices.shape}; give a (k, 2) array of vertices")
    if not np.isfinite(vertices).all():
        raise ValueError(f"{name} holds NaN or infinity; give finite coordinates")
    if not is_convex(vertices):
        raise ValueError(
            f"{name} is not convex, and {technique} is right only for convex polygons; "
            "use collide.overlaps, or test each of its Polygon(...).pieces"
        )
    return vertices
