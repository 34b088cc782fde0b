"""A Jupyter server extension that lets frames leave as soon as they are ready.

By default TCP holds a short message until the one before it is acknowledged (Nagle's algorithm),
and the browser puts that off for 40 ms. A slider that is kept moving would wait on every frame.
"""

from typing import Any

SETTING = "kernel_websocket_connection_class"


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: Any) -> None:
    settings = server.web_app.settings
    usual: Any = settings[SETTING]

    class WithoutDelay(usual):
        def connect(self) -> Any:
            if self.websocket_handler.ws_connection:
                self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings[SETTING] = WithoutDelay
    settings.setdefault("page_config_data", {})["collideNoDelay"] = True  # for screen.js
