"""Exercises for lesson 02, circles."""

import math
import operator
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Point, overlaps
from collide.course.answers import VECTOR, YES_OR_NO
from collide.course.cases import Case
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.circles import rounded
from collide.techniques import boxes, circles
from collide.techniques.boxes import Interval
from collide.techniques.vectors import Vector
from collide.view import draw, ink
from collide.view.style import A, B

# Right triangles with whole sides, on which `sqrt` and `hypot` are exact.
TRIANGLES = [(3, 4, 5), (4, 3, 5), (6, 8, 10), (12, 5, 13)]
SIGNS = list(product((1, -1), repeat=2))
CIRCLE_SCENES: dict[str, Callable[[float, float], Case]] = {
    "ball and brick": lambda x, y: (Circle((x, y), 1.5), Box(-2, -1, 4, 2)),
    "small ball, large box": lambda x, y: (Circle((x, y), 0.75), Box(-3, -2, 6, 4)),
    "large ball, small box": lambda x, y: (Circle((x, y), 2.5), Box(0, -1, 1, 2)),
}


# References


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


# Known wrong solutions. A rule says whether the step (dx, dy) is no longer than r.


def _reaches(dx: float, dy: float, r: float) -> bool:
    return dx**2 + dy**2 <= r**2


def _strict(dx: float, dy: float, r: float) -> bool:
    return dx**2 + dy**2 < r**2


def _square(dx: float, dy: float, r: float) -> bool:
    return max(abs(dx), abs(dy)) <= r


def _strict_square(dx: float, dy: float, r: float) -> bool:
    return max(abs(dx), abs(dy)) < r


def _rule_mistakes(using: Function, length: str) -> list[Mistake]:
    """The slips in comparing a distance with a length. `using` makes a whole test from a rule."""

    def either_way(sides: Function) -> list[Function]:
        def rule(compare: Function, dx: float, dy: float, r: float) -> bool:
            return compare(*sides(dx**2 + dy**2, r))

        return [using(partial(rule, compare)) for compare in (operator.le, operator.lt)]

    return [
        Mistake(
            f"Your function compares the squared distance with a {length} that is not squared. "
            "One is an area and the other a length. Both sides need the same treatment.",
            either_way(lambda squared, r: (squared, r)),
        ),
        Mistake(
            f"Your function compares the plain distance with a squared {length}. "
            "Once you have taken a square root, what is left to square?",
            either_way(lambda squared, r: (math.sqrt(squared), r**2)),
        ),
        Mistake(
            f"Your function doubles the {length}. Look for a `* 2` that was meant to be a square, "
            "or a diameter in place of a radius.",
            [
                *either_way(lambda squared, r: (squared, 2 * r)),
                *either_way(lambda squared, r: (squared, (2 * r) ** 2)),
            ],
        ),
        Mistake(
            "Your function adds the distance across to the distance up. That is the way round "
            "two sides of the triangle, and the third side is shorter.",
            [using(lambda dx, dy, r: abs(dx) + abs(dy) <= r)],
        ),
        Mistake(
            "Every one of your answers is the opposite of the right one. "
            "Is it a short distance or a long one that should give True?",
            [using(lambda dx, dy, r: not _reaches(dx, dy, r))],
        ),
    ]


def _circles_with(rule: Function) -> Function:
    return lambda a, b: rule(*(b.center - a.center), a.radius + b.radius)


def _circles_reaching(reach: Function) -> Function:
    return lambda a, b: math.dist(a.center, b.center) <= reach(a.radius, b.radius)


def _misplaced(circle: Circle, sign: int) -> Circle:
    """The circle with its centre and the corner of its bounding box confused."""
    return circle.moved(sign * circle.radius, sign * circle.radius)


def _circles_misplaced(a: Circle, b: Circle, sign: int) -> bool:
    return circles_overlap(_misplaced(a, sign), _misplaced(b, sign))


def _rims_cross(a: Circle, b: Circle) -> bool:
    return abs(a.radius - b.radius) <= math.dist(a.center, b.center) <= a.radius + b.radius


