"""Exercises for lesson 17, tile worlds."""

import numpy as np

from collide import Box, move_and_slide
from collide.course.checker import NUMBER, YES_OR_NO, Exercise, numbers
from collide.course.exercises.tile_worlds import (
    can_see,
    cases,
    columns_of,
    mistakes,
    open_faces,
    pictures,
    run_across,
    see_with_bug,
)
from collide.techniques.tiles import Cell, cell_of, cell_range, scan
from collide.view import Panel

DIAMOND = [(x, y) for x in range(-3, 4) for y in range(-3, 4) if abs(x) + abs(y) == 3]
PILLARS = [(2, -1), (2, 0), (-3, 1), (-1, -2)]


def _guarded_room(x: float, y: float) -> tuple[Cell, Cell, list[Cell]]:
    """The marker stops at x = 5, which would be a mere sliver of column 5."""
    return (0, 0), cell_of(min(x, 4), y, 1), DIAMOND


def _package_run(box: Box, dx: float, walls: list[Cell]) -> float:
    columns, rows = np.transpose(walls)
    return move_and_slide(box, (dx, 0), Box(columns, rows, 1, 1)).moved[0]


def _package_columns(left: float, right: float, size: float) -> tuple[int, int]:
    columns = cell_range(left, right, size)
    return columns[0], columns[-1]


def _package_faces(cell: Cell, walls: list[Cell]) -> list[tuple[float, float]]:
    """The ways in which a box in this cell could move."""
    (x, y), solid = cell, walls.__contains__
    across = [(scan((x, x + 1), (y, y + 1), way, lambda i, j: solid((i, j))), 0) for way in (1, -1)]
    up = [(0, scan((y, y + 1), (x, x + 1), way, lambda j, i: solid((i, j)))) for way in (1, -1)]
    return [move for move in across + up if any(move)]


EXERCISES = [
    Exercise(
        name="columns-of",
        statement="""
            Write `columns_of(left, right, size)`. A box runs from `left` to `right`, over tiles
            that are `size` wide. Return `(first, last)`: the numbers of the first and the last
            column that it reaches into. Only touching a column does not count.
            """,
        reference=columns_of,
        why="`floor` finds the line at or before `left`, and `ceil` the line at or after `right`. "
        "A column has the number of the line on its left, so the last one is 1 less.",
        answer=numbers("a pair of whole numbers, (first, last)", 2),
        cases=cases.intervals,
        hints=[
            "Divide by `size`, and the lines between the columns fall on the whole numbers.",
            "`math.floor` rounds down and `math.ceil` rounds up, below 0 too.",
            "Try `right = 32` and `right = 33`, with `size = 16`. You want 1 and 2.",
        ],
        mistakes=mistakes.COLUMNS_OF,
        package=_package_columns,
        scenes={"tiles of 2": lambda x, y: (x, x + 4 + y, 2)},
        picture=pictures.draw_interval,
        mark=pictures.mark_columns,
        panel=Panel(grid=False),
    ),
    Exercise(
        name="sight-bug-hunt",
        statement="""
            A guard stands in the middle of the cell `start`, and the player in the middle of `end`.
            `walls` lists the solid cells, and each cell is a pair `(column, row)`. `can_see` should
            say whether the line between them is clear. Players hiding behind a slanting wall say
            that guards sometimes spot them. Mend one line. (A line that just grazes the corner of
            a single wall may count either way.)
            """,
        reference=can_see,
        bug=see_with_bug,
        why="With `else`, a tie steps along one axis only. The next cell then shares a side with "
        "this one, so it is one of the two walls.",
        answer=YES_OR_NO.accepting(cases.only_grazes),
        cases=cases.clear_sight_lines,
        hints=[
            "Follow the failing case by hand. Which cells does the function look up?",
            "What are `across` and `up` there? How many of the two `if` lines are then true?",
        ],
        mistakes=mistakes.SIGHT_BUG_HUNT,
        package=lambda start, end, walls: not cases.blocked(start, end, walls, 1),
        scenes={"a guard in a closed room": _guarded_room},
        picture=pictures.draw_sight_line,
        scales=(),  # the tiles are always 1 wide
    ),
    Exercise(
        name="open-faces",
        statement="""
            Write `open_faces(cell, walls)`. `walls` lists the solid cells, each a pair
            `(column, row)`, and `cell` is one of them. Return a list with the outward normal of
            each face of that tile which is not hidden, in any order. The top's normal is `(0, 1)`.
            """,
        reference=open_faces,
        why="A face's normal is also the way to the cell beyond it, so one list serves for both.",
        answer=cases.NORMALS,
        cases=cases.neighbourhoods,
        hints=[
            "There are four normals to consider. Write them in a list, and loop over it.",
            "The cell beyond the face with normal `(x, y)` is `(column + x, row + y)`.",
        ],
        mistakes=mistakes.OPEN_FACES,
        package=_package_faces,
        scenes={
            "a tile to place": lambda x, y: (cell_of(x, y, 1), sorted({cell_of(x, y, 1), *DIAMOND}))
        },
        picture=pictures.draw_tile,
        scales=(),
        mark=pictures.mark_faces,
    ),
    Exercise(
        name="run-across",
        statement="""
            Write `run_across(box, dx, walls)`. The tiles are 1 wide, and `walls` lists the solid
            cells. The `Box` is in none of them, though it may touch some, and it wants to move
            sideways by `dx`, which may be negative. Return the part of `dx` that it can make.
            Brushing along a floor or a ceiling does not stop it.
            """,
        reference=run_across,
        why="Each loop visits the columns that the leading side enters, nearest first. The range "
        "for the other direction is empty, so no `if` is needed.",
        answer=NUMBER,
        cases=cases.runs,
        hints=[
            "The rows come from `box.y` and `box.y + box.height`, like exercise 1's columns.",
            "Going right, the first new column is `math.ceil(right)`. A wall there leaves room for "
            "`column - right`.",
            "Going left, the first new column is `math.floor(left) - 1`, and you count down. The "
            "box meets that column's right side, at `column + 1`.",
        ],
        mistakes=mistakes.RUN_ACROSS,
        package=_package_run,
        scenes={"pillars": lambda x, y: (Box(0, y, 1, 1.5), x, PILLARS)},
        picture=pictures.draw_run,
        scales=(),
        mark=pictures.mark_stop,
    ),
]
