"""Exercises for lesson 12, tunnelling. A move takes from time 0 to time 1."""

import math
import random
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle
from collide.course.answers import NUMBER, YES_OR_NO, close, numbers
from collide.course.cases import Case, convex_polygon, rectangle, rewound, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import sat, sweep
from collide.techniques.boxes import Interval
from collide.techniques.vectors import Points, Vector, following, length, turned, unit
from collide.view import Panel, draw, ink
from collide.view.style import GREY, A, B

Span = tuple[float, float]
TIME = numbers("a number, which is math.inf for a miss")
DART, ROCK = vertices((0, 0), (2, 0), (0, 1)), vertices((-1, -1), (2, 0), (0, 2))


# References


def substeps_needed(distance: float, width: float, thickness: float) -> int:
    """Return the fewest equal substeps with which the bullet cannot skip the wall."""
    return max(1, math.ceil(distance / (width + thickness)))


def shadow_times(a: Span, speed: float, b: Span) -> Span | None:
    """Return the times (enter, leave) between which a overlaps b, or None if it never does."""
    near, far = b[0] - a[1], b[1] - a[0]
    if speed == 0:
        return (-math.inf, math.inf) if near <= 0 <= far else None
    return min(near / speed, far / speed), max(near / speed, far / speed)


def swept_boxes(a: Box, motion: Vector, b: Box) -> float:
    """Return the first time from 0 to 1 at which the moving box a touches b, or math.inf."""
    x = shadow_times((a.x, a.x + a.width), motion[0], (b.x, b.x + b.width))
    y = shadow_times((a.y, a.y + a.height), motion[1], (b.y, b.y + b.height))
    if x is None or y is None:
        return math.inf
    first, last = max(0, x[0], y[0]), min(1, x[1], y[1])
    return first if first <= last else math.inf


def circles_meet(a: Circle, move_a: Vector, b: Circle, move_b: Vector) -> bool:
    """Return True if two moving circles touch at any time from 0 to 1."""
    motion = move_a - move_b
    to_b = b.center - a.center
    t = to_b @ motion / (motion @ motion) if motion.any() else 0  # when they are nearest
    apart = to_b - min(max(t, 0), 1) * motion
    return apart @ apart <= (a.radius + b.radius) ** 2


def meet_with_bug(a: Circle, move_a: Vector, b: Circle, move_b: Vector) -> bool:
    """Return True if two moving circles touch at any time from 0 to 1."""
    motion = move_a
    to_b = b.center + move_b - a.center
    t = to_b @ motion / (motion @ motion) if motion.any() else 0  # when they are nearest
    apart = to_b - min(max(t, 0), 1) * motion
    return apart @ apart <= (a.radius + b.radius) ** 2


