"""Exercises for lesson 14, GJK and EPA."""

import random
from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide.course.answers import NOISE, NUMBER, VECTOR, close
from collide.course.cases import (
    MANY_SIDED,
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
    vertices,
)
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.gjk import ROCK, TRIANGLE, draw_origin, oval
from collide.techniques import gjk
from collide.techniques.hull import convex_hull
from collide.techniques.vectors import Points, Vector, cross, length, perpendicular, unit
from collide.view import draw, ink
from collide.view.style import INK, SHAPES, A, B

DIRECTIONS = vertices(
    *[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1)],
    *[(2, 1), (-1, 2), (-3, -1), (3, -4), (0, 2), (-2, -3)],
)


# References


def support(vertices: Points, direction: Vector) -> Vector:
    """Return the vertex that is furthest in this direction."""
    return max(vertices, key=lambda vertex: vertex @ direction)


def difference_support(a: Points, b: Points, direction: Vector) -> Vector:
    """Return the point of the difference a - b that is furthest in this direction."""
    return support(a, direction) - support(b, -direction)


def closest_on_edge(start: Vector, end: Vector) -> Vector:
    """Return the point of the edge from start to end that is nearest to the origin."""
    edge = end - start
    if edge @ edge == 0:
        return start
    share = -(start @ edge) / (edge @ edge)
    return start + min(max(share, 0), 1) * edge


def gjk_distance(a: Points, b: Points) -> float:
    """Return the distance between the convex polygons a and b: 0 if they overlap."""
    from collide.techniques.gjk import closest_on_simplex

    closest, simplex = a[0] - b[0], [a[0] - b[0]]
    for _ in range(20):
        d = -closest
        w = a[np.argmax(a @ d)] - b[np.argmax(b @ -d)]
        if (w - closest) @ d <= 1e-9:
            return np.hypot(*closest)
        closest, simplex = closest_on_simplex(np.array([*simplex, w]))
    raise RuntimeError("still going after 20 steps")


def distance_with_bug(a: Points, b: Points) -> float:
    """Return the distance between the convex polygons a and b: 0 if they overlap."""
    from collide.techniques.gjk import closest_on_simplex

    closest, simplex = a[0] - b[0], [a[0] - b[0]]
    for _ in range(20):
        d = -closest
        w = a[np.argmax(a @ d)] - b[np.argmax(b @ -d)]
        if w @ d <= 1e-9:
            return np.hypot(*closest)
        closest, simplex = closest_on_simplex(np.array([*simplex, w]))
    raise RuntimeError("still going after 20 steps")


def ellipse_support(center: Vector, radii: Vector, direction: Vector) -> Vector:
    """Return the point of the ellipse that is furthest in this direction."""
    stretched = radii * direction
    on_circle = stretched / np.linalg.norm(stretched)
    return center + radii * on_circle


# Known wrong solutions


def _best_from_zero(points: Points, direction: Vector, start: Any) -> Any:
    return support(points, direction) if max(points @ direction) > 0 else start


def _on_line(start: Vector, end: Vector, low: float, high: float, sign: int = -1) -> Vector:
    edge = end - start
    return start + np.clip(sign * (start @ edge) / (edge @ edge or 1), low, high) * edge


def _over_length(start: Vector, end: Vector) -> Vector:
    edge = end - start
    return start + np.clip(-(start @ edge) / (length(edge) or 1), 0, 1) * edge


def _unguarded(start: Vector, end: Vector) -> Vector:
    return closest_on_edge(start, end) if (start != end).any() else np.full(2, np.nan)


def _stopping(rule: Function) -> Function:
    def wrong(a: Points, b: Points) -> float:
        c, simplex = a[0] - b[0], [a[0] - b[0]]
        for _ in range(20):
            w = difference_support(a, b, -c)
            if rule(c, -c, w):
                return length(c)
            c, simplex = gjk.closest_on_simplex(np.array([*simplex, w]))
        raise RuntimeError

    return wrong


def _along_ray(center: Vector, radii: Vector, direction: Vector) -> Vector:
    return center + direction / length(direction / radii)


