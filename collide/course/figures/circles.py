"""Pictures for lesson 02, circles."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle
from collide.techniques.boxes import Sides, boxes_overlap
from collide.techniques.circles import circle_box_overlap, circles_overlap, closest_in_box
from collide.techniques.types import Array, Vector
from collide.techniques.vectors import length, perpendicular, turned, unit
from collide.view import Panel, draw, ink, shade_shared
from collide.view.style import FAINT, GREY, HIT, INK, MISS, SMALL, TITLE, A, B

BOX = Box(0, 0, 5, 3)
PIECES = ("wide box", "tall box", "corner discs")
PIECE_PLACES = np.array([(0.0, 19.0), (0.0, 9.5), (0.0, 0.0)])
# Four quarter circles of radius 1, one for each corner of a box, in the order of its vertices.
ARCS = turned((1.0, 0.0), np.linspace(180, 270, 13) + 90 * np.arange(4)[:, None])


def _bar_names(ax: Axes) -> None:
    ink.line(ax, [(0.1, 0), (3.9, 0)], GREY, width=1.2)
    ink.label(ax, (1, -4), "dx² + dy²")
    ink.label(ax, (3, -4), "reach²")


def _box(ax: Axes) -> None:
    draw(ax, BOX, color=B)


def _small_boxes(ax: Axes) -> None:
    for name, place in zip(PIECES, PIECE_PLACES):
        draw(ax, BOX.moved(*place), color=B, width=1.2)
        ink.label(ax, place + (8.3, 2.6), name, size=SMALL + 1, ha="left")
    for y in PIECE_PLACES[1:, 1] + 6.25:
        ink.line(ax, [(-2.8, y), (17.6, y)], FAINT, width=1)


def _box_and_its_lines(ax: Axes) -> None:
    left, bottom, right, top = BOX.sides
    for name, x in ("left", left), ("right", right):
        ink.line(ax, [(x, -4.1), (x, 7.2)], GREY, width=1, style="dashed")
        ink.label(ax, (x, -4.55), f"{name} = {x:g}", B)
    for name, y in ("bottom", bottom), ("top", top):
        ink.line(ax, [(-5.1, y), (10.1, y)], GREY, width=1, style="dashed")
        ink.label(ax, (-5.3, y), f"{name} = {y:g}", B, ha="right")
    draw(ax, BOX, color=B)


FALSE_HITS = (
    Panel((-2.5, 5.4), (-2.5, 5), "Two balls", grid=False, height=3.3),
    Panel((-0.6, 9), (-0.5, 7), "A ball and a brick", grid=False, height=3.3),
)
THREE_DISTANCES = tuple(
    Panel((-2.3, 6.3), (-3.1, 2.3), title, grid=False)
    for title in ("d > reach: miss", "d = reach: hit", "d < reach: hit")
)
TWO_CIRCLES = (
    Panel((-8.3, 8.3), (-7.3, 7.3), height=3.85),
    Panel((0, 4), (-7, 68), grid=False, shape=0.52, height=3.85, backdrop=_bar_names),
)
REGION = (
    Panel((-4.7, 9.7), (-4.7, 8.5), height=3.5, backdrop=_box),
    Panel((-3, 17.8), (-3, 25), "Is c in a piece?", grid=False, height=3.5, backdrop=_small_boxes),
)
WORKED_REGION = Panel((-2.8, 9.4), (-2.8, 5.8), height=3.8)
CLOSEST = Panel((-8.5, 10.3), (-5, 7.3), grid=False, height=4.6, backdrop=_box_and_its_lines)
THREE_PLACES = tuple(
    Panel((-0.6, 9.4), (-0.6, 7.4), title)
    for title in ("Off a corner", "Beside a side", "Centre inside")
)


def rounded(box: Box, radius: float) -> Array:
    """The outline of all the points within `radius` of a box."""
    return (box.vertices[:, None] + radius * ARCS).reshape(-1, 2)


def draw_false_hits(panels: Sequence[Axes], *pairs: tuple[Circle, Circle | Box]) -> None:
    """Pairs of shapes in their bounding boxes, with the boxes' overlap shaded."""
    for ax, (a, b) in zip(panels, pairs):
        shade_shared(ax, a.bounds, b.bounds)
        draw(ax, a.bounds, b.bounds, ghost=True, width=1.4)
        draw(ax, a, b, labels="AB")


