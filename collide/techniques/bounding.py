"""The smallest circle round a set of points. Two or three of them hold it in place."""

from itertools import combinations

import numpy as np

from collide.techniques.vectors import Points, Vector, cross, dot, length, perpendicular


def circumcenter(p: Vector, q: Vector, r: Vector) -> Vector:
    """The point equally far from three others, which are not in line."""
    u, v = q - p, r - p
    return p + perpendicular(v * dot(u, u) - u * dot(v, v)) / (-2 * cross(u, v))


def smallest_circle(points: Points) -> tuple[Vector, float]:
    """Keep taking in the point that is furthest outside, until none is.

    >>> smallest_circle([(0, 0), (6, 0), (0, 8), (1, 1)])
    (array([3., 4.]), 5.0)
    """
    points = np.asarray(points, float)
    scale = 2.0 ** np.frexp(np.ptp(points, axis=0).max())[1]
    near = (points - points[0]) / scale  # at size 1, no product overflows or vanishes
    holders, center, radius = [near[0]], near[0], 0.0
    while True:
        furthest = near[length(near - center).argmax()]
        if length(furthest - center) <= radius * (1 + 1e-12):
            break
        holders, center, wider = _through(furthest, holders)
        if wider <= radius:  # only rounding can cause this
            break
        radius = wider
    center = points[0] + center * scale
    return center, float(length(points - center).max())


def _through(point: Vector, others: list[Vector]) -> tuple[list[Vector], Vector, float]:
    """The smallest circle that passes through `point` and holds up to three others."""
    options = [([point, p], (point + p) / 2) for p in others]
    for p, q in combinations(others, 2):
        if abs(cross(p - point, q - point)) > 1e-100:
            options.append(([point, p, q], circumcenter(point, p, q)))
    radii = [length(np.array([point, *others]) - center).max() for _, center in options]
    best = int(np.argmin(radii))
    return *options[best], radii[best]
