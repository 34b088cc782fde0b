"""Turn what a caller passes into read-only arrays of doubles, or say what is wrong with it."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

LARGEST = 1e300  # leaves room to add and subtract coordinates without overflow


def numbers(name: str, given: Any, each: tuple[int | None, ...], wanted: str) -> np.ndarray:
    """A copy of `given` whose shape is `each`, or that with a batch axis in front."""
    if isinstance(given, np.ndarray) and np.any(getattr(given, "mask", False)):
        raise ValueError(f"{name} has masked values; fill them in or leave them out")
    try:
        array = np.asarray(given)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths; give {wanted}") from None
    if array.dtype.kind not in "biuf" and not (
        array.dtype == object and all(isinstance(item, Real | Decimal) for item in array.flat)
    ):
        raise TypeError(f"{name} must be made of real numbers, not {given!r:.60}; give {wanted}")
    tail = array.shape[array.ndim - len(each) :]
    if array.ndim - len(each) not in (0, 1) or any(n not in (None, m) for n, m in zip(each, tail)):
        raise ValueError(f"{name} has shape {array.shape}; give {wanted}")
    too_large = f"{name} goes past the limit of ±{LARGEST:g}; use a larger unit of length"
    try:
        array = array.astype(float)
    except OverflowError:
        raise ValueError(too_large) from None
    if not abs(array).max(initial=0) <= LARGEST:
        if np.isfinite(array).all():
            raise ValueError(too_large)
        raise ValueError(f"{name} holds NaN or infinity; give finite numbers")
    array.flags.writeable = False
    return array


def number(name: str, given: Any) -> np.ndarray:
    """One number, or one for each shape in a batch."""
    return numbers(name, given, (), "a number, or a flat array of n numbers for a batch")


def size(name: str, given: Any) -> np.ndarray:
    """Like `number`, and not negative."""
    array = number(name, given)
    if array.min(initial=0) < 0:
        raise ValueError(f"{name} is negative ({array.min():g}); give a size of 0 or more")
    return array


def point(name: str, given: Any) -> np.ndarray:
    """One (x, y), or one for each shape in a batch."""
    return numbers(name, given, (2,), "an (x, y) pair, or an (n, 2) array for a batch")


def batch_shape(**shapes: tuple[int, ...]) -> tuple[int, ...]:
    """`(n,)` when any argument is a batch of n, and `()` when none is."""
    if not any(shapes.values()):
        return ()
    try:
        return np.broadcast_shapes(*shapes.values())
    except ValueError:
        counts = " and ".join(f"{name} has {shape[0]}" for name, shape in shapes.items() if shape)
        raise ValueError(
            f"the batches differ in length: {counts}; give equal lengths, or a single value"
        ) from None


def one_only(kind: str, array: np.ndarray, dimensions: int) -> Any:
    """Paths and masks do not come in batches."""
    if array.ndim != dimensions:
        raise ValueError(
            f"a {kind} cannot be a batch; give single numbers, and make a list of them"
        )
    return array[()]
