"""Polygons."""

from functools import cached_property
from typing import Self

import numpy as np

from collide.shapes import checks
from collide.shapes.shape import Shape, frozen
from collide.shapes.simplicity import crosses_itself
from collide.techniques.convexity import way_round
from collide.techniques.pieces import convex_pieces
from collide.techniques.vectors import Flag, Number, Points, Vector, following, side_by_side, xy

WANTED = "a list of (x, y) vertices, or an (n, k, 2) array for a batch"


class Polygon(Shape):
    """A filled polygon, convex or concave. Its vertices may go round either way.

    >>> Polygon([(0, 0), (6, 0), (0, 3)]).centroid
    array([2., 1.])
    """

    _fields = {"vertices": 2}
    vertices: Points

    def __init__(self, vertices: Points) -> None:
        vertices = checks.numbers("vertices", vertices, (None, 2), WANTED)
        if vertices.shape[-2] == 0:
            raise ValueError(f"vertices is empty, and a polygon needs at least one; give {WANTED}")
        self._keep(vertices=vertices)
        if self.all_convex:
            return
        rows = np.flatnonzero(np.logical_not(self.is_convex))
        crossed = rows[crosses_itself(self.corners.reshape(len(self.corners), -1, 2)[:, rows])]
        if len(crossed):
            which = f"vertices[{crossed[0]}]" if self.batch else "vertices"
            raise ValueError(
                f"the outline of {which} crosses itself; put them in order round the shape, "
                "or use Path2D([vertices]), which allows crossing"
            )

    @property
    def pieces(self) -> list["Polygon"]:
        """Convex polygons that together make up this one.

        >>> len(Polygon([(0, 0), (4, 0), (1, 1), (0, 4)]).pieces)
        2
        """
        if self.batch:
            raise TypeError("a batch of polygons has no pieces; take one of them, as in batch[0]")
        if self.is_convex:
            return [self]
        return [self._from_corners(piece) for piece in convex_pieces(self.vertices)]

    @classmethod
    def _from_corners(cls, corners: Points) -> Self:
        """A moved or turned polygon. Rounding may have dented it, which is no reason to refuse."""
        vertices = corners.swapaxes(0, -2)
        return cls._trusted(checks.numbers("vertices", vertices, (None, 2), WANTED))

    @cached_property
    def corners(self) -> Points:
        if not self.batch:
            return self.vertices
        return frozen(side_by_side(self.vertices.swapaxes(0, 1)))

    @cached_property
    def way_round(self) -> Number:
        if not self.batch:
            return int(way_round(self.corners))
        step = max(1, 20_000 // len(self.corners))  # small enough to stay in the processor's cache
        starts = range(0, max(len(self), 1), step)
        return frozen(np.concatenate([way_round(self.corners[:, i : i + step]) for i in starts]))

    @cached_property
    def is_convex(self) -> Flag:
        """True when the polygon has no dent, however slight."""
        return frozen(self.way_round != 0)

    @cached_property
    def fills_bounds(self) -> Flag:
        if len(self.corners) != 4 or not self.suits_sat:
            return False
        return bool(np.logical_or(*xy(self.corners == following(self.corners))).all())

    def _shifted(self, by: Vector) -> Self:
        return self._trusted(self.vertices + by[..., None, :])

    def _with_corners(self, corners: Points) -> Self:
        return self._from_corners(corners)
