"""Pictures for lesson 08, concave shapes."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from matplotlib.axes import Axes

from collide import Polygon, contact, overlaps, sweep
from collide.techniques.exact import turn
from collide.techniques.sat import candidate_axes
from collide.techniques.segments import meeting_point, segments_meet
from collide.techniques.triangles import triangles
from collide.techniques.types import Array
from collide.techniques.vectors import following, length, perpendicular, unit
from collide.view import Panel, draw, ink, shade_shared
from collide.view.separating_axes import Rails, draw_axis
from collide.view.style import FAINT, GREY, HIT, INK, MISS, SMALL, A, B

HARBOUR = Polygon(
    [
        *[(-5, -2), (-2.5, -4), (1, -4), (3, -2), (2, -1), (0, -2), (-3, -1)],
        *[(-3, 1), (0, 2), (2, 1), (3, 2), (1, 4), (-2.5, 4), (-5, 2)],
    ]
)
BOAT = Polygon([(-1.25, 0), (-0.5, -0.5), (1, -0.5), (1, 0.5), (-0.5, 0.5)])
ROCK = Polygon([(0, 4), (1, 2), (3, 2), (7, 0), (10, 3), (8, 6), (5, 4), (2, 6)])
DART = Polygon([(1, 0), (-0.75, 0.75), (-0.25, 0), (-0.75, -0.75)])


@cache
def _pieces() -> list[Polygon]:
    return HARBOUR.pieces


@cache
def _hull() -> Polygon:
    return HARBOUR.hull


def _draw_pieces(ax: Axes) -> None:
    ink.fill(ax, ink.rings(piece.vertices for piece in _pieces()), None, edge=A, width=1)
    draw(ax, HARBOUR)
    for number, piece in enumerate(_pieces(), 1):
        ink.badge(ax, piece.centroid, str(number), A, size=SMALL + 1, strong=False)


def _draw_chart(ax: Axes) -> None:
    ink.fill(ax, HARBOUR.hull.vertices, FAINT, alpha=0.3, edge=GREY, width=1.5, style="dashed")
    _draw_pieces(ax)


def _row(number: int) -> float:
    """The height of a line of the list of tests. The hull is line 0."""
    return 4.6 - 1.5 * number - 0.6 * bool(number)


def _draw_test_names(ax: Axes) -> None:
    ink.label(ax, (0.4, _row(0)), "hull", bold=True, ha="left")
    ink.line(ax, [(0.2, _row(0) - 1.05), (6.8, _row(0) - 1.05)], FAINT, width=1.2)
    for number in range(1, len(_pieces()) + 1):
        ink.label(ax, (0.4, _row(number)), f"piece {number}", A, bold=True, ha="left")


def _draw_corner(ax: Axes) -> None:
    ink.fill(ax, HARBOUR.vertices, A, edge=A, width=2.2, endless=True)


def _draw_corner_pieces(ax: Axes) -> None:
    _draw_corner(ax)
    for number, piece in enumerate(_pieces(), 1):
        ink.fill(ax, piece.vertices, None, edge=A, width=1, endless=True)
        if ax.viewLim.contains(*piece.centroid):
            ink.badge(ax, piece.centroid, str(number), A, size=SMALL + 1, strong=False)


def _draw_rock(ax: Axes) -> None:
    ink.fill(ax, ROCK.vertices, A, alpha=0.1, edge=FAINT, width=1.5)


BLOCKED = tuple(
    Panel((-5.4, 6.2), (-5.9, 4.4), title, grid=False)
    for title in ("SAT on a moored boat: a false hit", "So the game stops it here")
)
TURNS = Panel((-1.5, 8.5), (-0.7, 7.3), height=4.0)
BAND = Panel((-0.8, 10.8), (-0.8, 6.8), height=3.6, backdrop=_draw_rock)
CUTTING = tuple(
    Panel((-5.4, 3.4), (-4.3, 4.3), title, grid=False, height=3.0)
    for title in ("The first ear", "Triangles", "Convex pieces")
)
PANELS = (
    Panel((-5.9, 6.6), (-4.7, 4.7), grid=False, height=4.1, backdrop=_draw_chart),
    Panel((0, 7), (-5.2, 5.8), grid=False, shape=0.66, height=4.1, backdrop=_draw_test_names),
)
PUSHES = tuple(
    Panel((-5.2, 0.6), (-3.2, 1.8), title, grid=False, height=3.6, backdrop=backdrop)
    for title, backdrop in [
        ("Each piece in turn", _draw_corner_pieces),
        ("The whole harbour", _draw_corner),
    ]
)
OUTLINES = Panel(
    (-0.8, 12.9), (-1.2, 7.2), grid=False, height=3.8, backdrop=lambda ax: draw(ax, ROCK)
)
WAYS = tuple(
    Panel((-0.5, 10.5), (-1, 7.4), title, grid=False)
    for title in ("Edges meet", "B inside A", "A inside B")
)


def draw_blocked(panels: Sequence[Axes], moored: Polygon) -> None:
    """The shadows of a moored boat, and the place where a boat that sails in is stopped."""
    left, right = panels
    draw(left, HARBOUR, moored)
    draw_axis(left, Rails.beside(HARBOUR.vertices, moored.vertices, (1, 0)))
    stopped = moored.moved(6 - 6 * sweep(moored.moved(6, 0), (-6, 0), HARBOUR.hull).time, 0)
    draw(right, HARBOUR, stopped)
    draw(right, moored, color=B, ghost=True, width=1.5)
    ink.line(right, [(3, -2), (3, 2)], HIT, width=3, style="dashed")
    ink.label(right, (3.3, 1.7), "invisible", HIT, bold=True, ha="left")
    ink.label(right, (3.3, 1.1), "wall", HIT, bold=True, ha="left")
    for ax, boat in (left, moored), (right, stopped):
        ink.label(ax, (-4, 0), "A", A, bold=True, size=16)
        ink.label(ax, boat.centroid, "B", B, bold=True, size=16)


def draw_turns(ax: Axes, p: Array, q: Array, r: Array) -> None:
    """A polygon that passes through p, q and r, with L or R for the turn at each vertex."""
    floor = [(0, 0), (7, 0)] if p[0] > r[0] else [(7, 0), (0, 0)]
    vertices = np.array([*floor, p, q, r], float)
    draw(ax, vertices)
    ink.line(ax, [q, q + unit(q - p)], GREY, width=1.5, style="dashed", endless=True)
    middle = vertices[:2].mean(axis=0)
    ink.arrow(ax, middle, middle + 0.5 * unit(vertices[1] - vertices[0]), A)
    upwards = perpendicular(unit([q - p, r - q])) * np.sign(r[0] - p[0])
    for start, end, name, up in zip((p, q), (q, r), "uv", upwards):
        ink.arrow(ax, start, end - 0.28 * unit(end - start), INK)
        ink.label(ax, (start + end) / 2, name, bold=True, offset=tuple(13 * up))
    ink.label(ax, q, "q", bold=True, offset=tuple(26 * unit(upwards.sum(axis=0))))
    for vertex, name in (p, "p"), (r, "r"):
        ink.label(ax, vertex, name, bold=True, offset=(21 if vertex[0] else -21, 0))
    signs = np.sign(turn(np.roll(vertices, 1, axis=0), vertices, following(vertices))).astype(int)
    for vertex, sign in zip(vertices, signs):
        dent = bool(sign == -signs[0])
        ink.badge(ax, vertex, "0LR"[sign], HIT if dent else A, size=SMALL + 1, strong=dent)


def _bottom(hull: Array) -> Array:
    return hull[: hull[:, 0].argmax() + 1]


def draw_band(ax: Axes, points: Array, count: int, before: Array, hull: Array) -> str:
    """The bottom of the hull before and after point number `count` joins. Returns the verdict."""
    numbers = {tuple(point): number for number, point in enumerate(points, 1)}
    old, new = ([numbers[tuple(point)] for point in _bottom(each)] for each in (before, hull))
    dropped = [number for number in old[::-1] if number not in new]
    if count == len(points):
        ink.fill(ax, hull, None, edge=GREY, width=2, style="dotted")
    if dropped:
        ink.line(ax, points[np.array([*old, count][len(new) - 2 :]) - 1], HIT, style="dashed")
    ink.line(ax, _bottom(hull), INK, width=3.5)
    for number, point in enumerate(points, 1):
        color = HIT if number in dropped else INK if number in new else GREY
        ink.badge(ax, point, str(number), color, size=SMALL + 1, strong=number in new)
    lost = ", then ".join(map(str, dropped)) or "nothing"
    return f"Point {count} joins and drops {lost}. The chain is {'-'.join(map(str, new))}."


def draw_cutting(panels: Sequence[Axes]) -> None:
    """One ear, all the triangles, and the pieces that they are glued into."""
    rows = triangles(HARBOUR.vertices)
    ear = HARBOUR.vertices[rows[0]]
    for ax in panels[:2]:
        draw(ax, HARBOUR)
        ink.fill(ax, ear, A, alpha=0.6)
    ink.fill(panels[1], HARBOUR.vertices[rows], None, edge=A, width=1)
    _draw_pieces(panels[2])


def _draw_result(ax: Axes, number: int, hit: bool | None) -> None:
    y = _row(number)
    if hit:
        ink.fill(
            ax, [(0.1, y - 0.6), (6.9, y - 0.6), (6.9, y + 0.6), (0.1, y + 0.6)], HIT, alpha=0.15
        )
    words = {None: "not tested", True: "● hit" if number else "● maybe", False: "○ miss"}[hit]
    color = GREY if hit is None else HIT if hit else MISS
    ink.label(ax, (3.6, y), words, color, bold=hit is not None, ha="left")


def _draw_parting(ax: Axes, a: Polygon, b: Polygon) -> None:
    """The line through the widest gap between two convex polygons that are apart."""
    rails = Rails.beside(a.vertices, b.vertices, candidate_axes(a.vertices, b.vertices))
    i = rails.gaps.argmax()
    middle, along = rails.at(np.mean(rails.between, axis=0))[i], 30 * rails.sideways[i]
    ink.line(ax, [middle - along, middle + along], MISS, style="dashed", endless=True)


def draw_tests(panels: Sequence[Axes], b: Polygon, hits: Sequence[bool]) -> str:
    """The boat, and each piece's answer: none at all if the hull missed. Returns the verdict."""
    scene, table = panels
    _draw_result(table, 0, bool(hits))
    for i in range(len(_pieces())):
        _draw_result(table, i + 1, hits[i] if hits else None)
    struck = np.flatnonzero(hits)
    for i in struck.tolist():
        ink.fill(scene, _pieces()[i].vertices, HIT, alpha=0.3, edge=HIT, width=4)
    draw(scene, b, color=B, alpha=0.55)
    if not hits:
        _draw_parting(scene, _hull(), b)
        return "Miss. The boat is clear of the harbour's hull, so one test was enough."
    if not len(struck):
        return "Miss. The boat reaches the harbour's hull, but every piece has a gap."
    shade_shared(scene, HARBOUR, b)
    return f"Hit, on piece{'s' * (len(struck) > 1)} {' and '.join(map(str, struck + 1))}."


