"""Exercises for lesson 01, boxes."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, product
from operator import le, lt
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, overlaps
from collide.course.answers import YES_OR_NO, numbers
from collide.course.cases import Case, rectangle
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.boxes import draw_boxes, draw_interval
from collide.techniques.boxes import Interval, Sides, boxes_overlap_strictly, gap
from collide.view import ink
from collide.view.style import A, B

Rectangle = tuple[float, float, float, float]

BLOCKS = {"two blocks": lambda x, y: (Box(-2, -1, 4, 3), Box(x, y, 2, 1.5))}
BARS = {"two bars": lambda x, y: (Box(-3, 0, 7, 1), Box(x, y, 1.5, 3))}
NESTED = {"small and large": lambda x, y: (Box(0, 0, 1, 1), Box(x, y, 4, 3))}


# References


def intervals_overlap(a_low: float, a_high: float, b_low: float, b_high: float) -> bool:
    """Return True if the two intervals overlap or touch."""
    return a_high >= b_low and b_high >= a_low


def boxes_overlap(a: Box, b: Box) -> bool:
    """Return True if the boxes a and b overlap or touch."""
    along_x = a.x + a.width >= b.x and b.x + b.width >= a.x
    along_y = a.y + a.height >= b.y and b.y + b.height >= a.y
    return along_x and along_y


def blocked(a: Box, b: Box) -> bool:
    """Return True if the player a overlaps the tile b. Touching does not count."""
    apart_x = a.x + a.width <= b.x or a.x >= b.x + b.width
    apart_y = a.y + a.height <= b.y or a.y >= b.y + b.height
    return not (apart_x or apart_y)


def blocked_with_bug(a: Box, b: Box) -> bool:
    """Return True if the player a overlaps the tile b. Touching does not count."""
    apart_x = a.x + a.width <= b.x or a.x >= b.x + b.width
    apart_y = a.y + a.height <= b.y or a.y > b.y + b.height
    return not (apart_x or apart_y)


def shared_box(a: Box, b: Box) -> Rectangle | None:
    """Return (x, y, width, height) of the region in both boxes, or None if they are apart."""
    left, right = max(a.x, b.x), min(a.x + a.width, b.x + b.width)
    bottom, top = max(a.y, b.y), min(a.y + a.height, b.y + b.height)
    if left > right or bottom > top:
        return None
    return left, bottom, right - left, top - bottom


# Known wrong solutions. Most come with < as often as with <=, so both are listed.


def _sides(box: Box) -> Sides:
    return Sides(box.x, box.y, box.x + box.width, box.y + box.height)


def _size_as_corner(box: Box) -> Sides:
    return Sides(box.x, box.y, box.width, box.height)


def _sized(width: str, height: str) -> Function:
    return lambda box: Sides(
        box.x, box.y, box.x + getattr(box, width), box.y + getattr(box, height)
    )


def _centered(box: Box) -> Sides:
    dx, dy = box.width / 2, box.height / 2
    return Sides(box.x - dx, box.y - dy, box.x + dx, box.y + dy)


def _hanging(box: Box) -> Sides:
    return Sides(box.x, box.y - box.height, box.x + box.width, box.y)


def _test(
    signs: Sequence[Function], combine: Function = all, readers: Sequence[Function] = (_sides,) * 2
) -> Function:
    """The four comparisons, each with its own sign, on the sides that `readers` find."""

    def wrong(a: Box, b: Box) -> bool:
        p, q = readers[0](a), readers[1](b)
        ends = [(q.left, p.right), (p.left, q.right), (q.bottom, p.top), (p.bottom, q.top)]
        return bool(combine([sign(*pair) for sign, pair in zip(signs, ends)]))

    return wrong


def _combined(*ways: Function) -> list[Function]:
    return [_test([sign] * 4, way) for way in ways for sign in (le, lt)]


def _only(*choices: Sequence[int]) -> list[Function]:
    return _combined(*(lambda held, kept=kept: all(held[i] for i in kept) for kept in choices))


def _misread(*readers: Function) -> list[Function]:
    """Either box or both may have been misread."""
    pairs = [pair for r in readers for pair in [(r, r), (r, _sides), (_sides, r)]]
    return [_test([sign] * 4, readers=pair) for pair in pairs for sign in (le, lt)]


def _holds(box: Box, x: float, y: float, sign: Function) -> bool:
    left, bottom, right, top = _sides(box)
    return bool(sign(left, x) and sign(x, right) and sign(bottom, y) and sign(y, top))


def _corner_tests(*orders: Sequence[int], corners: int = 4) -> list[Function]:
    """Is a corner inside? Each order is 1 for a's corners in b, -1 for b's in a, or both."""

    def inside(a: Box, b: Box, sign: Function) -> bool:
        points = list(product((a.x, a.x + a.width), (a.y, a.y + a.height)))
        return any(_holds(b, x, y, sign) for x, y in points[:corners])

    def test(ways: Sequence[int], sign: Function) -> Function:
        return lambda a, b: any(inside(a, b, sign) if w > 0 else inside(b, a, sign) for w in ways)

    return [test(ways, sign) for ways in orders for sign in (le, lt)]


def _end_inside(a_low: float, a_high: float, b_low: float, b_high: float) -> bool:
    return b_low <= a_low <= b_high or b_low <= a_high <= b_high


def _by_angle(dx: float, dy: float) -> tuple[float, float]:
    angle = math.atan2(dy, dx)
    return math.cos(angle), math.sin(angle)


def _by_length(dx: float, dy: float) -> tuple[float, float]:
    return dx / math.hypot(dx, dy), dy / math.hypot(dx, dy)


def _by_length_or_zero(dx: float, dy: float) -> tuple[float, float]:
    return _by_length(dx, dy) if dx or dy else (0, 0)


def _far_point(aim: Function, sign: Function) -> Function:
    def wrong(a: Box, b: Box) -> bool:
        dx, dy = aim(b.x - a.x, b.y - a.y)
        return _holds(b, a.x + dx * a.width, a.y + dy * a.height, sign)

    return wrong


def _one_size(a: Box, b: Box) -> bool:
    return abs(a.x - b.x) <= a.width and abs(a.y - b.y) <= a.height


def _borrowing(size: str) -> Function:
    """On one axis, b is given a's size."""

    def wrong(a: Box, b: Box) -> bool:
        sizes = {"width": b.width, "height": b.height, size: getattr(a, size)}
        return boxes_overlap(a, Box(b.x, b.y, sizes["width"], sizes["height"]))

    return wrong


