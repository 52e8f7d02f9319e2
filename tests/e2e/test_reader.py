"""The reader, and the view of the piece beside it."""

import math

import numpy as np
import pytest
from PIL import Image

from pieces import SADDLE, write_room

PANEL = (0x17, 0x1B, 0x27)
LONG = " ".join(f"Sentence {number} has *seven* words in it." for number in range(57)) + " Finis."
PIECES = f"""
[[exhibit]]
id = "wide"
file = "flag.png"
height = 1.6
maker = "Ada Marsh"
title = "The *Harbour*"
date = 1911
medium = "Oil on board"
credit = "Gift of the artist"
number = "1952.3"
text = "{LONG}"

[[exhibit]]
id = "miniature"
file = "flag.png"
width = 0.06
label = "none"
text = "{LONG}"

[[exhibit]]
id = "die"
file = "cube.glb"
height = 0.03
text = "{LONG}"

[[exhibit]]
id = "note"
text = "A note on the wall."
"""


@pytest.fixture
def hall(tmp_path):
    return write_room(tmp_path / "hall", PIECES)


def coloured_box(picture, around):
    """Left, top, right and bottom of the strongly coloured pixels near a rectangle."""
    pixels = np.asarray(picture.convert("RGB")).astype(int)
    ordered = np.sort(pixels, axis=2)
    ys, xs = np.nonzero(ordered[..., 2] > 2 * ordered[..., 1] + 30)
    near = (xs > around[0] - 20) & (xs < around[2] + 20)
    return xs[near].min(), ys[near].min(), xs[near].max() + 1, ys[near].max() + 1


def apart(one, other):
    return one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


@pytest.mark.parametrize("mode, width, height, scale", [
    ("orbit", 480, 270, 1), ("fps", 400, 300, 2), ("fps", 270, 480, 1)])
def test_any_piece_fills_half_the_view_beside_its_reader(vitrine, hall, mode, width, height, scale):
    names = ["wide", "miniature", "die"]
    script = "; ".join(f"goto {name}; wait 600; reader; screenshot {name}.png" for name in names)
    replies = vitrine.script(script, hall, f"--mode={mode}", "--set", f"cl_text_size={scale}",
                             size=f"{width}x{height}")
    for name, reader in zip(names, replies, strict=True):
        seen = coloured_box(Image.open(vitrine.folder / f"{name}.png"), reader["piece"])
        assert max((seen[2] - seen[0]) / width, (seen[3] - seen[1]) / height) >= 0.5, name
        assert seen[0] > 0 and seen[1] > 0 and seen[2] < width and seen[3] < height, name
        assert reader["open"] and apart(reader["piece"], reader["rectangle"]), name
        assert seen == pytest.approx(reader["piece"], abs=3), name
        assert reader["text_size"] >= 14 * scale * height / 720


def test_the_reader_holds_the_whole_caption_and_inspect_its_fields(vitrine, hall):
    top, end, reply = vitrine.script(
        "goto wide; wait 600; reader; screenshot top.png; reader scroll 1; screenshot end.png;"
        "inspect wide", hall)
    assert top["text"].splitlines() == [
        "Ada Marsh", "The Harbour", "1911", "Oil on board", LONG.replace("*", ""),
        "Gift of the artist", "1952.3"]
    assert (top["scroll"], end["scroll"]) == (0, 1)
    first, last = (np.asarray(Image.open(vitrine.folder / name)) for name in ("top.png", "end.png"))
    ys, xs = np.nonzero((first != last).any(axis=2))
    left, upper, right, lower = top["rectangle"]
    assert left < xs.min() and xs.max() < right and upper < ys.min() and ys.max() < lower
    assert reply["caption"] == {
        "maker": "Ada Marsh", "title": "The *Harbour*", "date": "1911", "medium": "Oil on board",
        "dimensions": "", "text": LONG, "credit": "Gift of the artist", "number": "1952.3",
        "rights": ""}


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_its_buttons_scroll_close_and_open_it(vitrine, hall, mode):
    visit = vitrine.start(hall, "--headless", f"--mode={mode}")

    def press(name):
        x, y = visit.ask("reader")["pixels"][name]
        return visit.ask(f"click {x} {y}; wait 30; reader")

    assert visit.ask("reader")["state"] == "none"
    visit.send("goto miniature; wait 600")
    assert press("down")["scroll"] > 0
    assert press("up")["scroll"] == 0
    assert press("close")["state"] == "closed"
    assert visit.ask("goto die; wait 600; status")["reader"] == "closed"
    assert press("open")["state"] == "open"
    assert visit.status()["focus"] == "die"


