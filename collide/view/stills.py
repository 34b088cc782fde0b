"""Pictures that need no kernel."""

import base64
import inspect
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

from IPython import get_ipython
from IPython.display import display
from PIL import Image

from collide.view.fitting import fitted
from collide.view.panels import Panel
from collide.view.stage import Scene, Stage, Values

SHARPNESS = 1.5  # pixels in the file for each pixel on the page


class ShownOnce:
    """Appears as soon as it is made, and not again for being the cell's last line."""

    _shown_in: object = None

    def _outputs(self) -> list[Any]:
        raise NotImplementedError

    def show(self) -> Self:
        """Display in a notebook. A script has nowhere to show anything."""
        if shell := get_ipython():
            for output in self._outputs():
                display(output, raw=isinstance(output, dict))
            self._shown_in = shell.execution_count
        return self

    def _ipython_display_(self) -> None:
        if self._shown_in != getattr(get_ipython(), "execution_count", None):
            self.show()


@dataclass(frozen=True)
class Still:
    """A PNG with a description for readers who cannot see it."""

    png: bytes
    width: int
    alt: str
    clipped: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, object]]:
        data = {"image/png": base64.b64encode(self.png).decode(), "text/plain": self.alt}
        return data, {"image/png": {"alt": self.alt, "width": self.width}, "alt": self.alt}


def still(panels: Sequence[Panel], scene: Scene, values: Values, alt: str) -> Still:
    """One picture of a scene."""
    stage = Stage(fitted(panels, scene, [values]))
    stage.figure.set_dpi(100 * SHARPNESS)
    stage.run(scene, values)
    stage.canvas.draw()
    file = io.BytesIO()
    paletted(stage.image()).save(file, "PNG")
    return Still(file.getvalue(), stage.page_width, alt, tuple(stage.clipped()))


def paletted(image: Image.Image) -> Image.Image:
    """The picture in 256 colours, which makes a file a third of the size."""
    return image.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)


def description(scene: Scene) -> str:
    """A drawing function's docstring is its picture's alt text."""
    name = getattr(scene, "__name__", "figure").replace("_", " ")
    return " ".join((inspect.getdoc(scene) or f"A picture: {name}.").split())


def picture(*panels: Panel) -> Callable[[Scene], Still]:
    """Show the still picture that a function draws. Its docstring is the alt text.

    >>> from collide import Box
    >>> from collide.view import draw
    >>> @picture()
    ... def one_box(ax):
    ...     "A box, three wide and two high."
    ...     draw(ax, Box(0, 0, 3, 2))
    """
    if not all(isinstance(panel, Panel) for panel in panels):
        raise TypeError("picture takes panels; write @picture() or @picture(Panel(...))")

    def make(scene: Scene) -> Still:
        result = still(panels or [Panel()], scene, {}, description(scene))
        if get_ipython():
            display(result)
        return result

    return make
