"""Good guesses that settle most pairs in a large batch without trying every axis.

Pretend that both polygons are ellipses, and swell or shrink them until they touch. If the
polygons overlap, that point is probably in both. If not, that direction probably shows a gap.
"""

from typing import NamedTuple

import numpy as np

from collide.techniques.convexity import following_distinct
from collide.techniques.exact import TINY
from collide.techniques.vectors import Flag, Number, Points, Vector, dot, perpendicular, vector, xy


class Sketch(NamedTuple):
    """A convex polygon as seen from the mean of its vertices."""

    middle: Vector
    room: Number  # no more than the distance to the nearest edge
    spread: np.ndarray  # the means of x*x, x*y and y*y over the vertices: the ellipse


def sketch(corners: Points) -> np.ndarray:
    """A column for each polygon: the numbers of its `Sketch`, then the x and y of its walls.

    An edge's wall is the vector whose dot product with any point of the edge is 1.
    """
    middle = corners.mean(axis=0)
    spokes, normals = corners - middle, perpendicular(following_distinct(corners) - corners)
    with np.errstate(all="ignore"):
        heights = dot(spokes, normals)
        (x, y), walls = xy(spokes), normals.transpose(2, 0, 1) / heights
        sound = (abs(heights).min(axis=0) > TINY) & (abs(heights).max(axis=0) < np.inf)
        room = np.where(sound, 0.7 / abs(walls).max(axis=(0, 1)), 0)
        spread = [(x * x).mean(axis=0), (x * y).mean(axis=0), (y * y).mean(axis=0)]
    return np.vstack([*xy(middle), room, *spread, *walls])


def guess(a: Sketch, b: Sketch) -> tuple[Vector, Vector, Flag]:
    """The likeliest axis to show a gap, the likeliest point to lie in both, and "may they hit?"."""
    dx, dy = xy(b.middle - a.middle)

    def solved(xx: Number, cross: Number, yy: Number) -> tuple[Number, Number]:
        determinant = xx * yy - cross * cross
        return (yy * dx - cross * dy) / determinant, (xx * dy - cross * dx) / determinant

    x, y = solved(*a.spread + b.spread)
    # Weigh each ellipse by its width along that first estimate, and go again.
    squares = np.array([x * x, 2 * x * y, y * y])
    widths = [np.sqrt((each.spread * squares).sum(axis=0)) for each in (a, b)]
    near = dx * x + dy * y < 1.45 * (widths[0] + widths[1])  # a full-sized ellipse has 1.41
    one = a.spread / widths[0]
    x, y = solved(*one + b.spread / widths[1])
    return vector(x, y), a.middle + vector(one[0] * x + one[1] * y, one[1] * x + one[2] * y), near


def surely_inside(point: Vector, polygon: Sketch, walls: Points, slack: Number) -> Flag:
    """True only if the point is inside by more than rounding could explain."""
    way_to_edge = dot(point - polygon.middle, walls).max(axis=0)
    return np.maximum(way_to_edge, 0) + len(walls) * slack / polygon.room < 1
