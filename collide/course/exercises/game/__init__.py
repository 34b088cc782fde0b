"""The solutions of lesson 16, build a game, and the code that its bug hunt starts from."""

import math

from collide.techniques.types import Array


def touches(a: Array, b: Array, reach: float) -> bool:
    """Return True if the points a and b are no more than reach apart."""
    between = b - a
    return between @ between <= reach**2


def shot_hits(start: Array, end: Array, center: Array, radius: float) -> bool:
    """Return True if a shot touches the circle anywhere on its way from start to end."""
    path = end - start
    t = (center - start) @ path / (path @ path)
    closest = start + min(max(t, 0), 1) * path
    away = center - closest
    return away @ away <= radius**2


def shot_with_bug(start: Array, end: Array, center: Array, radius: float) -> bool:
    """Return True if a shot touches the circle anywhere on its way from start to end."""
    path = end - start
    t = (center - start) @ path / (path @ path)
    closest = start + min(t, 1) * path
    away = center - closest
    return away @ away <= radius**2


def bounce(velocity: Array, normal: Array) -> Array:
    """Return the velocity after meeting a wall. The normal has length 1 and points out of it."""
    outwards = velocity @ normal
    return velocity - 2 * min(outwards, 0) * normal


def wall_push(center: Array, radius: float, p: Array, q: Array) -> Array:
    """Return the shortest vector that moves the circle off the wall pq, or else (0, 0)."""
    wall = q - p
    t = (center - p) @ wall / (wall @ wall)
    away = center - (p + min(max(t, 0), 1) * wall)
    distance = math.hypot(*away)
    return away / distance * max(radius - distance, 0)
