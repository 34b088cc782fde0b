"""Pictures for lesson 01, boxes."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Circle, Point, Polygon, overlaps
from collide.techniques.boxes import Interval, Sides, boxes_overlap, boxes_overlap_strictly, gap
from collide.techniques.types import Array
from collide.view import Panel, draw, ink, shade_shared
from collide.view.style import FAINT, GREY, HIT, INK, MISS, SMALL, TITLE, A, B

RAIL_A, RAIL_B = -0.45, -0.9  # where the shadows lie, below the boxes and to their left
ROWS = (8.3, 6.4, 3.6, 1.7)  # the heights of the four comparisons
COMPARISONS = (
    ("A.right", "B.left"),
    ("B.right", "A.left"),
    ("A.top", "B.bottom"),
    ("B.top", "A.bottom"),
)
PALE_MISS = "#c4e0d8"  # opaque, which is quicker to draw
OWNERS = {"A": A, "B": B}
TILES = Box(np.tile(np.arange(5), 4), np.repeat(np.arange(4), 5), 1, 1)


def outline(left: float, bottom: float, right: float, top: float) -> Array:
    """The four corners of a rectangle."""
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], float)


def _number_line(ax: Axes) -> None:
    ink.line(ax, [(-0.4, 0), (12.4, 0)], GREY, width=1.3)
    for n in range(13):
        ink.line(ax, [(n, -0.07), (n, 0.07)], GREY, width=1.3)
        ink.label(ax, (n, 0), str(n), GREY, offset=(0, -15))


def _card(row: float) -> Array:
    return outline(0.1, row - 0.85, 6.1, row + 0.85)


def _comparison_names(ax: Axes) -> None:
    ink.label(ax, (0.1, ROWS[0] + 1.25), "Along x", bold=True, ha="left")
    ink.label(ax, (0.1, ROWS[2] + 1.25), "Along y", bold=True, ha="left")
    for row, (first, second) in zip(ROWS, COMPARISONS):
        ink.fill(ax, _card(row), None, edge=FAINT, width=1.2)
        y = row + 0.4
        ink.label(ax, (2.7, y), first, OWNERS[first[0]], size=SMALL + 1, ha="right", bold=True)
        ink.label(ax, (3.1, y), "≥", size=TITLE)
        ink.label(ax, (3.5, y), second, OWNERS[second[0]], size=SMALL + 1, ha="left", bold=True)


def _tile_floor(ax: Axes) -> None:
    ink.fill(ax, TILES.vertices, B, alpha=0.12, edge=B, width=1.5)


CORNERS = tuple(
    Panel((-0.6, 6.6), (-1.5, 5.5), title, grid=False)
    for title in ("Corner to corner", "One inside the other", "A cross")
)
ARRANGEMENTS = Panel((-0.3, 17.5), (-0.7, 6.6), grid=False, height=2.7)
NUMBER_LINE = Panel((-1, 13), (-0.8, 3.0), grid=False, height=1.9, backdrop=_number_line)
WORKED = Panel((-3.6, 8.2), (-1.9, 6.6), height=4.4)
SHADOWS = (
    Panel((-1.25, 13.15), (-1.25, 11.15), height=3.6),
    Panel((0, 6.2), (-0.4, 10), grid=False, shape=0.63, height=3.6, backdrop=_comparison_names),
)
RULES = tuple(
    Panel((-0.1, 5.1), (-0.1, 4.1), title, grid=False, height=3.2, backdrop=_tile_floor)
    for title in ("Touching rule", "Strict rule")
)
LOOSE_FITS = tuple(
    Panel((-0.4, 7.4), (-0.4, 5.4), title, grid=False, height=2.6)
    for title in ("Tilted planks", "Coins")
)


def draw_boxes(
    ax: Axes, a: Box, b: Box, names: str = "AB", shade: bool = True, size: float = TITLE
) -> None:
    """Two boxes, named in opposite corners so that both names show when one covers the other."""
    for box, color in (a, A), (b, B):
        ink.fill(ax, box.vertices, color, edge=color, width=2.2)
    if shade and boxes_overlap_strictly(a.sides, b.sides):
        ink.fill(ax, a.vertices, HIT, alpha=0.4, within=b.vertices)
    inset = 0.7 * size
    # With B up and to the left of A, the usual corners would meet, so the two change places.
    way = -1 if b.sides.right < a.centroid[0] and b.sides.bottom > a.sides.bottom else 1
    for box, name, color, side in (a, names[0], A, way), (b, names[1], B, -way):
        corner, offset = box.vertices[2 + side], (side * inset, -side * inset)
        ink.label(ax, corner, name, color, size=size, bold=True, offset=offset)


def draw_corner_test(ax: Axes, a: Box, b: Box, says_hit: bool) -> None:
    """Two boxes with a solid dot on each corner that is in the other, and a test's verdict."""
    draw_boxes(ax, a, b)
    for box, other, color in (a, b, A), (b, a, B):
        inside = overlaps(Point(*box.vertices.T), other)
        for corner, is_inside in zip(box.vertices, inside):
            ink.dots(ax, corner, INK if is_inside else color, size=9, hollow=not is_inside)
    right = says_hit == overlaps(a, b)
    words = f"{'✓' if right else '✗'} says {'hit' if says_hit else 'miss'}"
    ink.label(ax, (3, -0.9), words, size=TITLE, bold=not right)