def draw_pushes(ax: Axes, stops: Sequence[Polygon]) -> str:
    """A boat's first place, its pushes and its last place. Returns how it ends up."""
    draw(ax, stops[0], color=B, ghost=True, width=1.5)
    draw(ax, stops[-1], color=B, alpha=0.4)
    depth = contact(HARBOUR, stops[-1]).depth
    if stuck := depth > 1e-9:
        shade_shared(ax, stops[-1], HARBOUR, alpha=0.8)
    for start, end in zip(stops, stops[1:]):
        if length(end.centroid - start.centroid) > 1e-9:
            ink.arrow(ax, start.centroid, end.centroid, INK, width=2)
    word, color = ("✗ stuck", HIT) if stuck else ("✓ free", MISS)
    ink.label(ax, (-0.4, 1.2), word, color, size=16, bold=True)
    return f"still {depth:.2g} deep" if stuck else "free"


def _draw_meetings(ax: Axes, a: Polygon, b: Polygon) -> int:
    p, q, r, s = np.broadcast_arrays(
        a.vertices[:, None], following(a.vertices)[:, None], b.vertices, following(b.vertices)
    )
    meet = segments_meet(p, q, r, s)
    if np.any(meet):
        ink.dots(ax, meeting_point(p[meet], q[meet], r[meet], s[meet]), HIT, size=10, marker="D")
    return int(np.sum(meet))


