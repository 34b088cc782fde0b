"""The known mistakes of lesson 12, tunnelling."""

import math
from functools import partial
from typing import Any

import numpy as np

from collide import Circle
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.tunnelling import Span, circles_meet, meet_with_bug, shadow_times
from collide.course.exercises.tunnelling.pictures import corners_of
from collide.techniques import sat
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import following, length, unit

# The times on one axis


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


# The whole test, with one step changed


def _impact(enter: float, leave: float) -> float:
    return max(enter, 0) if max(enter, 0) <= min(leave, 1) else math.inf


def _fresh_impact(enter: float, leave: float) -> float:
    return _impact(enter, leave) if enter >= 0 else math.inf


def _x_and_y(a: Points, b: Points) -> Array:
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
        a, b, spans = corners_of(a), corners_of(b), []
        for axis in axes(a, b):
            on_a, on_b = (a @ axis).tolist(), (b @ axis).tolist()
            spans.append(times((min(on_a), max(on_a)), speed(motion, axis), (min(on_b), max(on_b))))
        if None in spans:
            return math.inf
        return decide(*(choose(ends) for choose, ends in zip(pick, zip(*spans))))

    return wrong


def _sampled(times: list[float]) -> Function:
    def wrong(a: Any, motion: Array, b: Any) -> float:
        hits = (t for t in times if sat.sat_overlap(corners_of(a) + t * motion, corners_of(b)))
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


SUBSTEPS_NEEDED = [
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
]


SHADOW_TIMES = [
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
]


SWEPT_BOXES = [
    *_swept_mistakes(_x_and_y),
    Mistake(
        "Your function fails when the shadows on one axis never touch. `shadow_times` "
        "then returns None, so look for that before you use the times.",
        [_swept(_x_and_y, times=lambda *axis: tuple(shadow_times(*axis)))],  # type: ignore[arg-type]
    ),
]


MOVING_BUG_HUNT = [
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
]


SWEPT_POLYGONS = [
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
]
