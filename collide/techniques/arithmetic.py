"""The few operations that plain numbers and NumPy arrays spell differently.

With these, one set of lines answers one question on floats, thousands at once on arrays, and
the doubtful few on whole numbers or fractions, which do not round.
"""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import reduce
from typing import Any

import numpy as np

from collide.techniques.types import Array, Flag, Number, Value

PLAIN = {float, int, bool, Fraction}
LARGEST = 2**1023


def least(a: Number, b: Number) -> Value:
    """The smaller of two numbers."""
    if type(a) in PLAIN and type(b) in PLAIN:
        return a if a < b else b
    return np.minimum(a, b)


def most(a: Number, b: Number) -> Value:
    """The larger of two numbers."""
    if type(a) in PLAIN and type(b) in PLAIN:
        return a if a > b else b
    return np.maximum(a, b)


def extremes(values: Sequence[Number]) -> tuple[Value, Value]:
    """The smallest and the largest of several numbers of one sort."""
    if isinstance(values, np.ndarray):
        return values.min(axis=0), values.max(axis=0)
    if isinstance(values[0], np.ndarray):
        return reduce(np.minimum, values), reduce(np.maximum, values)
    ordered = sorted(values)
    return ordered[0], ordered[-1]


def choose(test: Flag, yes: Any, no: Any) -> Any:
    """`yes if test else no`. Both are worked out first, so neither may divide by zero."""
    if type(test) is bool:
        return yes if test else no
    if type(yes) is tuple:
        return tuple(choose(test, *both) for both in zip(yes, no))
    return np.where(test, yes, no)[()]


def anywhere(test: Flag) -> bool:
    """Is it true, for at least one of the questions being asked?"""
    return test if type(test) is bool else bool(np.count_nonzero(test))


def divided(a: Number, b: Number) -> Value:
    """`a / b`, or just `a` where `b` is 0 and the answer will not be used."""
    if type(a) in PLAIN and type(b) in PLAIN:
        return a / b if b else a
    with np.errstate(over="ignore"):  # infinity is the right answer then
        return a / (b + (b == 0))


def sign(a: Number) -> Value:
    """1 for a positive number, -1 for a negative one, and 0 for 0."""
    if type(a) in PLAIN:
        return (a > 0) - (a < 0)
    return np.subtract(a > 0, a < 0, dtype=np.int8)


def root(a: Number) -> Value:
    """The square root. That of a fraction is exact if it can be, and else good to 200 bits."""
    if type(a) is float:
        return math.sqrt(a)
    if type(a) is Fraction:
        return Fraction(math.isqrt(a.numerator * a.denominator << 400), a.denominator << 200)
    return np.sqrt(a)


def fraction(a: Number) -> Value:
    """The same number as a fraction, which nothing rounds."""
    return np.frompyfunc(Fraction, 1, 1)(a)


def rounded(a: Number) -> Value:
    """An exact number back as the nearest float."""
    if isinstance(a, np.ndarray):
        return np.array([rounded(each) for each in a.tolist()])
    return math.inf if a >= LARGEST else -math.inf if a <= -LARGEST else float(a)


def only_where(test: Flag, formula: Callable[..., Any], given: tuple, otherwise: Any) -> Any:
    """`formula(*given) if test else otherwise`, working out only the rows that pass the test."""
    if not isinstance(test, np.ndarray):
        return formula(*given) if test else otherwise
    rows = np.flatnonzero(test)

    def pick(array: Array) -> Array:
        full = array if array.shape == test.shape else np.broadcast_to(array, test.shape)
        return full.take(rows)

    def put(old: Number, new: Number) -> Array:
        merged = np.full(test.shape, old)
        merged.reshape(-1)[rows] = new
        return merged

    if not len(rows):
        return otherwise
    found = formula(*each_array(pick, given))
    return tuple(map(put, otherwise, found)) if isinstance(found, tuple) else put(otherwise, found)


def each_array(change: Callable[[Any], Any], given: Any, of: Any = np.ndarray) -> Any:
    """A copy of some nested lists and tuples, with every array in them changed."""
    if not isinstance(given, (list, tuple)):
        return change(given) if isinstance(given, of) else given
    items = [change(v) if isinstance(v, of) else each_array(change, v, of) for v in given]
    return items if isinstance(given, list) else tuple.__new__(type(given), items)
