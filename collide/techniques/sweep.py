"""Moving shapes. Each function gives the time of first touch, from 0 to 1, or infinity.

`a` moves by `motion` in one unit of time while `b` stands still. If both move, subtract b's
motion from a's.
"""

from collections.abc import Iterable
from functools import reduce
from math import inf

import numpy as np

from collide.techniques.arithmetic import anywhere, choose, divided, least, most, root
from collide.techniques.boxes import Interval, Sides
from collide.techniques.convexity import convex_vertices
from collide.techniques.rays import ray_circle, slab
from collide.techniques.sat import candidate_axes, cast_shadows, faces, shadow
from collide.techniques.types import Number, Pair, Points, Value, Vector
from collide.techniques.vectors import dot, length


def overlap_times(a: Interval, speed: Number, b: Interval) -> Interval:
    """When a moving shadow overlaps a still one: while its move is between two distances."""
    return slab(0, speed, b.low - a.high, b.high - a.low)


def first_time(enters: Iterable[Number], leaves: Iterable[Number], limit: Number = 1.0) -> Value:
    """Shapes touch when all their shadows overlap: after the last entry, before the first exit."""
    first, last = reduce(most, enters, 0.0), reduce(least, leaves, limit)
    time = choose(first <= last, first, inf)
    return time if isinstance(time, np.ndarray) else float(time)


def swept_boxes(a: Sides, motion: Vector, b: Sides, limit: Number = 1.0) -> Value:
    """Boxes need only the x and y axes.

    >>> swept_boxes(Sides(0, 0, 1, 1), (8, 0), Sides(3, 0, 4, 1))
    0.25
    """
    x = overlap_times(Interval(a.left, a.right), motion[0], Interval(b.left, b.right))
    y = overlap_times(Interval(a.bottom, a.top), motion[1], Interval(b.bottom, b.top))
    return first_time([x.low, y.low], [x.high, y.high], limit)


def swept_circles(
    center_a: Vector, radius_a: float, motion: Vector, center_b: Vector, radius_b: float
) -> float:
    """Give both radii to `b`, and `a` shrinks to a point that travels along a ray.

    >>> swept_circles((0, 0), 2, (12, 0), (10, 3), 3)
    0.5
    """
    distance, travel = ray_circle(center_a, motion, center_b, radius_a + radius_b), length(motion)
    return float(distance / (travel or 1)) if distance <= travel else np.inf


def swept_convex(a: Points, motion: Vector, b: Points) -> float:
    """The separating axis test, with time: on each edge normal, one shadow slides past the other.

    >>> swept_convex([(0, 0), (1, 0), (0, 1)], (8, 0), [(3, -1), (5, 0), (3, 1)])
    0.25
    """
    a, b = convex_vertices("a", a, "swept_convex"), convex_vertices("b", b, "swept_convex")
    axes = np.vstack([candidate_axes(a, b), np.eye(2)])  # x and y are there for flat shapes
    shadows = cast_shadows(a, b, axes)
    return first_time(*overlap_times(shadows.a, dot(axes, motion), shadows.b))


def last_entry(a: list[Pair], motion: Pair, b: list[Pair], radius: Number) -> tuple[Value, Pair]:
    """When the last gap closes on the outward normals of anticlockwise `b`, and on which.

    This is the "last entry" of `swept_convex` alone, for shapes that are known to be on course to
    meet. `radius` moves each face of `b` outwards.
    """
    (dx, dy), time, normal = motion, -inf, (0, 0)
    for (x, y), (nx, ny) in faces(b):
        speed = -(dx * nx + dy * ny)
        if anywhere(speed > 0):
            space = shadow(a, (nx, ny)).low - (x * nx + y * ny)
            if anywhere(radius > 0):
                space = space - radius * root(nx * nx + ny * ny)
            entry = divided(space, speed)
            time, normal = choose((speed > 0) & (entry > time), (entry, (nx, ny)), (time, normal))
    return time, normal
