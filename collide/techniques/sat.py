"""The separating axis test (SAT), and the push that undoes an overlap.

Two convex polygons are apart exactly when their shadows have a gap on some axis, and the only
axes worth trying are the normals of their edges.
"""

from math import inf
from typing import NamedTuple

import numpy as np

from collide.techniques.arithmetic import anywhere, choose, divided, extremes, least, most, root
from collide.techniques.boxes import Interval, bounding_box, boxes_overlap, gap
from collide.techniques.convexity import anticlockwise, convex_only
from collide.techniques.types import Array, Number, Pair, Points, Value, Vector
from collide.techniques.vectors import following, from_to, listed, perpendicular, unit, vector, xy


class Shadows(NamedTuple):
    """Everything that the test sees: the axes, and on each the shadows of `a` and `b`."""

    axes: Array
    a: Interval
    b: Interval

    @property
    def gaps(self) -> Value:
        """The gap on each axis."""
        return gap(self.a, self.b)


def shadow(vertices: Points, axis: Vector) -> Interval:
    """The interval that a shape covers when projected onto `axis`."""
    ax, ay = xy(axis)
    positions = [x * ax + y * ay for x, y in listed(vertices)]  # each is dot(vertex, axis)
    return Interval(*extremes(positions))


def edge_normals(vertices: Points) -> Array:
    """One perpendicular for each edge, including the edge that closes the outline."""
    return perpendicular(following(vertices) - vertices)


def candidate_axes(a: Points, b: Points) -> Array:
    """The edge normals of both polygons."""
    return np.concatenate([edge_normals(a), edge_normals(b)])


def cast_shadows(a: Points, b: Points, axes: Array) -> Shadows:
    """Both shapes' shadows on every axis. `shadow` does a whole array of axes at once."""
    return Shadows(axes, shadow(a, axes), shadow(b, axes))


def faces(polygon: list[Pair]) -> list[tuple[Pair, Pair]]:
    """For each edge of an anticlockwise polygon: where it starts, and its outward normal."""
    ends = polygon[1:] + polygon[:1] if len(polygon) > 1 else []
    return [((x, y), (end_y - y, x - end_x)) for (x, y), (end_x, end_y) in zip(polygon, ends)]


def widest_gap(a: list[Pair], b: list[Pair], widest: Number = 0) -> Value:
    """The widest gap on the outward normals of anticlockwise `a`, if it beats `widest`.

    On such a normal the shadow of `a` ends at the edge itself, so only `b` need cast one.
    """
    bx, by = b[0]
    for (x, y), (nx, ny) in faces(a):
        edge = x * nx + y * ny
        if anywhere(bx * nx + by * ny - edge > widest):  # one vertex of b often rules it out
            space = shadow(b, (nx, ny)).low - edge
            widest = choose((nx != 0) | (ny != 0), most(widest, space), widest)
    return widest


def best_face(
    a: list[Pair], b: list[Pair], widest: Number = -inf, axis: Pair = (1.0, 0.0)
) -> tuple[Value, Pair]:
    """The same with gaps in true lengths, and with the normal that has the widest."""
    bx, by = b[0]
    for (x, y), (nx, ny) in faces(a):
        edge, size = x * nx + y * ny, root(nx * nx + ny * ny)
        if anywhere(could := (size > 0) & (bx * nx + by * ny - edge > widest * size)):
            space = divided(shadow(b, (nx, ny)).low - edge, size)
            widest, axis = choose(could & (space > widest), (space, (nx, ny)), (widest, axis))
    return widest, axis


@convex_only
def sat_overlap(a: Array, b: Array) -> bool:
    """Do two convex polygons share a point? Only if no axis shows a gap.

    >>> sat_overlap([(0, 0), (2, 0), (2, 2), (0, 2)], [(1, 4), (4, 1), (4, 4)])
    False
    """
    # Far-apart shapes leave here. So do flat ones on one line, which no edge normal can part.
    if not boxes_overlap(bounding_box(a), bounding_box(b)):
        return False
    one, other = anticlockwise(a), anticlockwise(b)
    return not (widest_gap(one, other) > 0 or widest_gap(other, one) > 0)


def way_out(shadows: Shadows) -> tuple[Value, Array]:
    """The depth and the direction of the shortest move that takes `b` out of `a`.

    The axes must have length 1, or the moves along them could not be compared.
    """
    depth, normal = inf, (1.0, 0.0)
    for (x, y), a_low, a_high, b_low, b_high in zip(listed(shadows.axes), *shadows.a, *shadows.b):
        forwards, backwards = a_high - b_low, b_high - a_low
        move = choose(forwards <= backwards, (forwards, (x, y)), (backwards, (-x, -y)))
        depth, normal = choose(move[0] < depth, move, (depth, normal))
    return depth, vector(*normal)


@convex_only
def sat_push(a: Array, b: Array) -> Array | None:
    """The shortest vector that moves `b` out of `a`, or None when they are apart.

    >>> sat_push([(0, 0), (4, 0), (4, 4), (0, 4)], [(3, 1), (6, 1), (6, 3)])
    array([1., 0.])
    """
    if not sat_overlap(a, b):
        return None
    depth, normal = way_out(cast_shadows(a, b, unit(candidate_axes(a, b))))
    return depth * normal + 0.0


def corner_axis(vertices: Points, center: Vector) -> Array:
    """The one axis that a circle adds: from the polygon's nearest vertex to its centre."""
    nearest, axis = inf, (0, 0)
    for vertex in listed(vertices):
        x, y = from_to(vertex, center)
        nearest, axis = choose(x * x + y * y < nearest, (x * x + y * y, (x, y)), (nearest, axis))
    return unit(axis)


def grown(interval: Interval, radius: Number) -> Interval:
    """A circle's shadow is the shadow of its centre, grown by the radius at both ends."""
    return Interval(interval.low - radius, interval.high + radius)


def front(polygon: list[Pair], normal: Pair, tolerance: Number) -> tuple[Value, Interval]:
    """How far a polygon reaches along a unit normal, and the sideways shadow of what gets there.

    That is one vertex, or a whole edge if both its ends are within `tolerance` of the furthest.
    """
    nx, ny = normal
    heights = [x * nx + y * ny for x, y in polygon]
    furthest, low, high = extremes(heights)[1], inf, -inf
    for (x, y), height in zip(polygon, heights):
        if anywhere(there := furthest - height <= tolerance):
            side = y * nx - x * ny
            low, high = choose(there, (least(low, side), most(high, side)), (low, high))
    return furthest, Interval(low, high)