def _just_touching(got: Any, right: Any, a: Box, b: Box) -> bool:
    return boxes_overlap(a, b) and not blocked(a, b)


def _backwards(function: Function) -> Function:
    return lambda a, b: function(b, a)


MIXED_RULES = [_test(signs) for signs in product((le, lt), repeat=4) if len(set(signs)) == 2]
BOX_MISTAKES = [
    Mistake(
        "Your function acts as if it looked for one box's corners in the other, or for the ends of "
        "its shadows in the other's. A large box can swallow a small one and keep all its own "
        "corners outside. Looking both ways for corners still misses a cross: rule out a gap.",
        _corner_tests([1], [-1]),
    ),
    Mistake(
        "Your function reports a hit only when a corner of one box is in the other. Two bars in a "
        "cross overlap with all eight corners outside. What do their shadows do?",
        _corner_tests([1, -1]),
    ),
    Mistake(
        "Your function acts as if a box were just the point (x, y), and asks whether that point is "
        "in the other box. Two boxes can overlap without either covering that corner.",
        _corner_tests([1], [-1], [1, -1], corners=1),
    ),
    Mistake(
        "Your function acts as if it aimed a ray from a's corner towards b's, and tested only the "
        "point where the ray ends. That point can overshoot a small box, or pass beside the "
        "overlap. No single point aimed like that can stand for the whole of a.",
        [
            _far_point(*how)
            for how in product((_by_angle, _by_length, _by_length_or_zero), (le, lt))
        ],
    ),
    Mistake(
        "Your function looks along only one axis. A bird high above a house shares its shadow on "
        "x, and does not hit it. How many shadows does a box have?",
        _only((0, 1), (2, 3)),
    ),
    Mistake(
        "Your function is satisfied when the shadows overlap on either axis. Two boxes at the same "
        "height do that from a mile apart. Look at how you join the answers for x and y.",
        _combined(lambda held: all(held[:2]) or all(held[2:])),
    ),
    Mistake(
        "Your function says True for every pair. Two boxes can never fail all four comparisons at "
        "once, so look at your `and`s and `or`s. How many must fail to prove a miss?",
        [lambda a, b: True],
    ),
    Mistake(
        "Your function makes only two of the four comparisons, one on each axis. On either axis "
        "there are two ways to have a gap, because either box can come first.",
        _only(*product((0, 1), (2, 3))),
    ),
    Mistake(
        "Your function notices a gap on three sides of a, but not on the fourth. One comparison "
        "is missing, or can never fail. On which side is b in the picture?",
        _only(*combinations(range(4), 3)),
    ),
    Mistake(
        "Your function takes width and height for the position of the far corner. They are "
        "lengths. Where is the right side of a box that starts at x = 10 and is 3 wide?",
        _misread(_size_as_corner),
    ),
    Mistake(
        "Your function acts as if a width and a height had changed places, which only squares "
        "would forgive. Check which size goes with x, and which with y, for both boxes.",
        _misread(_sized("height", "width"), _sized("width", "width"), _sized("height", "height")),
    ),
    Mistake(
        "Your function takes (x, y) for the centre of a box. Here it is the corner with the "
        "smallest x and y, so the box reaches a whole width to the right, and none to the left.",
        _misread(_centered),
    ),
    Mistake(
        "Your function hangs a box down from y. Here y is the smallest y in the box, whichever way "
        "up it is drawn. Where does that put the other side?",
        _misread(_hanging),
    ),
    Mistake(
        "Your function uses the size of one box for both, which works only when they are the same "
        "size. Each box's far side depends on its own width or height.",
        [
            test
            for one in (_one_size, _borrowing("width"), _borrowing("height"))
            for test in (one, _backwards(one))
        ],
    ),
]
OPPOSITE = (
    "Every one of your answers is the opposite of the right one. "
    "The question is whether they overlap, not whether there is a gap."
)


