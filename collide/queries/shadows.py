"""Quicker ways to cast the shadows of convex shapes."""

from typing import Any

import numpy as np

from collide.techniques.boxes import Interval
from collide.techniques.sat import Shadows, cast_shadows, shadow
from collide.techniques.vectors import Points, dot, following, xy

MANY = 20_000  # vertices times axes; above this, searching beats trying them all


def shadow_cost(a: int, b: int) -> int:
    """The working space that one pair needs, given its vertex counts."""
    return min((a + 1) * (b + 1), MANY) + a + b


def joined(*lists: Points) -> Points:
    """Lists of vectors end to end, where a single shape's list serves for a whole batch."""
    if lists[0].ndim == 2:
        return np.concatenate(lists)
    whole = np.empty((2, sum(map(len, lists)), max(points.shape[1] for points in lists)))
    whole, start = whole.transpose(1, 2, 0), 0
    for points in lists:
        whole[start : (start := start + len(points))] = points
    return whole


def edge_shadows(host: Any, guest: Any) -> Shadows:
    """Shadows on the host's outward axes, at a third of the cost.

    The host's shadow ends at the edge itself. Its far end, and the guest's, can be left at
    infinity: a gap or a push on that side shows on some other edge, of one shape or the other.
    """
    if len(host.corners) * len(guest.corners) > MANY:
        low = _by_search(guest.corners, host.axes).low
    else:
        low = dot(guest.corners[:, None], host.axes).min(axis=0)
    high = dot(host.corners, host.axes)
    return Shadows(host.axes, Interval(-np.inf, high), Interval(low, np.inf))


def convex_shadows(a: Points, b: Points, axes: Points) -> Shadows:
    """`cast_shadows`, in time that grows with the number of vertices and not with its square."""
    if max(len(a), len(b)) * len(axes) <= MANY:
        return cast_shadows(a, b, axes)
    return Shadows(axes, _by_search(a, axes), _by_search(b, axes))


def _by_search(vertices: Points, axes: Points) -> Interval:
    if len(vertices) <= 8:
        return shadow(vertices[:, None], axes)
    if axes.ndim == 3:
        pairs = range(max(vertices.shape[1], axes.shape[1]))
        each = [_by_search(*(v[:, i % v.shape[1]] for v in (vertices, axes))) for i in pairs]
        return Interval(*np.stack(each, axis=-1))
    # Going round a convex outline, the edges turn steadily. A shadow ends at a vertex where
    # the edges pass through the perpendicular to the axis, so look that direction up.
    dx, dy = xy(following(vertices) - vertices)
    real = np.flatnonzero((dx != 0) | (dy != 0))
    if not len(real):
        return shadow(vertices[:1, None], axes)
    headings = np.arctan2(dy[real], dx[real])
    order = real[headings.argsort()]
    x, y = xy(axes)
    places = np.sort(headings).searchsorted([np.arctan2(x, -y), np.arctan2(-x, y)])
    edges = order[np.concatenate([places - 1, places % len(order)])]
    # The extremes in x and y are there for flat outlines, whose edges do not turn.
    ends = np.concatenate([vertices.argmin(axis=0), vertices.argmax(axis=0)])
    chosen = np.concatenate([edges, (edges + 1) % len(vertices), np.tile(ends[:, None], len(axes))])
    return shadow(vertices[chosen], axes)
