"""The known mistakes of lesson 03, shadows."""

import math
from typing import Any

import numpy as np

from collide.course.checker.answers import close
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.shadows import (
    Span,
    blocks_with_bug,
    car_shadow,
    position_along,
)
from collide.techniques.types import Array, Points, Vector
from collide.techniques.vectors import cross, dot, length, perpendicular, unit


def _running(low: float | None, high: float | None, either: bool = False) -> Function:
    """A loop that keeps the lowest and highest so far. None starts at the first position."""

    def wrong(polygon: Array, axis: Array) -> Span:
        positions = polygon @ axis
        least, most = (positions[0] if start is None else start for start in (low, high))
        for position in positions:
            lower = position < least
            least = min(least, position)
            if not (either and lower):
                most = max(most, position)
        return least, most

    return wrong


_lowest_first = _running(math.inf, -math.inf, either=True)


def _highest_first(polygon: Array, axis: Array) -> Span:
    """The same loop with `elif`, testing for a new highest before a new lowest."""
    low, high = _lowest_first(polygon, -axis)
    return -high, -low


def _like_elif(got: Span, right: Span, polygon: Array, axis: Array) -> bool:
    """Either loop, with any large number standing in for infinity."""
    known = _lowest_first(polygon, axis), _highest_first(polygon, axis)
    return any(close(np.clip(got, -50, 50), np.clip(span, -50, 50)) for span in known)


def _box_corners(polygon: Array, axis: Array) -> Span:
    return polygon.min(axis=0) @ axis, polygon.max(axis=0) @ axis


def _span(positions: Any) -> Span:
    return min(positions), max(positions)


def _blocks_on(axis_for: Function) -> Function:
    def wrong(polygon: Points, point: Vector, light: Vector) -> bool:
        axis = axis_for(*light)
        low, high = _span(polygon @ axis)
        return low <= point @ axis <= high

    return wrong


def _grazing_passes(polygon: Array, point: Array, light: Array) -> bool:
    low, high = _span(cross(light, polygon - point))
    return low < 0 < high


def _car_with(
    to_radians: Function = math.radians,
    side: Function = lambda x, y: (-y, x),
    reach: Function = lambda along, across: abs(along) + abs(across),
) -> Function:
    def wrong(center: Array, long: float, wide: float, degrees: float, axis: Array) -> Span:
        x, y = math.cos(to_radians(degrees)), math.sin(to_radians(degrees))
        half = reach(long / 2 * (axis @ (x, y)), wide / 2 * (axis @ side(x, y)))
        return center @ axis - half, center @ axis + half

    return wrong


TURN_RIGHT = [
    Mistake(
        "That is a quarter turn, but to the left. With y pointing up, a vector that "
        "points along x should end up pointing down.",
        [perpendicular],
    ),
    Mistake(
        "Changing one sign gives a mirror image, not a turn. A flat vector stays flat "
        "in your function, and a quarter turn should stand it upright.",
        [lambda v: v * (1, -1), lambda v: v * (-1, 1)],
    ),
    Mistake(
        "Swapping the coordinates mirrors the vector in a diagonal. Try (1, 1) or (1, -1): "
        "one of them comes back from your function unchanged.",
        [lambda v: v[::-1], lambda v: -v[::-1]],
    ),
    Mistake(
        "Your answer uses only one of v's coordinates. If you assign them one "
        "after the other, the second line sees what the first has just changed.",
        [lambda v: (v[1], -v[1]), lambda v: (-v[0], -v[0])],
    ),
    Mistake("That is a half turn: your vector points straight back.", [lambda v: -v]),
]


POSITION_ALONG = [
    Mistake(
        "Your function is right only when the axis has length 1. A longer axis points "
        "the same way, yet it makes your answer larger.",
        [dot],
    ),
    Mistake(
        "Your answers count whole axis-lengths rather than distance. "
        "Is it the length that you divide by, or its square?",
        [lambda point, axis: dot(point, axis) / dot(axis, axis)],
    ),
    Mistake(
        "Your function divides by the length of the point's vector. A point twice as far "
        "out should land twice as far along. Whose length should make no difference?",
        [lambda p, axis: dot(unit(p), axis), lambda p, axis: dot(unit(p), unit(axis))],
    ),
    Mistake(
        "Your answers have the right size but are never negative. "
        "The sign says on which side of the 0 mark the shadow lands.",
        [lambda point, axis: abs(position_along(point, axis))],
    ),
    Mistake(
        "You are measuring how far the point is to the side of the axis, not along it. "
        "Check which coordinates you multiply together.",
        [lambda p, axis: cross(p, unit(axis)), lambda p, axis: cross(unit(axis), p)],
    ),
    Mistake(
        "Your function always divides by 2. `len(axis)` counts the coordinates; "
        "the length of the arrow comes from Pythagoras.",
        [lambda point, axis: dot(point, axis) / len(axis)],
    ),
    Mistake(
        "Only one of your two products gets divided. Python divides before it adds.",
        [lambda p, axis: p[0] * axis[0] + p[1] * axis[1] / length(axis)],
    ),
]


