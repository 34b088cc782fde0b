"""Vectors: the few operations that every other technique is built from."""

from typing import Any, TypeAlias

import numpy as np

Number: TypeAlias = Any  # a float, an exact integer, or an array of them
Flag: TypeAlias = Any  # True or False, or an array of them
Vector: TypeAlias = Any  # (x, y)
Points: TypeAlias = Any  # an array with one (x, y) in each row


def xy(v: Vector) -> tuple[Number, Number]:
    """The two coordinates of a vector."""
    v = np.asarray(v)
    return v[..., 0], v[..., 1]


def vector(x: Number, y: Number) -> Vector:
    """The vector with these two coordinates."""
    x, y = np.asarray(x), np.asarray(y)
    both = np.array((x, y) if x.shape == y.shape else np.broadcast_arrays(x, y))
    # Transposing copies nothing: all the x stay side by side in memory, which NumPy likes.
    return both.transpose(*range(1, both.ndim), 0)


def side_by_side(points: Points) -> Points:
    """The same points, laid out in memory as `vector` leaves them."""
    return vector(*xy(points))


def scaled(v: Vector, factor: Number) -> Vector:
    """`v`, made `factor` times as long."""
    return v * np.asarray(factor)[..., None]


def dot(u: Vector, v: Vector) -> Number:
    """How far `u` reaches in the direction of `v`, times the length of `v`."""
    (ux, uy), (vx, vy) = xy(u), xy(v)
    return ux * vx + uy * vy


def cross(u: Vector, v: Vector) -> Number:
    """Positive when `v` points to the left of `u`, negative to the right, 0 when parallel."""
    (ux, uy), (vx, vy) = xy(u), xy(v)
    return ux * vy - uy * vx


def perpendicular(v: Vector) -> Vector:
    """`v` after a quarter turn anticlockwise."""
    x, y = xy(v)
    return vector(-y, x)


def length(v: Vector) -> Number:
    """The length of `v`, by Pythagoras."""
    return np.hypot(*xy(v))


def unit(v: Vector) -> Vector:
    """The vector of length 1 in the direction of `v`. The zero vector has none and gives (1, 0)."""
    x, y = xy(v)
    larger = np.maximum(abs(x), abs(y))
    zero = larger == 0
    # Dividing by the larger coordinate first keeps the squares from overflowing or vanishing.
    x, y = (x + zero) / (larger + zero), y / (larger + zero)
    size = np.sqrt(x * x + y * y)
    return vector(x / size, y / size)


def turned(v: Vector, degrees: Number) -> Vector:
    """`v` turned anticlockwise. Quarter turns come out exact."""
    angle = np.radians(degrees % 360)
    square = degrees % 90 == 0
    cos, sin = (np.where(square, np.rint(f(angle)), f(angle)) for f in (np.cos, np.sin))
    x, y = xy(v)
    return vector(x * cos - y * sin, x * sin + y * cos)


def following(vertices: Points) -> Points:
    """The next vertex after each one, going round: the last is followed by the first."""
    return np.concatenate([vertices[1:], vertices[:1]])
