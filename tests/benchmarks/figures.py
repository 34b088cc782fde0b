"""Slider to painted frame, in real JupyterLab."""

from pathlib import Path
from statistics import mean

LATENCY = (Path(__file__).parent / "latency.js").read_text()
FRACTIONS = [0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.0, 1.0]
ROUNDS = 6
ROOT = Path(__file__).parents[2]


def compare(lab, cells, rivals):
    """Mean milliseconds for the last live figure that `cells` make, and for each rival."""
    setup = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "%matplotlib inline\n"
        "from collide.view.cells import kept\n"
        "from tests.benchmarks import rivals\n"
        "timed = kept()[-1]"
    )
    places = {"live": len(cells) - 1} | {name: len(cells) + 1 + i for i, name in enumerate(rivals)}
    times = {name: [] for name in places}
    with lab.open([*cells, setup, *(f"rivals.{name}(timed)" for name in rivals)]) as tab:
        tab.run_all()
        for number in range(ROUNDS + 1):  # taking turns spreads any drift over all of them
            for name, place in places.items():
                cell = tab.cell(place)
                cell.locator(".noUi-target").first.wait_for()
                cell.locator(".noUi-target").first.evaluate("e => e.scrollIntoView()")
                tab.page.wait_for_timeout(300 if number else 1500)
                measured = tab.page.evaluate(LATENCY, [cell.element_handle(), FRACTIONS])
                times[name] += measured if number else []  # the first round warms up
    return {name: trimmed_mean(each) for name, each in times.items()}


def trimmed_mean(times):
    """Frames come every 17 ms, so a median would jump. This drops a tenth from each end."""
    cut = len(times) // 10
    return mean(sorted(times)[cut : len(times) - cut])