def draw_three_distances(panels: Sequence[Axes]) -> None:
    """Two circles apart, touching and overlapping, with their radii along the line of centres."""
    a = Circle((0, 0), 2)
    for ax, x in zip(panels, (4.6, 3.5, 2.6)):
        b = Circle((x, 0), 1.5)
        draw(ax, a, b)
        shade_shared(ax, a, b, alpha=0.3)
        ink.line(ax, [[(0, 0), (0, -2.5)], [(x, 0), (x, -2.5)]], GREY, width=1, style="dotted")
        ink.line(ax, [(0, -2.5), (x, -2.5)])
        ink.label(ax, (x / 2, -2.5), "d", bold=True, backing=True)
        for circle, way, name, color in (a, 1, "A", A), (b, -1, "B", B):
            start = circle.center + (0, 0.07 * way)
            ink.line(ax, [start, start + (way * circle.radius, 0)], color, width=3.5)
            at = circle.center + (0.15 * way - 0.1, 0.7)
            ink.label(ax, at, "r", color, bold=True, size=TITLE + 1)
            ink.label(ax, at, name, color, size=SMALL, offset=(8, -4))
            ink.dots(ax, circle.center)


def _say(ax: Axes, hit: bool) -> None:
    ink.caption(ax, "Hit" if hit else "Miss", HIT if hit else MISS, bold=True)


def _draw_triangle(ax: Axes, start: Array, end: Array, color: str) -> None:
    """The distance d with its two legs. A side too short to hold its name goes without."""
    dx, dy = between = end - start
    elbow = start + (dx, 0)
    ink.line(ax, [start, elbow, end], INK, width=1.4)
    ink.line(ax, [start, end], color, width=3.5)
    if abs(dx) >= 1.25:
        ink.label(ax, (start + elbow) / 2, "dx", offset=(0, -12 if dy >= 0 else 12), backing=True)
    if abs(dy) >= 1.25:
        ink.label(ax, (elbow + end) / 2, "dy", offset=(15 if dx >= 0 else -15, 0), backing=True)
    if length(between) >= 1.25:
        away = unit(perpendicular(between)) * (14 if (dx >= 0) == (dy >= 0) else -14)
        ink.label(ax, (start + end) / 2, "d", color, bold=True, offset=tuple(away), backing=True)


def draw_two_circles(panels: Sequence[Axes], a: Circle, b: Circle) -> None:
    """Two circles and the triangle between their centres, beside bars for the two squares."""
    scene, bars = panels
    hit = bool(circles_overlap(a.center, a.radius, b.center, b.radius))
    color, reach = HIT if hit else MISS, a.radius + b.radius
    ink.fill(scene, ink.discs(a.center, reach), None, edge=GREY, width=1.4, style="dashed")
    side = 1 if b.center[0] >= a.center[0] else -1  # the labels keep out of the triangle's way
    rim = a.center + reach * np.array([-0.8 * side, -0.6])
    ink.arrow(scene, a.center, rim, GREY, width=1.4)
    ink.label(scene, (a.center + rim) / 2, "reach", backing=True)
    draw(scene, a, b)
    if hit:
        shade_shared(scene, a, b, alpha=0.3)
    _draw_triangle(scene, a.center, b.center, color)
    ink.dots(scene, [a.center, b.center])
    ink.label(scene, a.center, "A", A, bold=True, size=TITLE + 2, offset=(-16 * side, 6))
    beyond = 14 if b.center[1] >= a.center[1] else -14
    ink.label(scene, b.center, "B", B, bold=True, size=TITLE + 2, offset=(11 * side, beyond))
    _say(scene, hit)

    across, up = (b.center - a.center) ** 2
    for low, high in (0, across), (across, across + up):
        ink.fill(bars, _bar(1, low, high), color, alpha=0.35, edge=color, width=1.4)
    ink.fill(bars, _bar(3, 0, reach**2), FAINT, alpha=0.6, edge=GREY, width=1.4)
    ink.line(bars, [(0.1, reach**2), (3.9, reach**2)], GREY, width=1.4, style="dashed")
    for x, top in (1, across + up), (3, reach**2):
        ink.label(bars, (x, top), f"{top:g}", bold=True, offset=(0, 12), backing=True)


def _bar(x: float, low: float, high: float) -> Array:
    return np.array([(x - 0.6, low), (x + 0.6, low), (x + 0.6, high), (x - 0.6, high)])


