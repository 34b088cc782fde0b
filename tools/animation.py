"""Make the README's animation of the separating-axis figure."""

from pathlib import Path

import numpy as np
from PIL import Image

from collide.view import ink
from collide.view.separating_axes import PAIRS, PANELS, draw_separating_axes
from collide.view.stage import Stage
from collide.view.style import HIT, MISS

FILE = Path("docs/separating-axes.gif")
FRAMES = 48


def scene(panels: tuple, phase: float) -> None:
    a, b = PAIRS["block and triangle"]
    b = b.rotated(4 + 6 * np.sin(phase)).moved(3.05 + 0.75 * np.cos(phase), 0.4)
    word = draw_separating_axes(panels, a, b).split(":")[0].split(",")[0]
    ink.caption(panels[0], word, MISS if word == "Apart" else HIT, size=20, bold=True)


def shared_palette(sample: Image.Image) -> Image.Image:
    """One palette for all frames, so nothing flickers. Flat colours are kept exactly."""
    commonest = sorted(sample.getcolors(sample.width * sample.height) or [], reverse=True)[:20]
    blends = sample.quantize(44, Image.Quantize.MAXCOVERAGE, kmeans=1).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*np.ravel([color for _, color in commonest]).tolist(), *blends[: 3 * 44]])
    return palette


def main() -> None:
    stage, frames = Stage(PANELS, width=760), []
    for phase in np.linspace(0, 2 * np.pi, FRAMES, endpoint=False):
        stage.paint(scene, {"phase": phase})
        frames.append(stage.image().convert("RGB"))
    both = Image.fromarray(np.vstack([np.asarray(frames[i]) for i in (0, FRAMES // 2)]))
    palette = shared_palette(both)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FILE, save_all=True, append_images=rest, duration=100, loop=0)
    print(f"{FILE}: {FILE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
