"""Exercises for lesson 03, shadows."""

import math
import random
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Polygon, Segment, overlaps
from collide.course.answers import INTERVAL, NUMBER, VECTOR, YES_OR_NO, close
from collide.course.cases import MANY_SIDED, OCTAGON, Case, convex_polygon, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import sat
from collide.techniques.vectors import Points, Vector, cross, dot, length, perpendicular, unit
from collide.view import draw, ink
from collide.view.style import GREY, INK, MISS, A, B

Span = tuple[float, float]

KITE = vertices((-1.5, -1), (1, -1.5), (2, 1), (-0.5, 1.5))
UNIT_AXES = [(1, 0), (0, 1), (-1, 0), (0, -1), (0.8, 0.6), (0.6, -0.8), (-0.6, 0.8), (-0.8, -0.6)]
SLANTED = np.array([0.8, 0.6])


# References


def turn_right(v: Vector) -> Vector:
    """Return the vector v after a quarter turn clockwise."""
    x, y = v
    return (y, -x)


def position_along(point: Vector, axis: Vector) -> float:
    """Return how far along the axis the point's shadow lands. The axis has any length but 0."""
    size = np.hypot(axis[0], axis[1])
    return (point[0] * axis[0] + point[1] * axis[1]) / size


def polygon_shadow(vertices: Points, axis: Vector) -> Span:
    """Return (low, high), the ends of the polygon's shadow on an axis of length 1."""
    positions = [x * axis[0] + y * axis[1] for x, y in vertices]
    return min(positions), max(positions)


def blocks_light(vertices: Points, point: Vector, light: Vector) -> bool:
    """Return True if the polygon meets the endless line through point in the direction light."""
    x, y = light
    axis = (-y, x)
    positions = vertices @ axis
    return positions.min() <= point @ axis <= positions.max()


def blocks_with_bug(vertices: Points, point: Vector, light: Vector) -> bool:
    """Return True if the polygon meets the endless line through point in the direction light."""
    x, y = light
    axis = (x, -y)
    positions = vertices @ axis
    return positions.min() <= point @ axis <= positions.max()


def car_shadow(center: Vector, length: float, width: float, degrees: float, axis: Vector) -> Span:
    """Return (low, high), the ends of a turned rectangle's shadow on an axis of length 1."""
    x, y = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    reach = length / 2 * abs(axis @ (x, y)) + width / 2 * abs(axis @ (-y, x))
    return center @ axis - reach, center @ axis + reach


# Known wrong solutions


def _running(low: float | None, high: float | None, either: bool = False) -> Function:
    """A loop that keeps the lowest and highest so far. None starts at the first position."""

    def wrong(polygon: Points, axis: Vector) -> Span:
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


def _highest_first(polygon: Points, axis: Vector) -> Span:
    """The same loop with `elif`, testing for a new highest before a new lowest."""
    low, high = _lowest_first(polygon, -axis)
    return -high, -low


def _like_elif(got: Span, right: Span, polygon: Points, axis: Vector) -> bool:
    """Either loop, with any large number standing in for infinity."""
    known = _lowest_first(polygon, axis), _highest_first(polygon, axis)
    return any(close(np.clip(got, -50, 50), np.clip(span, -50, 50)) for span in known)


def _box_corners(polygon: Points, axis: Vector) -> Span:
    return polygon.min(axis=0) @ axis, polygon.max(axis=0) @ axis


def _span(positions: Any) -> Span:
    return min(positions), max(positions)


def _blocks_on(axis_for: Function) -> Function:
    def wrong(polygon: Points, point: Vector, light: Vector) -> bool:
        axis = axis_for(*light)
        low, high = _span(polygon @ axis)
        return low <= point @ axis <= high

    return wrong


def _grazing_passes(polygon: Points, point: Vector, light: Vector) -> bool:
    low, high = _span(cross(light, polygon - point))
    return low < 0 < high


