"""`move_and_walk`, with y pointing up and again with y pointing down."""

import math
import os
import random

import pytest
import shapely

from collide import (
    Box,
    Capsule,
    Circle,
    Mask,
    Path2D,
    Platform,
    Polygon,
    Scene,
    Segment,
    move_and_walk,
)

GROUND = Box(-500, -10, 1000, 10)
PLAYERS = {
    "box": Box(-4, 0, 8, 14),
    "capsule": Capsule((0, 4), (0, 10), 4),
    "circle": Circle((0, 4), 4),
}


def mirrored(shape):
    if isinstance(shape, Box):
        return Box(shape.x, -shape.y - shape.height, shape.width, shape.height)
    if isinstance(shape, Path2D):
        return Path2D([ring * (1, -1) for ring in shape.rings])
    corners = shape.corners * (1, -1)
    if isinstance(shape, Polygon):
        return Polygon(corners)
    return type(shape)(*corners, *([shape.radius] if hasattr(shape, "radius") else []))


class Player:
    """Gravity and jumping round `move_and_walk`. The tests speak with y pointing up."""

    def __init__(self, shape, y_down):
        self.y_down, self.seen = y_down, mirrored if y_down else lambda shape: shape
        self.shape, self.dy, self.on_floor = shape, 0, False

    def step(self, dx, solids, one_way=(), platforms=(), jump=0, **options):
        sign = -1 if self.y_down else 1
        self.dy = jump if jump and self.on_floor else self.dy - 0.5
        result = move_and_walk(
            self.seen(self.shape),
            (dx, sign * self.dy),
            Scene(map(self.seen, solids)),
            one_way=map(self.seen, one_way),
            platforms=[Platform(self.seen(s), (x, sign * y), *o) for s, (x, y), *o in platforms],
            y_down=self.y_down,
            **options,
        )
        self.shape, self.on_floor = self.seen(result.shape), result.on_floor
        self.dy = 0 if result.on_floor or result.hit_ceiling else self.dy
        return result

    def settle(self, *scene, **options):
        assert any(self.step(0, *scene, **options).on_floor for _ in range(99))

    def place(self, x, feet):
        self.shape = self.shape.moved(x - self.x, feet - self.feet)

    x = property(lambda self: self.shape.centroid[0])
    feet = property(lambda self: self.shape.sides.bottom)


@pytest.fixture(params=[(name, down) for name in PLAYERS for down in (False, True)], ids=str)
def player(request):
    return Player(PLAYERS[request.param[0]], request.param[1])


def hill(degrees):
    top = 40 * math.tan(math.radians(degrees))
    return Polygon([(20, 0), (60, top), (100, 0)])


@pytest.mark.parametrize("degrees", [5, 27, 45])
def test_standing_on_a_slope_it_does_not_creep(player, degrees):
    player.place(40, 50)
    player.settle([hill(degrees)])
    for _ in range(20):
        result = player.step(0, [hill(degrees)])
        assert result.on_floor and result.moved.tolist() == [0, 0]


