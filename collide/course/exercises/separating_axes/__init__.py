"""The solutions of lesson 04, separating axes, and the code that its bug hunt starts from."""

from collide.techniques.types import Array, Points, Vector


def gap_on_axis(a: Points, b: Points, axis: Vector) -> bool:
    """Return True if the shadows of a and b on this axis have a gap between them."""
    on_a = [x * axis[0] + y * axis[1] for x, y in a]
    on_b = [x * axis[0] + y * axis[1] for x, y in b]
    return max(on_a) < min(on_b) or max(on_b) < min(on_a)


def edge_normals(vertices: Array) -> list[tuple[float, float]]:
    """Return a list with one perpendicular (x, y) for each edge of the polygon."""
    normals = []
    for i in range(len(vertices)):
        x, y = vertices[(i + 1) % len(vertices)] - vertices[i]
        normals.append((-y, x))
    return normals


def sat_overlap(a: Array, b: Array) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for axis in edge_normals(a) + edge_normals(b):
        if gap_on_axis(a, b, axis):
            return False
    return True


def polygons_collide(a: Array, b: Array) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for polygon in (a, b):
        for i in range(len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b = a @ (-y, x), b @ (-y, x)
            if on_a.max() < on_b.min() or on_b.max() < on_a.min():
                return False
    return True


def collide_with_bug(a: Array, b: Array) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for polygon in (a, b):
        for i in range(1, len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b = a @ (-y, x), b @ (-y, x)
            if on_a.max() < on_b.min() or on_b.max() < on_a.min():
                return False
    return True


def escape_axis(a: Array, b: Array) -> Vector | None:
    """Return an axis on which b's shadow lies wholly beyond a's, or None if they overlap."""
    for x, y in edge_normals(a) + edge_normals(b):
        for axis in [(x, y), (-x, -y)]:
            if max(a @ axis) < min(b @ axis):
                return axis
    return None