# Cases, and ways to judge and draw answers


def _support_cases(rng: random.Random) -> Iterator[Case]:
    shapes = [OCTAGON, MANY_SIDED, rectangle(-6, 1, 12, 1)]
    shapes += [convex_polygon(rng, 5) + rng.choice([0, 0, -2, -7]) for _ in range(25)]
    for shape in shapes:
        yield from ((shape, direction) for direction in rng.sample(list(DIRECTIONS), 3))


def _difference_cases(rng: random.Random) -> Iterator[Case]:
    return ((a, b, rng.choice(list(DIRECTIONS))) for a, b in convex_pairs(rng, 30))


def _edge_cases(rng: random.Random) -> Iterator[Case]:
    edges = [((2, -1), (2, 3)), ((-1, -1), (2, 2)), ((0, 0), (3, 1)), ((1, 1), (3, 3))]
    for start, end in [*edges, ((3, 4), (3, 4)), ((-7, 3), (-1, -3))]:
        yield from [tuple(vertices(start, end)), tuple(vertices(end, start))]
    for _ in range(60):
        yield tuple(vertices(*[(rng.randint(-5, 5), rng.randint(-5, 5)) for _ in range(2)]))


def _distance_cases(rng: random.Random) -> Iterator[Case]:
    yield vertices((2, 1), (4, 0), (4, 3)), vertices((-2, -1), (-3, 2), (-4, -1))
    yield from convex_pairs(rng, 40)


def _ellipse_cases(rng: random.Random) -> Iterator[Case]:
    for center in vertices((0, 0), (3, 1), (-4, -2)):
        for radii in vertices((2, 2), (2, 1), (3, 4), (6, 1)):
            yield from ((center, radii, way) for way in rng.sample(list(DIRECTIONS), 6))


def _all_pairs(a: Points, b: Points) -> Points:
    return (a[:, None] - b).reshape(-1, 2)


def _ties(got: Vector, right: Vector, points: Points, direction: Vector) -> bool:
    """When an edge faces the direction squarely, every point of it is as far as the others."""
    if not close(got @ direction, right @ direction):
        return False
    sideways = cross(direction, points[abs((points - right) @ direction) <= NOISE])
    return bool(sideways.min() - NOISE <= cross(direction, got) <= sideways.max() + NOISE)


def _as_far(points: Function, sign: int = 1) -> Function:
    """A symptom: the answer is a support point of these other points, whichever way ties go."""

    def symptom(got: Vector, right: Vector, *case: Any) -> bool:
        others, direction = points(*case[:-1]), sign * case[-1]
        return _ties(got, support(others, direction), others, direction)

    return symptom


def _package_distance(a: Points, b: Points) -> float:
    return gjk.gjk(partial(support, a), partial(support, b)).length


def _package_ellipse(center: Vector, radii: Vector, direction: Vector) -> Vector:
    return center + radii * gjk.circle_support((0, 0), 1)(radii * direction)


def _draw_direction(ax: Axes, start: Vector, direction: Vector) -> None:
    ink.arrow(ax, start, start + 1.5 * unit(direction), INK, width=2)


def _draw_support(ax: Axes, points: Points, direction: Vector) -> None:
    draw(ax, points)
    _draw_direction(ax, points.mean(axis=0), direction)


def _draw_difference(ax: Axes, a: Points, b: Points, direction: Vector) -> None:
    corners = convex_hull(_all_pairs(a, b))
    ink.fill(ax, corners, SHAPES[3], alpha=0.1, edge=SHAPES[3], style="dashed")
    draw(ax, a, b, labels="ab")
    _draw_direction(ax, corners.mean(axis=0), direction)


def _draw_edge(ax: Axes, start: Vector, end: Vector) -> None:
    draw_origin(ax)
    ink.line(ax, [start, end], A, width=3)
    ink.dots(ax, [start, end], A)
    side = perpendicular(unit(end - start)) * (28, 16)
    ink.label(ax, start, "start", A, offset=tuple(-side))
    ink.label(ax, end, "end", A, offset=tuple(side))


