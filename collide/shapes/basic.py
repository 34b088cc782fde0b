"""The shapes that a few numbers describe. Arrays of those numbers make a batch."""

from functools import cached_property
from typing import Any, Self

import numpy as np

from collide.shapes import checks
from collide.shapes.polygon import Polygon
from collide.shapes.shape import Shape, frozen
from collide.techniques.vectors import Number, Points, Vector, side_by_side, vector, xy


class Point(Shape):
    """A single point.

    >>> Point(1, 2).moved(1, 0)
    Point(2, 2)
    """

    _fields = {"x": 0, "y": 0}
    fills_bounds = suits_sat = True
    x: Number
    y: Number

    def __init__(self, x: Number, y: Number) -> None:
        self._keep(x=checks.number("x", x), y=checks.number("y", y))

    @property
    def corners(self) -> Points:
        return vector(self.x, self.y)[None]

    def _extent(self) -> tuple[Number, ...]:
        return self.x, self.y, self.x, self.y

    def _shifted(self, by: Vector) -> Self:
        return self._trusted(*xy(self.corners[0] + by))

    def _with_corners(self, corners: Points) -> Self:
        return type(self)(*xy(corners[0]))


class Segment(Shape):
    """The straight line between two points, both included.

    >>> Segment((0, 0), (4, 2)).centroid
    array([2., 1.])
    """

    _fields = {"start": 1, "end": 1}
    start: Vector
    end: Vector

    def __init__(self, start: Vector, end: Vector) -> None:
        self._keep(start=checks.point("start", start), end=checks.point("end", end))

    @property
    def corners(self) -> Points:
        return side_by_side([self.start, self.end])

    def _shifted(self, by: Vector) -> Self:
        return self._trusted(self.start + by, self.end + by)

    def _with_corners(self, corners: Points) -> Self:
        return type(self)(*corners)


class Circle(Shape):
    """A filled circle.

    >>> Circle((0, 0), 2).moved(3, 1)
    Circle((3, 1), 2)
    """

    _fields = {"center": 1, "radius": 0}
    center: Vector
    radius: Number

    def __init__(self, center: Vector, radius: Number) -> None:
        self._keep(center=checks.point("center", center), radius=checks.size("radius", radius))

    @property
    def corners(self) -> Points:
        return side_by_side(self.center)[None] if self.batch else self.center[None]

    def _extent(self) -> tuple[Number, ...]:
        (x, y), radius = self.center.T, self.radius
        return x - radius, y - radius, x + radius, y + radius

    @property
    def reach(self) -> Number:
        return self.radius

    def _shifted(self, by: Vector) -> Self:
        return self._trusted(self.center + by, self.radius)

    def _with_corners(self, corners: Points) -> Self:
        return type(self)(corners[0], self.radius)


class Box(Shape):
    """A rectangle whose sides run along x and y. (x, y) is its smallest corner.

    >>> Box(1, 2, 3, 4).sides
    Sides(left=1.0, bottom=2.0, right=4.0, top=6.0)
    """

    _fields = {"x": 0, "y": 0, "width": 0, "height": 0}
    fills_bounds = suits_sat = True
    x: Number
    y: Number
    width: Number
    height: Number

    def __init__(self, x: Number, y: Number, width: Number, height: Number) -> None:
        self._keep(
            x=checks.number("x", x),
            y=checks.number("y", y),
            width=checks.size("width", width),
            height=checks.size("height", height),
        )

    @cached_property
    def corners(self) -> Points:
        left, bottom, right, top = self.sides
        return frozen(vector([left, right, right, left], [bottom, bottom, top, top]))

    def _extent(self) -> tuple[Number, ...]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def vertices(self) -> Points:
        """The four corners, anticlockwise from (x, y)."""
        return np.moveaxis(self.corners, 0, -2)

    @property
    def _place(self) -> Any:
        return self.x, self.y

    def _shifted(self, by: Vector) -> Self:
        dx, dy = by.T
        return self._trusted(self.x + dx, self.y + dy, self.width, self.height)

    def _with_corners(self, corners: Points) -> Polygon:
        return Polygon._from_corners(corners)
