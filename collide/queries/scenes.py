"""Many shapes at once: a list sorted into batches, and the pairs whose boxes overlap."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from collide.queries.rows import Index, sides_of
from collide.shapes.shape import Shape
from collide.techniques import tree
from collide.techniques.boxes import Sides, boxes_overlap

FEW = 600_000  # pairs of boxes; with fewer, trying them all beats a tree


def grouped(name: str, given: Any) -> list[tuple[Shape, Index]]:
    """Batches of like shapes, each with its members' places in what was given."""
    if isinstance(given, Shape):
        return [(given, np.arange(given.batch[0] if given.batch else 1))]
    if not isinstance(given, Iterable) or isinstance(given, str):
        raise TypeError(f"{name} is {type(given).__name__}; give a batch or a list of shapes")
    shapes, places = list(given), defaultdict(list)
    for place, shape in enumerate(shapes):
        if not isinstance(shape, Shape) or shape.batch:
            raise TypeError(
                f"{name}[{place}] is {shape!r:.60}; a list must hold single shapes "
                "(spread a batch into it with *batch)"
            )
        size = len(vars(shape).get("vertices", ())) if shape._fields else -1 - place
        places[type(shape), size].append(place)
    groups = []
    for (kind, _), members in places.items():
        if len(members) == 1:
            groups.append((shapes[members[0]], np.array(members)))
        else:
            columns = ([vars(shapes[i])[field] for i in members] for field in kind._fields)
            groups.append((kind._trusted(*map(np.array, columns)), np.array(members)))
    return groups


def near_pairs(one: np.ndarray, b: Shape) -> Iterator[tuple[Index, Index]]:
    """Columns of the (4, n) sides `one` and rows of `b`, in any combination, whose boxes meet."""
    other = sides_of(b)
    if one.shape[1] * other.shape[1] <= FEW:
        near = np.flatnonzero(boxes_overlap(Sides(*one[..., None]), Sides(*other)))
        yield from [np.divmod(near, other.shape[1])] if len(near) else []
        return
    if "_tree" not in vars(b):
        vars(b)["_tree"] = tree.sorted_tree(other)
    order, levels = vars(b)["_tree"]
    each = np.arange(one.shape[1])
    for i, leaf, _ in tree.descend([one], levels, (each, 0 * each, each)):
        yield i, order[leaf]
