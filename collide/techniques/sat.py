"""The separating axis test (SAT), and the push that undoes an overlap.

Two convex polygons are apart exactly when their shadows have a gap on some axis, and the only
axes worth trying are the normals of their edges.
"""

from typing import NamedTuple

import numpy as np

from collide.techniques.boxes import Interval, bounding_box, boxes_overlap, gap
from collide.techniques.convexity import convex_only
from collide.techniques.vectors import (
    Number,
    Points,
    Vector,
    dot,
    following,
    perpendicular,
    scaled,
    unit,
)


class Shadows(NamedTuple):
    """Everything that the test sees: the axes, and on each the shadows of `a` and `b`."""

    axes: Points
    a: Interval
    b: Interval

    @property
    def gaps(self) -> Number:
        """The gap on each axis."""
        return gap(self.a, self.b)


def shadow(vertices: Points, axis: Vector) -> Interval:
    """The interval that a shape covers when projected onto `axis`."""
    positions = dot(vertices, axis)
    return Interval(positions.min(axis=0), positions.max(axis=0))


def edge_normals(vertices: Points) -> Points:
    """One perpendicular for each edge, including the edge that closes the outline."""
    return perpendicular(following(vertices) - vertices)


def candidate_axes(a: Points, b: Points) -> Points:
    """The edge normals of both polygons."""
    return np.concatenate([edge_normals(a), edge_normals(b)])


def cast_shadows(a: Points, b: Points, axes: Points) -> Shadows:
    """Both shapes' shadows on every axis. `[:, None]` pairs each vertex with each axis."""
    return Shadows(axes, shadow(a[:, None], axes), shadow(b[:, None], axes))


@convex_only
def sat_overlap(a: Points, b: Points) -> bool:
    """Do two convex polygons share a point? Only if no axis shows a gap.

    >>> sat_overlap([(0, 0), (2, 0), (2, 2), (0, 2)], [(1, 4), (4, 1), (4, 4)])
    False
    """
    # Far-apart shapes leave here. So do flat ones on one line, which no edge normal can part.
    if not boxes_overlap(bounding_box(a), bounding_box(b)):
        return False
    shadows = cast_shadows(a, b, candidate_axes(a, b))
    return not (shadows.gaps > 0).any()


def pick(rows: np.ndarray, index: Number) -> np.ndarray:
    """`rows[index]`, where each pair in a batch has an index of its own."""
    return rows[index, np.arange(rows.shape[1])] if np.ndim(index) else rows[index]


def way_out(shadows: Shadows) -> tuple[Number, Vector]:
    """The depth and the direction of the shortest move that takes `b` out of `a`.

    The axes must have length 1, or the moves along them could not be compared.
    """
    forwards = shadows.a.high - shadows.b.low
    backwards = shadows.b.high - shadows.a.low
    moves = np.minimum(forwards, backwards)
    best = moves.argmin(axis=0)
    sign = np.where(pick(forwards <= backwards, best), 1, -1)
    return pick(moves, best), scaled(pick(shadows.axes, best), sign)


@convex_only
def sat_push(a: Points, b: Points) -> Vector | None:
    """The shortest vector that moves `b` out of `a`, or None when they are apart.

    >>> sat_push([(0, 0), (4, 0), (4, 4), (0, 4)], [(3, 1), (6, 1), (6, 3)])
    array([1., 0.])
    """
    if not sat_overlap(a, b):
        return None
    depth, normal = way_out(cast_shadows(a, b, unit(candidate_axes(a, b))))
    return depth * normal + 0.0


def corner_axis(vertices: Points, center: Vector) -> Vector:
    """The one axis that a circle adds: from the polygon's nearest vertex to its centre."""
    to_center = center - vertices
    return unit(pick(to_center, dot(to_center, to_center).argmin(axis=0)))


def grown(interval: Interval, radius: Number) -> Interval:
    """A circle's shadow is the shadow of its centre, grown by the radius at both ends."""
    return Interval(interval.low - radius, interval.high + radius)
