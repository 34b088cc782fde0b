"""The solutions of lesson 06, rays, and the code that its bug hunt starts from."""

import math

from collide import Box, Circle
from collide.techniques.types import Array, Vector


def turn(p: Array, q: Array, r: Array) -> float:
    """Return the cross product that is positive when r is left of the line from p to q."""
    u, v = q - p, r - p
    return u[0] * v[1] - u[1] * v[0]


def ray_segment(origin: Array, direction: Array, p: Array, q: Array) -> float:
    """Return the first t >= 0 at which the ray touches the segment pq, or math.inf."""
    later = origin + direction
    if turn(origin, later, p) * turn(origin, later, q) > 0:
        return math.inf
    side = turn(p, q, origin)
    change = turn(p, q, later) - side
    if change == 0:  # the segment lies on the ray's line
        times = [(end - origin) @ direction / (direction @ direction) for end in (p, q)]
        return max(min(times), 0) if max(times) >= 0 else math.inf
    t = -side / change
    return t if t >= 0 else math.inf


def ray_box(origin: Vector, direction: Vector, box: Box) -> float:
    """Return the first t >= 0 at which the ray is in the box, or math.inf."""
    enter, leave = 0, math.inf
    slabs = [(box.x, box.x + box.width), (box.y, box.y + box.height)]
    for start, speed, (low, high) in zip(origin, direction, slabs):
        if speed != 0:
            times = (low - start) / speed, (high - start) / speed
            enter, leave = max(enter, min(times)), min(leave, max(times))
        elif not low <= start <= high:
            return math.inf
    return enter if enter <= leave else math.inf


def box_with_bug(origin: Vector, direction: Vector, box: Box) -> float:
    """Return the first t >= 0 at which the ray is in the box, or math.inf."""
    enter, leave = 0, math.inf
    slabs = [(box.x, box.x + box.width), (box.y, box.y + box.height)]
    for start, speed, (low, high) in zip(origin, direction, slabs):
        if speed != 0:
            times = (low - start) / speed, (high - start) / speed
            enter, leave = max(enter, min(times)), min(leave, max(times))
    return enter if enter <= leave else math.inf


def can_see(guard: Array, player: Array, walls: Array) -> bool:
    """Return True if no wall touches the straight path from the guard to the player."""
    for p, q in walls:
        if ray_segment(guard, player - guard, p, q) <= 1:
            return False
    return True


def ray_circle(origin: Array, direction: Array, circle: Circle) -> float:
    """Return the first t >= 0 at which the ray is in the circle, or math.inf."""
    speed = math.hypot(*direction)
    ahead = (circle.center - origin) @ direction / speed
    off = turn(origin, origin + direction, circle.center) / speed
    if abs(off) > circle.radius:
        return math.inf
    half_chord = math.sqrt(circle.radius**2 - off**2)
    return max(ahead - half_chord, 0) / speed if ahead + half_chord >= 0 else math.inf
