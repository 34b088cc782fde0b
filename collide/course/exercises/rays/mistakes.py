"""The known mistakes of lesson 06, rays."""

import math
from functools import partial

import numpy as np

from collide import Box, Circle
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.rays import (
    box_with_bug,
    can_see,
    ray_box,
    ray_circle,
    ray_segment,
    turn,
)
from collide.course.exercises.rays.cases import lies_along
from collide.techniques import exact
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import cross, length


def _solved(o: Array, d: Array, p: Array, q: Array) -> tuple[float, float]:
    """Where the two lines meet: how far along the ray, and what share of the way from p to q."""
    return cross(p - o, q - p) / cross(d, q - p), cross(p - o, d) / cross(d, q - p)


def _hit_when(rule: Function, along: bool = True) -> Function:
    """`rule(t, share)` decides a crossing. A wall along the ray is handled well, or missed."""

    def wrong(o: Array, d: Array, p: Array, q: Array) -> float:
        if cross(d, q - p) == 0:
            return ray_segment(o, d, p, q) if along else math.inf
        t, share = _solved(o, d, p, q)
        return t if rule(t, share) else math.inf

    return wrong


def _between_the_ends(t: float, share: float) -> bool:
    return t >= 0 and 0 <= share <= 1


def _along_by(rule: Function, divisor: Function = lambda d: d @ d) -> Function:
    """Crossings are right. Along the ray, `rule(near, far)` chooses from the times of the ends."""

    def wrong(o: Array, d: Array, p: Array, q: Array) -> float:
        if not lies_along(o, d, p, q):
            return ray_segment(o, d, p, q)
        return rule(*sorted((end - o) @ d / divisor(d) for end in (p, q)))

    return wrong


def _first_ahead(near: float, far: float) -> float:
    return max(near, 0) if far >= 0 else math.inf


def _reversed(function: Function) -> Function:
    return lambda o, d, p, q: function(o, d if lies_along(o, d, p, q) else -d, p, q)


def _crossing(*rules: Function) -> list[Function]:
    return [_hit_when(rule, along) for rule in rules for along in (True, False)]


def _unguarded(o: Array, d: Array, p: Array, q: Array) -> float:
    t, share = _solved(o, d, p, q)
    return math.inf if t < 0 or share < 0 or share > 1 else t


def _whole_line(o: Array, d: Array, p: Array, q: Array) -> float:
    return math.inf if cross(d, p - o) * cross(d, q - o) > 0 else _solved(o, d, p, q)[0]


def _raises_when_parallel(o: Array, d: Array, p: Array, q: Array) -> float:
    if cross(d, q - p) == 0:
        raise ZeroDivisionError("float division by zero")
    return ray_segment(o, d, p, q)


def _distance(function: Function) -> Function:
    return lambda o, d, *target: function(o, d, *target) * length(d)


def _every_slab(o: Vector, d: Vector, box: Box, number: Function = np.float64) -> float:
    """Divides by every speed. NumPy's numbers then give inf or nan, and Python's raise."""
    enter, leave = 0, math.inf
    for start, speed, sides in zip(o, d, np.reshape(box.sides, (2, 2)).T):
        times = [number(side - start) / number(speed) for side in sides]
        enter, leave = max(enter, min(times)), min(leave, max(times))
    return enter if enter <= leave else math.inf


def _far_point(o: Array, d: Array, box: Box) -> float:
    return 1 if ray_box(o + d, d, box) == 0 else math.inf


def _on_a_side_line(o: Array, d: Array, box: Box) -> bool:
    return bool(((d == 0) & (o == np.reshape(box.sides, (2, 2)))).any())


def _blocked_when(rule: Function, hit: Function = ray_segment) -> Function:
    """`rule(t, distance to the player)` decides whether a wall is in the way."""
    return lambda guard, player, walls: (
        not any(rule(hit(guard, player - guard, p, q), length(player - guard)) for p, q in walls)
    )


def _returns_in_the_loop(guard: Array, player: Array, walls: Array) -> bool | None:
    return can_see(guard, player, walls[:1]) if len(walls) else None


def _remembers_the_last(guard: Array, player: Array, walls: Array) -> bool:
    for wall in walls:
        clear = can_see(guard, player, wall[None])
    return clear


def _sees_unless_on_a_wall(guard: Array, player: Array, walls: Array) -> bool:
    return not any(ray_segment(player, q - p, p, q) == 0 for p, q in walls)


def _chord(rule: Function) -> Function:
    """`rule(near, far)` picks an answer from the times at which the ray's line meets the circle."""

    def wrong(o: Array, d: Array, circle: Circle) -> float:
        to_center = circle.center - o
        room = circle.radius**2 * (d @ d) - cross(d, to_center) ** 2
        if room < 0:
            return math.inf
        return rule(*((to_center @ d + sign * math.sqrt(room)) / (d @ d) for sign in (-1, 1)))

    return wrong


