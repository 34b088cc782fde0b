"""The solutions of lesson 05, push out, and the code that its bug hunt starts from."""

import numpy as np

from collide import Circle
from collide.techniques.types import Array, Vector


def push_on_axis(a: Vector, b: Vector) -> float:
    """Return the shortest move, + or -, that takes the shadow b out of the shadow a."""
    forwards, backwards = a[1] - b[0], b[1] - a[0]
    return forwards if forwards <= backwards else -backwards


def unit_normals(vertices: Array) -> list[Array]:
    """One normal of length 1 for each edge."""
    edges = np.roll(vertices, -1, axis=0) - vertices
    return [np.array([-y, x]) / np.hypot(x, y) for x, y in edges]


def push_out(a: Array, b: Array) -> Array | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for n in unit_normals(a) + unit_normals(b):
        forwards = max(a @ n) - min(b @ n)
        backwards = max(b @ n) - min(a @ n)
        if min(forwards, backwards) < 0:
            return None
        pushes += [forwards * n, -backwards * n]
    return min(pushes, key=np.linalg.norm)


def unstick(a: Array, b: Array) -> Array | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for x, y in [*(np.roll(a, 1, axis=0) - a), *(np.roll(b, 1, axis=0) - b)]:
        n = np.array([-y, x]) / np.hypot(x, y)
        on_a, on_b = a @ n, b @ n
        depth = min(max(on_a) - min(on_b), max(on_b) - min(on_a))
        if depth < 0:
            return None
        ahead = min(on_b) + max(on_b) > min(on_a) + max(on_a)
        pushes.append(depth * n if ahead else -depth * n)
    return min(pushes, key=np.linalg.norm)


def unstick_with_bug(a: Array, b: Array) -> Array | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for x, y in [*(np.roll(a, 1, axis=0) - a), *(np.roll(b, 1, axis=0) - b)]:
        n = np.array([-y, x]) / np.hypot(x, y)
        on_a, on_b = a @ n, b @ n
        depth = min(max(on_a), max(on_b)) - max(min(on_a), min(on_b))
        if depth < 0:
            return None
        ahead = min(on_b) + max(on_b) > min(on_a) + max(on_a)
        pushes.append(depth * n if ahead else -depth * n)
    return min(pushes, key=np.linalg.norm)


def circle_push(polygon: Array, circle: Circle) -> Array | None:
    """Return the shortest vector that moves the circle out of the polygon, or None if apart."""
    axes, pushes = unit_normals(polygon), []
    corner = min(circle.center - polygon, key=np.linalg.norm)
    if np.linalg.norm(corner) > 0:
        axes.append(corner / np.linalg.norm(corner))
    for n in axes:
        forwards = max(polygon @ n) - (circle.center @ n - circle.radius)
        backwards = (circle.center @ n + circle.radius) - min(polygon @ n)
        if min(forwards, backwards) < 0:
            return None
        pushes += [forwards * n, -backwards * n]
    return min(pushes, key=np.linalg.norm)
