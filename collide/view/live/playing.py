"""Live figures that run by themselves: simulations and games.

The browser asks for each frame once it has the last. So nothing runs in the background, other
cells are never kept waiting, and a figure that is no longer on the page stops.
"""

import inspect
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

import ipywidgets as widgets

from collide.view.defaults import drawing
from collide.view.guard import Stopped
from collide.view.live.figure import Live, guarded, weakly
from collide.view.panels import Panel
from collide.view.stage import Scene, Values

LONGEST_TICK = 0.15  # seconds; a machine that falls further behind than this plays in slow motion


@dataclass(frozen=True)
class Play:
    """How a simulation begins and advances.

    `start()` returns the first state, and `step(state, dt)` returns the next, `dt` seconds on.
    Either may also name controls as arguments. Changing one that `start` names starts again.
    If `step` has an argument called `keys`, it gets the set of those held down: "left", "right",
    "up", "down" (arrows or WASD) and "space".
    """

    start: Callable[..., Any]
    step: Callable[..., Any]
    dt: float = 1 / 60

    def __post_init__(self) -> None:
        if not 1e-4 <= self.dt <= 10:
            raise ValueError(f"dt is {self.dt}; give a time step from 0.0001 to 10 seconds")


class Playing(Live):
    """A live figure whose drawing function takes a `state` after the axes."""

    def __init__(
        self,
        scene: Scene,
        controls: Mapping[str, Any],
        drag: Any,
        panels: Sequence[Panel],
        play: Play,
    ) -> None:
        self.play, self.steps = play, 0
        self._for_start = list(inspect.signature(play.start).parameters)
        self._for_step = list(inspect.signature(play.step).parameters)[2:]
        self.state: Any = None
        self._started_with: Values | None = None
        self._owed, self._failure = 0.0, list[BaseException]()
        super().__init__(self._with_state(scene), controls, drag, panels)
        self.screen.dt, self.screen.wants_keys = play.dt, "keys" in self._for_step

    def _with_state(self, scene: Scene) -> Scene:
        signature = inspect.signature(scene)
        if len(signature.parameters) < 2:
            raise TypeError("with play, the drawing function takes the state: def scene(ax, state)")
        axes, _, *rest = signature.parameters.values()

        @wraps(scene)
        def staged(ax: Any, **values: Any) -> object:
            self._begin(values)
            verdict = scene(ax, self.state, **values)
            if self._failure:
                raise self._failure.pop()
            return verdict

        vars(staged)["__signature__"] = signature.replace(parameters=[axes, *rest])
        return staged

    def _begin(self, values: Values) -> None:
        settings = {name: values[name] for name in self._for_start if name in values}
        if settings != self._started_with:
            self.state = self.play.start(**settings)
            self._started_with, self.steps, self._owed = settings, 0, 0.0

    def _buttons(self) -> list[Any]:
        self._toggle = widgets.Button(description="Play", layout={"width": "72px"})
        once = widgets.Button(description="Step", layout={"width": "72px"})
        self._toggle.on_click(weakly(self._toggled))
        once.on_click(weakly(self._stepped))
        return [self._toggle, once, *super()._buttons()]

    def _toggled(self, _: object) -> None:
        self._set_playing(not self.screen.playing)

    def _stepped(self, _: object) -> None:
        self._set_playing(False)
        self.step()

    def _set_playing(self, playing: bool) -> None:
        self.screen.playing = playing
        self._toggle.description = "Pause" if playing else "Play"

    def step(self, count: int = 1, keys: Iterable[str] = ()) -> None:
        """Advance by whole time steps with these keys held, and draw one frame."""
        with drawing:
            began = time.perf_counter()
            given = self.values | {"keys": frozenset(keys)}
            settings = {name: given[name] for name in self._for_step if name in given}
            try:
                guarded(self._begin)(self.values)
                for _ in range(count):
                    after = guarded(self.play.step)(self.state, self.play.dt, **settings)
                    self.state = self.state if after is None else after  # None: in place
                    self.steps += 1
            except (Exception, Stopped, KeyboardInterrupt) as error:
                self._failure.append(error)
            self._redraw(began)

    def reset(self, *_: object) -> None:
        """Pause, put the controls back, and start again."""
        with drawing, self.screen.hold_sync():
            self._set_playing(False)
            super().reset()
            self._started_with = None
            self._redraw()

    def _act(self, request: dict[str, Any]) -> None:
        if request["kind"] == "play":
            self._set_playing(request["playing"])
        elif request["kind"] != "tick":
            super()._act(request)
        elif self.screen.playing:
            self._owed += min(request["elapsed"], max(LONGEST_TICK, self.play.dt))
            count = round(self._owed / self.play.dt)
            self._owed -= count * self.play.dt
            try:
                self.step(count, request["keys"])
            finally:
                if self.screen.error:
                    self._set_playing(False)
