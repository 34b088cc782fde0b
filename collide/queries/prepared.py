"""What the convex tests need to know about a shape, worked out once, when first asked for."""

from functools import cached_property
from typing import Any

import numpy as np

from collide.queries.guesses import Sketch, sketch
from collide.queries.rows import chunks, sides_of
from collide.shapes.shape import Shape
from collide.techniques.boxes import Sides
from collide.techniques.convexity import following_distinct
from collide.techniques.vectors import Number, Points, perpendicular, scaled, unit, vector

MOST_KEPT = 200_000  # axes; a larger batch seldom needs them all


class Prepared:
    """A shape or a whole batch. Index it for some of its rows."""

    def __init__(self, shape: Shape) -> None:
        self.shape, self.corners, self.radius = shape, shape.corners, shape.reach
        self.sides: Any = shape.sides

    @cached_property
    def way_round(self) -> Number:
        return self.shape.way_round

    @cached_property
    def axes(self) -> Points:
        """For each corner, the outward normal of the edge that leaves it, at length 1."""
        edges = following_distinct(self.corners) - self.corners
        return unit(perpendicular(scaled(edges, -self.way_round)))

    @cached_property
    def magnitude(self) -> Number:
        """The largest coordinate, which sets the size of rounding errors."""
        return (
            abs(sides_of(self.shape)).max(axis=0) if self.shape.batch else max(map(abs, self.sides))
        )

    @cached_property
    def size(self) -> Number:
        """The longer side of the bounding box, which rounding may have robbed of a tiny radius."""
        left, bottom, right, top = self.sides
        return np.maximum(right - left, top - bottom) + self.radius

    @cached_property
    def sketch_table(self) -> np.ndarray:
        count = sides_of(self.shape).shape[1]
        table = np.empty((6 + 2 * len(self.corners), count))
        for part in chunks(count, 8 * len(self.corners)):
            table[:, part] = sketch(self[part].corners)
        return table

    def __getitem__(self, rows: slice | np.ndarray) -> "Rows":
        return Rows(self, rows if self.shape.batch > (1,) else slice(0, 1))


class Rows(Prepared):
    """Some rows of a batch. Only the fields that get used are gathered.

    In memory the batch axis is last, so that NumPy's inner loops are long ones.
    """

    def __init__(self, whole: Prepared, rows: slice | np.ndarray) -> None:
        self.whole, self.rows = whole, rows

    def _gather(self, array: Any) -> Any:
        if not isinstance(array, np.ndarray):
            return array
        if isinstance(self.rows, slice):
            return array[..., self.rows]
        return array.take(self.rows, axis=-1, mode="clip")

    def _points(self, points: Points) -> Points:
        if points.ndim == 2:
            return points[:, None]
        return self._gather(points.transpose(2, 0, 1)).transpose(1, 2, 0)

    @cached_property
    def corners(self) -> Points:
        return self._points(self.whole.corners)

    @cached_property
    def radius(self) -> Number:
        return self._gather(self.whole.radius)

    @cached_property
    def sides(self) -> Sides:
        return Sides(*self._gather(sides_of(self.whole.shape)))

    @cached_property
    def way_round(self) -> Number:
        return self._gather(self.whole.way_round)

    @cached_property
    def axes(self) -> Points:
        few = self.whole.corners.size <= 2 * MOST_KEPT
        return self._points(self.whole.axes) if few else super().axes

    @cached_property
    def magnitude(self) -> Number:
        return self._gather(self.whole.magnitude)

    @cached_property
    def size(self) -> Number:
        return self._gather(self.whole.size) if self.whole.shape.batch else self.whole.size

    @cached_property
    def sketch(self) -> Sketch:
        numbers = self._gather(self.whole.sketch_table[:6])
        return Sketch(vector(*numbers[:2]), numbers[2], numbers[3:])

    @property
    def walls(self) -> Points:
        table = self.whole.sketch_table[6:]
        return self._gather(table.reshape(2, -1, table.shape[1])).transpose(1, 2, 0)

    def __getitem__(self, rows: Any) -> "Rows":
        each = self.rows
        return self.whole[rows + each.start if isinstance(each, slice) else each[rows]]


def prepared(shape: Shape) -> Prepared:
    """Shapes never change, so each keeps its own."""
    kept = vars(shape)
    if "_prepared" not in kept:
        kept["_prepared"] = Prepared(shape)
    return kept["_prepared"]
