"""Exercises for lesson 05, push out."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Circle, Polygon, contact
from collide.course.answers import NOISE, NUMBER, VECTOR, close
from collide.course.cases import (
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
    rewound,
    vertices,
)
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import sat
from collide.techniques.areas import centroid, signed_area
from collide.techniques.boxes import Interval
from collide.techniques.vectors import Points, Vector, cross, length, scaled, unit
from collide.view import draw, ink
from collide.view.drawing import as_shape
from collide.view.style import A, B

TOUCH = 1e-9  # above any rounding, and below any real gap between shapes on small integers
X_AND_Y = np.eye(2)
BLOCK = vertices((-3, -2), (2, -2.5), (3, 1.5), (-2, 2.5))
SPIKE = vertices((-4, -1.5), (4, -1.5), (-2, 2.5))
TRIANGLE = vertices((-1, -0.75), (1, -0.5), (0, 1))
PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "block and triangle": lambda x, y: (BLOCK, TRIANGLE + (x, y)),
    "spike and bar": lambda x, y: (SPIKE, rectangle(x - 2, y - 0.5, 4, 1)),
}


# References


def push_on_axis(a: Vector, b: Vector) -> float:
    """Return the shortest move, + or -, that takes the shadow b out of the shadow a."""
    forwards, backwards = a[1] - b[0], b[1] - a[0]
    return forwards if forwards <= backwards else -backwards


def unit_normals(vertices: Points) -> list[Vector]:
    """One normal of length 1 for each edge."""
    edges = np.roll(vertices, -1, axis=0) - vertices
    return [np.array([-y, x]) / np.hypot(x, y) for x, y in edges]


def push_out(a: Points, b: Points) -> Vector | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for n in unit_normals(a) + unit_normals(b):
        forwards = max(a @ n) - min(b @ n)
        backwards = max(b @ n) - min(a @ n)
        if min(forwards, backwards) < 0:
            return None
        pushes += [forwards * n, -backwards * n]
    return min(pushes, key=np.linalg.norm)


def unstick(a: Points, b: Points) -> Vector | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for x, y in [*(np.roll(a, 1, axis=0) - a), *(np.roll(b, 1, axis=0) - b)]:
        n = np.array([-y, x]) / np.hypot(x, y)
        on_a, on_b = a @ n, b @ n
        depth = min(max(on_a) - min(on_b), max(on_b) - min(on_a))
        if depth < 0:
            return None
        ahead = min(on_b) + max(on_b) > min(on_a) + max(on_a)
        pushes.append(depth * n if ahead else -depth * n)
    return min(pushes, key=np.linalg.norm)


def unstick_with_bug(a: Points, b: Points) -> Vector | None:
    """Return the shortest vector that moves b out of a, or None if they are apart."""
    pushes = []
    for x, y in [*(np.roll(a, 1, axis=0) - a), *(np.roll(b, 1, axis=0) - b)]:
        n = np.array([-y, x]) / np.hypot(x, y)
        on_a, on_b = a @ n, b @ n
        depth = min(max(on_a), max(on_b)) - max(min(on_a), min(on_b))
        if depth < 0:
            return None
        ahead = min(on_b) + max(on_b) > min(on_a) + max(on_a)
        pushes.append(depth * n if ahead else -depth * n)
    return min(pushes, key=np.linalg.norm)


def circle_push(polygon: Points, circle: Circle) -> Vector | None:
    """Return the shortest vector that moves the circle out of the polygon, or None if apart."""
    axes, pushes = unit_normals(polygon), []
    corner = min(circle.center - polygon, key=np.linalg.norm)
    if np.linalg.norm(corner) > 0:
        axes.append(corner / np.linalg.norm(corner))
    for n in axes:
        forwards = max(polygon @ n) - (circle.center @ n - circle.radius)
        backwards = (circle.center @ n + circle.radius) - min(polygon @ n)
        if min(forwards, backwards) < 0:
            return None
        pushes += [forwards * n, -backwards * n]
    return min(pushes, key=np.linalg.norm)


# Judging. Here `b` is a vertex array or a circle.


def _axes(a: Points, b: Any) -> Points:
    if isinstance(b, Circle):
        return np.vstack([sat.edge_normals(a), sat.corner_axis(a, b.center)])
    return sat.candidate_axes(a, b)


def _shadows(a: Points, b: Any, axes: Points) -> sat.Shadows:
    if isinstance(b, Circle):
        seen = sat.cast_shadows(a, b.center[None], axes)
        return seen._replace(b=sat.grown(seen.b, b.radius))
    return sat.cast_shadows(a, b, axes)


def _depth(a: Points, b: Any) -> float:
    """The length of the push: 0 when the shapes touch, and negative when they are apart."""
    return -_shadows(a, b, unit(_axes(a, b))).gaps.max()


def _as_short(got: Vector | None, right: Vector | None, a: Points, b: Any) -> bool:
    """Any shortest push will do. `right` is no guide, as rounding decides it for a touch."""
    depth = _depth(a, b)
    if got is None:
        return depth < TOUCH
    if depth < -TOUCH or not close(length(got), depth):
        return False
    moved = b.moved(*got) if isinstance(b, Circle) else b + got
    return _depth(a, moved) < NOISE * (1 + depth)


# Known wrong solutions. A rule lists every push that a mistake can give, so that the order of the
# learner's axes and the way ties are broken do not matter. An empty list stands for None.

Rule = Callable[[Points, Any], Points]


def _offers(a: Points, b: Any, axes: Points) -> tuple[np.ndarray, Points]:
    """Every axis both ways round, each with the move along it that frees b."""
    both = np.concatenate([axes, -axes])
    seen = _shadows(a, b, both)
    return seen.a.high - seen.b.low, both


def _least(scores: np.ndarray, pushes: Points, moves: np.ndarray) -> Points:
    """The pushes with the lowest score, or none if one of the moves shows a gap."""
    return pushes[(scores < scores.min() + TOUCH) & (moves.min() > -TOUCH)]


def _using(axes: Function) -> Rule:
    def rule(a: Points, b: Any) -> Points:
        moves, ways = _offers(a, b, unit(axes(a, b)))
        return _least(moves, scaled(ways, moves), moves)

    return rule


_shortest = _using(_axes)


def _longer_way(moves: np.ndarray) -> np.ndarray:
    return moves > np.roll(moves, len(moves) // 2) + TOUCH


def _unscaled(a: Points, b: Any, compared: int, returned: int) -> Points:
    """The axis's length is left in, to these powers, when comparing moves and in the result."""
    sizes = np.tile(length(_axes(a, b)), 2)
    moves, ways = _offers(a, b, unit(_axes(a, b)))
    return _least(moves * sizes**compared, scaled(ways, moves * sizes**returned), moves)


