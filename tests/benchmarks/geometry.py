"""The verbs against their fastest peers. Each benchmark yields rows of a Markdown table."""

import os
import tracemalloc

import numpy as np
import pymunk
import shapely

import collide
from collide import Circle, Mask, Point, Polygon, Segment
from tests import scenes
from tests.benchmarks.peers import munk_depth, munk_polygon, munk_space, prepared, strtree_pairs
from tests.benchmarks.timing import best_turns, once, ratio, written

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

HEADER = ["Job", "Ours", "Peer", "Speed-up", "Target", "Our first call", "Building: ours, peer's"]
SHAPES = {"quadrilaterals": (4, 1), "hexagons": (6, 1), "thin octagons": (8, 0.25)}


def row(name, target, ours, peer, calls=1, agree=np.array_equal):
    """`ours` and `peer` are each (build, use). The two take turns, and the best time counts."""
    (our_build, mine), (peer_build, theirs) = once(ours[0]), once(peer[0])
    first, got = once(lambda: ours[1](mine))
    assert agree(got, peer[1](theirs)), name
    us, them = best_turns(lambda: ours[1](mine), lambda: peer[1](theirs)) / calls
    builds = f"{written(our_build)}, {written(peer_build)}"
    return [
        name,
        written(us),
        written(them),
        ratio(us, them),
        target,
        written(first / calls),
        builds,
    ]


def nearby(count, sides, thin, spread=1.2):
    rng = np.random.default_rng(sides)
    return [scenes.round_polygons(rng, count, sides, spread, thin) for _ in "ab"]


def against_shapely(name, target, both, ours, theirs, **options):
    mine = (lambda: [Polygon(v) for v in both], lambda shapes: ours(*shapes))
    peer = (lambda: [prepared(v) for v in both], lambda shapes: theirs(*shapes))
    return row(name, target, mine, peer, **options)


def one_by_one(both, build, test):
    return lambda: [list(map(build, v)) for v in both], lambda shapes: list(map(test, *shapes))


def overlaps():
    for name, shape in (SHAPES | {"32-gons": (32, 0.5)}).items():
        job = f"`overlaps`, 100,000 pairs of {name}; shapely"
        yield against_shapely(
            job, "4x", nearby(100_000, *shape), collide.overlaps, shapely.intersects
        )
    job = "`overlaps`, 100 pairs of hexagons; shapely"
    yield against_shapely(job, "", nearby(100, 6, 1), collide.overlaps, shapely.intersects)
    both = nearby(500, 6, 1, spread=0.5)
    ours, peer = (
        one_by_one(both, Polygon, collide.overlaps),
        one_by_one(both, prepared, shapely.intersects),
    )
    yield row("`overlaps`, one pair of hexagons; shapely", "1/15", ours, peer, calls=500)


def contact():
    def mostly(ours, theirs):
        return np.isclose(ours, theirs, atol=1e-6, equal_nan=True).mean() > 0.7

    for name, shape in SHAPES.items():
        both = nearby(10_000, *shape)
        ours = (lambda b=both: list(map(Polygon, b)), lambda s: collide.contact(*s).depth)
        job = f"`contact`, 10,000 pairs of {name}; pymunk"
        yield row(job, "5x", ours, one_by_one(both, munk_polygon, munk_depth), agree=mostly)


def distance():
    for name, shape in SHAPES.items():
        job, both = f"`distance`, 10,000 pairs of {name}; shapely", nearby(10_000, *shape, spread=3)
        yield against_shapely(
            job, "2x", both, collide.distance, shapely.distance, agree=np.allclose
        )


def points():
    rng = np.random.default_rng(1)
    for sides, spiky in (12, 0.6), (200, 0.15), (200, 0.7):
        star = scenes.round_polygons(rng, 1, sides, 0, spiky=spiky)[0]
        x, y = rng.uniform(star.min(axis=0), star.max(axis=0), (1_000_000, 2)).T.copy()
        ours = (lambda s=star, x=x, y=y: (Polygon(s), Point(x, y)), lambda s: collide.overlaps(*s))
        peer = (lambda s=star: prepared(s), lambda p, x=x, y=y: shapely.intersects_xy(p, x, y))
        job = f"A million points in a {'spiky' if spiky > 0.5 else 'rough'} {sides}-gon; shapely"
        yield row(job, "5x", ours, peer)


