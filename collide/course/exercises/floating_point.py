"""Exercises for lesson 15, floating point."""

import fractions
import math
import random
from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial
from itertools import permutations, product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Point, Polygon, overlaps
from collide.course.answers import YES_OR_NO, numbers
from collide.course.cases import Case
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.floating_point import STEP, line_near
from collide.techniques.exact import as_integers, orientation, turn
from collide.techniques.vectors import Vector, dot, perpendicular
from collide.view import Panel, ink
from collide.view.style import GREY, INK, SMALL, A, B

BLANK = Panel(grid=False)
MIDDLE = 0.5 + 64 * STEP  # of the close-up scenes, in both x and y
Pair = tuple[float, float]


# References


def move_is_lost(position: float, move: float) -> bool:
    """Return True if adding move to position leaves it where it was."""
    return position + move == position


def snaps_to_wall(p: Vector, q: Vector, r: Vector) -> bool:
    """Return True if r is within a twentieth of the length of pq from the line through them."""
    ux, uy = q[0] - p[0], q[1] - p[1]
    vx, vy = r[0] - p[0], r[1] - p[1]
    epsilon = (ux * ux + uy * uy) / 20
    return abs(ux * vy - uy * vx) <= epsilon


def snaps_with_bug(p: Vector, q: Vector, r: Vector) -> bool:
    """Return True if r is within a twentieth of the length of pq from the line through them."""
    ux, uy = q[0] - p[0], q[1] - p[1]
    vx, vy = r[0] - p[0], r[1] - p[1]
    epsilon = 5
    return abs(ux * vy - uy * vx) <= epsilon


def exact_side(p: Vector, q: Vector, r: Vector) -> int:
    """Return 1 if r is left of the line from p to q, -1 if it is right, and 0 if it is on it."""
    from fractions import Fraction

    px, py, qx, qy, rx, ry = [Fraction(number) for number in (*p, *q, *r)]
    cross = (qx - px) * (ry - py) - (qy - py) * (rx - px)
    return (cross > 0) - (cross < 0)


def in_triangle(point: Vector, a: Vector, b: Vector, c: Vector) -> bool:
    """Return True if the point is in the triangle abc or on its outline."""
    sides = [exact_side(a, b, point), exact_side(b, c, point), exact_side(c, a, point)]
    if 1 in sides and -1 in sides:
        return False
    return all(min(a[i], b[i], c[i]) <= point[i] <= max(a[i], b[i], c[i]) for i in (0, 1))


# Known wrong solutions


def _cross(p: Any, q: Any, r: Any) -> Any:
    """`turn` on plain numbers of any kind, which is quicker for one case than arrays are."""
    return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])


def _sign(number: Any, epsilon: float = 0) -> int:
    return int(number > epsilon) - int(number < -epsilon)


def _float_side(p: Pair, q: Pair, r: Pair, epsilon: float = 0) -> int:
    return _sign(_cross(p, q, r), epsilon)


def _side_in(kind: Function, epsilon: float = 0) -> Function:
    return lambda p, q, r: _sign(_cross(*([kind(x), kind(y)] for x, y in (p, q, r))), epsilon)


def _subtracted_first(p: Pair, q: Pair, r: Pair) -> int:
    return exact_side((0, 0), (q[0] - p[0], q[1] - p[1]), (r[0] - p[0], r[1] - p[1]))


def _exact_cross(p: Pair, q: Pair, r: Pair) -> fractions.Fraction:
    return _cross(*([fractions.Fraction(x), fractions.Fraction(y)] for x, y in (p, q, r)))


def _snapping(epsilon: Function, size: Function = abs) -> Function:
    return lambda p, q, r: size(_cross(p, q, r)) <= epsilon(math.dist(p, q), math.dist(p, r))


def _fixed(epsilon: float) -> Function:
    return _snapping(lambda u, v: epsilon)


def _no_mixed_signs(sides: list[int]) -> bool:
    return not (1 in sides and -1 in sides)


def _triangle_with(
    side: Function = exact_side, rule: Function = _no_mixed_signs, box: bool = True
) -> Function:
    def wrong(point: Pair, a: Pair, b: Pair, c: Pair) -> bool:
        boxed = all(min(ends) <= at <= max(ends) for at, *ends in zip(point, a, b, c))
        return rule([side(*edge, point) for edge in [(a, b), (b, c), (c, a)]]) and (
            boxed or not box
        )

    return wrong