def _as_if_unit(o: Vector, d: Vector, circle: Circle, pythagoras: bool) -> float:
    to_center = circle.center - o
    ahead = to_center @ d
    off_squared = to_center @ to_center - ahead**2 if pythagoras else cross(d, to_center) ** 2
    if off_squared > circle.radius**2:
        return math.inf
    half_chord = math.sqrt(circle.radius**2 - off_squared)
    return max(ahead - half_chord, 0) if ahead + half_chord >= 0 else math.inf


def _signed_off(o: Array, d: Array, circle: Circle) -> float:
    if cross(d, circle.center - o) < -circle.radius * length(d):
        raise ValueError("math domain error")
    return ray_circle(o, d, circle)


BEHIND = (
    "Your function reports hits that are behind the origin. The ray's line runs both ways, but "
    "the ray does not. What does the sign of t tell you?"
)
DISTANCE = (
    "Your function returns the distance to the hit. That equals t only when the direction has "
    "length 1. How far does this ray travel while t goes up by 1?"
)
FAR_POINT = (
    "Your function tests one point, at the far end, and nothing on the way there. "
    "A ray can go in at one side of an obstacle and out at the other."
)


WHICH_SIDE = [
    Mistake(
        "Your answers have the right size and the wrong sign, so left and right have "
        "changed places. Order matters in a cross product, and in a step.",
        [lambda p, q, r: -turn(p, q, r)],
    ),
    Mistake(
        "That is the dot product, which says how far r is along the line. "
        "The side is measured at right angles to it.",
        [lambda p, q, r: (q - p) @ (r - p)],
    ),
    Mistake(
        "Your function is right only when p is at (0, 0) or happens to line up with it. "
        "Where should each of the two steps start?",
        [lambda p, q, r: cross(q, r), lambda p, q, r: cross(q - p, r)],
    ),
    Mistake(
        "Your function adds the two products. Try it on three points in a slanted line: "
        "the answer has to be 0.",
        [lambda p, q, r: (q - p) @ (r - p)[::-1]],
    ),
    Mistake(
        "You have the side right. Return the whole number and not just its sign, "
        "because its size will tell us where a ray hits.",
        [exact.orientation],
    ),
]


RAY_SEGMENT = [
    Mistake(
        "Your function is right except when the segment lies on the ray's own line. "
        "Parallel does not always mean a miss, and there is no one crossing to divide "
        "for. Which point of the segment does the ray reach first, if any?",
        [_hit_when(_between_the_ends, along=False)],
        lambda got, right, *case: lies_along(*case),
    ),
    Mistake(
        "Along the ray, your function finds the right point but the wrong t, unless the "
        "direction has length 1. Double the direction, and t should halve. Does yours?",
        [_along_by(_first_ahead, divisor) for divisor in (length, lambda d: 1)],
    ),
    Mistake(
        "Your function goes wrong when the ray runs along the segment and starts between "
        "its ends. It need not travel to either end to touch it.",
        [
            _along_by(lambda near, far: near if near >= 0 else math.inf),
            _along_by(lambda *ends: min((t for t in ends if t >= 0), default=math.inf)),
        ],
    ),
    Mistake(
        "Your function divides by zero when the segment is parallel to the ray. Python "
        "raises an error there, and NumPy can give nan, which means 'not a number'. "
        "Look at the divisor before you use it.",
        [_unguarded, _raises_when_parallel],
    ),
    Mistake(BEHIND, [*_crossing(lambda t, share: 0 <= share <= 1), _whole_line]),
    Mistake(
        "Your function treats the segment as a line with no ends. "
        "Before asking when the ray arrives, ask whether it passes between p and q.",
        _crossing(lambda t, share: t >= 0),
    ),
    Mistake(
        "Your function misses when the ray goes exactly through an end of the segment. "
        "Where two walls meet, such a ray would slip past both. Touching counts.",
        _crossing(
            lambda t, share: t >= 0 and 0 < share < 1,
            lambda t, share: t > 0 and 0 < share < 1,
            lambda t, share: t >= 0 and 0 <= share < 1,
        ),
    ),
    Mistake(
        "Your function misses when the ray starts on the segment. When is that hit?",
        _crossing(lambda t, share: t > 0 and 0 <= share <= 1),
    ),
    Mistake(
        "Your ray stops at t = 1, like a segment. "
        "The direction says which way it goes and how fast, but not how far.",
        _crossing(lambda t, share: 0 <= t <= 1 and 0 <= share <= 1),
    ),
    Mistake(
        "Your function hits what is behind the origin and misses what is in front, so t "
        "has the wrong sign. Check the order in each subtraction and cross product.",
        [
            lambda o, d, p, q: ray_segment(o, -d, p, q),
            *map(_reversed, _crossing(_between_the_ends)),
        ],
    ),
    Mistake(
        DISTANCE,
        [_distance(f) for f in _crossing(_between_the_ends)],
    ),
]


