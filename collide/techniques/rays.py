"""Rays. Each function gives the distance to the first hit, or infinity for a miss."""

from math import inf

import numpy as np

from collide.techniques.arithmetic import choose, divided, least, most, root
from collide.techniques.boxes import Interval, Sides
from collide.techniques.exact import cross_sign, orientation
from collide.techniques.types import Number, Value, Vector
from collide.techniques.vectors import cross, direction_of, dot, from_to, length, unit, xy


def ray_segment(origin: Vector, direction: Vector, start: Vector, end: Vector) -> Value:
    """The ray hits a segment whose ends are on opposite sides of it, unless that is behind it.

    >>> float(ray_segment((0, 0), (1, 0), (3, -1), (5, 1)))
    4.0
    """
    heading, ends = unit(direction), (np.subtract(start, origin), np.subtract(end, origin))
    ahead_start, ahead_end = (dot(heading, to_end) for to_end in ends)
    off_start, off_end = (abs(cross(heading, to_end)) for to_end in ends)
    share = off_start / np.where(off_start + off_end > 0, off_start + off_end, 1)
    distance = ahead_start + share * (ahead_end - ahead_start)

    side_start, side_end = (cross_sign((0, 0), direction, origin, p) for p in (start, end))
    crosses = (side_start * side_end <= 0) & (side_start != side_end)
    in_front = orientation(origin, start, end) * (side_end - side_start) >= 0
    # A segment that lies along the ray has no one crossing. Its nearer end is hit.
    along = (side_start == 0) & (side_end == 0) & (np.maximum(ahead_start, ahead_end) >= 0)
    distance = np.where(along, np.minimum(ahead_start, ahead_end), distance)
    return np.where((crosses & in_front) | along, np.maximum(distance, 0), np.inf)[()]


def ray_circle(origin: Vector, direction: Vector, center: Vector, radius: Number) -> Value:
    """Go to the point of the ray nearest the centre, then back by half the chord.

    >>> float(ray_circle((0, 0), (1, 0), (10, 3), 5))
    6.0
    """
    heading, to_center = direction_of(direction), from_to(origin, center)
    ahead, off = dot(heading, to_center), abs(cross(heading, to_center))
    half_chord = root(abs(radius * radius - off * off))  # Pythagoras
    distance = choose((off <= radius) & (ahead >= 0), most(ahead - half_chord, 0), inf)
    return choose(dot(to_center, to_center) <= radius * radius, 0.0, distance)


def slab(origin: Number, speed: Number, low: Number, high: Number) -> Interval:
    """The times for which one coordinate, changing at `speed`, is from `low` to `high`."""
    one, other = divided(low - origin, speed), divided(high - origin, speed)
    # A coordinate that never changes is in the slab always, or never.
    still = choose((low <= origin) & (origin <= high), (-inf, inf), (inf, -inf))
    return Interval(*choose(speed == 0, still, (least(one, other), most(one, other))))


def ray_box(origin: Vector, direction: Vector, box: Sides) -> Value:
    """The ray is in the box while it is in both slabs: after both entries, before either exit.

    >>> float(ray_box((0, 0), (3, 4), Sides(3, 0, 9, 9)))
    5.0
    """
    (x, y), (dx, dy) = xy(origin), xy(direction)
    across, up = slab(x, dx, box.left, box.right), slab(y, dy, box.bottom, box.top)
    enter, leave = most(most(across.low, up.low), 0.0), least(across.high, up.high)
    return choose(enter <= leave, enter * length(direction), inf)