POLYGON_SHADOW = [
    Mistake(
        "Your shadows stretch to the 0 mark even when the polygon is nowhere near it. "
        "What do your lowest and highest start as, before any vertex has been seen?",
        [_running(0, 0), _running(None, 0), _running(0, None)],
    ),
    Mistake(
        "One vertex can be both the lowest so far and the highest so far: the first "
        "always is. Your function lets it be only one of them.",
        [_lowest_first, _highest_first],
        _like_elif,
    ),
    Mistake(
        "Your function takes the smallest and largest coordinates first, which gives "
        "corners of the box round the polygon. They need not be vertices at all.",
        [_box_corners, lambda polygon, axis: sorted(_box_corners(polygon, axis))],
    ),
    Mistake(
        "Your function acts as if the first and last vertices made the ends of the shadow. "
        "The list goes round the outline, not along the axis.",
        [lambda p, axis: p[[0, -1]] @ axis, lambda p, axis: _span(p[[0, -1]] @ axis)],
    ),
    Mistake(
        "Your function leaves out a vertex, and goes wrong when that one ends the shadow. "
        "Check where your loop starts and stops.",
        [lambda p, axis: _span(p[1:] @ axis), lambda p, axis: _span(p[:-1] @ axis)],
    ),
    Mistake(
        "Your function multiplies the coordinates but never adds the two products. "
        "In NumPy, `*` is not the dot product.",
        [lambda polygon, axis: _span((polygon * axis).ravel())],
    ),
    Mistake(
        "Your positions are never negative. A vertex can land on either side of the "
        "0 mark, and the sign says which.",
        [lambda polygon, axis: _span(abs(polygon @ axis))],
    ),
]


SHADOW_BUG_HUNT = [
    Mistake(
        "The axis is a mirror image of the light's direction, so it is at right angles "
        "to the light only by luck. Their dot product should be 0 for every light.",
        [blocks_with_bug, _blocks_on(lambda x, y: (y, x))],
    ),
    Mistake(
        "The axis runs along the light. Shadows fall on a wall that faces the light.",
        [_blocks_on(lambda x, y: (x, y))],
    ),
    Mistake(
        "Your function is wrong only where the line just touches the polygon. Touching "
        "counts. Check your comparisons, and any division that could round a tie away.",
        [_grazing_passes],
        lambda got, right, p, point, light: right and not _grazing_passes(p, point, light),
    ),
]


CAR_SHADOW = [
    Mistake(
        "Your function is right only when the car has not turned. It acts as if sine and "
        "cosine took degrees, and in Python they do not.",
        [_car_with(to_radians=float)],
    ),
    Mistake(
        "Your car turns clockwise. At 30° its nose should be higher than its tail.",
        [_car_with(to_radians=lambda degrees: -math.radians(degrees))],
    ),
    Mistake(
        "Your shadows are twice as long as they should be. "
        "How far is it from the centre of the car to its nose?",
        [_car_with(reach=lambda along, across: 2 * abs(along) + 2 * abs(across))],
    ),
    Mistake(
        "Your function always uses the same pair of opposite corners. "
        "Which corners end the shadow depends on the axis.",
        [
            _car_with(reach=lambda along, across: along + across),
            _car_with(reach=lambda along, across: along - across),
            _car_with(reach=lambda along, across: abs(along + across)),
            _car_with(reach=lambda along, across: abs(along - across)),
        ],
    ),
    Mistake(
        "Your step to the side of the car is not at right angles to its length. "
        "A mirror image is not a quarter turn.",
        [_car_with(side=lambda x, y: (x, -y)), _car_with(side=lambda x, y: (y, x))],
    ),
    Mistake(
        "That is the shadow of a line from nose to tail. The width casts a shadow too.",
        [_car_with(reach=lambda along, across: abs(along))],
    ),
    Mistake(
        "Your shadows have the right length, but all are centred on the 0 mark. "
        "Where does the car's centre land?",
        [lambda center, *rest: car_shadow(0 * center, *rest)],
    ),
]
