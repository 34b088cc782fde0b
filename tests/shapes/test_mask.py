import io
import itertools
import pickle
import struct
import subprocess
import sys
import warnings
import zlib
from itertools import product

import numpy as np
import pytest
import shapely
from PIL import Image, ImageOps

from collide import Box, Circle, Mask, Path2D, Point, Segment, overlaps
from tests import oracle, scenes

SPRITE = np.array([[1, 1, 1, 1, 0], [1, 0, 0, 0, 0], [1, 1, 0, 1, 0]], bool)  # no symmetry


def cells(mask):
    return {(mask.x + x, mask.y + y) for y, x in np.argwhere(mask.pixels).tolist()}


def random_masks(seed, count, most=9):
    rng = np.random.default_rng(seed)
    for _ in range(count):
        pixels = rng.random(rng.integers(1, most, 2)) < rng.uniform(0.2, 0.9)
        yield Mask(pixels, *rng.integers(-9, 9, 2))


def painted(solid, clear, mode=None):
    image = Image.fromarray(np.array([clear, solid], np.uint8)[SPRITE.astype(int)])
    return image.convert(mode) if mode else image


def rgba():
    return painted((200, 30, 30, 255), (200, 30, 30, 0))


def indexed():
    image = painted(0, 1)
    image.putpalette([9, 9, 9] * 2)  # one colour twice: only the index tells them apart
    return image


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file


# The seven passes of an interlaced PNG: first column and row, then the steps across and down.
ADAM7 = zip(
    (0, 4, 0, 2, 0, 1, 0), (0, 0, 4, 0, 2, 0, 1), (8, 8, 4, 4, 2, 2, 1), (8, 8, 8, 4, 4, 2, 2)
)
PASSES = [np.s_[y::down, x::across] for x, y, across, down in ADAM7]