@pytest.mark.parametrize("speed", [3, -11])
@pytest.mark.parametrize(
    "hills",
    [
        [hill(27)],
        [hill(45)],
        [Path2D.from_svg("M20 0C50 0 50 14 60 14S70 0 100 0Z")],
        [Circle((60, -30), 40)],
    ],
)
def test_over_a_hill_it_keeps_its_speed_and_never_leaves_the_ground(player, hills, speed):
    player.place(0 if speed > 0 else 120, 0)
    for _ in range(120 // abs(speed)):
        result = player.step(speed, [GROUND, *hills])
        assert result.on_floor and result.moved[0] == pytest.approx(speed)
    assert player.feet == 0


def test_a_steep_slope_is_a_wall_unless_max_slope_allows_it(player):
    scene = [GROUND, hill(60)]
    for _ in range(20):
        result = player.step(3, scene)
    assert (player.feet, result.hit_wall, result.on_floor) == (0, True, True)
    player.step(3, scene, jump=5)
    heights = [player.step(3, scene).on_floor or player.feet for _ in range(60)]
    assert max(heights) <= 27.5 and player.feet == 0  # 5 + 4.5 + ... + 0.5 is a plain jump
    for _ in range(9):
        player.step(3, scene, max_slope=61)
    assert player.feet > 30


def test_it_falls_off_a_ledge_and_can_stand_wedged_between_steep_slopes(player):
    scene = [Box(-50, -9, 55, 9), Segment((0, -20), (30, -90)), Segment((60, -20), (30, -90))]
    floors = [player.step(3, scene).on_floor for _ in range(8)]
    assert floors[0] and not floors[-1]
    player.settle(scene)
    assert player.x == pytest.approx(30)


def test_a_ceiling_stops_a_jump(player):
    scene = [GROUND, Box(-50, 20, 100, 5)]
    player.settle(scene)
    result = player.step(0, scene, jump=30)
    assert (result.hit_ceiling, result.on_floor, player.shape.sides.top) == (True, False, 20)
    assert result.normals[0].tolist() == [0, -1 if player.y_down else 1]


@pytest.mark.parametrize("ledge", [Box(-20, 18, 40, 6), Segment((-20, 24), (20, 24))])
@pytest.mark.parametrize(("jump", "feet"), [(4, 0), (4.5, 0), (5, 24), (12, 24)])
def test_a_one_way_platform_holds_only_feet_that_cleared_it(player, ledge, jump, feet):
    player.settle([GROUND])
    assert not player.step(0, [GROUND], [ledge], jump=jump).normals
    player.settle([GROUND], [ledge])
    assert player.feet == feet


def test_it_walks_through_the_side_of_a_one_way_platform(player):
    for _ in range(20):
        assert player.step(3, [GROUND], [Box(20, 0, 9, 9)]).moved.tolist() == [3, 0]


@pytest.mark.parametrize("one_way", [False, True])
@pytest.mark.parametrize("moved", [(1.3, 0), (0, 2.1), (0, -7), (-0.7, 0.3), (30, 30), (0, 0)])
def test_it_rides_a_platform(player, moved, one_way):
    deck = Box(-20, -3, 40, 3)
    for _ in range(20):
        deck = deck.moved(*moved)
        result = player.step(0.5, [], platforms=[(deck, moved, one_way)])
        assert result.on_floor and not result.crushed
    assert (player.x, player.feet) == pytest.approx((20 * moved[0] + 10, 20 * moved[1]), abs=1e-9)


@pytest.mark.parametrize("one_way", [False, True])
def test_a_rising_platform_catches_a_falling_player(player, one_way):
    deck = Segment((-20, -31), (20, -31))
    for _ in range(9):
        deck = deck.moved(0, 9)
        player.step(0, [], platforms=[(deck, (0, 9), one_way)])
    assert player.on_floor and player.feet == deck.start[1]


def test_a_wall_scrapes_a_rider_off(player):
    deck, post = Box(-90, -3, 100, 3), Segment((20, 1), (20, 90))
    for _ in range(40):
        deck = deck.moved(2, 0)
        assert not player.step(0, [post], platforms=[(deck, (2, 0))]).crushed
    assert player.x == 16


@pytest.mark.parametrize("wall", [Segment((30, 0), (30, 90)), Box(30, 0, 0.5, 90)])
def test_it_is_pushed_and_then_crushed_but_never_through_a_wall(player, wall):
    piston, crushed = Box(-90, 0, 80, 40), []
    for _ in range(25):
        piston = piston.moved(1.5, 0)
        crushed.append(player.step(0, [GROUND, wall], platforms=[(piston, (1.5, 0))]).crushed)
        assert player.shape.sides.right <= 30 and player.feet == 0
        assert crushed[-1] == (piston.sides.right > 22)
        assert crushed[-1] or player.shape.sides.left >= piston.sides.right


@pytest.mark.parametrize("speed", [5, 30, 400])
def test_a_thin_platform_pushes_at_any_speed_and_crushes_at_a_wall(player, speed):
    blade, wall = Box(-10, 0, 0.5, 40), Box(450, 0, 0.5, 90)
    while blade.x < 450:
        blade = blade.moved(speed, 0)
        result = player.step(0, [GROUND, wall], platforms=[(blade, (speed, 0))])
        assert result.crushed == (blade.sides.right > 442)
        assert player.feet == 0 and player.shape.sides.right <= 450
        if result.crushed:
            break
        assert player.shape.sides.left == max(blade.sides.right, -4)
    assert result.crushed


def test_a_platform_that_drops_fast_does_not_pass_through(player):
    assert player.step(0, [GROUND], platforms=[(Box(-20, -90, 40, 1), (0, -200))]).crushed


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("moved", [(3, 0), (-40, 1)])
def test_the_walls_of_a_cabin_leave_its_rider_alone(player, order, moved):
    cabin = [Box(-5, 0, 1, 30), Box(-5, -3, 12, 3), Box(6, 0, 1, 30)][::order]
    for frame in range(1, 6):
        cabin = [part.moved(*moved) for part in cabin]
        assert not player.step(0, [], platforms=[(part, moved) for part in cabin]).crushed
        assert (player.x, player.feet) == pytest.approx((frame * moved[0], frame * moved[1]))


def test_a_lift_crushes_its_rider_under_a_ceiling(player):
    lift, roof = Box(-20, -3, 40, 3), Box(-90, 25, 180, 0.5)
    for _ in range(11):
        lift = lift.moved(0, 2)
        result = player.step(0, [roof], platforms=[(lift, (0, 2))])
        if result.crushed:
            break
    assert result.crushed and player.shape.sides.top <= 25


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize("seed", range(int(os.environ.get("COLLIDE_ROOMS", 2))))
def test_on_rough_ground_it_is_never_sunk_and_rests_wherever_it_stands(name, seed):
    rng = random.Random(seed)
    tops = [(x, rng.choice([0, 0, 3, 6, 12, 20])) for x in range(-96, 97, 12)]
    ring = [(-108, 300), *tops, (108, 300), (120, -9), (-120, -9)]
    player, ground = Player(PLAYERS[name], seed % 2), Polygon(ring)
    player.place(0, 25)
    for _ in range(15):
        dx, jump = rng.choice([-9, -2, 0, 0, 2, 9]), rng.choice([0, 0, 5])
        for _ in range(12):
            stood, result = player.on_floor, player.step(dx, [ground], jump=jump)
            core = shapely.MultiPoint(player.shape.corners).convex_hull
            room = getattr(player.shape, "radius", 0)
            assert core.distance(shapely.Polygon(ring).buffer(-1e-6)) > room
            if stood and not dx and not jump:
                assert result.on_floor and result.moved == pytest.approx((0, 0), abs=1e-9)


def test_bad_input_is_refused_at_once():
    box, cup = PLAYERS["box"], Polygon([(0, 900), (4, 900), (1, 901), (0, 904)])
    for options, error, words in [
        ({"max_slope": 90}, ValueError, "max_slope"),
        ({"one_way": [cup]}, TypeError, "not convex"),
        ({"one_way": Mask([[True]], 900, 900)}, TypeError, "to_path"),
        ({"platforms": [box]}, TypeError, r"Platform\(shape, moved\)"),
        ({"platforms": [Platform(box, (math.inf, 0))]}, ValueError, "moved"),
    ]:
        with pytest.raises(error, match=words):
            move_and_walk(box, (0, 0), [], **options)