def _size_as_corner(point: Vector, box: Box) -> Vector:
    return np.minimum(np.maximum(point, (box.x, box.y)), (box.width, box.height))


def _size_as_corner_first(point: Vector, box: Box) -> Vector:
    return np.maximum(np.minimum(point, (box.width, box.height)), (box.x, box.y))


def _size_as_corner_by_ifs(point: Vector, box: Box) -> Vector:
    low, high = (box.x, box.y), (box.width, box.height)
    return np.where(point < low, low, np.where(point > high, high, point))


def _box_centred(point: Vector, box: Box) -> Vector:
    return closest_point(point, box.moved(-box.width / 2, -box.height / 2))


def _nearest_corner(point: Vector, box: Box) -> Vector:
    return min(box.vertices, key=partial(math.dist, point))


def _on_outline(point: Vector, box: Box) -> Vector:
    (x, y), (left, bottom, right, top) = closest_point(point, box), box.sides
    return min([(left, y), (right, y), (x, bottom), (x, top)], key=partial(math.dist, point))


def _first_corner(point: Vector, box: Box) -> Vector:
    return box.x, box.y


def _middle(point: Vector, box: Box) -> Vector:
    return box.x + box.width / 2, box.y + box.height / 2


def _holds(box: Box, point: Vector) -> bool:
    return tuple(point) == closest_point(point, box)


def _box_with(rule: Function = _reaches, closest: Function = closest_point) -> Function:
    return lambda circle, box: rule(*(circle.center - closest(circle.center, box)), circle.radius)


def _measuring_to(*points: Function) -> list[Function]:
    return [_box_with(rule, point) for point in points for rule in (_reaches, _strict)]


def _box_as_circle(circle: Circle, box: Box, span: Function) -> bool:
    radius = span(box.width, box.height) / 2
    return circles_overlap(circle, Circle(box.centroid, radius))


def _box_misplaced(circle: Circle, box: Box, sign: int) -> bool:
    return circle_box(_misplaced(circle, sign), box)


def _no_discs(dx: float, dy: float, r: float) -> bool:
    return (dx == 0 or dy == 0) and _reaches(dx, dy, r)


def _strictly_no_discs(circle: Circle, box: Box) -> bool:
    gaps = _gaps(Point(*circle.center).bounds, box)
    return min(gaps) < 0 and max(gaps) < circle.radius


def _clamped(circle: Circle, box: Box, floors: Vector, slides: bool) -> bool:
    """The grown boxes stop at `floors`. One that keeps its size `slides` out on the far side."""
    (x, y), r, (left, bottom, right, top) = circle.center, circle.radius, box.sides
    x0, y0 = max(left - r, floors[0]), max(bottom - r, floors[1])
    x1, y1 = (x0 + box.width + 2 * r, y0 + box.height + 2 * r) if slides else (right + r, top + r)
    in_wide = x0 <= x <= x1 and bottom <= y <= top
    in_tall = left <= x <= right and y0 <= y <= y1
    return in_wide or in_tall or _box_with(closest=_nearest_corner)(circle, box)


def _stretched_to_zero(ball: Circle, brick: Box) -> bool:
    (x, y), (left, bottom, right, top) = ball.center, brick.sides
    in_wide = 0 <= x <= right and bottom <= y <= top
    in_tall = left <= x <= right and 0 <= y <= top
    return in_wide or in_tall or ball_hits_brick(ball, brick)


def _one_chain(point: Vector, box: Box) -> Vector:
    """y is clamped only when x did not need it."""
    x, y = closest_point(point, box)
    return x, y if x == point[0] else point[1]


def _gaps(a: Box, b: Box) -> tuple[float, float]:
    (ax, ay), (bx, by) = (map(Interval, box.sides[:2], box.sides[2:]) for box in (a, b))
    return boxes.gap(ax, bx), boxes.gap(ay, by)


def _boxes_with(rule: Function) -> Function:
    return lambda a, b, reach: rule(*np.maximum(_gaps(a, b), 0), reach)