def draw_region(
    panels: Sequence[Axes], circle: Circle, wide: Box, tall: Box, discs: Circle
) -> list[str]:
    """A circle by the rounded region, and each piece alone. Names the pieces its centre is in."""
    scene, chart = panels
    center, radius = circle.center, circle.radius
    point = Sides(*center, *center)
    in_disc = circles_overlap(center, 0, discs.center, discs.radius)
    inside = [boxes_overlap(point, wide.sides), boxes_overlap(point, tall.sides), np.any(in_disc)]
    pieces = [wide.vertices, tall.vertices]
    holding = [*map(ink.region, pieces), ink.discs(discs.center[in_disc], radius)]
    small = [ink.region(piece + place) for piece, place in zip(pieces, PIECE_PLACES)]
    small.append(ink.discs(discs.center + PIECE_PLACES[2], radius))
    for large, outline, place, lit in zip(holding, small, PIECE_PLACES, map(bool, inside)):
        color = HIT if lit else GREY
        if lit:
            ink.fill(scene, large, HIT, alpha=0.2, edge=HIT, width=1.2)
        ink.fill(chart, outline, color if lit else None, edge=color, width=2 if lit else 1.2)
        ink.label(chart, place + (8.3, 0.6), "yes" if lit else "no", color, ha="left", bold=lit)
    ink.dots(chart, center + PIECE_PLACES, A, size=7)
    ink.fill(scene, rounded(BOX, radius), None, edge=INK, width=2)
    draw(scene, circle)
    ink.line(scene, [center, center + (0, radius)], A, width=1.4)
    if radius >= 1:
        ink.label(scene, center + (0, 0.6 * radius), "r", A, offset=(-8, 0))
    ink.dots(scene, center, A, size=7)
    ink.label(scene, center, "c", A, bold=True, size=TITLE, offset=(13, 3))
    _say(scene, any(inside))
    return [name for name, lit in zip(PIECES, inside) if lit]


def draw_worked_region(ax: Axes, radius: float, centers: Sequence[Vector]) -> None:
    """The rounded region inside the square-cornered one, and some centres near a corner."""
    left, bottom, right, top = BOX.sides
    square = Box(left - radius, bottom - radius, BOX.width + 2 * radius, BOX.height + 2 * radius)
    outline = rounded(BOX, radius)
    ink.fill(ax, ink.rings([square.vertices, outline[::-1]]), HIT, alpha=0.45)
    draw(ax, square, color=GREY, ghost=True, width=1.4)
    ink.fill(ax, outline, FAINT, alpha=0.2, edge=INK, width=1.8)
    draw(ax, BOX, color=B, labels="B")
    ink.fill(ax, ink.discs((right, top), radius), None, edge=GREY, width=1)
    ink.arrow(ax, (left, top / 2), (left - radius, top / 2), width=1.5)
    ink.label(ax, (left - radius / 2, top / 2), f"r = {radius:g}", offset=(0, 13))
    ink.dots(ax, (right, top), B)
    ink.dots(ax, centers, A, size=10)
    for x, y in centers:
        side = 9 if x >= right + radius else -9
        ha = "left" if side > 0 else "right"
        ink.label(ax, (x, y), f"({x}, {y})", A, bold=True, offset=(side, 0), ha=ha)


def draw_closest(ax: Axes, circle: Circle) -> Array:
    """A circle, and the triangle from the closest point of the box to its centre. Returns P."""
    center, closest = circle.center, closest_in_box(circle.center, BOX.sides)
    hit = bool(circle_box_overlap(center, circle.radius, BOX.sides))
    draw(ax, circle)
    if hit:
        shade_shared(ax, circle, BOX, alpha=0.3)
    _draw_triangle(ax, closest, center, HIT if hit else MISS)
    _say(ax, hit)
    ink.dots(ax, closest, B, size=13, marker="D")
    ink.dots(ax, center, A)
    # The two names lean away from each other, and so stay apart when the points coincide.
    lean = 16 * unit(center - closest)
    ink.label(ax, center, "c", A, bold=True, size=TITLE, offset=tuple(lean))
    ink.label(ax, closest, "P", B, bold=True, size=TITLE, offset=tuple(-1.2 * lean), backing=True)
    return closest


def draw_three_places(panels: Sequence[Axes], circles: Sequence[Circle]) -> None:
    """One circle in each panel, with the closest point of the box."""
    for ax, circle in zip(panels, circles):
        draw(ax, BOX, color=B)
        draw_closest(ax, circle)
