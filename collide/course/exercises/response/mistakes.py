"""The known mistakes of lesson 13, bounce and slide."""

from functools import partial
from operator import le, lt

import numpy as np

from collide import Box, contact
from collide.course.checker.declaration import Function, Mistake
from collide.course.exercises.response import (
    Velocities,
    bounce,
    closing_speed,
    slide,
    walk,
    wall_with_bug,
)
from collide.techniques.boxes import boxes_overlap, boxes_overlap_strictly
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length, unit


def _bounce_with(
    closing: Function = lambda u, v, n: max((u - v) @ n, 0),
    factor: Function = lambda e: 1 + e,
    shares: Function = lambda a, b: (b / (a + b), a / (a + b)),
) -> Function:
    def wrong(u: Array, v: Array, n: Array, mass_a: float, mass_b: float, e: float) -> Velocities:
        change, (for_a, for_b) = factor(e) * closing(u, v, n) * n, shares(mass_a, mass_b)
        return u - for_a * change, v + for_b * change

    return wrong


def _when_closing(wrong: Function) -> Function:
    return lambda u, v, n, *rest: wrong(u, v, n, *rest) if (u - v) @ n > 0 else (u, v)


def _whole_velocity(u: Array, v: Array, n: Array, a: float, b: float, e: float) -> Velocities:
    change = (1 + e) * (u - v) / (a + b)
    return u - b * change, v + a * change


def _normal_part_only(u: Array, v: Array, n: Array, *rest: float) -> Velocities:
    new_u, new_v = bounce(u, v, n, *rest)
    return (new_u @ n) * n, (new_v @ n) * n


def _one_after_the_other(u: Array, v: Array, n: Array, a: float, b: float, e: float) -> Velocities:
    u = u - (1 + e) * b / (a + b) * ((u - v) @ n) * n
    return u, v + (1 + e) * a / (a + b) * ((u - v) @ n) * n


def _no_brackets(u: Array, v: Array, n: Array, a: float, b: float, e: float) -> Velocities:
    j = (1 + e) * max((u - v) @ n, 0) / 1 / a + 1 / b
    return u - j / a * n, v + j / b * n


def _no_direction(u: Array, v: Array, n: Array, a: float, b: float, e: float) -> Velocities:
    j = (1 + e) * max((u - v) @ n, 0) / (1 / a + 1 / b)
    return u - j / a, v + j / b


def _guarded(wrong: Function) -> Function:
    return lambda u, n, *rest: wrong(u, n, *rest) if u @ n > 0 else u


def _at_full_speed(d: Array, n: Array) -> Array:
    left = slide(d, n)
    return unit(left) * length(d) if length(left) > 1e-9 else left


def _flipped(box: Box) -> Box:
    return Box(box.y, box.x, box.height, box.width)


def _y_first(player: Box, motion: Vector, tiles: list[Box]) -> Vector:
    return walk(_flipped(player), motion[::-1], list(map(_flipped, tiles)))[::-1]


def _both_from_the_start(player: Box, motion: Vector, tiles: list[Box]) -> Vector:
    return walk(player, (motion[0], 0), tiles)[0], walk(player, (0, motion[1]), tiles)[1]


def _pushed_out(player: Box, motion: Vector, tiles: list[Box]) -> Vector:
    player = player.moved(*motion)
    for tile in tiles:
        if boxes_overlap_strictly(tile.sides, player.sides):
            player = player.moved(*contact(tile, player).push)
    return player.x, player.y


def _end_only(
    player: Box,
    motion: Vector,
    tiles: list[Box],
    overlap: Function = boxes_overlap_strictly,
    undo: bool = False,
) -> Vector:
    for axis, step in enumerate(motion):
        before, player = player, player.moved(*np.eye(2)[axis] * step)
        for tile in tiles:
            if step and overlap(tile.sides, player.sides):
                face = axis + 2 * (step < 0)
                back = tile.sides[face] - player.sides[(face + 2) % 4]
                player = before if undo else player.moved(*np.eye(2)[axis] * back)
    return player.x, player.y


def _touch_blocks(
    player: Box, motion: Vector, tiles: list[Box], axes: tuple[int, ...], by_corner: bool
) -> Vector:
    """With `<=` for moves along `axes`. `by_corner` tells the sides apart as the solution does."""
    for axis, step in enumerate(motion):
        own, other, before = player.sides, 1 - axis, le if axis in axes else lt
        for tile in (each.sides for each in tiles):
            if before(own[other], tile[other + 2]) and before(tile[other], own[other + 2]):
                ahead, behind = tile[axis] - own[axis + 2], tile[axis + 2] - own[axis]
                if tile[axis] > own[axis] if by_corner else ahead >= 0:
                    step = min(step, ahead)
                elif by_corner or behind <= 0:
                    step = max(step, behind)
        player = player.moved(*np.eye(2)[axis] * step)
    return player.x, player.y


