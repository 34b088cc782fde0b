"""The solutions of lesson 13, bounce and slide, and the code that its bug hunt starts from."""

from collide import Box
from collide.techniques.types import Array, Vector

Velocities = tuple[Array, Array]


def closing_speed(u: Array, v: Array, n: Array) -> float:
    """Return how fast A, with velocity u, closes on B, with velocity v, along the normal n."""
    return (u - v) @ n


def bounce(u: Array, v: Array, n: Array, mass_a: float, mass_b: float, e: float) -> Velocities:
    """Return the velocities of A and B after a hit with normal n and restitution e."""
    c = max(closing_speed(u, v, n), 0)
    j = (1 + e) * c / (1 / mass_a + 1 / mass_b)
    return u - j / mass_a * n, v + j / mass_b * n


def off_the_wall(u: Array, n: Array, e: float) -> Array:
    """Return a ball's velocity after it hits a smooth wall. n points into the wall."""
    c = u @ n
    if c <= 0:
        return u
    return u - (1 + e) * c * n


def wall_with_bug(u: Array, n: Array, e: float) -> Array:
    """Return a ball's velocity after it hits a smooth wall. n points into the wall."""
    c = u @ n
    if c <= 0:
        return u
    return e * (u - 2 * c * n)


def slide(d: Array, n: Array) -> Array:
    """Return what is left of the motion d beside a surface. n points into the surface."""
    return d - max(d @ n, 0) * n


def walk(player: Box, motion: Vector, tiles: list[Box]) -> Vector:
    """Return the player's (x, y) after going as far as it can along x, and then along y."""
    x, y = player.x, player.y
    dx, dy = motion
    for tile in tiles:
        if y < tile.y + tile.height and tile.y < y + player.height:
            if tile.x > x:
                dx = min(dx, tile.x - (x + player.width))
            else:
                dx = max(dx, tile.x + tile.width - x)
    x += dx
    for tile in tiles:
        if x < tile.x + tile.width and tile.x < x + player.width:
            if tile.y > y:
                dy = min(dy, tile.y - (y + player.height))
            else:
                dy = max(dy, tile.y + tile.height - y)
    return x, y + dy
