"""Resolution that gives way to late frames. With one thread, lavapipe is late on any machine."""

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from desktop import Desktop
from harness import until
from test_headset_life_cycle import quirks  # noqa: F401
from test_headset_pictures import pixels_of, stand_before_the_flag

SLOW_GPU = {"LP_NUM_THREADS": "1"}
KEYS = np.s_[150:600, 100:320, 0]  # the red of the help sheet's first column


@pytest.fixture
def desktop():
    display = Desktop("800x720")
    yield display
    display.close()


def lettering(picture):
    return np.asarray(picture)[KEYS] > 200


def shows_help(picture):
    return np.mean(np.asarray(picture)[KEYS] < 60) > 0.8 and lettering(picture).sum() > 500


def test_a_window_is_drawn_smaller_only_while_its_view_moves(vitrine, desktop, room):
    desktop.env |= SLOW_GPU
    flags = ("--mode=fps", "--set", "cl_hints=0", "--set", "r_quality=2")
    visit, window = desktop.open(vitrine, room, *flags, size="720x720")
    desktop.xdotool("key", "F1")
    visit.ask("wait 5; stats")
    sharp = lettering(until(window.picture, shows_help))

    def overlay_is_sharp_over_a_small_world():
        small = visit.ask("wait 45; stats")["scale"] < 1
        return small and np.sum(lettering(window.picture()) != sharp) < 0.1 * sharp.sum()

    desktop.xdotool("keydown", "Left")
    until(overlay_is_sharp_over_a_small_world)
    desktop.xdotool("keyup", "Left", "key", "F1")

    def share_unlike_a_screenshot():
        visit.ask("wait 15; screenshot still.png; status")
        still = np.asarray(Image.open(vitrine.folder / "still.png").convert("RGB"), int)
        return np.mean(np.abs(np.asarray(window.picture()) - still) > 2)

    until(share_unlike_a_screenshot, lambda share: share < 0.001)  # the reticle
    assert visit.ask("stats")["scale"] == 1


def test_a_headset_is_given_a_part_of_its_images(headset, desktop, quirks, room):  # noqa: F811
    headset.monado.scale_percent = 60
    quirks.add("fast_display")
    visit = headset.enter(room, env=desktop.env | quirks.env | SLOW_GPU)
    mirror = desktop.window_of(visit)
    stand_before_the_flag(headset, visit, distance=1.5)

    def flags():
        """The middle of the flag's green in the left eye, and in the mirror."""
        pictures = headset.eyes(visit)[0], mirror.picture()
        greens = [pixels_of(picture, 1) for picture in pictures]
        return [np.mean(axis) if len(axis) else None for green in greens for axis in green]

    def widths():
        """Of the colour and the depth that were last submitted."""
        headset.settle(visit)
        lines = (quirks.folder / "widths").read_text().split("\n")
        return [int(word) for word in lines[-2].split()]

    def flags_while_small():
        """A compositor that takes the processor makes the size come back, so it may take tries."""
        colour, depth = until(widths, lambda both: both[0] < 576)
        assert 360 <= colour == depth
        found = flags()
        return all(found) and widths()[0] < 576 and found

    small = until(flags_while_small)
    visit.send("set r_least_scale 1")
    until(widths, lambda both: both == [576, 576])
    until(flags, lambda whole: whole == approx(small, abs=2))