def _car_with(
    to_radians: Function = math.radians,
    side: Function = lambda x, y: (-y, x),
    reach: Function = lambda along, across: abs(along) + abs(across),
) -> Function:
    def wrong(center: Vector, long: float, wide: float, degrees: float, axis: Vector) -> Span:
        x, y = math.cos(to_radians(degrees)), math.sin(to_radians(degrees))
        half = reach(long / 2 * (axis @ (x, y)), wide / 2 * (axis @ side(x, y)))
        return center @ axis - half, center @ axis + half

    return wrong


# Cases, and ways to draw them


def _vector_cases(rng: random.Random) -> Iterator[Case]:
    for v in product([-4, -1, 0, 2, 3], [-3, -2, 0, 1, 4]):
        if all(v) or sum(v) in (-4, 3, 4):
            yield (np.array(v, float),)


def _point_cases(rng: random.Random) -> Iterator[Case]:
    axes = [(1, 0), (0, 2), (-2, 0), (4, 3), (3, 4), (-3, 4), (4, -3), (-4, -3), (2, 1), (0.6, 0.8)]
    for axis, _ in product(axes, range(5)):
        point = rng.choice([-4, -2, 1, 3, 5]), rng.choice([-3, -1, 2, 4])
        yield np.array(point, float), np.array(axis, float)


def _polygon_cases(rng: random.Random) -> Iterator[Case]:
    for axis in np.array(UNIT_AXES, float):
        yield from [(OCTAGON, axis), (MANY_SIDED, axis)]
        for shift in [1, 1, 1, -2, -2, -7, -7, (3, -6)]:
            yield convex_polygon(rng) + shift, axis


def _light_cases(rng: random.Random) -> Iterator[Case]:
    lights = [(1, 0), (0, -1), (1, 1), (1, -1), (2, 1), (-1, 2), (3, -1), (-2, -3)]
    for light, _ in product(np.array(lights, float), range(4)):
        polygon = convex_polygon(rng) + rng.choice([0, 0, -6])
        order = cross(light, polygon).argsort()
        for grazed, outwards in (polygon[order[0]], -1), (polygon[order[-1]], 1):
            point = grazed + rng.choice([-1, 1]) * light
            if not light.all():  # a slanted graze would fail a unit axis, through rounding
                yield polygon, point, light
            yield polygon, point + outwards * np.sign(perpendicular(light)), light
        yield polygon, (2 * polygon[order[1]] + polygon[order[0]] + polygon[order[-1]]) / 4, light


def _car_cases(rng: random.Random) -> Iterator[Case]:
    for axis, degrees in product(UNIT_AXES, [0, 30, 90, 135, 200, 300]):
        center = np.array([rng.choice([-5, -2, 1, 3]), rng.choice([-3, 1, 2])], float)
        yield center, rng.choice([4, 5, 6]), rng.choice([1, 2, 3]), degrees, np.array(axis, float)


def _car(center: Vector, long: float, wide: float, degrees: float) -> Polygon:
    return Polygon(Box(-long / 2, -wide / 2, long, wide).rotated(degrees).moved(*center).vertices)


def _line_meets(polygon: Points, point: Vector, light: Vector) -> bool:
    return overlaps(Polygon(polygon), Segment(point - 64 * light, point + 64 * light))


def _leave_room(ax: Axes, points: Points) -> None:
    """An unseen mark that keeps the top left corner clear for the checker's key."""
    corner = min(points[:, 0].min(), 0) - 2, max(points[:, 1].max(), 0) + 1
    ink.line(ax, [corner, corner], alpha=0)


def _draw_vector(ax: Axes, v: Vector) -> None:
    _leave_room(ax, np.array([v, perpendicular(v), -perpendicular(v)]))
    ink.arrow(ax, (0, 0), v, A)
    ink.label(ax, v + 0.4 * unit(v), "v", A, bold=True)


