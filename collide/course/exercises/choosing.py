"""Exercises for lesson 10, choosing a method."""

import math
import random
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Mask
from collide.course.answers import NUMBER, YES_OR_NO, numbers
from collide.course.cases import MANY_SIDED, OCTAGON, Case, convex_polygon, rectangle, vertices
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.circles import circles_overlap, way_to_segment
from collide.techniques.pixels import shared_pixels
from collide.techniques.vectors import Points, Vector, cross, following, length
from collide.view import Panel, draw, ink
from collide.view.style import HIT, A, B

# References


def tight_box(vertices: Points) -> tuple[float, float, float, float]:
    """Return (x, y, width, height) for the smallest box that holds the vertices."""
    xs, ys = vertices[:, 0], vertices[:, 1]
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def spin_radius(vertices: Points, pivot: Vector) -> float:
    """Return the radius of the smallest circle about pivot that holds the polygon."""
    return max(math.hypot(x - pivot[0], y - pivot[1]) for x, y in vertices)


def might_touch(a: Box, b: Box) -> bool:
    """Return True if the bounding circles of the boxes a and b overlap or touch."""
    dx = (b.x + b.width / 2) - (a.x + a.width / 2)
    dy = (b.y + b.height / 2) - (a.y + a.height / 2)
    radius_a = math.hypot(a.width, a.height) / 2
    radius_b = math.hypot(b.width, b.height) / 2
    return math.hypot(dx, dy) <= radius_a + radius_b


def touch_with_bug(a: Box, b: Box) -> bool:
    """Return True if the bounding circles of the boxes a and b overlap or touch."""
    dx = (b.x + b.width / 2) - (a.x + a.width / 2)
    dy = (b.y + b.height / 2) - (a.y + a.height / 2)
    radius_a = max(a.width, a.height) / 2
    radius_b = max(b.width, b.height) / 2
    return math.hypot(dx, dy) <= radius_a + radius_b


def box_then_pixels(a: Mask, b: Mask) -> int | None:
    """Return None if the masks have no window, or else how many solid pixels they share."""
    left, right = max(a.x, b.x), min(a.x + a.pixels.shape[1], b.x + b.pixels.shape[1])
    top, bottom = max(a.y, b.y), min(a.y + a.pixels.shape[0], b.y + b.pixels.shape[0])
    if left >= right or top >= bottom:
        return None
    count = 0
    for y in range(top, bottom):
        for x in range(left, right):
            if a.pixels[y - a.y, x - a.x] and b.pixels[y - b.y, x - b.x]:
                count += 1
    return count


def fair_radius(vertices: Points, center: Vector) -> float:
    """Return the radius of the largest circle about center that fits in the convex polygon."""
    distances = []
    for i in range(len(vertices)):
        x, y = vertices[i] - vertices[i - 1]
        position = (center - vertices[i]) @ (-y, x)
        distances.append(abs(position) / math.hypot(x, y))
    return min(distances)


# Known wrong solutions


def _box_between(low: Vector, high: Vector) -> tuple[float, ...]:
    return (*low, *np.subtract(high, low))


def _circles(radius: Function, middle: float = 0.5, strict: bool = False) -> Function:
    def test(a: Box, b: Box) -> bool:
        p, q = ((c.x + middle * c.width, c.y + middle * c.height) for c in (a, b))
        spare = radius(a.width, a.height) + radius(b.width, b.height) - math.dist(p, q)
        return spare > 0 if strict else spare >= 0

    return test


def _half_diagonal(width: float, height: float) -> float:
    return math.hypot(width, height) / 2


def _frame(mask: Mask) -> Box:
    return Box(mask.x, mask.y, *mask.pixels.shape[::-1])


def _window(a: Mask, b: Mask) -> np.ndarray:
    return shared_pixels(a.pixels, b.pixels, (b.x - a.x, b.y - a.y))


def _in_window(count: Function) -> Function:
    """A function that finds the window properly, and then works out `count(a, b)`."""
    return lambda a, b: count(a, b) if _window(a, b).size else None


def _filled(mask: Mask) -> Mask:
    return Mask(np.ones_like(mask.pixels), mask.x, mask.y)


def _either_solid(a: Mask, b: Mask) -> int:
    return int((_window(a, _filled(b)) | _window(_filled(a), b)).sum())


def _alike(a: Mask, b: Mask) -> int:
    return int((_window(a, _filled(b)) == _window(_filled(a), b)).sum())


def _from_corners(a: Mask, b: Mask) -> int:
    rows, columns = _window(a, b).shape
    return int((a.pixels[:rows, :columns] & b.pixels[:rows, :columns]).sum())