def _blocked_from_behind(player: Box, motion: Vector, tiles: list[Box], recheck: bool) -> Vector:
    """`recheck` takes the direction from the shortened step, not from the motion."""
    for axis, step in enumerate(motion):
        own, other = player.sides, 1 - axis
        for tile in (each.sides for each in tiles):
            way = step if recheck else motion[axis]
            if way and own[other] < tile[other + 2] and tile[other] < own[other + 2]:
                ahead, behind = tile[axis] - own[axis + 2], tile[axis + 2] - own[axis]
                step = min(step, ahead) if way > 0 else max(step, behind)
        player = player.moved(*np.eye(2)[axis] * step)
    return player.x, player.y


NO_DIRECTION = (
    "Your function takes a plain number from a vector, so NumPy takes it from both x and y. "
    "The change needs a direction as well as a size."
)
PARTING = (
    "Your function also bounces things that are already moving apart, which turns them back "
    "towards each other. That is how bodies stick. What is the closing speed in this case?"
)


CLOSING_SPEED = [
    Mistake(
        "Your function adds the velocities. Two cars in convoy, at the same speed, "
        "are not closing at all.",
        [lambda u, v, n: (u + v) @ n],
    ),
    Mistake(
        "Your function measures the whole difference between the velocities. "
        "Motion across the normal brings the surfaces no closer.",
        [lambda u, v, n: length(u - v)],
    ),
    Mistake(
        "Your function is never negative. Keep the sign: it is what tells closing from "
        "moving apart.",
        [lambda u, v, n: abs((u - v) @ n), lambda u, v, n: max((u - v) @ n, 0)],
    ),
    Mistake(
        "A speed is a single number. Between two arrays, `@` gives one and `*` does not. "
        "Python also does both of those before it subtracts, unless you use brackets.",
        [lambda u, v, n: (u - v) * n, lambda u, v, n: u - v @ n],
    ),
]


BOUNCE_APART = [
    Mistake(
        PARTING,
        [_bounce_with(closing_speed), _bounce_with(lambda *w: abs(closing_speed(*w)))],
    ),
    Mistake(
        "Your function swaps the whole velocities. That is right only for equal masses in "
        "a perfectly bouncy, head-on hit. Which part of each velocity can a hit change?",
        [lambda u, v, *_: (v, u), _when_closing(lambda u, v, *_: (v, u))],
    ),
    Mistake(
        "Your function bounces x and y alike, as if every hit were head on. "
        "Smooth bodies can push each other only along the normal.",
        [_whole_velocity, _when_closing(_whole_velocity)],
    ),
    Mistake(
        "Your function gets the motion along the normal right, and loses the motion across "
        "it. Change the old velocities, rather than replacing them.",
        [_normal_part_only, _when_closing(_normal_part_only)],
    ),
    Mistake(
        "Your function gives the heavier body the bigger change. "
        "When a ball hits a lorry, whose velocity changes more?",
        [_bounce_with(shares=lambda a, b: (a / (a + b), b / (a + b)))],
    ),
    Mistake(
        "Your function changes both velocities by the same amount, whatever the masses. "
        "The two bodies share the same change of momentum, not of velocity.",
        [
            _bounce_with(shares=lambda a, b: (0.5, 0.5)),
            _bounce_with(shares=lambda a, b: (a * b / (a + b),) * 2),
        ],
    ),
    Mistake(
        "Your impulse is right for masses of 1, and wrong for others. "
        "Look at what you divide by: heavier bodies need a bigger impulse, not a smaller.",
        [_bounce_with(shares=lambda a, b: (1 / (a + b) / a, 1 / (a + b) / b))],
    ),
    Mistake(
        "Your impulse is too small. It has two jobs: to stop the bodies closing, and then "
        "to part them. Even with e = 0 it must do the first.",
        [_bounce_with(factor=lambda e: e), _bounce_with(factor=lambda e: 2 * e)],
    ),
    Mistake(
        "Your function ignores the restitution. With e = 0 the bodies should not part at "
        "all, and with e = 1 they should part as fast as they closed.",
        [_bounce_with(factor=lambda e: 2), _bounce_with(factor=lambda e: 1)],
    ),
    Mistake(
        "Your impulse pulls the bodies together. The normal points from A to B, "
        "so which of them is pushed along it, and which against it?",
        [_bounce_with(factor=lambda e: -1 - e)],
    ),
    Mistake(
        "Your function bounces the bodies that are moving apart, and ignores the ones that "
        "are closing. Check the sign of your closing speed against your test of it.",
        [
            _bounce_with(lambda *w: min(closing_speed(*w), 0)),
            _bounce_with(lambda *w: max(-closing_speed(*w), 0)),
        ],
    ),
    Mistake(
        "Your function pushes both bodies the same way, so their total momentum changes. "
        "What one gains, the other must lose.",
        [
            _bounce_with(shares=lambda a, b: (b / (a + b), -a / (a + b))),
            _bounce_with(shares=lambda a, b: (-b / (a + b), a / (a + b))),
        ],
    ),
    Mistake(
        "Your function acts as if a pair of brackets were missing from the impulse. "
        "Python divides before it adds.",
        [_no_brackets, _when_closing(_no_brackets)],
    ),
    Mistake(
        "A's new velocity is right, but B's is worked out from it. "
        "Both changes must come from the velocities before the hit.",
        [_when_closing(_one_after_the_other)],
    ),
    Mistake(NO_DIRECTION, [_no_direction]),
]


