"""`move_and_slide`: known traps, then long walks in random rooms with shapely as the judge."""

import math
import os
from itertools import pairwise, permutations

import numpy as np
import pytest
import shapely

from collide import (
    Box,
    Capsule,
    Circle,
    Mask,
    Path2D,
    Point,
    Polygon,
    Scene,
    Segment,
    move_and_slide,
    overlaps,
)

FLOOR = Box(np.arange(-6, 7) * 16, -16, 16, 16)
ROOMS = int(os.environ.get("COLLIDE_ROOMS", 1))
BODIES = {
    "point": Point(0, 0),
    "segment": Segment((-3, -1), (3, 1)),
    "upright segment": Segment((0, -3), (0, 3)),
    "circle": Circle((0, 0), 3),
    "box": Box(-3, -2, 6, 4),
    "capsule": Capsule((0, -2), (0, 2), 2),
    "triangle": Polygon([(-3, -2), (3, -1), (0, 3)]),
    "concave": Polygon([(-3, -3), (3, -3), (0, -1), (1, 3)]),
}
WALLS = ["tiles", "ramps", "segments", "capsules", "circles", "convex", "concave", "path", "curve"]
each_body = pytest.mark.parametrize("body", BODIES.values(), ids=BODIES)


def walked(shape, motion, scene, frames):
    for _ in range(frames):
        shape = move_and_slide(shape, motion, scene).shape
    return shape


@pytest.mark.parametrize("scene", [FLOOR, FLOOR[::-1], list(FLOOR), Scene(FLOOR)])
@pytest.mark.parametrize("way", [1, -1])
def test_landing_exactly_on_a_seam_meets_only_the_floor(scene, way):
    for body in Box(4 * way, 4, 16, 16), Circle((4 * way, 8), 4), Point(4 * way, 4):
        for speed in 4, 8:
            result = move_and_slide(body, (-speed * way, -speed), scene)
            assert result.moved == pytest.approx((-speed * way, -4), abs=1e-11)
            assert all(normal.tolist() == [0, -1] for normal in result.normals)


@pytest.mark.parametrize("dx", [0, 1, -1, 4, -9])
@pytest.mark.parametrize("width", [0.25, 4, 16])
def test_a_sharp_tip_does_not_catch_in_a_seam(dx, width):
    spike = Polygon([(0, 0), (width, 4), (-width, 4)])
    for floor in FLOOR, [Segment((-99, 0), (0, 0)), Segment((0, 0), (99, 0))]:
        for start in spike, spike.moved(-dx / 2, 2):
            result = move_and_slide(start, (dx, -4), floor)
            assert (result.moved[0], result.shape.sides.bottom) == (dx, 0)
            assert [normal.tolist() for normal in result.normals] == [[0, -1]]


@each_body
def test_nothing_falls_down_a_seam(body):
    assert walked(body.moved(16, 9), (0, -7), FLOOR, 4).sides.bottom == pytest.approx(0, abs=1e-8)


@each_body
@pytest.mark.parametrize("degrees", [10, 45, 90, 2 * math.degrees(math.atan(2)), 170])
def test_it_comes_to_rest_in_a_valley(body, degrees):
    x, y = 200 * math.sin(math.radians(degrees / 2)), 200 * math.cos(math.radians(degrees / 2))
    valley = [Segment((0, 0), (x, y)), Segment((0, 0), (-x, y))]
    resting = walked(body.moved(1, 70), (0, -500), valley, 3)
    assert -1e-9 < resting.sides.bottom < 40
    for _ in range(3):
        assert move_and_slide(resting, (0, -5), valley).shape == resting


def test_a_circle_rests_where_it_touches_both_slopes():
    valley = Polygon([(-40, 20), (0, 0), (40, 20), (40, -9), (-40, -9)])
    assert walked(Circle((1, 20), 4), (0, -5), valley, 9).center == pytest.approx((0, 20**0.5))