def png(samples, bits, colour, key=None, size=None, interlaced=False):
    """Pillow cannot write most bit depths."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + zlib.crc32(name + data).to_bytes(4)

    def scanlines(part):
        rows = part.reshape(len(part), -1, 1)
        rows = np.packbits((rows >> np.arange(bits)[::-1] & 1).reshape(len(rows), -1), axis=1)
        return np.pad(rows, [(0, 0), (1, 0)]).tobytes()

    samples = np.asarray(samples)
    passes = [samples[each] for each in PASSES] if interlaced else [samples]
    data = b"".join(scanlines(part) for part in passes if part.size)
    size = size or samples.shape[1::-1]
    header = struct.pack(">IIBBBBB", *size, bits, colour, 0, 0, interlaced)
    parts = [b"\x89PNG\r\n\x1a\n", chunk(b"IHDR", header)]
    parts += [] if key is None else [chunk(b"tRNS", np.array(key, ">u2").tobytes())]
    parts += [chunk(b"IDAT", zlib.compress(data))]
    return io.BytesIO(b"".join([*parts, chunk(b"IEND", b"")]))


# From arrays


@pytest.mark.parametrize("kind", [bool, np.uint8, np.int64, np.float32])
def test_any_number_type_and_memory_order(kind):
    given = np.asfortranarray(SPRITE.astype(kind))
    mask = Mask(given, 2, -3)
    given[:] = 0
    assert mask == Mask(SPRITE.tolist(), 2, -3) and mask.pixels.dtype == bool and mask.count == 8


def test_a_mask_is_a_value():
    mask = Mask(SPRITE, 2, -3)
    assert eval(repr(mask)) == pickle.loads(pickle.dumps(mask)) == mask != mask.moved(1, 0)
    assert hash(mask) == hash(Mask(SPRITE).moved(2, -3))
    with pytest.raises(ValueError, match="read-only"):
        mask.pixels[0, 0] = False
    with pytest.raises(AttributeError):
        mask.x = 1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (([1, 0],), "pixels has shape"),
        ((np.ones((2, 2, 4)),), "from_image"),
        (([[1], [1, 0]],), "different lengths"),
        (([["#", "."]],), "pixels is made of"),
        (("ship.png",), "from_image"),
        ((indexed(),), "indexed image.*from_image"),
        ((None,), "pixels"),
        (([[np.nan]],), "NaN"),
        ((np.broadcast_to(True, (8193, 8192)),), "limit"),
        (([[1]], np.inf), "x holds NaN"),
        (([[1]], 0, 1e20), "y puts"),
        (([[1]], [1, 2]), "batch"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises((ValueError, TypeError), match=words):
        Mask(*arguments)


@pytest.mark.parametrize("size", [(0, 0), (0, 3), (3, 0), (2, 3)])
def test_empty_masks(size):
    empty, everything = Mask(np.zeros(size), 1, 2), Box(-9, -9, 20, 20)
    assert empty.bounds == Box(1, 2, 0, 0) and empty.bounding_circle == Circle((1, 2), 0)
    assert "<svg" in empty._repr_svg_() and repr(empty)
    for same in empty, empty.rotated(30), empty.rotated(90), empty.flipped(), empty.to_path():
        assert same.is_empty and not overlaps(same, everything) and not overlaps(same, same)
    assert not overlaps(empty, Mask(np.ones((9, 9)))) and not empty.shared(Mask(SPRITE)).count


# From shapes


@pytest.mark.parametrize("kind", scenes.GEOMETRIC)
@pytest.mark.parametrize(("scale", "offset"), [(1, 0.5), (0.7, -0.2)])
def test_from_shape_fills_the_pixels_whose_centres_are_covered(kind, scale, offset):
    rng = np.random.default_rng(1)
    for _ in range(4):
        shape = scenes.shape(rng, kind, scale, offset)
        left, bottom, right, top = map(int, shape.sides)
        near = itertools.product(range(left - 2, right + 2), range(bottom - 2, top + 2))
        expected = {(x, y) for x, y in near if oracle.overlaps(shape, Point(x + 0.5, y + 0.5))}
        assert cells(Mask.from_shape(shape)) == expected, shape


def test_from_shape_over_several_bands():
    y, x = np.mgrid[-400:401, -400:401]
    disc, diamond = Circle((0.5, 0.5), 400), Path2D.from_svg("M.5-399.5l400 400-400 400-400-400z")
    assert Mask.from_shape(disc) == Mask(x * x + y * y <= 400**2, -400, -400)
    assert Mask.from_shape(diamond) == Mask(abs(x) + abs(y) <= 400, -400, -400)


def test_from_shape_with_nothing_to_fill():
    for shape in Point(1, 1), Segment((0, 0), (0, 5)), Circle((0, 0), 0.1), Path2D([]):
        assert Mask.from_shape(shape).is_empty
    assert Mask.from_shape(Mask(SPRITE, 1, 2)) == Mask(SPRITE, 1, 2)


@pytest.mark.parametrize("shape", [Box(0, 0, 1e5, 1e5), Circle((0, 0), 1e299), Box(0, 0, 1e12, 0)])
def test_an_over_large_raster_is_refused(shape):
    with pytest.raises(ValueError, match="shape is.*limit"):
        Mask.from_shape(shape)


@pytest.mark.parametrize("given", [Point([1, 2], [1, 2]), [(0, 0), (1, 1)], None])
def test_from_shape_takes_one_shape(given):
    with pytest.raises(TypeError, match="one shape"):
        Mask.from_shape(given)


# From images

FILES = {
    "RGBA": lambda: saved(rgba()),
    "grey and alpha": lambda: saved(rgba().convert("LA")),
    "indexed": lambda: saved(indexed(), transparency=1),
    "indexed, 8 bits": lambda: saved(indexed(), transparency=1, bits=8),
    "indexed with alphas": lambda: saved(indexed(), transparency=b"\x80\x00"),
    "colour key": lambda: saved(painted((255, 0, 254), (255, 0, 255)), transparency=(255, 0, 255)),
    "black key": lambda: saved(painted((0, 0, 1), (0, 0, 0)), transparency=(0, 0, 0)),
    "16-bit RGBA": lambda: png(SPRITE[..., None] * [0, 0, 0, 65535], 16, 6),
    "16-bit grey and alpha": lambda: png(SPRITE[..., None] * [0, 65535], 16, 4),
    "GIF": lambda: saved(indexed(), "GIF", transparency=1, optimize=False),
    "animated GIF": lambda: saved(rgba(), "GIF", save_all=True, append_images=[rgba().rotate(180)]),
    "animated PNG": lambda: saved(rgba(), save_all=True, append_images=[rgba().rotate(180)]),
    "lossless WebP": lambda: saved(rgba(), "WEBP", lossless=True),
    "lossy WebP": lambda: saved(rgba(), "WEBP"),
    "TIFF": lambda: saved(rgba(), "TIFF"),
    "TGA": lambda: saved(rgba(), "TGA"),
    "icon": lambda: saved(rgba(), "ICO", sizes=[(5, 3)]),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", FILES)
def test_images_as_they_are_saved(name, tmp_path):
    file, path = FILES[name](), tmp_path / "sprite"
    path.write_bytes(file.getvalue())
    with open(path, "rb") as opened, Image.open(path) as image:
        for source in path, str(path), file, file, opened, image, image, image.copy():
            assert Mask.from_image(source) == Mask(SPRITE)
        assert not opened.closed


@pytest.mark.parametrize(
    ("bits", "key"),
    [(1, 0), (1, 1), (2, 0), (2, 1), (2, 3), (4, 1), (4, 15), (8, 3), (8, 255)]
    + [(16, 0), (16, 3), (16, 255), (16, 65535)],
)
@pytest.mark.parametrize("interlaced", [False, True])
def test_grey_with_a_transparent_value(bits, key, interlaced):
    file = png(np.where(SPRITE, key ^ 1, key), bits, 0, key, interlaced=interlaced)
    image = Image.open(file)
    for source in file, image, image:
        assert Mask.from_image(source) == Mask(SPRITE)


def test_a_loaded_image_that_has_forgotten_its_bit_depth_is_refused():
    image = Image.open(png(np.where(SPRITE, 2, 15), 4, 0, 15)).copy()
    image.info["transparency"] = 15  # as older versions of Pillow leave it
    with pytest.raises(ValueError, match="ambiguous; give the file's path"):
        Mask.from_image(image)
    image.info["transparency"] = 255  # newer ones stretch it with the pixels
    assert Mask.from_image(image) == Mask(SPRITE)


@pytest.mark.parametrize("key", [(0, 0, 0), (9, 9, 9), (65535, 0, 65535), (258, 772, 1286)])
@pytest.mark.parametrize("difference", [1, 256])
@pytest.mark.parametrize("interlaced", [False, True])
def test_all_16_bits_of_a_colour_key_count(key, difference, interlaced):
    file = png(key ^ SPRITE[..., None] * [0, difference, 0], 16, 2, key, interlaced=interlaced)
    image = Image.open(file)
    for source in file, image, image:
        assert Mask.from_image(source) == Mask(SPRITE)


# 0 and 9 are not orientations. Pillow writes them to any file but a TIFF.
@pytest.mark.parametrize(
    ("kind", "orientation"),
    [*product(["PNG", "WEBP", "JPEG"], range(10)), *product(["TIFF"], range(1, 9))],
)
def test_exif_rotation(kind, orientation):
    exif = Image.Exif()
    exif[274] = orientation
    file = saved(painted(0, 255), kind, exif=exif, quality=100) if kind != "TIFF" else None
    file = file or saved(painted(0, 255), kind, exif=exif, compression="tiff_lzw")
    upright = ImageOps.exif_transpose(Image.open(file)).convert("L")
    assert upright.size == ((3, 5) if 5 <= orientation <= 8 else (5, 3))
    assert Mask.from_image(file, 127, "white") == Mask(np.asarray(upright) < 128)


@pytest.mark.filterwarnings("ignore:.*EXIF")
@pytest.mark.parametrize("exif", [b"nonsense", b"II*\0\xff\xff\0\0", b"II*\0\x08\0\0\0\x09"])
def test_broken_exif_is_ignored(exif):
    assert Mask.from_image(saved(rgba(), exif=exif)) == Mask(SPRITE)


@pytest.mark.parametrize("name", ["ship.jpg", "SHIP.PNG", "ship.png.txt", "my ship é 船 (1).png"])
def test_the_contents_decide_and_not_the_name(name, tmp_path):
    (tmp_path / name).write_bytes(saved(rgba()).getvalue())
    assert Mask.from_image(tmp_path / name) == Mask(SPRITE)


def test_the_callers_image_is_unchanged():
    exif = Image.Exif()
    exif[274] = 6
    key = (258, 772, 1286)
    files = [saved(rgba(), exif=exif), FILES["GIF"](), png(key + SPRITE[..., None], 16, 2, key)]
    for file in files:
        image, twin = Image.open(file), Image.open(io.BytesIO(file.getvalue()))
        Mask.from_image(image)
        assert (image.mode, image.size, image.tobytes()) == (twin.mode, twin.size, twin.tobytes())
        assert image.info == twin.info and image.getexif() == twin.getexif()


def test_the_current_frame_of_an_open_animation():
    image = Image.open(FILES["animated PNG"]())
    image.seek(1)
    assert Mask.from_image(image) == Mask(SPRITE[::-1, ::-1]) and image.tell() == 1


def test_an_image_of_several_strips():
    alpha = np.random.default_rng(2).integers(0, 256, (1100, 1000, 2), np.uint8)
    assert Mask.from_image(Image.fromarray(alpha), 99) == Mask(alpha[..., 1] > 99)


def test_threshold():
    ramp = Image.fromarray(np.arange(256, dtype=np.uint8).repeat(2).reshape(1, 256, 2))
    assert [Mask.from_image(ramp, t).count for t in (0, 127, 127.5, 255)] == [255, 128, 128, 0]
    for bad in -1, 256, np.nan, "half":
        with pytest.raises((ValueError, TypeError), match="threshold"):
            Mask.from_image(ramp, bad)


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("JPEG", "RGB"), ("JPEG", "L"), ("JPEG", "CMYK"), ("TIFF", "CMYK"), ("BMP", "RGB")]
    + [("PNG", "1"), ("PNG", "P"), ("PNG", "RGBA"), ("GIF", "P")],
)
def test_an_opaque_image_warns_unless_its_background_is_named(kind, mode):
    file = saved(painted((0, 0, 0), (255, 255, 255), mode), kind)
    with pytest.warns(UserWarning, match="no transparency.*background=") as caught:
        assert Mask.from_image(file).count == SPRITE.size
    assert caught[0].filename == __file__
    with warnings.catch_warnings(action="error"):
        for white in "white", "#fff", (255, 255, 255), np.full(4, 255, np.uint8):
            assert Mask.from_image(file, 60, background=white) == Mask(SPRITE)


def test_background_details():
    assert Mask.from_image(png(~SPRITE * 65535, 16, 0), background="white") == Mask(SPRITE)
    assert Mask.from_image(rgba(), background="white") == Mask(SPRITE)
    off_white = painted((0, 0, 0), (255, 250, 255))
    assert Mask.from_image(off_white, 5, "white") == Mask(SPRITE)
    with pytest.warns(UserWarning, match="no pixel matches background"):
        assert Mask.from_image(off_white, 4, "white").count == SPRITE.size


@pytest.mark.parametrize("bad", ["whiet", 255, (1, 2), (1.0, 1.0, 1.0), (0, 0, 256), (0,) * 5])
def test_bad_backgrounds(bad):
    with pytest.raises(ValueError, match="background is.*give a colour"):
        Mask.from_image(rgba(), background=bad)


def test_sources_that_are_not_images(tmp_path):
    path = tmp_path / "ship.png"
    for text in "", "<svg/>", "<html>404</html>":
        path.write_text(text)
        with pytest.raises(ValueError, match="ship.png.* is not an image"):
            Mask.from_image(path)
    for missing in tmp_path / "boat.png", path / "boat.png":
        with pytest.raises(FileNotFoundError, match="boat.png.*check the name"):
            Mask.from_image(missing)
    with pytest.raises((IsADirectoryError, PermissionError)):
        Mask.from_image(tmp_path)
    with open(path) as as_text, pytest.raises(TypeError, match='"rb"'):
        Mask.from_image(as_text)
    for wrong in None, 3, SPRITE, saved(rgba()).getvalue():
        with pytest.raises(TypeError, match="give a path"):
            Mask.from_image(wrong)


def test_an_image_closed_before_it_was_read(tmp_path):
    rgba().save(tmp_path / "ship.png")
    with Image.open(tmp_path / "ship.png") as image:
        pass
    with pytest.raises(ValueError, match="closed"):
        Mask.from_image(image)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", FILES)
def test_a_truncated_or_damaged_file_is_refused_or_read(name):
    data, rng = FILES[name]().getvalue(), np.random.default_rng(3)
    for length in range(0, len(data), 3):
        try:
            assert Mask.from_image(io.BytesIO(data[:length])) == Mask(SPRITE)
        except ValueError as error:
            assert "save it" in str(error)
    for place in rng.integers(len(data), size=25):
        try:
            Mask.from_image(io.BytesIO(data[:place] + b"\x07" + data[place + 1 :]))
        except ValueError as error:
            assert "save it" in str(error) or "scale it down" in str(error)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(8193, 8192), (10_000, 10_000), (10**6, 10**6), (2**31 - 1, 1)])
def test_an_over_large_image_is_refused_from_its_header(size):
    with pytest.raises(ValueError, match="8192 by 8192.*scale it down"):
        Mask.from_image(png([[0]], 8, 0, size=size))


LARGEST = """
import re, sys
from collide import Box, Mask, overlaps
mask = Mask.from_image(sys.argv[1])
assert mask.count == 100 * 92 and mask.bounds == Box(8000, 8100, 100, 92)
assert overlaps(mask, mask.moved(99, 91)) and not overlaps(mask, mask.moved(100, 0))
assert mask.to_path().bounds == mask.bounds
assert Mask(~mask.pixels).to_path().bounds == Box(0, 0, 8192, 8192)
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads its peak memory from /proc")
def test_the_largest_image(tmp_path):
    image = Image.new("RGBA", (8192, 8192))
    image.paste("red", (8000, 8100, 8100, 8192))
    image.save(tmp_path / "large.png", compress_level=1)
    output = subprocess.check_output([sys.executable, "-c", LARGEST, tmp_path / "large.png"])
    assert int(output) < 750_000  # kilobytes