def _boxed_or_not(**changes: Any) -> list[Function]:
    return [_triangle_with(box=box, **changes) for box in (True, False)]


def _package_snaps(p: Pair, q: Pair, r: Pair) -> bool:
    wall = np.subtract(q, p)
    return 20 * abs(turn(p, q, r)) <= dot(wall, wall)


def _on_the_limit(got: bool, right: bool, p: Pair, q: Pair, r: Pair) -> bool:
    """A twentieth is no double, so a lamp at just that distance may go either way."""
    return math.isclose(20 * abs(_cross(p, q, r)), math.dist(p, q) ** 2)


# Cases. Points are tuples of plain floats, and every scale is a power of two.


def _times(scale: float, *points: Any) -> Case:
    return tuple((x * scale + 0.0, y * scale + 0.0) for x, y in points)


def _move_cases(rng: random.Random) -> Iterator[Case]:
    yield from [(1.0, 1.0), (0.0, 2.0**-80), (3.0, 0.0), (0.0, 0.0), (1.0, 0.1), (0.1, 0.2)]
    for exponent, start, sign in product([-30, 0, 20, 53, 60], [1, 1.5, -1, -1.25], [1, -1]):
        position = start * 2.0**exponent
        for share in 2**-4, 0.375, 0.5, 0.75, 1, 8:
            yield position, sign * share * math.ulp(position)
    yield from [(2.0**53 + 2, 1.0), (2.0**53 + 2, -1.0)]  # a tie goes to the even neighbour


def _snap_cases(rng: random.Random) -> Iterator[Case]:
    for _ in range(140):
        ux, uy = rng.choice([(8, 6), (-6, 8), (10, 0), (0, -10), (3, 1), (-7, 7), (20, -9), (1, 2)])
        x, y = rng.choice([(0, 0), (0, 0), (1, 2), (-5, 3), (4000, -3000)])
        along, off = rng.choice([-1, 0, 0.5, 1, 3]), rng.choice([0, 2, 3, 3.25, 4, 32]) / 64
        off *= rng.choice([1, -1])
        r = (x + along * ux - off * uy, y + along * uy + off * ux)
        yield _times(2.0 ** rng.choice([0, 0, 2, 6, -2, -10, -30]), (x, y), (x + ux, y + uy), r)
    for wall, off in product([2, 4, 8, 16, 32], [3 / 64, 0.125, 0.25, 0.75, 1]):
        yield _times(1, (0, 0), (wall, 0), (1, off))


def _side_cases(rng: random.Random) -> Iterator[Case]:
    triples: list[Any] = [
        [(0, 0), (3, 1), (1, 3)],
        [(1, 2), (3, 3), (7, 5)],
        [(-2, 5), (4, 1), (3, -3)],
        [(1, 1), (1, 1), (2, 5)],
        [(0, 0), (12, 7), (2.4, 1.4)],
        [(0, 0), (1, 3), (0.1, 0.3)],
        _times(2.0**-40, (0, 0), (3, 1), (1, 3)),
        _times(2.0**-600, (0, 0), (3, 1), (1, 3)),  # the products vanish
        *([(0, 0), (n + 1, n), (n, n - 1)] for n in (2**27, 2**52)),
        [(2**-60, 2**-61), (2, 1), (6, 3)],
    ]
    for i, j in [(0, 1), (41, 48), (47, 48), (55, 48), (9, 9), (20, 25), (0, 900)]:
        triples.append([(0.5 + i * STEP, 0.5 + j * STEP), (12, 12), (24, 24)])
    for triple, scale in product(triples, [1, -(2.0**20)]):
        yield from (_times(scale, *order) for order in permutations(triple))


