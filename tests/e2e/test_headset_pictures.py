"""What the compositor shows each eye, and the mirror window."""

import numpy as np
from PIL import Image
from pytest import approx

from harness import until
from headset import EYE_SIZE

# Of Monado's remote headset.
EYE_DISTANCE = 0.063
PIXELS_PER_TANGENT = EYE_SIZE[0] / 2 / np.tan(np.radians(85 / 2))


def pixels_of(picture, channel):
    """The rows and columns in which one channel far outshines the others."""
    pixels = np.asarray(picture, dtype=int)
    others = np.delete(pixels, channel, axis=2).max(axis=2)
    return np.nonzero(pixels[..., channel] > 2 * others + 40)


def stand_before_the_flag(headset, visit, distance):
    for hand in headset.hands:
        headset.aim(hand, origin=(0, 1, 1), at=(0, 1, 2))  # behind, yet on: no gaze dot appears
    box = visit.ask("inspect flag")
    x, y, z = np.add(box["min"], box["max"]) / 2
    headset.look((0, y, 0), (0, y, -1))
    headset.settle(visit)
    visit.send(f"pose {x} {z - distance} 0")


def test_the_eyes_see_upright_pictures_with_the_right_parallax(headset, room):
    headset.monado.scale_percent = 40
    visit = headset.enter(room)
    stand_before_the_flag(headset, visit, distance=1.2)
    left, right = headset.eyes(visit)
    for eye in (left, right):
        assert pixels_of(eye, 1)[0].mean() < EYE_SIZE[1] / 2 < pixels_of(eye, 2)[0].mean()
    shift = pixels_of(left, 1)[1].mean() - pixels_of(right, 1)[1].mean()
    assert shift == approx(PIXELS_PER_TANGENT * EYE_DISTANCE / 1.2, abs=1.5)

    visit.send("pose 0 -3 0")
    for eye in headset.eyes(visit):
        assert pixels_of(eye, 1)[1].mean() < pixels_of(eye, 0)[1].mean(), "the flag is on the left"


def test_a_grey_picture_keeps_its_grey_in_both_eyes(headset, room):
    Image.new("RGB", (96, 64), "#808080").save(room.with_name("flag.png"))
    visit = headset.enter(room)
    stand_before_the_flag(headset, visit, distance=1.2)
    x, y = EYE_SIZE[0] // 2, EYE_SIZE[1] // 2
    for eye in headset.eyes(visit):
        middle = np.asarray(eye.crop((x - 20, y - 20, x + 20, y + 20)), dtype=int)
        assert np.abs(middle - 128).max() <= 3


def test_a_controller_is_seen_and_its_ray_ends_on_what_it_hits(headset, room):
    Image.new("RGB", (96, 64), "#0000ff").save(room.with_name("flag.png"))
    headset.monado.scale_percent = 40
    visit = headset.enter(room)
    stand_before_the_flag(headset, visit, distance=1.2)
    bare = np.asarray(headset.eyes(visit)[1], dtype=int)
    height = headset.head_position[1]
    headset.aim("right", origin=(0.15, height - 0.2, -0.35), at=(EYE_DISTANCE / 2, height, -1.2))
    held = np.asarray(headset.eyes(visit)[1], dtype=int)

    rows, columns = np.nonzero(np.abs(held - bare).max(axis=2) > 50)
    assert (rows > 300).sum() > 300, "the controller is low in the view"
    assert rows.min() == approx(EYE_SIZE[1] / 2, abs=5), "the ray stops at the picture"
    assert columns[rows.argmin()] == approx(EYE_SIZE[0] / 2, abs=5)


def test_the_mirror_shows_the_view_and_never_holds_the_headset_up(headset, desktop, room):
    visit = headset.enter(room, env=desktop.env)
    window = desktop.window_of(visit)
    stand_before_the_flag(headset, visit, distance=1.5)

    def shows_the_flag_upright():
        headset.settle(visit)
        picture = window.picture()
        green, blue = pixels_of(picture, 1)[0], pixels_of(picture, 2)[0]
        return min(len(green), len(blue)) > 500 and green.mean() < blue.mean()

    until(shows_the_flag_upright)
    desktop.xdotool("windowsize", "--sync", window.id, 200, 240)
    until(shows_the_flag_upright)

    desktop.xdotool("windowunmap", "--sync", window.id)
    visit.send("pose 0 -3 0")
    assert len(pixels_of(headset.eyes(visit)[0], 0)[0]) > 500, "the cube has come into view"