# Transforms


@pytest.mark.parametrize(
    ("given", "whole"), [(0.4, 0), (0.5, 1), (0.49999999999999994, 0), (-0.5, 0), (-0.6, -1)]
)
def test_positions_round_to_whole_pixels(given, whole):
    assert Mask(SPRITE, given, given) == Mask(SPRITE, whole, whole)
    assert Mask(SPRITE, 7, 2**51).moved(given, given) == Mask(SPRITE, 7 + whole, 2**51 + whole)


def test_flipped():
    mask = Mask(SPRITE, 2, 3)
    assert mask.flipped() == Mask(SPRITE[:, ::-1], 2, 3)
    assert mask.flipped(False, True) == Mask(SPRITE[::-1], 2, 3)
    assert mask.flipped(True, True) == mask.rotated(180, about=(4.5, 4.5))


def test_quarter_turns_lose_nothing():
    for mask in random_masks(4, 30):
        assert cells(mask.rotated(90, about=(0, 0))) == {(-y - 1, x) for x, y in cells(mask)}
        assert mask.rotated(0) == mask.rotated(-720) == mask
        for turns in 1, 2, 3:
            turned = mask.rotated(90 * turns)
            assert np.array_equal(turned.pixels, np.rot90(mask.pixels, -turns))
            assert mask.is_empty or abs(turned.centroid - mask.centroid).max() <= 0.5 + 1e-6