def _triangle_cases(rng: random.Random) -> Iterator[Case]:
    tiny = 2**-50
    scenes: list[Any] = [
        ([(0, 0), (4, 0), (0, 4)], [(1, 1), (2, 2), (2, 0), (0, 4), (3, 3), (5, 0), (2, 2 + tiny)]),
        ([(-3, 1), (5, -2), (2, 4)], [(1, 1), (-3, -2), (5, 4), (-2, 4), (5, -2)]),
        ([(0, 0), (12, 7), (0, 7)], [(2.4, 1.4), (1.2, 0.7), (6, 3.5)]),
        ([(0, 0), (12, 7), (12, 0)], [(2.4, 1.4), (1.2, 0.7), (7.2, 4.2)]),
        ([(0.5 + 41 * STEP, 0.5 + 48 * STEP), (24, 24), (24, 0)], [(12, 12), (6, 6)]),
        ([(0, 0), (2, 1), (6, 3)], [(4, 2), (8, 4), (-2, -1), (2, 2)]),  # flat triangles
        ([(1, 0), (1, 2), (1, 3)], [(1, 1), (1, 4), (1, -1)]),
        ([(0, 1), (2, 1), (3, 1)], [(1, 1), (4, 1)]),
        ([(1, 2), (1, 2), (1, 2)], [(1, 2), (2, 2)]),
    ]
    for corners, points in scenes:
        for point, order in product(points, permutations(corners)):
            yield _times(1, point, *order)
    for point, scale in product(scenes[1][1], [2.0**-30, 2.0**30]):
        yield _times(scale, point, *scenes[1][0])


# Scenes and pictures. A picture is drawn in units that put the moving point at (x, y).


def _move_scene(position: float) -> Callable[[float, float], Case]:
    return lambda x, y: (position, x / 4 * math.ulp(position))


def _wall_scene(scale: float) -> Callable[[float, float], Case]:
    return lambda x, y: _times(scale, (-4, -3), (4, 3), (x, y))


def _double_at(x: float, y: float) -> Pair:
    """Each position of the sliders is one double, counted from the middle of the scene."""
    return MIDDLE + 4 * x * STEP, MIDDLE + 4 * y * STEP


def _draw_move(ax: Axes, position: float, move: float) -> None:
    spacing = math.ulp(position or move or 1.0)
    doubles = [math.nextafter(position, way) for way in (-math.inf, position, math.inf)]
    places = [(4 * (double - position) / spacing, 0) for double in doubles]
    ink.line(ax, [(-6, 0), (6, 0)], GREY, width=1.5)
    ink.dots(ax, places, A, size=11)
    ink.label(ax, (0, -0.8), "position", A, size=SMALL)
    for x, _ in places[::2]:
        if abs(x) >= 1:
            ink.label(ax, (x, -1.5), "next double", A, size=SMALL)
    if move:
        ink.arrow(ax, (0, 0.6), (np.clip(4 * move / spacing, -6, 6), 0.6), B)
    ink.label(ax, (0, 1.4), "move" + " (cut short)" * (abs(move) > 1.5 * spacing), B, size=SMALL)


def _draw_wall(ax: Axes, p: Pair, q: Pair, r: Pair) -> None:
    exponent = math.frexp(math.dist(p, q))[1] - 4
    start, end, point = np.array([p, q, r]) * 2.0**-exponent
    edge = end - start
    share = dot(point - start, edge) / dot(edge, edge)
    ends = start + np.outer([min(share, -0.1) - 0.05, max(share, 1.1) + 0.05], edge)
    margin = perpendicular(edge) / 20
    ink.fill(
        ax, [*(ends + margin), *(ends[::-1] - margin)], None, edge=A, width=1.5, style="dashed"
    )
    ink.line(ax, [start, end], A, width=3)
    ink.dots(ax, point, B, size=10)
    for name, at, side in ("p", start, -1), ("q", end, -1), ("r", point, 1):
        ink.label(ax, at, name, bold=True, offset=(-14 * side, 19 * side))
    ink.caption(ax, f"The wall is {math.dist(p, q):.3g} long", size=SMALL)


