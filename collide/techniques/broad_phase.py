"""Four ways to choose which pairs of boxes are worth testing. All four lose no overlapping pair."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from collide.techniques import tree
from collide.techniques.boxes import Sides, boxes_overlap

Pair = tuple[int, int]
MOST_CELLS = 1_000_000  # that one box may cover


class Visit(NamedTuple):
    """One stop of the sweep: the box that it has reached, and the boxes that are still open."""

    box: int
    active: list[int]


def confirmed(boxes: Sequence[Sides], candidates: Iterable[Pair]) -> list[Pair]:
    """The candidates that really overlap.

    >>> boxes = [Sides(0, 0, 2, 2), Sides(1, 5, 3, 6), Sides(2, 1, 4, 3), Sides(8, 0, 9, 1)]
    >>> sweep_and_prune(boxes)
    [(0, 1), (0, 2), (1, 2)]
    >>> confirmed(boxes, sweep_and_prune(boxes))
    [(0, 2)]
    """
    return sorted((i, j) for i, j in candidates if boxes_overlap(boxes[i], boxes[j]))


def brute_force(boxes: Sequence[Sides]) -> list[Pair]:
    """Every pair is a candidate."""
    return list(combinations(range(len(boxes)), 2))


def sweep_line(boxes: Sequence[Sides]) -> Iterator[Visit]:
    """Meet the boxes from left to right, forgetting each once the line has passed it."""
    active: list[int] = []
    for i in sorted(range(len(boxes)), key=lambda i: boxes[i].left):
        active = [j for j in active if boxes[j].right >= boxes[i].left]
        yield Visit(i, active)
        active = [*active, i]


def sweep_and_prune(boxes: Sequence[Sides]) -> list[Pair]:
    """The candidates are the pairs whose shadows on x overlap."""
    return [(min(i, j), max(i, j)) for i, active in sweep_line(boxes) for j in active]


def grid_cells(boxes: Sequence[Sides], size: float) -> dict[Pair, list[int]]:
    """For each (column, row) that is in use, the boxes that reach into it."""
    if not size > 0:
        raise ValueError(f"size is {size}; give a cell size above 0")
    cells = defaultdict(list)
    for i, box in enumerate(boxes):
        left, bottom, right, top = (math.floor(side / size) for side in box)
        if (right - left + 1) * (top - bottom + 1) > MOST_CELLS:
            raise ValueError(f"boxes[{i}] covers over {MOST_CELLS:,} cells; give a larger size")
        for cell in product(range(left, right + 1), range(bottom, top + 1)):
            cells[cell].append(i)
    return dict(cells)


def uniform_grid(boxes: Sequence[Sides], size: float) -> list[Pair]:
    """The candidates are the pairs that share a cell. The set counts each of them once."""
    cells = grid_cells(boxes, size)
    return sorted({pair for members in cells.values() for pair in combinations(members, 2)})


def box_tree(boxes: Sequence[Sides]) -> tuple[list[int], list[list[Sides]]]:
    """The boxes' order along the bottom of the tree, and the tree's levels from there up."""
    sides = np.array(boxes, float).reshape(-1, 4).T
    order = tree.nearby_order(sides)
    levels = tree.build(sides[:, order])
    return order.tolist(), [[Sides(*box) for box in level.T.tolist()] for level in levels]


def tree_pairs(boxes: Sequence[Sides]) -> tuple[list[Pair], int]:
    """The candidates are the pairs whose parents overlap. Also counts the tests on the way down."""
    order, levels = box_tree(boxes)
    pairs: list[Pair] = []
    tests = 0
    for height in reversed(range(1, len(levels))):
        level, used = levels[height], math.ceil(len(boxes) / 2 ** (height - 1))
        tests += len(pairs)
        close = [(i, j) for i, j in pairs if boxes_overlap(level[i], level[j])]
        cousins = [(2 * i + m, 2 * j + n) for i, j in close for m in (0, 1) for n in (0, 1)]
        siblings = [(i, i + 1) for i in range(0, used, 2)]
        pairs = [(i, j) for i, j in siblings + cousins if j < used]
    return [(min(order[i], order[j]), max(order[i], order[j])) for i, j in pairs], tests