@pytest.mark.parametrize("degrees", [90, 180, -90])
def test_repeated_turns_stay_in_place(degrees):
    for mask in [Mask([[1, 1]]), Mask([[1, 1]], 1, 0), *random_masks(5, 20, most=5)]:
        turned = mask
        for _ in range(16):
            turned = turned.rotated(degrees)
        assert abs(turned.x - mask.x) <= 1 and abs(turned.y - mask.y) <= 1, mask
    domino = Mask([[1, 1]], 3, 4)
    assert domino.rotated(degrees).rotated(-degrees) == domino


@pytest.mark.parametrize("degrees", [17, 133.3, -61])
def test_a_turned_mask_is_its_turned_region(degrees):
    for mask in random_masks(6, 10):
        expected = Mask.from_shape(mask.to_path().rotated(degrees, about=(0.3, 1.1)))
        assert cells(mask.rotated(degrees, about=(0.3, 1.1))) == cells(expected)
    far = Mask(SPRITE, 2**51, -(2**51)).rotated(degrees, about=(2**51, -(2**51)))
    assert far.moved(-(2**51), 2**51) == Mask(SPRITE).rotated(degrees, about=(0, 0))


def test_transforms_that_are_refused():
    mask = Mask(SPRITE)
    with pytest.raises(ValueError, match="batch"):
        mask.moved([1, 2], 0)
    with pytest.raises(ValueError, match="batch"):
        mask.rotated([1, 2])
    with pytest.raises(ValueError, match="dx.*limit"):
        mask.moved(1e17, 0)
    with pytest.raises(ValueError, match="limit"):
        mask.rotated(30, about=(1e200, 0))
    with pytest.raises(ValueError, match="turned mask.*limit"):
        Mask(np.ones((1, 20_000))).rotated(45)