def _shared(
    sides: Function = _sides, apart: Function = lambda w, h: w < 0 or h < 0, far: bool = False
) -> Function:
    def wrong(a: Box, b: Box) -> Rectangle | None:
        p, q = sides(a), sides(b)
        x, y = max(p.left, q.left), max(p.bottom, q.bottom)
        right, top = min(p.right, q.right), min(p.top, q.top)
        if apart(right - x, top - y):
            return None
        return (x, y, right, top) if far else (x, y, right - x, top - y)

    return wrong


def _corner_to_corner(a: Box, b: Box) -> Rectangle | None:
    size = a.x + a.width - b.x, a.y + a.height - b.y
    return (b.x, b.y, *size) if boxes_overlap(a, b) else None


def _round_both(a: Box, b: Box) -> Rectangle:
    x, y = min(a.x, b.x), min(a.y, b.y)
    return x, y, max(a.x + a.width, b.x + b.width) - x, max(a.y + a.height, b.y + b.height) - y


# Cases, and ways to read and draw answers


def _interval_pairs(rng: random.Random) -> Iterator[Case]:
    for shift in 0, -9:
        for a, b in product(combinations(range(shift, shift + 5), 2), repeat=2):
            yield (*a, *b)
    yield from [(0, 1.25, 1.5, 3), (1.5, 3, 0, 1.25), (0, 1.75, 1.5, 3), (0, 30, 11, 12)]


