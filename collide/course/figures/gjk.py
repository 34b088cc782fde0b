"""Pictures for lesson 14, GJK and EPA."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from collide import Box, Polygon, sweep
from collide.techniques.gjk import Search, Step, Support, difference, epa, gjk, polygon_support
from collide.techniques.hull import convex_hull
from collide.techniques.sat import candidate_axes, cast_shadows, edge_normals
from collide.techniques.types import Array, Number, Points, Vector
from collide.techniques.vectors import dot, following, length, perpendicular, turned
from collide.view import Panel, draw, ink
from collide.view.panels import Limits
from collide.view.style import GREY, HIT, INK, MISS, SHAPES, SMALL, TITLE, A, B

DIFFERENCE = SHAPES[3]

# With the triangle at (4.5, 1), every point that GJK meets has whole coordinates.
ROCK = np.array([(-2, -2), (1, -2), (2, 0), (-2, 2)], float)
TRIANGLE = np.array([(-1.5, 2), (0.5, -2), (1.5, 1)])
_HULL = convex_hull((ROCK[:, None] - TRIANGLE).reshape(-1, 2))
_LETTER = np.array([0.3, 0.75])  # where the triangle's name goes


def direction(degrees: Number) -> Array:
    """The vector of length 1 at this angle from the x axis."""
    return turned((1.0, 0.0), degrees)


def measured(length: float) -> str:
    """A length to two decimals, or to more where that would make a real gap look like none."""
    return f"{length:.1g}" if 1e-9 < length < 0.005 else f"{length:.2f}"


def _rock(ax: Axes) -> None:
    draw(ax, ROCK)
    ink.label(ax, (-1.45, -1.4), "A", A, size=TITLE + 6, bold=True)  # where B seldom comes


def draw_origin(ax: Axes) -> None:
    """A cross at (0, 0)."""
    ink.line(ax, [[(-0.45, 0), (0.45, 0)], [(0, -0.45), (0, 0.45)]], INK, width=2)


FAILURES = (
    Panel((-0.8, 9.8), (-0.8, 8.8), "How far apart?", height=3.6),
    Panel((-5.2, 6.8), (-3.3, 6.4), "Hit or miss?", grid=False, height=3.6),
)


def _side_by_side(left: Limits, right: Limits, y: Limits, middle: float) -> tuple[Panel, Panel]:
    """The shapes, centred on the height `middle`, and their difference, at one scale."""
    half, title = (y[1] - y[0]) / 2, "Their difference, A − B"
    return (
        Panel(left, (middle - half, middle + half), grid=False, height=3.35, backdrop=_rock),
        Panel(right, y, title, height=3.35, backdrop=draw_origin),
    )


PANELS = _side_by_side((-2.5, 6.4), (-8.3, 2.8), (-6, 5.3), 0.4)
SUPPORTS = _side_by_side((-4, 8.2), (-11.4, 1.6), (-7.5, 5.6), 0.3)
DEEP = _side_by_side((-4.7, 5.4), (-7.3, 4.9), (-5.1, 5.1), 0.3)
CURVED = _side_by_side((-2.3, 6.9), (-8.9, 2.9), (-5.3, 3.4), 0.4)

_ALL_ROUND = direction(np.arange(0, 360, 4))


def outline(support: Support) -> Array:
    """A convex shape's support points all the way round, which is enough to draw it."""
    return np.array([support(d) for d in _ALL_ROUND], float)


def oval(center: Vector, radii: Vector) -> Array:
    """Points round an ellipse."""
    return np.add(center, _ALL_ROUND * radii)


def _name(ax: Axes, at: Vector, text: str, away: Vector, color: str = INK) -> None:
    """A bold letter beside a point, on the side that `away` points to."""
    x, y = 15 * np.asarray(away) / (length(away) or 1)
    ink.label(ax, at, text, color, size=TITLE + 2, bold=True, offset=(x, y))