def _width_first(sliced: bool) -> Function:
    """Takes `shape` for (width, height). A slice and a loop overrun a mask in different ways."""

    def wrong(a: Mask, b: Mask) -> int | None:
        left, top = max(a.x, b.x), max(a.y, b.y)
        right, bottom = np.min([np.add(m.pixels.shape, (m.x, m.y)) for m in (a, b)], axis=0)
        if left >= right or top >= bottom:
            return None
        if sliced:
            p, q = (m.pixels[top - m.y : bottom - m.y, left - m.x : right - m.x] for m in (a, b))
            return int((p & q).sum())
        places = product(range(left, right), range(top, bottom))
        return sum(all(m.pixels[y - m.y, x - m.x] for m in (a, b)) for x, y in places)

    return wrong


def _touching_frames_count(a: Mask, b: Mask) -> int | None:
    return int(_window(a, b).sum()) if boxes_overlap(_frame(a).sides, _frame(b).sides) else None


def _across(polygon: Points, center: Vector) -> np.ndarray:
    """The centre's signed distance from the line of each edge, times that edge's length."""
    return cross(following(polygon) - polygon, center - polygon)


def _to_edges(polygon: Points, center: Vector) -> np.ndarray:
    return _across(polygon, center) / length(following(polygon) - polygon)


# Cases, and ways to draw them


def _polygons(rng: random.Random) -> Iterator[Points]:
    yield from [rectangle(1, 2, 6, 2), rectangle(-9, -5, 8, 1), OCTAGON, MANY_SIDED[::-1]]
    for _ in range(40):
        yield convex_polygon(rng, 6) + (rng.choice([1, 1, -3, -8]), rng.choice([2, 2, -3, -9]))


def _spin_cases(rng: random.Random) -> Iterator[Case]:
    yield vertices((0, 0), (3, 0), (3, 4)), np.array([0.0, 0.0])
    for polygon in _polygons(rng):
        yield polygon, polygon.mean(axis=0).round() + (rng.randint(-1, 1), rng.randint(-1, 1))


def _box_pairs(rng: random.Random) -> Iterator[Case]:
    # Circles that touch exactly have whole diameters here, so that rounding cannot decide.
    for x, y in (4, 3), (5, 0), (0, -5), (-3, 4), (6, 0), (3, 2), (0, 0):
        yield Box(0, 0, 4, 3), Box(x, y, 4, 3)
    yield Box(0, 0, 8, 6), Box(1, 1, 1, 1)
    yield Box(0, 0, 2, 2), Box(2, 1, 2, 2)
    for _ in range(200):
        a, b = (
            Box(rng.randint(-4, 5), rng.randint(-4, 5), rng.randint(1, 7), rng.randint(1, 7))
            for _ in range(2)
        )
        reach = _half_diagonal(a.width, a.height) + _half_diagonal(b.width, b.height)
        if abs(math.dist(a.centroid, b.centroid) - reach) > 0.01:
            yield a, b


def _circles_touch(a: Box, b: Box) -> bool:
    p, q = ((c.x + c.width / 2, c.y + c.height / 2) for c in (a, b))
    radius_a, radius_b = (_half_diagonal(c.width, c.height) for c in (a, b))
    return bool(circles_overlap(p, radius_a, q, radius_b))


def _mask(rng: random.Random) -> Mask:
    """A small mask that reaches all four sides of its frame, so that the frame is its box."""
    rows, columns = rng.randint(2, 4), rng.randint(2, 5)
    while True:
        pixels = np.array([[rng.random() < 0.6 for _ in range(columns)] for _ in range(rows)])
        if pixels[[0, -1]].any(axis=1).all() and pixels[:, [0, -1]].any(axis=0).all():
            return Mask(pixels, rng.randint(-2, 2), rng.randint(-2, 2))


def _mask_pairs(rng: random.Random) -> Iterator[Case]:
    corner, ring = Mask([[1, 1], [1, 0]]), Mask([[1, 1, 1], [1, 0, 1], [1, 1, 1]])
    for x, y in (0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 2), (3, 0), (0, 3), (4, 4):
        yield from [(corner, corner.moved(x, y)), (corner.moved(x, y), corner)]
    yield from [(ring, Mask([[1]], 1, 1)), (Mask([[1]], 1, 1), ring)]
    yield from ((_mask(rng), _mask(rng)) for _ in range(120))


def _inner_cases(rng: random.Random) -> Iterator[Case]:
    for polygon in _polygons(rng):
        center = polygon.mean(axis=0).round()
        sides = _across(polygon, center)
        if (sides > 0).all() or (sides < 0).all():
            yield polygon, center


