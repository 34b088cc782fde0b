"""Intervals, and boxes whose sides run along x and y."""

from typing import NamedTuple

from collide.techniques.arithmetic import extremes, most
from collide.techniques.types import Flag, Points, Value
from collide.techniques.vectors import columns


class Interval(NamedTuple):
    """The numbers from `low` to `high`, both included."""

    low: Value
    high: Value


class Sides(NamedTuple):
    """A box, given by where its four sides are."""

    left: Value
    bottom: Value
    right: Value
    top: Value


def gap(a: Interval, b: Interval) -> Value:
    """The free space between two intervals: 0 when they touch, negative when they overlap."""
    return most(a.low - b.high, b.low - a.high)


def boxes_overlap(a: Sides, b: Sides) -> Flag:
    """Do two boxes share a point? Touching counts."""
    along_x = (a.right >= b.left) & (b.right >= a.left)
    along_y = (a.top >= b.bottom) & (b.top >= a.bottom)
    return along_x & along_y


def boxes_overlap_strictly(a: Sides, b: Sides) -> Flag:
    """The rule for tile games: boxes that only touch are apart."""
    along_x = (a.left < b.right) & (b.left < a.right)
    along_y = (a.bottom < b.top) & (b.bottom < a.top)
    return along_x & along_y


def bounding_box(vertices: Points) -> Sides:
    """The smallest box that holds all the vertices."""
    xs, ys = columns(vertices)
    (left, right), (bottom, top) = extremes(xs), extremes(ys)
    return Sides(left, bottom, right, top)
