"""The smallest circle round a set of points. Two or three of them hold it in place."""

from itertools import combinations

import numpy as np

from collide.techniques.types import Array, Points
from collide.techniques.vectors import cross, dot, length, perpendicular


def circumcenter(p: Array, q: Array, r: Array) -> Array:
    """The point equally far from three others, which are not in line."""
    u, v = q - p, r - p
    return p + perpendicular(v * dot(u, u) - u * dot(v, v)) / (-2 * cross(u, v))


def smallest_circle(points: Points) -> tuple[Array, float]:
    """The centre and radius of the smallest circle that holds the points, at any scale.

    >>> smallest_circle([(0, 0), (6, 0), (0, 8), (1, 1)])
    (array([3., 4.]), 5.0)
    """
    points = np.asarray(points, float)
    scale = 2.0 ** np.frexp(np.ptp(points, axis=0).max())[1]  # at size 1, no product overflows
    center = points[0] + best_center((points - points[0]) / scale) * scale
    return center, float(length(points - center).max())


def best_center(points: Array) -> Array:
    """Keep redrawing a circle to take in the point that is furthest outside, until none is."""
    on_rim, center, radius = [points[0]], points[0], 0.0
    while True:
        furthest = points[length(points - center).argmax()]
        if length(furthest - center) <= radius * (1 + 1e-12):
            return center
        on_rim, center, wider = circle_through(furthest, on_rim)
        if wider <= radius:  # only rounding can cause this
            return center
        radius = wider


def circle_through(point: Array, others: list[Array]) -> tuple[list[Array], Array, float]:
    """The smallest circle that passes through `point` and holds up to three others."""
    options = [([point, p], (point + p) / 2) for p in others]
    for p, q in combinations(others, 2):
        if abs(cross(p - point, q - point)) > 1e-100:
            options.append(([point, p, q], circumcenter(point, p, q)))
    radii = [length(np.array([point, *others]) - center).max() for _, center in options]
    best = int(np.argmin(radii))
    return *options[best], radii[best]
