"""Slider to painted frame, in real JupyterLab."""

from pathlib import Path
from statistics import mean

from collide.course import editions

LATENCY = (Path(__file__).parent / "latency.js").read_text()
FRACTIONS = [0.1, 0.9, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6, 0.0, 1.0]
FRAME_RATE = """async (canvas) => {
    const context = canvas.getContext("2d"), original = context.drawImage;
    let frames = 0;
    context.drawImage = (...args) => (frames++, original.apply(context, args));
    await new Promise((done) => setTimeout(done, 6000));
    delete context.drawImage;
    return frames / 6;
}"""
ROOT = Path(__file__).parents[2]


HEADER = ["Main figure", "Live", "Floor", "Live / floor", "`interact` / live"]
RIVALS_HEADER = ["The separating-axis figure", "Slider to frame", "Against live", "Target"]
RIVALS = {
    "live": ("Live", ""),
    "floor": ("The floor: frames encoded beforehand", "live within 1.2x"),
    "plain_interact": ("`interact`, ordinary matplotlib artists", "4x"),
    "plain_ipympl": ("ipympl, ordinary matplotlib artists", "2.5x"),
    "under_interact": ("`interact`, with our `ink` marks", ""),
    "under_ipympl": ("ipympl, with our `ink` marks", ""),
}
EXPLORE = """
from collide.course import exercise
hunt = exercise("sat-bug-hunt")
hunt.explore(hunt.declaration.bug)
"""
SETUP = f"""
import sys; sys.path.insert(0, {str(ROOT)!r})
%matplotlib inline
from collide.view.cells import kept
from tests.benchmarks import rivals
rivals.defeat_caching()
timed = kept()[-1]
"""


def up_to_main_figure(number):
    (path,) = (ROOT / "notebooks").glob(f"{number}-*.ipynb")
    cells = [cell for cell in editions.read(path).cells if cell.cell_type == "code"]
    last = next(i for i, cell in enumerate(cells) if "main-figure" in cell.metadata.get("tags", []))
    return [cell.source for cell in cells[: last + 1]]


def against_rivals(lab):
    times = compare(lab, up_to_main_figure("04"), list(RIVALS)[1:], rounds=8)
    for name, (label, target) in RIVALS.items():
        yield [label, f"{times[name]:.1f} ms", f"{times[name] / times['live']:.2f}", target]


def main_figures(lab, numbers):
    lessons = sorted((ROOT / "notebooks").glob("*.ipynb"))
    figures = {
        p.stem: up_to_main_figure(p.name[:2]) for p in lessons if p.name[:2] in (numbers or p.name)
    }
    for name, cells in (figures if numbers else figures | {"`explore`": [EXPLORE]}).items():
        times = compare(lab, cells, ["floor", "under_interact"])
        live, floor, interact = times.values()
        yield [
            name,
            f"{live:.1f} ms",
            f"{floor:.1f} ms",
            f"{live / floor:.2f}",
            f"{interact / live:.1f}",
        ]


def game(lab):
    cells, rates = up_to_main_figure("16"), []
    with lab.open([*cells, SETUP, ""]) as tab:
        tab.run_all()
        for change in "timed.reset()", "timed.reset(); rivals.game_floor(timed)":
            tab.run_cell(len(cells) + 1, change)
            figure = tab.figure(len(cells) - 1)
            figure.canvas.click()
            for key in "ArrowLeft", "Space":
                tab.page.keyboard.down(key)
            rates.append(figure.canvas.evaluate(FRAME_RATE))
            for key in "ArrowLeft", "Space":
                tab.page.keyboard.up(key)
    live, floor = rates
    return f"The game: {live:.0f} frames a second, {live / floor:.0%} of the floor's {floor:.0f}"


def compare(lab, cells, rivals, rounds=5):
    """Mean milliseconds for the last live figure that `cells` make, and for each rival."""
    places = {"live": len(cells) - 1} | {name: len(cells) + 1 + i for i, name in enumerate(rivals)}
    times = {name: [] for name in places}
    with lab.open([*cells, SETUP, *(f"rivals.{name}(timed)" for name in rivals)]) as tab:
        tab.run_all()
        for number in range(rounds + 1):  # taking turns spreads any drift over all of them
            for name, place in places.items():
                cell = tab.cell(place)
                cell.locator(".noUi-target").first.wait_for()
                cell.locator(".noUi-target").first.evaluate("e => e.scrollIntoView()")
                tab.page.wait_for_timeout(150 if number else 1000)
                measured = tab.page.evaluate(LATENCY, [cell.element_handle(), FRACTIONS])
                times[name] += measured if number else []  # the first round warms up
    return {name: trimmed_mean(each) for name, each in times.items()}


def trimmed_mean(times):
    """Frames come every 17 ms, so a median would jump. This drops a tenth from each end."""
    cut = len(times) // 10
    return mean(sorted(times)[cut : len(times) - cut])