def _box_pairs(rng: random.Random) -> Iterator[Case]:
    block = Box(1, 2, 3, 2)
    awkward = [
        *((block, Box(x, y, 2, 1)) for x in (-2, -1, 0, 3, 4, 5) for y in (0, 1, 2, 4, 5)),
        (block, block),
        (Box(0, 1, 3, 1), Box(1, 0, 1, 3)),  # a cross
        (Box(0, 4, 14, 1), Box(9, 0, 1, 12)),
        (Box(0, 0, 3, 3), Box(1, 1, 1, 1)),  # containment
        (Box(0, 0, 100, 100), Box(10, 10, 5, 5)),
        *((block, Box(x, 2, 1.5, 1)) for x in (3.75, 4.25)),  # closer than one whole unit
        *((block, Box(1, y, 1, 1.5)) for y in (3.75, 4.25)),
    ]
    for a, b in awkward:
        yield from [(a, b), (b, a)]
    for _ in range(120):
        x, y = rng.choice([(0, 0), (0, 0), (-3, -2), (-12, -11), (-9, 3)])
        yield tuple(
            Box(x + rng.randint(0, 5), y + rng.randint(0, 5), rng.randint(1, 5), rng.randint(1, 5))
            for _ in "ab"
        )


FOUR_NUMBERS = numbers("four numbers, (x, y, width, height)", 4)


def _read_box(value: Any) -> Any:
    """A Box is as good as its four numbers."""
    if isinstance(value, Box):
        value = value.x, value.y, value.width, value.height
    return FOUR_NUMBERS.read(value)


def _package_shared(a: Box, b: Box) -> Rectangle | None:
    corner = np.maximum(a.sides[:2], b.sides[:2])
    size = np.minimum(a.sides[2:], b.sides[2:]) - corner
    return (*corner, *size) if overlaps(a, b) else None


def _draw_intervals(ax: Axes, a_low: float, a_high: float, b_low: float, b_high: float) -> None:
    for name, low, high, y, color in ("a", a_low, a_high, 1, A), ("b", b_low, b_high, 0.5, B):
        draw_interval(ax, Interval(low, high), y, color)
        ink.line(ax, [[(x, y), (x, 0)] for x in (low, high)], color, width=1.2, style="dotted")
        ink.label(ax, (low, y), name, color, bold=True, offset=(-11, 0))


def _draw_pair(ax: Axes, a: Box, b: Box) -> None:
    draw_boxes(ax, a, b, "ab", shade=False)  # `explore` keeps shading for wrong answers


def _mark_box(ax: Axes, box: Rectangle, color: str, *_: Box) -> None:
    corners = rectangle(*box)
    ink.fill(ax, corners, None, edge=color, width=3.5)
    ink.dots(ax, corners[0], color)


