"""Circles: find the other shape's closest point, and ask whether the radius reaches it."""

from collide.techniques.arithmetic import divided, least, most
from collide.techniques.boxes import Sides
from collide.techniques.types import Array, Flag, Number, Value, Vector
from collide.techniques.vectors import dot, from_to, plain, vector, xy


def circles_overlap(center_a: Vector, radius_a: Number, center_b: Vector, radius_b: Number) -> Flag:
    """Do two circles share a point? Both sides are squared, so no square root is needed."""
    between = from_to(center_a, center_b)
    reach = radius_a + radius_b
    return dot(between, between) <= reach * reach


def clamp(value: Number, low: Number, high: Number) -> Value:
    """The number from `low` to `high` that is closest to `value`."""
    return least(most(value, low), high)


def closest_in_box(point: Vector, box: Sides) -> Array:
    """The point of the box that is closest to `point`: itself, when it is inside."""
    x, y = xy(point)
    return vector(clamp(x, box.left, box.right), clamp(y, box.bottom, box.top))


def circle_box_overlap(center: Vector, radius: Number, box: Sides) -> Flag:
    """Do a circle and a box share a point?"""
    return circles_overlap(center, radius, plain(closest_in_box(center, box)), 0)


def way_to_segment(point: Vector, start: Vector, end: Vector) -> Array:
    """The shortest vector from `point` to the segment."""
    (ex, ey), (px, py) = from_to(start, end), from_to(start, point)
    squared = ex * ex + ey * ey
    # The point's shadow on the edge, from 0 at its start to 1 at its end.
    along = divided(clamp(px * ex + py * ey, 0, squared), squared)
    return vector(along * ex - px, along * ey - py)


def circle_segment_overlap(center: Vector, radius: Number, start: Vector, end: Vector) -> Flag:
    """Do a circle and a segment share a point?"""
    return circles_overlap((0, 0), radius, plain(way_to_segment(center, start, end)), 0)
