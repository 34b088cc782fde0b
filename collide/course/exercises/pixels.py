"""Exercises for lesson 09, pixels."""

import random
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from collide import Mask, overlaps
from collide.course.answers import NUMBER, YES_OR_NO
from collide.course.cases import Case, rectangle
from collide.course.declaration import Exercise, Function, Mistake
from collide.techniques import pixels
from collide.view import Panel, ink
from collide.view.style import FAINT, HIT, INK, SMALL, A, B

PIXEL = 0.25  # one step of the sliders in `explore`
SHEET = Panel(grid=False)


def _mask(rows: str) -> np.ndarray:
    return np.array([[letter == "#" for letter in row] for row in rows.split()])


FIGHTER = _mask("""
    .......#.......
    .......#.......
    ......###......
    ......###......
    ......###......
    .#....###....#.
    .#...#####...#.
    .#..#######..#.
    .#############.
    ###############
    ####.#####.####
    ##...##.##...##
    .....#...#.....
""")
PEBBLE = _mask(".##.. ####. ##### ##### .###.")
HOOK = _mask("##..... ##..... ##..... ####### .######")
ARCH = _mask("..####.. .######. ###..### ##....## ##....## ##....## #......#")
DART = _mask("#....... .###.... ..###### .###.... #.......")


# References


def alpha_at(data: list[int], width: int, x: int, y: int) -> int:
    """Return the alpha of the pixel in column x and row y."""
    pixels_before = y * width + x
    return data[4 * pixels_before + 3]


