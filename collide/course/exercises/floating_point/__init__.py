"""The solutions of lesson 15, floating point, and the code that its bug hunt starts from."""

from collide.techniques.types import Vector


def move_is_lost(position: float, move: float) -> bool:
    """Return True if adding move to position leaves it where it was."""
    return position + move == position


def snaps_to_wall(p: Vector, q: Vector, r: Vector) -> bool:
    """Return True if r is within a twentieth of the length of pq from the line through them."""
    ux, uy = q[0] - p[0], q[1] - p[1]
    vx, vy = r[0] - p[0], r[1] - p[1]
    epsilon = (ux * ux + uy * uy) / 20
    return abs(ux * vy - uy * vx) <= epsilon


def snaps_with_bug(p: Vector, q: Vector, r: Vector) -> bool:
    """Return True if r is within a twentieth of the length of pq from the line through them."""
    ux, uy = q[0] - p[0], q[1] - p[1]
    vx, vy = r[0] - p[0], r[1] - p[1]
    epsilon = 5
    return abs(ux * vy - uy * vx) <= epsilon


def exact_side(p: Vector, q: Vector, r: Vector) -> int:
    """Return 1 if r is left of the line from p to q, -1 if it is right, and 0 if it is on it."""
    from fractions import Fraction

    px, py, qx, qy, rx, ry = [Fraction(number) for number in (*p, *q, *r)]
    cross = (qx - px) * (ry - py) - (qy - py) * (rx - px)
    return (cross > 0) - (cross < 0)


def in_triangle(point: Vector, a: Vector, b: Vector, c: Vector) -> bool:
    """Return True if the point is in the triangle abc or on its outline."""
    sides = [exact_side(a, b, point), exact_side(b, c, point), exact_side(c, a, point)]
    if 1 in sides and -1 in sides:
        return False
    return all(min(a[i], b[i], c[i]) <= point[i] <= max(a[i], b[i], c[i]) for i in (0, 1))
