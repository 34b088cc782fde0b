"""Shapes laid out for the techniques, and batches cut into pieces that suit the processor."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np

from collide.queries.guesses import Sketch, sketch
from collide.shapes import checks
from collide.shapes.shape import Shape
from collide.techniques.boxes import Sides
from collide.techniques.sat import edge_normals
from collide.techniques.vectors import Flag, Number, Points, unit, vector

Index = np.ndarray  # of row numbers

CACHE = 200_000  # numbers in one working array: a few of these fit in the processor's cache

# glibc hands freed memory back to the system until it has seen one large block freed, and
# fetching it again for every chunk halves the speed. This block is never touched, so it is free.
np.empty(4_000_000)


class Prepared:
    """What the convex techniques need to know about a shape, worked out once when first asked.

    Every array has the batch axis last, so that NumPy's inner loops are long ones.
    """

    def __init__(self, shape: Shape) -> None:
        self.count = shape.batch[0] if shape.batch else 1
        corners = shape.corners if shape.batch else shape.corners[:, None]
        self.corners = np.ascontiguousarray(corners.transpose(2, 0, 1))
        self.radius = np.broadcast_to(shape.reach, self.count)
        self.sides = sides_of(shape)

    @cached_property
    def alone(self) -> "Rows":
        return Rows(self, 0)

    @cached_property
    def magnitude(self) -> np.ndarray:
        return abs(self.sides).max(axis=0)

    @cached_property
    def axes(self) -> np.ndarray:
        return unit(edge_normals(self.corners.transpose(1, 2, 0))).transpose(2, 0, 1)

    @cached_property
    def sketch(self) -> tuple[np.ndarray, np.ndarray]:
        return sketch(self.corners.transpose(1, 2, 0), self.axes.transpose(1, 2, 0))

    def __getitem__(self, rows: slice | np.ndarray) -> "Rows":
        return Rows(self, slice(0, 1) if self.count == 1 else rows)


def prepared(shape: Shape) -> Prepared:
    """Shapes never change, so each keeps its own."""
    kept = vars(shape)
    if "_prepared" not in kept:
        kept["_prepared"] = Prepared(shape)
    return kept["_prepared"]


class Rows:
    """One shape, or some rows of a batch. Only the fields that get used are gathered."""

    def __init__(self, source: Prepared, rows: int | slice | np.ndarray) -> None:
        self.source, self.rows = source, rows

    def _gather(self, array: np.ndarray) -> Any:
        if isinstance(self.rows, np.ndarray):
            return array.take(self.rows, axis=-1, mode="clip")
        part = array[..., self.rows]
        return part.tolist() if isinstance(self.rows, int) and array.ndim < 3 else part

    def _points(self, array: np.ndarray) -> Points:
        part = self._gather(array)
        return part.transpose(*range(1, part.ndim), 0)

    @cached_property
    def corners(self) -> Points:
        return self._points(self.source.corners)

    @cached_property
    def axes(self) -> Points:
        """The edge normals, at length 1."""
        return self._points(self.source.axes)

    @cached_property
    def radius(self) -> Number:
        return self._gather(self.source.radius)

    @cached_property
    def sides(self) -> Sides:
        return Sides(*self._gather(self.source.sides))

    @cached_property
    def magnitude(self) -> Number:
        """The largest coordinate, which sets the size of rounding errors."""
        return self._gather(self.source.magnitude)

    @cached_property
    def sketch(self) -> Sketch:
        numbers, walls = self.source.sketch
        x, y, room, *spread = self._gather(numbers)
        return Sketch(vector(x, y), room, np.array(spread), self._points(walls))


def pair_batch(verb: str, a: Shape, b: Shape) -> tuple[int, ...]:
    """`()` for one pair of shapes and `(n,)` for n pairs. Anything but shapes is refused."""
    for name, shape in ("a", a), ("b", b):
        if not isinstance(shape, Shape):
            raise TypeError(
                f"{verb} takes shapes, but {name} is {type(shape).__name__}; "
                "wrap it, as in Polygon(vertices) or Point(x, y)"
            )
    return (a.batch or b.batch) and checks.batch_shape(a=a.batch, b=b.batch)


def refuse(verb: str, a: Shape, b: Shape, kinds: Any, remedy: str) -> None:
    for name, shape in ("a", a), ("b", b):
        if isinstance(shape, kinds):
            raise TypeError(
                f"{verb} does not take a {type(shape).__name__}, which {name} is; {remedy}"
            )


def pair_rows(a: Shape, b: Shape, batch: tuple[int, ...]) -> tuple[Index, Index]:
    """Which row of each shape belongs to each pair. A single shape is row 0 every time."""
    each = np.arange(batch[0] if batch else 1)
    return each if a.batch > (1,) else 0 * each, each if b.batch > (1,) else 0 * each


def convex_rows(shape: Shape, rows: Index) -> np.ndarray:
    return np.broadcast_to(shape.is_convex, shape.batch or 1)[rows]


def sides_of(shape: Shape) -> np.ndarray:
    """Left, bottom, right and top, as a (4, n) array."""
    if "_sides" not in vars(shape):
        vars(shape)["_sides"] = np.reshape(shape.sides, (4, -1))
    return vars(shape)["_sides"]


def zoom_for(size: Number) -> Number:
    """The power of two that brings a size near to 1, where squares neither overflow nor vanish."""
    return np.ldexp(1.0, -np.frexp(np.maximum(size, 1e-300))[1])


def chunks(count: int, cost: int) -> Iterator[slice]:
    """Slices that cover `count` items, each of which needs `cost` numbers of working space."""
    step = max(1, CACHE // cost)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))


Stage = tuple[Callable[[Rows, Rows], tuple[Flag, Flag]], int]  # a test, and its cost for a pair


def sieve(
    a: Prepared,
    b: Prepared,
    batch: tuple[int, ...],
    stages: Sequence[Stage],
    chosen: tuple[Index, Index] | None = None,
) -> Flag:
    """Put pairs through tests, each of which returns (surely hit, surely missed).

    A pair goes on to the next test only while neither is true. The last test leaves no doubt.
    """
    if not batch:
        for test, _ in stages:
            hit, miss = test(a.alone, b.alone)
            if hit or miss:
                break
        return bool(hit)
    hits = np.zeros(batch, bool)
    todo = np.arange(batch[0])
    for test, cost in stages:
        doubt = np.empty(len(todo), bool)
        for part in chunks(len(todo), cost):
            rows = part if len(todo) == len(hits) else todo[part]
            i, j = (chosen[0][rows], chosen[1][rows]) if chosen else (rows, rows)
            hits[rows], miss = test(a[i], b[j])
            doubt[part] = ~(hits[rows] | miss)
        todo = todo.compress(doubt)
    return hits
