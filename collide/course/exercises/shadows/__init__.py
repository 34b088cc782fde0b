"""The solutions of lesson 03, shadows, and the code that its bug hunt starts from."""

import numpy as np

from collide.techniques.types import Array, Points, Vector

Span = tuple[float, float]


def turn_right(v: Vector) -> Vector:
    """Return the vector v after a quarter turn clockwise."""
    x, y = v
    return (y, -x)


def position_along(point: Vector, axis: Vector) -> float:
    """Return how far along the axis the point's shadow lands. The axis has any length but 0."""
    size = np.hypot(axis[0], axis[1])
    return (point[0] * axis[0] + point[1] * axis[1]) / size


def polygon_shadow(vertices: Points, axis: Vector) -> Span:
    """Return (low, high), the ends of the polygon's shadow on an axis of length 1."""
    positions = [x * axis[0] + y * axis[1] for x, y in vertices]
    return min(positions), max(positions)


def blocks_light(vertices: Array, point: Array, light: Array) -> bool:
    """Return True if the polygon meets the endless line through point in the direction light."""
    x, y = light
    axis = (-y, x)
    positions = vertices @ axis
    return positions.min() <= point @ axis <= positions.max()


def blocks_with_bug(vertices: Array, point: Array, light: Array) -> bool:
    """Return True if the polygon meets the endless line through point in the direction light."""
    x, y = light
    axis = (x, -y)
    positions = vertices @ axis
    return positions.min() <= point @ axis <= positions.max()


def car_shadow(center: Array, length: float, width: float, degrees: float, axis: Array) -> Span:
    """Return (low, high), the ends of a turned rectangle's shadow on an axis of length 1."""
    x, y = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    reach = length / 2 * abs(axis @ (x, y)) + width / 2 * abs(axis @ (-y, x))
    return center @ axis - reach, center @ axis + reach
