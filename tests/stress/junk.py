"""Arguments that are wrong, nearly right, or right but oddly spelt. `rng` is a `random.Random`."""

import array
import io
from collections import deque
from decimal import Decimal
from fractions import Fraction

import numpy as np
from PIL import Image

from collide import Box, Point

EXTREMES = [0.0, -0.0, 5e-324, -3e-310, 1e-300, 1e-160, 1e-17, 0.49999999999999994, 2.0**52]
EXTREMES += [-(2.0**52), 2**53 + 1, 2**63, -(2**64), 1e17, 1e155, -1e200, 1e300, -1e300]
NOT_NUMBERS = [None, "1", b"1", "", 1j, 1 + 0j, np.nan, np.inf, -np.inf, 1.1e300, 10**400, ...]
NOT_NUMBERS += [-(10**5000), Decimal("NaN"), Decimal("sNaN"), Decimal("1e999"), Fraction(10**400)]
NOT_NUMBERS += [np.datetime64("2020"), np.timedelta64(1, "s"), np.ma.masked, {}, {1}, len, object()]
NOT_NUMBERS += [np.finfo(np.longdouble).max, Point(1, 2), Box([0, 1], 0, 1, 1), [None, 10**5000]]
DTYPES = ["?", "i1", "u1", ">i2", "u8", "f2", "f4", ">f8", "g", "O"]


def _leaves(value, change):
    return [_leaves(item, change) for item in value] if isinstance(value, list) else change(value)


def _one_place(rng, value, change, stop=0.0):
    """Nested lists with one item changed: a number, or with chance `stop` a whole row."""
    if not isinstance(value, list) or not value or rng.random() < stop:
        return change(value)
    i = rng.randrange(len(value))
    return [*value[:i], _one_place(rng, value[i], change, stop), *value[i + 1 :]]


def respelt(rng, value):
    """The same numbers in other types."""
    given = np.array(value, float)
    with np.errstate(all="ignore"):
        cast = given.astype(rng.choice(DTYPES))
    return rng.choice(
        [
            cast if (cast == given).all() else given,
            np.flip(np.flip(given).copy(order="F")),
            np.ma.array(given),
            _leaves(value, Fraction),
            _leaves(value, Decimal),
            _leaves(value, lambda v: rng.choice([Fraction, np.float64, np.array])(v)),
            rng.choice([tuple, deque])(value) if given.ndim else given[()],
            array.array("d", value) if given.ndim == 1 else value,
            given.view(np.matrix) if given.ndim == 2 else value,
        ]
    )


def extreme(rng, value):
    """Real numbers in the right places, but of awkward sizes."""
    if rng.random() < 0.5:
        return _one_place(rng, value, lambda _: rng.choice(EXTREMES))
    scale, offset = rng.choice(EXTREMES) / 16, rng.choice([0, 0, *EXTREMES]) / 2
    return _leaves(value, lambda v: v * scale + offset)


def poisoned(rng, value):
    """One number is not a finite real. No constructor may accept this."""
    if isinstance(value, list) and rng.random() < 0.15:
        return _one_place(rng, value, lambda row: np.ma.array(row, mask=True), stop=0.5)
    return _one_place(rng, value, lambda _: rng.choice(NOT_NUMBERS))


def misshapen(rng, value):
    """The wrong container, or the wrong number of things in it."""

    def change(part):
        items, endless = part if isinstance(part, list) else [part], []
        endless.append(endless)
        return rng.choice(
            [
                [],
                [[]],
                [part],
                [part, part],
                items[1:],
                items + items[:1],
                iter(items),
                (item for item in items),
                dict(enumerate(items)),
                str(part),
                range(rng.choice([0, 2, 3])),
                endless,
                np.transpose(part),
                np.ravel(part),
                np.array(part, complex),
                np.array(part, str),
                np.zeros(2, "f8,f8"),
                np.empty([rng.choice([0, 2]) for _ in range(rng.randrange(1, 4))], object),
                np.zeros([rng.randrange(3) for _ in range(rng.randrange(4))]),
            ]
        )

    return _one_place(rng, value, change, stop=0.6)


def svg_string(rng):
    counts = dict(zip("MLHVCSQTAZ", [2, 2, 1, 1, 6, 4, 4, 2, 7, 0]))
    odd = ["0", "-0", ".5", "5.", "+1", "1e-320", "1e-170", "1E9", "1e170", "1e300", "1e999"]
    d, oddness = "M1 2", rng.choice([0.1, 0.1, 0.6])
    for letter in rng.choices([*counts], k=rng.randrange(5)):
        numbers = [
            rng.choice(odd) if rng.random() < oddness else str(rng.randint(-6, 6))
            for _ in range(counts[letter])
        ]
        if letter == "A":
            numbers[3:5] = rng.choices("01", k=2)
        d += rng.choice([letter, letter.lower()]) + rng.choice([" ", ",", "\n", " , "]).join(
            numbers
        )
    for _ in range(rng.choice([0, 0, 1, 3])):
        place = rng.randrange(len(d) + 1)
        extra = rng.choice([*" ,.-+eEzA0é٣\0\f\v\xa0<", "", "nan", "9" * 400, d[place:]])
        d = d[:place] + extra + d[place + rng.choice([0, 1, 99]) :]
    return d


FORMATS = {
    "PNG": ["RGBA", "LA", "P", "1", "L", "RGB", "I;16"],
    "GIF": ["P", "L"],
    "TIFF": ["RGBA", "LA", "PA", "CMYK", "F", "I", "I;16B", "LAB"],
    "WEBP": ["RGBA"],
    "TGA": ["RGBA", "LA"],
    "BMP": ["RGB", "1"],
    "JPEG": ["RGB", "L", "CMYK"],
}


def image(rng, mode):
    size = rng.randint(1, 5), rng.randint(1, 5)
    return Image.frombytes(mode, size, bytes(rng.choices([0, 0, 1, 128, 255], k=100)))


def image_file(rng):
    """The bytes of a small picture, and its alpha if it has that channel."""
    kind = rng.choice([*FORMATS, "PNG", "PNG"])
    picture, file = image(rng, rng.choice(FORMATS[kind])), io.BytesIO()
    keyed = kind in ("PNG", "GIF") and "A" not in picture.mode and rng.random() < 0.5
    key = {"transparency": (0, 0, 0) if picture.mode == "RGB" else 0} if keyed else {}
    picture.save(file, kind, **key)
    return file.getvalue(), np.array(picture)[..., -1] if picture.mode in ("RGBA", "LA") else None


def damaged(rng, data):
    place = rng.randrange(len(data))
    rest = rng.choice([b"", data[place + 1 :], data[place + 1 :], data[place:]])
    return data[:place] + rng.randbytes(rng.randrange(2)) + rest
