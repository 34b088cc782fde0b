"""Is a polygon convex? It is when its outline always turns the same way, and goes round once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

import numpy as np

from collide.techniques.exact import ROUNDING, TINY, orientation
from collide.techniques.types import Array, Flag, Pair, Points, Value
from collide.techniques.vectors import following, round_the_ring, vector, xy

Answer = TypeVar("Answer")


def is_convex(vertices: Points) -> Flag:
    """Exact, for either winding. Repeated vertices and vertices in line are allowed."""
    return way_round(np.asarray(vertices)) != 0


def way_round(vertices: Array) -> Value:
    """1 for a convex polygon that is anticlockwise or flat, -1 if clockwise, 0 if not convex."""
    before, after = np.concatenate([vertices[-1:], vertices[:-1]]), following_distinct(vertices)
    turns = orientation(before, vertices, after)
    left, right = turns.max(axis=0) > 0, turns.min(axis=0) < 0
    # A five-pointed star also turns one way only, but it doubles back more than twice.
    dx, dy = xy(after - vertices)
    rightwards = (dx > 0) | ((dx == 0) & (dy > 0))
    once = (rightwards != following(rightwards)).sum(axis=0) <= 2
    return np.where(left | right, once * (1 * left - right), 1)[()]


def plain_way_round(vertices: list[Pair]) -> tuple[Value, Value]:
    """The same from floats alone, which is far quicker, and whether rounding leaves no doubt."""
    edges = [(x1 - x0, y1 - y0) for (x0, y0), (x1, y1) in round_the_ring(vertices)]
    left, right, unsure, reversals = False, False, False, 0
    for (ux, uy), (vx, vy) in round_the_ring(edges):
        one = ux * vy
        turn, slack = one - uy * vx, ROUNDING * abs(one) + TINY
        to_left, to_right = turn > slack, turn < -slack
        left, right, unsure = left | to_left, right | to_right, unsure | (to_left == to_right)
        reversals = reversals + ((ux > 0) != (vx > 0))
    return (1 * left - right) * (reversals == 2), (left & right) | (unsure ^ True)


def anticlockwise(vertices: Array) -> list[Pair]:
    """A convex polygon's vertices as a list of (x, y), turned round if they run clockwise."""
    return [(x, y) for x, y in vertices[:: int(way_round(vertices)) or 1].tolist()]


def following_distinct(vertices: Array) -> Array:
    """The next vertex after each one, skipping repeats."""
    after, count = following(vertices), len(vertices)
    repeat = np.logical_and(*xy(after == vertices))
    if not np.count_nonzero(repeat):
        return after
    rows = np.where(repeat, count, np.arange(count).reshape(-1, *[1] * (repeat.ndim - 1)))
    soonest = np.minimum.accumulate(rows[::-1], axis=0)[::-1]
    soonest = np.where(soonest == count, soonest[0], soonest) % count
    return vector(*(np.take_along_axis(each, soonest, axis=0) for each in xy(after)))


def convex_only(technique: Callable[[Array, Array], Answer]) -> Callable[..., Answer]:
    """Make a technique refuse the polygons that it would get wrong."""

    @wraps(technique)
    def checked(a: Points, b: Points) -> Answer:
        name = technique.__name__
        return technique(convex_vertices("a", a, name), convex_vertices("b", b, name))

    return checked


def convex_vertices(name: str, given: Points, technique: str) -> Array:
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
