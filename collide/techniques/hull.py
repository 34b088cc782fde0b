"""The convex hull: the shape that a rubber band makes round a set of points."""

import numpy as np

from collide.techniques.exact import as_integers
from collide.techniques.vectors import Points


def convex_hull(points: Points) -> Points:
    """The hull's vertices, anticlockwise: its bottom from left to right, then its top back.

    >>> convex_hull([(0, 0), (4, 0), (2, 1), (2, 4)]).tolist()
    [[0.0, 0.0], [4.0, 0.0], [2.0, 4.0]]
    """
    points = np.unique(np.asarray(points, float), axis=0)  # sorted by x, then y
    exact = list(enumerate(as_integers(points)[0].tolist()))
    return points[_chain(exact)[:-1] + _chain(exact[::-1])[:-1]] if len(points) > 1 else points


def _chain(points: list[tuple[int, list[int]]]) -> list[int]:
    """Walk along the points, dropping each one at which the path fails to turn left."""
    chain: list[tuple[int, int, int]] = []
    for number, (x, y) in points:
        while len(chain) > 1:
            (_, px, py), (_, qx, qy) = chain[-2:]
            if (qx - px) * (y - py) > (qy - py) * (x - px):
                break
            chain.pop()
        chain.append((number, x, y))
    return [number for number, _, _ in chain]
