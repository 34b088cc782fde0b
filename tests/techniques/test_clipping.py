"""Contact points against pymunk and shapely, and the shared polygon against shapely."""

import math
import random

import numpy as np
import pytest
import shapely

from collide.techniques.clipping import clip, contact_points, shared_polygon
from collide.techniques.solver import Body

SQUARE = [(0, 0), (2, 0), (2, 2), (0, 2)]


def rectangle(rng):
    x, y = rng.uniform(0.5, 2), rng.uniform(0.5, 2)
    outline = [(-x, -y), (x, -y), (x, y), (-x, y)]
    angle = rng.choice([rng.uniform(0, 7), rng.uniform(-0.05, 0.05)])
    return Body(outline, rng.uniform(-2, 2), rng.uniform(-2, 2), angle).corners()


def convex(rng, number=None):
    number = number or (lambda: rng.uniform(-3, 3))
    while True:
        hull = shapely.MultiPoint([(number(), number()) for _ in range(5)]).convex_hull
        if hull.area > 1:
            return shapely.orient_polygons(hull).exterior.coords[:-1]


def push(a, b):
    """The shortest move of b out of a, from their Minkowski difference. None on a miss."""
    region = shapely.MultiPoint([np.subtract(p, q) for p in a for q in b]).convex_hull
    if region.intersects(origin := shapely.Point(0, 0)):
        return np.array(shapely.shortest_line(region.boundary, origin).coords[0])


def shallow_pairs(make, count):
    rng = random.Random(19)
    while count:
        a, b = make(rng), make(rng)
        if (move := push(a, b)) is not None:
            back = move * (1 - rng.uniform(0.01, 0.2) / math.hypot(*move))
            yield a, [tuple(p) for p in (b + back).tolist()]
            count -= 1


def test_the_points_of_two_rectangles_lie_in_both():
    counts = set()
    for a, b in shallow_pairs(rectangle, 300):
        found = contact_points(a, b)
        counts.add(len(found))
        for point, _, _ in found:
            assert all(shapely.Polygon(x).distance(shapely.Point(point)) < 1e-9 for x in (a, b))
    assert counts == {1, 2}


def test_any_convex_pair_gives_the_push_and_points_within_their_depth_of_both():
    rng = random.Random(1)
    for _ in range(400):
        a, b = convex(rng), convex(rng)
        found, move = contact_points(a, b), push(a, b)
        assert bool(found) == (move is not None)
        if found:
            _, n, depth = max(found, key=lambda contact: contact[2])
            assert np.multiply(n, depth) == pytest.approx(move, abs=1e-9)
        for point, _, depth in found:
            near, far = sorted(shapely.Polygon(x).distance(shapely.Point(point)) for x in (a, b))
            assert near < 1e-9 and far <= depth + 1e-9


def test_the_points_agree_with_pymunk():
    import pymunk  # here, so that the other tests run under Pyodide, which has none

    body = pymunk.Body(1, 1)  # a shape does not keep its body alive, and reads it even once freed
    for a, b in shallow_pairs(rectangle, 300):
        shapes = [pymunk.Poly(body, corners) for corners in (a, b)]
        for shape in shapes:
            shape.cache_bb()
        theirs, ours = shapes[0].shapes_collide(shapes[1]), contact_points(a, b)
        assert len(ours) == len(theirs.points)
        for point, n, depth in ours:
            assert n == pytest.approx(tuple(theirs.normal), abs=1e-6)
            # pymunk gives each contact as a point on each shape's surface.
            assert any(
                min(math.dist(point, each.point_a), math.dist(point, each.point_b)) < 1e-6
                and abs(depth + each.distance) < 1e-6
                for each in theirs.points
            )


@pytest.mark.parametrize(
    ("dx", "dy", "points"),
    [(0, 2, {(0, 2), (2, 2)}), (1, 2, {(1, 2), (2, 2)}), (2, 2, {(2, 2)}), (3, 2, set())],
)
def test_touching_counts_and_no_point_comes_twice(dx, dy, points):
    found = contact_points(SQUARE, [(x + dx, y + dy) for x, y in SQUARE])
    assert sorted((point, depth) for point, _, depth in found) == [(p, 0) for p in sorted(points)]


def test_a_segment_along_the_line_is_kept_whole():
    assert clip([(1, 0), (1, 5)], (1, 0), 1) == [(1, 0), (1, 5)]
    assert clip([], (1, 0), 1) == []


@pytest.mark.parametrize("whole", [False, True])
def test_the_shared_polygon_agrees_with_shapely(whole):
    rng = random.Random(2)
    for _ in range(300):
        a, b = (convex(rng, (lambda: rng.randint(-3, 3)) if whole else None) for _ in "ab")
        ours, theirs = shared_polygon(a, b), shapely.Polygon(a) & shapely.Polygon(b)
        if theirs.area > 1e-9:
            assert shapely.Polygon(ours).area == pytest.approx(theirs.area)
            assert shapely.hausdorff_distance(shapely.Polygon(ours), theirs) < 1e-9
        elif theirs.is_empty:
            assert ours == []
        else:  # they only touch
            assert all(theirs.distance(shapely.Point(point)) < 1e-9 for point in ours)


def test_either_winding_gives_the_same_answers():
    for a, b in shallow_pairs(convex, 30):
        assert contact_points(a[::-1], b[::-1]) == contact_points(a, b) != []
        assert shared_polygon(a[::-1], b) == shared_polygon(a, b) != []