def _corner_reaches(a: Box, b: Box, reach: float) -> bool:
    return any(circle_box(Circle(corner, reach), b) for corner in a.vertices)


TOUCHING = (
    "Your function is wrong only where the shapes just touch. In this course touching counts as "
    "a hit. What does your comparison say when its two sides are equal?"
)
CORNER_AS_CENTER = (
    "Your function acts as if a circle had slid diagonally, by its radius in both x and y. That "
    "is the step between its centre and a corner of its bounding box. Which one is `.center`?"
)
SIZE_AS_CORNER = (
    "Your function takes the box's width and height as the position of its far corner. "
    "That works only for a box that starts at (0, 0). Where does this one end?"
)
BOX_CENTRED = (
    "Your function takes `(box.x, box.y)` as the middle of the box. "
    "It is the corner with the smallest x and y."
)
FAR_CORNERS = [_size_as_corner, _size_as_corner_first, _size_as_corner_by_ifs]
CIRCLE_BOX_MISTAKES = [
    Mistake(
        "Your function grows the box by the radius and leaves its corners square, which treats "
        "the circle as its bounding box. What path does the centre take round a corner?",
        [_box_with(_square), _box_with(_strict_square)],
    ),
    Mistake(
        "Your function acts as if the grown boxes were stopped at 0, the edge of the screen. They "
        "are never drawn: they only say where the centre may be. Can a centre be off screen?",
        [
            hits_with_bug,
            *(
                partial(_clamped, floors=floors, slides=slides)
                for floors in [(0, 0), (0, -math.inf), (-math.inf, 0)]
                for slides in (False, True)
            ),
        ],
    ),
    Mistake(
        "Your function finds the hits on the box's sides and misses those on its corners. The "
        "wide box and the tall box make a cross. What belongs in its four notches?",
        [_box_with(_no_discs), _strictly_no_discs],
    ),
    Mistake(
        "Of the box's outline, your function tries only the corners. "
        "A circle can press into the middle of a side with all four corners out of its reach.",
        [
            *_measuring_to(_nearest_corner),
            lambda c, box: _holds(box, c.center) or _box_with(closest=_nearest_corner)(c, box),
        ],
    ),
    Mistake(
        "Your function reports a hit only when the circle's centre is in the box. "
        "The rim gets there first. Where does the radius come into your test?",
        [
            lambda circle, box: _holds(box, circle.center),
            lambda circle, box: max(_gaps(Point(*circle.center).bounds, box)) < 0,
        ],
    ),
    Mistake(
        TOUCHING,
        [_box_with(_strict)],
        lambda got, right, circle, box: right and not _box_with(_strict)(circle, box),
    ),
    Mistake(
        "Your function measures to one fixed point of the box, its middle or its corner (x, y). "
        "The point that matters is the closest, and that one moves as the circle does.",
        [
            *_measuring_to(_first_corner, _middle),
            *(partial(_box_as_circle, span=s) for s in (min, max, math.hypot, lambda w, h: w)),
        ],
    ),
    Mistake(CORNER_AS_CENTER, [partial(_box_misplaced, sign=sign) for sign in (1, -1)]),
    Mistake(SIZE_AS_CORNER, _measuring_to(*FAR_CORNERS)),
    Mistake(BOX_CENTRED, _measuring_to(_box_centred)),
    Mistake(
        "Your function misses only circles whose centre is in the box. The box is filled, so a "
        "circle wholly inside is a hit though it meets no side. How far is it from the box?",
        [
            _box_with(closest=_on_outline),
            _box_with(lambda dx, dy, r: 0 < dx**2 + dy**2 <= r**2),
        ],
        lambda got, right, circle, box: _holds(box, circle.center),
    ),
    *_rule_mistakes(_box_with, "radius"),
]


# Cases, and ways to draw them


def _box(rng: random.Random) -> Box:
    return Box(rng.randint(-6, 5), rng.randint(-6, 5), rng.randint(1, 7), rng.randint(1, 7))


def _near(rng: random.Random, box: Box, spread: int) -> tuple[int, int]:
    left, bottom, right, top = map(int, box.sides)
    return rng.randint(left - spread, right + spread), rng.randint(bottom - spread, top + spread)


