"""The solutions of lesson 14, GJK and EPA, and the code that its bug hunt starts from."""

# The starter begins its simplex as a list, and saved work is compared with the starter.
# mypy: allow-redefinition

import numpy as np

from collide.techniques.types import Array


def support(vertices: Array, direction: Array) -> Array:
    """Return the vertex that is furthest in this direction."""
    return max(vertices, key=lambda vertex: vertex @ direction)


def difference_support(a: Array, b: Array, direction: Array) -> Array:
    """Return the point of the difference a - b that is furthest in this direction."""
    return support(a, direction) - support(b, -direction)


def closest_on_edge(start: Array, end: Array) -> Array:
    """Return the point of the edge from start to end that is nearest to the origin."""
    edge = end - start
    if edge @ edge == 0:
        return start
    share = -(start @ edge) / (edge @ edge)
    return start + min(max(share, 0), 1) * edge


def gjk_distance(a: Array, b: Array) -> float:
    """Return the distance between the convex polygons a and b: 0 if they overlap."""
    from collide.techniques.gjk import closest_on_simplex

    closest, simplex = a[0] - b[0], [a[0] - b[0]]
    for _ in range(20):
        d = -closest
        w = a[np.argmax(a @ d)] - b[np.argmax(b @ -d)]
        if (w - closest) @ d <= 1e-9:
            return np.hypot(*closest)
        closest, simplex = closest_on_simplex(np.array([*simplex, w]))
    raise RuntimeError("still going after 20 steps")


def distance_with_bug(a: Array, b: Array) -> float:
    """Return the distance between the convex polygons a and b: 0 if they overlap."""
    from collide.techniques.gjk import closest_on_simplex

    closest, simplex = a[0] - b[0], [a[0] - b[0]]
    for _ in range(20):
        d = -closest
        w = a[np.argmax(a @ d)] - b[np.argmax(b @ -d)]
        if w @ d <= 1e-9:
            return np.hypot(*closest)
        closest, simplex = closest_on_simplex(np.array([*simplex, w]))
    raise RuntimeError("still going after 20 steps")


def ellipse_support(center: Array, radii: Array, direction: Array) -> Array:
    """Return the point of the ellipse that is furthest in this direction."""
    stretched = radii * direction
    on_circle = stretched / np.linalg.norm(stretched)
    return center + radii * on_circle
