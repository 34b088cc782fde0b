"""Exercises for lesson 06, rays. A ray's answer is the t of `origin + t * direction`."""

import math
import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Segment
from collide.course.answers import NUMBER, YES_OR_NO, numbers
from collide.course.cases import Case, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import exact, rays
from collide.techniques.segments import segments_meet
from collide.techniques.vectors import Points, Vector, cross, length, turned, unit
from collide.view import draw, ink
from collide.view.style import GREY, A, B

TIME = numbers("a number, which is math.inf for a miss")
DIRECTIONS = vertices((1, 0), (2, 0), (1, 1), (2, 1), (1, 2), (3, 1), (3, 4))
WALLS = np.array(
    [[(-3, 1), (-2, 3)], [(-1, -2), (1, -1)], [(1, -1), (1, 1)], [(4, -3), (3, 2)]], float
)


# References


def turn(p: Vector, q: Vector, r: Vector) -> float:
    """Return the cross product that is positive when r is left of the line from p to q."""
    u, v = q - p, r - p
    return u[0] * v[1] - u[1] * v[0]


def ray_segment(origin: Vector, direction: Vector, p: Vector, q: Vector) -> float:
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


def can_see(guard: Vector, player: Vector, walls: Points) -> bool:
    """Return True if no wall touches the straight path from the guard to the player."""
    for p, q in walls:
        if ray_segment(guard, player - guard, p, q) <= 1:
            return False
    return True


def ray_circle(origin: Vector, direction: Vector, circle: Circle) -> float:
    """Return the first t >= 0 at which the ray is in the circle, or math.inf."""
    speed = math.hypot(*direction)
    ahead = (circle.center - origin) @ direction / speed
    off = turn(origin, origin + direction, circle.center) / speed
    if abs(off) > circle.radius:
        return math.inf
    half_chord = math.sqrt(circle.radius**2 - off**2)
    return max(ahead - half_chord, 0) / speed if ahead + half_chord >= 0 else math.inf


# Known wrong solutions


def _solved(o: Vector, d: Vector, p: Vector, q: Vector) -> tuple[float, float]:
    """Where the two lines meet: how far along the ray, and what share of the way from p to q."""
    return cross(p - o, q - p) / cross(d, q - p), cross(p - o, d) / cross(d, q - p)


def _along(o: Vector, d: Vector, p: Vector, q: Vector) -> bool:
    return bool(cross(d, p - o) == 0 == cross(d, q - o))


def _hit_when(rule: Function, along: bool = True) -> Function:
    """`rule(t, share)` decides a crossing. A wall along the ray is handled well, or missed."""

    def wrong(o: Vector, d: Vector, p: Vector, q: Vector) -> float:
        if cross(d, q - p) == 0:
            return ray_segment(o, d, p, q) if along else math.inf
        t, share = _solved(o, d, p, q)
        return t if rule(t, share) else math.inf

    return wrong


def _between_the_ends(t: float, share: float) -> bool:
    return t >= 0 and 0 <= share <= 1


def _along_by(rule: Function, divisor: Function = lambda d: d @ d) -> Function:
    """Crossings are right. Along the ray, `rule(near, far)` chooses from the times of the ends."""

    def wrong(o: Vector, d: Vector, p: Vector, q: Vector) -> float:
        if not _along(o, d, p, q):
            return ray_segment(o, d, p, q)
        return rule(*sorted((end - o) @ d / divisor(d) for end in (p, q)))

    return wrong


def _first_ahead(near: float, far: float) -> float:
    return max(near, 0) if far >= 0 else math.inf


def _reversed(function: Function) -> Function:
    return lambda o, d, p, q: function(o, d if _along(o, d, p, q) else -d, p, q)


def _crossing(*rules: Function) -> list[Function]:
    return [_hit_when(rule, along) for rule in rules for along in (True, False)]


def _unguarded(o: Vector, d: Vector, p: Vector, q: Vector) -> float:
    t, share = _solved(o, d, p, q)
    return math.inf if t < 0 or share < 0 or share > 1 else t


