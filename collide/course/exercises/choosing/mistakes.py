"""The known mistakes of lesson 10, choosing a method."""

import math
from itertools import product

import numpy as np

from collide import Box, Mask
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.choosing import spin_radius, tight_box, touch_with_bug
from collide.course.exercises.choosing.cases import across, half_diagonal
from collide.course.exercises.choosing.pictures import frame_of
from collide.techniques.boxes import boxes_overlap
from collide.techniques.pixels import shared_pixels
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import following, length


def box_between(low: Vector, high: Vector) -> tuple[float, ...]:
    return (*low, *np.subtract(high, low))


def _circles(radius: Function, middle: float = 0.5, strict: bool = False) -> Function:
    def test(a: Box, b: Box) -> bool:
        p, q = ((c.x + middle * c.width, c.y + middle * c.height) for c in (a, b))
        spare = radius(a.width, a.height) + radius(b.width, b.height) - math.dist(p, q)
        return spare > 0 if strict else spare >= 0

    return test


def window(a: Mask, b: Mask) -> np.ndarray:
    return shared_pixels(a.pixels, b.pixels, (b.x - a.x, b.y - a.y))


def in_window(count: Function) -> Function:
    """A function that finds the window properly, and then works out `count(a, b)`."""
    return lambda a, b: count(a, b) if window(a, b).size else None


def _filled(mask: Mask) -> Mask:
    return Mask(np.ones_like(mask.pixels), mask.x, mask.y)


def _either_solid(a: Mask, b: Mask) -> int:
    return int((window(a, _filled(b)) | window(_filled(a), b)).sum())


def _alike(a: Mask, b: Mask) -> int:
    return int((window(a, _filled(b)) == window(_filled(a), b)).sum())


def _from_corners(a: Mask, b: Mask) -> int:
    rows, columns = window(a, b).shape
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
    return int(window(a, b).sum()) if boxes_overlap(frame_of(a).sides, frame_of(b).sides) else None


def _to_edges(polygon: Array, center: Array) -> np.ndarray:
    return across(polygon, center) / length(following(polygon) - polygon)


TIGHT_BOX = [
    Mistake(
        "Your last two numbers say where the box ends. They should say how large it is.",
        [lambda v: (*v.min(axis=0), *v.max(axis=0))],
    ),
    Mistake(
        "Your box always reaches to 0, as it does when a running minimum or maximum "
        "starts there. What if the whole shape lies to one side of the origin?",
        [
            lambda v: box_between(v.min(axis=0), v.max(axis=0, initial=0)),
            lambda v: box_between(v.min(axis=0, initial=0), v.max(axis=0, initial=0)),
        ],
    ),
    Mistake(
        "Your box runs from one vertex to another. The vertex with the smallest x need "
        "not be the one with the smallest y.",
        [lambda v: box_between(min(v.tolist()), max(v.tolist()))],
    ),
    Mistake(
        "Your function takes vertices[0] for the xs and vertices[1] for the ys. "
        "Print them: each is a row, and you need the columns.",
        [lambda v: tight_box(v[:2].T)],
    ),
]


SPIN_RADIUS = [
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
]


FIRST_TEST_BUG_HUNT = [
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
        [_circles(half_diagonal, middle=0)],
    ),
    Mistake(
        "Your function is wrong only where the circles just touch, and touching counts.",
        [_circles(half_diagonal, strict=True)],
    ),
    Mistake(
        "Your function tests the boxes themselves. That is a sound test, but the one "
        "to be mended compares their circles.",
        [lambda a, b: bool(boxes_overlap(a.sides, b.sides))],
    ),
]


BOX_THEN_PIXELS = [
    Mistake(
        "Your function goes on to the pixels when the boxes only touch. A window with "
        "no width, or no height, has no pixel in it.",
        [_touching_frames_count],
    ),
    Mistake(
        "Your counts are right, but you return 0 where there is no window at all. "
        "Those are the pairs that the boxes should settle on their own.",
        [lambda a, b: window(a, b).sum()],
        lambda got, right, a, b: got == 0 and right is None,
    ),
    Mistake(
        "Your function returns None for some pairs that do have a window. When there is "
        "a window but no shared pixel, the answer is a count like any other.",
        [lambda a, b: window(a, b).sum() or None],
    ),
    Mistake(
        "Your function counts every pixel of the window, solid or clear. "
        "That is the cost of the test, and not its result.",
        [in_window(lambda a, b: window(a, b).size)],
    ),
    Mistake(
        "Your function counts a pixel that is solid in only one of the masks.",
        [in_window(_either_solid)],
    ),
    Mistake(
        "Your function counts the pixels where the masks agree. Two clear pixels agree too.",
        [in_window(_alike)],
    ),
    Mistake(
        "Your window is the right size, but you read it from the top left of both masks. "
        "It lies at a different place in each.",
        [in_window(_from_corners)],
    ),
    Mistake(
        "Your function is right for square masks, and mixes up the width and height of "
        "the others. Print `a.pixels.shape` for a wide one.",
        [_width_first(sliced=True), _width_first(sliced=False)],
    ),
    Mistake(
        "Your function stops at the first shared pixel. A game could, but here you are "
        "asked for all of them.",
        [in_window(lambda a, b: int(window(a, b).any()))],
    ),
]


FAIR_RADIUS = [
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
        [lambda v, center: abs(across(v, center)).min()],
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
]