def _shared(a: Points, b: Any) -> Points:
    moves, ways = _offers(a, b, unit(_axes(a, b)))
    _, on_a, on_b = _shadows(a, b, ways)
    shared = np.minimum(on_a.high, on_b.high) - np.maximum(on_a.low, on_b.low)
    return _least(np.where(_longer_way(moves), np.inf, shared), scaled(ways, shared), moves)


def _largest(a: Points, b: Points, of_all: bool) -> Points:
    moves, ways = _offers(a, b, unit(_axes(a, b)))
    scores = -moves if of_all else np.where(_longer_way(moves), np.inf, -moves)
    return _least(scores, scaled(ways, moves), moves)


def _direction(a: Points, b: Any, rescale: Function) -> Points:
    moves, _ = _offers(a, b, unit(_axes(a, b)))
    return _least(moves, rescale(np.concatenate([_axes(a, b), -_axes(a, b)])), moves)


def _forwards(a: Points, b: Points, axes: Function, sees_every_gap: bool) -> Points:
    moves, ways = _offers(a, b, unit(axes(a, b)))
    half = slice(len(moves) // 2)
    return _least(moves[half], scaled(ways, moves)[half], moves if sees_every_gap else moves[half])


def _outward(a: Points, b: Points) -> Points:
    return np.concatenate([-np.sign(signed_area(p)) * sat.edge_normals(p) for p in (a, b)])


def _middle(polygon: Points) -> Vector:
    return (polygon.min(axis=0) + polygon.max(axis=0)) / 2


ORIENTATIONS: list[Function] = [
    _axes,
    lambda a, b: -_axes(a, b),
    _outward,
    lambda a, b: -_outward(a, b),
]
CENTERS: list[Function] = [partial(np.mean, axis=0), centroid, _middle]


def _aimed_first(a: Points, b: Points, center: Function) -> Points:
    """Each axis is turned to point from a's centre to b's before the move is measured."""
    moves, ways = _offers(a, b, unit(_axes(a, b)))
    against = ways @ (center(b) - center(a)) < -TOUCH
    return _least(np.where(against, np.inf, moves), scaled(ways, moves), moves)


def _aimed_last(a: Points, b: Points, center: Function, when_level: int) -> Points:
    """The right push, turned to point from a's centre to b's."""
    pushes = _shortest(a, b)
    along = pushes @ (center(b) - center(a))
    return scaled(pushes, np.where(abs(along) < TOUCH, when_level, np.sign(along)))


def _unsigned(a: Points, b: Points, axes: Function) -> Points:
    ways = unit(axes(a, b))
    moves = -_shadows(a, b, ways).gaps
    return _least(moves, scaled(ways, moves), moves)


def _most_negative(a: Points, b: Any) -> Points:
    """Each axis gives its shorter move, with a minus sign if backwards, and the lowest wins."""
    moves, ways = _offers(a, b, unit(_axes(a, b)))
    signed = moves * np.repeat([1, -1], len(moves) // 2)
    offered = ~_longer_way(moves)
    certain = np.roll(~offered, len(moves) // 2) | (signed >= 0)  # a tie may go either way
    lowest = signed[offered & certain].min(initial=np.inf)
    return scaled(ways, moves)[offered & (signed < lowest + TOUCH) & (moves.min() > -TOUCH)]


def _never_none(a: Points, b: Any) -> Vector:
    depth, normal = sat.way_out(_shadows(a, b, unit(_axes(a, b))))
    return depth * normal


def _function(rule: Rule, choose: Function = min) -> Function:
    return lambda a, b: choose(rule(a, b).round(9).tolist(), default=None)


def _follows(*rules: Rule, either_way: bool = False) -> Function:
    def symptom(got: Vector | None, right: Vector | None, a: Points, b: Any) -> bool:
        if got is None:
            return False
        tries = [got, -got] if either_way else [got]
        return any(close(each, push) for rule in rules for push in rule(a, b) for each in tries)

    return symptom


def _known(explanation: str, *rules: Rule, either_way: bool = False) -> Mistake:
    symptom = _follows(*rules, either_way=either_way)
    return Mistake(explanation, [_function(rule) for rule in rules], symptom)


def _backwards(a: Points, b: Any) -> Points:
    return -_shortest(a, b)


ALWAYS_REVERSED = (
    "Your pushes have the right length but are all reversed: they would move the first shape out "
    "of the second. It is the second shape that moves."
)
SOMETIMES_REVERSED = (
    "Your pushes have the right length and lie along the right line, but some point the wrong "
    "way, so they drive the shape deeper. A normal may point either way along its axis. What "
    "tells you whether to move forwards or backwards along it?"
)
SHARED = (
    "Where your function goes wrong, its push is as long as the stretch that two shadows share. "
    "Draw a short shadow in the middle of a long one, and move it by that much. Is it out?"
)
NO_LENGTH = _known(
    "You have found the right axis, but what you return says nothing about how far to go. "
    "A push is a direction and a distance in one vector.",
    partial(_direction, rescale=unit),
    partial(_direction, rescale=np.asarray),
    either_way=True,
)
SIGNED = _known(
    "Your function seems to compare moves with their signs on, so a long move backwards beats a "
    "short one forwards. Which is the shorter move, -5 or 1?",
    _most_negative,
)
NO_NONE = Mistake(
    "Your function is wrong only on shapes that are apart, where it returns a vector instead of "
    "None. What do the two moves look like on an axis that has a gap?",
    [_never_none, lambda a, b: _never_none(a, b) * (_depth(a, b) > 0)],
    lambda got, right, a, b: _depth(a, b) < -TOUCH,
)
AIMED_FIRST = [partial(_aimed_first, center=center) for center in CENTERS]
AIMED_LAST = [partial(_aimed_last, center=c, when_level=n) for c in CENTERS for n in (1, 0)]

# Three of these only ever reverse the right push. Two are known by the exact cases that they fail,
# which `_clear_cut` keeps the same in every spelling, and the symptom is left to the third.
PUSH_MISTAKES = [
    Mistake(ALWAYS_REVERSED, [_function(_backwards, choose) for choose in (min, max)]),
    Mistake(
        "Your function acts as if it always pushed b away from the centre of a. For lopsided "
        "shapes the short way out can be on the other side. Let the shadows choose the direction.",
        [_function(rule) for rule in AIMED_LAST + AIMED_FIRST],
        _follows(*AIMED_FIRST),
    ),
    Mistake(
        SOMETIMES_REVERSED,
        [_function(partial(_unsigned, axes=axes)) for axes in ORIENTATIONS],
        _follows(_backwards),
    ),
    _known(
        "Your function acts as if b could move only one way along each normal. Normals point in "
        "or out depending on the order of the vertices, so each axis has two moves to compare.",
        *(
            partial(_forwards, axes=axes, sees_every_gap=sees)
            for axes, sees in product(ORIENTATIONS, (True, False))
        ),
    ),
    _known(
        "Your answers depend on how long the edges are, as if some axes were not of length 1. A "
        "longer axis stretches every move measured on it, and stretches the push once more.",
        *(
            partial(_unscaled, compared=compared, returned=returned)
            for compared, returned in [(2, 2), (1, 2), (1, 1), (1, 0), (0, 1), (0, -1)]
        ),
        either_way=True,
    ),
    Mistake(SHARED, [_function(_shared), unstick_with_bug], _follows(_shared, either_way=True)),
    _known(
        "Where your function goes wrong, it gives the best push that the edges of just one polygon "
        "offer. The way out can be at right angles to an edge of either.",
        _using(lambda a, b: sat.edge_normals(a)),
        _using(lambda a, b: sat.edge_normals(b)),
    ),
    _known(
        "Your function acts as if the edge from the last vertex back to the first were missing. "
        "Count the axes that it tries for two triangles.",
        _using(lambda a, b: np.concatenate([sat.edge_normals(a)[:-1], sat.edge_normals(b)[:-1]])),
    ),
    _known(
        "Your function picks the axis with the longest move. Every axis offers a way out, "
        "and you want the one that disturbs b least.",
        *(partial(_largest, of_all=of_all) for of_all in (False, True)),
        either_way=True,
    ),
    _known(
        "Your function acts as if it tried only x and y, which parts the bounding boxes. "
        "The short way off a slope is slanted, so the axes have to come from the shapes.",
        _using(lambda a, b: X_AND_Y),
        either_way=True,
    ),
    SIGNED,
    NO_LENGTH,
    NO_NONE,
]


def _corner_from(start: Function) -> Rule:
    """The extra axis runs to the centre from `start(polygon, center)`, if it has any length."""

    def axes(polygon: Points, circle: Circle) -> Points:
        extra = circle.center - start(polygon, circle.center)
        return np.vstack([sat.edge_normals(polygon), *[extra] * int(extra.any())])

    return _using(axes)


def _long_corner(polygon: Points, circle: Circle) -> Points:
    """The normals are of length 1, but the corner axis is left as it comes."""
    extra = min(circle.center - polygon, key=np.linalg.norm)
    axes = np.vstack([unit(sat.edge_normals(polygon)), *[extra] * int(extra.any())])
    moves, ways = _offers(polygon, circle, axes)
    return _least(moves, scaled(ways, moves), moves)


def _on_vertex(polygon: Points, circle: Circle) -> bool:
    return bool((polygon == circle.center).all(axis=1).any())


CIRCLE_MISTAKES = [
    Mistake(ALWAYS_REVERSED, [_function(_backwards, choose) for choose in (min, max)]),
    Mistake(
        SOMETIMES_REVERSED,
        [_function(partial(_unsigned, axes=axes)) for axes in ORIENTATIONS[:2]],
        lambda got, right, *case: got is not None and _as_short(-got, right, *case),
    ),
    _known(
        "Your function acts as if it tried only the edge normals, so it goes wrong near a vertex. "
        "Which way should a ball roll off a sharp tip?",
        _using(lambda polygon, circle: sat.edge_normals(polygon)),
    ),
    _known(
        "Your extra axis seems to start at the middle of the polygon. Near a vertex, which point "
        "of the polygon does the circle touch first?",
        *(_corner_from(lambda polygon, c, middle=middle: middle(polygon)) for middle in CENTERS),
    ),
    _known(
        "Your extra axis seems to start at the same vertex wherever the circle is. "
        "Which vertex could the circle be touching?",
        *(_corner_from(lambda polygon, c, i=i: polygon[i]) for i in (0, -1)),
    ),
    _known(
        "Your extra axis seems to start at the vertex that is furthest from the circle. "
        "Check which way round you compare the distances.",
        _corner_from(lambda polygon, c: polygon[length(polygon - c).argmax()]),
    ),
    _known(
        "Your corner axis points the right way, but seems to keep its length. "
        "On what kind of axis does a circle's shadow reach just one radius to each side?",
        _long_corner,
    ),
    _known(
        "Your function acts as if the corner axis were the only one. "
        "A circle that rests against the middle of an edge needs another.",
        _using(lambda polygon, circle: _axes(polygon, circle)[-1:]),
    ),
    Mistake(
        "Your function moves only the centre out of the polygon. How wide is a circle's shadow?",
        [_function(lambda polygon, circle: _shortest(polygon, Circle(circle.center, 0)))],
    ),
    Mistake(SHARED, [_function(_shared)], _follows(_shared, either_way=True)),
    Mistake(
        "Your function is wrong only when the centre is exactly on a vertex. "
        "How long is the corner axis then, and what happens when you divide by that?",
        [lambda *case: (np.nan, np.nan) if _on_vertex(*case) else circle_push(*case)],
        lambda got, right, *case: _on_vertex(*case),
    ),
    SIGNED,
    NO_LENGTH,
    NO_NONE,
]


# Cases, and ways to draw them


def _interval_cases(rng: random.Random) -> Iterator[Case]:
    for low, width, shift in product(range(-3, 7), (1, 3, 8), (0, -7)):
        if low + width >= 0:
            yield (shift, 6 + shift), (low + shift, low + width + shift)


def _interval_push(a: Vector, b: Vector) -> float:
    depth, normal = sat.way_out(
        sat.Shadows(X_AND_Y[:1], *(Interval(*np.reshape(s, (2, 1))) for s in (a, b)))
    )
    return depth * normal[0]


def _shared_move(a: Vector, b: Vector) -> float:
    return np.copysign(min(a[1], b[1]) - max(a[0], b[0]), push_on_axis(a, b))


def _clear_cut(a: Points, b: Points) -> bool:
    """Is there at most one shortest push, and is each kind of centre on a definite side of it?"""
    pushes = _shortest(a, b)
    if not len(pushes) or length(pushes[0]) < TOUCH:
        return True
    level = any(abs(pushes[0] @ (center(b) - center(a))) < TOUCH for center in CENTERS)
    return not level and np.ptp(pushes, axis=0).max() < TOUCH


def _pair_cases(rng: random.Random) -> Iterator[Case]:
    square = rectangle(0, 0, 2, 2)
    yield square, square + 1  # two equally short pushes, at right angles
    yield rectangle(0, 0, 6, 4), rectangle(2, 1, 2, 2)  # and two that are opposite
    pairs = list(convex_pairs(rng, 50))
    lopsided = [
        (vertices((0, 0), (8, 0), (4, 6)), rectangle(2, 2, 7, 1)),
        (vertices((0, 0), (14, 0), (6, 8)), rectangle(2, 3, 12, 1)),
        (vertices((0, 0), (6, 0), (0, 6)), vertices((-2, 5), (5, -2), (6, -2), (-2, 6))),
        (vertices((0, 0), (9, 9), (1, 8)), vertices((-1, 1), (8, 11), (8, 10))),
        (vertices((0, 0), (12, 4), (11, 6)), vertices((1, 0), (2, 0), (1, 2))),
        (vertices((0, 0), (12, 9), (10, 9)), vertices((1, 0), (3, 1), (2, 2))),
        (vertices((0, 0), (8, 0), (4, 6)), vertices((2, 1), (3, 1), (3, 2))),
    ]
    for a, b in lopsided:
        pairs += [(a, b), (rewound(rng, b) - 5, rewound(rng, a) - 5)]
    for x, y in product((-4, 1, 3), (1, 2)):  # slanted touches, which unit axes round
        a, b = vertices((0, 0), (6, 4), (0, 5)), vertices((3, 2), (7, 1), (4, -1))
        pairs.append((a + (x, y), b + (x, y)))
    for _ in range(12):
        large = rng.choice(
            [rectangle(-4, -3, 9, 7), OCTAGON * 2, vertices((-6, -4), (9, -3), (0, 7))]
        )
        small = convex_polygon(rng, 2, 3) + (rng.randint(-3, 1), rng.randint(-2, 1))
        pairs += [(rewound(rng, large), small), (small, rewound(rng, large))]
    yield from (pair for pair in pairs if _clear_cut(*pair))


def _circle_cases(rng: random.Random) -> Iterator[Case]:
    box, ramp = rectangle(0, 0, 8, 6), vertices((0, 0), (0, 3), (4, 0))
    yield from ((box, Circle((11, 10), radius)) for radius in (4, 5, 6))  # off a corner
    yield from ((box, Circle(center, 1)) for center in [(2, 3), (5, 4), (9, 3), (10, 3)])
    yield ramp, Circle((0, 0), 1)
    for _ in range(90):
        polygon = convex_polygon(rng, 6) + rng.choice([0, 0, -7])
        circle = Circle(polygon[0] + (rng.randint(-3, 3), rng.randint(-3, 3)), rng.randint(1, 3))
        pushes = _shortest(polygon, circle)
        if not _on_vertex(polygon, circle) and (abs(cross(pushes, pushes[:1])) < TOUCH).all():
            yield polygon, circle


def _contact_push(polygon: Points, circle: Circle) -> Vector | None:
    found = contact(Polygon(polygon), circle)
    return found.push if found else None


def _draw_intervals(ax: Axes, a: Vector, b: Vector) -> None:
    for (low, high), y, color, name in (a, 1, A, "a"), (b, 0, B, "b"):
        draw(ax, rectangle(low, y - 0.4, high - low, 0.8), color=color, labels=name)


def _mark_move(ax: Axes, move: float, color: str, a: Vector, b: Vector) -> None:
    middle = (b[0] + b[1]) / 2
    draw(ax, rectangle(b[0] + move, -0.4, b[1] - b[0], 0.8), color=color, ghost=True, width=1.5)
    ink.arrow(ax, (middle, -0.8), (middle + move, -0.8), color)


def _mark_push(ax: Axes, push: Vector, color: str, a: Points, b: Any) -> None:
    shape = as_shape(b)
    draw(ax, shape.moved(*push), color=color, ghost=True, width=1.5)
    ink.arrow(ax, shape.centroid, shape.centroid + push, color)


PUSH = VECTOR.or_none("when they are apart").accepting(_as_short)

EXERCISES = [
    Exercise(
        name="push-on-axis",
        statement="""
            Write `push_on_axis(a, b)`. Each shadow is a plain pair `(low, high)`, so start with
            `a_low, a_high = a`. The two overlap or touch. Return the shortest move that takes `b`
            out of `a`: positive for forwards, negative for backwards.
            If the two are equally short, either will do.
            """,
        reference=push_on_axis,
        why="`b` is out when its low end reaches the high end of `a`, or its high end reaches the "
        "low end of `a`. Those are the only two ways, even from deep inside.",
        answer=NUMBER.accepting(lambda got, right, a, b: sum(a) == sum(b) and close(-got, right)),
        cases=_interval_cases,
        hints=[
            "Work out both moves first. "
            "Each is the distance between one end of `a` and one of `b`.",
            "Going forwards, `b_low` has to reach `a_high`. Which ends meet going backwards?",
            "Compare the two as positive distances, and add the minus sign afterwards.",
        ],
        mistakes=[
            Mistake(
                "Your moves are all reversed: they would take a out of b. It is b that moves.",
                [lambda a, b: -push_on_axis(a, b)],
            ),
            Mistake(
                "Your distances are right, but never negative. "
                "How will the caller know when to go backwards?",
                [lambda a, b: abs(push_on_axis(a, b))],
            ),
            Mistake(
                "Your function always moves b the same way. Sometimes the other end is nearer.",
                [lambda a, b: a[1] - b[0], lambda a, b: a[0] - b[1]],
            ),
            Mistake(
                SHARED,
                [_shared_move, lambda a, b: abs(_shared_move(a, b))],
                lambda got, right, a, b: close(abs(got), abs(_shared_move(a, b))),
            ),
            Mistake(
                "Your moves do free b, but some go the long way. Compare the two distances "
                "themselves, before either has a minus sign.",
                [lambda a, b: a[1] - b[0] if b[0] > a[0] else a[0] - b[1]],
                lambda got, right, a, b: close(got, a[1] - b[0]) or close(got, a[0] - b[1]),
            ),
        ],
        package=_interval_push,
        scenes={"y sets b's width": lambda x, y: ((-4, 4), (x - 1 - abs(y), x + 1 + abs(y)))},
        picture=_draw_intervals,
        mark=_mark_move,
    ),
    Exercise(
        name="push-out",
        statement="""
            Write `push_out(a, b)`. `a` and `b` are the vertex arrays of two convex polygons, listed
            clockwise or anticlockwise. Return the shortest vector `(x, y)` that moves `b` out of
            `a`, or `None` if they are apart. If two pushes are equally short, either will do. For
            shapes that only touch, `(0, 0)` and `None` both pass.
            """,
        reference=push_out,
        why="Each unit normal offers two pushes that would free `b`, and the shortest of all is "
        "among them. A negative move is a gap.",
        answer=PUSH,
        cases=_pair_cases,
        hints=[
            "Loop over `unit_normals(a) + unit_normals(b)`. On axis `n`, `a @ n` gives positions.",
            "Work out forwards and backwards on each axis. If either is negative, there is a gap.",
            "The two pushes on an axis are `forwards * n` and `-backwards * n`. Keep the shortest "
            "that you have seen, and return it after the loop.",
        ],
        mistakes=PUSH_MISTAKES,
        package=sat.sat_push,
        scenes=PAIR_SCENES,
        mark=_mark_push,
    ),
    Exercise(
        name="push-bug-hunt",
        statement="""
            `unstick(a, b)` should return the same push as `push_out`. It copes with gentle bumps,
            but a small crate that lands deep in a wall is still in the wall after its push.
            Find the bug and mend it. Only one line is wrong.
            """,
        reference=unstick,
        bug=unstick_with_bug,
        why="The depth is the shorter of the two moves. That equals the shared length only while "
        "neither shadow lies inside the other.",
        answer=PUSH,
        cases=_pair_cases,
        hints=[
            "Compare your arrow with the expected one. Is it too long, or too short?",
            "Work the loop's body by hand for the shadows 0 to 6 and 1 to 3.",
            "The line with `ahead` compares the middles of the shadows, and is right. "
            "What does `depth` measure?",
        ],
        mistakes=PUSH_MISTAKES,
        package=sat.sat_push,
        scenes=PAIR_SCENES,
        mark=_mark_push,
    ),
    Exercise(
        name="circle-push",
        statement="""
            Write `circle_push(polygon, circle)`. `polygon` is the vertex array of a convex polygon,
            and `circle` has a `.center` and a `.radius`. Return the shortest vector that moves the
            circle out, or `None` if they are apart. Ties and touches count as in `push_out`.
            The centre may be anywhere, even exactly on a vertex.
            """,
        reference=circle_push,
        why="A circle leaves across an edge or off the nearest vertex. With the centre on a vertex "
        "there is no corner axis, and the normal of an edge that ends there does as well.",
        answer=PUSH,
        cases=_circle_cases,
        hints=[
            "Start from your `push_out`. Only the list of axes and the second shadow change.",
            "`circle.center - polygon` has one row for each vertex. You want the shortest row, "
            "scaled to length 1.",
            "On a unit axis `n`, the circle's shadow reaches one radius to each side of "
            "`circle.center @ n`. Leave the corner axis out when its length is 0.",
        ],
        mistakes=CIRCLE_MISTAKES,
        package=_contact_push,
        scenes={"spike and ball": lambda x, y: (SPIKE, Circle((x, y), 1.25))},
        mark=_mark_push,
    ),
]