WALL_BUG_HUNT = [
    Mistake(
        "Your function slows the ball in every direction, even along the wall. "
        "Which part of the velocity can a smooth wall change?",
        [wall_with_bug],
    ),
    Mistake(
        "The glue has gone, but so has the restitution: e makes no difference now. "
        "The ball should leave the wall e times as fast as it closed on it.",
        [_guarded(lambda u, n, e: u - 2 * (u @ n) * n)],
    ),
    Mistake(
        "The motion along the wall is right, but the bounce is too weak. With e = 0 your "
        "ball would carry on into the wall, when it should just stop closing.",
        [
            _guarded(lambda u, n, e: u - 2 * e * (u @ n) * n),
            _guarded(lambda u, n, e: u - e * (u @ n) * n),
        ],
    ),
    Mistake(PARTING, [lambda u, n, e: u - (1 + e) * (u @ n) * n]),
]


SLIDE_ALONG = [
    Mistake(
        "Your function also takes away motion that leaves the surface, so the player can "
        "never jump. A floor can push, but it cannot pull.",
        [lambda d, n: d - (d @ n) * n],
    ),
    Mistake(
        "Your function bounces off the surface. It takes away twice as much as is blocked.",
        [_guarded(lambda d, n: d - 2 * (d @ n) * n), lambda d, n: d - 2 * (d @ n) * n],
    ),
    Mistake(
        "Your function stops the player dead. Part of the motion runs along the surface, "
        "and nothing is in its way.",
        [_guarded(lambda d, n: 0 * d)],
    ),
    Mistake(
        "Your function returns the part that is blocked, not the part that is left.",
        [_guarded(lambda d, n: (d @ n) * n), lambda d, n: (d @ n) * n],
    ),
    Mistake(
        "Your function blocks the motion that leaves the surface, and lets the player sink "
        "in. Here n points into the surface: what sign has d · n when d does too?",
        [lambda d, n: slide(d, -n)],
    ),
    Mistake(
        "Your direction is right, but the player keeps full speed, even when going almost "
        "straight at a wall. The blocked part is lost, not turned aside.",
        [_at_full_speed],
    ),
    Mistake(NO_DIRECTION, [_guarded(lambda d, n: d - d @ n)]),
    Mistake(
        "Your function works on level and upright surfaces, but not on ramps. "
        "`d * n` multiplies x by x and y by y, and a dot product also adds the two.",
        [_guarded(lambda d, n: d - d * n * n)],
    ),
]


WALK_ON_TILES = [
    Mistake(
        "Your function makes the whole move and then takes the shortest push out of each "
        "tile. At a seam, that push is sideways. Finish with x before you start on y.",
        [_pushed_out],
    ),
    Mistake(
        "Your function lets a tile that the player only brushes block the way, so a floor "
        "acts as a wall. This is a job for the strict rule.",
        [
            partial(_end_only, overlap=boxes_overlap),
            *(
                partial(_touch_blocks, axes=axes, by_corner=by_corner)
                for axes in [(0, 1), (0,), (1,)]
                for by_corner in (False, True)
            ),
        ],
    ),
    Mistake(
        "Your function looks only at where each move ends, so a long move can tunnel past "
        "the first tile in the way. Measure the free space ahead before you move.",
        [_end_only],
    ),
    Mistake(
        "Your function cancels a move that ends in a tile, which leaves the player short "
        "of it. The player should go as far as there is room.",
        [partial(_end_only, undo=True)],
    ),
    Mistake(
        "Your function moves along y first. That is a fair rule too, but near a corner it "
        "ends somewhere else, and this exercise asks for x first.",
        [_y_first],
    ),
    Mistake(
        "Your function tests both moves from the starting place, so the player can cut "
        "into a corner. Where is the player when the move along y begins?",
        [_both_from_the_start],
    ),
    Mistake(
        "Your function lets a tile behind the player limit the move, which throws the "
        "player backwards. Which side of the player is each tile on?",
        [partial(_blocked_from_behind, recheck=recheck) for recheck in (False, True)],
    ),
    Mistake(
        "Your function returns how far the player moves. The question is where it ends up.",
        [lambda player, *rest: np.subtract(walk(player, *rest), (player.x, player.y))],
    ),
]
