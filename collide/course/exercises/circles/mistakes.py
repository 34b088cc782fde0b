"""The known mistakes of lesson 02, circles."""

import math
import operator
from functools import partial
from itertools import product

import numpy as np

from collide import Box, Circle, Point
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.circles import (
    ball_hits_brick,
    circle_box,
    circles_overlap,
    closest_point,
    hits_with_bug,
)
from collide.techniques import boxes
from collide.techniques.boxes import Interval
from collide.techniques.types import Array, Vector

# A rule says whether the step (dx, dy) is no longer than r.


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
            f"Your function acts as if it compared half the squared distance with the {length}. "
            "`** 1/2` does that, as it raises to the power 1 and then halves: a square root is "
            "`** 0.5`. So does a `* 2` that was meant to be `** 2`.",
            either_way(lambda squared, r: (squared, 2 * r)),
        ),
        Mistake(
            f"Your function reaches twice as far as the {length}. Is there a diameter in place of "
            "a radius?",
            either_way(lambda squared, r: (squared, (2 * r) ** 2)),
        ),
        Mistake(
            "Your function adds the distance across to the distance up. That is the way round "
            "two sides of the triangle, and the third side is shorter.",
            [using(lambda dx, dy, r: abs(dx) + abs(dy) <= r)],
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


def _size_as_corner(point: Vector, box: Box) -> Array:
    return np.minimum(np.maximum(point, (box.x, box.y)), (box.width, box.height))


def _size_as_corner_first(point: Vector, box: Box) -> Array:
    return np.maximum(np.minimum(point, (box.width, box.height)), (box.x, box.y))


def _size_as_corner_by_ifs(point: Array, box: Box) -> Array:
    low, high = (box.x, box.y), (box.width, box.height)
    return np.where(point < low, low, np.where(point > high, high, point))


def _box_centred(point: Vector, box: Box) -> Vector:
    return closest_point(point, box.moved(-box.width / 2, -box.height / 2))


def _nearest_corner(point: Vector, box: Box) -> Array:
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


CIRCLES_OVERLAP = [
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
]


CIRCLE_BUG_HUNT = [
    *CIRCLE_BOX_MISTAKES,
    Mistake(
        "Your grown boxes now stretch all the way to 0, however far in the brick is. "
        "Should the edge of the screen come into this test at all?",
        [_stretched_to_zero],
    ),
]


CLOSEST_IN_BOX = [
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
]


WITHIN_REACH = [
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
        [lambda a, b, r: any(math.dist(p, q) <= r for p, q in product(a.vertices, b.vertices))],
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
]