def _draw_with_point(ax: Axes, polygon: Points, point: Vector) -> None:
    draw(ax, polygon)
    ink.dots(ax, point)


def _draw_circled(ax: Axes, a: Box, b: Box) -> None:
    draw(ax, a, b, labels="ab")
    draw(ax, a.bounding_circle, b.bounding_circle, ghost=True, width=1.3)


def _draw_masks(ax: Axes, a: Mask, b: Mask) -> None:
    """Rows run down the page, so each mask is turned over."""
    a, b = (Mask(m.pixels[::-1], m.x, -m.y - len(m.pixels)) for m in (a, b))
    for mask, color in (a, A), (b, B):
        cells = np.argwhere(mask.pixels)[:, None, ::-1] + rectangle(mask.x, mask.y, 1, 1)
        ink.fill(ax, cells, color, alpha=0.45, edge="white", width=1)
    for mask, color, name, side in (a, A, "a", 0), (b, B, "b", 1):
        frame = _frame(mask)
        draw(ax, frame, color=color, ghost=True)
        corner, away = frame.vertices[3 - 2 * side], 9 * (2 * side - 1)
        ink.label(ax, corner, name, color, bold=True, offset=(away, -away))
    shared = a.shared(b)
    middles = np.argwhere(shared.pixels)[:, ::-1] + (shared.x + 0.5, shared.y + 0.5)
    if len(middles):
        ink.dots(ax, middles, HIT)


def _mark_box(ax: Axes, box: Any, color: str, polygon: Points) -> None:
    ink.fill(ax, rectangle(*box), None, edge=color, style="dashed")


def _mark_circle(ax: Axes, radius: float, color: str, polygon: Points, center: Vector) -> None:
    draw(ax, Circle(center, abs(radius)), color=color, ghost=True)


def _package_box(polygon: Points) -> tuple[float, ...]:
    sides = bounding_box(polygon)
    return _box_between(sides[:2], sides[2:])


DART = vertices((-3, -1), (3, -2), (1, 2))
ROOM = vertices((-6, -4), (6, -5), (8, 1), (5, 5), (-7, 4))
CUP = Mask([[1, 0, 0, 0, 1], [1, 0, 0, 0, 1], [1, 1, 0, 1, 1], [0, 1, 1, 1, 0]], -2, -2)
PLUS = Mask([[0, 1, 0], [1, 1, 1], [0, 1, 0]], -1, -1)

