"""Looking into a picture, down to its own pixels."""

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from harness import until

WIDTH, HEIGHT = 6000, 3001
# The middle of a patch of lines one pixel wide, where four tiles meet. A red square lies in it.
U, V = 4096 / WIDTH, 1024 / HEIGHT
OWN_PIXELS = f"zoom map {U} {V} {320 / WIDTH}"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("map")
    pixels = np.full((HEIGHT, WIDTH, 3), 128, np.uint8)
    pixels[:, 2000:2400] = np.tile([[0], [255]], (200, 3))
    pixels[960:1088, 3968:4224] = np.tile([[0], [255]], (128, 3))
    pixels[1008:1040, 4080:4112] = (200, 30, 40)
    Image.fromarray(pixels).save(folder / "map.png", compress_level=1)
    Image.fromarray(pixels).transpose(Image.ROTATE_90).save(folder / "map.tif", tiffinfo={274: 6})
    for suffix in ("png", "tif"):
        (folder / f"{suffix}.toml").write_text(
            f"exhibit = [{{ id = 'map', file = 'map.{suffix}', width = 5 }}]")
    return folder


def pixels_of(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


def zoom_of(visit):
    return visit.ask("wait 1; state")["exhibits"]["map"].get("zoom")


@pytest.mark.parametrize("file, flags", [
    ("png", ["--mode=orbit"]), ("tif", ["--mode=fps", "--set", "r_cache_size=0"])])
def test_a_zoom_shows_the_pictures_own_pixels(vitrine, hall, tmp_path, file, flags):
    (tmp_path / "temporary").mkdir()
    [seen] = vitrine.script(f"{OWN_PIXELS}; screenshot a.png; inspect map", hall / f"{file}.toml",
                            *flags, env={"TMPDIR": str(tmp_path / "temporary")})
    assert seen["pixels"] == [WIDTH, HEIGHT]
    assert 4 <= seen["tiles"] <= 12
    error = abs(pixels_of(tmp_path / "a.png") - pixels_of(hall / "map.png")[934:1114, 3936:4256])
    assert error.max() <= 12 and error.mean() < 1.5
    assert list((tmp_path / "temporary").iterdir()) == []


def test_no_level_has_seams_or_another_colour(vitrine, hall, tmp_path):
    widths = (0.02, 0.07, 0.2, 0.4)
    vitrine.script("; ".join(
        f"zoom map 0.75 0.75 {width}; screenshot grey{width}.png bare; "
        f"zoom map {2200 / WIDTH} 0.5 {width + 0.1}; screenshot lines{width}.png bare"
        for width in widths), hall / "png.toml")
    for width in widths:
        assert abs(pixels_of(tmp_path / f"grey{width}.png") - 128).max() <= 2
        # Black and white average to this in light, and to 128 in bytes.
        assert pixels_of(tmp_path / f"lines{width}.png")[:, 150:170].mean() == approx(188, abs=4)


def test_a_zoom_is_state_and_goes_back(vitrine, hall, tmp_path):
    visit = vitrine.start(hall / "png.toml", "--headless")
    visit.send(f"goto map; wait 90; screenshot before.png; {OWN_PIXELS}; screenshot close.png")
    assert zoom_of(visit) == approx([U, V, 320 / WIDTH])
    visit.send("state save close.json; zoom map; wait 90; screenshot after.png")
    assert zoom_of(visit) is None
    visit.send("state load close.json; reload; screenshot again.png; glide 0 0")
    assert zoom_of(visit) is None
    for one, other in (("before", "after"), ("close", "again")):
        one, other = (pixels_of(tmp_path / f"{name}.png") for name in (one, other))
        assert abs(one - other).mean() < 1
    for bad, cause in (("0.5", "U V WIDTH"), ("2 0.5 1", "U"), ("0.5 0.5 0", "WIDTH")):
        assert cause in visit.ask(f"zoom map {bad}")["error"]


def test_only_a_picture_can_be_zoomed(vitrine, room):
    assert "picture" in vitrine.start(room, "--headless").ask("zoom cube 0.5 0.5 1")["error"]


def test_a_drawing_stays_sharp(vitrine, tmp_path):
    (tmp_path / "a.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'>"
                                    "<rect width='5' height='10'/></svg>")
    vitrine.script("zoom a 0.25 0.5 0.01; screenshot a.png bare", "a.svg")
    row = pixels_of(tmp_path / "a.png")[90]
    assert row[:159].max() < 6 and row[161:].min() > 249


def test_the_wheel_goes_in_and_a_drag_and_keys_pan(vitrine, desktop, hall):
    visit, window = desktop.open(vitrine, hall / "png.toml", "--set", "cl_reduced_motion=on")
    visit.ask("goto map; stats")
    window.point_at(160, 90)
    desktop.xdotool("click", "--repeat", 8, "--delay", 150, 4)
    until(lambda: zoom_of(visit), lambda zoom: zoom and zoom[2] < 0.5)
    visit.send("zoom map 0.5 0.5 0.1")
    stood = visit.ask("wait 2; status")
    desktop.xdotool("mousedown", 1)
    visit.ask("wait 2; status")
    desktop.xdotool("mousemove_relative", 64, 0)
    until(lambda: zoom_of(visit), lambda zoom: zoom == approx([0.48, 0.5, 0.1], abs=1e-3))
    desktop.xdotool("mouseup", 1, "keydown", "Down")
    until(lambda: zoom_of(visit)[1] > 0.52)
    desktop.xdotool("keyup", "Down")
    visit.ask("wait 1; wait 1; status")
    desktop.xdotool("key", "Escape")
    until(lambda: zoom_of(visit) is None)
    assert [visit.status()[key] for key in "xyz"] == approx([stood[key] for key in "xyz"], abs=0.01)


def test_a_walker_steps_into_a_picture_and_out_again(vitrine, desktop, hall):
    visit, _ = desktop.open(vitrine, hall / "png.toml", "--mode=fps")
    visit.ask("goto map; stats")
    visit.until(lambda status: status["arrivals"] == 1)
    desktop.xdotool("keydown", "w")
    until(lambda: zoom_of(visit), lambda zoom: zoom and zoom[2] < 0.1)
    desktop.xdotool("keyup", "w", "keydown", "s")
    until(lambda: zoom_of(visit) is None)
    desktop.xdotool("keyup", "s")


def test_a_wearer_leans_in_or_enlarges_with_the_stick(headset, hall):
    visit = headset.enter(hall / "png.toml")
    seen = visit.ask("goto map; wait 90; inspect map")
    middle = np.add(seen["min"], seen["max"]) / 2
    assert seen["tiles"] == 0
    place = headset.place_of(visit, middle)
    headset.aim("right", at=place)
    stood = headset.settle(visit)
    headset.set("right", stick=(0, 1))
    until(lambda: visit.ask("wait 20; state")["exhibits"]["map"].get("zoom"))
    headset.set("right", stick=(0, 0))
    visit.ask(f"zoom map {U} {V} 0.012; stats")
    for eye in headset.eyes(visit):
        red, green, _ = np.moveaxis(np.asarray(eye).astype(int), 2, 0)
        assert np.mean(red > green + 100) > 0.02
    assert [headset.settle(visit)[key] for key in "xyz"] == approx([stood[key] for key in "xyz"])

    visit.send("zoom map")
    until(lambda: visit.ask("wait 30; inspect map")["tiles"] == 0)
    toward = np.subtract(place, headset.head_position)
    headset.look(tuple(place - 0.12 * toward / np.linalg.norm(toward)), at=place)
    until(lambda: visit.ask("wait 1; inspect map")["tiles"] > 0)