def draw_interval(ax: Axes, interval: Interval, y: float, color: str, half: float = 0.14) -> None:
    """An interval as a bar at height y."""
    bar = outline(interval.low, y - half, interval.high, y + half)
    ink.fill(ax, bar, color, alpha=0.8, edge=color, width=1.5)


def draw_arrangements(ax: Axes) -> None:
    """The six places that one interval can take beside another, if no two ends coincide."""
    a = Interval(3.5, 7.5)
    places = {
        "B ends before A begins": Interval(0, 2.5),
        "B covers A's low end": Interval(2, 4.5),
        "B is inside A": Interval(4.5, 6.5),
        "B covers all of A": Interval(2.5, 8.5),
        "B covers A's high end": Interval(6.5, 9),
        "A ends before B begins": Interval(8.2, 10),
    }
    ink.fill(ax, outline(a.low, -0.5, a.high, 6), A, alpha=0.12)
    draw_interval(ax, a, 6, A, 0.27)
    ink.label(ax, (a.low - 0.45, 6), "A", A, size=TITLE, bold=True)
    for row, (words, b) in zip(range(5, -1, -1), places.items()):
        draw_interval(ax, b, row, B, 0.27)
        apart = gap(a, b) > 0
        ink.label(ax, (11, row), "miss" if apart else "hit", MISS if apart else HIT, bold=True)
        ink.label(ax, (12.1, row), words, ha="left", size=SMALL + 1)


def draw_intervals(ax: Axes, a: Interval, b: Interval) -> None:
    """Two intervals above a number line, with their ends named and any gap measured."""
    for name, interval, y, side in ("A", a, 2.1, 1), ("B", b, 1.0, -1):
        color = OWNERS[name]
        draw_interval(ax, interval, y, color)
        for end, word, lean in (interval.low, "low", -12), (interval.high, "high", 12):
            ink.line(ax, [(end, y), (end, 0)], color, width=1.2, style="dotted")
            offset = (lean, 18 * side)
            ink.label(ax, (end, y), f"{name}.{word}", color, offset=offset, backing=True)
    first, second = sorted([max(a.low, b.low), min(a.high, b.high)])
    if gap(a, b) > 0:
        ink.line(ax, [(first, 1.4), (second, 1.4)], MISS, width=3)
        ink.line(ax, [[(x, 1.3), (x, 1.5)] for x in (first, second)], MISS)
        ink.label(ax, ((first + second) / 2, 1.72), "gap", MISS, bold=True)
    else:
        ink.fill(ax, outline(first, 1.14, second, 1.96), HIT, alpha=0.4, edge=HIT)


def shadows(box: Sides) -> tuple[Interval, Interval]:
    """The intervals that a box covers on x and on y."""
    return Interval(box.left, box.right), Interval(box.bottom, box.top)


def _draw_shadows(ax: Axes, a: Box, b: Box) -> None:
    for box, color, rail in (a, A, RAIL_A), (b, B, RAIL_B):
        left, bottom, right, top = box.sides
        guides = [[(x, bottom), (x, rail)] for x in (left, right)]
        guides += [[(left, y), (rail, y)] for y in (bottom, top)]
        ink.line(ax, guides, color, width=1.4, style="dotted")
        near, far = rail + 0.2, rail - 0.2
        bars = [outline(left, far, right, near), outline(far, bottom, near, top)]
        ink.fill(ax, bars, color, alpha=1)


