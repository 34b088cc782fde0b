"""Fuzz for as long as you like: `python -m tests.stress 600`."""

import argparse
import itertools
import time
import traceback
from collections import Counter

from tests.stress import fuzz

parser = argparse.ArgumentParser(prog="python -m tests.stress", description=__doc__)
parser.add_argument("seconds", type=float, nargs="?", default=0, help="without it, one case runs")
parser.add_argument("--case", type=int, default=0, help="the number of the first case")
options = parser.parse_args()

outcomes, faults, slowest = Counter(), Counter(), (0.0, 0)
stop = time.monotonic() + options.seconds
for number in itertools.count(options.case):
    start = time.monotonic()
    try:
        outcomes[fuzz.run(number)] += 1
    except Exception as error:
        outcomes["failed"] += 1
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{fuzz.KINDS[number % len(fuzz.KINDS)].__name__}: {frame.name}, {frame.lineno}"
        faults[place] += 1
        if faults[place] == 1:
            traceback.print_exception(error, limit=-3)
    slowest = max(slowest, (time.monotonic() - start, number))
    if time.monotonic() >= stop:
        break
print(f"{outcomes.total():,} cases:", ", ".join(f"{n:,} {word}" for word, n in outcomes.items()))
print(f"The slowest was case {slowest[1]}, at {slowest[0]:.2f} s.")
for place, count in faults.most_common():
    print(f"{count:6} in {place}")
raise SystemExit(bool(faults))
