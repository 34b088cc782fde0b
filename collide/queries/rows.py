"""Which rows of two batches go together, and pieces of a size that suits the processor."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from collide.shapes import checks
from collide.shapes.shape import Shape
from collide.techniques.vectors import Number, Points

Index = np.ndarray  # of row numbers

CACHE = 200_000  # numbers in one working array: a few of these fit in the processor's cache

# glibc hands freed memory back to the system until it has seen one large block freed, and
# fetching it again for every chunk halves the speed. This block is never touched, so it is free.
np.empty(4_000_000)


def pair_batch(verb: str, a: Shape, b: Shape) -> tuple[int, ...]:
    """`()` for one pair of shapes and `(n,)` for n pairs. Anything but shapes is refused."""
    for name, shape in ("a", a), ("b", b):
        if not isinstance(shape, Shape):
            raise TypeError(
                f"{verb} takes shapes, but {name} is {type(shape).__name__}; "
                "wrap it, as in Polygon(vertices) or Point(x, y)"
            )
    return a.batch if a.batch == b.batch else checks.batch_shape(a=a.batch, b=b.batch)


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


def at(points: Points, rows: Index) -> Points:
    """`points[rows]`, several times faster, and with all the x still side by side."""
    return points.T.take(rows, axis=1).T


def convex_rows(shape: Shape, rows: Index) -> np.ndarray:
    convex = shape.is_convex
    return convex[rows] if isinstance(convex, np.ndarray) else np.full(len(rows), convex)


def sides_of(shape: Shape) -> np.ndarray:
    """Left, bottom, right and top, as a (4, n) array."""
    if "_sides" not in vars(shape):
        vars(shape)["_sides"] = np.array(shape.sides).reshape(4, -1)
    return vars(shape)["_sides"]


def zoom_for(size: Number) -> Number:
    """The power of two that brings a size near to 1, where squares neither overflow nor vanish."""
    return np.ldexp(1.0, -np.frexp(np.maximum(size, 2.0**-1022))[1])


def chunks(count: int, cost: int) -> Iterator[slice]:
    """Slices that cover `count` items, each of which needs `cost` numbers of working space."""
    step = max(1, CACHE // cost)
    return (slice(start, min(start + step, count)) for start in range(0, count, step))
