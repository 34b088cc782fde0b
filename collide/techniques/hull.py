"""The convex hull: the shape that a rubber band makes round a set of points."""

from collections.abc import Iterable

import numpy as np

from collide.techniques.exact import as_integers, plain_turn
from collide.techniques.types import Array, Points


def convex_hull(points: Points) -> Array:
    """The hull's vertices, anticlockwise: its bottom from left to right, then its top back.

    >>> convex_hull([(0, 0), (4, 0), (2, 1), (2, 4)]).tolist()
    [[0.0, 0.0], [4.0, 0.0], [2.0, 4.0]]
    """
    points = np.unique(np.asarray(points, float), axis=0)  # sorted by x, then y
    whole, order = as_integers(points)[0].tolist(), range(len(points))
    bottom, top = chain(whole, order), chain(whole, reversed(order))
    return points[bottom[:-1] + top[:-1]] if len(points) > 1 else points


def chain(points: Points, order: Iterable[int]) -> list[int]:
    """Visit the points in this order, dropping each one at which the path fails to turn left."""
    kept: list[int] = []
    for new in order:
        while len(kept) > 1 and plain_turn(points[kept[-2]], points[kept[-1]], points[new]) <= 0:
            kept.pop()
        kept.append(new)
    return kept
