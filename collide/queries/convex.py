"""Exact overlap of convex shapes: which tests a pair goes through, cheapest first."""

from functools import cache

import numpy as np

from collide.queries.guesses import guess, surely_inside
from collide.queries.rows import Index, Rows, Stage, chunks, prepared, sieve
from collide.shapes.basic import Box, Circle, Point
from collide.shapes.shape import Shape
from collide.techniques.boxes import Sides, boxes_overlap, gap
from collide.techniques.circles import circle_box_overlap, circle_segment_overlap, circles_overlap
from collide.techniques.exact import ROUNDING, TINY, as_fractions, as_integers, reaches
from collide.techniques.sat import candidate_axes, cast_shadows, shadow
from collide.techniques.vectors import Flag, Number, Points, following, xy

Verdict = tuple[Flag, Flag]  # surely a hit, surely a miss
CROWD = 300  # pairs; with fewer, the shortcuts cost more than they save


def convex_overlaps(
    a: Shape, b: Shape, batch: tuple[int, ...], rows: tuple[Index, Index] | None = None
) -> Flag:
    """`overlaps` for convex shapes, row by row or for chosen pairs of rows."""
    if type(b) is Circle:
        a, b, rows = b, a, rows and (rows[1], rows[0])
    first, second = prepared(a), prepared(b)
    counts = first.corners.shape[1], second.corners.shape[1]
    return sieve(first, second, batch, _stages(type(a), type(b), *counts, batch > (CROWD,)), rows)


@cache
def _stages(a: type, b: type, a_count: int, b_count: int, crowd: bool) -> list[Stage]:
    if a in (Box, Point) and b in (Box, Point):
        return [(_boxes, 2)]
    sat_cost = max(a_count, b_count) * (a_count + b_count)
    if a is not Circle:
        shortcuts: list[Stage] = [(_good_guess, a_count + b_count)]
        return [(_bounds, 2), *(shortcuts if crowd else []), (_sat, sat_cost)]
    if b in (Circle, Point):
        return [(_bounds, 2), (_circles, 4)]
    if b is Box:
        return [(_bounds, 2), (_circle_box, 4)]
    return [(_bounds, 2), (_circle_outline, 4 * b_count), (_center_inside, sat_cost)]


def _certain(hit: Flag) -> Verdict:
    return hit, hit ^ True


def _boxes(a: Rows, b: Rows) -> Verdict:
    return _certain(boxes_overlap(a.sides, b.sides))


def _bounds(a: Rows, b: Rows) -> Verdict:
    return False, boxes_overlap(a.sides, b.sides) ^ True


def _slack(a: Rows, b: Rows) -> Number:
    """No length worked out from these shapes is off by this much."""
    return (a.magnitude + b.magnitude) * ROUNDING + TINY


def _good_guess(a: Rows, b: Rows) -> Verdict:
    """Any axis with a gap proves a miss, and any point in both proves a hit. Try one of each."""
    slack = _slack(a, b)
    with np.errstate(all="ignore"):  # a guess that comes out as NaN proves nothing
        axis, point = guess(a.sketch, b.sketch)
        hit = surely_inside(point, a.sketch, slack) & surely_inside(point, b.sketch, slack)
        return hit, gap(shadow(a.corners, axis), shadow(b.corners, axis)) > slack


def joined(*lists: Points) -> Points:
    """Lists of vectors end to end, where a single shape's list serves for a whole batch."""
    if lists[0].ndim == 2:
        return np.concatenate(lists)
    count = max(points.shape[1] for points in lists)
    planes = [np.broadcast_to(p.transpose(2, 0, 1), (2, len(p), count)) for p in lists]
    whole = np.empty((2, sum(map(len, lists)), count))
    return np.concatenate(planes, axis=1, out=whole).transpose(1, 2, 0)


def _sat(a: Rows, b: Rows) -> Verdict:
    gaps = cast_shadows(a.corners, b.corners, joined(a.axes, b.axes)).gaps
    widest, slack = gaps.max(axis=0), _slack(a, b)
    hit, unsure = widest <= 0, abs(widest) <= slack
    if np.count_nonzero(unsure):
        hit = np.array(hit)
        one, other = (np.broadcast_to(s.corners, (len(s.corners), *hit.shape, 2)) for s in (a, b))
        close = (gaps >= -slack)[:, unsure]
        hit[unsure] = _sat_on_integers(one[:, unsure], other[:, unsure], close)
    return hit, ~hit


def _sat_on_integers(a: Points, b: Points, close: np.ndarray) -> np.ndarray:
    """The same test with no rounding, on just the axes where it was `close`."""
    a, b = as_integers(a, b)
    axes = candidate_axes(a, b)
    close = close & np.logical_or(*xy(axes != 0))
    hit = np.ones(close.shape[1], bool)
    axis, pair = np.nonzero(close)
    for part in chunks(len(pair), len(a) + len(b)):
        i, j = axis[part], pair[part]
        hit[j[cast_shadows(a[:, j], b[:, j], axes[None, i, j]).gaps[0] > 0]] = False
    return hit


def _center_inside(circle: Rows, polygon: Rows) -> Verdict:
    """A circle that does not reach the outline can still lie wholly inside it."""
    x, y = xy(circle.corners[0])
    hit = _sat(circle, polygon)[0] & boxes_overlap(Sides(x, y, x, y), polygon.sides)
    return hit, ~hit


def _size(a: Rows, b: Rows) -> Number:
    """At least the distance across two shapes whose bounds overlap."""
    widths = [s.right - s.left + (s.top - s.bottom) for s in (a.sides, b.sides)]
    return widths[0] + widths[1] + 4 * (a.radius + b.radius)


def _circles(a: Rows, b: Rows) -> Verdict:
    # The sum of the radii would round, so b's travels separately, as a point.
    def test(radius: Number, center_a: Points, center_b: Points, other: Points) -> Flag:
        return circles_overlap(center_a, radius, center_b, other[..., 0])

    points = [a.corners[0], b.corners[0], np.asarray(b.radius)[..., None]]
    return _certain(reaches(test, a.radius, _size(a, b), points))


def _circle_box(circle: Rows, box: Rows) -> Verdict:
    def test(radius: Number, center: Points, low: Points, high: Points) -> Flag:
        return circle_box_overlap(center, radius, Sides(*xy(low), *xy(high)))

    points = [circle.corners[0], box.corners[0], box.corners[2]]
    return _certain(reaches(test, circle.radius, _size(circle, box), points))


def circle_reaches_edges(center: Points, radius: Number, start: Points, end: Points) -> Flag:
    """`circle_segment_overlap`, exactly."""

    def test(radius: Number, center: Points, start: Points, end: Points) -> Flag:
        return circle_segment_overlap(center, radius, start, end)

    size = np.add(*xy(abs(start - center) + abs(end - center))) + radius
    return reaches(test, radius, size, [center, start, end], as_fractions)


def _circle_outline(circle: Rows, polygon: Rows) -> Verdict:
    start, end = polygon.corners, following(polygon.corners)
    return circle_reaches_edges(circle.corners[0], circle.radius, start, end).any(axis=0), False