def _steps() -> Iterator[tuple[float, float, float]]:
    """Steps (dx, dy) and a length that exactly reaches, just falls short, or has room to spare."""
    for (dx, dy, d), (sx, sy) in product([*TRIANGLES, (2, 0, 2), (0, 2, 2)], SIGNS):
        yield from ((sx * dx, sy * dy, d + spare) for spare in (0, -0.5, 1))
    for (dx, dy, r), (sx, sy) in product([(2, 2, 2), (1, 1, 2), (2, 2, 3), (3, 3, 4)], SIGNS):
        yield sx * dx, sy * dy, r
    yield from [(7, 0, 3), (0, 3, 2)]  # these tell r, 2r and r squared apart


def _off(box: Box, dx: float, dy: float) -> Vector:
    """The point that is this step away from a corner of the box, or from the middle of a side."""
    half = np.array([box.width, box.height]) / 2
    return box.centroid + np.sign((dx, dy)) * half + (dx, dy)


def _circle_pairs(rng: random.Random) -> Iterator[Case]:
    large, small = Circle((1, 2), 5), Circle((2, 2), 1)
    yield from [(large, small), (small, large), (small, small)]
    for dx, dy, reach in _steps():
        a = Circle(rng.choice([(0, 0), (1, 2), (-4, -3)]), rng.randint(1, math.ceil(reach) - 1))
        yield a, Circle(a.center + (dx, dy), reach - a.radius)
    for _ in range(60):
        yield tuple(Circle(_near(rng, Box(0, 0, 0, 0), 4), rng.randint(1, 4)) for _ in "ab")


def _point_cases(rng: random.Random) -> Iterator[Case]:
    for point in product((0, 1, 3, 5, 7), (0, 2, 3, 5, 6)):
        yield np.array(point, float), Box(1, 2, 4, 3)
    for _ in range(40):
        box = _box(rng)
        yield np.array(_near(rng, box, 3)) + rng.choice([0.0, 0.0, 0.5]), box


def _circle_box_cases(rng: random.Random) -> Iterator[Case]:
    yield Circle((-5, 50), 10), Box(2, 0, 40, 100)  # reaching in from off the screen
    yield Circle((-1, 3), 3), Box(1, 0, 2, 6)
    yield Circle((3, -1), 3), Box(0, 1, 6, 2)
    yield Circle((-1, 2), 2), Box(0, 0, 2, 4)
    for center in (1, 7), (7, 1), (-1, 7), (7, -1):  # level with a box, but well short of it
        yield Circle(center, 2), Box(6, 6, 3, 2)
    yield Circle((3, 2), 1), Box(0, 0, 6, 4)  # one wholly inside the other
    yield Circle((-5, -6), 2), Box(-9, -9, 8, 7)
    yield Circle((1, 1), 5), Box(2, 1, 1, 2)
    yield Circle((0, 1), 2), Box(-9, 0, 20, 0.5)  # a thin bar right through
    yield Circle((1, 0), 2), Box(0, -9, 0.5, 20)
    for (dx, dy, radius), box in product(_steps(), [Box(1, 1, 4, 2), Box(-7, -8, 2, 6)]):
        yield Circle(_off(box, dx, dy), radius), box
    for _ in range(90):
        box, radius = _box(rng), rng.randint(1, 4)
        yield Circle(_near(rng, box, radius + 1), radius), box


def _reach_cases(rng: random.Random) -> Iterator[Case]:
    awkward = [
        (Box(0, 3, 7, 1), Box(3, 0, 1, 7), 1),  # a cross
        (Box(0, 0, 8, 8), Box(3, 3, 1, 2), 1),
        (Box(0, 0, 1, 8), Box(3, 3, 2, 1), 2),  # facing the middle of a long side
        (Box(0, 0, 8, 1), Box(3, 3, 1, 2), 2),
    ]
    for a, b, limit in awkward:
        yield from [(a, b, limit), (b, a, limit)]
    for dx, dy, reach in _steps():
        a = rng.choice([Box(1, 0, 4, 2), Box(-5, -7, 2, 4)])
        x, y = _off(a, dx, dy) - np.less((dx, dy), 0) * (1, 3)
        yield a, Box(x, y, 1, 3), reach
    yield from ((_box(rng), _box(rng), rng.randint(1, 4)) for _ in range(60))


