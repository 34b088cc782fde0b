"""Shadows of shapes with many vertices, without pairing every vertex with every axis."""

import numpy as np

from collide.techniques.boxes import Interval
from collide.techniques.sat import Shadows, cast_shadows, shadow
from collide.techniques.vectors import Points, following, xy

MANY = 20_000  # vertices times axes; above this, searching beats trying them all


def shadow_cost(a: int, b: int) -> int:
    """The working space that one pair needs, given its vertex counts."""
    return min(max(a, b) * (a + b), MANY + a + b)


def convex_shadows(a: Points, b: Points, axes: Points) -> Shadows:
    """`cast_shadows`, in time that grows with the number of vertices and not with its square."""
    if max(len(a), len(b)) * len(axes) <= MANY:
        return cast_shadows(a, b, axes)
    return Shadows(axes, _by_search(a, axes), _by_search(b, axes))


def _by_search(vertices: Points, axes: Points) -> Interval:
    if len(vertices) <= 8:
        return shadow(vertices[:, None], axes)
    if axes.ndim == 3:
        pairs = range(axes.shape[1])
        each = [_by_search(vertices[:, i % vertices.shape[1]], axes[:, i]) for i in pairs]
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