def _draw_close_up(ax: Axes, name: str, point: Pair, lines: dict[str, tuple[Pair, Pair]]) -> bool:
    """The doubles round a point, if one of the lines passes among them."""
    if all((8 * number) % 1 == 0 for number in point):  # round numbers are best seen from afar
        return False
    spacing = math.ulp(max(map(abs, point)))
    middle = np.rint(np.divide(point, 64 * spacing)) * 64 * spacing
    for label, (p, q) in lines.items():
        span = math.dist(p, q)
        if span > 2**20 * spacing and abs(_exact_cross(p, q, point)) < 64 * spacing * span:
            ends, at = line_near(middle, p, q, 4 * spacing, 6), (point - middle) / (4 * spacing)
            left = 0.5 * perpendicular(ends[1] - ends[0]) / 6
            ink.arrow(ax, ends[0], ends[1], INK, width=1.5)
            ink.label(ax, ends.mean(axis=0) + 4 * left, "left", GREY, size=SMALL)
            ink.label(ax, ends.mean(axis=0) - 4 * left, "right", GREY, size=SMALL)
            ink.dots(ax, at, B, size=9)
            ink.label(ax, at, name, B, bold=True, offset=(0, 22))
            across, up = ends.mean(axis=0)
            top = max(*ends[:, 1], up + 4, at[1] + 1) + 1.5
            ink.label(ax, (across, top), f"Very close up, on the line {label}", size=SMALL)
            return True
    return False


def _to_size(*points: Pair) -> np.ndarray:
    """The points, enlarged or shrunk to fit, since a scene may be of any size."""
    return np.array(points) / (np.ptp(points, axis=0).max() or 1) * 8


def _draw_side(ax: Axes, p: Pair, q: Pair, r: Pair) -> None:
    if not _draw_close_up(ax, "p", p, {"q to r": (q, r)}):
        places = _to_size(p, q, r)
        ink.line(ax, places[:2], A, width=3)
        ink.dots(ax, places, INK)
        if _exact_cross(p, q, r) and abs(turn(*places)) < 0.01:
            ink.label(ax, places.mean(axis=0), "Not quite in line", offset=(0, 30), backing=True)
        for name, at, offset in zip("pqr", places, [(-12, 12), (0, -16), (12, 12)]):
            ink.label(ax, at, name, bold=True, offset=offset)


def _draw_triangle(ax: Axes, point: Pair, a: Pair, b: Pair, c: Pair) -> None:
    edges = {"a to b": (a, b), "b to c": (b, c), "c to a": (c, a)}
    if not _draw_close_up(ax, "point", point, edges):
        at, *corners = _to_size(point, a, b, c)
        ink.fill(ax, corners, A, edge=A)
        ink.dots(ax, at, B, size=10)
        ink.label(ax, at, "point", B, bold=True, offset=(0, 16))
        for name, corner, across in zip("abc", corners, (-24, -12, 12)):
            ink.label(ax, corner, name, A, bold=True, offset=(across, -13))


ROUNDED = (
    "Your function gives the same answers as plain floats do. The rounding happens inside the "
    "formula, so converting its result is too late. Beware too that a Fraction combined with a "
    "float gives a float."
)
EPSILONS = (1e-6, 1e-9, 1e-10, 1e-12)