def _whole_line(o: Vector, d: Vector, p: Vector, q: Vector) -> float:
    return math.inf if cross(d, p - o) * cross(d, q - o) > 0 else _solved(o, d, p, q)[0]


def _raises_when_parallel(o: Vector, d: Vector, p: Vector, q: Vector) -> float:
    if cross(d, q - p) == 0:
        raise ZeroDivisionError("float division by zero")
    return ray_segment(o, d, p, q)


def _distance(function: Function) -> Function:
    return lambda o, d, *target: function(o, d, *target) * length(d)


def _time(function: Function) -> Function:
    return lambda o, d, *target: function(o, d, *target) / length(d)


def _every_slab(o: Vector, d: Vector, box: Box, number: Function = np.float64) -> float:
    """Divides by every speed. NumPy's numbers then give inf or nan, and Python's raise."""
    enter, leave = 0, math.inf
    for start, speed, sides in zip(o, d, np.reshape(box.sides, (2, 2)).T):
        times = [number(side - start) / number(speed) for side in sides]
        enter, leave = max(enter, min(times)), min(leave, max(times))
    return enter if enter <= leave else math.inf


def _far_point(o: Vector, d: Vector, box: Box) -> float:
    return 1 if ray_box(o + d, d, box) == 0 else math.inf


def _on_a_side_line(o: Vector, d: Vector, box: Box) -> bool:
    return bool(((d == 0) & (o == np.reshape(box.sides, (2, 2)))).any())


def _blocked_when(rule: Function, hit: Function = ray_segment) -> Function:
    """`rule(t, distance to the player)` decides whether a wall is in the way."""
    return lambda guard, player, walls: (
        not any(rule(hit(guard, player - guard, p, q), length(player - guard)) for p, q in walls)
    )


def _returns_in_the_loop(guard: Vector, player: Vector, walls: Points) -> bool | None:
    return can_see(guard, player, walls[:1]) if len(walls) else None


def _remembers_the_last(guard: Vector, player: Vector, walls: Points) -> bool:
    for wall in walls:
        clear = can_see(guard, player, wall[None])
    return clear


def _sees_unless_on_a_wall(guard: Vector, player: Vector, walls: Points) -> bool:
    return not any(ray_segment(player, q - p, p, q) == 0 for p, q in walls)


def _chord(rule: Function) -> Function:
    """`rule(near, far)` picks an answer from the times at which the ray's line meets the circle."""

    def wrong(o: Vector, d: Vector, circle: Circle) -> float:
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


def _signed_off(o: Vector, d: Vector, circle: Circle) -> float:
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


# Cases


def _all_round(*points: Any) -> Iterator[Points]:
    """The same points facing each of the four ways, and moved off the origin."""
    for degrees, shift in [(0, (0, 0)), (90, (3, 1)), (180, (-1, 2)), (270, (-2, -3))]:
        yield turned(vertices(*points), degrees) + shift


def _spot(rng: random.Random, reach: int = 5) -> Vector:
    return np.array([rng.randint(-reach, reach), rng.randint(-reach, reach)], float)


def _any_ray(rng: random.Random) -> tuple[Vector, Vector]:
    return _spot(rng, 3), turned(rng.choice(list(DIRECTIONS)), 90 * rng.randrange(4)) + 0.0


def _turn_cases(rng: random.Random) -> Iterator[Case]:
    for r in [(1, 2), (2, -1), (4, 2), (-2, -1)]:
        yield from map(tuple, _all_round((0, 0), (2, 1), r))
    for _ in range(30):
        p, d = _any_ray(rng)
        yield p, p + d, _spot(rng)