def sprites_overlap(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    """Return True if the sprites share a solid pixel, with b's top left corner at (dx, dy)."""
    for y in range(max(0, dy), min(a.shape[0], dy + b.shape[0])):
        for x in range(max(0, dx), min(a.shape[1], dx + b.shape[1])):
            if a[y, x, 3] > 0 and b[y - dy, x - dx, 3] > 0:
                return True
    return False


def masks_collide(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    """Return True if the masks share a solid pixel, with b's top left corner at (dx, dy)."""
    height, width = a.shape
    for row, column in np.argwhere(b):  # each solid pixel of b
        x, y = column + dx, row + dy
        if 0 <= x < width and 0 <= y < height and a[y, x]:
            return True
    return False


def collide_with_bug(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    """Return True if the masks share a solid pixel, with b's top left corner at (dx, dy)."""
    height, width = a.shape
    for row, column in np.argwhere(b):  # each solid pixel of b
        x, y = column + dx, row + dy
        if x < width and y < height and a[y, x]:
            return True
    return False


def rows_overlap(a: list[int], b: list[int], dx: int, dy: int) -> bool:
    """Return True if two masks, given as lists of 8-bit rows, share a solid pixel."""
    for y in range(max(0, dy), min(len(a), dy + len(b))):
        moved = b[y - dy] >> dx if dx >= 0 else b[y - dy] << -dx
        if a[y] & moved:
            return True
    return False


# Known wrong solutions


def _hit(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    return bool(pixels.shared_pixels(a, b, (dx, dy)).any())


def _solid(sprite: np.ndarray) -> np.ndarray:
    return pixels.solid(sprite[..., 3])


def _unpacked(rows: list[int]) -> np.ndarray:
    return np.unpackbits(np.array(rows, np.uint8)[:, None], axis=1).astype(bool)


def _packed(mask: np.ndarray) -> list[int]:
    return pixels.bit_rows(mask)[:, 0].tolist()


def _given(test: Function, convert: Function) -> Function:
    """A test on masks, as a test on what `convert` turns into masks."""
    if convert is np.asarray:
        return test  # the checker knows a planted bug by its identity
    return lambda a, b, dx, dy: test(convert(a), convert(b), dx, dy)


def _windows(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> tuple[np.ndarray, np.ndarray]:
    rows_a, rows_b = pixels.window(a.shape[0], b.shape[0], dy)
    columns_a, columns_b = pixels.window(a.shape[1], b.shape[1], dx)
    return a[rows_a, columns_a], b[rows_b, columns_b]


def _in_window(rule: Function) -> Function:
    return lambda *case: bool(rule(*_windows(*case)).any())


def _same_color(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    return _in_window(lambda p, q: (p == q).all(axis=-1))(a, b, dx, dy)


def _same_color_in_line(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    return any((p == q).all() for p, q in zip(a.reshape(-1, 4), b.reshape(-1, 4)))


def _unshifted(a: np.ndarray, b: np.ndarray, dx: int, dy: int, sign: int = 0) -> bool:
    """The window is right, but b is read in the wrong place."""
    rows = range(max(0, dy), min(a.shape[0], dy + b.shape[0]))
    columns = range(max(0, dx), min(a.shape[1], dx + b.shape[1]))
    return any(a[y, x] and b[y + sign * dy, x + sign * dx] for y in rows for x in columns)


def _column_first(in_a: bool, in_b: bool) -> Function:
    """The window is right, but one sprite or both are indexed [x, y]."""

    def wrong(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
        rows = range(max(0, dy), min(a.shape[0], dy + b.shape[0]))
        columns = range(max(0, dx), min(a.shape[1], dx + b.shape[1]))
        a, b = a.T if in_a else a, b.T if in_b else b
        return any(a[y, x] and b[y - dy, x - dx] for y in rows for x in columns)

    return wrong


def _wrapping(across: bool = True, down: bool = True) -> Function:
    """Each solid pixel of a is looked up in b, with no lower limit."""

    def wrong(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
        places = np.argwhere(a) - (dy, dx)
        kept = (places < b.shape).all(axis=1) & ((places >= 0) | (down, across)).all(axis=1)
        return any(b[y, x] for y, x in places[kept])

    return wrong


def _from_b(test: Function) -> Function:
    return lambda a, b, dx, dy: test(b, a, -dx, -dy)


def _unguarded_slices(a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> bool:
    top, bottom = max(0, dy), min(a.shape[0], dy + b.shape[0])
    left, right = max(0, dx), min(a.shape[1], dx + b.shape[1])
    return (a[top:bottom, left:right] & b[top - dy : bottom - dy, left - dx : right - dx]).any()


def _without(edge: Any) -> Function:
    """One pixel is trimmed from the window, on the sides that `edge` leaves out."""
    return _in_window(lambda p, q: (p & q)[edge])


def _rows_with(move: Function, meet: Function = lambda p, q: p & q) -> Function:
    def wrong(a: list[int], b: list[int], dx: int, dy: int) -> bool:
        rows = range(max(0, dy), min(len(a), dy + len(b)))
        return any(meet(a[y], move(b[y - dy], dx)) for y in rows)

    return wrong


def _rows_unguarded(a: list[int], b: list[int], dx: int, dy: int) -> bool:
    return any(a[y] & _moved(row, dx) for y, row in enumerate(b, dy) if y < len(a))


def _moved(row: int, dx: int) -> int:
    return row >> dx if dx >= 0 else row << -dx


def _placing_mistakes(convert: Function) -> list[Mistake]:
    """The ways to line two masks up wrongly, whatever form they come in."""
    explained: dict[str, list[Function]] = {
        "Your function compares the pixels that have the same index, wherever the sprites are. "
        "The same index is the same place only when the offset is (0, 0).": [
            lambda a, b, dx, dy: _hit(a, b, 0, 0)
        ],
        "Your function acts as if b had moved the opposite way, along x or y or both. "
        "With dx = 1, which of a's columns does b's column 0 lie on?": [
            lambda a, b, dx, dy: _hit(a, b, -dx, -dy),
            lambda a, b, dx, dy: _hit(a, b, -dx, dy),
            lambda a, b, dx, dy: _hit(a, b, dx, -dy),
        ],
        "Your function moves b down by dx and across by dy. A position is written (x, y), "
        "but an image is indexed by its row first.": [lambda a, b, dx, dy: _hit(a, b, dy, dx)],
        "Your function finds the window, but reads b in the wrong place. Each sprite counts from "
        "its own top left corner. Which pixel of b lies on a's pixel (x, y)?": [
            _unshifted,
            lambda a, b, dx, dy: _unshifted(a, b, dx, dy, sign=1),
        ],
        "Your function looks up pixels that lie off one side of a sprite. "
        "What does Python do with an index of -1?": [
            collide_with_bug,
            *(_wrapping(*ways) for ways in [(True, True), (True, False), (False, True)]),
            *(_from_b(_wrapping(*ways)) for ways in [(True, False), (False, True)]),
        ],
        "Your function misses hits on the very edge of the window. Check each limit: "
        "counting starts at 0, and a range already stops short of its end.": [
            _without(np.s_[:-1, :-1]),
            lambda a, b, dx, dy: _hit(a[1:, 1:], b, dx - 1, dy - 1),
        ],
        "Your function reports a hit whenever the boxes overlap. "
        "The window is only the place to look.": [lambda *case: _windows(*case)[0].size > 0],
        "Your function reports a hit when either sprite is solid in the window, or when each is "
        "solid somewhere in it. They have to be solid at the same pixel.": [
            _in_window(np.logical_or),
            _in_window(lambda p, q: p.any() & q.any()),
        ],
    }
    return [Mistake(words, [_given(f, convert) for f in each]) for words, each in explained.items()]


# Cases, and their pictures


def _flat_cases(rng: random.Random) -> Iterator[Case]:
    for width, height in [(2, 1), (1, 2), (2, 2), (3, 2), (2, 3), (5, 3)]:
        data = rng.sample(range(2, 256), 4 * width * height)
        yield from ((data, width, x, y) for y in range(height) for x in range(width))
    yield from (([9, 9, 9, 255] * 3 + [0, 0, 0, 0], 2, x, 1) for x in (0, 1))


def _random_mask(rng: random.Random, height: int, width: int) -> np.ndarray:
    share = rng.choice([0.25, 0.5, 0.7])
    return np.array([[rng.random() < share for _ in range(width)] for _ in range(height)])


def _mask_cases(rng: random.Random) -> Iterator[Case]:
    dot, corner, ring = _mask("#"), _mask(".# ##"), _mask("### #.# ###")
    for dx in range(-1, 3):
        for dy in range(-1, 3):
            yield from [(corner, dot, dx, dy), (dot, corner, -dx, -dy), (corner, corner, dx, dy)]
    yield from [(ring, dot, 1, 1), (dot, ring, -1, -1), (ring, ~ring, 0, 0)]
    yield from ((ring, ring, dx, dy) for dx, dy in [(9, 0), (0, 9), (-4, 0), (0, -4), (-9, -9)])
    yield from ((FIGHTER, PEBBLE, dx, dy) for dx, dy in [(9, 0), (9, 1), (1, 0), (14, 9), (5, 12)])
    for _ in range(200):
        a, b = (_random_mask(rng, rng.randint(2, 4), rng.randint(2, 5)) for _ in "ab")
        reach = rng.choice([0, 0, 0, 2])
        dy, dx = (rng.randint(1 - m - reach, n - 1 + reach) for n, m in zip(a.shape, b.shape))
        yield a, b, dx, dy


def _painted(mask: np.ndarray, color: Any, clear: Any = (0, 0, 0, 0)) -> np.ndarray:
    return np.where(mask[..., None], color, clear)


def _sprite_cases(rng: random.Random) -> Iterator[Case]:
    colors = [(255, 0, 0), (0, 0, 255), (0, 0, 0), (90, 200, 40)]
    for a, b, dx, dy in _mask_cases(rng):
        alphas = rng.choice([(255, 255), (255, 255), (1, 2), (128, 64), (255, 1)])
        clear = rng.choice([(0, 0, 0, 0), (0, 0, 0, 0), (255, 255, 255, 0)])
        a, b = (_painted(m, (*rng.choice(colors), n), clear) for m, n in zip((a, b), alphas))
        yield a, b, dx, dy


def _row_cases(rng: random.Random) -> Iterator[Case]:
    for dx in range(-9, 10):
        yield from [([0b10000000], [0b00000001], dx, 0), ([0b00000001], [0b10000000], dx, 0)]
    for _ in range(200):
        a, b = (_packed(_random_mask(rng, rng.randint(1, 4), 8)) for _ in "ab")
        yield a, [row & rng.getrandbits(8) for row in b], rng.randint(-7, 7), rng.randint(-3, 3)


def _scene(a: np.ndarray, b: np.ndarray, convert: Function) -> Callable[[float, float], Case]:
    """The middle of `b` follows the marker, whose y points up."""
    dy, dx = ((n - m) // 2 for n, m in zip(a.shape, b.shape))
    one, other = convert(a), convert(b)
    return lambda x, y: (one, other, dx + round(x / PIXEL), dy - round(y / PIXEL))


def _scenes(convert: Function) -> dict[str, Callable[[float, float], Case]]:
    return {
        "ship and rock": _scene(FIGHTER, PEBBLE, convert),
        "ship and hook": _scene(FIGHTER, HOOK, convert),
    }


def _draw_masks(ax: Axes, a: np.ndarray, b: np.ndarray, dx: int, dy: int) -> None:
    """Row 0 is on top, and `a` is centred on the origin."""

    def placed(points: np.ndarray) -> np.ndarray:
        return (points - np.divide(a.shape[::-1], 2)) * (PIXEL, -PIXEL)

    def squares(mask: np.ndarray, x: int, y: int) -> np.ndarray:
        return placed(np.argwhere(mask)[:, None, ::-1] + rectangle(x, y, 1, 1))

    for mask, x, y, color in (a, 0, 0, A), (b, dx, dy, B):
        ink.fill(ax, squares(mask, x, y), color, alpha=0.5, edge=color, width=0.6)
        ink.fill(ax, placed(rectangle(x, y, *mask.shape[::-1])), None, edge=color, width=1.6)
    both = pixels.shared_pixels(a, b, (dx, dy))
    ink.fill(ax, squares(both, max(0, dx), max(0, dy)), HIT, alpha=1, edge=INK, width=1)
    # Each name goes on the corner that faces away from the other mask.
    size_a, size_b = np.array(a.shape[::-1]), np.array(b.shape[::-1])
    after = (dx, dy) + size_b / 2 >= size_a / 2
    ink.badge(ax, placed(size_a * ~after), "a", A, size=SMALL)
    ink.badge(ax, placed((dx, dy) + size_b * after), "b", B, size=SMALL)


def _picture(convert: Function) -> Function:
    return lambda ax, a, b, dx, dy: _draw_masks(ax, convert(a), convert(b), dx, dy)


def _draw_alphas(ax: Axes, data: list[int], width: int, x: int, y: int) -> None:
    alphas = np.reshape(data, (-1, width, 4))[..., 3]

    def square(row: int, column: int) -> np.ndarray:
        return 2 * rectangle(column - width / 2, len(alphas) / 2 - row - 1, 1, 1)

    for (row, column), alpha in np.ndenumerate(alphas):
        ink.fill(ax, square(row, column), A, alpha=alpha / 600, edge=FAINT, width=1)
        ink.label(ax, square(row, column).mean(axis=0), f"α = {alpha}", size=SMALL)
    ink.fill(ax, square(y, x), None, edge=INK, width=3)


def _flat_scene(x: float, y: float) -> Case:
    column, row = min(int((x + 5) // 2), 4), min(int((4 - y) // 2), 3)
    return list(range(12, 252, 3)), 5, column, row


def _reading(index: Function) -> Function:
    return lambda data, width, x, y: data[index(width, x, y)]


EXERCISES = [
    Exercise(
        name="pixel-alpha",
        statement="""
            Write `alpha_at(data, width, x, y)`. `data` is a flat list like the one from
            `getImageData`: red, green, blue and alpha for each pixel in turn, row after row.
            The image is `width` pixels wide. Return the alpha in column `x` of row `y`.
            """,
        reference=alpha_at,
        why="`y` whole rows and `x` more pixels come first, each pixel takes four numbers, and "
        "alpha is three places after red.",
        answer=NUMBER,
        cases=_flat_cases,
        hints=[
            "How many whole pixels come before this one? Count the full rows above it first.",
            "Each of those pixels takes up four places in the list. Skip them, and you are at red.",
        ],
        mistakes=[
            Mistake(
                "You have the right pixel, but one of its colours. "
                "Its four numbers are red, green, blue and alpha, in that order.",
                [
                    _reading(lambda w, x, y: 4 * (y * w + x)),
                    _reading(lambda w, x, y: 4 * (y * w + x) + 1),
                    _reading(lambda w, x, y: 4 * (y * w + x) + 2),
                ],
            ),
            Mistake(
                "You have gone one place too far, to the red of the next pixel. "
                "The first of a pixel's four numbers is 0 places along.",
                [_reading(lambda w, x, y: 4 * (y * w + x) + 4)],
            ),
            Mistake(
                "Some or all of the pixels that you skip count as one place each. "
                "How many numbers does one pixel take up? How many does one row?",
                [
                    _reading(lambda w, x, y: y * w + x),
                    _reading(lambda w, x, y: y * w + x + 3),
                    _reading(lambda w, x, y: y * w + 4 * x + 3),
                    _reading(lambda w, x, y: 4 * y * w + x + 3),
                ],
            ),
            Mistake(
                "Your function has x and y the wrong way round. "
                "Which of them says how many whole rows to skip?",
                [
                    _reading(lambda w, x, y: 4 * (x * w + y) + 3),
                    lambda data, w, x, y: data[4 * (x * (len(data) // 4 // w) + y) + 3],
                ],
            ),
        ],
        package=lambda data, width, x, y: np.reshape(data, (-1, width, 4))[y, x, 3],
        scenes={"five by four": _flat_scene},
        picture=_draw_alphas,
        panel=SHEET,
    ),
    Exercise(
        name="sprites-overlap",
        statement="""
            Write `sprites_overlap(a, b, dx, dy)`. `a` and `b` are sprites of any size, and
            `a[y, x]` is the red, green, blue and alpha of one pixel. The top left corner of `b`
            is `dx` pixels right of that of `a`, and `dy` below it; either may be negative.
            Return `True` if there is a place where both have an alpha above 0.
            """,
        reference=sprites_overlap,
        why="The two ranges cover the window as `a` counts it, and are empty when there is none. "
        "Taking the offset away gives the same place as `b` counts it.",
        answer=YES_OR_NO,
        cases=_sprite_cases,
        hints=[
            "`a.shape[0]` is the height, `a.shape[1]` the width, and `a[y, x, 3]` an alpha.",
            "Loop over the window: its rows, and within each row its columns.",
            "The rows are `range(max(0, dy), min(a.shape[0], dy + b.shape[0]))`. "
            "Row `y` of `a` is row `y - dy` of `b`.",
        ],
        mistakes=[
            Mistake(
                "Your function compares colours at the same index. That ignores where the sprites "
                "are, and it makes two clear pixels a match. What should a hit depend on?",
                [lambda a, b, dx, dy: _same_color(a, b, 0, 0), _same_color_in_line],
            ),
            Mistake(
                "Your function asks whether two pixels are equal. Two clear pixels can be equal, "
                "and two solid ones can differ. Ask about each pixel on its own.",
                [_same_color, _in_window(lambda p, q: p[..., 3] == q[..., 3])],
            ),
            Mistake(
                "Your function lets colour decide what is solid. A black pixel can be solid, and "
                "a clear one can hold any colour. Only one of the four numbers matters.",
                [
                    _given(_hit, lambda sprite: sprite[..., 0] > 0),
                    _given(_hit, lambda sprite: sprite.any(axis=-1)),
                    _given(_hit, lambda sprite: sprite[..., :3].any(axis=-1)),
                    _in_window(np.logical_and),
                ],
            ),
            Mistake(
                "Your function overlooks faint pixels. Here the threshold is 0, "
                "so even an alpha of 1 is solid.",
                [
                    _given(_hit, lambda sprite: sprite[..., 3] == 255),
                    _given(_hit, lambda sprite: sprite[..., 3] > 127),
                    _in_window(lambda p, q: np.rint(p[..., 3] * q[..., 3] / 255)),
                ],
            ),
            Mistake(
                "Your function combines the alphas bit by bit, and 1 & 2 is 0. "
                "Decide whether each pixel is solid before you combine them.",
                [_in_window(lambda p, q: p[..., 3] & q[..., 3])],
            ),
            Mistake(
                "Your slices go wrong when the boxes are apart, because a negative end counts "
                "back from the far side. What should happen when there is no window?",
                [_given(_unguarded_slices, _solid)],
            ),
            Mistake(
                "Your function finds the window, but looks a pixel up by its column first. "
                "In a sprite's square brackets, which of x and y comes first?",
                [
                    _given(_column_first(*which), _solid)
                    for which in [(True, True), (True, False), (False, True)]
                ],
            ),
            *_placing_mistakes(_solid),
        ],
        package=_given(_hit, _solid),
        scenes=_scenes(lambda mask: _painted(mask, (90, 200, 40, 255))),
        picture=_picture(_solid),
        panel=SHEET,
    ),
    Exercise(
        name="pixel-bug-hunt",
        statement="""
            This version takes two masks and does without the window: it looks up each solid pixel
            of `b` in `a`. Players say that they are sometimes hit by a rock that is nowhere near
            them, and that now and then the game crashes. Find the bug and mend it.
            """,
        reference=masks_collide,
        bug=collide_with_bug,
        why="A negative index counts back from the far side, so a pixel off the left or the top of "
        "`a` has to be ruled out, like one off the right or the bottom.",
        answer=YES_OR_NO,
        cases=_mask_cases,
        hints=[
            "Add `print(x, y)` inside the loop. Is that pixel really within `a`?",
            "A box has four sides. How many of them does the `if` check?",
        ],
        mistakes=_placing_mistakes(np.asarray),
        package=_hit,
        scenes=_scenes(np.asarray),
        picture=_draw_masks,
        panel=SHEET,
    ),
    Exercise(
        name="bit-rows",
        statement="""
            Write `rows_overlap(a, b, dx, dy)`. Both masks are 8 pixels wide. Each is a list with
            one integer for each row, top row first, and the highest bit is the leftmost pixel:
            `0b11000000`, or 192, has its first two pixels solid. `b` is at the offset `(dx, dy)`.
            Return `True` if they share a solid pixel. Try to do it with no loop over the columns.
            """,
        reference=rows_overlap,
        why="`dy` decides which rows meet, a shift deals with `dx`, and one `&` then tests every "
        "column. Bits that leave the window meet only zeros, or drop off the end.",
        answer=YES_OR_NO,
        cases=_row_cases,
        hints=[
            "Keep the loop over the rows from `sprites_overlap`. Row `y` meets `b[y - dy]`.",
            "Python refuses to shift by a negative number, so a negative `dx` needs its own case.",
            "Two rows share a pixel when their `&` is anything but 0.",
        ],
        mistakes=[
            Mistake(
                "Your function shifts by dx even when dx is negative, which Python refuses. "
                "A move to the left needs the other operator.",
                [_rows_with(lambda row, dx: row >> dx), _rows_with(lambda row, dx: row << dx)],
            ),
            Mistake(
                "Your function asks only whether both rows have something in them. "
                "The word and looks at two whole numbers; you need to compare them bit by bit.",
                [_rows_with(_moved, lambda p, q: p and q)],
            ),
            Mistake(
                "Your function sees a hit only when the rows' & is exactly 1, "
                "which is the last column alone. What does any other shared pixel give?",
                [_rows_with(_moved, lambda p, q: p & q == 1)],
            ),
            Mistake(
                "Your function pairs row 0 with row 0, however far down b is. "
                "With dy = 1, which of a's rows does b's row 0 lie on?",
                [lambda a, b, dx, dy: rows_overlap(a, b, dx, 0)],
            ),
            Mistake(
                "Your function looks up rows that lie above the top of a mask. "
                "What does Python do with an index of -1?",
                [_rows_unguarded, _from_b(_rows_unguarded)],
            ),
            *_placing_mistakes(_unpacked)[:2],
        ],
        package=_given(lambda a, b, dx, dy: overlaps(Mask(a), Mask(b, dx, dy)), _unpacked),
        scenes={"arch and dart": _scene(ARCH, DART, _packed)},
        picture=_picture(_unpacked),
        panel=SHEET,
    ),
]