def test_a_box_walks_back_out_of_a_notch_in_a_path():
    path = Path2D.from_svg("M0 0H200L0 100V150H250V-50H0Z")
    box = walked(Box(140, 0, 16, 16), (8, -1), path, 2)
    assert (box.x, box.y) == (pytest.approx(152), 0)
    assert move_and_slide(box, (-5, 0), path).moved.tolist() == [-5, 0]


def test_a_point_stops_at_the_tip_of_a_wedge_of_segments():
    wedge = [Segment((0, 0), (200, 0)), Segment((200, 0), (0, 100))]
    point = walked(Point(190, 1), (8, -1), wedge, 9)
    assert (point.x, point.y) == pytest.approx((200, 0), abs=1e-9)
    for far in 1e3, 1e6, 1e9, 0:  # the scene's size sets the hair, and here it keeps changing
        point = walked(point, (8, -1), [*wedge, Point(-far, 999)], 2)
        assert 0 < point.y < (200 - point.x) / 2 < 1e-3


@pytest.mark.parametrize(
    ("body", "scene", "moved"),
    [
        (Box(15, -8, 4, 30), FLOOR, (0, 8)),
        (Box(15, -7, 2, 2), FLOOR, (0, 7)),
        (Circle((16, -1), 2), FLOOR, (0, 3)),
        (Point(16, -3), FLOOR, (0, 3)),
        (Box(-3, -1, 8, 8), [*FLOOR, Box(-16, 0, 16, 99)], (3, 1)),
        (Box(70, 41, 2, 2), Scene.from_tiles(["#" * 12] * 9, 16), (0, -43)),
        (Box(5, 1, 1, 1), Polygon([(0, -9), (20, -9), (20, 9), (15, 4), (0, 4)]), (0, 3)),
        (Circle((0, 0), 1), Circle((0, 0), 2), (0, 3)),
        # The gap is too narrow, and the shortest way out would be through the thin wall.
        (Box(0, 0, 4, 4), [Box(-30, -30, 31, 37), Box(4, -99, 0.5, 199)], (0, 7)),
    ],
)
def test_a_sunk_body_leaves_all_the_solids_together(body, scene, moved):
    result = move_and_slide(body, (0, 0), scene)
    assert result.moved == pytest.approx(moved, abs=1e-9)
    assert result.normals == []


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("rise", [0, 0.25])
def test_a_point_that_starts_on_a_segment_does_not_go_through_it(way, rise):
    wall = Segment((-9, -9 * rise), (9, 9 * rise))
    end = move_and_slide(Point(1, rise), (1, 3 * way), wall).shape
    assert end.y == pytest.approx(end.x * rise, abs=1e-9)


@pytest.mark.parametrize(
    "body",
    [Box(0, 5, 0, 0), Box(0, 5, 0, 3), Circle((0, 5), 0), Capsule((0, 5), (3, 5), 0)]
    + [Polygon([(0, 5)]), Polygon([(0, 5), (1, 6), (2, 7)]), Circle((0, 5), 1e-15)]
    + [Polygon([(0, 5), (0, 7), (2, 7), (2, 9), (-2, 9), (-2, 7), (0, 7)])]
    + [Polygon([(3 * math.sin(a), 8 - 3 * math.cos(a)) for a in np.arange(99) * math.tau / 99])],
    ids=str,
)
def test_odd_bodies_land_too(body):
    for floor in FLOOR, [Path2D([]), Segment((-99, 0), (99, 0))]:
        assert move_and_slide(body, (0, -9), floor).moved == pytest.approx((0, -5), abs=1e-8)


def test_a_circle_leaves_rolling_ground_by_the_shortest_way():
    x = np.linspace(-100, 100, 200)
    ground = Polygon([*zip(x, 5 * np.sin(x / 8)), (100, -50), (-100, -50)])
    shortest = (
        shapely.Polygon(ground.vertices).buffer(20, 64).boundary.distance(shapely.Point(-12, 14))
    )
    moved = move_and_slide(Circle((-12, 14), 20), (0, 0), ground).moved
    assert np.hypot(*moved) == pytest.approx(shortest, abs=0.01)


