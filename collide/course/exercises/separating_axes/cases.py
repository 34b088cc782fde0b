"""The cases of lesson 04, separating axes, and how answers to them are read."""

import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from collide.course.checker.cases import (
    MANY_SIDED,
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
)
from collide.techniques import sat
from collide.techniques.types import Array, Points
from collide.techniques.vectors import cross, length, unit


def a_first(a: Array, b: Array, axis: Array) -> bool:
    return max(a @ axis) < min(b @ axis)


def just_touching(a: Points, b: Points) -> bool:
    return sat.cast_shadows(a, b, sat.candidate_axes(a, b)).gaps.max() == 0


def axis_cases(rng: random.Random) -> Iterator[Case]:
    for a, b in convex_pairs(rng, 60):
        axes = sat.candidate_axes(a, b)
        best = axes[sat.cast_shadows(a, b, axes).gaps.argmax()] * rng.choice([1, -1]) + 0.0
        other = np.array(rng.choice([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (-1, 2)]), float)
        for axis in best, other:
            # A touch on a slanted axis would fail a learner who scales the axis, through rounding.
            if not axis.all() or sat.cast_shadows(a, b, axis[None]).gaps[0] != 0:
                yield a, b, axis


def polygon_cases(rng: random.Random) -> Iterator[Case]:
    yield from [(OCTAGON,), (MANY_SIDED[::-1],), (rectangle(1, 1, 9, 1),)]
    yield from ((convex_polygon(rng, 5) + rng.choice([1, 1, -3, -7]),) for _ in range(40))


def same_directions(got: Array, right: Array, *_: Any) -> bool:
    """The normals may come in any order, at any length, pointing in or out."""
    if len(got) != len(right) or not (length(got) > 0).all():
        return False
    parallel = abs(cross(unit(got)[:, None], unit(right))) < 1e-6
    return bool(parallel.any(axis=0).all() and parallel.any(axis=1).all())


def too_close_to_call(got: Any, right: Any, a: Points, b: Points) -> bool:
    """A slanted axis rounds when it is made of length 1, so a touch on it may go either way."""
    shadows = sat.cast_shadows(a, b, sat.candidate_axes(a, b))
    return just_touching(a, b) and bool((shadows.axes.all(axis=1) & (shadows.gaps == 0)).any())


def parts_them(got: Array | None, right: Array | None, a: Array, b: Array) -> bool:
    return got is not None and right is not None and a_first(a, b, got)
