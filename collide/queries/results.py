"""The records that the verbs return."""

from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from collide.techniques.vectors import Flag, Number, Vector


@dataclass(frozen=True, eq=False)
class Result:
    """True on a hit. For a batch, every field is an array with the batch axis first."""

    hit: Flag

    @classmethod
    def of(cls, batch: tuple[int, ...], *columns: np.ndarray) -> Self:
        """A record from arrays with one row for each pair, which is one row when `batch` is ()."""
        # Adding 0 turns -0.0 into 0.0, which is kinder to read.
        columns = tuple(c + 0.0 if c.dtype.kind == "f" else c for c in columns)
        for column in columns:
            column.flags.writeable = False
        values: Any = columns if batch else [c[0] if c.ndim > 1 else c[0].item() for c in columns]
        return cls(*values)

    def __bool__(self) -> bool:
        if np.ndim(self.hit):
            raise ValueError(
                "a batch of results is not true or false; use .hit.any() or .hit.all()"
            )
        return self.hit

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and all(
            np.array_equal(getattr(self, field.name), getattr(other, field.name), equal_nan=True)
            for field in fields(self)
        )


@dataclass(frozen=True, eq=False)
class Contact(Result):
    """How two shapes overlap. On a miss the numbers are NaN."""

    depth: Number  # the length of the push
    normal: Vector  # its direction, from a to b, of length 1
    push: Vector  # move b by this and the shapes just touch
    point: Vector  # in both shapes


@dataclass(frozen=True, eq=False)
class RayHit(Result):
    """Where a ray first hits. On a miss the numbers are NaN and the index is -1."""

    distance: Number  # from the origin, whatever the length of the direction
    point: Vector
    normal: Vector  # faces the ray, with length 1
    index: Number  # which shape of the batch or list


@dataclass(frozen=True, eq=False)
class Impact(Result):
    """When and where a moving shape first touches. On a miss the numbers are NaN."""

    time: Number  # the share of the motion that comes before it
    point: Vector
    normal: Vector  # from a to b, of length 1


def blanks(count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """One column of numbers and two of vectors, all NaN."""
    return np.full(count, np.nan), np.full((count, 2), np.nan), np.full((count, 2), np.nan)
