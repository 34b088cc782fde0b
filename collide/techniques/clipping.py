"""Where two convex polygons touch, found by cutting away what lies beyond a line.

These take one pair at a time. A polygon is a list of (x, y), with none repeated.
"""

from math import hypot

from collide.techniques.sat import best_face, faces
from collide.techniques.types import Pair
from collide.techniques.vectors import dot, from_to


def crossing(p: Pair, q: Pair, beyond_p: float, beyond_q: float) -> Pair:
    """Where pq crosses a line, given how far beyond it each end is."""
    t = beyond_p / (beyond_p - beyond_q)
    return p[0] + t * (q[0] - p[0]), p[1] + t * (q[1] - p[1])


def clip(ends: list[Pair], n: Pair, limit: float) -> list[Pair]:
    """The ends of the part of a segment whose position on `n` is at most `limit`, if any.

    >>> clip([(2, 1), (6, 3)], (1, 0), 4)
    [(2, 1), (4.0, 2.0)]
    """
    beyond = [dot(end, n) - limit for end in ends]
    if all(distance <= 0 for distance in beyond):
        return ends
    if all(distance > 0 for distance in beyond):
        return []
    cut = crossing(ends[0], ends[1], beyond[0], beyond[1])
    return [ends[0], cut] if beyond[0] <= 0 else [cut, ends[1]]


def anticlockwise(polygon: list[Pair]) -> list[Pair]:
    """Turned round if need be, so that the normals of its faces point outwards."""
    edges = zip(polygon, polygon[1:] + polygon[:1])
    area = sum((x0 - x1) * (y0 + y1) for (x0, y0), (x1, y1) in edges)
    return polygon if area >= 0 else polygon[::-1]


def facing(polygon: list[Pair], n: Pair) -> list[Pair]:
    """The ends of the edge whose outward normal is nearest to `n`."""
    scores = [(x * n[0] + y * n[1]) / hypot(x, y) for _, (x, y) in faces(polygon)]
    best = scores.index(max(scores))
    return [polygon[best], polygon[(best + 1) % len(polygon)]]


def meeting_edges(a: list[Pair], b: list[Pair]) -> tuple[list[Pair], list[Pair], Pair, int]:
    """The reference edge, the incident edge, the first's normal, and 1 if `a` owns it, or -1."""
    (gap_a, normal_a), (gap_b, normal_b) = best_face(a, b), best_face(b, a)
    owner, other, (x, y), sign = (a, b, normal_a, 1) if gap_a >= gap_b else (b, a, normal_b, -1)
    x, y = x / hypot(x, y), y / hypot(x, y)
    return facing(owner, (x, y)), facing(other, (-x, -y)), (x, y), sign


def contact_points(a: list[Pair], b: list[Pair]) -> list[tuple[Pair, Pair, float]]:
    """Up to two contacts, each a point, the unit normal from `a` to `b`, and a depth."""
    (start, end), points, (x, y), sign = meeting_edges(anticlockwise(a), anticlockwise(b))
    for side, outwards in (start, from_to(end, start)), (end, from_to(start, end)):
        points = clip(points, outwards, dot(side, outwards))
    depths = {point: dot(from_to(point, start), (x, y)) for point in points}
    return [(point, (sign * x, sign * y), depth) for point, depth in depths.items() if depth >= 0]


def shared_polygon(a: list[Pair], b: list[Pair]) -> list[Pair]:
    """The part of `b` that is in `a`, by Sutherland and Hodgman's method. Empty on a miss."""
    for start, n in faces(anticlockwise(a)):
        b = clip_polygon(b, n, dot(start, n))
    return b


def clip_polygon(polygon: list[Pair], n: Pair, limit: float) -> list[Pair]:
    """The part of a polygon whose position on `n` is at most `limit`."""
    kept = []
    for p, q in zip(polygon, polygon[1:] + polygon[:1]):
        beyond_p, beyond_q = dot(p, n) - limit, dot(q, n) - limit
        if beyond_p <= 0:
            kept.append(p)
        if min(beyond_p, beyond_q) < 0 < max(beyond_p, beyond_q):
            kept.append(crossing(p, q, beyond_p, beyond_q))
    return kept