def swept_polygons(a: Points, motion: Vector, b: Points) -> float:
    """Return the first time from 0 to 1 at which the moving polygon a touches b, or math.inf."""
    first, last = 0.0, 1.0
    for polygon in (a, b):
        for i in range(len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b, speed = a @ (-y, x), b @ (-y, x), motion @ (-y, x)
            times = shadow_times((min(on_a), max(on_a)), speed, (min(on_b), max(on_b)))
            if times is None:
                return math.inf
            first, last = max(first, times[0]), min(last, times[1])
    return first if first <= last else math.inf


# Known wrong solutions: the times on one axis


def _unsorted(a: Span, speed: float, b: Span) -> Span | None:
    return ((b[0] - a[1]) / speed, (b[1] - a[0]) / speed) if speed else shadow_times(a, 0, b)


def _when_still(answer: Span | None) -> Function:
    return lambda a, speed, b: shadow_times(a, speed, b) if speed else answer


def _strict_when_still(a: Span, speed: float, b: Span) -> Span | None:
    return shadow_times(a, speed, b) if speed or (a[0] < b[1] and b[0] < a[1]) else None


def _unguarded(a: Span, speed: float, b: Span) -> Span:
    times = (b[0] - a[1]) / speed, (b[1] - a[0]) / speed
    return min(times), max(times)


def _as_point(end: int) -> Function:
    return lambda a, speed, b: shadow_times((a[end], a[end]) if speed else a, speed, b)


def _forwards(a: Span, speed: float, b: Span) -> Span | None:
    return shadow_times(a, abs(speed), b)


def _trimmed(trim: Function, when_still: bool) -> Function:
    def wrong(a: Span, speed: float, b: Span) -> Span | None:
        times = shadow_times(a, speed, b)
        return trim(*times) if times and (speed or when_still) else times

    return wrong


# Known wrong solutions: the whole test, with one step changed


def _impact(enter: float, leave: float) -> float:
    return max(enter, 0) if max(enter, 0) <= min(leave, 1) else math.inf


def _fresh_impact(enter: float, leave: float) -> float:
    return _impact(enter, leave) if enter >= 0 else math.inf


def _corners(shape: Box | Points) -> Points:
    return shape.vertices if isinstance(shape, Box) else shape


def _x_and_y(a: Points, b: Points) -> Points:
    return np.eye(2)


def _swept(
    axes: Function,
    decide: Function = _impact,
    times: Function = shadow_times,
    pick: tuple[Function, Function] = (max, min),
    speed: Function = np.dot,
) -> Function:
    """`decide` is given the entry and the exit that `pick` chooses among the axes."""

    def wrong(a: Any, motion: Vector, b: Any) -> float:
        a, b, spans = _corners(a), _corners(b), []
        for axis in axes(a, b):
            on_a, on_b = (a @ axis).tolist(), (b @ axis).tolist()
            spans.append(times((min(on_a), max(on_a)), speed(motion, axis), (min(on_b), max(on_b))))
        if None in spans:
            return math.inf
        return decide(*(choose(ends) for choose, ends in zip(pick, zip(*spans))))

    return wrong


def _sampled(times: list[float]) -> Function:
    def wrong(a: Any, motion: Vector, b: Any) -> float:
        hits = (t for t in times if sat.sat_overlap(_corners(a) + t * motion, _corners(b)))
        return next(hits, math.inf)

    return wrong


def _swept_mistakes(axes: Function) -> list[Mistake]:
    test = partial(_swept, axes)

    def rule(holds: Function, earliest: float = 0) -> Function:
        return test(lambda enter, leave: max(enter, earliest) if holds(enter, leave) else math.inf)

    return [
        Mistake(
            "Your function looks only at where the move ends, or where it starts and ends. "
            "A shape can go in at one side and out at the other in between.",
            [_sampled([1]), _sampled([0, 1])],
        ),
        Mistake(
            "Your function tries a list of times. It finds hits late, and can step over a brief "
            "one. Work out when the shadows meet, rather than looking to see whether they have.",
            [_sampled([i / n for i in range(n + 1)]) for n in (4, 10)],
        ),
        Mistake(
            "Your function reports a hit when the shadows overlap on each axis at some time in the "
            "move, which is all that a box round the move can tell. Is it the same time?",
            [rule(lambda enter, leave: enter <= 1 and leave >= 0)],
        ),
        Mistake(
            "Your function reports hits that come after the move is over. "
            "A ray goes on for ever, but where does a move stop?",
            [rule(lambda enter, leave: max(enter, 0) <= leave)],
        ),
        Mistake(
            "Your function reports a hit on something that the shape is moving away from. "
            "Those shadows overlapped only before the move began. Look at when they part.",
            [rule(lambda enter, leave: enter <= min(leave, 1))],
        ),
        Mistake(
            "Your function returns negative times, from before the move began. "
            "The frame is one more bar: where does it start?",
            [rule(lambda enter, leave: enter <= min(leave, 1), -math.inf)],
        ),
        Mistake(
            "Your function is wrong when the shapes overlap from the start. Every entry is then in "
            "the past. What is the first time in the move at which they touch?",
            [
                test(_fresh_impact),
                rule(lambda enter, leave: max(enter, 0) <= min(leave, 1), -math.inf),
            ],
        ),
        Mistake(
            "Your function misses shapes that touch for only an instant of the move. "
            "Touching counts, so look at how you compare the times.",
            [
                rule(lambda enter, leave: max(enter, 0) < min(leave, 1)),
                rule(lambda enter, leave: enter < leave and enter <= 1 and leave >= 0),
                rule(lambda enter, leave: max(enter, 0) <= leave and enter < 1),
            ],
        ),
        Mistake(
            "Your function takes the wrong entry or the wrong exit. The shapes touch only while "
            "the shadows overlap on every axis. Draw the bars, and mark the part that they share.",
            [test(pick=pair) for pair in [(min, max), (min, min), (max, max)]],
        ),
        Mistake(
            "Your function says 1 for a miss. But 1 is also the time of a real hit, at the very "
            "end of the move. What does the exercise ask for?",
            [test(lambda enter, leave: min(_impact(enter, leave), 1))],
        ),
        Mistake(UNSORTED, [test(times=_unsorted)]),
        Mistake(
            ALWAYS,
            [test(how, _when_still((-math.inf, math.inf))) for how in (_impact, _fresh_impact)],
        ),
        Mistake(NEVER, [test(times=_when_still(None))]),
        Mistake(POINT, [test(times=_as_point(end)) for end in (0, 1)]),
    ]


def _meet_with(motion: Function) -> Function:
    return lambda a, move_a, b, move_b: circles_meet(a, motion(move_a, move_b), b, np.zeros(2))


def _meet_at_the_end(a: Circle, move_a: Vector, b: Circle, move_b: Vector) -> bool:
    return circles_meet(a.moved(*move_a), np.zeros(2), b.moved(*move_b), np.zeros(2))


UNSORTED = (
    "Your function goes wrong when a shadow moves in the negative direction. "
    "Which ends meet first then, and which of your two times is the smaller?"
)
ALWAYS = (
    "When a shadow does not move along an axis, your function acts as if it always overlapped the "
    "other. What if there is a gap between them?"
)
NEVER = (
    "When a shadow does not move along an axis, your function acts as if it never overlapped the "
    "other. What if it does so already?"
)
POINT = (
    "Your function follows just one end of the moving shadow, as if it had no width. "
    "One end is the first to arrive, and the other is the last to leave."
)


# Cases


def _substep_cases(rng: random.Random) -> Iterator[Case]:
    for distance, sizes in product([0, 1, 3, 4, 6, 7, 12, 13, 50], [(1, 1), (2, 1), (1, 3)]):
        yield distance, *sizes
    yield from [(4, 1, 0.5), (9, 0, 2), (9, 2, 0)]


def _shadow_cases(rng: random.Random) -> Iterator[Case]:
    for b, speed in product([(5, 7), (2, 3), (1, 4), (-1, 5), (-3, 0), (-6, -3)], [0, 1, 4, -2]):
        yield (0, 2), speed, b
        yield (b[0] + 1, b[1] + 1), speed, (1, 3)


def _step(rng: random.Random, reach: int) -> Vector:
    return np.array([rng.randint(-reach, reach), rng.randint(-reach, reach)], float)


def _awkward_moves() -> Iterator[Case]:
    """Rectangles, facing each of the four ways. Speeds are powers of 2, so touches are exact."""
    moves: list[tuple[Span, tuple[int, int, int, int]]] = [
        *(((8, 0), (x, -1, 1, 3)) for x in (4, 10, 11, 9, 2, 1, -1, -3)),
        *(((8, 0), (4, y, 1, 2)) for y in (1, 2, -2, -3)),  # sliding along a side, and passing by
        *(((0, 0), (x, 0, 2, 2)) for x in (1, 2, 3)),
        *(((8, 8), (x, y, 2, 2)) for x, y in [(4, 3), (6, 2), (7, 1), (1, 6), (6, 3)]),
        ((4, 2), (-2, -2, 12, 9)),  # inside all the way
        ((64, 0), (21, -1, 1, 3)),
    ]
    for (motion, b), degrees in product(moves, (0, 90, 180, 270)):
        parts = rectangle(0, 0, 2, 1), np.array(motion, float), rectangle(*b)
        a, move, b_turned = (turned(part, degrees) + 0.0 for part in parts)
        yield a + degrees // 90, move, b_turned + degrees // 90


def _delicate(a: Points, motion: Vector, b: Points) -> bool:
    """Would the answer jump if `b` were a hair smaller?"""
    return not close(swept_polygons(a, motion, b), swept_polygons(a, motion, _shrunk(b)))


def _shrunk(polygon: Points) -> Points:
    return polygon + 1e-9 * (polygon.mean(axis=0) - polygon)


def _box_cases(rng: random.Random) -> Iterator[Case]:
    moves = list(_awkward_moves())
    for _ in range(70):
        start, motion = _step(rng, 3), _step(rng, 9)
        end = start + rng.choice([0, 1, 1, 2]) * motion // 2 + _step(rng, 3)
        a, b = (rectangle(x, y, rng.randint(1, 3), rng.randint(1, 3)) for x, y in (start, end))
        if not _delicate(a, motion, b):
            moves.append((a, motion, b))
    for a, motion, b in moves:
        a, b = (Box(*corners.min(axis=0), *np.ptp(corners, axis=0)) for corners in (a, b))
        yield a, motion, b


def _polygon_cases(rng: random.Random) -> Iterator[Case]:
    for a, motion, b in list(_awkward_moves())[::3]:
        yield rewound(rng, a), motion, rewound(rng, b)
    for _ in range(90):
        motion = _step(rng, 9)
        a = convex_polygon(rng, 3, rng.choice([3, 4])) + _step(rng, 3)
        b = convex_polygon(rng) + a[0] + rng.choice([-1, 1, 1, 1, 2]) * motion // 2 + _step(rng, 2)
        if not _delicate(a, motion, b):
            yield a, motion, b
    for _ in range(40):  # passing close by, where an exit decides
        motion = rng.choice([-1, 1]) * np.array([9.0, rng.randint(-9, 9)])
        a, b = convex_polygon(rng, 3, 3), convex_polygon(rng, 3, 3) + motion // 2
        b += (0, rng.choice([-3, -2, 2, 3]))
        if not _delicate(a, motion, b):
            yield a, motion, b


def _circle_cases(rng: random.Random) -> Iterator[Case]:
    a = Circle((0, 0), 1)
    for center, move_b in [
        *(
            ((x, y), (0, 0))
            for x, y in [(4, 0), (4, 2), (4, 3), (10, 0), (11, 0), (-2, 0), (-3, 0)]
        ),
        *(((x, 0), (8, 0)) for x in (1, 3)),  # keeping pace
        ((6, 0), (-8, 0)),
        ((4, -4), (0, 8)),
        ((7, -1), (0, 8)),
    ]:
        yield a, np.array([8.0, 0.0]), Circle(center, 1), np.array(move_b, float)
    yield a, np.array([4.0, 0.0]), Circle((3, 0), 1), np.array([0.0, 3.0])
    for _ in range(140):
        start, move_a, move_b = _step(rng, 3), _step(rng, 6), _step(rng, 6)
        center = start + (move_a - move_b) // 2 + _step(rng, 4)
        a, radius = Circle(start, rng.randint(1, 2)), rng.randint(1, 3)
        near = {circles_meet(a, move_a, Circle(center, radius + e), move_b) for e in (-1e-6, 1e-6)}
        if len(near) == 1 and length(center - start) > a.radius + radius:
            yield a, move_a, Circle(center, radius), move_b


def _too_close_to_call(got: float, right: float, a: Points, motion: Vector, b: Points) -> bool:
    """A slanted axis rounds when it is made of length 1, so a graze may go either way."""
    slanted = sat.candidate_axes(a, b).all(axis=1).any()
    return bool(slanted) and close(got, swept_polygons(a, motion, _shrunk(b)))


def _package_times(a: Span, speed: float, b: Span) -> Interval | None:
    times = sweep.overlap_times(Interval(*a), speed, Interval(*b))
    return times if times.low <= times.high else None


def _package_meet(a: Circle, move_a: Vector, b: Circle, move_b: Vector) -> bool:
    return sweep.swept_circles(a.center, a.radius, move_a - move_b, b.center, b.radius) <= 1


# Pictures


def _draw_flight(ax: Axes, distance: float, width: float, thickness: float) -> None:
    wall = Box((distance + width - thickness) / 2, -2, thickness, 4)
    _draw_move(ax, Box(0, -0.5, width, 1), np.array([distance, 0]), wall, labels="")


def _draw_shadows(ax: Axes, a: Span, speed: float, b: Span) -> None:
    for (low, high), y, name, color in (a, 0.5, "a", A), (b, -0.5, "b", B):
        ink.line(ax, [(low, y), (high, y)], color, width=6)
        ink.label(ax, ((low + high) / 2, y), name, color, bold=True, offset=(0, 28 * y))
    if speed:
        ink.arrow(ax, (sum(a) / 2, 2), (sum(a) / 2 + speed, 2), A)


def _draw_mover(ax: Axes, shape: Any, motion: Vector, color: str) -> None:
    if motion.any():
        is_array = isinstance(shape, np.ndarray)
        middle = shape.mean(axis=0) if is_array else shape.centroid
        draw(ax, shape + motion if is_array else shape.moved(*motion), color=color, ghost=True)
        clear = min(0.4 / np.hypot(*motion), 0.5)  # of the shape's letter
        ink.arrow(ax, middle + clear * motion, middle + motion, GREY, width=1.5)


def _draw_move(ax: Axes, a: Any, motion: Vector, b: Any, labels: str = "ab") -> None:
    _draw_mover(ax, a, motion, A)
    draw(ax, a, b, labels=labels)


def _draw_both(ax: Axes, a: Circle, move_a: Vector, b: Circle, move_b: Vector) -> None:
    _draw_mover(ax, b, move_b, B)
    _draw_move(ax, a, move_a, b)


def _mark_stop(ax: Axes, t: float, color: str, a: Any, motion: Vector, b: Any) -> None:
    if math.isfinite(t):
        ink.fill(ax, _corners(a) + t * motion, color, alpha=0.15, edge=color)


def _box_scene(start: Span, motion: Span) -> Function:
    return lambda x, y: (Box(*start, 1, 1), np.array(motion, float), Box(x - 0.5, y - 1, 1, 2))


def _circle_scene(move_b: Span) -> Function:
    a, move_a = Circle((-4, 0), 0.75), np.array([8.0, 0.0])
    return lambda x, y: (a, move_a, Circle((x, y), 0.8), np.array(move_b, float))


EXERCISES = [
    Exercise(
        name="substeps-needed",
        statement="""
            Write `substeps_needed(distance, width, thickness)`. A bullet of this `width` flies
            straight at a wall of this `thickness`, and covers `distance` in a frame. Return the
            fewest equal substeps that are sure to catch it. Even a bullet at rest gets one test.
            """,
        reference=substeps_needed,
        why="No substep may be longer than `width + thickness`, so divide by that and round up.",
        answer=NUMBER,
        cases=_substep_cases,
        hints=[
            "How far does the bullet travel between its first touch of the wall and its last?",
            "A substep may be exactly that long, but no longer. `math.ceil` rounds up.",
        ],
        mistakes=[
            Mistake(
                "Your function sometimes rounds down, which leaves the substeps too long.",
                [
                    lambda d, w, h: max(1, d // (w + h)),
                    lambda d, w, h: d // (w + h),
                    lambda d, w, h: max(1, round(d / (w + h))),
                    lambda d, w, h: round(d / (w + h)),
                ],
            ),
            Mistake(
                "Your function takes one substep too many when the distance divides exactly. "
                "Touching counts, so a substep that just spans the wall and the bullet is safe.",
                [lambda d, w, h: d // (w + h) + 1],
            ),
            Mistake(
                "Your function gives a bullet at rest no test at all. It may be in the wall.",
                [lambda d, w, h: math.ceil(d / (w + h))],
            ),
            Mistake(
                "Your function returns fractions, but a program cannot make part of a test.",
                [lambda d, w, h: d / (w + h), lambda d, w, h: max(1, d / (w + h))],
            ),
            Mistake(
                "Your function uses only one of the two sizes. The bullet touches the wall from "
                "when its nose arrives until its tail leaves.",
                [
                    lambda d, w, h: max(1, math.ceil(d / h)),
                    lambda d, w, h: max(1, math.ceil(d / w)),
                    lambda d, w, h: max(1, math.ceil(d / min(w, h))),
                ],
            ),
        ],
        package=lambda d, w, h: max(1, -(-d // (w + h))),
        scenes={"right is faster, up is thicker": lambda x, y: (x + 5, 1, 1 + y / 4)},
        picture=_draw_flight,
    ),
    Exercise(
        name="shadow-times",
        statement="""
            Write `shadow_times(a, speed, b)`. `a` and `b` are shadows, each a plain tuple
            `(low, high)`, and `a` moves by `speed` in one unit of time. Return `(enter, leave)`,
            the first and last times at which they touch, even if those are below 0 or above 1.
            For "always" return `(-math.inf, math.inf)`, and for "never" return `None`.
            """,
        reference=shadow_times,
        why="The shadows touch while the distance moved is from `near` to `far`. Dividing by the "
        "speed turns those distances into times, and a negative speed reverses their order.",
        answer=numbers("a pair of times, (enter, leave)", 2).or_none("if they never touch"),
        cases=_shadow_cases,
        hints=[
            "How far must `a` move for its high end to reach b's low end? And for its low end to "
            "reach b's high end?",
            "Time is distance over speed. With a negative speed, which time is the smaller?",
            "Deal with `speed == 0` before you divide: do the shadows overlap as they stand?",
        ],
        mistakes=[
            Mistake(UNSORTED, [_unsorted, _forwards]),
            Mistake(ALWAYS, [_when_still((-math.inf, math.inf))]),
            Mistake(NEVER, [_when_still(None)]),
            Mistake(POINT, [_as_point(0), _as_point(1)]),
            Mistake(
                "Your function divides by a speed of 0. A shadow that stands still needs no "
                "division: nothing about it will ever change.",
                [_unguarded],
            ),
            Mistake(
                "Your function is wrong only when still shadows share an end. Touching counts.",
                [_strict_when_still],
            ),
            Mistake(
                "Your function changes or drops times that fall outside the frame. That comes "
                "later, when the axes are put together. Here they are wanted as they are.",
                [
                    _trimmed(lambda enter, leave: (max(enter, 0), min(leave, 1)), False),
                    _trimmed(lambda enter, leave: (max(enter, 0), min(leave, 1)), True),
                    _trimmed(lambda enter, leave: (enter, leave) if leave >= 0 else None, False),
                ],
            ),
        ],
        package=_package_times,
        scenes={"up is faster": lambda x, y: ((x - 1, x + 1), y, (-1, 2))},
        picture=_draw_shadows,
        panel=Panel(y=(-4.2, 4.2)),
    ),
    Exercise(
        name="swept-boxes",
        statement="""
            Write `swept_boxes(a, motion, b)`. The `Box` `a` moves by `motion`, an array `(x, y)`,
            while the `Box` `b` stands still. Return the time of impact, from 0 to 1, or `math.inf`
            for a miss. Boxes that touch or overlap at the start give 0. You can call your
            `shadow_times`, once it passes.
            """,
        reference=swept_boxes,
        why="The boxes touch when three spans of time overlap: the one for x, the one for y, and "
        "the move itself, from 0 to 1.",
        answer=TIME,
        cases=_box_cases,
        hints=[
            "On x, the shadow of `a` is `(a.x, a.x + a.width)` and its speed is `motion[0]`.",
            'A "never" on either axis settles it. Otherwise you have two entries and two exits.',
            "Count 0 as a third entry and 1 as a third exit. Which of each matters?",
        ],
        mistakes=[
            *_swept_mistakes(_x_and_y),
            Mistake(
                "Your function fails when the shadows on one axis never touch. `shadow_times` "
                "then returns None, so look for that before you use the times.",
                [_swept(_x_and_y, times=lambda *axis: tuple(shadow_times(*axis)))],  # type: ignore[arg-type]
            ),
        ],
        package=lambda a, motion, b: sweep.swept_boxes(a.sides, motion, b.sides),
        scenes={
            "on a slant": _box_scene((-4.5, -2.5), (8, 4)),
            "along x": _box_scene((-2.5, -0.5), (4, 0)),
            "backwards": _box_scene((1.5, 1.5), (-4, -4)),
        },
        picture=_draw_move,
        mark=_mark_stop,
    ),
    Exercise(
        name="moving-bug-hunt",
        statement="""
            `circles_meet(a, move_a, b, move_b)` should return `True` if two moving circles touch
            during a frame. It needs no time of impact, so it finds when they are nearest and
            measures the distance then. It is right about parked targets, but players say that good
            shots at moving ones go straight through. Two lines need mending.
            """,
        reference=circles_meet,
        bug=meet_with_bug,
        why="The circles move at the same time. As `b` sees it, `b` stays where it started and "
        "`a` moves by `move_a - move_b`.",
        answer=YES_OR_NO,
        cases=_circle_cases,
        hints=[
            "The last three lines are right. Where do the first two put `b` at time 0?",
            "Ride along with `b`, so that it never leaves its starting place. How does `a` move?",
        ],
        mistakes=[
            Mistake(
                "Your function lets the circles take turns: b jumps to the end of its move, and "
                "only then does a set off. In the game they move together.",
                [meet_with_bug],
            ),
            Mistake(
                "Your function leaves b where it started and ignores its move. If b is to stand "
                "still, its move has to be accounted for somewhere else.",
                [_meet_with(lambda mine, its: mine)],
            ),
            Mistake(
                "Your function combines the moves with a wrong sign. Try two circles with the same "
                "move, and then one that stands still. How does b see a move in each case?",
                [_meet_with(np.add), _meet_with(lambda mine, its: its - mine)],
            ),
            Mistake(
                "Your function counts b's move twice: in the motion, and in where b stands.",
                [lambda a, mine, b, its: circles_meet(a, mine, b.moved(*its), its)],
            ),
            Mistake(
                "Your function tests only the end positions. The circles can meet and part again "
                "before then.",
                [_meet_at_the_end],
            ),
        ],
        package=_package_meet,
        scenes={
            "b crosses": _circle_scene((0, 3)),
            "head on": _circle_scene((-2, 0)),
            "b is parked": _circle_scene((0, 0)),
        },
        picture=_draw_both,
    ),
    Exercise(
        name="swept-polygons",
        statement="""
            Write `swept_polygons(a, motion, b)`. `a` and `b` are the vertex arrays of two convex
            polygons, listed either way round, and `a` moves by `motion`. Return the time of impact
            as you did for boxes: from 0 to 1, or `math.inf` for a miss.
            """,
        reference=swept_polygons,
        why="Moving without turning leaves the edge normals as they were, so the polygons touch "
        "exactly when the shadows overlap on all of them at once.",
        answer=TIME.accepting(_too_close_to_call),
        cases=_polygon_cases,
        hints=[
            "Start from the loop of the separating axis test: every edge normal of both polygons.",
            "On the axis `n`, the positions are `a @ n` and `b @ n`. How fast does `a` slide?",
            "Start with `first, last = 0, 1`, and let each axis narrow that span.",
        ],
        mistakes=[
            Mistake(
                "Your function acts as if it tried only x and y, which sweeps the bounding boxes. "
                "The axes have to come from the polygons.",
                [_swept(_x_and_y)],
            ),
            Mistake(
                "Your function acts as if it tried the normals of only one polygon. "
                "Either of them can own the edge that is hit.",
                [
                    _swept(lambda a, b: sat.edge_normals(a)),
                    _swept(lambda a, b: sat.edge_normals(b)),
                ],
            ),
            Mistake(
                "Your function acts as if one edge of each polygon were missing. Count the axes.",
                [_swept(lambda *both: np.vstack([sat.edge_normals(p)[:-1] for p in both]))],
            ),
            Mistake(
                "Your axes run along the edges. They should be at right angles to them.",
                [_swept(lambda *both: np.vstack([following(p) - p for p in both]))],
            ),
            Mistake(
                "Your shadows and your speed are measured differently. Positions on an axis come "
                "from a dot product with it, and the speed must come from the very same axis.",
                [
                    _swept(sat.candidate_axes, speed=lambda motion, axis: motion @ unit(axis)),
                    _swept(sat.candidate_axes, speed=lambda motion, axis: length(motion)),
                ],
            ),
            *_swept_mistakes(sat.candidate_axes),
        ],
        package=sweep.swept_convex,
        scenes={"dart and rock": lambda x, y: (DART - (5, 2), np.array([8.0, 3.0]), ROCK + (x, y))},
        picture=_draw_move,
        mark=_mark_stop,
    ),
]