def draw_outlines(ax: Axes, b: Polygon) -> tuple[int, bool]:
    """A shape on the rock. Returns how many pairs of edges meet, and whether the two overlap."""
    draw(ax, b, color=B, alpha=0.5)
    meetings = _draw_meetings(ax, ROCK, b)
    ink.caption(ax, f"Pairs of edges that meet: {meetings}", bold=True)
    return meetings, overlaps(ROCK, b)


def draw_ways(panels: Sequence[Axes]) -> None:
    """The three ways to overlap, with the point that proves each."""
    plank = Polygon([(5.5, -0.5), (6.5, -0.7), (7.5, 7), (6.5, 7.2)])
    small = Polygon(DART.vertices * 1.4 + (6.4, 2.3))
    pebble = Polygon((ROCK.vertices - (5, 3)) * 0.3 + (5.2, 3.2))
    scenes = [
        (ROCK, plank),
        (ROCK, small),
        (pebble, Polygon(DART.vertices * (5.6, 5.3) + (4.5, 3.2))),
    ]
    letters = [((2.2, 3.8), (8.2, 6.9)), ((2.2, 3.8), (4.9, 2.3)), ((5.8, 3.0), (8, 3.2))]
    for ax, (a, b), places in zip(panels, scenes, letters):
        draw(ax, a, b)
        for at, letter, color in zip(places, "AB", (A, B)):
            ink.label(ax, at, letter, color, bold=True)
        if not _draw_meetings(ax, a, b):
            inner, name = (b, "b[0]") if a is ROCK else (a, "a[0]")
            ink.dots(ax, inner.vertices[0], HIT, size=10)
            ink.label(
                ax,
                inner.vertices[0],
                name,
                HIT,
                bold=True,
                offset=(-8, 19) if a is pebble else (4, 17),
            )
