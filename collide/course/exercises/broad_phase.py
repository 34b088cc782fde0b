"""Exercises for lesson 11, the broad phase."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, islice, product
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Box, overlaps
from collide.course.answers import Answer, numbers
from collide.course.cases import Case
from collide.course.declaration import Exercise, Function, Mistake
from collide.course.figures.broad_phase import grid_lines
from collide.techniques import broad_phase
from collide.techniques.boxes import Sides, boxes_overlap, boxes_overlap_strictly
from collide.techniques.broad_phase import Pair
from collide.view import draw, ink
from collide.view.style import GREY, MISS, SMALL, A, B

SIZE = 3  # of the cells in the bug hunt
WHOLE_GRID = grid_lines(Sides(-30, -30, 30, 30), SIZE)
Levels = list[list[Box]]


# References


def all_hits(boxes: list[Box]) -> list[Pair]:
    """Return each pair (i, j) of boxes that overlap, once."""
    every_pair = [(i, j) for i in range(len(boxes)) for j in range(i + 1, len(boxes))]
    return [(i, j) for i, j in every_pair if overlaps(boxes[i], boxes[j])]


def sweep_candidates(boxes: list[Box]) -> list[Pair]:
    """Return each pair (i, j) of boxes whose shadows on x overlap, once."""
    found = []
    active: list[int] = []
    for i in sorted(range(len(boxes)), key=lambda i: boxes[i].sides.left):
        active = [j for j in active if boxes[j].sides.right >= boxes[i].sides.left]
        found += [(j, i) for j in active]
        active.append(i)
    return found


def cells_reached(box: Box, size: float) -> list[Pair]:
    """Return the (column, row) of every cell that the box reaches."""
    left, bottom, right, top = [math.floor(side / size) for side in box.sides]
    return [(column, row) for column in range(left, right + 1) for row in range(bottom, top + 1)]


def grid_hits(boxes: list[Box], cells: list[list[int]]) -> list[Pair]:
    """Return the pairs (i, j) of boxes that overlap."""
    hits = []
    for members in cells:
        for i in members:
            for j in members:
                if i < j and overlaps(boxes[i], boxes[j]):
                    hits.append((i, j))
    return sorted(set(hits))


def grid_hits_with_bug(boxes: list[Box], cells: list[list[int]]) -> list[Pair]:
    """Return the pairs (i, j) of boxes that overlap."""
    hits = []
    for members in cells:
        for i in members:
            for j in members:
                if i < j and overlaps(boxes[i], boxes[j]):
                    hits.append((i, j))
    return hits


def search_tree(levels: Levels, shot: Box) -> tuple[int, int]:
    """Return (hits, tests): how many leaves the shot hits, and how many boxes were tested."""
    waiting, tests = [0], 0
    for level in reversed(levels):
        tests += len(waiting)
        hit = [i for i in waiting if overlaps(level[i], shot)]
        waiting = [child for i in hit for child in (2 * i, 2 * i + 1)]
    return len(hit), tests


# Kinds of answer


def _rows(wanted: str, arrange: Function) -> Answer:
    """Pairs of whole numbers, in any order and any container. Repeats are kept, to be found."""

    def read(value: Any) -> np.ndarray:
        rows = [arrange(row) for row in islice(value, 100_000)]
        array = numbers(wanted, None, 2).read(rows)
        if isinstance(value, str) or not (array % 1 == 0).all():
            raise ValueError
        return array[np.lexsort(array.T[::-1])]

    return Answer(wanted, read)


PAIRS = _rows("a list of pairs (i, j), each the places of two boxes in the list", sorted)
CELLS = _rows("a list of cells (column, row), in whole numbers", tuple)


def _as_set(rows: np.ndarray) -> set[Pair]:
    return {(int(i), int(j)) for i, j in rows}


def _only_repeats(got: np.ndarray, right: np.ndarray, *_: Any) -> bool:
    return _as_set(got) == _as_set(right)


def _with_itself(got: np.ndarray, right: np.ndarray, *_: Any) -> bool:
    return bool((got[:, 0] == got[:, 1]).any())


# Known wrong solutions


def _sides(boxes: Sequence[Box]) -> list[Sides]:
    return [box.sides for box in boxes]


def _hits_among(partners: Function, test: Function = boxes_overlap) -> Function:
    def wrong(boxes: list[Box]) -> list[Pair]:
        tried = [(i, j) for i in range(len(boxes)) for j in partners(i, len(boxes))]
        return [(i, j) for i, j in tried if test(boxes[i].sides, boxes[j].sides)]

    return wrong


def _later(i: int, count: int) -> range:
    return range(i + 1, count)


def _first_for_each(found: list[Pair]) -> list[Pair]:
    return list(dict(reversed(found)).items())


def _still_open(active: list[int], sides: list[Sides], x: float) -> list[int]:
    return [j for j in active if sides[j].right >= x]


def _drop_touching(active: list[int], sides: list[Sides], x: float) -> list[int]:
    return [j for j in active if sides[j].right > x]


def _drop_oldest(active: list[int], sides: list[Sides], x: float) -> list[int]:
    while active and sides[active[0]].right < x:
        active.pop(0)
    return active


def _drop_while_looping(active: list[int], sides: list[Sides], x: float) -> list[int]:
    for j in active:
        if sides[j].right < x:
            active.remove(j)
    return active


def _sweep_with(prune: Function = _still_open, key: Function = lambda box: box.left) -> Function:
    def wrong(boxes: list[Box]) -> list[Pair]:
        sides, found = _sides(boxes), []
        active: list[int] = []
        for i in sorted(range(len(sides)), key=lambda i: key(sides[i])):
            active = prune(active, sides, sides[i].left)
            found += [(j, i) for j in active]
            active.append(i)
        return found

    return wrong


def _pair_while_removing(boxes: list[Box]) -> list[Pair]:
    sides, found = _sides(boxes), []
    active: list[int] = []
    for i in sorted(range(len(sides)), key=lambda i: sides[i].left):
        for j in active:
            if sides[j].right < sides[i].left:
                active.remove(j)
            else:
                found.append((j, i))
        active.append(i)
    return found


def _cells_with(low: Function = math.floor, high: Function = math.floor) -> Function:
    def wrong(box: Box, size: float) -> list[Pair]:
        left, bottom, right, top = (side / size for side in box.sides)
        return list(product(range(low(left), high(right) + 1), range(low(bottom), high(top) + 1)))

    return wrong


def _cells_at(points: Any, size: float) -> list[Pair]:
    return [(math.floor(x / size), math.floor(y / size)) for x, y in points]


def _once_per_box(boxes: list[Box], cells: list[list[int]], who: Function) -> list[Pair]:
    hits: list[Pair] = []
    seen: set[int] = set()
    for pair in grid_hits_with_bug(boxes, cells):
        if not who(i in seen for i in pair):
            hits.append(pair)
            seen.update(pair)
    return hits


def _first_cell_only(boxes: list[Box], cells: list[list[int]]) -> list[Pair]:
    home = {i: place for place, members in reversed(list(enumerate(cells))) for i in members}
    return [(i, j) for i, j in all_hits(boxes) if home[i] == home[j]]


def _level_hits(levels: Levels, shot: Box) -> list[int]:
    return [sum(bool(boxes_overlap(box.sides, shot.sides)) for box in level) for level in levels]


def _search_by_counting(levels: Levels, shot: Box) -> tuple[int, int]:
    """Every box that is hit has its parent hit too, and sends two children to be tested."""
    leaves, *above = _level_hits(levels, shot)
    return leaves, 1 + 2 * sum(above)


def _one_branch(levels: Levels, shot: Box, height: int = -1, i: int = 0) -> tuple[int, int]:
    height %= len(levels)
    if not overlaps(levels[height][i], shot):
        return 0, 1
    if height == 0:
        return 1, 1
    hits, tests = _one_branch(levels, shot, height - 1, 2 * i)
    more = (0, 0) if hits else _one_branch(levels, shot, height - 1, 2 * i + 1)
    return hits + more[0], 1 + tests + more[1]


def _counting(tests: Function) -> Function:
    return lambda levels, shot: (_level_hits(levels, shot)[0], tests(levels, shot))


ITSELF = Mistake(
    "Your function pairs a box with itself. Every box overlaps itself, so the two numbers of a "
    "pair must never be the same.",
    [
        _hits_among(lambda i, count: range(i, count)),
        _hits_among(lambda i, count: range(count)),
    ],
    _with_itself,
)
TWICE = (
    "Your function finds the right pairs, but lists some more than once. (0, 1) and (1, 0) are "
    "the same pair, and a game would apply the damage twice."
)
TOUCHING = (
    "Your function is wrong only where boxes or their shadows just touch. In this course "
    "touching counts as a hit. Look at how you compare the ends."
)


# Cases


def _random_box(rng: random.Random, world: int, largest: int = 4) -> Box:
    x, y = rng.randint(0, world), rng.randint(0, world)
    return Box(x, y, rng.randint(1, largest), rng.randint(1, largest))


def _crowds(rng: random.Random) -> Iterator[Case]:
    square = Box(0, 0, 2, 2)
    for other in [(1, 1), (2, 0), (0, 2), (2, 2), (3, 0), (0, 3), (0, 0)]:
        yield from [([square, square.moved(*other)],), ([square.moved(*other), square],)]
    yield ([Box(0, 2, 6, 1), Box(2, 0, 1, 5)],)
    yield ([Box(0, 0, 9, 1), Box(1, 2, 1, 1), Box(5, 1, 2, 2)],)  # a long box outlasts a short one
    yield ([Box(0, 0, 1, 1), Box(0, 2, 2, 1), Box(4, 0, 1, 1)],)  # two end at one stop
    yield ([Box(0, 0, 7, 7), Box(1, 1, 1, 1), Box(4, 4, 2, 2)],)
    for _ in range(60):
        count, shift = rng.randint(3, 7), rng.choice([0, 0, -4, -15])
        yield ([_random_box(rng, count + 2).moved(shift, shift) for _ in range(count)],)


def _crowd_cases(rng: random.Random) -> Iterator[Case]:
    yield from [([],), ([Box(0, 0, 2, 2)],)]
    yield from _crowds(rng)


def _cell_cases(rng: random.Random) -> Iterator[Case]:
    yield from [(Box(1, 1, 1, 1), 3), (Box(1, 1, 2, 1), 3), (Box(1, 1, 6, 1), 3)]
    for _ in range(70):
        shift = rng.choice([0, 0, -4, -9])
        yield _random_box(rng, 6, 7).moved(shift, rng.choice([0, shift])), rng.randint(2, 5)


def _filed(boxes: list[Box]) -> Case:
    return boxes, list(broad_phase.grid_cells(_sides(boxes), SIZE).values())


def _grid_cases(rng: random.Random) -> Iterator[Case]:
    yield _filed([Box(1, 1, 3, 1), Box(2, 0, 3, 2)])
    yield from (_filed(boxes) for (boxes,) in _crowds(rng))


def _levels(leaves: list[Box]) -> Levels:
    _, levels = broad_phase.box_tree(_sides(leaves))
    return [[Box(x, y, right - x, top - y) for x, y, right, top in level] for level in levels]


def _tree_cases(rng: random.Random) -> Iterator[Case]:
    for count in [2] * 3 + [4] * 6 + [8] * 4 + [16]:
        levels = _levels([_random_box(rng, count + 3, 3) for _ in range(count)])
        yield from ((levels, _random_box(rng, count + 3)) for _ in range(5))


STILL = [Box(-3, -2, 4, 2), Box(0, -1, 3, 3)]
CROWD_SCENES: dict[str, Callable[[float, float], Case]] = {
    "three boxes": lambda x, y: ([*STILL, Box(x - 1, y - 1, 2, 2)],),
}
FOUR = _levels([Box(-4, -3, 2, 1), Box(0, -2, 2, 1), Box(-3, 1, 1, 2), Box(2, 2, 2, 1)])


# Pictures


def _draw_crowd(ax: Axes, boxes: list[Box], *_: Any) -> None:
    if not boxes:
        ink.dots(ax, [(0, 0), (4, 2)], size=0)
        ink.label(ax, (2, 1), "no boxes", GREY)
    for i, box in enumerate(boxes):
        color = B if i == len(boxes) - 1 else A
        draw(ax, box, color=color)
        ink.badge(ax, box.centroid, str(i), color, size=SMALL)


def _draw_on_grid(ax: Axes, box: Box, size: float) -> None:
    region = size * (np.floor(np.divide(box.sides, size)) + (0, 0, 1, 1))
    ink.line(ax, grid_lines(Sides(*region), size), GREY, width=1.5)
    draw(ax, box)


def _draw_filed(ax: Axes, boxes: list[Box], cells: list[list[int]]) -> None:
    ink.line(ax, WHOLE_GRID, GREY, width=1.5, endless=True)
    _draw_crowd(ax, boxes)


def _mark_cells(ax: Axes, cells: np.ndarray, color: str, box: Box, size: float) -> None:
    expected = color == MISS
    ink.dots(ax, (cells + 0.5) * size, color, size=16 if expected else 7, hollow=expected)


def _draw_tree(ax: Axes, levels: Levels, shot: Box) -> None:
    draw(ax, *(box for level in levels[1:] for box in level), color=GREY, ghost=True, width=1.3)
    draw(ax, *levels[0], color=A)
    draw(ax, shot, color=B, labels=["shot"])


GRID_MISTAKES = [
    Mistake(
        "Your function reports a pair once for each cell that the two boxes share. They need to "
        "be reported once in all.",
        [grid_hits_with_bug],
        _only_repeats,
    ),
    Mistake(
        "Your function seems to remember boxes, and to skip those that it has met. A box can hit "
        "several others, or meet one only in its second cell. What is it that must not repeat?",
        [partial(_once_per_box, who=any), partial(_once_per_box, who=all), _first_cell_only],
    ),
    Mistake(
        "Your function reports all the boxes that share a cell. Those are only candidates: two "
        "boxes can be in one cell without touching.",
        [lambda boxes, cells: {pair for members in cells for pair in combinations(members, 2)}],
    ),
    Mistake(
        "Your function stops at the first hit, and a crowd can hold several.",
        [lambda boxes, cells: grid_hits_with_bug(boxes, cells)[:1]],
    ),
]

EXERCISES = [
    Exercise(
        name="all-hits",
        statement="""
            Write `all_hits(boxes)`. Return a list of the pairs `(i, j)` for which `boxes[i]` and
            `boxes[j]` overlap. `overlaps(a, b)` tests two boxes for you. Here and below, pairs
            may come in any order and either way round, but each only once.
            """,
        reference=all_hits,
        why="Starting `j` just after `i` meets each pair once, and no box meets itself.",
        answer=PAIRS,
        cases=_crowd_cases,
        hints=[
            "Use one loop inside another, over the numbers of the boxes.",
            "By the time `i` is 2, box 2 has already met boxes 0 and 1. Where should `j` start?",
        ],
        mistakes=[
            ITSELF,
            Mistake(TWICE, [_hits_among(lambda i, count: {*range(count)} - {i})], _only_repeats),
            Mistake(
                "Your function tests each box against the next in the list only. Boxes that are "
                "far apart in the list can be close together on the screen.",
                [_hits_among(lambda i, count: _later(i, count)[:1])],
            ),
            Mistake(
                "Your function never tests the last box. A range already stops one short of its "
                "end.",
                [lambda boxes: all_hits(boxes[:-1])],
            ),
            Mistake(
                "Your function stops looking too soon. One box can hit several others, so check "
                "for a break or a return inside a loop.",
                [
                    lambda boxes: all_hits(boxes)[:1],
                    lambda boxes: _first_for_each(all_hits(boxes)),
                ],
            ),
            Mistake(
                "Your second number is a place in a slice of the list, where the count starts "
                "from 0 again. It should be a place in the whole list.",
                [lambda boxes: [(i, j - i - 1) for i, j in all_hits(boxes)]],
            ),
            Mistake(TOUCHING, [_hits_among(_later, boxes_overlap_strictly)]),
        ],
        package=lambda boxes: broad_phase.confirmed(
            _sides(boxes), broad_phase.brute_force(_sides(boxes))
        ),
        scenes=CROWD_SCENES,
        picture=_draw_crowd,
    ),
    Exercise(
        name="sweep-candidates",
        statement="""
            Write `sweep_candidates(boxes)`. Return the pairs `(i, j)` whose shadows on x overlap
            or touch, where `i` and `j` are places in the list that you were given. A box's shadow
            runs from `box.sides.left` to `box.sides.right`. Use `sorted`, since `boxes.sort()`
            would reorder the caller's list. Trying every pair would pass the check, but the point
            is to sweep.
            """,
        reference=sweep_candidates,
        why="Every active box began at or before the new one's left side, so if it has not ended "
        "yet, both shadows cover that position.",
        answer=PAIRS,
        cases=_crowd_cases,
        hints=[
            "Sort the numbers, not the boxes: "
            "`sorted(range(len(boxes)), key=lambda i: boxes[i].sides.left)`.",
            "Keep a list `active`. At each box, build a new one from those that have not ended.",
            "Pair the box with everything that is still active, and only then add it to the list.",
        ],
        mistakes=[
            Mistake(
                "Your function pairs a box with itself. Does the box join the active list before "
                "you pair it up, or after?",
                [lambda boxes: sweep_candidates(boxes) + [(i, i) for i in range(len(boxes))]],
                _with_itself,
            ),
            Mistake(TWICE, [lambda boxes: 2 * sweep_candidates(boxes)], _only_repeats),
            Mistake(TOUCHING, [_sweep_with(_drop_touching)]),
            Mistake(
                "Your numbers are places in the sorted list. The caller knows the boxes by their "
                "places in the original one, so carry those through the sort.",
                [
                    lambda boxes: sweep_candidates(sorted(boxes, key=lambda box: box.x)),
                    lambda boxes: sweep_candidates(sorted(boxes, key=lambda box: box.sides)),
                ],
            ),
            Mistake(
                "Your sweep does not meet the boxes in order of their left sides. Dropping a box "
                "is safe only if everything still to come begins further right.",
                [
                    _sweep_with(key=lambda box: 0),
                    _sweep_with(key=lambda box: box.right),
                    _sweep_with(key=lambda box: box.left + box.right),
                ],
            ),
            Mistake(
                "Your function never drops a box, so every pair becomes a candidate. When can a "
                "box no longer meet any that are still to come?",
                [_sweep_with(lambda active, sides, x: active)],
            ),
            Mistake(
                "Your function drops boxes only from the front of the active list. The first to "
                "begin need not be the first to end.",
                [_sweep_with(_drop_oldest)],
            ),
            Mistake(
                "Your function seems to remove items from a list while looping over it, which "
                "makes Python skip the item after each one removed.",
                [_sweep_with(_drop_while_looping), _pair_while_removing],
            ),
            Mistake(
                "Your function pairs each box with its neighbour in sorted order only. A long "
                "shadow can reach past several others.",
                [_sweep_with(lambda active, sides, x: _still_open(active[-1:], sides, x))],
            ),
            Mistake(
                "Your function returns the real hits, so it looks at y too. That is the next "
                "step. Here we want all the candidates, from x alone.",
                [all_hits],
            ),
        ],
        package=lambda boxes: broad_phase.sweep_and_prune(_sides(boxes)),
        scenes=CROWD_SCENES,
        picture=_draw_crowd,
    ),
    Exercise(
        name="cells-reached",
        statement="""
            Write `cells_reached(box, size)`. Return a list with the `(column, row)` of each cell
            that the box reaches, once each and in any order. `box.sides` gives its left, bottom,
            right and top. A side that lies on a grid line is in the cell to the right of the
            line, or above it.
            """,
        reference=cells_reached,
        why="Rounding down finds the cells of the two far corners, and the box reaches every "
        "column and row from one to the other, both included.",
        answer=CELLS,
        cases=_cell_cases,
        hints=[
            "`math.floor(x / size)` is the column of `x`. Find the first column and the last.",
            "Do the same for rows, and use one loop inside another.",
            "`range(a, b)` stops before `b`.",
        ],
        mistakes=[
            Mistake(
                "Your function is wrong only at negative coordinates. int() rounds towards zero, "
                "so it puts -0.5 and 0.5 in the same column.",
                [_cells_with(int, int)],
            ),
            Mistake(
                "Your function leaves out the last column and the last row. Where does a range "
                "stop?",
                [_cells_with(high=lambda place: math.floor(place) - 1)],
            ),
            Mistake(
                "Your function is wrong only when the right or top side lies on a grid line. A "
                "box that starts on that line touches this one, so the two must share a cell.",
                [_cells_with(high=lambda place: math.ceil(place) - 1)],
            ),
            Mistake(
                "Your function rounds the right and top sides up, and adds cells that the box "
                "never reaches. Every side finds its cell by the same rule.",
                [_cells_with(high=math.ceil)],
            ),
            Mistake(
                "Your function rounds to the nearest whole number. A point nine tenths of the "
                "way across a cell is still in that cell.",
                [_cells_with(round, round)],
            ),
            Mistake(
                "Your function lists the cells of the four corners. A long box crosses cells that "
                "hold none of its corners, and a small one has several corners in one cell.",
                [
                    lambda box, size: _cells_at(box.vertices, size),
                    lambda box, size: set(_cells_at(box.vertices, size)),
                ],
            ),
            Mistake(
                "Your function puts the box in a single cell. It would then miss a neighbour that "
                "it touches across a grid line.",
                [
                    lambda box, size: _cells_at([(box.x, box.y)], size),
                    lambda box, size: _cells_at([box.centroid], size),
                ],
            ),
            Mistake(
                "Your cells are (row, column). The column, which comes from x, goes first.",
                [lambda box, size: [cell[::-1] for cell in cells_reached(box, size)]],
            ),
        ],
        package=lambda box, size: list(broad_phase.grid_cells([box.sides], size)),
        scenes={"a wide box": lambda x, y: (Box(x - 2, y - 0.5, 4, 1), 2)},
        picture=_draw_on_grid,
        mark=_mark_cells,
    ),
    Exercise(
        name="grid-bug-hunt",
        statement="""
            `grid_hits(boxes, cells)` should return the pairs of boxes that overlap. `cells` has
            one list for each cell in use, with the numbers of the boxes that reach it. No hit is
            ever missed, but players say that some bullets do double damage, or even four times as
            much. Find the bug and mend it.
            """,
        reference=grid_hits,
        bug=grid_hits_with_bug,
        why="Two boxes can share several cells. A set keeps one copy of each pair, and `i < j` "
        "makes sure that the copies are written the same way round.",
        answer=PAIRS,
        cases=_grid_cases,
        hints=[
            "Compare the two lists in the report, and find the boxes on the grid.",
            "How many cells can two boxes share?",
            "Python has a container that holds each item only once.",
        ],
        mistakes=GRID_MISTAKES,
        package=lambda boxes, cells: broad_phase.confirmed(
            _sides(boxes), broad_phase.uniform_grid(_sides(boxes), SIZE)
        ),
        scenes={
            "a bullet": lambda x, y: _filed([Box(-2, -2, 4, 4), Box(x - 0.5, y - 0.5, 1, 1)]),
            "a long wall": lambda x, y: _filed([Box(-5, 1, 10, 1), Box(x - 0.5, y - 0.5, 1, 1)]),
        },
        picture=_draw_filed,
    ),
    Exercise(
        name="search-tree",
        statement="""
            Write `search_tree(levels, shot)`. `levels[0]` lists the leaves and `levels[-1]` holds
            only the root. Box `i` of a level has boxes `2 * i` and `2 * i + 1` of the level below
            as its children. Test `shot` against the root, and against both children of every box
            that it hits. Return `(hits, tests)`: the number of leaves hit, and of boxes tested.
            """,
        reference=search_tree,
        why="A child lies inside its parent, so a shot that misses the parent can skip everything "
        "below it.",
        answer=numbers("a pair of numbers, (hits, tests)", 2),
        cases=_tree_cases,
        hints=[
            "Go down a level at a time, with a list of the boxes to test. It starts as `[0]`.",
            "Each box in the list costs one test. Each hit puts two children on the next list.",
            "`reversed(levels)` runs from the root down. The hits of the last round are leaves.",
        ],
        mistakes=[
            Mistake(
                "Your hits are right, but your function tests boxes whose parent was missed. "
                "Skipping those is what the tree is for.",
                [
                    _counting(lambda levels, shot: len(levels[0])),
                    _counting(lambda levels, shot: sum(map(len, levels))),
                ],
            ),
            Mistake(
                "Your count of tests is one short every time. Testing the root counts too.",
                [_counting(lambda *case: search_tree(*case)[1] - 1)],
            ),
            Mistake(
                "Your function counts a test only when it gives a hit. A miss costs the same.",
                [_counting(lambda *case: sum(_level_hits(*case)))],
            ),
            Mistake(
                "Your function counts parents among the hits. They are only stand-ins: the things "
                "in the game are the leaves.",
                [lambda *case: (sum(_level_hits(*case)), search_tree(*case)[1])],
            ),
            Mistake(
                "Your function stops at the first leaf that it hits. A shot can hit several.",
                [_one_branch],
            ),
            Mistake(
                "Your two numbers are the wrong way round. The hits go first.",
                [lambda *case: search_tree(*case)[::-1]],
            ),
        ],
        package=_search_by_counting,
        scenes={"four leaves": lambda x, y: (FOUR, Box(x - 1, y - 0.5, 2, 1))},
        picture=_draw_tree,
    ),
]
