"""Circles: find the other shape's closest point, and ask whether the radius reaches it."""

import numpy as np

from collide.techniques.boxes import Sides
from collide.techniques.vectors import Flag, Number, Vector, dot, scaled, vector, xy


def circles_overlap(center_a: Vector, radius_a: Number, center_b: Vector, radius_b: Number) -> Flag:
    """Do two circles share a point? Both sides are squared, so no square root is needed."""
    between = np.subtract(center_b, center_a)
    reach = radius_a + radius_b
    return dot(between, between) <= reach * reach


def clamp(value: Number, low: Number, high: Number) -> Number:
    """The number from `low` to `high` that is closest to `value`."""
    return np.minimum(np.maximum(value, low), high)


def closest_in_box(point: Vector, box: Sides) -> Vector:
    """The point of the box that is closest to `point`: itself, when it is inside."""
    x, y = xy(point)
    return vector(clamp(x, box.left, box.right), clamp(y, box.bottom, box.top))


def circle_box_overlap(center: Vector, radius: Number, box: Sides) -> Flag:
    """Do a circle and a box share a point?"""
    return circles_overlap(center, radius, closest_in_box(center, box), 0)


def way_to_segment(point: Vector, start: Vector, end: Vector) -> Vector:
    """The shortest vector from `point` to the segment."""
    edge, to_point = np.subtract(end, start), np.subtract(point, start)
    squared = dot(edge, edge)
    # The point's shadow on the edge, from 0 at its start to 1 at its end.
    along = clamp(dot(to_point, edge), 0, squared) / (squared + (squared == 0))
    return scaled(edge, along) - to_point


def circle_segment_overlap(center: Vector, radius: Number, start: Vector, end: Vector) -> Flag:
    """Do a circle and a segment share a point?"""
    return circles_overlap((0, 0), radius, way_to_segment(center, start, end), 0)
