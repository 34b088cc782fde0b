"""Is a point inside a path? Send a ray to the right, and count the edges that it crosses."""

from collections.abc import Sequence

import numpy as np

from collide.techniques.boxes import Sides, bounding_box, boxes_overlap
from collide.techniques.exact import orientation
from collide.techniques.types import Array, Flag, Number, Points, Value, Vector
from collide.techniques.vectors import following, xy


def crossing(point: Vector, start: Vector, end: Vector) -> Value:
    """1 if the edge crosses the point's ray going up, -1 going down, and 0 if it does not."""
    y, start_y, end_y = xy(point)[1], xy(start)[1], xy(end)[1]
    side = orientation(start, end, point)
    # An edge owns its lower end and not its upper one, as if the ray were lifted a hair.
    up = (start_y <= y) & (y < end_y) & (side > 0)
    down = (end_y <= y) & (y < start_y) & (side < 0)
    return 1 * up - 1 * down


def on_edge(point: Vector, start: Vector, end: Vector) -> Flag:
    """Is the point exactly on the edge?"""
    x, y = xy(point)
    between = boxes_overlap(Sides(x, y, x, y), bounding_box([start, end]))
    return between & (orientation(start, end, point) == 0)


def filled(winding: Number, rule: str) -> Value:
    """Does a fill rule paint a place that the path goes round this many times?"""
    if rule not in ("nonzero", "evenodd"):
        raise ValueError(f'rule is {rule!r}; give "nonzero" or "evenodd"')
    return winding % 2 != 0 if rule == "evenodd" else winding != 0


def ring_edges(rings: Sequence[Points]) -> tuple[Array, Array]:
    """The starts and the ends of all the edges."""
    loops = [np.empty((0, 2)), *(np.asarray(ring, float) for ring in rings)]
    return np.concatenate(loops), np.concatenate([following(loop) for loop in loops])


def inside_path(point: Vector, rings: Sequence[Points], rule: str = "nonzero") -> Flag:
    """What a canvas's `isPointInPath` answers, for one point or for (n, 2). The outline is inside.

    >>> inside_path((1, 1), [[(0, 0), (4, 0), (0, 4)]])
    True
    """
    starts, ends = ring_edges(rings)
    point = np.asarray(point, float)[..., None, :]  # so that each point meets every edge
    winding = crossing(point, starts, ends).sum(axis=-1)
    inside: Value = filled(winding, rule) | np.any(on_edge(point, starts, ends), axis=-1)
    return inside if inside.ndim else bool(inside)
