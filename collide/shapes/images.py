"""Read an image's alpha, however the file was saved."""

import os
import warnings
from typing import Any

import numpy as np

MOST_PIXELS = 8192 * 8192


def check_size(name: str, width: float, height: float) -> None:
    if max(width, 1) * max(height, 1) > MOST_PIXELS:
        raise ValueError(
            f"{name} is {width:.0f} by {height:.0f} pixels, over the limit of {MOST_PIXELS:,} "
            "(8192 by 8192); scale it down"
        )


def read_rgba(source: Any) -> np.ndarray:
    """The first frame, upright, as a (rows, columns, 4) array of bytes."""
    from PIL import Image

    if isinstance(source, Image.Image):
        return _rgba(source, "source")
    if not (isinstance(source, str | os.PathLike) or hasattr(source, "read")):
        raise TypeError(
            f"source is {type(source).__name__}; give a path, an open file or a Pillow image. "
            "Wrap bytes in io.BytesIO, and give an array to Mask(pixels)"
        )
    name = "source" if hasattr(source, "read") else repr(os.fspath(source))
    try:
        with warnings.catch_warnings(action="error", category=Image.DecompressionBombWarning):
            image = Image.open(source)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise ValueError(
            f"{name} is over the limit of 8192 by 8192 pixels; scale it down"
        ) from None
    except FileNotFoundError:
        raise FileNotFoundError(f"there is no image at {name}; check the name and folder") from None
    except (PermissionError, IsADirectoryError):
        raise
    except (OSError, ValueError) as error:
        raise ValueError(f"{name} is not an image that can be read; save it as a PNG") from error
    with image:
        return _rgba(image, name)


def _rgba(image: Any, name: str) -> np.ndarray:
    from PIL import ImageOps

    check_size(name, *image.size)
    stored_as = str(image.tile[0][3]) if getattr(image, "tile", None) else ""  # gone once loaded
    try:
        image = ImageOps.exif_transpose(image)
    except (OSError, SyntaxError, EOFError, ValueError) as error:
        raise ValueError(f"{name} is a broken image ({error}); save it again") from error
    key = image.info.get("transparency")
    if image.mode.startswith("I") or (image.mode == "L" and isinstance(key, int)):
        return _grey(np.asarray(image), key, stored_as, name)
    if image.mode == "RGB" and key and ("16" in stored_as or max(key) > 255):
        image.info["transparency"] = tuple(part >> 8 for part in key)  # Pillow kept the high bytes
    return np.asarray(image.convert("RGBA"))


def _grey(grey: np.ndarray, key: int | None, stored_as: str, name: str) -> np.ndarray:
    """Pillow stretches 2 and 4 bits to 8 and clips 16, but leaves the transparent value alone."""
    if grey.dtype == np.uint8 and key:
        if not stored_as and key < 16 and not (grey % 17).any():
            raise ValueError(
                f"{name} is a loaded grey image whose transparent value is ambiguous; "
                "give the file's path, or save it as RGBA"
            )
        key *= {"L;2": 85, "L;4": 17}.get(stored_as, 1) if key < 16 else 1
    shade = grey if grey.dtype == np.uint8 else (grey >> 8).astype(np.uint8)
    return np.dstack([shade, shade, shade, (grey != key).astype(np.uint8) * 255])


def unlike(rgba: np.ndarray, background: Any) -> np.ndarray:
    """Alpha for an image on a plain background: how far each pixel's colour is from it."""
    from PIL import ImageColor

    try:
        given = ImageColor.getrgb(background) if isinstance(background, str) else background
        color = np.array([int(part) for part in given][:3], np.uint8).reshape(3)
    except (TypeError, ValueError, OverflowError):
        raise ValueError(
            f'background is {background!r}; give a colour such as "white", "#ff00ff" or (0, 255, 0)'
        ) from None
    difference = np.maximum(rgba[..., :3], color) - np.minimum(rgba[..., :3], color)
    return np.minimum(difference.max(axis=-1), rgba[..., 3])
