"""Good guesses that settle most pairs in a large batch without trying every axis.

Pretend that both polygons are ellipses, and swell or shrink them until they touch. If the
polygons overlap, that point is probably in both. If not, that direction probably shows a gap.
"""

from typing import NamedTuple

import numpy as np

from collide.techniques.vectors import (
    Flag,
    Number,
    Points,
    Vector,
    dot,
    following,
    unit,
    vector,
    xy,
)


class Sketch(NamedTuple):
    """A convex polygon as seen from the mean of its vertices."""

    middle: Vector
    room: Number  # the distance to the nearest edge
    spread: np.ndarray  # the means of x*x, x*y and y*y over the vertices: the ellipse
    walls: Points  # for each edge, a vector whose dot product with any point of the edge is 1


def sketch(corners: Points, axes: Points) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of a `Sketch` in one array and its walls in another, with the batch axis last."""
    middle = corners.mean(axis=0)
    spokes = corners - middle
    x, y = xy(spokes)
    repeated = np.logical_and(*xy(corners == following(corners)))
    heights = np.where(repeated, np.inf, dot(spokes, axes))
    room = np.where(repeated.all(axis=0), 0, abs(heights).min(axis=0))
    with np.errstate(all="ignore"):
        spread = [(x * x).mean(axis=0), (x * y).mean(axis=0), (y * y).mean(axis=0)]
        return np.array([*xy(middle), room, *spread]), axes.transpose(2, 0, 1) / heights


def guess(a: Sketch, b: Sketch) -> tuple[Vector, Vector]:
    """The likeliest axis to show a gap, and the likeliest point to lie in both."""
    dx, dy = xy(b.middle - a.middle)
    one, other = a.spread, b.spread
    for final in False, True:
        xx, cross, yy = one + other
        determinant = xx * yy - cross * cross
        x, y = (yy * dx - cross * dy) / determinant, (xx * dy - cross * dx) / determinant
        if not final:  # weigh each ellipse by its width along the first estimate, and go again
            one, other = (
                s / np.sqrt(s[0] * x * x + 2 * s[1] * x * y + s[2] * y * y) for s in (one, other)
            )
    point = a.middle + vector(one[0] * x + one[1] * y, one[1] * x + one[2] * y)
    return unit(vector(x, y)), point


def surely_inside(point: Vector, polygon: Sketch, slack: Number) -> Flag:
    """True only if the point is inside by more than rounding could explain."""
    way_to_edge = dot(point - polygon.middle, polygon.walls).max(axis=0)
    return np.maximum(way_to_edge, 0) + len(polygon.walls) * slack / polygon.room < 1