def _segment_cases(rng: random.Random) -> Iterator[Case]:
    """Exact touches come only on rays along x or y, where no sound method rounds."""
    walls = [
        *([(x, -1), (x, 1)] for x in (2, 1, 0, -2, 40)),
        *([(x, 0), (x + 1, 2)] for x in (2, 0, -3)),  # through an end
        *([(x, 0), (x + 2, 0)] for x in (1, 2, 4, 0, -1, -2, -4)),  # along the ray
        [(1, 1), (3, 1)],
        [(2, 1), (2, 3)],
    ]
    for wall, speed in product(walls, (1, 2)):
        for i, (o, later, p, q) in enumerate(_all_round((0, 0), (speed, 0), *wall)):
            yield (o, later - o, p, q) if (i + speed) % 2 else (o, later - o, q, p)
    for wall in [(2, 2), (4, 4)], [(2, 1), (4, 3)], [(-1, -1), (-3, -3)]:
        yield tuple(vertices((0, 0), (1, 1), *wall))
    for _ in range(110):
        o, d = _any_ray(rng)
        p, q = (o + rng.randint(-1, 2) * d + _spot(rng, 4) for _ in range(2))
        if cross(d, p - o) * cross(d, q - o) * turn(p, q, o) != 0:
            yield o, d, p, q


def _box_cases(rng: random.Random) -> Iterator[Case]:
    starts = [(0, 2), (0, 1), (0, 3), (0, 0), (0, 4), (3, 2), (2, 2), (5, 2), (6, 2)]
    for (x, y), (dx, dy) in product(starts, [(1, 0), (2, 0)]):
        for o, later, *corners in _all_round((x, y), (x + dx, y + dy), (2, 1), (5, 3)):
            yield o, later - o, Box(*np.min(corners, axis=0), *np.ptp(corners, axis=0))
    yield *vertices((0, 0), (1, 1)), Box(2, 0, 3, 2)  # just a corner
    yield *vertices((0, 0), (100, 100)), Box(10, 10, 5, 5)  # over before t = 1
    for _ in range(80):
        o, d = _any_ray(rng)
        corner = o + rng.randint(-1, 2) * d + _spot(rng, 2) - 1
        box = Box(corner[0], corner[1], rng.randint(1, 4), rng.randint(1, 4))
        if cross(d, box.vertices - o).all():
            yield o, d, box


def _sight_cases(rng: random.Random) -> Iterator[Case]:
    yield *vertices((0, 0), (3, 1)), np.empty((0, 2, 2))
    for o, d, p, q in _segment_cases(rng):
        yield o, o + 2 * d, np.array([(p, q)])
    for _ in range(50):
        guard, player = _spot(rng), _spot(rng)
        walls = np.array([(_spot(rng), _spot(rng)) for _ in range(rng.randint(2, 3))])
        p, q = walls[:, 0], walls[:, 1]
        sides = [exact.turn(guard, player, walls), *(exact.turn(p, q, r) for r in (guard, player))]
        if all(side.all() for side in sides):
            yield guard, player, walls


def _circle_cases(rng: random.Random) -> Iterator[Case]:
    centers = [(4, 0), (4, 2), (4, -2), (4, 3), (1, 0), (-1, 0), (0, 0), (2, 0), (-2, 0), (-4, 0)]
    for center, speed in product(centers, (1, 2)):
        for o, later, c in _all_round((0, 0), (speed, 0), center):
            yield o, later - o, Circle(c, 2)
    for _ in range(80):
        o, d = _any_ray(rng)
        to_center, radius = rng.randint(-1, 3) * d + _spot(rng, 3), rng.randint(1, 4)
        grazes = cross(d, to_center) ** 2 == radius**2 * (d @ d)
        if not grazes and to_center @ to_center != radius**2:
            yield o, d, Circle(o + to_center, radius)


# Pictures


def _name(ax: Axes, color: str, **points: Vector) -> None:
    for name, point in points.items():
        ink.dots(ax, point, color)
        ink.label(ax, point, name, color, bold=True, offset=(0, 13), backing=True)


def _draw_turn(ax: Axes, p: Vector, q: Vector, r: Vector) -> None:
    ink.arrow(ax, p, q, A)
    _name(ax, A, p=p, q=q)
    _name(ax, B, r=r)