def draw_failures(panels: Sequence[Axes], a: Box, b: Box, egg: Points, wedge: Polygon) -> None:
    """Boxes that are further apart than any gap shows, and an ellipse that no normal parts."""
    left, right = panels
    near, far = np.array([a.x + a.width, a.y + a.height]), np.array([b.x, b.y])
    bend, (across, up) = np.array([far[0], near[1]]), far - near
    draw(left, a, b, labels="AB")
    ink.line(left, [near, bend, far], GREY, style="dashed")
    ink.label(left, (near + bend) / 2, f"gap {across:g}", GREY, offset=(0, -13))
    ink.label(left, (bend + far) / 2, f"gap {up:g}", GREY, offset=(7, 0), ha="left")
    ink.arrow(left, near, far, MISS)
    words = f"distance {length(far - near):g}"
    ink.label(left, (near + far) / 2, words, MISS, bold=True, offset=(-6, 8), ha="right")

    corners = wedge.vertices
    beyond = 9 * (following(corners) - corners)
    lowest = corners[corners[:, 1].argmin()]
    lines = np.stack([lowest - beyond, lowest + beyond], axis=1)
    ink.line(right, lines, GREY, width=1.4, style="dashed", endless=True)
    draw(right, wedge, egg, labels="AB")
    gaps = cast_shadows(corners, egg, edge_normals(corners)).gaps
    words = f"Normals with a gap: {(gaps > 0).sum()} of {len(gaps)}"
    ink.label(right, (0, -2.7), words, HIT, bold=True, backing=True)


def _draw_pair(panels: Sequence[Axes], b: Points) -> None:
    """The triangle where it now stands, and the difference."""
    left, right = panels
    place = b[0] - TRIANGLE[0]
    ink.fill(left, b, B, edge=B, width=2.2)
    ink.label(left, _LETTER + place, "B", B, size=TITLE + 6, bold=True)
    ink.fill(right, _HULL - place, DIFFERENCE, alpha=0.16, edge=DIFFERENCE, width=2.2)


def _draw_result(panels: Sequence[Axes], b: Array, move: Array, color: str) -> None:
    """A point of the difference as a move of B, with a ghost where it ends up."""
    left, right = panels
    front = b[dot(b, move).argmax()]
    ink.fill(left, b + move, None, edge=B, style="dashed")
    ink.arrow(left, front, front + move, color)
    ink.arrow(right, (0, 0), move, color)


def draw_difference(panels: Sequence[Axes], b: Array, points: Points) -> str:
    """Every vertex of A minus every vertex of B, with one such subtraction picked out."""
    left, right = panels
    p, q = ROCK[2], b[1]
    _draw_pair(panels, b)
    ink.dots(right, points, DIFFERENCE, size=7)
    for ax, start, end in (left, q, p), (right, (0, 0), p - q):
        ink.arrow(ax, start, end, INK)
    for row, (point, name, color) in enumerate([(p, "a", A), (q, "b", B)]):
        ink.dots(left, point, color, size=9)
        _name(left, point, name, (-1, -0.4) if row == 0 else (0, -1), color)
        words = "{} = ({:.3g}, {:.3g})".format(name, *point.round(2) + 0.0).replace("-", "−")
        ink.caption(left, words, color, row=row, bold=True)
    ink.label(right, p - q, "a − b", size=TITLE, bold=True, offset=(14, 15))
    ink.label(right, (0, 0), "origin", size=SMALL, offset=(28, 13))
    apart = gjk(polygon_support(ROCK), polygon_support(b)).length
    if apart == 0:
        ink.fill(left, ROCK, HIT, alpha=0.3, within=b)
        return "Hit: the origin is in the difference."
    return f"Miss: the origin is {measured(apart)} from the difference, as B is from A."


def _draw_reach(ax: Axes, point: Vector, d: Vector, color: str, reach: float = 3.0) -> None:
    """A support point, and the line through it that nothing of the shape passes."""
    along = reach * perpendicular(d)
    ink.line(ax, [point - along, point + along], color, width=1.6, style="dashed", endless=True)
    ink.dots(ax, point, color, size=9, marker="D")


