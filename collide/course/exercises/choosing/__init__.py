"""The solutions of lesson 10, choosing a method, and the code that its bug hunt starts from."""

import math

from collide import Box, Mask
from collide.techniques.types import Array, Points, Vector


def tight_box(vertices: Array) -> tuple[float, float, float, float]:
    """Return (x, y, width, height) for the smallest box that holds the vertices."""
    xs, ys = vertices[:, 0], vertices[:, 1]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def spin_radius(vertices: Points, pivot: Vector) -> float:
    """Return the radius of the smallest circle about pivot that holds the polygon."""
    return max(math.hypot(x - pivot[0], y - pivot[1]) for x, y in vertices)


def might_touch(a: Box, b: Box) -> bool:
    """Return True if the bounding circles of the boxes a and b overlap or touch."""
    dx = (b.x + b.width / 2) - (a.x + a.width / 2)
    dy = (b.y + b.height / 2) - (a.y + a.height / 2)
    radius_a = math.hypot(a.width, a.height) / 2
    radius_b = math.hypot(b.width, b.height) / 2
    return math.hypot(dx, dy) <= radius_a + radius_b


def touch_with_bug(a: Box, b: Box) -> bool:
    """Return True if the bounding circles of the boxes a and b overlap or touch."""
    dx = (b.x + b.width / 2) - (a.x + a.width / 2)
    dy = (b.y + b.height / 2) - (a.y + a.height / 2)
    radius_a = max(a.width, a.height) / 2
    radius_b = max(b.width, b.height) / 2
    return math.hypot(dx, dy) <= radius_a + radius_b


def box_then_pixels(a: Mask, b: Mask) -> int | None:
    """Return None if the masks have no window, or else how many solid pixels they share."""
    left, right = max(a.x, b.x), min(a.x + a.pixels.shape[1], b.x + b.pixels.shape[1])
    top, bottom = max(a.y, b.y), min(a.y + a.pixels.shape[0], b.y + b.pixels.shape[0])
    if left >= right or top >= bottom:
        return None
    count = 0
    for y in range(top, bottom):
        for x in range(left, right):
            if a.pixels[y - a.y, x - a.x] and b.pixels[y - b.y, x - b.x]:
                count += 1
    return count


def fair_radius(vertices: Array, center: Array) -> float:
    """Return the radius of the largest circle about center that fits in the convex polygon."""
    distances = []
    for i in range(len(vertices)):
        x, y = vertices[i] - vertices[i - 1]
        position = (center - vertices[i]) @ (-y, x)
        distances.append(abs(position) / math.hypot(x, y))
    return min(distances)
