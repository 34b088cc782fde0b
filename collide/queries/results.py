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
