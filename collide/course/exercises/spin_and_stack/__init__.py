"""The solutions of lesson 19, spin and stack, and the code that its bug hunt starts from."""

from collide.techniques.types import Array, Pair, Points, Vector


def point_velocity(v: Vector, spin: float, r: Vector) -> Vector:
    """Return the velocity of the point at the arm r from a body's centre."""
    return v[0] - spin * r[1], v[1] + spin * r[0]


def stopping_impulse(c: float, r: Vector, n: Vector, mass: float, inertia: float) -> float:
    """Return the impulse along n that stops a point which closes on a fixed wall at c."""
    lever = r[0] * n[1] - r[1] * n[0]
    return max(c, 0) / (1 / mass + lever**2 / inertia)


def clip_segment(p: Array, q: Array, n: Array, limit: float) -> Points | None:
    """Return the ends of the part of pq whose position on n is at most limit, or None."""
    beyond_p, beyond_q = p @ n - limit, q @ n - limit
    if beyond_p > 0 and beyond_q > 0:
        return None
    if beyond_p <= 0 and beyond_q <= 0:
        return p, q
    cut = p + beyond_p / (beyond_p - beyond_q) * (q - p)
    return (p, cut) if beyond_p <= 0 else (cut, q)


def land(vy: float, spin: float, levers: list[float], mass: float, inertia: float) -> Pair:
    """Return a crate's (vy, spin) after one iteration over its contacts with the floor."""
    for lever in levers:
        c = -(vy + spin * lever)
        if c <= 0:
            continue
        j = c / (1 / mass + lever**2 / inertia)
        vy, spin = vy + j / mass, spin + j * lever / inertia
    return vy, spin


def land_with_bug(vy: float, spin: float, levers: list[float], mass: float, inertia: float) -> Pair:
    """Return a crate's (vy, spin) after one iteration over its contacts with the floor."""
    for lever in levers:
        c = -(vy + spin * lever)
        if c <= 0:
            return vy, spin
        j = c / (1 / mass + lever**2 / inertia)
        vy, spin = vy + j / mass, spin + j * lever / inertia
    return vy, spin


def cut_polygon(vertices: Array, n: Array, limit: float) -> Points:
    """Return the vertices of the part of a polygon whose position on n is at most limit."""
    kept = []
    for i, q in enumerate(vertices):
        p = vertices[i - 1]
        beyond_p, beyond_q = p @ n - limit, q @ n - limit
        if beyond_p * beyond_q < 0:
            kept.append(p + beyond_p / (beyond_p - beyond_q) * (q - p))
        if beyond_q <= 0:
            kept.append(q)
    return kept
