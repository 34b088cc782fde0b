"""A platformer's rules for floors. y points up, and a normal from the player to the surface."""

import math
from collections.abc import Callable
from typing import NamedTuple

from collide.techniques.response import slide
from collide.techniques.sliding import FirstHit, Turn, slide_along
from collide.techniques.types import Pair, Vector

LEEWAY = 1e-5  # so that a slope of exactly `max_slope` is a floor, however it rounds


def surface(normal: Pair, max_slope: float = 45) -> str:
    """Is this a "floor", a "wall" or a "ceiling"? `max_slope` is in degrees.

    >>> surface((0.6, -0.8)), surface((0.8, -0.6)), surface((0, 1))
    ('floor', 'wall', 'ceiling')
    """
    limit = math.cos(math.radians(max_slope + LEEWAY))
    return "floor" if -normal[1] >= limit else "ceiling" if normal[1] >= limit else "wall"


def along_floor(motion: Pair, normal: Pair) -> Pair:
    """Keep dx, and let the floor decide dy. So gravity alone moves nothing.

    >>> along_floor((4, -1), (0.5**0.5, -(0.5**0.5)))
    (4, 4.0)
    """
    return motion[0], -motion[0] * normal[0] / normal[1]


def along_wall(motion: Pair, normal: Pair) -> Vector:
    """Slide, except that walking into a steep slope must not lift the player up it."""
    pressing = motion[0] * normal[0] > 0 and normal[1] < 0
    return slide((0.0, motion[1]) if pressing else motion, normal)


def snap_reach(motion: Pair, grounded: bool, max_slope: float = 45) -> float:
    """How far a floor can fall away under this motion. A jump or a fall is never snapped."""
    dx, dy = motion
    return abs(dx) * math.tan(math.radians(max_slope + LEEWAY)) if grounded and dy <= 0 else 0


class Rules(NamedTuple):
    """The choices that `walk` makes. Lesson 18 replaces them one at a time."""

    surface: Callable[[Pair, float], str] = surface
    along_floor: Turn = along_floor
    along_wall: Turn = along_wall
    snap_reach: Callable[[Pair, bool, float], float] = snap_reach
    max_slope: float = 45

    def is_floor(self, normal: Pair) -> bool:
        return self.surface(normal, self.max_slope) == "floor"

    def turn(self, motion: Pair, normal: Pair) -> Vector:
        return (self.along_floor if self.is_floor(normal) else self.along_wall)(motion, normal)


def walk(
    first_hit: FirstHit, start: Pair, motion: Pair, rules: Rules, touch: float
) -> tuple[Pair, list[Pair], bool]:
    """Where the player ends, the normals met, and whether there is something to stand on."""
    end, met, wedged = slide_along(first_hit, start, motion, rules.turn)
    under = first_hit(start, (0, -touch))  # a floor that is within `touch` is underfoot
    grounded = any(map(rules.is_floor, [*met, under.normal] if under else met))
    if (reach := rules.snap_reach(motion, grounded, rules.max_slope)) > 0:
        reach += max(end[1] - start[1], 0)  # it may have run up a slope and off the crest
    elif motion[1] > 0:
        return end, met, False
    below = first_hit(end, (0, -max(reach, 0) - touch))
    if below and rules.is_floor(below.normal):
        return below.position, [*met, below.normal], True
    return end, met, wedged
