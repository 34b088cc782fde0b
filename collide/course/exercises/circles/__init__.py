"""The solutions of lesson 02, circles, and the code that its bug hunt starts from."""

from collide import Box, Circle
from collide.techniques.types import Vector


def circles_overlap(a: Circle, b: Circle) -> bool:
    """Return True if the circles a and b overlap or touch."""
    dx, dy = b.center - a.center
    return dx**2 + dy**2 <= (a.radius + b.radius) ** 2


def ball_hits_brick(ball: Circle, brick: Box) -> bool:
    """Return True if the ball (a Circle) overlaps or touches the brick (a Box)."""
    (x, y), r = ball.center, ball.radius
    left, bottom, right, top = brick.sides
    far_left, far_bottom = left - r, bottom - r
    far_right, far_top = right + r, top + r
    in_wide = far_left <= x <= far_right and bottom <= y <= top
    in_tall = left <= x <= right and far_bottom <= y <= far_top
    in_disc = any((x - u) ** 2 + (y - v) ** 2 <= r**2 for u, v in brick.vertices)
    return in_wide or in_tall or in_disc


def hits_with_bug(ball: Circle, brick: Box) -> bool:
    """Return True if the ball (a Circle) overlaps or touches the brick (a Box)."""
    (x, y), r = ball.center, ball.radius
    left, bottom, right, top = brick.sides
    far_left, far_bottom = max(left - r, 0), max(bottom - r, 0)
    far_right, far_top = right + r, top + r
    in_wide = far_left <= x <= far_right and bottom <= y <= top
    in_tall = left <= x <= right and far_bottom <= y <= far_top
    in_disc = any((x - u) ** 2 + (y - v) ** 2 <= r**2 for u, v in brick.vertices)
    return in_wide or in_tall or in_disc


def closest_point(point: Vector, box: Box) -> Vector:
    """Return the point (x, y) of the filled box that is closest to the given point."""
    x, y = point
    return min(max(x, box.x), box.x + box.width), min(max(y, box.y), box.y + box.height)


def circle_box(circle: Circle, box: Box) -> bool:
    """Return True if the circle and the box overlap or touch."""
    dx, dy = circle.center - closest_point(circle.center, box)
    return dx**2 + dy**2 <= circle.radius**2


def within_reach(a: Box, b: Box, reach: float) -> bool:
    """Return True if some point of box a is no more than reach from some point of box b."""
    dx = max(a.x - (b.x + b.width), b.x - (a.x + a.width), 0)
    dy = max(a.y - (b.y + b.height), b.y - (a.y + a.height), 0)
    return dx**2 + dy**2 <= reach**2
