"""The first cases of the fuzzer, and by name each kind of fault that it has found."""

from collections import Counter
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from PIL import Image

from collide import Box, Circle, Mask, Path2D, Point, Polygon, overlaps
from tests.stress import fuzz

DOT, TRIANGLE = Mask([[1]]), Path2D([[(0, 0), (1, 0), (0, 1)]])
HIDDEN = np.ma.array([(0, 0), (4, 0), (0, 4)], mask=[(0, 0), (0, 1), (0, 0)])


@pytest.mark.parametrize("kind", dict.fromkeys(fuzz.KINDS), ids=lambda kind: kind.__name__)
def test_a_case_gives_a_working_shape_or_a_helpful_refusal(kind):
    numbers = [n for n in range(1200) if fuzz.KINDS[n % len(fuzz.KINDS)] is kind]
    outcomes = Counter(map(fuzz.run, numbers))
    assert outcomes["worked"] > 10 and (outcomes["refused"] > 10 or kind is fuzz.meeting)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Polygon(list(HIDDEN)), "vertices has masked"),
        (lambda: Polygon([[tuple(row) for row in HIDDEN]]), "vertices has masked"),
        (lambda: Circle((np.ma.masked, 0), 1), "center has masked"),
        (lambda: Mask(HIDDEN), "pixels has masked"),
        (lambda: Mask([[Decimal("NaN")]]), "pixels holds NaN"),
        (lambda: Point(Decimal("sNaN"), 0), "x holds NaN"),
        (lambda: Point(np.finfo(np.longdouble).max, 0), "x goes past the limit"),
        (lambda: Point([None, 10**5000], 0), "x must be made of real numbers"),
        (lambda: Point([Fraction(1), np.timedelta64(1, "s")], 0), "x must be made of real"),
        (lambda: Path2D(np.array(1.0)), "rings must be"),
        (lambda: Path2D([], rule=10**5000), "rule is a very long int"),
        (lambda: Path2D.from_svg("M0 0h1", tolerance=[1, 2]), "tolerance has shape"),
        (lambda: Path2D.from_svg("M0 0A1e300 1e300 0 1 0 1e299 0"), "d goes past the limit"),
        (lambda: TRIANGLE.moved([1, 2], 0), "dx or dy has several"),
        (lambda: TRIANGLE.rotated([1, 2]), "degrees or about has several"),
        (lambda: DOT.rotated(9, about=[(0, 0), (1, 1)]), "about has several"),
        (lambda: Mask([[1]], y=[1, 2]), "y has shape"),
        (lambda: Mask.from_shape(Circle((1e17, 0), 1)), "shape lies past the limit"),
        (lambda: Mask.from_shape(Circle((0, 0), 1e299)), r"shape is 2e\+299 by 2e\+299"),
    ],
)
def test_refusals_name_the_argument(make, words):
    with pytest.raises((ValueError, TypeError), match=f"^{words}.*; "):
        make()


def test_odd_spellings_are_understood():
    assert Mask([[Fraction(1, 2), Decimal(0), 10**30]]) == Mask([[1, 0, 1]])
    assert Circle([Fraction(1, 2), np.array(2)], 1) == Circle((0.5, 2), 1)
    assert Mask.from_image(Image.frombytes("La", (2, 1), b"\0\0\5\7")) == Mask([[0, 1]])


def test_a_mask_at_the_limit_may_reach_beyond_it():
    assert not overlaps(Mask([[1, 0, 0, 0, 0, 1]], 2**52), Box(2**52 + 3, 0, 1, 1))
    assert overlaps(Mask([[1, 0, 0, 0, 0, 1]], 2**52), Box(2**52 + 3, 0, 9, 1))
