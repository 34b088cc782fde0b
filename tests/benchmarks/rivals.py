"""Run in the kernel: one live figure's picture, shown in the other ways that it could be."""

import ipywidgets as widgets
from IPython.display import display

from collide.view import Live
from collide.view.controls import SLIDERS
from collide.view.panels import lay_out


def _first_slider(figure):
    name, slider = next((n, c) for n, c in figure.controls.items() if isinstance(c, SLIDERS))
    fields = {key: getattr(slider, key) for key in ("min", "max", "step", "value")}
    return name, type(slider)(**fields)


def _target(axes):
    return axes[0] if len(axes) == 1 else tuple(axes)


class Floor(Live):
    """The same widget, showing frames that were encoded beforehand."""

    frames = {}

    def _redraw(self):
        key = (self._size, *map(str, self.values.values()))
        if key not in self.frames:
            super()._redraw()
            self.frames = self.frames | {key: (self.screen.frame, self.screen.verdict)}
        with self.screen.hold_sync():
            self.screen.frame, self.screen.verdict = self.frames[key]


def floor(figure):
    name, slider = _first_slider(figure)
    controls = {key: widgets.fixed(value) for key, value in figure.values.items()}
    Floor(figure.scene, controls | {name: slider}, None, figure.panels).show()


def under_interact(figure):
    name, slider = _first_slider(figure)

    def show(**moved):
        sheet, axes = lay_out(figure.panels)
        verdict = figure.scene(_target(axes), **figure.values | moved)
        display(sheet)
        print(verdict)

    widgets.interact(show, **{name: slider})


def under_ipympl(figure):
    from ipympl.backend_nbagg import Canvas, FigureManager

    name, slider = _first_slider(figure)
    sheet, axes = lay_out(figure.panels)
    canvas, verdict = Canvas(sheet), widgets.Label()
    FigureManager(canvas, 0)
    fixed = {artist for ax in axes for artist in ax.get_children()}

    def update(_=None):
        for artist in {artist for ax in axes for artist in ax.get_children()} - fixed:
            artist.remove()
        verdict.value = figure.scene(_target(axes), **figure.values | {name: slider.value})
        canvas.draw_idle()

    slider.observe(update, "value")
    update()
    display(widgets.VBox([slider, canvas, verdict]))
