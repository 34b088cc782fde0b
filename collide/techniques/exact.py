"""Exact answers from rounded arithmetic: trust floats when it is safe, and redo the rest.

Every double is a whole number times a power of two. Multiplying a whole scene by one power of
two changes no yes-or-no answer, and makes every coordinate an integer. Integers do not round.
"""

from fractions import Fraction

import numpy as np

from collide.techniques.vectors import Number, Vector, cross, xy

# One operation on doubles is off by at most 2**-53 of its result. The formulas here chain
# fewer than 32 of them, so none is off by more than this share of its largest term.
ROUNDING = 2.0**-48
# Below this a product may vanish altogether, and the share above no longer holds.
TINY = 2.0**-1000


def as_integers(*arrays: Number) -> list[np.ndarray]:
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


def as_fractions(*arrays: Number) -> list[np.ndarray]:
    """The same numbers as fractions: slower than integers, but a formula may also divide."""
    return [np.asarray(np.frompyfunc(Fraction, 1, 1)(array)) for array in arrays]


def turn(p: Vector, q: Vector, r: Vector) -> Number:
    """Positive when `r` is left of the line from `p` to `q`, negative when right, 0 when on it."""
    return cross(np.subtract(q, p), np.subtract(r, p))


def orientation(p: Vector, q: Vector, r: Vector) -> Number:
    """The sign of `turn`, always right: 1 for left, -1 for right, 0 for in line.

    >>> p, q, r = (0.5, 0.5 + 2**-53), (12, 12), (24, 24)
    >>> float(turn(p, q, r)), int(orientation(p, q, r))
    (0.0, 1)
    """
    p, q, r = np.broadcast_arrays(*(np.asarray(point, float) for point in (p, q, r)))
    with np.errstate(over="ignore", invalid="ignore"):
        (ux, uy), (vx, vy) = xy(q - p), xy(r - p)
        rounded = turn(p, q, r)
        sure = abs(rounded) > ROUNDING * (abs(ux * vy) + abs(uy * vx)) + TINY
    sign = np.array((rounded > 0).astype(np.int8) - (rounded < 0))
    if not sure.all():
        # A difference of doubles is 0 only when they are equal, so these zeros are true ones.
        unsure = ~sure & ~(((ux == 0) | (vy == 0)) & ((uy == 0) | (vx == 0)))
        sign[unsure] = np.sign(turn(*as_integers(p[unsure], q[unsure], r[unsure])))
    return sign[()]