def test_a_wall_text_is_repeated_only_in_larger_letters(vitrine, hall):
    usual, large = vitrine.script("goto note; wait 600; reader; set cl_text_size 2; reader", hall)
    assert not usual["open"] and not usual["controls"]
    assert large["text"] == "A note on the wall." and apart(large["piece"], large["rectangle"])


def test_a_surface_s_panels_grow_with_the_text_and_stay_in_view(vitrine, room):
    room.write_text("surround = 'dusk'\n" + SADDLE)
    usual, large = vitrine.script(
        "goto saddle; wait 600; screenshot usual.png; status; set cl_text_size 2; wait 30;"
        "screenshot large.png; status", room, size="480x270")
    assert (usual["fov"], usual["reader"], large["reader"]) == (63, "none", "none")

    def panel(name):
        pixels = np.asarray(Image.open(vitrine.folder / name).convert("RGB"))
        _, xs = np.nonzero((np.abs(pixels[:, 300:] - np.array(PANEL)) < 2).all(axis=2))
        return len(xs), 300 + xs.max()

    assert panel("large.png")[0] > 1.5 * panel("usual.png")[0]
    assert panel("large.png")[1] < 479


def test_the_mouse_and_the_keys_work_it_and_it_folds_for_a_closer_look(vitrine, desktop, hall):
    visit, window = desktop.open(vitrine, hall, "--mode=orbit", "--set", "cl_reduced_motion=on")

    def until(accept):
        return visit.until(accept, "wait 2; reader")

    visit.send("goto die")
    left, top, right, bottom = until(lambda reader: reader["open"])["rectangle"]
    eye = visit.status()
    window.point_at((left + right) / 2, (top + bottom) / 2)
    desktop.xdotool("click", 5)
    wheeled = until(lambda reader: reader["scroll"] > 0)["scroll"]
    desktop.xdotool("key", "Next")
    paged = until(lambda reader: reader["scroll"] > wheeled)["scroll"]
    desktop.xdotool("mousedown", 1)
    visit.ask("wait 2; status")
    window.point_at((left + right) / 2, top)
    until(lambda reader: reader["scroll"] > paged)
    desktop.xdotool("mouseup", 1)
    assert all(visit.status()[key] == eye[key] for key in ("x", "y", "z", "yaw", "pitch"))

    desktop.xdotool("key", "r")
    until(lambda reader: reader["state"] == "closed")
    desktop.xdotool("key", "r")
    until(lambda reader: reader["open"])
    window.point_at(40, 40)
    desktop.xdotool("click", "--repeat", 12, 4)
    until(lambda reader: reader["state"] == "folded")
    desktop.xdotool("key", "r")
    until(lambda reader: reader["open"])


def test_in_a_headset_it_stands_beside_the_piece_and_stays_there(headset, hall):
    visit = headset.enter(hall)
    visit.send("goto wide")
    reader = visit.until(lambda reader: reader["open"], "wait 10; reader")
    status, piece = visit.status(), visit.ask("inspect wide")
    eye = np.array([status[axis] for axis in "xyz"])
    ahead = (np.add(piece["min"], piece["max"]) / 2 - eye)[[0, 2]]

    def degrees_right(point):
        x, _, z = np.subtract(point, eye)
        return math.degrees(math.atan2(ahead[0] * z - ahead[1] * x, ahead @ (x, z)))

    assert degrees_right(np.mean(reader["corners"], axis=0)) < 35
    assert min(map(degrees_right, reader["corners"])) > max(
        map(degrees_right, (piece["min"], piece["max"])))

    headset.look((0, 1.6, 0), at=(0.4, 1.6, -1))
    headset.aim("right", at=headset.place_of(visit, reader["controls"]["down"]))
    headset.settle(visit)
    headset.click(visit, "right")
    after = visit.until(lambda reader: reader["scroll"], "wait 2; reader")
    assert after["corners"] == reader["corners"]