def _draw_ray(ax: Axes, o: Vector, d: Vector, *target: Any) -> None:
    draw(ax, Segment(*target) if len(target) == 2 else target[0], color=B)
    ink.line(ax, [o, o + 200 * unit(d)], A, width=1.3, style="dashed", endless=True)
    ink.arrow(ax, o, o + d, A)
    ink.dots(ax, o, A)


def _mark_hit(ax: Axes, t: float, color: str, o: Vector, d: Vector, *_: Any) -> None:
    if math.isfinite(t):
        ink.dots(ax, o + t * d, color, size=11, marker="D")
    else:
        ink.label(ax, o, "miss", color, bold=True, offset=(0, -23))


def _draw_sight(ax: Axes, guard: Vector, player: Vector, walls: Points) -> None:
    ink.line(ax, walls, B, width=3.2)
    ink.line(ax, [guard, player], GREY, width=1.5, style="dashed")
    _name(ax, A, guard=guard, player=player)


def _aimed(direction: Vector, *target: Any) -> Function:
    return lambda x, y: (*vertices((x, y), direction), *target)


EXERCISES = [
    Exercise(
        name="which-side",
        statement="""
            Write `turn(p, q, r)`. Each point is a NumPy array `(x, y)`. Return the cross product
            of the step from `p` to `q` with the step from `p` to `r`.
            """,
        reference=turn,
        why="Both steps start at `p`, so the answer does not depend on where the origin is.",
        answer=NUMBER,
        cases=_turn_cases,
        hints=[
            "The two steps are `u = q - p` and `v = r - p`.",
            "Each product pairs an x from one step with a y from the other.",
        ],
        mistakes=[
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
        ],
        package=exact.turn,
        scenes={"move r": lambda x, y: tuple(vertices((-2, -1), (2, 1), (x, y)))},
        picture=_draw_turn,
    ),
    Exercise(
        name="ray-segment",
        statement="""
            Write `ray_segment(origin, direction, p, q)`, on four NumPy arrays. Return the smallest
            `t >= 0` for which `origin + t * direction` is on the segment from `p` to `q`, ends
            included, or `math.inf` for a miss. Get plain crossings right first, and leave a
            segment that lies along the ray until last.
            """,
        reference=ray_segment,
        why="The sides of `p` and `q` say whether the ray's line meets the segment, and the "
        "moment at which the ray's own side reaches 0 says when.",
        answer=TIME,
        cases=_segment_cases,
        hints=[
            "`origin` and `origin + direction` are two points on the ray, which is what `turn` "
            "needs. If `p` and `q` are both left or both right of it, you are done.",
            "`turn(p, q, origin)` is the side at `t = 0`. Find it at `t = 1` too. At that rate, "
            "when does it reach 0? Is that in the future?",
            "If the side never changes, the segment is on the ray's line. The ray passes `p` at "
            "`(p - origin) @ direction / (direction @ direction)`. There may be two ends ahead "
            "of it, one, or none.",
        ],
        mistakes=[
            Mistake(
                "Your function is right except when the segment lies on the ray's own line. "
                "Parallel does not always mean a miss, and there is no one crossing to divide "
                "for. Which point of the segment does the ray reach first, if any?",
                [_hit_when(_between_the_ends, along=False)],
                lambda got, right, *case: _along(*case),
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
        ],
        package=_time(rays.ray_segment),
        scenes={
            "slanted wall": _aimed((2, 1), *vertices((2, -1), (0, 2))),
            "parallel wall": _aimed((1, 0), *vertices((-1, 0), (2, 0))),
        },
        picture=_draw_ray,
        mark=_mark_hit,
    ),
    Exercise(
        name="slab-bug-hunt",
        statement="""
            `ray_box(origin, direction, box)` used to divide by zero, and somebody has put a stop
            to that. Now players are hit by shots that went nowhere near them. Mend it, so that it
            returns the first `t >= 0` at which the ray is in the box or touches it, and
            `math.inf` for a miss.
            """,
        reference=ray_box,
        bug=box_with_bug,
        why="A coordinate that never changes is in its slab always or never, and never is a miss.",
        answer=TIME,
        cases=_box_cases,
        hints=[
            "Look at the direction in the case that fails. What does the loop do for each slab?",
            "With a speed of 0, `start` is where that coordinate stays. Does it matter where?",
            "Give the `if` another branch, which compares `start` with `low` and `high`.",
        ],
        mistakes=[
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
        ],
        package=_time(lambda o, d, box: rays.ray_box(o, d, box.sides)),
        scenes={
            "shooting right": _aimed((1, 0), Box(-1, -1, 3, 2)),
            "shooting up": _aimed((0, 1), Box(-1, -1, 3, 2)),
            "slanted shot": _aimed((2, 1), Box(-1, -1, 3, 2)),
        },
        picture=_draw_ray,
        mark=_mark_hit,
    ),
    Exercise(
        name="line-of-sight",
        statement="""
            Write `can_see(guard, player, walls)`. The guard and the player are at two different
            points, and `for p, q in walls` gives the ends of each wall. Return `True` if no wall
            touches the straight path between them, its two ends included. There may be no walls.
            """,
        reference=can_see,
        why="With `player - guard` as the direction, the player is at `t = 1`, so only a hit "
        "up to then is in the way.",
        answer=YES_OR_NO,
        cases=_sight_cases,
        hints=[
            "Cast a ray from the guard with your `ray_segment`. What is its direction?",
            "At what `t` does that ray reach the player? A wall that it hits later hides nothing.",
            "One wall is enough for `False`. `True` has to wait until you have tried them all.",
        ],
        mistakes=[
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
                    lambda guard, player, walls: (
                        can_see(guard, player, walls) if len(walls) else None
                    ),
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
                    _along(guard, player - guard, p, q) for p, q in walls
                ),
            ),
            Mistake(FAR_POINT, [_sees_unless_on_a_wall]),
            Mistake(
                "Every one of your answers is the opposite of the right one. "
                "A hit on a wall means that the guard cannot see.",
                [lambda *case: not can_see(*case)],
            ),
        ],
        package=lambda guard, player, walls: (
            not segments_meet(*np.broadcast_arrays(guard, player, walls[:, 0], walls[:, 1])).any()
        ),
        scenes={"four walls": lambda x, y: (*vertices((-5.5, 0), (x, y)), WALLS)},
        picture=_draw_sight,
    ),
    Exercise(
        name="ray-circle",
        statement="""
            Write `ray_circle(origin, direction, circle)`, where the circle has a `.center` and a
            `.radius`. Return the first `t >= 0` at which the ray is in the circle or touches it,
            or `math.inf`. The direction may have any length, and the ray may start inside.
            """,
        reference=ray_circle,
        why="The ray's line is in the circle from `ahead - half_chord` to `ahead + half_chord`. "
        "The answer is the first part of that which is not behind, divided by the speed.",
        answer=TIME,
        cases=_circle_cases,
        hints=[
            "Work in distances, with a unit direction, and turn the result into a `t` at the end.",
            "`off` has a sign. Test its size against the radius before you take a square root.",
            "The line goes in at `ahead - h` and out at `ahead + h`. Both may be in front of the "
            "origin, or one, or neither.",
        ],
        mistakes=[
            Mistake(
                "Your function is wrong only when the ray starts in the circle or on its rim. "
                "A circle is filled, so how long does such a ray take to reach it?",
                [
                    _chord(lambda near, far: near if near >= 0 else math.inf),
                    _chord(lambda near, far: near if near >= 0 else far if far >= 0 else math.inf),
                ],
                lambda got, right, *case: right == 0,
            ),
            Mistake(
                BEHIND, [_chord(lambda near, far: near), _chord(lambda near, far: max(near, 0))]
            ),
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
        ],
        package=_time(lambda o, d, circle: rays.ray_circle(o, d, circle.center, circle.radius)),
        scenes={
            "shooting right": _aimed((1, 0), Circle((1, 0), 2)),
            "slanted shot": _aimed((2, 1), Circle((1, 0), 2.1)),
        },
        picture=_draw_ray,
        mark=_mark_hit,
    ),
]