def test_a_longer_motion_goes_further_round_a_bowl():
    bowl = Path2D.from_svg("M-100 100A100 100 0 0 1 100 100V-20H-100Z")
    for motion in 25, 50, 100:
        end = move_and_slide(Circle((0, 5.02), 5), (motion, 0), bowl).shape.center
        # Sliding on a circle of radius R under a steady sideways motion s gives R tanh(s / R).
        assert end[0] == pytest.approx(95 * math.tanh(motion / 95), abs=0.1)
        assert math.dist(end, (0, 100)) == pytest.approx(95, abs=0.05)


def test_landings_are_exact():
    rng = np.random.default_rng(0)
    room = Scene([Box(0, 300, 400, 20), Box(400, 0, 20, 300)])
    for x, y, dx, dy in rng.uniform((0, 0, 400, 300), (300, 280, 900, 900), (100, 4)):
        assert move_and_slide(Box(x, y, 10, 10), (dx, dy), room).shape == Box(390, 290, 10, 10)
        assert move_and_slide(Circle((x, y), 7), (dx, dy), room).shape == Circle((393, 293), 7)


def test_a_free_move_is_just_the_motion():
    for scene in [], FLOOR:
        result = move_and_slide(Box(0.1, 0.7, 1, 1), (0.2, 0.1), scene)
        assert result.shape == Box(0.1, 0.7, 1, 1).moved(0.2, 0.1)
        assert (result.moved.tolist(), result.normals) == ([0.2, 0.1], [])


@pytest.mark.parametrize(("tile", "offset"), [(1, 0), (0.1, 0), (16, 1e6), (0.3, 1e9)])
@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("degrees", [0, 30])
def test_a_resting_box_slides_over_the_seams(tile, offset, way, degrees):
    def placed(shape):
        return (shape.rotated(degrees, about=(0, 0)) if degrees else shape).moved(offset, offset)

    floor = Scene(placed(Box(np.arange(-12, 12) * tile, -tile, tile, tile)))
    for gravity in 0, 1e-12, 0.3:
        motion = Point(way * tile / 2, -gravity * tile).rotated(degrees, about=(0, 0))
        box = walked(placed(Box(0, 0, tile, tile)), (motion.x, motion.y), floor, 20)
        expected = placed(Box(way * 10 * tile, 0, tile, tile))
        assert box.sides == pytest.approx(expected.sides, rel=1e-13, abs=1e-9)


@each_body
def test_sliding_stops_in_a_corner(body):
    room = [*FLOOR, Box(50, 0, 0.01, 90)]
    result = move_and_slide(body.moved(0, -body.sides.bottom), (9e9, -3), room)
    assert result.shape.sides.right == pytest.approx(50, abs=1e-8)
    assert result.normals[-1] == pytest.approx((1, 0))


def test_sliding_along_a_corridor_that_fits_exactly_and_down_a_slope():
    corridor = Box(np.tile(np.arange(9), 2), np.repeat([-1, 1], 9), 1, 1)
    for body in Box(0, 0, 1, 1), Circle((0.5, 0.5), 0.5):
        assert move_and_slide(body, (6, 1), corridor).moved.tolist() == [6, 0]
    slope = Polygon([(-9, 9), (9, -9), (-9, -9)])
    assert move_and_slide(Box(0, 0, 1, 1), (0, -2), slope).moved == pytest.approx((1, -1))


def test_an_endless_floor_holds():
    floor = Box(-1e30, -1e30, 2e30, 1e30)
    assert move_and_slide(Box(0, 3, 1, 1), (2, -5), floor).shape == Box(2, 0, 1, 1)


@pytest.mark.parametrize("scale", [1e-200, 1e-9, 1e9, 1e200])
def test_scale_does_not_matter(scale):
    slope = Polygon(np.multiply([(-9, 9), (9, -9), (-9, -9)], scale))
    for body in Box(0, scale, scale, scale), Circle((0, (1 + 2**0.5) * scale), scale):
        moved = move_and_slide(body, (0, -3 * scale), slope).moved
        assert moved / scale == pytest.approx((1, -2))
    moved = move_and_slide(
        Circle((0, 0), scale), (9 * scale, 0), Circle((5 * scale, 0), scale)
    ).moved
    assert moved / scale == pytest.approx((3, 0))


