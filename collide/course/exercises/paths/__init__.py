"""The solutions of lesson 07, inside a path, and the code that its bug hunt starts from."""

from collide.techniques.types import Points, Vector


def straddles(y: float, p: Vector, q: Vector) -> bool:
    """Return True if the edge from p to q straddles the height y."""
    return min(p[1], q[1]) <= y < max(p[1], q[1])


def in_polygon(o: Vector, vertices: Points) -> bool:
    """Return True if the point o is inside the polygon."""
    x, y = o
    inside = False
    for i in range(len(vertices)):
        (px, py), (qx, qy) = vertices[i - 1], vertices[i]
        if py <= y < qy or qy <= y < py:
            meets_at = px + (y - py) * (qx - px) / (qy - py)
            if meets_at > x:
                inside = not inside
    return inside


def in_polygon_with_bug(o: Vector, vertices: Points) -> bool:
    """Return True if the point o is inside the polygon."""
    x, y = o
    inside = False
    for i in range(len(vertices)):
        (px, py), (qx, qy) = vertices[i - 1], vertices[i]
        if py <= y < qy or py >= y > qy:
            meets_at = px + (y - py) * (qx - px) / (qy - py)
            if meets_at > x:
                inside = not inside
    return inside


def side(o: Vector, p: Vector, q: Vector) -> float:
    """Positive if the point o is left of the line from p to q, negative if right, 0 if on it."""
    return (q[0] - p[0]) * (o[1] - p[1]) - (q[1] - p[1]) * (o[0] - p[0])


def winding_number(o: Vector, ring: Points) -> int:
    """Return how many times the ring goes anticlockwise round the point o."""
    total = 0
    for i in range(len(ring)):
        p, q = ring[i - 1], ring[i]
        if p[1] <= o[1] < q[1] and side(o, p, q) > 0:
            total += 1
        if q[1] <= o[1] < p[1] and side(o, p, q) < 0:
            total -= 1
    return total


def on_edge(o: Vector, p: Vector, q: Vector) -> bool:
    """Return True if the point o is on the edge from p to q, ends included."""
    between_x = min(p[0], q[0]) <= o[0] <= max(p[0], q[0])
    between_y = min(p[1], q[1]) <= o[1] <= max(p[1], q[1])
    return between_x and between_y and side(o, p, q) == 0


def is_point_in_path(o: Vector, rings: list[Points], rule: str) -> bool:
    """Return True if o is on the path's outline, or in a region that the rule fills."""
    total = 0
    for ring in rings:
        for i in range(len(ring)):
            if on_edge(o, ring[i - 1], ring[i]):
                return True
        total += winding_number(o, ring)
    if rule == "evenodd":
        return total % 2 != 0
    return total != 0
