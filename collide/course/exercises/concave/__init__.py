"""The solutions of lesson 08, concave shapes, and the code that its bug hunt starts from."""

from collide import Polygon, overlaps
from collide.techniques.types import Array, Points, Vector


def is_dent(p: Array, q: Array, r: Array) -> bool:
    """Return True if q is a dent in an outline that runs anticlockwise through p, q and r."""
    u, v = q - p, r - q
    return u[0] * v[1] - u[1] * v[0] < 0


def is_convex(vertices: Array) -> bool:
    """Return True if the polygon with these vertices has no dent."""
    turns = []
    for i in range(len(vertices)):
        u = vertices[i - 1] - vertices[i - 2]
        v = vertices[i] - vertices[i - 1]
        turns.append(u[0] * v[1] - u[1] * v[0])
    return min(turns) >= 0 or max(turns) <= 0


def convex_with_bug(vertices: Array) -> bool:
    """Return True if the polygon with these vertices has no dent."""
    turns = []
    for i in range(len(vertices)):
        u = vertices[i - 1] - vertices[i - 2]
        v = vertices[i] - vertices[i - 1]
        turns.append(u[0] * v[1] - u[1] * v[0])
    return min(turns) >= 0


def pieces_overlap(a: list[Polygon], b: list[Polygon]) -> bool:
    """Return True if the shapes made of the convex pieces in lists a and b overlap."""
    for piece in a:
        for other in b:
            if overlaps(piece, other):
                return True
    return False


def turn(p: Vector, q: Vector, r: Vector) -> float:
    """Positive if a walk through p, q and r turns left, negative if right, 0 if neither."""
    return (q[0] - p[0]) * (r[1] - q[1]) - (q[1] - p[1]) * (r[0] - q[0])


def segments_meet(p: Vector, q: Vector, r: Vector, s: Vector) -> bool:
    """Return True if the segments pq and rs cross or touch."""
    for i in (0, 1):
        if max(p[i], q[i]) < min(r[i], s[i]) or max(r[i], s[i]) < min(p[i], q[i]):
            return False
    return turn(p, q, r) * turn(p, q, s) <= 0 and turn(r, s, p) * turn(r, s, q) <= 0


def point_inside(point: Vector, vertices: Points) -> bool:
    """Return True if the point is inside the polygon. On the outline it may say either."""
    inside = False
    for i in range(len(vertices)):
        p, q = vertices[i - 1], vertices[i]
        if (p[1] > point[1]) != (q[1] > point[1]) and (turn(p, q, point) > 0) == (q[1] > p[1]):
            inside = not inside
    return inside


def concave_overlap(a: Points, b: Points) -> bool:
    """Return True if the polygons with vertices a and b overlap. Either may be concave."""
    for i in range(len(a)):
        for j in range(len(b)):
            if segments_meet(a[i - 1], a[i], b[j - 1], b[j]):
                return True
    return point_inside(a[0], b) or point_inside(b[0], a)


def convex_hull(points: Array) -> list[Vector]:
    """Return the vertices of the convex hull of these points, in order round it."""
    ordered = sorted(points.tolist())
    corners = []
    for walk in (ordered, ordered[::-1]):
        chain: list[Vector] = []
        for point in walk:
            while len(chain) >= 2 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        corners += chain[:-1]
    return corners