EXERCISES = [
    Exercise(
        name="move-is-lost",
        statement="""
            Far from the origin, a slow spaceship stops dead. Write `move_is_lost(position, move)`.
            Both are floats. Return `True` if adding the move leaves the position as it was.
            """,
        reference=move_is_lost,
        why="The sum is rounded to the nearest double, and `==` says exactly whether that is the "
        "one we started from.",
        answer=YES_OR_NO,
        cases=_move_cases,
        hints=[
            "You need not work out the spacing. Let the computer make the move.",
            "This is one question for which `==` on floats is just the right tool.",
        ],
        mistakes=[
            Mistake(
                "Your function judges the move by its size alone. A move of 1 is lost far from "
                "the origin, and a far smaller one counts close to it.",
                [lambda position, move, e=e: abs(move) < e for e in (*EPSILONS, 1e-15, 1e-16)],
            ),
            Mistake(
                "Your function asks whether the new position is close to the old one. "
                "A move to the very next double is tiny, but it is not lost.",
                [
                    lambda position, move: math.isclose(position + move, position),
                    lambda position, move: np.isclose(position + move, position),
                    lambda position, move: abs(position + move - position) < 1e-9,
                ],
            ),
            Mistake(
                "Your function compares the move with the spacing. But a sum goes to the nearest "
                "double, so a shorter move can get there, and the spacing changes at a power of 2.",
                [
                    lambda position, move: abs(move) < math.ulp(position),
                    lambda position, move: abs(move) < math.ulp(position) / 2,
                    lambda position, move: abs(move) <= math.ulp(position) / 2,
                ],
            ),
            Mistake(
                "Your function compares the move with a share of the position. That share is only "
                "the most that rounding can take. Can you find out what it really takes?",
                [
                    lambda position, move: abs(move) < abs(position) * 2**-53,
                    lambda position, move: abs(move) <= abs(position) * 2**-53,
                ],
            ),
            Mistake(
                "Your function asks whether the move was rounded at all. "
                "It is lost only if nothing of it is left.",
                [lambda position, move: position + move - position != move],
            ),
            Mistake(
                "Every one of your answers is the opposite of the right one. "
                "True means that the ship did not move.",
                [lambda position, move: position + move != position],
            ),
        ],
        package=lambda position, move: np.add(position, move) == position,
        scenes={"at 1.5": _move_scene(1.5), "at 3 × 2⁵²": _move_scene(3 * 2.0**52)},
        picture=_draw_move,
        panel=BLANK,
    ),
    Exercise(
        name="epsilon-bug-hunt",
        statement="""
            A level editor snaps a lamp `r` to the line through a wall `pq` when it is near enough:
            within a twentieth of the wall's length, on either side. `snaps_to_wall(p, q, r)` was
            tested on walls 10 long, and was perfect. Make it work for walls of every length.
            """,
        reference=snaps_to_wall,
        bug=snaps_with_bug,
        why="The cross product is the distance times the wall's length, so a distance of a "
        "twentieth of that length makes it a twentieth of the length squared.",
        answer=YES_OR_NO.accepting(_on_the_limit),
        cases=_snap_cases,
        hints=[
            "Double every coordinate. The answer should not change. Does the cross product?",
            "The cross product is how far `r` is from the line, times the length of the wall.",
            "Where did 5 come from, for a wall of length 10? The length comes into it twice.",
        ],
        mistakes=[
            Mistake(
                "Your function compares the cross product with one fixed number. The cross product "
                "grows with the scene, so no one number suits both short walls and long ones.",
                [snaps_with_bug, *map(_fixed, (0, 0.05, 0.5, 1, *EPSILONS))],
            ),
            Mistake(
                "Your tolerance is now a fixed distance, whatever the wall's length. "
                "That is progress, but the cross product is an area.",
                [_snapping(lambda u, v: u / 20), _snapping(lambda u, v: u / 2)],
            ),
            Mistake(
                "Your tolerance grows as r moves away from p, so it is a wedge and not a strip. "
                "It should depend on the wall alone.",
                [_snapping(lambda u, v: u * v / 20), _snapping(lambda u, v: v * v / 20)],
            ),
            Mistake(
                "Your function snaps everything on the right of the wall, however far away. "
                "What is the sign of the cross product there?",
                [_snapping(lambda u, v: u * u / 20, size=float)],
            ),
        ],
        package=_package_snaps,
        scenes={"5 long": _wall_scene(0.5), "10 long": _wall_scene(1), "40 long": _wall_scene(4)},
        picture=_draw_wall,
        panel=BLANK,
    ),
    Exercise(
        name="exact-side",
        statement="""
            Write `exact_side(p, q, r)`. Each point is a pair of floats. Return 1 if `r` is left of
            the line from `p` to `q`, -1 if it is right, and 0 if the three are exactly in line.
            It must be right for the doubles as they are stored, however close the call.
            """,
        reference=exact_side,
        why="Every coordinate becomes a Fraction before any arithmetic, so nothing is rounded.",
        answer=numbers("1, -1 or 0"),
        cases=_side_cases,
        hints=[
            "The formula is lesson 06's. Only the kind of number changes.",
            "`Fraction(x)` is exactly the float `x`. Sums and products of fractions are exact.",
            "A subtraction can round too. Convert all six coordinates before you do anything else.",
        ],
        mistakes=[
            Mistake(ROUNDED, [_float_side]),
            Mistake(
                "Your products are exact, but what goes into them has been rounded already. "
                "Which operations come before your conversion?",
                [_subtracted_first],
            ),
            Mistake(
                "Your function acts as if it used the decimal that Python prints, or a simple "
                "fraction near it. The double 0.1 is not one tenth: we want the number as stored.",
                [
                    _side_in(lambda x: fractions.Fraction(str(x))),
                    _side_in(lambda x: fractions.Fraction(x).limit_denominator()),
                    _side_in(lambda x: Decimal(str(x))),
                ],
            ),
            Mistake(
                "Your function acts as if it used Decimal, which rounds to 28 digits. "
                "More digits only make the bad band thinner.",
                [_side_in(Decimal)],
            ),
            Mistake(
                "Your function calls small turns straight. In a small enough scene every turn is "
                "small, and exact arithmetic leaves no noise for an epsilon to hide.",
                [_side_in(kind, e) for kind in (float, fractions.Fraction) for e in EPSILONS],
            ),
            Mistake(
                "Your function cuts the coordinates down to whole numbers, which moves the points.",
                [_side_in(int), _side_in(round)],
            ),
            Mistake(
                "Your function returns the cross product itself. We want only its sign.",
                [_exact_cross, _cross],
                lambda got, right, *case: _sign(got) == right,
            ),
            Mistake(
                "Your function turns each point into integers on its own, so each is scaled by a "
                "different amount and the scene changes shape. They need one scale between them.",
                [lambda *points: _sign(_cross(*(as_integers(point)[0] for point in points)))],
            ),
            Mistake(
                "Your left and right are swapped. Check the order of the two products.",
                [lambda p, q, r: -exact_side(p, q, r)],
            ),
        ],
        package=orientation,
        scenes={
            "near (0.5, 0.5)": lambda x, y: (_double_at(x, y), (12, 12), (24, 24)),
        },
        picture=_draw_side,
        panel=BLANK,
    ),
    Exercise(
        name="exact-triangle",
        statement="""
            Write `in_triangle(point, a, b, c)`, with no cracks. Return `True` if the point is in
            the triangle or exactly on its outline. The vertices may run either way round. They may
            also be in line, or all the same: then the triangle is just a segment or a point.
            """,
        reference=in_triangle,
        why="A point that is left of one edge and right of another is outside. A flat triangle "
        "gives three zeros all along its line, and there the bounding box decides.",
        answer=YES_OR_NO,
        cases=_triangle_cases,
        hints=[
            "Call your `exact_side` once for each edge, going round in order.",
            "Inside, the signs may be all 1 or all -1, with a 0 on an edge. What never happens?",
            "Three zeros say only that the point is in line. Comparing two floats never rounds.",
        ],
        mistakes=[
            Mistake(
                "Your function acts as if it found the sides with plain floats. "
                "Near an edge, those signs cannot be trusted.",
                _boxed_or_not(side=_float_side),
            ),
            Mistake(
                "Your function counts a small cross product as 0. That fattens every triangle, "
                "and a small one by far more than its own size.",
                [f for e in EPSILONS for f in _boxed_or_not(side=partial(_float_side, epsilon=e))],
            ),
            Mistake(
                "Your function is wrong only on flat triangles. "
                "What are the three signs for a point in line with one, but beyond its end?",
                [_triangle_with(box=False)],
                lambda got, right, point, *corners: exact_side(*corners) == 0,
            ),
            Mistake(
                "Your function works for vertices that run one way round only. "
                "Which side is the inside on when they run the other way?",
                [
                    *_boxed_or_not(rule=lambda sides: min(sides) >= 0),
                    *_boxed_or_not(rule=lambda sides: max(sides) <= 0),
                ],
            ),
            Mistake(
                "Your function leaves out the outline, so a point exactly on a seam is in neither "
                "triangle. What does a sign of 0 mean?",
                [
                    _triangle_with(rule=lambda sides: abs(sum(sides)) == 3),
                    *_boxed_or_not(rule=lambda sides: len(set(sides)) == 1),
                ],
            ),
        ],
        package=lambda point, *corners: overlaps(Point(*point), Polygon(corners)),
        scenes={
            "on an edge": lambda x, y: (_double_at(x, y), (-12, -12), (24, 24), (0, 24)),
        },
        picture=_draw_triangle,
        panel=BLANK,
    ),
]