EXERCISES = [
    Exercise(
        name="tight-box",
        statement="""
            Write `tight_box(vertices)`. `vertices` is a NumPy array with one `(x, y)` in each
            row. Return the bounding box as four numbers, `(x, y, width, height)`, where `(x, y)`
            is the corner at which both coordinates are smallest.
            """,
        reference=tight_box,
        why="The box is the shape's shadow on x together with its shadow on y.",
        answer=numbers("four numbers, (x, y, width, height)", 4),
        cases=lambda rng: ((polygon,) for polygon in _polygons(rng)),
        hints=[
            "`vertices[:, 0]` holds every x, and `vertices[:, 1]` every y.",
            "The box begins at the smallest x. Its width is the way from there to the largest.",
        ],
        mistakes=[
            Mistake(
                "Your last two numbers say where the box ends. They should say how large it is.",
                [lambda v: (*v.min(axis=0), *v.max(axis=0))],
            ),
            Mistake(
                "Your box always reaches to 0, as it does when a running minimum or maximum "
                "starts there. What if the whole shape lies to one side of the origin?",
                [
                    lambda v: _box_between(v.min(axis=0), v.max(axis=0, initial=0)),
                    lambda v: _box_between(v.min(axis=0, initial=0), v.max(axis=0, initial=0)),
                ],
            ),
            Mistake(
                "Your box runs from one vertex to another. The vertex with the smallest x need "
                "not be the one with the smallest y.",
                [lambda v: _box_between(min(v.tolist()), max(v.tolist()))],
            ),
            Mistake(
                "Your function takes vertices[0] for the xs and vertices[1] for the ys. "
                "Print them: each is a row, and you need the columns.",
                [lambda v: tight_box(v[:2].T)],
            ),
        ],
        package=_package_box,
        scenes={"one loose vertex": lambda x, y: (vertices((-3, -4), (3, -5), (x, y)),)},
        mark=_mark_box,
    ),
    Exercise(
        name="spin-radius",
        statement="""
            A polygon spins about the point `pivot`. Write `spin_radius(vertices, pivot)`. Return
            the radius of the smallest circle, centred on the pivot, that holds the polygon at
            every angle.
            """,
        reference=spin_radius,
        why="Turning keeps each point's distance from the pivot, and the furthest point of a "
        "polygon is always a vertex.",
        answer=NUMBER,
        cases=_spin_cases,
        hints=[
            "There is no need to turn anything. What path does one vertex follow?",
            "Find each vertex's distance from the pivot. Which of them must the circle reach?",
        ],
        mistakes=[
            Mistake(
                "Your number is the square of the radius. Squares will do for a comparison, but "
                "this is a length.",
                [lambda v, pivot: spin_radius(v, pivot) ** 2],
            ),
            Mistake(
                "Your function measures from the origin. The polygon turns about the pivot.",
                [lambda v, pivot: spin_radius(v, (0, 0))],
            ),
            Mistake(
                "Your circle stops at the nearest vertex, and leaves the others outside.",
                [lambda v, pivot: length(v - pivot).min()],
            ),
            Mistake(
                "Your function rolls all the vertices into one length, as np.linalg.norm does "
                "when it is given no axis. You need a distance for each vertex.",
                [lambda v, pivot: np.linalg.norm(v - pivot)],
            ),
            Mistake(
                "Your function measures only along x and y. A vertex that lies on a slant from "
                "the pivot is further away than that, and pokes out of your circle.",
                [lambda v, pivot: abs(v - pivot).max(), lambda v, _: np.ptp(v, axis=0).max() / 2],
            ),
            Mistake(
                "Your circle is drawn round the bounding box, whose corners may be empty. "
                "Only the polygon has to fit.",
                [
                    lambda v, pivot: length(abs(v - pivot).max(axis=0)),
                    lambda v, _: length(np.ptp(v, axis=0)) / 2,
                ],
            ),
        ],
        package=lambda v, pivot: length(v - pivot).max(),
        scenes={"a loose pivot": lambda x, y: (DART, np.array([x, y]))},
        picture=_draw_with_point,
        mark=_mark_circle,
    ),
    Exercise(
        name="first-test-bug-hunt",
        statement="""
            A game's stand-in for each `Box` is its bounding circle. It runs the exact test only if
            `might_touch(a, b)` says that the circles overlap or touch. Players report that
            crates sometimes sink into each other. Find the bug and mend it, keeping the circles
            as small as they can be.
            """,
        reference=might_touch,
        bug=touch_with_bug,
        why="The furthest points of a box from its centre are its corners, half a diagonal away.",
        answer=YES_OR_NO,
        cases=_box_pairs,
        hints=[
            "A first test that loses real hits has a stand-in that does not hold its shape.",
            "Sketch a 2 by 2 box with the circle that the code gives it. What is left outside?",
            "How far is it from the centre of a box to a corner?",
        ],
        mistakes=[
            Mistake(
                "Your circles reach the sides of each box at most, and its corners stick out. "
                "A first test has to hold all of the shape, or it throws real hits away.",
                [
                    touch_with_bug,
                    _circles(lambda w, h: min(w, h) / 2),
                    _circles(lambda w, h: (w + h) / 4),
                ],
            ),
            Mistake(
                "Your circles do hold the boxes, so no real hit is lost. But they are larger "
                "than they need be, and let extra pairs through. The smallest passes through "
                "all four corners.",
                [
                    _circles(math.hypot),
                    _circles(max),
                    _circles(lambda w, h: (w + h) / 2),
                    _circles(lambda w, h: max(w, h) / math.sqrt(2)),
                ],
            ),
            Mistake(
                "Your circles are the right size, but each is centred on a corner of its box.",
                [_circles(_half_diagonal, middle=0)],
            ),
            Mistake(
                "Your function is wrong only where the circles just touch, and touching counts.",
                [_circles(_half_diagonal, strict=True)],
            ),
            Mistake(
                "Your function tests the boxes themselves. That is a sound test, but the one "
                "to be mended compares their circles.",
                [lambda a, b: bool(boxes_overlap(a.sides, b.sides))],
            ),
        ],
        package=_circles_touch,
        scenes={
            "two crates": lambda x, y: (Box(-2, -1.5, 4, 3), Box(x - 1, y - 0.75, 2, 1.5)),
            "a plank": lambda x, y: (Box(-3, -0.875, 6, 1.75), Box(x - 0.375, y - 0.5, 0.75, 1)),
        },
        picture=_draw_circled,
    ),
    Exercise(
        name="box-then-pixels",
        statement="""
            Write `box_then_pixels(a, b)` for two `Mask`s. `a.pixels[row, column]` is the pixel at
            `(a.x + column, a.y + row)`. If the boxes leave no window with a pixel in it, return
            `None`. Otherwise return the number of pixels that are solid in both masks, so that
            0 means a false hit by the boxes.
            """,
        reference=box_then_pixels,
        why="The window runs from the later start to the earlier end. Inside it, subtracting a "
        "mask's own position turns a place on the screen into that mask's row and column.",
        answer=NUMBER.or_none("when there is no window"),
        cases=_mask_pairs,
        hints=[
            "`a.pixels.shape` is `(rows, columns)`: the height comes first.",
            "Along x, the window runs from the larger of the two left sides up to, but not "
            "including, the smaller of the two right sides. It may be empty.",
            "The place `(x, y)` on the screen is `a.pixels[y - a.y, x - a.x]`.",
        ],
        mistakes=[
            Mistake(
                "Your function goes on to the pixels when the boxes only touch. A window with "
                "no width, or no height, has no pixel in it.",
                [_touching_frames_count],
            ),
            Mistake(
                "Your counts are right, but you return 0 where there is no window at all. "
                "Those are the pairs that the boxes should settle on their own.",
                [lambda a, b: _window(a, b).sum()],
                lambda got, right, a, b: got == 0 and right is None,
            ),
            Mistake(
                "Your function returns None for some pairs that do have a window. When there is "
                "a window but no shared pixel, the answer is a count like any other.",
                [lambda a, b: _window(a, b).sum() or None],
            ),
            Mistake(
                "Your function counts every pixel of the window, solid or clear. "
                "That is the cost of the test, and not its result.",
                [_in_window(lambda a, b: _window(a, b).size)],
            ),
            Mistake(
                "Your function counts a pixel that is solid in only one of the masks.",
                [_in_window(_either_solid)],
            ),
            Mistake(
                "Your function counts the pixels where the masks agree. "
                "Two clear pixels agree too.",
                [_in_window(_alike)],
            ),
            Mistake(
                "Your window is the right size, but you read it from the top left of both masks. "
                "It lies at a different place in each.",
                [_in_window(_from_corners)],
            ),
            Mistake(
                "Your function is right for square masks, and mixes up the width and height of "
                "the others. Print `a.pixels.shape` for a wide one.",
                [_width_first(sliced=True), _width_first(sliced=False)],
            ),
            Mistake(
                "Your function stops at the first shared pixel. A game could, but here you are "
                "asked for all of them.",
                [_in_window(lambda a, b: int(_window(a, b).any()))],
            ),
        ],
        package=_in_window(lambda a, b: _window(a, b).sum()),
        scenes={"cup and plus": lambda x, y: (CUP, PLUS.moved(x - 0.5, -y - 0.5))},
        picture=_draw_masks,
        panel=Panel(grid=False),
    ),
    Exercise(
        name="fair-radius",
        statement="""
            Give the player a stand-in that can never make a false hit. Write
            `fair_radius(vertices, center)`. The polygon is convex, listed either way round, and
            `center` is inside it. Return the radius of the largest circle about `center` that
            stays within the polygon.
            """,
        reference=fair_radius,
        why="A growing circle stops at the nearest edge, and the distance to an edge's line is "
        "measured along its normal, scaled to length 1.",
        answer=NUMBER,
        cases=_inner_cases,
        hints=[
            "Let the circle grow. What does it meet first, a vertex or an edge?",
            "On an edge's normal, the whole edge lands at one position. How far from there does "
            "the centre land?",
            "Positions are true distances only when the normal has length 1.",
        ],
        mistakes=[
            Mistake(
                "Your circle grows until it meets a vertex. By then it has crossed an edge.",
                [lambda v, center: length(v - center).min()],
            ),
            Mistake(
                "Your function measures to the middle of each edge. "
                "The nearest point of an edge is seldom there.",
                [lambda v, center: length((v + following(v)) / 2 - center).min()],
            ),
            Mistake(
                "Each of your distances is multiplied by the length of its edge. "
                "How long are your normals?",
                [lambda v, center: abs(_across(v, center)).min()],
            ),
            Mistake(
                "Your distances come out negative for polygons that are listed one way round. "
                "A normal may point in or out.",
                [
                    lambda v, center: _to_edges(v, center).min(),
                    lambda v, center: (-_to_edges(v, center)).min(),
                ],
            ),
            Mistake(
                "Your function skips the edge from the last vertex back to the first.",
                [lambda v, center: abs(_to_edges(v, center))[:-1].min()],
            ),
        ],
        package=lambda v, center: length(way_to_segment(center, v, following(v))).min(),
        scenes={"a loose centre": lambda x, y: (ROOM, np.array([x, y]))},
        picture=_draw_with_point,
        mark=_mark_circle,
    ),
]