def test_what_is_not_supported_is_refused_at_once():
    far_mask, box = Mask([[True]], 9000, 9000), Box(0, 0, 1, 1)
    for scene in far_mask, [box.moved(5, 5), far_mask], Scene([far_mask]):
        with pytest.raises(TypeError, match="to_path"):
            move_and_slide(box, (0, 0), scene)
    for body in far_mask, Path2D.from_svg("M0 0H4V3Z"):
        with pytest.raises(TypeError, match="hull"):
            move_and_slide(body, (0, 0), [])
    for body, motion in (FLOOR, (1, 0)), (box, [(1, 0), (0, 1)]):
        with pytest.raises(TypeError, match="one"):
            move_and_slide(body, motion, [])
    with pytest.raises(ValueError, match="motion"):
        move_and_slide(box, (math.nan, 0), [])


def test_a_concave_body_lands_exactly_and_takes_a_gap_that_just_fits():
    ell = Polygon([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)])
    tunnel = [Box(-20, -1, 60, 1), Box(10, 4, 9, 1)]
    assert move_and_slide(ell.moved(0, 3), (0, -7), tunnel).shape == ell
    assert move_and_slide(ell, (25, -1), tunnel).shape == ell.moved(25, 0)


@pytest.mark.parametrize(
    "vertices",
    [
        [(0, 0), (4, 0), (1, 1), (0, 4)],
        [(0, 0), (6, 0), (6, 4), (4, 4), (4, 1), (2, 1), (2, 4), (0, 4)],
        [(0, 0), (2, 0), (2, -2), (4, -2), (4, 2), (0, 2)],
    ],
)
def test_no_needle_gets_in_between_the_pieces_of_a_concave_body(vertices):
    for p, q in permutations(np.array(vertices, float), 2):
        for needle in Point(*p + (p - q) / 4), Segment(p + (p - q) / 4, 2 * p - q):
            if not overlaps(body := Polygon(vertices), needle):
                for _ in range(3):
                    body = move_and_slide(body, (p - q) / 2, needle).shape
                assert not drawn(body, -1e-7).intersects(drawn(needle, 0))


def room(rng, walls):
    """A closed room round the origin, with spiky corners and things in it."""
    if walls in ("tiles", "ramps"):
        solid = np.pad(rng.random((8, 8)) < 0.25, 1, constant_values=True)
        solid[4:6, 4:6] = False
        tiles = [Box(8 * x - 40, 8 * y - 40, 8, 8) for y, x in np.argwhere(solid)]
        for i, tile in enumerate(tiles):
            if walls == "ramps" and max(map(abs, tile.sides)) < 40:
                tiles[i] = Polygon(np.delete(tile.vertices, rng.integers(4), axis=0))
        return tiles
    count = 60 if walls == "curve" else 9
    angles = (np.arange(count) + rng.uniform(0, 0.8, count)) * math.tau / count
    radii = 28 + 9 * np.sin(4 * angles) if walls == "curve" else rng.uniform(14, 45, count)
    ring = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
    edges = list(pairwise([*ring, ring[0]]))
    things = [Circle((12, 3), 4), Point(-9, 2), Segment((-4, 9), (9, 30)), Box(-3, -30, 5, 20)]
    if walls == "circles":
        return [Circle(p + t * (q - p), 7) for p, q in edges for t in (0, 0.25, 0.5, 0.75)]
    return (
        things
        + {
            "segments": lambda: [Segment(p, q) for p, q in edges],
            "capsules": lambda: [Capsule(p, q, 1) for p, q in edges],
            "convex": lambda: [Polygon([p, q, 2 * q, 2 * p]) for p, q in edges],
            "concave": lambda: [
                Polygon([*half, *(2 * half[::-1])]) for half in (ring[:6], ring[[5, 6, 7, 8, 0]])
            ],
            "path": lambda: [Path2D([ring, 3 * ring], "evenodd")],
            "curve": lambda: [Path2D([ring, 2 * ring[::-1]])],
        }[walls]()
    )


