"""The solutions of lesson 12, tunnelling, and the code that its bug hunt starts from."""

import math

from collide import Box, Circle
from collide.techniques.types import Array, Vector

Span = tuple[float, float]


def substeps_needed(distance: float, width: float, thickness: float) -> int:
    """Return the fewest equal substeps with which the bullet cannot skip the wall."""
    return max(1, math.ceil(distance / (width + thickness)))


def shadow_times(a: Span, speed: float, b: Span) -> Span | None:
    """Return the times (enter, leave) between which a overlaps b, or None if it never does."""
    near, far = b[0] - a[1], b[1] - a[0]
    if speed == 0:
        return (-math.inf, math.inf) if near <= 0 <= far else None
    return min(near / speed, far / speed), max(near / speed, far / speed)


def swept_boxes(a: Box, motion: Vector, b: Box) -> float:
    """Return the first time from 0 to 1 at which the moving box a touches b, or math.inf."""
    x = shadow_times((a.x, a.x + a.width), motion[0], (b.x, b.x + b.width))
    y = shadow_times((a.y, a.y + a.height), motion[1], (b.y, b.y + b.height))
    if x is None or y is None:
        return math.inf
    first, last = max(0, x[0], y[0]), min(1, x[1], y[1])
    return first if first <= last else math.inf


def circles_meet(a: Circle, move_a: Array, b: Circle, move_b: Array) -> bool:
    """Return True if two moving circles touch at any time from 0 to 1."""
    motion = move_a - move_b
    to_b = b.center - a.center
    t = to_b @ motion / (motion @ motion) if motion.any() else 0  # when they are nearest
    apart = to_b - min(max(t, 0), 1) * motion
    return apart @ apart <= (a.radius + b.radius) ** 2


def meet_with_bug(a: Circle, move_a: Array, b: Circle, move_b: Array) -> bool:
    """Return True if two moving circles touch at any time from 0 to 1."""
    motion = move_a
    to_b = b.center + move_b - a.center
    t = to_b @ motion / (motion @ motion) if motion.any() else 0  # when they are nearest
    apart = to_b - min(max(t, 0), 1) * motion
    return apart @ apart <= (a.radius + b.radius) ** 2


def swept_polygons(a: Array, motion: Array, b: Array) -> float:
    """Return the first time from 0 to 1 at which the moving polygon a touches b, or math.inf."""
    first, last = 0.0, 1.0
    for polygon in (a, b):
        for i in range(len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b, speed = a @ (-y, x), b @ (-y, x), motion @ (-y, x)
            times = shadow_times((min(on_a), max(on_a)), speed, (min(on_b), max(on_b)))
            if times is None:
                return math.inf
            first, last = max(first, times[0]), min(last, times[1])
    return first if first <= last else math.inf