def draw_supports(panels: Sequence[Axes], b: Points, d: Array, p: Array, q: Array) -> None:
    """The support points of A along d and of B against it, and of the difference along d."""
    left, right = panels
    side = perpendicular(d)
    _draw_pair(panels, b)
    for ax, point, way, color, names in [
        (left, p, d, A, ("a", "d")),
        (left, q, -d, B, ("b", "−d")),
        (right, p - q, d, INK, ("a − b", "d")),
    ]:
        _draw_reach(ax, point, d, color)
        ink.arrow(ax, point, point + 0.9 * way, color, width=2)
        x, y = 12 * way
        ink.label(ax, point + 0.9 * way, names[1], color, offset=(x, y))
        x, y = (14 * way - 16 * side) * (1.7 if ax is right else 1, 1)
        ink.label(ax, point, names[0], color, size=TITLE, bold=True, offset=(x, y), backing=True)


def _draw_step(ax: Axes, now: Step, color: str) -> None:
    """The points so far as a dot, an edge or a polygon."""
    ink.fill(ax, now.points, color, alpha=0.2, edge=color, width=3.2)
    ink.dots(ax, now.points, color, size=9)


def draw_gjk_step(panels: Sequence[Axes], b: Array, search: Search, step: int) -> str:
    """One step of GJK. Past the last step, the last is shown."""
    left, right = panels
    step = min(step, len(search.steps))
    now, last = search.steps[step - 1], step == len(search.steps)
    closest, d, w = now.closest, now.direction, now.found
    head = f"Step {step} of {len(search.steps)}."
    _draw_pair(panels, b)
    if last and search.length == 0:
        ink.fill(left, ROCK, HIT, alpha=0.3, within=b)
        _draw_step(right, now, HIT)
        draw_origin(right)
        return f"{head} The simplex holds the origin: a hit."

    if not last:
        ink.fill(right, [*now.points, w], GREY, alpha=0.15, edge=GREY, width=1.2)
    _draw_step(right, now, INK)
    # The ends of the first edge keep their names for as long as they stay in the simplex.
    for end, name in zip(search.steps[:2][-1].points, "pq"):
        kept = any(np.array_equal(end, point) for point in now.points)
        if kept and length(end - closest) > 1.2:  # or there is room only for P's name
            _name(right, end, name, -d)
    _draw_reach(right, w, d, MISS, reach=20)
    ink.arrow(right, closest, (0, 0), HIT)
    ink.dots(right, closest, HIT, size=10, hollow=True)
    side = perpendicular(d)
    _name(right, closest, "P", -d, HIT)
    _name(right, closest / 3, "d", -side, HIT)
    _name(right, w, "w", d + (side if dot(w - closest, side) > 0 else -side), MISS)

    p, q = ROCK[dot(ROCK, d).argmax()], b[dot(b, -d).argmax()]
    least = max(0, -dot(w, d))
    if least:
        band = np.array([p + 20 * side, p - 20 * side, q - 20 * side, q + 20 * side])
        ink.fill(left, band, MISS, alpha=0.1, endless=True)
        ink.label(
            left, (2, -3.9), f"gap {measured(least)}", MISS, size=TITLE + 2, bold=True, backing=True
        )
    for point, name, color, away in (p, "a", A, d + side), (q, "b", B, -d - side):
        _draw_reach(left, point, d, color, reach=20)
        if least:
            _name(left, point, name, away, color)
    if last:
        return (
            f"{head} w is no further along d than P is, "
            f"so stop: the distance is {measured(length(closest))}."
        )
    return f"{head} The distance is at least {least:.2f} and at most {measured(length(closest))}."


def draw_epa_step(panels: Sequence[Axes], b: Array, search: Search, step: int) -> str:
    """One step of EPA, with B's ghost moved by the nearest point so far."""
    left, right = panels
    step = min(step, len(search.steps))
    now, last = search.steps[step - 1], step == len(search.steps)
    closest, d, w = now.closest, now.direction, now.found
    _draw_pair(panels, b)
    _draw_step(right, now, INK)
    _draw_reach(right, w, d, MISS, reach=20)
    ink.fill(left, ROCK, HIT, alpha=0.3, within=b + closest)
    _draw_result(panels, b, closest, HIT)
    ink.dots(right, closest, HIT, size=7, hollow=True)
    side = perpendicular(d)
    _name(right, closest, "P", d, HIT)
    _name(right, w, "w", d + (side if dot(w - closest, side) > 0 else -side), MISS)
    head = f"Step {step} of {len(search.steps)}."
    if last and search.length < 1e-9:
        return f"{head} The origin is on the outline: the shapes just touch, and the depth is 0."
    if last:
        return (
            f"{head} w is no further out than P, so stop: the depth is {measured(search.length)}."
        )
    return f"{head} w is beyond P's edge, so go on. The depth is at least {length(closest):.2f}."


