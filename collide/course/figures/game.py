"""Figures for lesson 16, build a game. The game itself is in `collide.course.game`."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from collide import Circle, Segment
from collide.course.exercises.game import wall_push
from collide.techniques.circles import way_to_segment
from collide.techniques.vectors import Points, Vector, perpendicular, turned, unit
from collide.view import Panel, draw, ink
from collide.view.style import FAINT, GREY, HIT, INK, MISS, A, B

FAILURES = (
    Panel((-29, 29), (-19, 21), "Test where the shot lands", grid=False, height=3),
    Panel((-5.8, 5.8), (-4, 4), "Bounce by reversing y", grid=False, height=3),
)
SWEEP = Panel((-5.4, 9.4), (-3.4, 6.0), height=4.4)
MIRROR = Panel((-6.5, 6.5), (-3.2, 6.6), height=4.4)
PUSHES = (
    Panel((-0.7, 9.7), (-0.7, 6.7), "Against a face", height=3.1),
    Panel((-0.7, 9.7), (-0.7, 6.7), "Against an end", height=3.1),
)


def draw_hop(ax: Axes, stops: Points, rock: Circle) -> None:
    """A shot's place in each step, and the rock that lies between two of them."""
    draw(ax, rock, color=B, labels=["rock"])
    ink.line(ax, stops, A, style="dashed")
    ink.dots(ax, stops, A, size=8)
    for number, stop in enumerate(stops, 1):
        ink.label(ax, stop, f"step {number}", A, offset=(0, 22))
    ink.label(ax, (0, -16), "✗ No step lands in the rock", HIT, bold=True)


def draw_flip(ax: Axes, before: Vector, after: Vector) -> None:
    """A ball meets a slanted wall, and leaves with the velocity `after`."""
    _draw_wall(ax, np.zeros(2), unit((-1, 1)), 3.4)
    ink.arrow(ax, -before, (0, 0), B)
    ink.arrow(ax, (0, 0), after, HIT)
    ink.label(ax, -before, "({}, {})".format(*before).replace("-", "−"), B, offset=(8, 16))
    ink.label(ax, after, "({}, {})".format(*after), HIT, offset=(0, 16))
    ink.label(ax, (0, -3.4), "✗ Still going into the wall", HIT, bold=True)


def _draw_wall(ax: Axes, middle: Vector, normal: Vector, half: float) -> None:
    along = half * perpendicular(normal)
    ink.fill(ax, middle + np.array([along, -along, -along - normal / 2, along - normal / 2]), A)
    ink.line(ax, [middle + along, middle - along], A, width=3)


def draw_sweep(ax: Axes, s: Vector, e: Vector, rock: Circle, t: float, closest: Vector) -> None:
    """A shot's path on its endless line, with the rock's shadow at `t` and the closest point."""
    c, shadow = rock.center, s + t * (e - s)
    ink.line(ax, [s - 3 * (e - s), s + 3 * (e - s)], FAINT, endless=True)
    draw(ax, rock, color=B)
    ink.line(ax, [c, c + (0, rock.radius)], B, width=1.5)
    ink.label(ax, c + (0, rock.radius / 2), "r", B, bold=True, offset=(9, 0))
    ink.line(ax, [c, shadow], GREY, style="dotted")
    ink.line(ax, [s, e], A, width=4)
    ink.line(ax, [c, closest], INK)
    ink.dots(ax, [s, e], A, size=10)
    ink.dots(ax, shadow, GREY, size=13, hollow=True)
    ink.dots(ax, closest, INK, marker="D")
    ink.dots(ax, c, B)
    for point, name, color in (s, "s", A), (e, "e", A):
        ink.label(ax, point, name, color, bold=True, offset=(7, -15))
    ink.label(ax, c, "c", B, bold=True, offset=(-12, 8))
    ink.label(ax, closest, "P", bold=True, offset=(10, 19), backing=True)
    ink.caption(ax, f"○ the shadow of c: t = {t:.2f}".replace("-", "−"), GREY)


def normal_of(slope: float) -> Vector:
    """The unit normal of a floor that has been tilted by this many degrees."""
    return turned((0, 1), slope)


def draw_bounce(ax: Axes, v: Vector, n: Vector, after: Vector) -> None:
    """A ball on a wall. Two equal moves along the normal lead from `v` to the new velocity."""
    _draw_wall(ax, -0.4 * n, n, 2.9)
    draw(ax, Circle((0, 0), 0.4), color=B)
    ink.arrow(ax, (0, 0), v, B, width=3)
    ink.label(ax, v, "v", B, bold=True, size=16, offset=(10, -12))
    if v @ n < 0:
        halfway = (v + after) / 2
        ink.line(ax, [(0, 0), halfway], GREY, style="dotted", width=1.5)
        for start, end in (v, halfway), (halfway, after):
            ink.arrow(ax, start, end, GREY, width=2)
        ink.caption(ax, "Each grey arrow is −(v · n) n", GREY)
        ink.arrow(ax, (0, 0), after, MISS, width=3)
        ink.label(ax, after, "v′", MISS, bold=True, size=16, offset=(-12, 12))
    ink.arrow(ax, (0, 0), n, INK)
    ink.label(ax, 1.35 * n, "n", bold=True, size=16, backing=True)


def draw_pushes(panels: Sequence[Axes], p: Vector, q: Vector, ships: Sequence[Circle]) -> None:
    """In each panel, a circle that has sunk into the wall, its push, and a ghost where it ends."""
    for ax, ship in zip(panels, ships):
        c, push = ship.center, wall_push(ship.center, ship.radius, p, q)
        closest = c + way_to_segment(c, p, q)
        draw(ax, Segment(p, q), ship)
        draw(ax, ship.moved(*push), color=B, ghost=True)
        ink.line(ax, [closest, c], INK, style="dotted")
        ink.arrow(ax, c, c + push, HIT)
        ink.dots(ax, closest, INK, marker="D")
        ink.dots(ax, c, B)
        ink.label(ax, closest, "P", bold=True, offset=(6, -14) if push[0] < 0 else (-10, 9))
        ink.label(ax, c, "c", B, bold=True, offset=(11, 8) if push[0] < 0 else (0, 12))
        ink.label(ax, c + push, "push", HIT, bold=True, offset=(0, 14))
