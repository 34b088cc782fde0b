"""How the exercises of lesson 17, tile worlds, are drawn."""

import math

import numpy as np
from matplotlib.axes import Axes

from collide import Box
from collide.course.figures.tile_worlds import draw_grid, draw_walls, squares
from collide.techniques.tiles import Cell
from collide.techniques.types import Array, Vector
from collide.view import draw, ink
from collide.view.style import GREY, INK, SMALL, A


def draw_interval(ax: Axes, left: float, right: float, size: float) -> None:
    columns = range(math.floor(left / size) - 1, math.ceil(right / size) + 1)
    draw_grid(ax, columns, range(1), size)
    for line in [*columns, columns.stop]:
        ink.label(ax, (line * size, 1.2 * size), f"{line * size:g}", GREY, size=SMALL)
    draw(ax, Box(left, 0.3 * size, right - left, 0.4 * size))


def mark_columns(
    ax: Axes, ends: Vector, color: str, left: float, right: float, size: float
) -> None:
    ink.dots(ax, [((end + 0.5) * size, 0.14 * size) for end in ends], color, size=11)


def draw_tile(ax: Axes, cell: Cell, walls: list[Cell]) -> None:
    draw_walls(ax, walls)
    ink.fill(ax, squares([cell]), None, edge=INK, width=3)


def mark_faces(ax: Axes, normals: Array, color: str, cell: Cell, walls: list[Cell]) -> None:
    for normal in normals:
        start = np.add(cell, 0.5) + normal / 2
        ink.arrow(ax, start, start + 0.6 * normal, color, width=4)


def draw_sight_line(ax: Axes, start: Cell, end: Cell, walls: list[Cell]) -> None:
    draw_walls(ax, walls)
    ink.arrow(ax, np.add(start, 0.5), np.add(end, 0.5), A)
    ink.dots(ax, np.add(start, 0.5), A)


def draw_run(ax: Axes, box: Box, dx: float, walls: list[Cell]) -> None:
    draw_walls(ax, walls)
    draw(ax, box)
    ink.arrow(ax, box.centroid, box.centroid + (dx, 0), A)


def mark_stop(ax: Axes, moved: float, color: str, box: Box, dx: float, walls: list[Cell]) -> None:
    ink.fill(ax, box.moved(moved, 0).vertices, None, edge=color, width=2.5)
