"""What all shapes have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

import numpy as np

from collide.shapes import checks, svg
from collide.shapes.outline import Outline
from collide.techniques.areas import centroid
from collide.techniques.bounding import smallest_circle
from collide.techniques.boxes import Sides, bounding_box
from collide.techniques.circles import circles_overlap
from collide.techniques.exact import ROUNDING, as_integers
from collide.techniques.hull import convex_hull
from collide.techniques.vectors import (
    Flag,
    Number,
    Points,
    Vector,
    following,
    length,
    turned,
    vector,
)

if TYPE_CHECKING:
    from collide.shapes.basic import Box, Circle
    from collide.shapes.polygon import Polygon

MOST_FOR_SAT = 64


class Shape(ABC):
    """A closed, filled, unchanging region of the plane, or a batch of them.

    A batch has a length, and can be indexed and looped over like a NumPy array.
    """

    _fields: ClassVar[dict[str, int]] = {}  # the arguments that batch, and their dimensions for one
    batch: tuple[int, ...]  # () for one shape, (n,) for a batch of n
    is_convex: Flag = True
    way_round: Number = 1  # of the corners: 1 anticlockwise, -1 clockwise, 0 if not convex
    fills_bounds: Flag = False  # a box, or a batch of them, whatever its class
    is_empty: Flag = False  # only a path or a mask can hold nothing at all

    def _keep(self, **fields: np.ndarray) -> None:
        """Store checked arguments, each repeated as needed to fill the batch."""
        kept, batch = vars(self), tuple[int, ...]()
        if any(array.ndim > self._fields[name] for name, array in fields.items()):
            lengths = {name: a.shape[: a.ndim - self._fields[name]] for name, a in fields.items()}
            batch = checks.batch_shape(**lengths)
            for name, array in fields.items():
                if lengths[name] != batch:
                    fields[name] = np.broadcast_to(array, batch + array.shape[len(lengths[name]) :])
        kept["batch"] = batch
        for name, array in fields.items():
            kept[name] = frozen(array) if array.ndim else float(array)

    @classmethod
    def _trusted(cls, *values: Any) -> Self:
        """A shape from values that are known to be sound."""
        shape = object.__new__(cls)
        shape._keep(**dict(zip(cls._fields, map(np.asarray, values))))
        return shape

    @property
    def _values(self) -> list[Any]:
        return [getattr(self, name) for name in self._fields]

    @property
    @abstractmethod
    def corners(self) -> Points:
        """The vertices as the techniques take them: `(k, 2)`, or `(k, n, 2)` for a batch.

        A circle has one, its centre, and reaches out from it by `reach`.
        """

    @property
    def reach(self) -> Number:
        """How far the shape extends beyond its `corners`: 0 for all but a circle."""
        return 0.0

    @property
    def _place(self) -> Any:
        """The coordinates that a move changes."""
        return self.corners

    @abstractmethod
    def _shifted(self, by: Vector) -> Self:
        """`moved` with no checks, for verbs that try a shape out a little past the limit."""

    def _with_corners(self, corners: Points) -> Shape:
        raise NotImplementedError

    @cached_property
    def all_convex(self) -> bool:
        return bool(np.all(self.is_convex)) if self.batch else self.is_convex

    @cached_property
    def suits_sat(self) -> bool:
        """Convex throughout, with few enough vertices that trying every axis beats a tree."""
        return self.all_convex and len(self.corners) <= MOST_FOR_SAT

    @cached_property
    def outline(self) -> Outline:
        """The edges, indexed for the verbs."""
        corners = self.corners if self.batch else self.corners[:, None]
        return Outline(corners, following(corners), self.reach)

    def moved(self, dx: Number, dy: Number) -> Self:
        """A copy, moved by (dx, dy). Arrays of moves give a batch.

        >>> from collide import Box
        >>> Box(0, 0, 2, 1).moved(3, 4)
        Box(3, 4, 2, 1)
        """
        dx, dy = checks.number("dx", dx), checks.number("dy", dy)
        checks.batch_shape(shape=self.batch, dx=dx.shape, dy=dy.shape)
        copy = self._shifted(vector(dx, dy))
        checks.within_limit("dx or dy gives a place that", copy._place)
        return copy

    def rotated(self, degrees: Number, about: Vector | None = None) -> Any:
        """A copy, turned anticlockwise about a point: the centroid, unless one is given.

        >>> from collide import Box
        >>> Box(0, 0, 2, 1).rotated(90, about=(0, 0))
        Polygon([(0, 0), (0, 2), (-1, 2), (-1, 0)])
        """
        degrees = checks.number("degrees", degrees)
        pivot = self.centroid if about is None else checks.point("about", about)
        batch = checks.batch_shape(shape=self.batch, degrees=degrees.shape, about=pivot.shape[:-1])
        corners = self.corners[:, None] if batch and not self.batch else self.corners
        still = (degrees % 360 == 0)[..., None]  # going to the pivot and back would round
        moved = pivot + turned(corners - pivot, degrees)
        return self._with_corners(np.where(still, corners, moved))

    @cached_property
    def centroid(self) -> Vector:
        """The centre of area."""
        return frozen(centroid(self.corners))

    @cached_property
    def sides(self) -> Sides:
        """Where the left, bottom, right and top of the shape are."""
        sides = self._extent()
        return Sides(*(frozen(np.array(sides)) if self.batch else map(float, sides)))

    def _extent(self) -> tuple[Number, ...]:
        return bounding_box(self.corners)

    @property
    def bounds(self) -> Box:
        """The smallest `Box` that holds the shape.

        >>> from collide import Circle
        >>> Circle((1, 1), 2).bounds
        Box(-1, -1, 4, 4)
        """
        from collide.shapes.basic import Box

        left, bottom, right, top = self.sides
        return Box._trusted(left, bottom, _span(left, right), _span(bottom, top))

    @property
    def bounding_circle(self) -> Circle:
        """The smallest `Circle` that holds the shape.

        >>> from collide import Box
        >>> Box(0, 0, 6, 8).bounding_circle
        Circle((3, 4), 5)
        """
        from collide.shapes.basic import Circle

        if self.batch:
            circles = [member.bounding_circle for member in self]
            return Circle(
                np.reshape([c.center for c in circles], (-1, 2)), [c.radius for c in circles]
            )
        corners = self.corners if len(self.corners) else np.zeros((1, 2))
        center, radius = smallest_circle(corners)
        rim = corners[length(corners - center) >= radius * (1 - ROUNDING)]
        while not _holds(*as_integers(center, radius, rim)):
            radius = np.nextafter(radius, np.inf)  # so that rounding leaves no corner outside
        return Circle(center, radius + self.reach)

    @cached_property
    def hull(self) -> Polygon:
        """The smallest convex `Polygon` that holds the shape.

        >>> from collide import Polygon
        >>> Polygon([(0, 0), (4, 0), (1, 1), (0, 4)]).hull
        Polygon([(0, 0), (4, 0), (0, 4)])
        """
        from collide.shapes.polygon import Polygon

        if self.batch or self.reach or self.is_empty:
            raise TypeError(f"{self!r:.60} has no polygon as its hull; give one shape with corners")
        return Polygon(convex_hull(self.corners))

    def __len__(self) -> int:
        if not self.batch:
            raise TypeError(f"this {type(self).__name__} is one shape, not a batch of them")
        return self.batch[0]

    def __getitem__(self, index: Any) -> Self:
        rows: Any = (
            index if isinstance(index, int | np.integer | slice) else np.arange(len(self))[index]
        )
        if not self.batch or np.ndim(rows) > 1:
            raise TypeError("index a batch of shapes with a number, a slice or a flat array")
        return self._trusted(*(value[rows] for value in self._values))

    def __iter__(self) -> Iterator[Self]:
        return (self[row] for row in range(len(self)))

    def __bool__(self) -> bool:
        return self.batch != (0,)

    def __setattr__(self, name: str, value: Any) -> None:
        raise AttributeError(f"shapes never change, so {name} cannot be set; try .moved(dx, dy)")

    def __delattr__(self, name: str) -> None:
        raise AttributeError(f"shapes never change, so {name} cannot be deleted")

    def __reduce__(self) -> tuple[Any, ...]:
        return self._trusted, tuple(self._values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(map(np.array_equal, self._values, other._values))

    def __hash__(self) -> int:
        return hash((type(self), *(np.add(value, 0.0).tobytes() for value in self._values)))

    def __repr__(self) -> str:
        name = type(self).__name__
        if self.batch:
            return f"<batch of {len(self)}: {name}>"
        return f"{name}({', '.join(map(literal, self._values))})"

    def _repr_svg_(self) -> str:
        some = self[: svg.MOST] if self.batch else self
        members = some.corners.swapaxes(0, 1)[:, None] if self.batch else [[self.corners]]
        sides = np.reshape(some.sides, (4, -1)) if self else np.zeros((4, 1))
        box = Sides(*sides[:2].min(axis=1), *sides[2:].max(axis=1))
        return svg.picture(members, box, type(self).__name__, some.reach)


def frozen(value: Any) -> Any:
    """Shapes never change, so the arrays that they hand out are read-only."""
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    return value


def _holds(center: Vector, radius: Number, points: Points) -> bool:
    return circles_overlap(center, radius, points, 0).all()


def _span(low: Number, high: Number) -> Number:
    """`high - low`, rounded up where `low + span` would otherwise fall short."""
    span = np.subtract(high, low)
    return np.where(low + span < high, np.nextafter(span, np.inf), span)


def literal(value: Any) -> str:
    """Numbers as one would type them: `3` and not `3.0`, with every digit that matters."""
    if np.ndim(value) == 0:
        return repr(float(value) + 0.0).removesuffix(".0")
    if len(value) > 100:
        return f"<{len(value)} points>"
    items = ", ".join(map(literal, value))
    return f"({items})" if np.ndim(value) == 1 else f"[{items}]"