def _draw_ellipse(ax: Axes, center: Vector, radii: Vector, direction: Vector) -> None:
    ink.fill(ax, oval(center, radii), B, edge=B)
    _draw_direction(ax, center, direction)


def _mark_point(ax: Axes, point: Vector, color: str, *_: Any) -> None:
    ink.dots(ax, point, color, size=10)


def _aim(x: float, y: float) -> Vector:
    """The direction of (x, y). The origin has none, so there it is the x axis."""
    return np.array([x, y] if x or y else [1, 0], float)


EXERCISES = [
    Exercise(
        name="support-point",
        statement="""
            Write `support(vertices, direction)`. `vertices` is a NumPy array with one vertex of a
            convex polygon in each row, and `direction` is an array `(x, y)`. Return the vertex
            that is furthest in that direction. In a tie, either will do.
            """,
        reference=support,
        why="The furthest vertex has the largest dot product, and `key` tells `max` to compare "
        "the vertices by that.",
        answer=VECTOR.accepting(_ties),
        cases=_support_cases,
        hints=[
            "`vertices @ direction` gives every vertex's position along the direction.",
            "You want the vertex and not its position. `np.argmax` gives the index of the largest.",
        ],
        mistakes=[
            Mistake(
                "Your function returns the vertex at the back end of the shadow. "
                "Is a position larger or smaller when it is further along the direction?",
                [lambda points, direction: support(points, -direction)],
                _as_far(lambda points: points, sign=-1),
            ),
            Mistake(
                "Your function finds the far end of the shadow, but returns a single number. "
                "GJK needs the vertex that lands there.",
                [lambda points, direction: max(points @ direction)],
            ),
            Mistake(
                "Your function seems to return the number of a row. Use it to look up the vertex.",
                [lambda points, direction: np.argmax(points @ direction)],
            ),
            Mistake(
                "Your function goes wrong only when no vertex has a positive position. "
                "Does your best position so far start at 0?",
                [
                    partial(_best_from_zero, start=None),
                    lambda points, direction: _best_from_zero(points, direction, points[0]),
                ],
                lambda got, right, points, direction: right @ direction <= 0,
            ),
            Mistake(
                "Your function returns the vertex that is furthest from the origin, whatever "
                "the direction. Only progress along the direction counts.",
                [lambda points, direction: points[length(points).argmax()]],
            ),
        ],
        package=lambda points, direction: gjk.polygon_support(points)(direction),
        scenes={"aim at the marker": lambda x, y: (ROCK, _aim(x, y))},
        picture=_draw_support,
        mark=_mark_point,
    ),
    Exercise(
        name="difference-support",
        statement="""
            Write `difference_support(a, b, direction)` for two vertex arrays. Return the point of
            their Minkowski difference, A − B, that is furthest in that direction. Two calls of
            your `support` are enough.
            """,
        reference=difference_support,
        why="A point of A minus a point of B is furthest along a direction when the first is as "
        "far along it as possible, and the second as far back.",
        answer=VECTOR.accepting(
            lambda got, right, a, b, direction: _ties(got, right, _all_pairs(a, b), direction)
        ),
        cases=_difference_cases,
        hints=[
            "The answer is one vertex of `a` minus one vertex of `b`.",
            "To make a subtraction as large as you can, what do you want of the number taken away?",
        ],
        mistakes=[
            Mistake(
                "Your function asks both shapes for the same direction. The vertex of b is "
                "subtracted, so the further along it lies, the further back the result.",
                [lambda a, b, way: support(a, way) - support(b, way)],
            ),
            Mistake(
                "Your function gives the support point of b - a, which is a - b turned half "
                "a turn about the origin. Check which shape is subtracted.",
                [lambda a, b, way: difference_support(b, a, way)],
                _as_far(lambda a, b: _all_pairs(b, a)),
            ),
            Mistake(
                "You have the right two vertices, but your answer has the opposite sign. "
                "Which is subtracted from which?",
                [lambda a, b, way: -difference_support(a, b, way)],
            ),
            Mistake(
                "Your function adds the two vertices. A point of the difference is the arrow "
                "from a point of b to a point of a.",
                [
                    lambda a, b, way: support(a, way) + support(b, -way),
                    lambda a, b, way: support(a, way) + support(b, way),
                ],
            ),
            Mistake(
                "Your function finds the back of the difference. Which of the two shapes should "
                "be asked for the direction as it is given?",
                [lambda a, b, way: difference_support(a, b, -way)],
            ),
        ],
        package=lambda a, b, way: gjk.difference(partial(support, a), partial(support, b))(way),
        scenes={"rock and triangle": lambda x, y: (ROCK, TRIANGLE + (x, y), np.array([2.0, 1.0]))},
        picture=_draw_difference,
        mark=_mark_point,
    ),
    Exercise(
        name="closest-on-edge",
        statement="""
            Write `closest_on_edge(start, end)` for two arrays `(x, y)`. Return the point of the
            edge between them that is nearest to the origin. It may be one of the ends, and the two
            ends may be the same point.
            """,
        reference=closest_on_edge,
        why="`share` is where the origin's shadow lands on the edge's line, from 0 at the start to "
        "1 at the end. Clamping it keeps the point on the edge.",
        answer=VECTOR,
        cases=_edge_cases,
        hints=[
            "With `edge = end - start`, each point of it is `start + t * edge`, for t from 0 to 1.",
            "Cast the origin's shadow on the edge. From `start`, the origin is at `-start`.",
            "The shadow lands at `t = -(start @ edge) / (edge @ edge)`. What if that is 1.5?",
        ],
        mistakes=[
            Mistake(
                "Your point is on the edge's line, but can lie beyond an end. "
                "The edge stops there, so what is the nearest point then?",
                [
                    partial(_on_line, low=-np.inf, high=np.inf),
                    partial(_on_line, low=0, high=np.inf),
                    partial(_on_line, low=-np.inf, high=1),
                ],
                lambda got, right, start, end: (
                    (start == end).all() or close(got, _on_line(start, end, -np.inf, np.inf))
                ),
            ),
            Mistake(
                "Your function only ever chooses an end. An edge can pass closer to the origin "
                "than either of its ends does.",
                [lambda start, end: min(start, end, key=length)],
                lambda got, right, start, end: (
                    (close(got, start) or close(got, end))
                    and close(length(got), min(length(start), length(end)))
                ),
            ),
            Mistake(
                "Your function moves along the edge when it should stay, and stays when it should "
                "move. `start` is the step from the origin to the start: is that the one you need?",
                [partial(_on_line, low=0, high=1, sign=1)],
            ),
            Mistake(
                "Your function goes too far along the edge. A dot product with the edge is too "
                "big by the edge's length, and you then multiply by the edge again.",
                [_over_length],
            ),
            Mistake(
                "Your function is wrong only when both ends are the same point. "
                "What are you dividing by then?",
                [_unguarded],
            ),
        ],
        package=lambda start, end: gjk.closest_on_edge(start, end)[0],
        scenes={"one loose end": lambda x, y: (np.array([-3.0, 2.0]), np.array([x, y]))},
        picture=_draw_edge,
        mark=_mark_point,
    ),
    Exercise(
        name="gjk-bug-hunt",
        statement="""
            `gjk_distance(a, b)` should return the distance between two convex polygons. It never
            gives a false hit, but its distances are often too large. One line is at fault.
            The `1e-9` allows for rounding, and is not the bug.
            """,
        reference=gjk_distance,
        bug=distance_with_bug,
        why="Falling short of the origin only proves a gap. The distance is known when `w` gets no "
        "further along `d` than `closest` already is.",
        answer=NUMBER,
        cases=_distance_cases,
        hints=[
            "The length of `closest` shrinks at each step. What does too large an answer suggest?",
            "Follow the worked example with this code. At which step does it return, and why?",
            "`w @ d` compares the position of `w` with the origin's. Whose should it be?",
        ],
        mistakes=[
            Mistake(
                "Your function stops as soon as w fails to pass the origin. That is enough for a "
                "yes or no, but the difference may still have points that are nearer than P.",
                [distance_with_bug],
            ),
            Mistake(
                "Your function stops only when it reaches the origin. When the shapes are apart it "
                "never will, so it needs a rule for noticing that a step has gained nothing.",
                [
                    _stopping(lambda c, d, w: length(c) <= 1e-9),
                    _stopping(lambda c, d, w: length(c) == 0),
                ],
            ),
            Mistake(
                "Nothing ever stops your loop. It needs a rule that holds once a step has gained "
                "nothing, whether or not the shapes overlap.",
                [_stopping(lambda c, d, w: False)],
            ),
            Mistake(
                "Your rule is right on paper. But P is rounded, so a step that gains nothing can "
                "seem to gain a tiny amount, again and again. Leave some room for that.",
                [
                    _stopping(lambda c, d, w: (w - c) @ d <= 0),
                    _stopping(lambda c, d, w: w @ d <= c @ d),
                ],
            ),
            Mistake(
                "Your function waits for w to be the same point as P. But w is always a vertex of "
                "the difference, and the nearest point can be in the middle of an edge.",
                [_stopping(lambda c, d, w: length(w - c) <= 1e-9)],
            ),
            Mistake(
                "Your function stops at its first step, whatever it finds. "
                "Is your test true when w makes progress, or when it fails to?",
                [lambda a, b: length(a[0] - b[0])],
            ),
        ],
        package=_package_distance,
        scenes={"rock and triangle": lambda x, y: (ROCK, TRIANGLE + (x, y))},
    ),
    Exercise(
        name="ellipse-support",
        statement="""
            Write `ellipse_support(center, radii, direction)` for three arrays `(x, y)`. The ellipse
            is a circle of radius 1, stretched by `radii[0]` along x and `radii[1]` along y, then
            moved to `center`. Return its furthest point in the direction, which may have any length
            but 0.
            """,
        reference=ellipse_support,
        why="`(radii * u) @ direction` equals `u @ (radii * direction)`, so the best point `u` of "
        "the circle is the unit vector along `radii * direction`.",
        answer=VECTOR,
        cases=_ellipse_cases,
        hints=[
            "Each point of the outline is `center + radii * u`, for some `u` of length 1.",
            "Write out `(radii * u) @ direction` in coordinates. Can you regroup it as `u @ ...`?",
            "Of all unit vectors, the one along `v` has the largest dot product with `v`.",
        ],
        mistakes=[
            Mistake(
                "You find the circle's furthest point and then stretch it. That lands on the "
                "ellipse, but stretching tilts the outline, so another point now reaches further.",
                [lambda center, radii, way: center + radii * unit(way)],
            ),
            Mistake(
                "Your point is where a ray from the centre leaves the ellipse. The furthest point "
                "need not be straight ahead: one off to the side can cast its shadow further.",
                [_along_ray],
            ),
            Mistake(
                "Your function is right only when the centre is at the origin. "
                "Moving a shape moves its support points too.",
                [lambda center, radii, way: ellipse_support(0 * center, radii, way)],
            ),
            Mistake(
                "Your point depends on the length of the direction. "
                "(0, 1) and (0, 2) point the same way, so they must give the same point.",
                [
                    lambda center, radii, way: center + radii * way,
                    lambda center, radii, way: center + radii * radii * way,
                ],
            ),
            Mistake(
                "Your point lies the right way from the centre, but is not on the outline. "
                "Which vector has to have length 1 for the stretch to land on the ellipse?",
                [lambda center, radii, way: center + radii * radii * unit(way)],
            ),
            Mistake(
                "You have found the right point of the circle of radius 1. "
                "It has yet to become a point of the ellipse.",
                [lambda center, radii, way: center + unit(radii * way)],
            ),
        ],
        package=_package_ellipse,
        scenes={"aim at the marker": lambda x, y: (np.zeros(2), np.array([4.0, 2.0]), _aim(x, y))},
        picture=_draw_ellipse,
        mark=_mark_point,
    ),
]
