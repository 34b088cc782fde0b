"""Names for what the techniques and the verbs take and give."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

import numpy as np

Array: TypeAlias = np.ndarray

# What may be given: for one question, or as an array for many.
Number: TypeAlias = float | Array
Flag: TypeAlias = bool | Array
Vector: TypeAlias = Sequence[float] | Array  # (x, y), or an array with one in each row
Points: TypeAlias = Sequence[Vector] | Array

# One formula gives a float for floats, an array for arrays and a fraction for fractions. Which of
# them comes out is known only when it runs, so this one type is left open.
Value: TypeAlias = Any
Pair: TypeAlias = tuple[Value, Value]


class VectorLike(Protocol):
    """What the verbs and shapes take as a `Vector`, which includes pygame's."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> float | Vector: ...


NumberLike: TypeAlias = Number | np.number | Sequence[float]