def _draw_axis(ax: Axes, points: Points, axis: Vector) -> None:
    """The axis through the origin, and a dotted line to it from each point."""
    feet = np.outer(points @ unit(axis), unit(axis))
    _leave_room(ax, np.concatenate([points, feet]))
    ink.line(ax, [-40 * axis, 40 * axis], GREY, width=1.2, endless=True)
    ink.line(ax, np.stack([points, feet], axis=1), GREY, width=1.4, style="dotted")
    ink.dots(ax, (0, 0), size=5)
    ink.arrow(ax, (0, 0), axis, INK, width=2)
    ink.label(ax, axis / 2 - 0.6 * perpendicular(unit(axis)), "axis", backing=True)


def _draw_point(ax: Axes, point: Vector, axis: Vector) -> None:
    _draw_axis(ax, point[None], axis)
    ink.dots(ax, point, A, size=11)


def _draw_polygon(ax: Axes, polygon: Points, axis: Vector) -> None:
    draw(ax, polygon)
    _draw_axis(ax, polygon, axis)


def _draw_light(ax: Axes, polygon: Points, point: Vector, light: Vector) -> None:
    draw(ax, polygon)
    ink.line(ax, [point - 40 * light, point + 40 * light], B, endless=True)
    ink.arrow(ax, point, point + 1.3 * unit(light), B, width=3)
    ink.dots(ax, point, B, size=10)


def _mark_position(ax: Axes, position: float, color: str, point: Vector, axis: Vector) -> None:
    ink.dots(ax, position * unit(axis), color, size=11, marker="o" if color == MISS else "D")


def _mark_span(ax: Axes, span: Span, color: str, *case: Any) -> None:
    """The right shadow and a wrong one lie on opposite sides of the axis."""
    axis = case[-1]
    lane = (0.12 if color == MISS else -0.12) * perpendicular(axis)
    ink.line(ax, np.outer(span, axis) + lane, color, width=5)


BACKWARDS = "Your two ends are the right ones, in the wrong order. The low end comes first."

