"""Exercises for lesson 11, the broad phase."""

from collide import Box
from collide.course.checker.answers import numbers
from collide.course.checker.declaration import Exercise
from collide.course.exercises.broad_phase import (
    Levels,
    all_hits,
    cells_reached,
    grid_hits,
    grid_hits_with_bug,
    mistakes,
    search_tree,
    sweep_candidates,
)
from collide.course.exercises.broad_phase.cases import (
    CELLS,
    PAIRS,
    cell_cases,
    crowd_cases,
    filed,
    grid_cases,
    sides_of,
    tree_cases,
)
from collide.course.exercises.broad_phase.mistakes import GRID_MISTAKES, level_hits
from collide.course.exercises.broad_phase.pictures import (
    CROWD_SCENES,
    FOUR,
    draw_crowd,
    draw_filed,
    draw_on_grid,
    draw_tree,
    mark_cells,
)
from collide.techniques import broad_phase


def _search_by_counting(levels: Levels, shot: Box) -> tuple[int, int]:
    """Every box that is hit has its parent hit too, and sends two children to be tested."""
    leaves, *above = level_hits(levels, shot)
    return leaves, 1 + 2 * sum(above)


EXERCISES = [
    Exercise(
        name="all-hits",
        statement="""
            Write `all_hits(boxes)`. Return a list of the pairs `(i, j)` for which `boxes[i]` and
            `boxes[j]` overlap. `overlaps(a, b)` tests two boxes for you. In this lesson, pairs
            may come in any order and either way round, but each only once.
            """,
        reference=all_hits,
        why="Starting `j` just after `i` meets each pair once, and no box meets itself.",
        answer=PAIRS,
        cases=crowd_cases,
        hints=[
            "Use one loop inside another, over the numbers of the boxes.",
            "By the time `i` is 2, box 2 has already met boxes 0 and 1. Where should `j` start?",
        ],
        mistakes=mistakes.ALL_HITS,
        package=lambda boxes: broad_phase.confirmed(
            sides_of(boxes), broad_phase.brute_force(sides_of(boxes))
        ),
        scenes=CROWD_SCENES,
        picture=draw_crowd,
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
        unchanged=["boxes"],
        why="Every active box began at or before the new one's left side, so if it has not ended "
        "yet, both shadows cover that position.",
        answer=PAIRS,
        cases=crowd_cases,
        hints=[
            "Sort the numbers, not the boxes: "
            "`sorted(range(len(boxes)), key=lambda i: boxes[i].sides.left)`.",
            "Keep a list `active`. At each box, build a new one from those that have not ended.",
            "Pair the box with everything that is still active, and only then add it to the list.",
        ],
        mistakes=mistakes.SWEEP_CANDIDATES,
        package=lambda boxes: broad_phase.sweep_and_prune(sides_of(boxes)),
        scenes=CROWD_SCENES,
        picture=draw_crowd,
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
        cases=cell_cases,
        hints=[
            "`math.floor(x / size)` is the column of `x`. Find the first column and the last.",
            "Do the same for rows, and use one loop inside another.",
            "`range(a, b)` stops before `b`.",
        ],
        mistakes=mistakes.CELLS_REACHED,
        package=lambda box, size: list(broad_phase.grid_cells([box.sides], size)),
        scenes={"a wide box": lambda x, y: (Box(x - 2, y - 0.5, 4, 1), 2)},
        picture=draw_on_grid,
        mark=mark_cells,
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
        cases=grid_cases,
        hints=[
            "Compare the two lists in the report, and find the boxes on the grid.",
            "How many cells can two boxes share?",
            "Python has a container that holds each item only once.",
        ],
        mistakes=GRID_MISTAKES,
        package=lambda boxes, cells: broad_phase.confirmed(
            sides_of(boxes), broad_phase.uniform_grid(sides_of(boxes), boxes[0].width)
        ),
        scenes={
            "a bullet": lambda x, y: filed([Box(-2, -2, 4, 4), Box(x - 0.5, y - 0.5, 1, 1)]),
            "a long wall": lambda x, y: filed([Box(-5, 1, 10, 1), Box(x - 0.5, y - 0.5, 1, 1)]),
        },
        picture=draw_filed,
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
        cases=tree_cases,
        hints=[
            "Go down a level at a time, with a list of the boxes to test. It starts as `[0]`.",
            "Each box in the list costs one test. Each hit puts two children on the next list.",
            "`reversed(levels)` runs from the root down. The hits of the last round are leaves.",
        ],
        mistakes=mistakes.SEARCH_TREE,
        package=_search_by_counting,
        scenes={"four leaves": lambda x, y: (FOUR, Box(x - 1, y - 0.5, 2, 1))},
        picture=draw_tree,
    ),
]
