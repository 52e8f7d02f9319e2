"""The window under Wayland, on a dense screen, with no window manager and with an input method."""

from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image

from desktop import Desktop
from faults import build_library
from harness import until
from test_window import ACCENT, red_pixels, settled

QUICK = ("--set", "r_quality=0", "--set", "cl_hints=off")


@pytest.fixture
def dense_desktop(vitrine):
    """An X server of 192 dots to the inch. Xvfb's RandR would say that its monitor has no size."""
    with ExitStack() as stack:
        display = Desktop("1280x1200", "-dpi 192 -extension RANDR")
        stack.callback(display.close)
        yield display
        while vitrine.visits:
            stack.callback(vitrine.visits.pop().close)


def drawn_size(vitrine, visit):
    visit.ask("wait 2; screenshot view.png; status")
    return Image.open(vitrine.folder / "view.png").size


def accent_rows(picture):
    """How thick the console's lower edge is, or 0 while it is not there."""
    near = np.abs(np.asarray(picture, int) - ACCENT).sum(axis=2) < 60
    return (near.mean(axis=1) > 0.9).sum()


@pytest.mark.parametrize("scale", [1, 2])
def test_a_visit_under_wayland(vitrine, desktop, room, scale):
    screen, env = desktop.start_wayland(vitrine.home, (380, 280), scale)
    visit = vitrine.start(room, "--mode=orbit", *QUICK, env=env)
    visit.ask("pose 0 -2 0 -7; inspect cube")
    until(lambda: drawn_size(vitrine, visit) == (320 * scale, 180 * scale))
    until(lambda: red_pixels(screen.picture()) > 300 * scale**2)

    screen.point_at(5, 270 * scale)
    desktop.xdotool("key", "F11")
    until(lambda: drawn_size(vitrine, visit) == (380 * scale, 280 * scale))
    drawn = np.asarray(Image.open(vitrine.folder / "view.png").convert("RGB"), int)
    # Pixel for pixel, so the compositor has stretched nothing.
    until(lambda: np.mean(np.abs(np.asarray(screen.picture()) - drawn) > 2), lambda off: off < 0.01)

    screen.point_at(190 * scale, 140 * scale)
    visit.until(lambda status: status["hover"] == "cube")
    desktop.xdotool("click", 1)
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "cube"

    desktop.xdotool("key", "grave")
    until(lambda: accent_rows(screen.picture()))
    desktop.xdotool("type", "mode fps; pose 0 -3 0\r")
    visit.until(lambda status: status["mode"] == "fps" and status["z"] == -3)
    desktop.xdotool("key", "grave", "keydown", "d")
    visit.until(lambda status: status["x"] < -0.3)
    desktop.xdotool("keyup", "d", "click", 1)
    visit.until(lambda status: status["captured"])
    for _ in range(4):
        desktop.xdotool("mousemove_relative", 20, 0)
    visit.until(lambda status: status["yaw"] < -2)
    desktop.xdotool("key", "Escape", "key", "F11")
    assert not settled(visit)["captured"]
    until(lambda: drawn_size(vitrine, visit) == (320 * scale, 180 * scale))


def test_a_kiosk_goes_to_the_compositor_though_x11_is_there(vitrine, desktop, room):
    screen, env = desktop.start_wayland(vitrine.home, (400, 300))
    visit = vitrine.start(room, "--kiosk", "--mode=fps", *QUICK, env=desktop.env | env)
    until(lambda: drawn_size(vitrine, visit) == (400, 300))
    until(lambda: red_pixels(screen.picture()) > 100)
    desktop.xdotool("key", "ctrl+alt+shift+q")
    assert visit.ended() == 0


def test_a_dense_x11_screen_doubles_the_overlay(vitrine, dense_desktop, room):
    visit, window = dense_desktop.open(vitrine, room, *QUICK, size="1120x880")
    visit.ask("pose 0 -2 0 -7; inspect cube")
    window.point_at(560, 440)
    visit.until(lambda status: status["hover"] == "cube")
    dense_desktop.xdotool("key", "grave")
    assert until(lambda: accent_rows(window.picture())) == 2


def test_full_screen_needs_no_window_manager(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--fullscreen", *QUICK)
    assert drawn_size(vitrine, visit) == (800, 600)
    for size in (320, 180), (800, 600), (320, 180):
        desktop.xdotool("key", "F11")
        until(lambda: (drawn_size(vitrine, visit), window.picture().size) == (size, size))


def test_an_input_method_is_told_where_the_text_is(vitrine, desktop, room, tmp_path):
    preload = {"LD_PRELOAD": str(build_library("input_method.c", tmp_path))}
    visit = vitrine.start(room, *QUICK, env=desktop.env | preload)
    visit.ask("wait 1; status")
    window = desktop.window_of(visit)
    window.point_at(300, 170)
    desktop.xdotool("windowfocus", "--sync", window.id, "key", "grave")
    told = until(lambda: visit.errors.partition("text at ")[2])
    x, top, height = map(int, told.split()[:3])
    assert x < 20 and top < 82 < top + height, "the console's line is just above the middle"
