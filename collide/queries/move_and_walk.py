"""`move_and_slide` with a platformer's rules for floors, ledges and moving platforms."""

import math
from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from collide.queries.body import Body, one_motion, solid_scene
from collide.queries.scene import Scene, Shapes
from collide.shapes.shape import OUTLINE, Shape
from collide.techniques.floors import Rules, walk
from collide.techniques.growing import Hit
from collide.techniques.sliding import slide_along
from collide.techniques.types import Array, Pair, VectorLike
from collide.techniques.vectors import dot, from_to


class Walk(NamedTuple):
    """As `Slide`, with what a platformer needs to know."""

    shape: Shape
    moved: Array
    normals: list[Array]
    on_floor: bool  # it ends with something to stand on
    hit_wall: bool
    hit_ceiling: bool
    crushed: bool  # a platform has pressed into it, and it has nowhere to go


class Platform(NamedTuple):
    """A moving obstacle: where it is now, and how far it has just `moved` to get there."""

    shape: Shape
    moved: VectorLike
    one_way: bool = False


def move_and_walk(
    shape: Shape,
    motion: VectorLike,
    obstacles: Shapes,
    *,
    one_way: Shapes = (),
    platforms: Iterable[Platform] = (),
    y_down: bool = False,
    max_slope: float = 45,
    rules: Rules | None = None,
) -> Walk:
    """`move_and_slide` for a platformer's player, who neither creeps nor hops on a slope.

    `one_way` obstacles can only be landed on. Moving `platforms` carry and push the player.

    >>> from collide import Box, Polygon
    >>> ramp = Polygon([(0, 0), (8, 0), (8, 4)])
    >>> step = move_and_walk(Box(5, 3, 1, 2), (-2, -0.1), ramp)
    >>> step.moved.round(9), step.on_floor
    (array([-2., -1.]), True)
    """
    if not 0 <= max_slope < 89.9:
        raise ValueError(f"max_slope is {max_slope}; give degrees, from 0 up to 89")
    rules, motion = (rules or Rules())._replace(max_slope=max_slope), one_motion("motion", motion)
    fixed, ledges = [solid_scene("obstacles", obstacles)], [_ledge("one_way", one_way)]
    moving = [_moving(platform) for platform in platforms]
    body = Body(shape, motion, [*fixed, *ledges, *(scene for scene, _, _ in moving)])
    solids = fixed + [scene for scene, _, is_ledge in moving if not is_ledge]
    ledges += [scene for scene, _, is_ledge in moving if is_ledge]
    moves, touch = {scene: moved for scene, moved, _ in moving}, 4 * body.hair

    def flip(v: Pair) -> Pair:  # the rules for floors have y pointing up
        return v[0], -v[1] if y_down else v[1]

    def first_hit(walls: Sequence[Scene], tops: Sequence[Scene], p: Pair, d: Pair) -> Hit | None:
        wall = body.first_hit(walls, flip(p), flip(d))
        top = body.first_hit(tops, flip(p), flip(d), lambda n: rules.is_floor(flip(n)))
        hit = min(filter(None, [wall, top]), default=None)
        return hit and Hit(hit.order, hit.time, flip(hit.position), flip(hit.normal))

    def taken(by: Scene, start: Pair, goal: Pair) -> Pair:
        """As far as it can go, among whatever does not move along with this platform."""
        walls, tops = (
            [s for s in group if moves.get(s) != moves[by]] for group in (solids, ledges)
        )
        way = from_to(start, goal)
        return slide_along(partial(first_hit, walls, tops), start, way, rules.turn)[0]

    x, y = here = flip(body.freed(fixed, body.start))
    # As a platform sees it, the body comes the other way, and so cannot be passed through.
    views = {scene: (x + dx, y + dy) for scene, (dx, dy) in zip(moves, map(flip, moves.values()))}
    for scene, start in views.items():  # a rider goes with its platform first
        if deck := first_hit([], [scene], start, (0, -max(start[1] - y, 0) - touch)):
            here = taken(scene, here, deck.position)
            del views[scene]
            break
    pinned = False
    for scene, start in (view for view in views.items() if view[0] in solids):
        goal, met, _ = slide_along(partial(first_hit, [scene], []), start, from_to(start, here))
        if met:
            here = taken(scene, here, goal)
            pinned = pinned or dot(from_to(goal, here), met[0]) > body.half_width + touch
    pushed = flip(body.freed(solids, flip(here))) if len(solids) > 1 else here
    fastest = max((math.hypot(*moved) for moved in moves.values()), default=0)
    crushed = pinned or math.dist(here, pushed) > 2 * fastest + touch  # the way out is a leap
    everything = partial(first_hit, solids, ledges)
    end, met, on_floor = walk(everything, here if crushed else pushed, flip(motion), rules, touch)
    kinds = [rules.surface(normal, max_slope) for normal in met]
    placed = body.placed(flip(end), map(flip, met))
    return Walk(*placed, on_floor, "wall" in kinds, "ceiling" in kinds, crushed)


def _moving(platform: Platform) -> tuple[Scene, Pair, bool]:
    if not isinstance(platform, Platform):
        raise TypeError(f"platforms holds {platform!r:.60}; give Platform(shape, moved)")
    scene = (_ledge if platform.one_way else solid_scene)("platforms", platform.shape)
    return scene, one_motion("a platform's moved", platform.moved), platform.one_way


def _ledge(name: str, given: Shapes) -> Scene:
    scene = solid_scene(name, given)
    if OUTLINE in scene.kinds:
        raise TypeError(f"{name} holds a one-way shape that is not convex; give Segments")
    return scene
