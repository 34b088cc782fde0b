"""Every verb at every size, on easy scenes and awkward ones, beside its fastest peer."""

import numpy as np
import pymunk
import shapely

import collide
from collide import Circle, Point, Polygon
from tests import scenes
from tests.benchmarks.peers import munk_depth, munk_polygon, munk_space, prepared, strtree_pairs
from tests.benchmarks.timing import best_turns, ratio, written

SIZES = [1, 100, 10_000, 1_000_000]
HEADER = ["Job; peer", *(f"{size:,}" for size in SIZES)]
SINGLES = 200  # a single call is the mean of this many different ones
LOOPED = 20_000  # a peer with no batches is timed on this many, and scaled up


def heptagons(count, spread=1.5):
    rng = np.random.default_rng(7)
    return [scenes.round_polygons(rng, count, 7, spread, 0.6) for _ in "ab"]


def stars(count):
    rng = np.random.default_rng(8)
    return [scenes.round_polygons(rng, count, 10, 1.5, spiky=0.6) for _ in "ab"]


def tiles(count, size=0.1, slant=0.0):
    """A floor whose tiles share their corners exactly, at coordinates that have been rounded."""
    column, row = np.divmod(np.arange(count), int(count**0.5) or 1)
    x, y = column[:, None] + [0, 1, 1, 0], row[:, None] + [0, 0, 1, 1]
    return np.stack([(x + slant * y) * size, (y - slant * x) * size], axis=-1)


def neighbours(count, **floor):
    """Each tile and the next, which mostly share an edge."""
    floor = tiles(count + 1, **floor)
    return floor[:-1], floor[1:]


def calls(verb, columns, size):
    """One call on whole batches, or many calls on their members."""
    if size > 1:
        return lambda: verb(*columns)
    members = [list(column) for column in columns]
    return lambda: list(map(verb, *members))


def looped(verb, *columns):
    return lambda: list(map(verb, *columns))


def with_shapely(ours, theirs, scene, build=Polygon):
    def job(size, count):
        both = scene(count)
        peer = calls(theirs, [prepared(v) for v in both], size)
        return calls(ours, [build(v) for v in both], size), peer, count

    return job


def boxes(vertices):
    return Polygon(vertices).bounds


def circles(size, count):
    centers = np.random.default_rng(9).normal(0, 1, (2, count, 2))
    peer = calls(lambda a, b: shapely.dwithin(a, b, 2), shapely.points(centers), size)
    return calls(collide.overlaps, [Circle(c, 1) for c in centers], size), peer, count


def points(size, count):
    rng = np.random.default_rng(10)
    star = scenes.round_polygons(rng, 1, 30, 0, spiky=0.5)[0]
    x, y = rng.uniform(star.min(axis=0), star.max(axis=0), (count, 2)).T.copy()
    ours, theirs = Polygon(star), prepared(star)
    peer = calls(lambda x, y: shapely.intersects_xy(theirs, x, y), [x, y], size)
    return calls(lambda point: collide.overlaps(ours, point), [Point(x, y)], size), peer, count


def contact(scene, build=Polygon):
    def job(size, count):
        both = scene(count)
        peer = looped(munk_depth, *([munk_polygon(p) for p in v[:LOOPED]] for v in both))
        return calls(collide.contact, [build(v) for v in both], size), peer, min(count, LOOPED)

    return job


def rays(size, count):
    rng = np.random.default_rng(11)
    rocks = scenes.round_polygons(rng, 50, 7, 12, 0.6)
    origins, directions = rng.normal(0, 12, (count, 2)), rng.normal(0, 1, (count, 2))
    ends = origins + 200 * directions / np.hypot(*directions.T)[:, None]
    target, space = Polygon(rocks), munk_space(lambda body: [munk_polygon(v, body) for v in rocks])
    everything = pymunk.ShapeFilter()
    lines = ([tuple(p) for p in each[:LOOPED].tolist()] for each in (origins, ends))
    peer = looped(lambda p, q: space.segment_query_first(p, q, 0, everything), *lines)
    ours = calls(lambda o, d: collide.raycast(o, d, target), [origins, directions], size)
    return ours, peer, min(count, LOOPED)


def swept_circles(size, count):
    rng = np.random.default_rng(12)
    rocks, centers = heptagons(count)[0], rng.normal(0, 6, (count, 2))
    motions = rng.normal(0, 2, (count, 2)) - centers
    lines = ([tuple(p) for p in each[:LOOPED].tolist()] for each in (centers, centers + motions))
    peer = looped(
        lambda rock, p, q: rock.segment_query(p, q, 0.5),
        [*map(munk_polygon, rocks[:LOOPED])],
        *lines,
    )
    ours = calls(collide.sweep, [Circle(centers, 0.5), motions, Polygon(rocks)], size)
    return ours, peer, min(count, LOOPED)


def swept_polygons(size, count):
    a, b = heptagons(count, spread=4)
    motions = np.random.default_rng(13).normal(0, 1, (count, 2)) + b[:, 0] - a[:, 0]
    return calls(collide.sweep, [Polygon(a), motions, Polygon(b)], size), None, count


def pairs(scene, build=Polygon):
    def job(size, count):
        if size == 1:
            return None
        ours, theirs = build(scene(count)), shapely.polygons(scene(count))
        return lambda: collide.pairs(ours[:]), lambda: strtree_pairs(theirs), count

    return job


def crowd(count):
    return scenes.crowd(np.random.default_rng(14), "uniform", count)


def slanted(make):
    return lambda count: make(count, slant=0.3)


JOBS = {
    "`overlaps`, heptagons; shapely": with_shapely(collide.overlaps, shapely.intersects, heptagons),
    "`overlaps`, boxes; shapely": with_shapely(
        collide.overlaps, shapely.intersects, neighbours, boxes
    ),
    "`overlaps`, circles; shapely": circles,
    "`overlaps`, touching tiles; shapely": with_shapely(
        collide.overlaps, shapely.intersects, neighbours
    ),
    "`overlaps`, touching slanted tiles; shapely": with_shapely(
        collide.overlaps, shapely.intersects, slanted(neighbours)
    ),
    "`overlaps`, concave stars; shapely": with_shapely(collide.overlaps, shapely.intersects, stars),
    "`overlaps`, points in one star; shapely": points,
    "`contact`, heptagons; pymunk": contact(heptagons),
    "`contact`, touching tiles; pymunk": contact(neighbours),
    "`distance`, heptagons; shapely": with_shapely(
        collide.distance, shapely.distance, lambda count: heptagons(count, spread=4)
    ),
    "`distance`, concave stars; shapely": with_shapely(collide.distance, shapely.distance, stars),
    "`raycast` among 50 heptagons; pymunk": rays,
    "`sweep`, circle on heptagon; pymunk": swept_circles,
    "`sweep`, heptagons; no peer": swept_polygons,
    "`pairs`, hexagons; STRtree": pairs(crowd),
    "`pairs`, touching boxes; STRtree": pairs(lambda count: tiles(count, size=1), boxes),
    "`pairs`, touching tiles; STRtree": pairs(tiles),
    "`pairs`, touching slanted tiles; STRtree": pairs(slanted(tiles)),
}


def cell(job, size):
    count = SINGLES if size == 1 else size
    if not (found := job(size, count)):
        return ""
    ours, peer, share = found
    us, them = best_turns(ours, peer or (lambda: None)) / (SINGLES if size == 1 else 1)
    return f"{written(us)}, {ratio(us, them * count / share)}" if peer else written(us)


def rows():
    for name, job in JOBS.items():
        yield [name, *(cell(job, size) for size in SIZES)]
