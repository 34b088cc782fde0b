"""GJK and EPA: distance and depth for any convex shapes, known only by their support functions.

A support function takes a direction and returns the shape's furthest point that way. Every
point of `a` minus every point of `b` makes another convex shape, their Minkowski difference.
It holds the origin when they overlap, and otherwise is as far from it as they are apart.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from collide.techniques.convexity import convex_vertices
from collide.techniques.exact import orientation
from collide.techniques.hull import convex_hull
from collide.techniques.sat import edge_normals
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import dot, following, length, perpendicular, unit

Support = Callable[[Array], Array]

CLOSE = 1e-12  # a share of the shapes' size, so that it suits every scale
MOST_STEPS = 200  # a curved shape always offers a slightly better point, so stop somewhere


class Step(NamedTuple):
    """One look outwards from the points found so far."""

    points: Array  # GJK's simplex, or EPA's polygon
    closest: Array  # the point of that outline nearest the origin
    direction: Array
    found: Array  # the support point in that direction


class Search(NamedTuple):
    """GJK's distance or EPA's depth, the direction from `a` to `b`, and the steps taken.

    When GJK finds an overlap its `normal` means nothing: EPA gives the direction.
    """

    length: float
    normal: Array
    steps: list[Step]


def polygon_support(vertices: Points) -> Support:
    """A polygon's furthest point is the vertex at the end of its shadow."""
    vertices = convex_vertices("vertices", vertices, "polygon_support")
    return lambda direction: vertices[dot(vertices, direction).argmax()]


def circle_support(center: Vector, radius: float) -> Support:
    """A circle's furthest point is one radius from its centre."""
    return lambda direction: center + radius * unit(direction)


def difference(a: Support, b: Support) -> Support:
    """To go furthest in a - b, go furthest in `a`, and furthest the other way in `b`."""
    return lambda direction: np.subtract(a(direction), b(-direction), dtype=float)


def closest_on_edge(p: Array, q: Array) -> tuple[Array, Array]:
    """The point of the edge from `p` to `q` that is nearest the origin, and the ends it needs."""
    edge = q - p
    if dot(p, edge) >= 0:
        return p, np.array([p])
    if dot(q, edge) <= 0:
        return q, np.array([q])
    # Measured along the normal, the result keeps its direction however near the origin it is.
    normal = perpendicular(edge) / length(edge)
    return dot(p, normal) * normal, np.array([p, q])


def closest_on_simplex(simplex: Array) -> tuple[Array, Array]:
    """The point of a dot, edge or triangle that is nearest the origin, and the corners it needs."""
    after = following(simplex)
    if len(simplex) < 3:
        return closest_on_edge(simplex[0], after[0])
    if abs(orientation(simplex, after, (0, 0)).sum()) == 3:  # on the same side of all three edges
        return np.zeros(2), simplex
    return min(map(closest_on_edge, simplex, after), key=lambda each: length(each[0]))


def gjk(a: Support, b: Support) -> Search:
    """The distance between two convex shapes: 0 when they overlap.

    >>> found = gjk(polygon_support([(0, 0), (2, 0), (0, 2)]), circle_support((5, 0), 1))
    >>> round(found.length, 9)
    2.0
    """
    support, steps = difference(a, b), list[Step]()
    closest = support(np.array([0.0, 1.0]))  # any point of the difference will do
    simplex, noise = np.array([closest]), CLOSE * length(closest)
    while len(steps) < MOST_STEPS:
        direction = unit(-closest)
        found = support(direction)
        steps.append(Step(simplex, closest, direction, found))
        noise = max(noise, CLOSE * length(found))  # on a curve the simplex shrinks, but not this
        if length(closest) <= noise:
            return Search(0.0, direction, steps)
        if dot(found - closest, direction) <= noise:
            break  # nothing in the difference is any nearer
        nearer, simplex = closest_on_simplex(np.array([*simplex, found]))
        if length(nearer) >= length(closest):
            break  # rounding has swallowed the progress
        closest = nearer
    return Search(float(length(closest)), direction, steps)


def epa(a: Support, b: Support) -> Search:
    """The depth of an overlap: push the simplex's nearest edge out until it is a real one.

    >>> epa(polygon_support([(0, 0), (4, 0), (4, 4), (0, 4)]), polygon_support([(3, 2)])).length
    1.0
    """
    start, support, steps = gjk(a, b), difference(a, b), list[Step]()
    if start.length > 0:
        raise ValueError("a and b are apart, so have no depth; gjk gives their distance")
    polygon = convex_hull(start.steps[-1].points)
    while len(steps) < MOST_STEPS:
        outwards = -unit(edge_normals(polygon))
        heights = dot(polygon, outwards)
        direction, height = outwards[heights.argmin()], heights.min()
        found = support(direction)
        steps.append(Step(polygon, height * direction, direction, found))
        if dot(found, direction) - height <= CLOSE * length(polygon).max():
            break  # the nearest edge is on the difference's outline
        polygon = convex_hull(np.vstack([polygon, found]))
    # Every step found a way out. If the steps ran out, the last need not be the shortest.
    best = min(steps, key=lambda step: dot(step.found, step.direction))
    return Search(max(float(dot(best.found, best.direction)), 0.0), best.direction, steps)
