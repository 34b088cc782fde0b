"""Pictures for lesson 15, floating point."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba_array

from collide import Box
from collide.techniques.exact import orientation, turn
from collide.techniques.types import Array, Flag, Pair, Points, Vector
from collide.techniques.vectors import length, perpendicular, unit
from collide.view import Panel, draw, ink
from collide.view.style import FAINT, GREY, HIT, INK, PAPER, SMALL, A, B

STEP = 2.0**-53  # from one double to the next, between 0.5 and 1
CLOSEST = 10  # the zoom at which a map is 16 doubles wide
Q, R = np.array([12.0, 12.0]), np.array([24.0, 24.0])

# A map holds signs, which index these lists: -1 is the last entry.
IN_LINE, LEFT, WRONG, UNSURE, RIGHT = 0, 1, 2, 3, -1
# Those that share a map are far apart in lightness, so that it reads in grey too.
COLORS = [PAPER, "#4a9bcb", "#5e0c38", "#3d424b", "#f5c56a"]
WORDS = ["in line", "left", "wrong side", "unsure", "right"]
PALETTE = np.rint(to_rgba_array(COLORS) * 255).astype(np.uint8)
FRAME = Box(0, 0, 100, 100).vertices


# The seam between two triangles


FLOOR = np.array([[(0, 0), (12, 7), (0, 7)], [(12, 7), (0, 0), (12, 0)]], float)  # A, then B
PLAYER = np.array([2.4, 1.4])


def _close_up(title: str) -> Panel:
    return Panel((-7, 7), (-6.2, 5.2), title, grid=False, height=3.5)


CRACK = (
    Panel((-0.6, 12.6), (-1.6, 7.6), "One floor, two triangles", grid=False, height=3.5),
    _close_up("Close up, round the player"),
)
MENDED = (_close_up("Floats"), _close_up("Exact signs"))


def draw_floor(ax: Axes, a: Points, b: Points, player: Vector) -> None:
    """Two triangles with an edge in common, and a player on that edge."""
    draw(ax, a, b, labels="AB")
    ink.dots(ax, player, HIT, size=11, marker="D")
    ink.label(ax, player, "player", HIT, bold=True, offset=(-14, 19))
    ink.label(ax, a[0], "(0, 0)", size=SMALL, offset=(8, -13))
    ink.label(ax, a[1], f"({a[1][0]:g}, {a[1][1]:g})", size=SMALL, offset=(-12, 10))


def draw_seam(ax: Axes, inside: Callable[..., Flag], a: Points, b: Points, at: Vector) -> None:
    """Every double near a point on the shared edge, marked by the triangles that claim it."""
    spacing = np.spacing(at)
    reach = (6.5, 4.5) * (spacing[0] / spacing)
    steps = _lattice(*(np.arange(-int(far), int(far) + 1) for far in reach)).reshape(-1, 2)
    in_a, in_b = (inside(at + steps * spacing, shape) for shape in (a, b))
    places = steps * spacing / spacing[0]
    ends = line_near(at, a[0], a[1], spacing[0], 7.5)
    ink.line(ax, ends, FAINT, width=2)
    ink.dots(ax, (0, 0), INK, size=19, hollow=True)
    kinds = [
        ("in A", in_a & ~in_b, A, "o", 5.5),
        ("in B", in_b & ~in_a, B, "o", 5),
        ("both", in_a & in_b, INK, "s", 8),
        ("neither", ~in_a & ~in_b, HIT, "D", 10),
    ]
    for i, (word, chosen, color, marker, size) in enumerate(kinds):
        key = (-6 + 3 * i, -5.5)
        ink.dots(ax, [key, *places[chosen]], color, size=size, marker=marker, hollow=color == B)
        ink.label(ax, key, word, size=SMALL, ha="left", offset=(9, 0))


def line_near(origin: Vector, p: Vector, q: Vector, size: float, reach: float) -> Array:
    """The part of the line pq nearest to `origin`, measured from there in units of `size`."""
    along = unit(np.subtract(q, p))
    exactly: list[Pair] = [(Fraction(x), Fraction(y)) for x, y in (p, q, origin)]
    off = float(turn(*exactly) / Fraction(size)) / length(np.subtract(q, p))
    return np.outer([-reach, reach], along) - off * perpendicular(along)


def _lattice(xs: np.ndarray, ys: np.ndarray) -> Array:
    return np.stack(np.meshgrid(xs, ys), axis=-1)


# Toy floats

TOY = Panel((-0.9, 16.6), (-1.1, 9.1), grid=False, height=4.1)


@cache
def _toy_lines(digits: int) -> Array:
    whole = np.arange(2 ** (digits - 1), 2**digits + 1)
    values = np.unique([0, *np.outer(2.0 ** np.arange(-5 - digits, 5 - digits), whole).flat])
    upright = [[(x, 0), (x, 8)] for x in values]
    return np.array(upright + [[(0, y), (16, y)] for y in values[values <= 8]])


def draw_toy_grid(ax: Axes, digits: int, wanted: Vector, stored: Vector) -> None:
    """A line at every float of so many binary digits, and a point rounded to a crossing."""
    ink.line(ax, _toy_lines(digits), FAINT, width=1)
    for number in 1, 2, 4, 8, 16:
        ink.label(ax, (number, 0), str(number), offset=(0, -13))
        if number <= 8:
            ink.label(ax, (0, number), str(number), offset=(-11, 0))
    ink.line(ax, [wanted, stored], INK, width=1.5)
    ink.dots(ax, wanted, B, size=15, hollow=True)
    ink.dots(ax, stored, A, size=10)
    ink.dots(ax, (9.6, 8.65), B, size=13, hollow=True)
    ink.dots(ax, (13.3, 8.65), A, size=10)
    for x, word in (9.6, "wanted"), (13.3, "stored"):
        ink.label(ax, (x, 8.65), word, size=SMALL, ha="left", offset=(11, 0))


# Maps of signs


def _map(title: str, *kinds: int) -> Panel:
    def key(ax: Axes) -> None:
        x = 0.0
        for kind in kinds:
            swatch = Box(x, -8.5, 4.5, 4.5).vertices
            ink.fill(ax, swatch, COLORS[kind], alpha=1, edge=GREY, width=1)
            ink.label(ax, (x + 6, -6.4), WORDS[kind], size=SMALL, ha="left")
            x += 11 + 1.9 * len(WORDS[kind])

    return Panel((-3.6, 103.6), (-11, 103.6), title, grid=False, height=3.65, backdrop=key)


SIDES = (LEFT, RIGHT, IN_LINE)
MAPS = (_map("What floats say", *SIDES, WRONG), _map("The truth", *SIDES))
EPSILON = (_map("The whole scene", *SIDES), _map("Close up, round p", *SIDES, WRONG))
FILTER = (
    _map("What floats say", *SIDES, WRONG),
    _map("What the filter trusts", LEFT, RIGHT, UNSURE),
)
SCENE = Panel((-5, 41), (-3, 27.5), grid=False, height=3.3)


def width(zoom: int) -> int:
    """How many doubles wide a map is. Each zoom halves it."""
    return 16 << (CLOSEST - zoom)


@cache
def window(zoom: int) -> Array:
    """A square of doubles just beyond (0.5, 0.5): all of them, or 128 by 128 if there are more."""
    stride = max(width(zoom) // 128, 1)
    cells = np.arange(width(zoom) // stride)
    # Evenly spaced samples would all end in zero bits, and so round less than their neighbours.
    steps = max(48 - width(zoom) // 2, 0) + cells * stride + cells * 37 % stride
    places = 0.5 + STEP * _lattice(steps, steps)
    places.flags.writeable = False
    return places


@cache
def truth(zoom: int) -> np.ndarray:
    """The right sign at each place in the window."""
    return orientation(window(zoom), Q, R)


def draw_map(ax: Axes, signs: np.ndarray, right: np.ndarray) -> None:
    """One square for each sign, with those that are the opposite of `right` picked out."""
    kinds = np.where((signs * right == -1), WRONG, signs).astype(int)
    ink.image(ax, PALETTE.take(kinds, axis=0), pixel=100 / len(kinds))
    if len(kinds) <= 32:
        ink.line(ax, _rulings(len(kinds)), GREY, width=0.6, alpha=0.5)
    ink.fill(ax, FRAME, None, edge=GREY, width=1)
    for side, (x, y) in (LEFT, (14, 84)), (RIGHT, (86, 8)):
        if kinds[y * len(kinds) // 100, x * len(kinds) // 100] == side:
            ink.label(ax, (x, y), WORDS[side], size=15, bold=True)


@cache
def _rulings(count: int) -> Array:
    upright = np.array([[(x, 0), (x, 100)] for x in np.linspace(0, 100, count + 1)[1:-1]])
    return np.concatenate([upright, upright[..., ::-1]])


def draw_scene(ax: Axes) -> None:
    """The three points whose turn the maps show."""
    p = np.array([0.5, 0.5])
    ink.fill(ax, [(-4, -2), (-2, -2), (27, 27), (-4, 27)], COLORS[LEFT], alpha=0.5)
    ink.fill(ax, [(-2, -2), (40, -2), (40, 27), (27, 27)], COLORS[RIGHT], alpha=0.5)
    ink.line(ax, [(-2, -2), (27, 27)], INK, width=1.5)
    for name, end, aside in ("u", Q, np.array([-0.8, 0.8])), ("v", R, np.array([-2.8, 2.8])):
        ink.arrow(ax, p + aside, end + aside, GREY, width=1.8)
        ink.label(ax, (p + end) / 2 + aside, name, bold=True, offset=(-6, 6))
    ink.dots(ax, [p, Q, R], INK)
    for at, text in (p, "p, near (0.5, 0.5)"), (Q, "q = (12, 12)"), (R, "r = (24, 24)"):
        ink.label(ax, at, text, ha="left", offset=(16, 0))
    ink.label(ax, (3, 21), "left", A, bold=True)
    ink.label(ax, (31, 7), "right", B, bold=True)


def draw_maps(panels: Sequence[Axes], zoom: int, floats: np.ndarray, x: float, y: float) -> str:
    """Rounded signs beside true ones, with a marker on one double. Returns the verdict."""
    right, count = truth(zoom), len(floats)
    column, row = (min(int(share * count / 100), count - 1) for share in (x, y))
    for ax, signs in zip(panels, (floats, right)):
        draw_map(ax, signs, right)
        at = (np.array([column, row]) + 0.5) * 100 / count
        for color, thick in (PAPER, 5), (INK, 2):
            ink.fill(ax, ink.discs(at, 2.8), None, edge=color, width=thick)
    ink.caption(panels[1], f"{width(zoom):,} doubles wide", size=SMALL)
    i, j = (window(zoom)[row, column] - 0.5) / STEP
    said, true = int(floats[row, column]), int(right[row, column])
    return (
        f"{'✓' if said == true else '✗'} With p {i:.0f} doubles across and {j:.0f} up, floats say "
        f"{WORDS[said]} and the truth is {WORDS[true]}.\n{_tally(floats, right)}"
    )


def _tally(signs: np.ndarray, right: np.ndarray) -> str:
    return (
        f"Of {signs.size:,} places shown, {((signs == 0) & (right != 0)).sum():,} are wrongly "
        f"in line and {(signs * right == -1).sum():,} on the wrong side."
    )


SPREAD = _lattice(*[np.linspace(0.125, 24.875, 100)] * 2)  # places for p all over the scene
FAR = (72, 24)  # the row and column of one that is nowhere near the line


def draw_epsilon(panels: Sequence[Axes], side: Callable[..., np.ndarray], size: int) -> str:
    """The answers of `side(p, q, r)` in a scene 2**size times as large. Returns the verdict."""
    scale, zoom = 2.0**size, CLOSEST - 2
    whole, near = (side(p * scale, Q * scale, R * scale) for p in (SPREAD, window(zoom)))
    draw_map(panels[0], whole, whole)
    draw_map(panels[1], near, truth(zoom))
    for name, at in ("p", (0.5, 0.5)), ("q", Q), ("r", R), ("s", SPREAD[FAR]):
        ink.badge(panels[0], np.clip(np.multiply(at, 4), 2, 96), name, size=SMALL + 1)
    if not near.any():
        ink.label(panels[1], (50, 50), "all in line", GREY)
    ink.caption(panels[0], f"{25 * scale:.4g} wide", size=SMALL)
    flipped, said = int((near * truth(zoom) == -1).sum()), int(whole[FAR])
    return (
        f"{'✓' if said == LEFT else '✗'} Far from the line, s is judged {WORDS[said]}.\n"
        f"{'✗' if flipped else '✓'} Close up, {flipped} places are on the wrong side."
    )


def draw_filter(panels: Sequence[Axes], zoom: int, floats: np.ndarray, sure: Array) -> str:
    """Rounded signs, and the same with those that are not sure greyed out. Returns the verdict."""
    right = truth(zoom)
    draw_map(panels[0], floats, right)
    draw_map(panels[1], np.where(sure, floats, UNSURE), right)
    ink.caption(panels[1], f"{width(zoom):,} doubles wide", size=SMALL)
    wrong = floats != right
    return (
        f"Floats are wrong at {wrong.sum():,} of the {floats.size:,} places shown. The filter "
        f"is unsure of {(~sure).sum():,}, and trusts {(wrong & sure).sum()} wrong answers."
    )


def toy_spacing(number: float, digits: int) -> float:
    """The distance between neighbouring floats of so many binary digits, near this number."""
    return 2.0 ** (math.frexp(number)[1] - digits)