SLAB_BUG_HUNT = [
    Mistake(
        "When a coordinate never changes, the function forgets that slab altogether, "
        "as if the ray were always in it. Is it?",
        [box_with_bug],
    ),
    Mistake(
        "Your function misses with every ray that runs along x or y. "
        "Some of those start in the slab that they are parallel to, and stay in it.",
        [lambda o, d, box: ray_box(o, d, box) if d.all() else math.inf],
    ),
    Mistake(
        "Your function is wrong only when the ray runs exactly along a side of the box. "
        "Touching counts. If you divide by the speed there, or by a tiny stand-in for it, "
        "the top of the fraction is 0 too and the answer tells you nothing.",
        [_every_slab],
        lambda got, right, *case: _on_a_side_line(*case),
    ),
    Mistake(
        "The division by zero is back. A ray along x or y has a speed of 0 in the other "
        "coordinate, and that slab has to be settled without dividing.",
        [partial(_every_slab, number=float)],
    ),
    Mistake(FAR_POINT, [_far_point]),
]


LINE_OF_SIGHT = [
    Mistake(
        "Your guard is blinded by walls that are beyond the player. "
        "A ray goes on for ever, but only part of it matters here.",
        [_blocked_when(lambda t, far: t < math.inf)],
    ),
    Mistake(
        "Your function compares t with a distance, and they are in different units. "
        "With the direction that you chose, what is t when the ray reaches the player?",
        [_blocked_when(lambda t, far: t <= far), _blocked_when(lambda t, far: t < far)],
    ),
    Mistake(
        "Your guard sees a player who is exactly on a wall. Touching counts, at the ends "
        "of the path as well as in the middle.",
        [_blocked_when(lambda t, far: t < 1), _blocked_when(lambda t, far: 0 < t < 1)],
    ),
    Mistake(
        "Your function lets one wall decide. Getting past one wall proves nothing about "
        "the others, so check where your returns are.",
        [
            lambda guard, player, walls: can_see(guard, player, walls[:1]),
            lambda guard, player, walls: can_see(guard, player, walls[-1:]),
            _returns_in_the_loop,
            _remembers_the_last,
        ],
    ),
    Mistake(
        "Your function is wrong only when there are no walls at all. "
        "What does it do when its loop never runs, or its list is empty?",
        [
            lambda o, to, walls: min(ray_segment(o, to - o, *wall) for wall in walls) > 1,
            lambda guard, player, walls: len(walls) > 0 and can_see(guard, player, walls),
            lambda guard, player, walls: can_see(guard, player, walls) if len(walls) else None,
        ],
    ),
    Mistake(
        "Your ray does not point at the player. A direction is a step from one point to "
        "another: check which two, and in which order.",
        [
            lambda guard, player, walls: can_see(guard, guard + player, walls),
            lambda guard, player, walls: can_see(guard, 2 * guard - player, walls),
        ],
    ),
    Mistake(
        "Your function is wrong only when a wall is on the same line as the guard and the "
        "player. Every side is 0 then, whether the wall is between them or not.",
        [_blocked_when(lambda t, far: t <= 1, _unguarded)],
        lambda got, right, guard, player, walls: any(
            lies_along(guard, player - guard, p, q) for p, q in walls
        ),
    ),
    Mistake(FAR_POINT, [_sees_unless_on_a_wall]),
]


RAY_CIRCLE = [
    Mistake(
        "Your function is wrong only when the ray starts in the circle or on its rim. "
        "A circle is filled, so how long does such a ray take to reach it?",
        [
            _chord(lambda near, far: near if near >= 0 else math.inf),
            _chord(lambda near, far: near if near >= 0 else far if far >= 0 else math.inf),
        ],
        lambda got, right, *case: right == 0,
    ),
    Mistake(BEHIND, [_chord(lambda near, far: near), _chord(lambda near, far: max(near, 0))]),
    Mistake(
        "Your function finds where the ray comes out of the circle. It went in earlier.",
        [_chord(lambda near, far: far if far >= 0 else math.inf)],
    ),
    Mistake(DISTANCE, [_distance(ray_circle)]),
    Mistake(
        "Your function takes the square root of a negative number when the circle is well "
        "to the right of the ray. What sign has the cross product on that side?",
        [_signed_off],
    ),
    Mistake(
        "Your function is right only when the direction has length 1. With a longer one, "
        "the dot and cross products are not distances, and cannot be set against a radius.",
        [partial(_as_if_unit, pythagoras=way) for way in (True, False)],
    ),
    Mistake(
        "Your function misses when the ray just grazes the circle. Touching counts.",
        [_chord(lambda near, far: max(near, 0) if near < far and far >= 0 else math.inf)],
    ),
]
