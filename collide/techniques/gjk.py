"""GJK and EPA: distance and depth for any convex shapes, known only by their support functions.

A support function takes a direction and returns the shape's furthest point that way. Every
point of `a` minus every point of `b` makes another convex shape, their Minkowski difference.
It holds the origin when they overlap, and otherwise is as far from it as they are apart.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from collide.techniques.circles import way_to_segment
from collide.techniques.convexity import convex_vertices
from collide.techniques.exact import orientation
from collide.techniques.hull import convex_hull
from collide.techniques.sat import edge_normals
from collide.techniques.vectors import Points, Vector, dot, following, length, unit

Support = Callable[[Vector], Vector]

CLOSE = 1e-12  # a share of the shapes' size, so that it suits every scale
MOST_STEPS = 200  # a curved shape always offers a slightly better point, so stop somewhere


class Step(NamedTuple):
    """One look outwards from the points found so far."""

    points: Points  # GJK's simplex, or EPA's polygon
    closest: Vector  # the point of that outline nearest the origin
    direction: Vector
    found: Vector  # the support point in that direction


class Search(NamedTuple):
    """GJK's distance or EPA's depth, the direction from `a` to `b`, and the steps taken."""

    length: float
    normal: Vector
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


def closest_on_simplex(simplex: Points) -> tuple[Vector, Points]:
    """The nearest point to the origin of one, two or three points' hull, and the ones it needs."""
    after = following(simplex)
    if len(simplex) == 3 and abs(orientation(simplex, after, (0, 0)).sum()) == 3:
        return np.zeros(2), simplex
    ways = way_to_segment((0, 0), simplex, after)
    edge = length(ways).argmin()
    ends = np.unique([simplex[edge], after[edge]], axis=0)
    at_end = length(ends - ways[edge]) <= CLOSE * length(ends)
    return ways[edge], ends[at_end][:1] if at_end.any() else ends


def gjk(a: Support, b: Support) -> Search:
    """The distance between two convex shapes: 0 when they overlap.

    >>> gjk(polygon_support([(0, 0), (2, 0), (0, 2)]), circle_support((5, 0), 1)).length
    2.0
    """
    support, steps = difference(a, b), list[Step]()
    closest = support(np.array([1.0, 0.0]))
    simplex = closest[None]
    while len(steps) < MOST_STEPS:
        direction, noise = unit(-closest), CLOSE * length(simplex).max()
        steps.append(Step(simplex, closest, direction, found := support(direction)))
        if length(closest) <= noise:
            return Search(0.0, direction, steps)
        nearer, simplex = closest_on_simplex(np.vstack([simplex, found]))
        if dot(found - closest, direction) <= noise or length(nearer) >= length(closest):
            break  # nothing in the difference is any nearer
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
    polygon = convex_hull(np.vstack([start.steps[-1].points, support(np.array([-1.0, 0.0]))]))
    while len(steps) < MOST_STEPS:
        outwards = -unit(edge_normals(polygon))
        heights = dot(polygon, outwards)
        direction, height = outwards[heights.argmin()], heights.min()
        steps.append(Step(polygon, height * direction, direction, found := support(direction)))
        if dot(found, direction) - height <= CLOSE * length(polygon).max():
            break
        polygon = convex_hull(np.vstack([polygon, found]))
    best = min(steps, key=lambda step: dot(step.found, step.direction))
    return Search(max(float(dot(best.found, best.direction)), 0.0), best.direction, steps)
