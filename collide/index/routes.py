"""The boxes in a tree that a moving box may meet, roughly in the order that it reaches them.

A long move is searched a stretch at a time, each longer than the last, so that an early hit
saves looking at the rest.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from collide.index.tree import BoxTree, Found, Index, descend
from collide.techniques.arithmetic import least, most
from collide.techniques.boxes import Interval, Sides, boxes_overlap
from collide.techniques.exact import ROUNDING, TINY
from collide.techniques.rays import slab
from collide.techniques.tree import Tree
from collide.techniques.types import Array, Flag, Number, Pair, Value
from collide.techniques.vectors import direction_of

GROWTH = 3  # of each stretch over the one before


def margin(a: Sides, b: Sides) -> Value:
    """More than rounding can move anything, in a sum that involves these two boxes."""
    return 4 * ROUNDING * sum(map(abs, a + b)) + TINY


def swept(box: Sides, heading: Pair, near: Number, far: Number, slack: Number) -> Sides:
    """The box round a box that moves from `near` to `far` times the heading."""
    x0, x1, y0, y1 = heading[0] * near, heading[0] * far, heading[1] * near, heading[1] * far
    left, bottom = box.left + least(x0, x1) - slack, box.bottom + least(y0, y1) - slack
    return Sides(left, bottom, box.right + most(x0, x1) + slack, box.top + most(y0, y1) + slack)


def _moves(a: Sides, b: Sides) -> Sides:
    """The box of all the moves that would make `a` touch `b`."""
    return Sides(b.left - a.right, b.bottom - a.top, b.right - a.left, b.top - a.bottom)


def _within(a: Sides, heading: Pair, slack: Number, b: Sides) -> Interval:
    """The distances ahead between which `a` touches `b`."""
    left, bottom, right, top = _moves(a, b)
    across = slab(0.0, heading[0], left - slack, right + slack)
    up = slab(0.0, heading[1], bottom - slack, top + slack)
    return Interval(most(most(across.low, up.low), 0.0), least(across.high, up.high))


def _in_line(a: Sides, heading: Pair, slack: Number, b: Sides) -> Flag:
    """Would `a` touch `b` if it went on for ever, forwards or back? False for an empty box."""
    (left, bottom, right, top), (dx, dy) = _moves(a, b), heading
    off = dx * (bottom + top) - dy * (left + right)
    return abs(off) <= abs(dx) * (top - bottom) + abs(dy) * (right - left) + 2 * slack


def one_route(a: Sides, motion: Pair, tree: BoxTree, limit: Callable[[], float]) -> Iterator[int]:
    """For one box. `limit()` gives the latest time that is still of interest."""
    if not tree.count:
        return
    slack, travel = margin(a, tree.sides), math.hypot(*motion)
    if travel * limit() <= tree.stride:
        yield from tree.near(swept(a, motion, 0.0, limit(), slack))
        return
    heading, stride, seen = direction_of(motion), tree.stride + slack, set[int]()
    near, leave = _within(a, heading, slack, tree.sides)
    while near <= (stop := min(leave, travel * limit() + slack)):
        far = min(near + stride, stop)
        boxes = tree.near(swept(a, heading, near, far, slack), partial(_in_line, a, heading, slack))
        yield from (box for box in boxes if box not in seen)
        seen.update(boxes)
        if far == stop:
            break
        near, stride = far, stride * GROWTH


def many_routes(
    a: Tree, i: Index, motion: Pair, b: BoxTree, j: Index, limit: Array
) -> Iterator[Found]:
    """For top boxes `i` against top boxes `j`: a leaf of `a`, a box of `b` and the pair's number.

    The caller lowers `limit`, the latest time of interest for each pair, as it finds hits.
    """
    if not b.count:
        return
    start, goal = Sides(*a[-1].take(i, axis=1)), Sides(*b.levels[-1].take(j, axis=1))
    (dx, dy), travel, slack = direction_of(motion), np.hypot(*motion), margin(start, goal)
    if len(a) == 1 and (travel * limit <= b.stride).all():  # one short stretch covers every move
        boxes, each = np.array(swept(start, motion, 0.0, limit, slack)), np.arange(len(i))
        for pair, leaf, _ in descend([boxes], b.levels, (each, j, each)):
            yield i[pair], b.named(leaf), pair
        return
    near, leave = _within(start, (dx, dy), slack, goal)
    stride = b.stride + slack if len(b.levels[-1][0]) == 1 else np.full(len(i), np.inf)

    def keep(p: Sides, q: Sides, pair: Index) -> Flag:
        kept = boxes_overlap(_moves(p, q), Sides(*stretch.take(pair, axis=1)))
        return kept & _in_line(p, (dx[pair], dy[pair]), slack[pair], q)

    while (going := near <= (stop := np.minimum(leave, travel * limit + slack))).any():
        todo = np.flatnonzero(going)
        far = np.minimum(near + stride, stop)
        stretch = np.array(swept(Sides(0.0, 0.0, 0.0, 0.0), (dx, dy), near, far, slack))
        for leaf_a, leaf_b, pair in descend(a, b.levels, (i[todo], j[todo], todo), keep):
            yield leaf_a, b.named(leaf_b), pair
        near, stride = np.where(far < stop, far, np.nan), stride * GROWTH