def _draw_gaps(ax: Axes, a: Box, b: Box, reach: tuple[float, float]) -> None:
    """The strip of light that passes between the boxes, for each axis that has a gap."""
    for axis, (on_a, on_b) in enumerate(zip(shadows(a.sides), shadows(b.sides))):
        if gap(on_a, on_b) > 0:
            start, end = min(on_a.high, on_b.high), max(on_a.low, on_b.low)
            order = -1 if axis else 1
            ink.fill(
                ax, outline(start, RAIL_B - 0.2, end, reach[axis])[:, ::order], PALE_MISS, alpha=1
            )
            at = ((start + end) / 2, 0.3 if axis else reach[axis] - 0.5)[::order]
            ink.label(ax, at, "gap", MISS, size=TITLE, bold=True)


def draw_worked_example(ax: Axes, a: Box, b: Box) -> None:
    """Two boxes and their shadows, with every side named and A's four numbers marked."""
    _draw_gaps(ax, a, b, reach=(6.5, 8.1))
    _draw_shadows(ax, a, b)
    draw_boxes(ax, a, b)
    for name, box in ("A", a), ("B", b):
        for side, value in box.sides._asdict().items():
            words, color = f"{name}.{side}", OWNERS[name]
            if side in ("left", "right"):
                ink.label(ax, (value, -1.4), words, color, size=SMALL, backing=True)
            else:
                ink.label(ax, (-1.3, value), words, color, size=SMALL, ha="right", backing=True)
    left, bottom, right, top = a.sides
    ink.dots(ax, (left, bottom))
    for at, words, offset in [
        ((left, bottom), "(x, y)", (20, 11)),
        ((right - 1, bottom), "width", (0, -11)),
        ((right, (bottom + top) / 2), "height", (23, 0)),
    ]:
        ink.label(ax, at, words, size=SMALL, offset=offset)


def draw_box_test(panels: Sequence[Axes], a: Box, b: Box, passed: Sequence[bool]) -> None:
    """Two boxes and their shadows, beside the four comparisons with the deciding ones lit up."""
    scene, table = panels
    _draw_gaps(scene, a, b, reach=(11.1, 13.1))
    _draw_shadows(scene, a, b)
    draw_boxes(scene, a, b, size=16)
    sides, hit = {"A": a.sides, "B": b.sides}, all(passed)
    for row, names, holds in zip(ROWS, COMPARISONS, passed):
        first, second = (getattr(sides[name[0]], name[2:]) for name in names)
        color = HIT if hit else INK if holds else MISS
        if hit or not holds:  # the comparisons that settle the answer light up
            ink.fill(table, _card(row), color, alpha=0.15, edge=color, width=2.5)
        words = f"{first:g} ≥ {second:g} is {'true' if holds else 'false'}"
        ink.label(table, (3.1, row - 0.4), words, color, size=SMALL + 1, bold=not holds)
    words = "All true: hit" if hit else "A gap: miss"
    ink.label(table, (3.1, 0.2), words, HIT if hit else MISS, size=18, bold=True)


def draw_tiles(ax: Axes, player: Box, hit: np.ndarray) -> None:
    """The player on the tiled floor, with a dot on each tile that counts as hit."""
    tiles = TILES.vertices[hit]
    ink.fill(ax, tiles, HIT, alpha=0.25, edge=HIT, width=1.5)
    ink.fill(ax, player.vertices, A, alpha=0.45, edge=A, width=3)
    ink.dots(ax, tiles.mean(axis=1), HIT, size=11)


def draw_loose_fits(panels: Sequence[Axes]) -> None:
    """Pairs of shapes that are apart, in bounding boxes that overlap."""
    plank = Polygon([(0, 0.7), (0.7, 0), (4.5, 3.8), (3.8, 4.5)])
    pairs = [(plank, plank.moved(2.8, 0)), (Circle((2.3, 1.5), 1.5), Circle((4.6, 3.7), 1.5))]
    for ax, (a, b) in zip(panels, pairs):
        if boxes_overlap(a.sides, b.sides):
            shade_shared(ax, a.bounds, b.bounds, alpha=0.2)
        draw(ax, a.bounds, b.bounds, ghost=True, width=1.4)
        draw(ax, a, b, labels="AB")