def drawn(shape, grown_by):
    """For shapely. Round parts are drawn from inside, so a little small."""
    if isinstance(shape, Path2D):
        core = shapely.Polygon(shape.rings[1], [shape.rings[0]])
    elif len(shape.corners) > 2:
        core = shapely.Polygon(shape.corners)
    else:
        core = shapely.MultiPoint(shape.corners).convex_hull
    radius = getattr(shape, "radius", 0) + grown_by
    return core.buffer(radius, 8) if radius else core


@each_body
@pytest.mark.parametrize("walls", WALLS)
@pytest.mark.parametrize("seed", range(ROOMS))
def test_a_long_walk_is_never_out_stuck_shaking_or_too_fast(body, walls, seed):
    rng = np.random.default_rng([seed, *map(ord, walls + repr(body))])
    offset = rng.choice([0, 0, 1e4, 1e9]) * rng.uniform(-1, 1, 2)
    slack = 1e-8 + 1e-13 * abs(offset).max()
    shapes = [shape.moved(*offset) for shape in room(rng, walls)]
    scene, body = Scene(shapes), body.moved(*offset)
    solids = shapely.STRtree([drawn(shape.moved(*-offset), 0) for shape in shapes])
    radii = np.array([getattr(shape, "radius", 0) for shape in shapes])
    cores = [drawn(shape.moved(*-offset), -radius) for shape, radius in zip(shapes, radii)]
    sealed = shapely.union_all(shapely.buffer(solids.geometries, 1e-4))
    inside = next(
        p
        for p in (shapely.box(-200, -200, 200, 200) - sealed).geoms
        if shapely.contains_xy(p, 0, 0)
    )

    thin = isinstance(body, Point | Segment)  # so a nudge can take it right through a wall

    def gaps(shape, by=(0, 0)):
        radius, core = getattr(shape, "radius", 0), shape.moved(*-offset).moved(*by)
        return shapely.distance(drawn(core, -radius), cores) - radii - radius

    for _ in range(12):
        heading = rng.choice([rng.uniform(0, math.tau), rng.integers(8) * math.tau / 8])
        motion = rng.choice([0.5, 4, 16, 300]) * np.round([np.cos(heading), np.sin(heading)], 9)
        if rng.random() < 0.5:  # whole numbers put corners exactly on corners
            motion = np.round(motion) if motion @ motion > 1 else np.sign(motion)
            heading = math.atan2(*motion[::-1])
        for _ in range(5):
            before, (body, moved, normals) = body, move_and_slide(body, motion, scene)
            here = body.moved(*-offset)
            assert inside.distance(drawn(here, 0)) < 0.01, "out"
            assert (gaps(body) >= -slack).all(), "sunk"
            if not hasattr(body, "radius") and len(body.corners) > 2:
                assert not len(solids.query(drawn(here, -slack), "intersects")), "sunk"
            assert np.hypot(*moved) <= np.hypot(*motion) + slack, "too fast"
            # Every move is downhill for the motion, so none can undo another.
            assert moved @ motion >= moved @ moved - slack * 600, "shaking"
            assert normals or moved == pytest.approx(motion, abs=slack)
            head_on = any(normal @ motion > 0.999999 * np.hypot(*motion) for normal in normals)
            if np.hypot(*moved) <= slack and not head_on:
                for turn in np.radians(np.arange(-85, 86, 17)) + heading:
                    nudge = 0.01 * np.array([np.cos(turn), np.sin(turn)])
                    route = shapely.MultiPoint([*here.corners, *(here.corners + nudge)]).convex_hull
                    crosses = thin and shapely.intersects(route, cores).any()
                    assert gaps(before, nudge).min() < 1e-3 or crosses, "stuck"
