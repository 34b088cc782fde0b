"""The cases of lesson 13, bounce and slide, and how answers to them are read."""

import random
from collections.abc import Iterator

import numpy as np

from collide import Box
from collide.course.checker.cases import Case
from collide.techniques.boxes import boxes_overlap_strictly
from collide.techniques.types import Array

NORMALS = [(1, 0), (0, 1), (-1, 0), (0, -1), (0.6, 0.8), (-0.8, 0.6), (0.8, -0.6), (-0.6, -0.8)]


def vector(x: float, y: float) -> Array:
    return np.array([x, y], float)


def _velocity(rng: random.Random) -> Array:
    return vector(rng.randint(-5, 5), rng.randint(-5, 5))


def meetings(rng: random.Random) -> Iterator[Case]:
    for u, v in [((2, 0), (0, 0)), ((2, 1), (0, 0)), ((3, 0), (1, 0)), ((1, 0), (3, 0))]:
        yield vector(*u), vector(*v), vector(1, 0)
    yield vector(0, 2), vector(0, 0), vector(1, 0)
    for normal in NORMALS * 8:
        yield _velocity(rng), _velocity(rng), vector(*normal)


def bounces(rng: random.Random) -> Iterator[Case]:
    for number, meeting in enumerate(meetings(rng)):
        if number < 5:
            yield from [(*meeting, 1, 1, 1), (*meeting, 1, 3, 1), (*meeting, 1, 1, 0)]
        yield *meeting, rng.randint(1, 4), rng.randint(1, 4), rng.choice([0, 0.5, 1])


def slides(rng: random.Random) -> Iterator[Case]:
    for d in (3, -2), (3, 2), (0, -2), (3, 0), (0, 0):
        yield vector(*d), vector(0, -1)
    for normal in NORMALS * 6:
        yield _velocity(rng), vector(*normal)


def walls(rng: random.Random) -> Iterator[Case]:
    yield vector(2, 2), vector(1, 0), 0.5
    for case in slides(rng):
        yield *case, rng.choice([0.25, 0.5, 1])


def walks(rng: random.Random) -> Iterator[Case]:
    floor = [Box(0, 0, 2, 2), Box(2, 0, 2, 2)]
    for tiles in floor, floor[::-1]:
        yield Box(2, 2, 2, 1), (-1, -2), tiles
        yield Box(0, 2, 1, 2), (2, -1), tiles
    yield Box(0, 0, 1, 1), (2, 1), []
    yield Box(0, 0, 1, 1), (5, 0), [Box(2, 0, 1, 1)]
    yield Box(0, 1, 1, 1), (3, 0), [Box(2, 0, 2, 1), Box(2, 2, 2, 1)]  # a corridor that just fits
    yield Box(1, 0, 1, 1), (0, 3), [Box(0, 2, 1, 2), Box(2, 2, 1, 2)]

    def box() -> Box:
        return Box(rng.randint(-4, 3), rng.randint(-4, 3), rng.randint(1, 3), rng.randint(1, 3))

    for _ in range(110):
        player, tiles = box(), [box() for _ in range(4)]
        clear = [tile for tile in tiles if not boxes_overlap_strictly(tile.sides, player.sides)]
        yield player, (rng.randint(-5, 5), rng.randint(-5, 5)), clear
