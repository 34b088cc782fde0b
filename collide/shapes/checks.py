"""Turn what a caller passes into read-only arrays of doubles, or say what is wrong with it."""

import sys
from decimal import Decimal
from itertools import chain
from numbers import Real
from typing import Any

import numpy as np

LARGEST = 1e300  # leaves room to add and subtract coordinates without overflow
PLAIN = (int, float, np.float64)  # these need none of the slower checks


def shown(given: Any) -> str:
    """The start of a value, for a message."""
    try:
        return f"{given!r:.60}"
    except ValueError:  # Python will not print a whole number of thousands of digits
        return f"a very long {type(given).__name__}"


def as_array(name: str, given: Any, wanted: str) -> np.ndarray:
    """`np.asarray`, except that no masked value slips through."""
    if _has_masked(given):
        raise ValueError(f"{name} has masked values; fill them in or leave them out")
    try:
        return np.asarray(given)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths; give {wanted}") from None


def _has_masked(given: Any) -> bool:
    """NumPy drops the mask of an array in a list, so look down through lists too."""
    if (ma := sys.modules.get("numpy.ma")) is None or not isinstance(given, list | tuple):
        return ma is not None and isinstance(given, ma.MaskedArray) and _is_masked(given)
    rows = [given]
    for _ in range(3):  # no argument has more axes
        kinds = set(map(type, chain.from_iterable(rows))) - {int, float, bool}
        if not kinds:
            break
        if any(issubclass(kind, ma.MaskedArray) for kind in kinds) and any(
            isinstance(item, ma.MaskedArray) and _is_masked(item) for item in chain(*rows)
        ):
            return True
        rows = [item for item in chain.from_iterable(rows) if isinstance(item, (list, tuple))]
    return False


def _is_masked(array: Any) -> bool:
    return bool(np.count_nonzero(array.mask))


def is_real(array: np.ndarray) -> bool:
    """Is it made of real numbers, of whatever type?"""
    return array.dtype.kind in "biuf" or (array.dtype == object and all(map(_is_real, array.flat)))


def _is_real(item: Any) -> bool:
    if isinstance(item, np.ndarray | np.generic):
        return not item.ndim and item.dtype.kind in "biuf"
    return isinstance(item, Real | Decimal)


def numbers(name: str, given: Any, each: tuple[int | None, ...], wanted: str) -> np.ndarray:
    """A copy of `given` whose shape is `each`, or that with a batch axis in front."""
    array = as_array(name, given, wanted)
    if not is_real(array):
        raise TypeError(f"{name} must be made of real numbers, not {shown(given)}; give {wanted}")
    tail = array.shape[array.ndim - len(each) :]
    if array.ndim - len(each) not in (0, 1) or any(n not in (None, m) for n, m in zip(each, tail)):
        raise ValueError(f"{name} has shape {array.shape}; give {wanted}")
    try:
        if array.itemsize > 8 and np.isfinite(array).all() and (abs(array) > LARGEST).any():
            raise OverflowError  # a long double, which would only warn
        array = array.astype(float)
    except OverflowError:
        array = np.array(2 * LARGEST)
    except ValueError:  # Decimal has a NaN that will not convert
        array = np.array(np.nan)
    within_limit(name, array)
    array.flags.writeable = False
    return array


def within_limit(name: str, array: Any) -> None:
    if not np.abs(array).max(initial=0) <= LARGEST:
        if np.isfinite(array).all():
            raise ValueError(
                f"{name} goes past the limit of ±{LARGEST:g}; use a larger unit of length"
            )
        raise ValueError(f"{name} holds NaN or infinity; give finite numbers")


def number(name: str, given: Any) -> np.ndarray:
    """One number, or one for each shape in a batch."""
    if type(given) in PLAIN and -LARGEST <= given <= LARGEST:
        return np.array(given, float)
    return numbers(name, given, (), "a number, or a flat array of n numbers for a batch")


def size(name: str, given: Any) -> np.ndarray:
    """Like `number`, and not negative."""
    array = number(name, given)
    if (array.min(initial=0) if array.ndim else array.item()) < 0:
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


def single(name: str, given: Any) -> float:
    """One number, where a batch would make no sense."""
    array = number(name, given) if type(given) in PLAIN else numbers(name, given, (), "one number")
    if array.ndim:
        raise ValueError(f"{name} has shape {array.shape}; give one number, not a batch")
    return float(array)


def one_only(kind: str, names: str, array: np.ndarray, dimensions: int) -> Any:
    """Paths and masks do not come in batches."""
    if array.ndim != dimensions:
        raise ValueError(
            f"{names} has several values, and a {kind} cannot be a batch; "
            "give one at a time, and make a list of the results"
        )
    return array[()]