def _draw_circle_and_box(ax: Axes, circle: Circle, box: Box, names: tuple[str, str]) -> None:
    draw(ax, box, color=B, labels=names[1:])
    draw(ax, circle)
    ink.dots(ax, circle.center, A, size=5)
    ink.label(ax, circle.center, names[0], A, bold=True, offset=(0, -20))


def _draw_point(ax: Axes, point: Vector, box: Box) -> None:
    draw(ax, box, color=B)
    ink.dots(ax, point, A, size=10)
    ink.label(ax, point, "point", A, bold=True, offset=(0, 20))


def _mark_point(ax: Axes, closest: Vector, color: str, point: Vector, box: Box) -> None:
    ink.line(ax, [point, closest], color, style="dotted")
    ink.dots(ax, closest, color, marker="D")


def _draw_reach(ax: Axes, a: Box, b: Box, reach: float) -> None:
    draw(ax, a, b, labels="ab")
    ink.fill(ax, rounded(a, reach), None, edge=A, width=1.4, style="dashed")


def _package_reach(a: Box, b: Box, reach: float) -> bool:
    """Shrinking b to its corner (x, y) grows a by b's size, which leaves a circle and a box."""
    grown = Box(a.x - b.width, a.y - b.height, a.width + b.width, a.height + b.height)
    return overlaps(Circle((b.x, b.y), reach), grown)