def rays():
    rng = np.random.default_rng(2)
    for name, reach in ("short", 3), ("long", 20):
        starts, origins = rng.uniform(0, 1000, (2, 10_000, 2))
        ends = starts + rng.normal(0, reach, starts.shape)
        angles = rng.uniform(0, 7, 10_000)
        yield _rays(name, starts, ends, origins, np.column_stack([np.cos(angles), np.sin(angles)]))


def _rays(name, starts, ends, origins, directions):
    queries = list(
        zip(map(tuple, origins.tolist()), map(tuple, (origins + 1500 * directions).tolist()))
    )

    def build():
        ends_of = zip(starts.tolist(), ends.tolist())
        return munk_space(lambda body: [pymunk.Segment(body, p, q, 0) for p, q in ends_of])

    def cast(space, everything=pymunk.ShapeFilter()):  # noqa: B008
        hits = (space.segment_query_first(p, q, 0, everything) for p, q in queries)
        return [1500 * hit.alpha if hit else np.nan for hit in hits]

    ours = (
        lambda: Segment(starts, ends),
        lambda s: collide.raycast(origins, directions, s).distance,
    )
    job = f"10,000 rays on 10,000 {name} segments; pymunk"
    return row(job, "3x", ours, (build, cast), agree=lambda a, b: np.allclose(a, b, equal_nan=True))


def masks():
    import pygame

    disc = Mask.from_shape(Circle((128, 128), 128)).pixels
    ring = disc & ~np.pad(Mask.from_shape(Circle((120, 120), 120)).pixels, 8)
    core = np.pad(Mask.from_shape(Circle((110, 110), 110)).pixels, 18)

    def for_pygame(pixels):
        mask = pygame.mask.Mask(pixels.shape[::-1])
        for y, x in np.argwhere(pixels).tolist():
            mask.set_at((x, y))
        return mask

    def loop(a, b, dx, dy):
        return any(a[y][x] and b[y - dy][x - dx] for y in range(dy, 256) for x in range(dx, 256))

    def rows(name, a, b, dx, dy):
        def repeated(test):
            return lambda shapes: [test(*shapes) for _ in range(200)]

        ours = (lambda: (Mask(a), Mask(b, dx, dy)), repeated(collide.overlaps))
        bits = repeated(lambda p, q: p.overlap(q, (dx, dy)) is not None)
        job = f"256 px masks, {name}"
        yield row(f"{job}; pygame", "1/10", ours, (lambda: [*map(for_pygame, (a, b))], bits), 200)
        plain = (lambda: (a.tolist(), b.tolist(), dx, dy), repeated(loop))
        yield row(f"{job}; a loop over the shared window", "100x", ours, plain, 200)

    yield from rows("one inside the other's hole", ring, core, 3, 2)
    yield from rows("corner to corner", disc, disc, 183, 183)


def pairs():
    def same(ours, theirs):
        return np.array_equal(ours, theirs[np.lexsort(theirs.T[::-1])])

    def rows(layout, vertices):
        boxes = Polygon(vertices).bounds
        for kind, mine, theirs in [
            ("boxes", lambda: boxes[:], lambda: shapely.box(*boxes.sides)),
            ("hexagons", lambda: Polygon(vertices), lambda: shapely.polygons(vertices)),
        ]:
            job = f"`pairs`, 100,000 {kind}, {layout}; STRtree"
            yield row(job, "4x", (mine, collide.pairs), (theirs, strtree_pairs), agree=same)

    for layout in scenes.LAYOUTS:
        yield from rows(layout, scenes.crowd(np.random.default_rng(3), layout, 100_000))


def growth():
    """Ten times the shapes at the same density: (time, memory) as multiples."""
    costs = []
    for count in 100_000, 1_000_000:
        boxes = Polygon(scenes.crowd(np.random.default_rng(3), "uniform", count)).bounds
        seconds = min(once(lambda boxes=boxes: collide.pairs(boxes[:]))[0] for _ in range(4))
        tracemalloc.start()
        collide.pairs(boxes[:])
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    return np.divide(costs[1], costs[0])


ALL = [overlaps, contact, points, rays, masks, distance, pairs]
