"""Exact answers from rounded arithmetic: trust floats when it is safe, and redo the rest.

Every double is a whole number times a power of two. Multiplying a whole scene by one power of
two changes no yes-or-no answer, and makes every coordinate an integer. Integers do not round.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from collide.techniques.arithmetic import anywhere, each_array, fraction, only_where, sign
from collide.techniques.types import Array, Number, Pair, Value, Vector
from collide.techniques.vectors import cross, from_to, xy

# One operation on doubles is off by at most 2**-53 of its result. The formulas here chain
# fewer than 32 of them, so none is off by more than this share of its largest term.
ROUNDING = 2.0**-48
# Below this a product may vanish altogether, and the share above no longer holds.
TINY = 2.0**-1000


def as_integers(*arrays: Number) -> list[Array]:
    """The same numbers, all multiplied by one power of two that makes them whole.

    Formulas may add and subtract the results, and multiply two of them together.

    >>> as_integers([0.5, 0.75], 3.0)
    [array([2, 3]), array(12)]
    """
    numbers = np.concatenate([np.ravel(array) for array in arrays])
    fraction, exponent = np.frexp(numbers)
    digits = np.ldexp(fraction, 53).astype(np.int64)
    spare = np.maximum(np.frexp(digits & -digits)[1] - 1, 0)  # zero bits at the end
    last_bit = exponent - 53 + spare
    used = digits != 0
    shift = np.where(used, last_bit - last_bit[used].min(initial=1024), 0)
    # NumPy's own integers are far quicker than Python's, when the products fit in 63 bits.
    kind = np.int64 if (53 - spare + shift)[used].max(initial=0) <= 28 else object
    whole = (digits >> spare).astype(kind) << shift.astype(kind)
    pieces = np.split(whole, np.cumsum([np.size(array) for array in arrays[:-1]], dtype=int))
    return [piece.reshape(np.shape(array)) for piece, array in zip(pieces, arrays)]


def exactly(formula: Callable[..., Any], *given: Any, divides: bool = False) -> Any:
    """Run a formula with no rounding: on fractions if it divides, and else on whole numbers."""
    numbers: list[Value] = []
    each_array(numbers.append, given, of=float | np.ndarray)
    if divides:
        exact = [fraction(number) for number in numbers]
    elif any(isinstance(number, np.ndarray) for number in numbers):
        exact = [whole[()] for whole in as_integers(*numbers)]
    else:
        exact = _whole(numbers)
    return formula(*each_array(lambda _: exact.pop(0), given, of=float | np.ndarray))


def _whole(numbers: list[float]) -> list[int]:
    ratios = [number.as_integer_ratio() for number in numbers]
    scale = max((below for _, below in ratios), default=1)
    return [above * (scale // below) for above, below in ratios]


def whole_points(points: list[Pair]) -> list[Pair]:
    """`as_integers` in plain Python, for a loop over the points."""
    numbers = _whole([float(number) for point in points for number in point])
    return list(zip(numbers[::2], numbers[1::2]))


def zoom_for(size: Number) -> Value:
    """The power of two that brings a size near to 1, where squares neither overflow nor vanish."""
    return np.ldexp(1.0, -np.frexp(np.maximum(size, 2.0**-1022))[1])


def turn(p: Vector, q: Vector, r: Vector) -> Value:
    """Positive when `r` is left of the line from `p` to `q`, negative when right, 0 when on it."""
    return cross(from_to(p, q), from_to(p, r))


def plain_turn(p: Vector, q: Vector, r: Vector) -> Value:
    """`turn` in plain Python, which for just three points is far quicker than NumPy."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def orientation(p: Vector, q: Vector, r: Vector) -> Value:
    """The sign of `turn`, always right: 1 for left, -1 for right, 0 for in line.

    >>> p, q, r = (0.5, 0.5 + 2**-53), (12, 12), (24, 24)
    >>> float(turn(p, q, r)), int(orientation(p, q, r))
    (0.0, 1)
    """
    return cross_sign(p, q, p, r)


def cross_sign(p: Vector, q: Vector, r: Vector, s: Vector) -> Value:
    """The sign of `cross(q - p, s - r)`, always right."""
    p, q, r, s = map(_doubles, (p, q, r, s))
    with np.errstate(over="ignore", invalid="ignore"):
        (ux, uy), (vx, vy) = from_to(p, q), from_to(r, s)
        one, other = ux * vy, uy * vx
        rounded = one - other
        sure = abs(rounded) > ROUNDING * abs(one) + TINY
    unsure = sure ^ True
    if anywhere(unsure):
        # A difference of doubles is 0 only when they are equal, so these zeros are true ones.
        unsure = unsure & (((ux != 0) & (vy != 0)) | ((uy != 0) & (vx != 0)))
    return only_where(unsure, exactly, (_whole_sign, p, q, r, s), sign(rounded))


def _whole_sign(p: Vector, q: Vector, r: Vector, s: Vector) -> Value:
    return sign(cross(from_to(p, q), from_to(r, s)))


def _doubles(point: Vector) -> Pair:
    if type(point) is tuple and type(point[0]) is type(point[1]) is float:
        return point
    x, y = xy(point)
    return np.asarray(x, float)[()], np.asarray(y, float)[()]