EXERCISES = [
    Exercise(
        name="turn-right",
        statement="""
            `(-y, x)` turns a vector to the left. Write `turn_right(v)`, which returns `v` after a
            quarter turn the other way: clockwise, with y pointing up. Start with `x, y = v`.
            """,
        reference=turn_right,
        why="A right turn is opposite a left turn, so it is `(-y, x)` with both signs changed.",
        answer=VECTOR,
        cases=_vector_cases,
        hints=[
            "Draw (3, 1) on squared paper, turn it clockwise, and read off where it points.",
            "The left turn and the right turn point in opposite directions.",
        ],
        mistakes=[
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
        ],
        package=lambda v: -perpendicular(v),
        scenes={"one vector": lambda x, y: (np.array([x, y]),)},
        picture=_draw_vector,
        mark=lambda ax, got, color, v: ink.arrow(ax, (0, 0), got, color),
    ),
    Exercise(
        name="position-along",
        statement="""
            Write `position_along(point, axis)`. Return where the point's shadow lands on the axis,
            as a true distance from the 0 mark, negative if it lands behind that mark. Both
            arguments are NumPy arrays `(x, y)`, and `axis` need not have length 1.
            """,
        reference=position_along,
        why="The dot product is the position times the axis's length, so one division undoes that.",
        answer=NUMBER,
        cases=_point_cases,
        hints=[
            "Start with the dot product. Try the point (3, 2) on the axes (1, 0) and (2, 0).",
            "Those two axes point the same way, so the answers should agree. What is the factor?",
            "`np.hypot(x, y)` is the length of `(x, y)`.",
        ],
        mistakes=[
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
        ],
        package=lambda point, axis: dot(point, unit(axis)),
        scenes={"axis (4, 3)": lambda x, y: (np.array([x, y]), np.array([4.0, 3.0]))},
        picture=_draw_point,
        mark=_mark_position,
    ),
    Exercise(
        name="polygon-shadow",
        statement="""
            Write `polygon_shadow(vertices, axis)`. `vertices` is a NumPy array with one `(x, y)`
            in each row, and `axis` has length 1. Return the ends of the shadow as `(low, high)`.
            """,
        reference=polygon_shadow,
        why="Every point of an edge lands between the edge's two ends, so the lowest and highest "
        "vertices are the ends of the whole shadow.",
        answer=INTERVAL,
        cases=_polygon_cases,
        hints=[
            "You cannot tell in advance which vertices make the ends, so find where each lands.",
            "`for x, y in vertices` visits them all. Collect their positions in a list.",
            "Python's `min` and `max` both take a list.",
        ],
        mistakes=[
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
            Mistake(BACKWARDS, [lambda polygon, axis: polygon_shadow(polygon, axis)[::-1]]),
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
        ],
        package=sat.shadow,
        scenes={
            "slanted axis": lambda x, y: (KITE + (x, y), SLANTED),
            "x axis": lambda x, y: (KITE + (x, y), np.array([1.0, 0.0])),
        },
        picture=_draw_polygon,
        mark=_mark_span,
    ),
    Exercise(
        name="shadow-bug-hunt",
        statement="""
            A line of light passes through `point` in the direction `light`, and has no ends.
            `blocks_light(vertices, point, light)` should return `True` if the polygon is in its
            way, or just touches it. The idea is sound: the whole line lands on one spot of the
            wall, so ask whether that spot is in the shadow. It passed every test with the light
            at 45°, but fails in the game. Mend one line.
            """,
        reference=blocks_light,
        bug=blocks_with_bug,
        why="The line lands on one spot only if the axis is perpendicular to it. `(x, -y)` is a "
        "mirror image, which is perpendicular only on the diagonals.",
        answer=YES_OR_NO,
        cases=_light_cases,
        hints=[
            "What angle should there be between the light and the axis?",
            "Print `light @ axis`. What should it be, and for which lights is it?",
            "Look again at the dashed line in part 1.",
        ],
        mistakes=[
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
        ],
        package=_line_meets,
        scenes={
            "light from above": lambda x, y: (KITE, np.array([x, y]), np.array([0.0, -1.0])),
            "shallow light": lambda x, y: (KITE, np.array([x, y]), np.array([3.0, -1.0])),
            "light at 45°": lambda x, y: (KITE, np.array([x, y]), np.array([1.0, -1.0])),
        },
        picture=_draw_light,
    ),
    Exercise(
        name="car-shadow",
        statement="""
            A racing game stores a car as a rectangle: its `center`, its `length`, its `width`, and
            the `degrees` that it has turned anticlockwise. At 0° its length lies along x. Write
            `car_shadow(center, length, width, degrees, axis)`, which returns `(low, high)` on an
            axis of length 1. Can you do it without finding the four corners?
            """,
        reference=car_shadow,
        why="A corner is half a length forwards or back, plus half a width left or right. The "
        "farthest one takes both steps the way that helps, which is what `abs` does.",
        answer=INTERVAL,
        cases=_car_cases,
        hints=[
            "The car points along `(cos, sin)` of its angle. `np.cos` and `np.sin` want radians.",
            "A quarter turn of that points to its side. How do you walk from centre to corner?",
            "Each of those two steps moves the shadow by a dot product, and can go either way.",
        ],
        mistakes=[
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
            Mistake(BACKWARDS, [lambda *case: car_shadow(*case)[::-1]]),
        ],
        package=lambda *case: sat.shadow(_car(*case[:4]).vertices, case[4]),
        scenes={"turned by 70°": lambda x, y: (np.array([x, y]), 4, 2, 70, SLANTED)},
        picture=lambda ax, *case: _draw_polygon(ax, _car(*case[:4]).vertices, case[4]),
        mark=_mark_span,
    ),
]
