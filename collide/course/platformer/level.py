"""The level of lesson 18, and what happens in one frame. Lengths are in tiles, times in frames."""

import math
from collections import deque
from collections.abc import Set
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from collide import Box, Capsule, Platform, Polygon, Scene, Shape, move_and_walk, overlaps
from collide.techniques import floors
from collide.techniques.response import slide
from collide.techniques.types import Pair, Vector

RUN, JUMP, GRAVITY = 1 / 8, 0.31, 1 / 64
CAPSULE, BOX = Capsule((0, 0.5), (0, 1.25), 0.5), Box(-0.5, 0, 1, 1.75)  # their feet are at (0, 0)

BORDER = [Box(-1, 0, 28, 1), Box(-1, 13, 28, 1), Box(-1, 1, 1, 12), Box(26, 1, 1, 12)]
KERB, SHELF, POST = Box(3, 1, 1.5, 0.125), Box(0, 8, 4, 0.5), Box(10, 8.625, 0.5, 1)
HILL = Polygon([(6, 1), (15, 1), (11, 3), (10, 3)])
CLIFF = Polygon([(22, 1), (26, 1), (26, 6), (24.5, 6)])
WALLS = [*BORDER, KERB, HILL, CLIFF, SHELF, POST]
LEDGES = [Box(17, top - 0.25, 3.5, 0.25) for top in (3.5, 6, 8.5)]
FLAG = Box(1, 8.5, 0.25, 2)
STARTS = [(1.25, 1), (8, 2.1), (18.75, 1), (21, 1), (15.25, 8.5)]


def ferry(frame: int) -> Box:
    """The moving platform, which plies between the top ledge and the shelf."""
    return Box(8.75 + 4.75 * math.cos(frame * math.tau / 480), 8, 3.5, 0.5)


class Cures(NamedTuple):
    """Each of these, switched off, brings back one fault."""

    capsule: bool = True
    keep_dx: bool = True
    snap: bool = True
    one_way: bool = True
    slope_limit: bool = True
    carry: bool = True


@dataclass
class Run:
    """One attempt at the level."""

    start: Pair
    feet: Pair
    dy: float = 0.0
    frame: int = 0
    on_floor: bool = False
    crushes: int = 0
    finished: int | None = None  # the frame
    normals: list[Any] = field(default_factory=list)
    trail: deque[tuple[float, float, bool]] = field(default_factory=lambda: deque(maxlen=90))

    def player(self, cures: Cures) -> Shape:
        return (CAPSULE if cures.capsule else BOX).moved(*self.feet)


def begin(start: int) -> Run:
    """A player who stands at one of the numbered places."""
    x, y = STARTS[start - 1]
    stood = move_and_walk(CAPSULE.moved(x, y), (0, -1), [*WALLS, ferry(0)]).shape
    return Run((x, stood.sides.bottom), (x, stood.sides.bottom), on_floor=True)


@cache
def _solids(ledges: tuple[int, ...]) -> Scene:
    return Scene([*WALLS, *(LEDGES[i] for i in ledges)])


def _rules(functions: Any, cures: Cures) -> floors.Rules:
    """The package's rules, with the four functions of the lesson in their places."""

    def surface(n: Pair, max_slope: float) -> str:
        if functions.is_floor(np.array(n), max_slope):
            return "floor"
        return "ceiling" if floors.surface(n) == "ceiling" else "wall"

    def along_floor(d: Pair, n: Pair) -> Vector:
        if not cures.keep_dx or abs(n[1]) < 0.01:  # a wrong is_floor may pass an upright wall
            return slide(d, n)
        return tuple(np.clip(functions.along_floor(np.array(d), np.array(n)), -1, 1).tolist())

    def snap_reach(d: Pair, grounded: bool, max_slope: float) -> float:
        return float(functions.snap_reach(np.array(d), grounded, max_slope)) if cures.snap else 0

    return floors.Rules(surface, along_floor, snap_reach=snap_reach)


def step(run: Run, keys: Set[str], functions: Any, cures: Cures) -> None:
    """Advance by one frame. `functions` has is_floor, along_floor, snap_reach and blocks."""
    jumping = run.on_floor and bool(keys & {"up", "space"})
    dx, run.dy = RUN * (("right" in keys) - ("left" in keys)), JUMP if jumping else run.dy - GRAVITY
    solid = [
        i
        for i, ledge in enumerate(LEDGES)
        if not cures.one_way or functions.blocks(run.feet[1], ledge.sides.top, run.dy)
    ]
    run.frame += 1
    deck, solids = ferry(run.frame), _solids(tuple(solid))
    moved = move_and_walk(
        run.player(cures),
        (dx, run.dy),
        solids
        if cures.carry
        else [*solids, deck],  # a mere wall, which is somewhere new each frame
        platforms=[Platform(deck, (deck.x - ferry(run.frame - 1).x, 0))] * cures.carry,
        max_slope=45 if cures.slope_limit else 80,
        rules=_rules(functions, cures),
    )
    left, bottom, right, _ = moved.shape.sides
    run.feet, run.on_floor, run.normals = (
        ((left + right) / 2, bottom),
        moved.on_floor,
        moved.normals,
    )
    if moved.on_floor or (moved.hit_ceiling and run.dy > 0):
        run.dy = 0.0
    run.trail.append((*run.feet, run.on_floor))
    if moved.crushed or not (0 < run.feet[0] < 26 and 0 < bottom < 13):
        run.feet, run.dy, run.crushes = run.start, 0.0, run.crushes + 1
    if run.finished is None and overlaps(moved.shape.bounds, FLAG):
        run.finished = run.frame