EXERCISES = [
    Exercise(
        name="intervals-overlap",
        statement="""
            Write `intervals_overlap(a_low, a_high, b_low, b_high)`. One interval runs from `a_low`
            up to `a_high`, and the other from `b_low` up to `b_high`. Return `True` if they
            overlap or touch.
            """,
        reference=intervals_overlap,
        why="Each comparison rules out one of the two ways to have a gap.",
        answer=YES_OR_NO,
        cases=_interval_pairs,
        hints=[
            "There are only two ways to miss. Write each as a comparison of two ends.",
            "One way is `a_high < b_low`. What is the other? A hit is neither of them.",
        ],
        mistakes=[
            Mistake(
                "Your function is wrong only where the intervals just touch. An interval includes "
                "its ends, so one shared number is a hit. Look at how you compare the ends.",
                [lambda al, ah, bl, bh: ah > bl and bh > al],
                lambda got, right, al, ah, bl, bh: ah == bl or bh == al,
            ),
            Mistake(
                "Your function asks whether one interval has an end inside the other. A long "
                "interval can cover a short one and stick out at both ends. Rule out a gap.",
                [_end_inside, lambda al, ah, bl, bh: _end_inside(bl, bh, al, ah)],
            ),
            Mistake(
                "Your function asks whether one particular end is inside the other interval. "
                "That finds only two of the four kinds of hit. Rule out a gap.",
                [
                    lambda al, ah, bl, bh: al <= bl <= ah,
                    lambda al, ah, bl, bh: al <= bh <= ah,
                    lambda al, ah, bl, bh: bl <= al <= bh,
                    lambda al, ah, bl, bh: bl <= ah <= bh,
                ],
            ),
            Mistake(
                "One of your comparisons faces the wrong way. For a hit, each interval's high end "
                "must reach the other's low end. Read both of yours aloud.",
                [
                    lambda al, ah, bl, bh: ah >= bl and al >= bh,
                    lambda al, ah, bl, bh: bl >= ah and bh >= al,
                ],
            ),
            Mistake(
                "Your function sees a gap only when the intervals come in one order. "
                "Either of them can be the one on the left.",
                [lambda al, ah, bl, bh: ah >= bl, lambda al, ah, bl, bh: bh >= al],
            ),
            Mistake(
                "Your function says True for every pair. No pair can have a gap on both sides at "
                "once, so look at the word that joins your two comparisons.",
                [lambda al, ah, bl, bh: ah >= bl or bh >= al],
            ),
            Mistake(OPPOSITE, [lambda al, ah, bl, bh: ah < bl or bh < al]),
        ],
        package=lambda al, ah, bl, bh: gap(Interval(al, ah), Interval(bl, bh)) <= 0,
        scenes={
            "short b": lambda x, y: (-2, 2, x - 0.5, x + 0.5),
            "long b": lambda x, y: (-1, 1, x - 2.5, x + 2.5),
        },
        picture=_draw_intervals,
    ),
    Exercise(
        name="boxes-overlap",
        statement="""
            Write `boxes_overlap(a, b)`. Each box has `.x`, `.y`, `.width` and `.height`, and
            `(x, y)` is its bottom left corner. Work out the right and the top, or use
            `.sides.right` and `.sides.top`. Return `True` if the boxes overlap or touch.
            """,
        reference=boxes_overlap,
        why="Two comparisons rule out a gap on x and two rule out a gap on y, and with no gap on "
        "either axis the boxes share a point.",
        answer=YES_OR_NO,
        cases=_box_pairs,
        hints=[
            "Start with the shadows. On x, box `a` covers `a.x` to `a.x + a.width`.",
            "Your `intervals_overlap` can compare the shadows on x, and again on y.",
            "A gap on either axis is a miss. So on how many axes must the shadows overlap?",
        ],
        mistakes=[
            Mistake(
                "Your function follows the strict rule: it is wrong only where the boxes just "
                "touch. Here a shared side or corner is a hit. What if two ends are equal?",
                [blocked],
            ),
            Mistake(
                "Your function counts some touches as hits and others as misses. Here they are all "
                "hits. Check that each of your comparisons treats equal ends in the same way.",
                MIXED_RULES,
                _just_touching,
            ),
            *BOX_MISTAKES,
            Mistake(OPPOSITE, [lambda a, b: not boxes_overlap(a, b)]),
            Mistake(
                "Your function answers the opposite question, whether the boxes are apart, and it "
                "counts touching as apart. It should say True for a hit, and touching is a hit.",
                [lambda a, b: not blocked(a, b)],
            ),
        ],
        package=overlaps,
        scenes=BARS | BLOCKS | NESTED,
        picture=_draw_pair,
    ),
    Exercise(
        name="tiles-bug-hunt",
        statement="""
            A platform game stops the player `a` whenever `blocked(a, b)` is `True` for some tile
            `b`. It is meant to follow the **strict** rule. The player can slide down walls and
            skim along ceilings, but sticks fast on landing. Find the bug and mend it.
            """,
        reference=blocked,
        bug=blocked_with_bug,
        why="These comparisons look for a miss, and under the strict rule a touch is a miss, so "
        "all four must be true when the ends are equal.",
        answer=YES_OR_NO,
        cases=_box_pairs,
        hints=[
            "Sketch a player standing on a tile. Which two sides are at the same height?",
            "Put `a = Box(0, 1, 1, 1)` and `b = Box(0, 0, 1, 1)` through the code by hand.",
            "Each comparison is one way to miss. Do all four count equal ends as a miss?",
        ],
        mistakes=[
            Mistake(
                "Your function mixes the two rules: a touch is a miss on some sides of the tile "
                "and a hit on others. Which comparison deals with the sides that meet here?",
                [blocked_with_bug, *MIXED_RULES],
                _just_touching,
            ),
            Mistake(
                "Your function follows the touching rule on every side, so the player now sticks "
                "to walls and ceilings too. In this game, boxes that only touch are apart.",
                [boxes_overlap],
            ),
            *BOX_MISTAKES,
            Mistake(OPPOSITE, [lambda a, b: not blocked(a, b)]),
        ],
        package=lambda a, b: boxes_overlap_strictly(a.sides, b.sides),
        scenes={"player and tile": lambda x, y: (Box(x, y, 1.5, 2), Box(-2, -1, 4, 2))},
        picture=_draw_pair,
    ),
    Exercise(
        name="shared-box",
        statement="""
            The region that two boxes share is itself a box. Write `shared_box(a, b)` to return its
            `(x, y, width, height)`, or `None` if the boxes are apart. Touching counts again: boxes
            that only touch share a box whose width or height is 0.
            """,
        reference=shared_box,
        why="On each axis the shared part begins at the later beginning and stops at the earlier "
        "end. If it would stop before it begins, there is a gap.",
        answer=replace(FOUR_NUMBERS, read=_read_box).or_none("when they are apart"),
        cases=_box_pairs,
        hints=[
            "Take one axis at a time. What do the intervals from 1 to 5 and from 3 to 8 share?",
            "Try a short interval inside a long one too. `max` and `min` cover every arrangement.",
            "If the shared part's left is greater than its right, what does that tell you?",
        ],
        mistakes=[
            Mistake(
                "Your last two numbers are the position of the far corner. "
                "The question asks for a width and a height.",
                [_shared(far=True)],
            ),
            Mistake(
                "Your function is wrong only where the boxes just touch. They still share a side "
                "or a corner there, which is a box with no width or no height.",
                [_shared(apart=lambda w, h: w <= 0 or h <= 0)],
                _just_touching,
            ),
            Mistake(
                "Your function is right for boxes that meet, but returns a box for some that are "
                "apart. What happens to your width or height when just one axis has a gap?",
                [_shared(apart=lambda w, h: False), _shared(apart=lambda w, h: w < 0 and h < 0)],
                lambda got, right, a, b: right is None,
            ),
            Mistake(
                "Your function assumes that the shared box begins where one box begins and ends "
                "where the other ends. Which box supplies each side depends on how they lie.",
                [_corner_to_corner, _backwards(_corner_to_corner)],
            ),
            Mistake(
                "Your box holds everything that is in either box. "
                "The shared box holds only what is in both.",
                [_round_both, lambda a, b: _round_both(a, b) if boxes_overlap(a, b) else None],
            ),
            Mistake(
                "Your function takes the width and height of a and b for the position of their "
                "far corners. They are lengths, measured from (x, y).",
                [_shared(_size_as_corner)],
            ),
        ],
        package=_package_shared,
        scenes=BLOCKS | BARS | NESTED,
        picture=_draw_pair,
        mark=_mark_box,
    ),
]
