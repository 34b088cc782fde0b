"""Vectors: the few operations that every other technique is built from."""

from collections.abc import Iterator

import numpy as np

from collide.techniques.arithmetic import PLAIN, most, root
from collide.techniques.types import Array, Number, NumberLike, Pair, Points, Value, Vector


def xy(v: Vector) -> Pair:
    """The two coordinates of a vector, or of each row of an array of vectors."""
    if type(v) is tuple and len(v) == 2 and type(v[0]) not in (tuple, list):
        return v
    v = np.asarray(v)
    return (v[0], v[1]) if v.ndim == 1 else (v[..., 0], v[..., 1])


def vector(x: NumberLike, y: NumberLike) -> Array:
    """The vector with these two coordinates, as an array."""
    if type(x) in PLAIN and type(y) in PLAIN:
        return np.array((x, y))
    x, y = np.asarray(x), np.asarray(y)
    both = np.array((x, y) if x.shape == y.shape else np.broadcast_arrays(x, y))
    # Transposing copies nothing: all the x stay side by side in memory, which NumPy likes.
    return both.transpose(*range(1, both.ndim), 0)


def plain(v: Array) -> Pair:
    """Like `xy` for an array, but one vector gives Python's own numbers, which are quicker."""
    x, y = v.tolist() if v.ndim == 1 else xy(v)
    return x, y


def listed(vertices: Points) -> list[Pair]:
    """The vertices as a list of (x, y), ready to loop over."""
    if type(vertices) is list and type(vertices[0]) is tuple:
        return vertices
    return [xy(vertex) for vertex in np.asarray(vertices)]


def columns(vertices: Points) -> Pair:
    """All the x of the vertices, and all the y."""
    if type(vertices) is list and type(vertices[0]) is tuple:
        return [x for x, _ in vertices], [y for _, y in vertices]
    return xy(np.asarray(vertices))


def from_to(start: Vector, end: Vector) -> Pair:
    """The vector that leads from `start` to `end`."""
    (x0, y0), (x1, y1) = xy(start), xy(end)
    return x1 - x0, y1 - y0


def scaled(v: Vector, factor: Number) -> Array:
    """`v`, made `factor` times as long."""
    return v * np.asarray(factor)[..., None]


def dot(u: Vector, v: Vector) -> Value:
    """How far `u` reaches in the direction of `v`, times the length of `v`."""
    (ux, uy), (vx, vy) = xy(u), xy(v)
    return ux * vx + uy * vy


def cross(u: Vector, v: Vector) -> Value:
    """Positive when `v` points to the left of `u`, negative to the right, 0 when parallel."""
    (ux, uy), (vx, vy) = xy(u), xy(v)
    return ux * vy - uy * vx


def perpendicular(v: Vector) -> Array:
    """`v` after a quarter turn anticlockwise."""
    x, y = xy(v)
    return vector(-y, x)


def length(v: Vector) -> Value:
    """The length of `v`, by Pythagoras."""
    return np.hypot(*xy(v))


def unit(v: Vector) -> Array:
    """The vector of length 1 in the direction of `v`. The zero vector has none and gives (1, 0)."""
    return vector(*direction_of(v))


def direction_of(v: Vector) -> Pair:
    """The x and y of `unit(v)`."""
    x, y = xy(v)
    larger = most(abs(x), abs(y))
    zero = larger == 0
    # Dividing by the larger coordinate first keeps the squares from overflowing or vanishing.
    x, y = (x + zero) / (larger + zero), y / (larger + zero)
    size = root(x * x + y * y)
    return x / size, y / size


def turned(v: Vector, degrees: Number) -> Array:
    """`v` turned anticlockwise. Quarter turns come out exact."""
    angle = np.radians(degrees % 360)
    square = degrees % 90 == 0
    cos, sin = (np.where(square, np.rint(f(angle)), f(angle)) for f in (np.cos, np.sin))
    x, y = xy(v)
    return vector(x * cos - y * sin, x * sin + y * cos)


def following(vertices: Points) -> Array:
    """The next vertex after each one, going round: the last is followed by the first."""
    return np.concatenate([vertices[1:], vertices[:1]])


def round_the_ring(ring: list[Pair]) -> Iterator[tuple[Pair, Pair]]:
    """Each member of a list with the one that follows it, and the last with the first."""
    return zip(ring, ring[1:] + ring[:1])