EXERCISES = [
    Exercise(
        name="circles-overlap",
        statement="""
            Write `circles_overlap(a, b)`. Each circle has a `.radius` and a `.center` (spelt the
            American way), whose two numbers you get with `x, y = a.center`. Return `True` if the
            circles overlap or touch.
            """,
        reference=circles_overlap,
        why="The circles meet when their centres are no further apart than the two radii "
        "together, and squaring both lengths keeps them in the same order.",
        answer=YES_OR_NO,
        cases=_circle_pairs,
        hints=[
            "`dx, dy = b.center - a.center` gives the two short sides of the triangle.",
            "`dx**2 + dy**2` is the distance squared. What must you compare a square with?",
            "Add the radii first, then square the sum. Equal counts as a hit.",
        ],
        mistakes=[
            Mistake(
                TOUCHING,
                [_circles_with(_strict)],
                lambda got, right, a, b: right and not _circles_with(_strict)(a, b),
            ),
            Mistake(
                "Your function squares each radius and then adds. "
                "Try it with radii 3 and 2: is that the square of the reach?",
                [
                    lambda a, b: sum((b.center - a.center) ** 2) <= a.radius**2 + b.radius**2,
                    lambda a, b: sum((b.center - a.center) ** 2) < a.radius**2 + b.radius**2,
                ],
            ),
            Mistake(
                "Your function squares only one of the radii. Python works out `**` before `+`, "
                "so how do you square a whole sum?",
                [
                    lambda a, b: sum((b.center - a.center) ** 2) <= a.radius + b.radius**2,
                    lambda a, b: sum((b.center - a.center) ** 2) <= b.radius + a.radius**2,
                ],
            ),
            Mistake(
                "Your function adds `dx` and `dy` and then squares, so a step left can cancel a "
                "step up. In Pythagoras' theorem, which comes first?",
                [_circles_with(lambda dx, dy, r: (dx + dy) ** 2 <= r**2)],
            ),
            Mistake(
                "Your function tests x and y separately, which compares the bounding boxes. "
                "Two centres can be within reach across, and within reach up, yet too far apart.",
                [_circles_with(_square), _circles_with(_strict_square)],
            ),
            Mistake(
                "Your function uses only one of the two radii. "
                "Each circle covers its own part of the way between the centres.",
                [
                    _circles_reaching(reach)
                    for reach in (max, lambda a, b: a, lambda a, b: b, lambda a, b: 2 * a)
                ],
            ),
            Mistake(CORNER_AS_CENTER, [partial(_circles_misplaced, sign=s) for s in (1, -1)]),
            Mistake(
                "Your function reports a hit only when the rims meet. "
                "The circles are filled, so one wholly inside the other is a hit too.",
                [_rims_cross],
            ),
            *_rule_mistakes(_circles_with, "reach"),
        ],
        package=overlaps,
        scenes={
            "similar sizes": lambda x, y: (Circle((0, 0), 1.5), Circle((x, y), 1)),
            "large and small": lambda x, y: (Circle((0, 0), 2.5), Circle((x, y), 0.75)),
        },
    ),
    Exercise(
        name="circle-bug-hunt",
        statement="""
            `ball_hits_brick(ball, brick)` tests the six pieces. In the middle of the screen it is
            perfect, but near two of the screen's edges the ball sometimes sinks into a brick
            unnoticed. Find the bug and mend it. Only one line needs to change.
            """,
        reference=ball_hits_brick,
        bug=hits_with_bug,
        why="The grown boxes are places where the centre may be, not things to draw, so they must "
        "not stop at the edge of the screen.",
        answer=YES_OR_NO,
        cases=_circle_box_cases,
        hints=[
            "Look at the ball's centre in a failing case. What is unusual about its coordinates?",
            "Work out the sides of the wide box and the tall box by hand, then print the code's.",
            "A ball can reach on to the screen while its centre is off it. Can `far_left`?",
        ],
        mistakes=[
            *CIRCLE_BOX_MISTAKES,
            Mistake(
                "Your grown boxes now stretch all the way to 0, however far in the brick is. "
                "Should the edge of the screen come into this test at all?",
                [_stretched_to_zero],
            ),
        ],
        package=overlaps,
        scenes={
            "brick near (0, 0)": lambda x, y: (Circle((x, y), 1.5), Box(0.25, 0.25, 5, 4)),
            "brick further in": lambda x, y: (Circle((x, y), 1.5), Box(2, 2, 3, 2)),
        },
        picture=partial(_draw_circle_and_box, names=("ball", "brick")),
    ),
    Exercise(
        name="closest-in-box",
        statement="""
            Write `closest_point(point, box)`. `point` is a pair `(x, y)`, and `box` has `.x`, `.y`,
            `.width` and `.height`. Return the point of the box that is closest, as another pair.
            The box is filled, so a point inside it is its own answer.
            """,
        reference=closest_point,
        why="`max` lifts a coordinate that is too low, `min` lowers one that is too high, and one "
        "that is already in range passes through both.",
        answer=VECTOR,
        cases=_point_cases,
        hints=[
            "Deal with x alone: it is left of the box, right of the box, or in between.",
            "The box runs from `box.x` to `box.x + box.width`.",
            "`max(x, left)` is never less than `left`. Now keep that from passing `right`.",
        ],
        mistakes=[
            Mistake(SIZE_AS_CORNER, FAR_CORNERS),
            Mistake(BOX_CENTRED, [_box_centred]),
            Mistake(
                "Your function always gives the same corner of the box, wherever the point is. "
                "To keep a number from going too low, do you need `min` or `max`?",
                [_first_corner, lambda point, box: box.vertices[2]],
            ),
            Mistake(
                "Your function picks the nearest corner. "
                "From beside the box, the shortest way is straight across to the side.",
                [_nearest_corner],
            ),
            Mistake(
                "Your function is wrong only for points that are already in the box. "
                "The box is filled, so how far does such a point have to go?",
                [_on_outline],
                lambda got, right, point, box: _holds(box, point),
            ),
            Mistake(
                "Your function clamps y only when x is already in range. Off a corner, both need "
                "it. Does one chain of `elif`s stop after the first change?",
                [_one_chain],
            ),
            Mistake(
                "Your function stops each coordinate at one end only. "
                "A point can be beyond either side of the box.",
                [
                    lambda point, box: np.maximum(point, box.vertices[0]),
                    lambda point, box: np.minimum(point, box.vertices[2]),
                ],
            ),
        ],
        package=lambda point, box: circles.closest_in_box(point, box.sides),
        scenes={"point and box": lambda x, y: (np.array([x, y]), Box(-2, -1, 5, 3))},
        picture=_draw_point,
        mark=_mark_point,
    ),
    Exercise(
        name="circle-box",
        statement="""
            Write `circle_box(circle, box)`. Return `True` if the circle and the box overlap or
            touch. Both are filled, so one wholly inside the other is a hit.
            """,
        reference=circle_box,
        why="If the circle reaches any point of the box, it reaches the closest one.",
        answer=YES_OR_NO,
        cases=_circle_box_cases,
        hints=[
            "Only one point of the box needs testing, and your `closest_point` finds it.",
            "Find `dx` and `dy` from that point to `circle.center`.",
            "The rest is the test for two circles, one of which has radius 0.",
        ],
        mistakes=CIRCLE_BOX_MISTAKES,
        package=overlaps,
        scenes=CIRCLE_SCENES,
        picture=partial(_draw_circle_and_box, names=("circle", "box")),
    ),
    Exercise(
        name="within-reach",
        statement="""
            A player may open a chest from up to `reach` away, and both are boxes. Write
            `within_reach(a, b, reach)`. Return `True` if some point of box `a` is no more than
            `reach` from some point of box `b`. It can be done with no loop and no square root.
            """,
        reference=within_reach,
        why="The gaps between the shadows on x and on y are the short sides of a triangle, and "
        "where the shadows overlap that side has length 0.",
        answer=YES_OR_NO,
        cases=_reach_cases,
        hints=[
            "Draw the shortest line between two boxes that lie corner to corner. What are its "
            "`dx` and `dy`?",
            "`dx` is the gap between the two shadows on the x axis. Either box may be on the left.",
            "Where the shadows overlap there is no distance to cover, so a gap never goes below 0.",
        ],
        mistakes=[
            Mistake(
                "Your function is wrong only where the boxes are exactly `reach` apart, which "
                "counts. What does your comparison say when its two sides are equal?",
                [_boxes_with(_strict)],
                lambda got, right, *case: right and not _boxes_with(_strict)(*case),
            ),
            Mistake(
                "Your function grows a box by the reach and leaves its corners square. "
                "Boxes that lie corner to corner are further apart than either gap says.",
                [_boxes_with(_square), _boxes_with(_strict_square)],
            ),
            Mistake(
                "Your function counts an overlap of the shadows as a distance: the gap is "
                "negative, and its square is positive. How far apart are shadows that overlap?",
                [lambda a, b, reach: _reaches(*_gaps(a, b), reach)],
            ),
            Mistake(
                "Your function measures only from corners. "
                "Two long bars in a cross overlap, with every corner far from the other bar.",
                [
                    _corner_reaches,
                    lambda a, b, reach: _corner_reaches(b, a, reach),
                    lambda a, b, r: _corner_reaches(a, b, r) or _corner_reaches(b, a, r),
                ],
            ),
            Mistake(
                "Your function measures only from corner to corner. "
                "The closest point of a box can be in the middle of a side.",
                [
                    lambda a, b, r: any(
                        math.dist(p, q) <= r for p, q in product(a.vertices, b.vertices)
                    )
                ],
            ),
            Mistake(
                "Your function measures between the middles of the boxes, or their corners "
                "(x, y). The reach is between their closest points, so their sizes matter.",
                [
                    lambda a, b, reach: math.dist(a.centroid, b.centroid) <= reach,
                    lambda a, b, reach: _reaches(b.x - a.x, b.y - a.y, reach),
                ],
            ),
            *_rule_mistakes(_boxes_with, "reach"),
        ],
        package=_package_reach,
        scenes={
            "player and chest": lambda x, y: (Box(-1, -1, 3, 1), Box(x - 0.5, y - 1, 1, 2), 2),
        },
        picture=_draw_reach,
    ),
]