# Regions


@pytest.mark.parametrize("widths", [(1, 1), (7, 9), (8, 16), (17, 3), (65, 64)])
def test_mask_against_mask_at_every_offset(widths):
    rng = np.random.default_rng(widths)
    a, b = (Mask(rng.random((3, width)) < 0.9 / width**0.5, -5, 2) for width in widths)
    for dx, dy in itertools.product(range(-widths[1] - 1, widths[0] + 2), range(-4, 5)):
        moved = b.moved(dx, dy)
        expected = cells(a) & cells(moved)
        assert cells(a.shared(moved)) == cells(moved.shared(a)) == expected
        assert overlaps(a, moved) == overlaps(moved, a) == bool(expected)


def test_shared_takes_a_mask():
    with pytest.raises(TypeError, match="from_shape"):
        Mask(SPRITE).shared(Box(0, 0, 1, 1))


def test_to_path_is_the_same_region():
    y, x = np.mgrid[-4:5, -4:5]
    chessboard, nested = Mask((x + y) % 2), Mask(np.maximum(abs(x), abs(y)) % 2 == 0)
    for mask in [chessboard, nested, Mask([[0, 0], [0, 1]], 2**40), *random_masks(7, 60)]:
        # Every corner, side and centre of a pixel.
        x, y = np.mgrid[-1:10:0.5, -1:10:0.5].reshape(2, -1) + [[mask.x], [mask.y]]
        expected = np.zeros(len(x), bool)
        for left, top in cells(mask):
            expected |= (left <= x) & (x <= left + 1) & (top <= y) & (y <= top + 1)
        path = mask.to_path()
        for same in mask, path, Path2D(path.rings, "evenodd"):
            assert np.array_equal(overlaps(same, Point(x, y)), expected), mask
        for ring in path.rings:
            steps = ring - np.roll(ring, 1, axis=0)
            assert not (ring % 1).any() and ((steps == 0).sum(axis=1) == 1).all()


def test_bounds_circle_and_centroid_are_those_of_the_solid_pixels():
    for mask in filter(cells, random_masks(8, 40)):
        region = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in cells(mask)])
        left, bottom, right, top = region.bounds
        assert mask.bounds == Box(left, bottom, right - left, top - bottom)
        assert mask.centroid == pytest.approx(region.centroid.coords[0])
        circle = mask.bounding_circle
        assert circle.radius == pytest.approx(shapely.minimum_bounding_radius(region))
        assert overlaps(circle, Point(*shapely.get_coordinates(region).T)).all()


def test_small_moves_add_up():
    mask = Mask(SPRITE)
    for step in range(1, 101):
        mask = pickle.loads(pickle.dumps(mask.moved(0.4, -0.01))).flipped().flipped()
        assert mask.x == round(0.4 * step)
    assert mask == Mask(SPRITE, 40, -1) and mask.position == pytest.approx((40, -1))
