"""Exercises for lesson 04, separating axes."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Polygon, overlaps
from collide.course.answers import VECTOR, VECTORS, YES_OR_NO
from collide.course.cases import (
    MANY_SIDED,
    OCTAGON,
    Case,
    convex_pairs,
    convex_polygon,
    rectangle,
    vertices,
)
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import sat
from collide.techniques.boxes import bounding_box, boxes_overlap
from collide.techniques.segments import segments_meet
from collide.techniques.vectors import Points, Vector, cross, following, length, unit
from collide.view import draw, ink
from collide.view.separating_axes import Rails, draw_axis
from collide.view.style import SMALL, A

BLOCK = vertices((-2, -1), (1, -2), (2, 1), (-1, 2))
WEDGE = vertices((-2, 2), (-2, -2), (2, -2))
TRIANGLE = vertices((-1.5, -1), (1.5, -0.5), (0, 1.5))
PAIR_SCENES: dict[str, Callable[[float, float], Case]] = {
    "wedge and square": lambda x, y: (WEDGE, rectangle(x - 1, y - 1, 2, 2)),
    "block and triangle": lambda x, y: (BLOCK, TRIANGLE + (x, y)),
    "large and small": lambda x, y: (OCTAGON, TRIANGLE / 2 + (x, y)),
}


# References


def gap_on_axis(a: Points, b: Points, axis: Vector) -> bool:
    """Return True if the shadows of a and b on this axis have a gap between them."""
    on_a = [x * axis[0] + y * axis[1] for x, y in a]
    on_b = [x * axis[0] + y * axis[1] for x, y in b]
    return max(on_a) < min(on_b) or max(on_b) < min(on_a)


def edge_normals(vertices: Points) -> list[Vector]:
    """Return a list with one perpendicular (x, y) for each edge of the polygon."""
    normals = []
    for i in range(len(vertices)):
        x, y = vertices[(i + 1) % len(vertices)] - vertices[i]
        normals.append((-y, x))
    return normals


def sat_overlap(a: Points, b: Points) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for axis in edge_normals(a) + edge_normals(b):
        if gap_on_axis(a, b, axis):
            return False
    return True


def polygons_collide(a: Points, b: Points) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for polygon in (a, b):
        for i in range(len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b = a @ (-y, x), b @ (-y, x)
            if on_a.max() < on_b.min() or on_b.max() < on_a.min():
                return False
    return True


def collide_with_bug(a: Points, b: Points) -> bool:
    """Return True if the convex polygons with vertices a and b overlap."""
    for polygon in (a, b):
        for i in range(1, len(polygon)):
            x, y = polygon[i] - polygon[i - 1]
            on_a, on_b = a @ (-y, x), b @ (-y, x)
            if on_a.max() < on_b.min() or on_b.max() < on_a.min():
                return False
    return True


def escape_axis(a: Points, b: Points) -> Vector | None:
    """Return an axis on which b's shadow lies wholly beyond a's, or None if they overlap."""
    for x, y in edge_normals(a) + edge_normals(b):
        for axis in [(x, y), (-x, -y)]:
            if max(a @ axis) < min(b @ axis):
                return axis
    return None


# Known wrong solutions, each a change to one step of the test


def _edges(polygon: Points) -> Points:
    return following(polygon) - polygon


def _open_normals(polygon: Points) -> Points:
    return sat.edge_normals(polygon)[:-1]


def _mirrored(polygon: Points) -> Points:
    return _edges(polygon) * (1, -1)


def _swapped(polygon: Points) -> Points:
    return _edges(polygon)[:, ::-1]


def _vertex_normals(polygon: Points) -> Points:
    return polygon[:, ::-1] * (-1, 1)


def _touch_is_gap(a: Points, b: Points, axis: Vector) -> bool:
    return max(a @ axis) <= min(b @ axis) or max(b @ axis) <= min(a @ axis)


def _a_first(a: Points, b: Points, axis: Vector) -> bool:
    return max(a @ axis) < min(b @ axis)


def _b_first(a: Points, b: Points, axis: Vector) -> bool:
    return _a_first(b, a, axis)


def _maximum_from_zero(a: Points, b: Points, axis: Vector) -> bool:
    return max(0, *(a @ axis)) < min(b @ axis) or max(0, *(b @ axis)) < min(a @ axis)


def _both_from_zero(a: Points, b: Points, axis: Vector) -> bool:
    return gap_on_axis(np.vstack([a, (0, 0)]), np.vstack([b, (0, 0)]), axis)


def _multiplied(a: Points, b: Points, axis: Vector) -> bool:
    return (a * axis).max() < (b * axis).min() or (b * axis).max() < (a * axis).min()


def _past_the_end(polygon: Points) -> list[Vector]:
    return [polygon[i + 1] - polygon[i] for i in range(len(polygon))]


def _added_normals(a: Points, b: Points) -> bool:
    return not any(gap_on_axis(a, b, axis) for axis in sat.edge_normals(a) + sat.edge_normals(b))


def _no_gap(a: Points, b: Points, axis: Vector) -> bool:
    return not gap_on_axis(a, b, axis)


def _sat_with(
    normals: Function = sat.edge_normals,
    gap: Function = gap_on_axis,
    owners: slice = slice(2),
    combine: Function = any,
    sign: int = 1,
) -> Function:
    def wrong(a: Points, b: Points) -> bool:
        axes = [sign * axis for polygon in (a, b)[owners] for axis in normals(polygon)]
        return not combine(gap(a, b, axis) for axis in axes)

    return wrong


def _either_way(gap: Function) -> list[Function]:
    """A learner may have chosen (-y, x) or (y, -x) as the perpendicular."""
    return [_sat_with(gap=gap, sign=sign) for sign in (1, -1)]


def _first(gaps: Iterator[bool]) -> bool:
    return next(gaps)


def _last(gaps: Iterator[bool]) -> bool:
    return list(gaps)[-1]


def _outlines_cross(a: Points, b: Points) -> bool:
    ends = np.broadcast_arrays(a[:, None], following(a)[:, None], b, following(b))
    return bool(segments_meet(*ends).any())


def _corner_inside(a: Points, b: Points) -> bool:
    def inside(points: Points, polygon: Points) -> bool:
        sides = cross(_edges(polygon), points[:, None] - polygon)
        return bool(((sides >= 0).all(axis=1) | (sides <= 0).all(axis=1)).any())

    return inside(a, b) or inside(b, a)


def _just_touching(a: Points, b: Points) -> bool:
    return sat.cast_shadows(a, b, sat.candidate_axes(a, b)).gaps.max() == 0


TOUCHING = (
    "Your function is wrong only where the shadows just touch. In this course touching counts "
    "as a hit, so shadows that share an end have no gap. Look at how you compare the ends."
)
FROM_ZERO = (
    "Your function acts as if every shadow reached to 0. That happens when a running minimum or "
    "maximum starts at 0. What if all the positions are negative, or all positive?"
)
NEVER = (
    "Your function never finds a gap. Can your condition for one ever be true? Look for an `and` "
    "that should be an `or`, or a running minimum and maximum that both start at 0."
)
ONE_WAY = (
    "Your function sees a gap only when the shadows come in one order along the axis. "
    "Either shape can be the one in front."
)
CLOSING = (
    "Your function acts as if one edge of each polygon were missing. A polygon with k vertices "
    "has k edges. Count how many your loop visits, and find out which one it skips."
)
EDGES = (
    "Your axes run along the edges. The line that slips between two shapes runs along an edge, "
    "but their shadows fall on an axis that crosses that line."
)
NOT_PERPENDICULAR = (
    "Your axes are mirror images of the edges, and a mirror image is not a quarter turn. Test "
    "your rule on the edge (3, 4): the dot product of an edge and its normal must be 0."
)
FROM_VERTICES = (
    "Your axes are perpendicular to the vertices, taken as arrows from the origin. "
    "An edge is the step from one vertex to the next."
)
SAT_MISTAKES = [
    Mistake(
        "Your function acts as if it tried the edges of only one of the two polygons. Swap the "
        "arguments in the call above and its answer changes. Whose edge runs along the gap?",
        [_sat_with(owners=slice(1)), _sat_with(owners=slice(1, 2))],
    ),
    Mistake(CLOSING, [_sat_with(_open_normals), collide_with_bug]),
    Mistake(
        "Your function reports a hit as soon as the shadows overlap on some axis. Shapes that are "
        "far apart do that too. How many gaps prove a miss, and how many overlaps prove a hit?",
        [_sat_with(combine=all)],
    ),
    Mistake(
        "Your function lets a single axis decide, whatever it shows. A gap settles the question, "
        "but an overlap only means that the search goes on. Check where your returns are.",
        [
            _sat_with(combine=_first),
            _sat_with(combine=_last),
            _sat_with(owners=slice(1), combine=_last),  # a loop that starts on the closing edge
        ],
    ),
    Mistake(
        "Your function acts as if it added the two sets of normals together. `+` joins two lists, "
        "but it adds two NumPy arrays row by row.",
        [_added_normals],
    ),
    Mistake(EDGES, [_sat_with(_edges)]),
    Mistake(NOT_PERPENDICULAR, [_sat_with(_mirrored), _sat_with(_swapped)]),
    Mistake(FROM_VERTICES, [_sat_with(_vertex_normals)]),
    Mistake(
        "Your function acts as if it tried only the x and y axes, which compares the bounding "
        "boxes. A gap can be slanted, so the axes have to come from the shapes.",
        [lambda a, b: bool(boxes_overlap(bounding_box(a), bounding_box(b)))],
    ),
    Mistake(TOUCHING, [_sat_with(gap=_touch_is_gap)]),
    Mistake(FROM_ZERO, _either_way(_maximum_from_zero)),
    Mistake(NEVER, [_sat_with(gap=_both_from_zero)]),
    Mistake(ONE_WAY, _either_way(_a_first)),
    Mistake(
        "Your function reports a hit only when the outlines cross. "
        "A shape that lies wholly inside another crosses nothing.",
        [_outlines_cross],
    ),
    Mistake(
        "Your function reports a hit only when a vertex of one shape is in the other. "
        "Two bars in a cross overlap with every vertex outside.",
        [_corner_inside],
    ),
    Mistake(
        "Every one of your answers is the opposite of the right one. What does a gap prove?",
        [lambda a, b: not sat_overlap(a, b)],
    ),
]


# Cases, and ways to judge and draw answers


def _axis_cases(rng: random.Random) -> Iterator[Case]:
    for a, b in convex_pairs(rng, 60):
        axes = sat.candidate_axes(a, b)
        best = axes[sat.cast_shadows(a, b, axes).gaps.argmax()] * rng.choice([1, -1]) + 0.0
        other = np.array(rng.choice([(1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (-1, 2)]), float)
        for axis in best, other:
            # A touch on a slanted axis would fail a learner who scales the axis, through rounding.
            if not axis.all() or sat.cast_shadows(a, b, axis[None]).gaps[0] != 0:
                yield a, b, axis


def _polygon_cases(rng: random.Random) -> Iterator[Case]:
    yield from [(OCTAGON,), (MANY_SIDED[::-1],), (rectangle(1, 1, 9, 1),)]
    yield from ((convex_polygon(rng, 5) + rng.choice([1, 1, -3, -7]),) for _ in range(40))


def _same_directions(got: Points, right: Points, *_: Any) -> bool:
    """The normals may come in any order, at any length, pointing in or out."""
    if len(got) != len(right) or not (length(got) > 0).all():
        return False
    parallel = abs(cross(unit(got)[:, None], unit(right))) < 1e-6
    return bool(parallel.any(axis=0).all() and parallel.any(axis=1).all())


def _like(normals: Function) -> Function:
    return lambda got, right, polygon: _same_directions(got, normals(polygon))


def _too_close_to_call(got: Any, right: Any, a: Points, b: Points) -> bool:
    """A slanted axis rounds when it is made of length 1, so a touch on it may go either way."""
    shadows = sat.cast_shadows(a, b, sat.candidate_axes(a, b))
    return _just_touching(a, b) and bool((shadows.axes.all(axis=1) & (shadows.gaps == 0)).any())


def _parts_them(got: Vector | None, right: Vector | None, a: Points, b: Points) -> bool:
    if _too_close_to_call(got, right, a, b):
        return True
    return got is not None and right is not None and _a_first(a, b, got)


def _package_axis(a: Points, b: Points) -> Vector | None:
    depth, normal = sat.way_out(sat.cast_shadows(a, b, unit(sat.candidate_axes(a, b))))
    return None if sat.sat_overlap(a, b) else normal


def _first_axis(a: Points, b: Points, gap: Function, sign: int = 1) -> Vector | None:
    return next((sign * axis for axis in sat.candidate_axes(a, b) if gap(a, b, axis)), None)


def _draw_on_axis(ax: Axes, a: Points, b: Points, axis: Vector) -> None:
    draw(ax, a, b, labels="ab")
    draw_axis(ax, Rails.beside(a, b, axis))


def _draw_numbered(ax: Axes, polygon: Points) -> None:
    draw(ax, polygon)
    for number, vertex in enumerate(polygon):
        ink.badge(ax, vertex, str(number), A, size=SMALL - 1, strong=False)


def _mark_normals(ax: Axes, normals: Points, color: str, polygon: Points) -> None:
    for middle, normal in zip((polygon + following(polygon)) / 2, unit(normals)):
        ink.arrow(ax, middle, middle + 0.8 * normal, color, width=2)


def _mark_axis(ax: Axes, axis: Vector, color: str, a: Points, b: Points) -> None:
    start = a.mean(axis=0)
    ink.arrow(ax, start, start + 2 * unit(axis), color)


def _polygons_overlap(a: Points, b: Points) -> bool:
    return overlaps(Polygon(a), Polygon(b))


EXERCISES = [
    Exercise(
        name="gap-on-axis",
        statement="""
            Write `gap_on_axis(a, b, axis)`. `a` and `b` are NumPy arrays with one vertex `(x, y)`
            in each row, and `axis` is a direction `(x, y)`. Return `True` if the two shadows on
            that axis have a gap between them. Shadows that just touch have no gap.
            """,
        reference=gap_on_axis,
        why="A shadow runs from the smallest dot product to the largest, and there is a gap when "
        "either shadow ends before the other begins.",
        answer=YES_OR_NO,
        cases=_axis_cases,
        hints=[
            "Each vertex lands at `x * axis[0] + y * axis[1]`. `a @ axis` does them all at once.",
            "You need four numbers: the smallest and the largest position for each shape.",
            "There are two ways to have a gap: `a` ends before `b` begins, or the other way round.",
        ],
        mistakes=[
            Mistake(TOUCHING, [_touch_is_gap]),
            Mistake(ONE_WAY, [_a_first, _b_first]),
            Mistake(FROM_ZERO, [_maximum_from_zero]),
            Mistake(NEVER, [_both_from_zero]),
            Mistake(
                "Your function multiplies the coordinates but never adds the two products. "
                "In NumPy the dot product is `@`, not `*`.",
                [_multiplied],
            ),
            Mistake(
                "Every one of your answers is the opposite of the right one. "
                "The question is whether there is a gap, not whether the shadows overlap.",
                [_no_gap],
            ),
        ],
        package=lambda a, b, axis: sat.cast_shadows(a, b, axis[None]).gaps[0] > 0,
        scenes={
            "slanted axis": lambda x, y: (BLOCK, TRIANGLE + (x, y), np.array([3.0, 1.0])),
            "x axis": lambda x, y: (BLOCK, TRIANGLE + (x, y), np.array([1.0, 0.0])),
        },
        picture=_draw_on_axis,
    ),
    Exercise(
        name="edge-normals",
        statement="""
            Write `edge_normals(vertices)`. Return a list with one normal `(x, y)` for each edge
            of the polygon. `vertices` is a NumPy array with one row for each vertex, in order round
            the outline. The normals may have any length, and may point in or out.
            """,
        reference=edge_normals,
        why="An edge is one vertex minus the one before, `% len(vertices)` wraps the last edge "
        "back to the start, and `(-y, x)` is a quarter turn.",
        answer=VECTORS.accepting(_same_directions),
        cases=_polygon_cases,
        hints=[
            "Find the edges first. The edge from `p` to `q` is the vector `q - p`.",
            "The last edge runs from the last vertex back to vertex 0.",
            "A quarter turn swaps the two coordinates and changes the sign of one.",
        ],
        mistakes=[
            Mistake(CLOSING, [_open_normals], _like(_open_normals)),
            Mistake(
                "Your loop seems to ask for the vertex after the last one. "
                "Where does the closing edge end?",
                [_past_the_end],
            ),
            Mistake(EDGES, [_edges], _like(_edges)),
            Mistake(
                NOT_PERPENDICULAR,
                [_mirrored, _swapped],
                lambda *seen: _like(_mirrored)(*seen) or _like(_swapped)(*seen),
            ),
            Mistake(FROM_VERTICES, [_vertex_normals], _like(_vertex_normals)),
        ],
        package=sat.edge_normals,
        scenes={"one loose vertex": lambda x, y: (vertices((-3, -4), (3, -5), (x, y)),)},
        picture=_draw_numbered,
        mark=_mark_normals,
    ),
    Exercise(
        name="sat-overlap",
        statement="""
            Write `sat_overlap(a, b)`. `a` and `b` are the vertex arrays of two convex polygons,
            listed clockwise or anticlockwise. Return `True` if they overlap or touch. You can call
            your functions from exercises 1 and 2, once they pass.
            """,
        reference=sat_overlap,
        why="One gap proves a miss, so the loop can leave early. Only after every normal of both "
        "polygons has failed to show one is it a hit.",
        answer=YES_OR_NO.accepting(_too_close_to_call),
        cases=convex_pairs,
        hints=[
            "You have both parts already: `edge_normals` gives axes, and `gap_on_axis` tries one.",
            "The axes come from both polygons.",
            "Inside the loop you can only ever be sure of `False`. `True` comes after it.",
        ],
        mistakes=SAT_MISTAKES,
        package=_polygons_overlap,
        scenes=PAIR_SCENES,
    ),
    Exercise(
        name="sat-bug-hunt",
        statement="""
            `polygons_collide(a, b)` should return `True` when two convex polygons overlap or
            touch. It usually does, but players say that they sometimes bump into thin air.
            Find the bug and mend it. One small change is enough.
            """,
        reference=polygons_collide,
        bug=collide_with_bug,
        why="Starting at 0 brings in `polygon[0] - polygon[-1]`, the edge that closes the outline.",
        answer=YES_OR_NO.accepting(_too_close_to_call),
        cases=convex_pairs,
        hints=[
            "A false hit means that a gap went unnoticed. Which edge faces the gap each time?",
            "Add `print(x, y)` inside the loop and count the lines for two triangles that overlap.",
            "In Python, `polygon[-1]` is the last vertex. Which value of `i` would use it?",
        ],
        mistakes=SAT_MISTAKES,
        package=_polygons_overlap,
        scenes=PAIR_SCENES,
    ),
    Exercise(
        name="escape-axis",
        statement="""
            A "no" is more convincing with a proof. Write `escape_axis(a, b)`. The polygons are
            convex. If they are apart, return an axis `(x, y)` on which the whole shadow of `b` is
            at higher positions than the whole shadow of `a`. If they overlap or touch, return
            `None`.
            """,
        reference=escape_axis,
        why="Reversing an axis reverses the order of the shadows, so trying each normal both ways "
        "finds every gap with `b` in front.",
        answer=VECTOR.or_none("when they overlap").accepting(_parts_them),
        cases=convex_pairs,
        hints=[
            "Start from your `sat_overlap`. Where it returns `False`, it is holding an axis.",
            "On that axis either shape may be in front. What happens to the shadows on `(-x, -y)`?",
        ],
        mistakes=[
            Mistake(
                "Your axes do show a gap, but some point from b to a. "
                "Having found a gap, check which shadow is in front.",
                [partial(_first_axis, gap=gap_on_axis)],
                lambda got, right, a, b: got is not None and _b_first(a, b, got),
            ),
            Mistake(
                "Your function misses the gaps where the normal happens to point from b to a. "
                "Such a normal is still of use.",
                [
                    partial(_first_axis, gap=_a_first),
                    partial(_first_axis, gap=_b_first, sign=-1),
                ],
            ),
            Mistake(
                "Your function is wrong only on shapes that exactly touch, which have no gap. "
                "Check how you compare the ends.",
                [lambda a, b: (1, 0) if _just_touching(a, b) else escape_axis(a, b)],
                lambda got, right, a, b: _just_touching(a, b),
            ),
            Mistake(
                "Your axis runs from the centre of a to the centre of b. Long shapes that lie side "
                "by side can overlap on that axis. Which axes are sure to include one with a gap?",
                [lambda a, b: None if sat_overlap(a, b) else b.mean(axis=0) - a.mean(axis=0)],
            ),
        ],
        package=_package_axis,
        scenes=PAIR_SCENES,
        mark=_mark_axis,
    ),
]
