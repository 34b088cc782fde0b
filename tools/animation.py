"""Make the README's animation of the separating-axis figure."""

from pathlib import Path

import numpy as np
from PIL import Image

from collide.view import ink
from collide.view.separating_axes import PAIRS, PANELS, draw_separating_axes
from collide.view.stage import Stage
from collide.view.style import HIT, MISS

FILE = Path("docs/separating-axes.gif")
FRAMES = 56


def scene(panels: tuple, phase: float) -> None:
    a, b = PAIRS["slab and triangle"]
    b = b.rotated(20 + 25 * np.sin(phase)).moved(2.75 + np.cos(phase), 0.8 + 0.5 * np.cos(phase))
    word = draw_separating_axes(panels, a, b).split(":")[0].split(",")[0]
    ink.caption(panels[0], word, MISS if word == "Apart" else HIT, size=20, bold=True)


def main() -> None:
    stage, frames = Stage(PANELS, width=760), []
    for phase in np.linspace(0, 2 * np.pi, FRAMES, endpoint=False):
        stage.paint(scene, {"phase": phase})
        frames.append(stage.image().convert("RGB"))
    both = Image.fromarray(np.vstack([np.asarray(frames[i]) for i in (0, FRAMES // 2)]))
    palette = both.quantize(64, Image.Quantize.MAXCOVERAGE, kmeans=1)  # shared, so nothing flickers
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(FILE, save_all=True, append_images=rest, duration=100, loop=0)
    print(f"{FILE}: {FILE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