def draw_apart(panels: Sequence[Axes], b: Array, search: Search) -> str:
    """Shapes that miss, with the move that would make them touch. Returns the verdict."""
    _draw_pair(panels, b)
    _draw_result(panels, b, -search.length * search.normal, MISS)
    return f"Miss: GJK finds a distance of {measured(search.length)}, so EPA has nothing to do."


def draw_closest(panels: Sequence[Axes], b: Points, on_a: Vector, on_b: Vector) -> None:
    """The closest points of two shapes, and the last simplex, from which they were found."""
    left, right = panels
    last = gjk(polygon_support(ROCK), polygon_support(b)).steps[-1]
    _draw_pair(panels, b)
    _draw_step(right, last, INK)
    ink.arrow(right, (0, 0), last.closest, HIT)
    _name(right, last.closest, "P", last.closest, HIT)
    for end, name in zip(last.points, ("w₁", "w₂")):
        ink.label(right, end, name, size=TITLE + 2, bold=True, offset=(20, 4))
    ink.arrow(left, on_b, on_a, HIT)
    for point, color, offset in (on_a, A, (26, -14)), (on_b, B, (-30, 13)):
        ink.dots(left, point, color, size=10)
        ink.label(left, point, "({:g}, {:g})".format(*point), color, bold=True, offset=offset)


def draw_curved(panels: Sequence[Axes], a: Support, b: Support, found: Search, hit: bool) -> None:
    """The rock, a shape known only by its support function, and the move that makes them touch."""
    left, right = panels
    shape, color = outline(b), HIT if hit else MISS
    middle = (shape.min(axis=0) + shape.max(axis=0)) / 2
    ink.fill(left, shape, B, edge=B, width=2.2)
    ink.label(left, middle + (0.9, 0.4), "B", B, size=TITLE + 6, bold=True)
    if hit:
        ink.fill(left, ROCK, HIT, alpha=0.3, within=shape)
    ink.fill(right, outline(difference(a, b)), DIFFERENCE, alpha=0.16, edge=DIFFERENCE, width=2.2)
    _draw_result(panels, shape, found.length * found.normal * (1 if hit else -1), color)


def outcome(found: Search, hit: bool) -> str:
    """What GJK found for a miss, or EPA for a hit."""
    if hit and found.length < 1e-9:
        return "Hit: the shapes just touch"
    what = "Hit: EPA finds a depth" if hit else "Miss: GJK finds a distance"
    return f"{what} of {measured(found.length)} at step {len(found.steps)}"


def _dot_products(a: Array, b: Array) -> tuple[int, int]:
    """How many SAT takes with the vertices of a pair, and how many GJK does, with EPA for a hit."""
    calls = 0

    def counted(direction: Vector) -> Array:
        nonlocal calls
        calls += 1
        return a[dot(a, direction).argmax()]

    # These polygons' edges come in parallel pairs, and SAT needs one axis for each pair.
    axes = candidate_axes(a, b).reshape(2, 2, -1, 2)[:, 0].reshape(-1, 2)
    gaps = cast_shadows(a, b, axes).gaps > 0
    (gjk if gaps.any() else epa)(counted, polygon_support(b))
    tried = int(gaps.argmax()) + 1 if gaps.any() else len(axes)
    return tried * (len(a) + len(b)), calls * (len(a) + len(b))


def costs(vertices: int, gap: float) -> tuple[int, int]:
    """SAT's and GJK's mean dot products for two regular polygons of radius 1, from 12 directions.

    B stops `gap` short of touching A. A negative gap makes them overlap.
    """
    a = direction(np.arange(vertices) * 360 / vertices)
    b, counts = turned(a, 17), []
    for way in direction(np.arange(12) * 30 + 7):
        touch = 3 * (1 - sweep(Polygon(b + 3 * way), -3 * way, Polygon(a)).time)
        counts.append(_dot_products(a, b + (touch + gap) * way))
    by_sat, by_gjk = np.mean(counts, axis=0)
    return round(by_sat), round(by_gjk)
