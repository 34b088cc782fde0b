"""Exact answers from rounded arithmetic: trust floats when it is safe, and redo the rest.

Every double is a whole number times a power of two. Multiplying a whole scene by one power of
two changes no yes-or-no answer, and makes every coordinate an integer. Integers do not round.
"""

from collections.abc import Callable
from fractions import Fraction

import numpy as np

from collide.techniques.vectors import Flag, Number, Points, Vector, cross, xy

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


def plain_turn(p: Vector, q: Vector, r: Vector) -> Number:
    """`turn` in plain Python, which for just three points is far quicker than NumPy."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def orientation(p: Vector, q: Vector, r: Vector) -> Number:
    """The sign of `turn`, always right: 1 for left, -1 for right, 0 for in line.

    >>> p, q, r = (0.5, 0.5 + 2**-53), (12, 12), (24, 24)
    >>> float(turn(p, q, r)), int(orientation(p, q, r))
    (0.0, 1)
    """
    return cross_sign(p, q, p, r)


def cross_sign(p: Vector, q: Vector, r: Vector, s: Vector) -> Number:
    """The sign of `cross(q - p, s - r)`, always right."""
    (ux, uy), (vx, vy) = xy(np.subtract(q, p, dtype=float)), xy(np.subtract(s, r, dtype=float))
    with np.errstate(over="ignore", invalid="ignore"):
        one, other = ux * vy, uy * vx
        rounded = one - other
        sure = abs(rounded) > ROUNDING * abs(one) + TINY
    sign = np.array((rounded > 0).astype(np.int8) - (rounded < 0))
    if not sure.all():
        # A difference of doubles is 0 only when they are equal, so these zeros are true ones.
        unsure = ~sure & ~(((ux == 0) | (vy == 0)) & ((uy == 0) | (vx == 0)))
        if unsure.any():
            p, q, r, s = as_integers(*(_at(unsure, point) for point in (p, q, r, s)))
            sign[unsure] = np.sign(cross(q - p, s - r))
    return sign[()]


def reaches(
    test: Callable[..., Flag],
    radius: Number,
    size: Number,
    points: list[Points],
    exact: Callable[..., list[np.ndarray]] = as_integers,
) -> Flag:
    """The exact value of `test(radius, *points)`, in a scene no more than `size` across.

    Floats are believed when a slightly smaller and a slightly larger radius agree.
    """
    slack = size * ROUNDING
    with np.errstate(over="ignore", invalid="ignore"):
        hit = np.array(test(radius - slack, *points) & (radius > slack))
        unsure = hit != test(radius + slack, *points)
    unsure |= (size < 1e-130) | (size > 1e150)  # squares would vanish or overflow
    if np.count_nonzero(unsure):
        radii = np.broadcast_to(radius, hit.shape)[unsure]
        hit[unsure] = test(*exact(radii, *(_at(unsure, point) for point in points)))
    return hit[()]


def _at(chosen: Flag, points: Points) -> Points:
    return np.broadcast_to(np.asarray(points, float), (*chosen.shape, 2))[chosen]
