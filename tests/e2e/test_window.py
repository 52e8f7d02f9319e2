"""The window, driven by real key and mouse events."""

import math
import signal

from PIL import Image, ImageChops
from pytest import approx

from harness import until
from pieces import SADDLE

ACCENT = (0xFF, 0xB5, 0x47)


def settled(visit):
    """The status, once the events so far have been handled and the camera has come to rest."""

    def twice():
        return visit.ask("wait 6; status"), visit.ask("wait 6; status")

    return until(twice, lambda pair: pair[0] == approx(pair[1], abs=1e-3))[1]


def count(picture, accept):
    return sum(number for number, colour in picture.getcolors(1 << 20) if accept(*colour))


def accent_pixels(picture):
    return count(picture, lambda *colour: math.dist(colour, ACCENT) < 50)


def red_pixels(picture):
    return count(picture, lambda r, g, b: r > 60 and r > 3 * g and r > 3 * b)


def still_picture(visit, window):
    def twice():
        first = window.picture()
        visit.ask("wait 10; status")
        return first, window.picture()

    return until(twice, lambda pair: not ImageChops.difference(*pair).getbbox())[1]


def test_walk_capture_look_and_release(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    desktop.xdotool("keydown", "d")
    visit.until(lambda status: status["x"] < -0.3)
    desktop.xdotool("keyup", "d")
    assert settled(visit)["z"] == approx(-3)

    visit.ask("pose 0 -2 0 -7; inspect cube")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    status = settled(visit)
    assert (status["hover"], status["focus"], status["arrivals"]) == ("cube", None, 0)
    assert status["yaw"] == 0
    until(lambda: accent_pixels(window.picture().crop((145, 75, 175, 105))) > 40)

    desktop.xdotool("click", "1")
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "cube"

    visit.ask("pose 0 -2 0; status")
    for _ in range(4):
        desktop.xdotool("mousemove_relative", "40", "20")
    status = visit.until(lambda status: status["yaw"] < -2)
    assert status["pitch"] < 0

    desktop.xdotool("key", "Escape")
    visit.until(lambda status: not status["captured"])
    free = settled(visit)
    desktop.xdotool("mousemove_relative", "40", "0", "key", "Escape")
    assert settled(visit) == free


def test_the_first_motion_after_a_capture_is_dropped(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    before = settled(visit)
    desktop.xdotool("mousemove_relative", "600", "400")
    assert settled(visit) == before


def test_the_reticle_drags_a_slider_until_the_focus_is_lost(vitrine, desktop, tmp_path):
    (tmp_path / "saddle.toml").write_text(SADDLE)
    visit, window = desktop.open(vitrine, "saddle.toml", "--mode=fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    desktop.xdotool("mousemove_relative", "1", "0")
    visit.send("goto saddle")
    eye = visit.until(lambda status: status["arrivals"] == 1)
    knob = visit.ask("inspect saddle")["controls"]["sliders"]["a"]["knob"]
    x, y, z = (far - eye[axis] for far, axis in zip(knob, "xyz"))
    yaw, pitch = math.degrees(math.atan2(x, z)), math.degrees(math.atan2(y, math.hypot(x, z)))
    visit.send(f"pose {eye['x']} {eye['z']} {yaw} {pitch}")
    before = settled(visit)

    desktop.xdotool("mousedown", "1", "mousemove_relative", "--", "-60", "0")
    held = visit.until(lambda saddle: saddle["params"]["a"] < 0.5, "wait 2; inspect saddle")
    assert settled(visit) == before

    desktop.open(vitrine, "saddle.toml")  # another window takes the focus
    visit.until(lambda status: not status["captured"])
    desktop.xdotool("mousemove_relative", "60", "0", "mouseup", "1")
    assert settled(visit)["arrivals"] == 1
    assert visit.ask("inspect saddle")["params"] == held["params"]


def test_orbit_by_drag_wheel_and_click(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--set", "cl_hints=off")
    home = visit.status()
    visit.ask("pose 0 -2 0 -7; inspect cube")
    window.point_at(160, 90)
    visit.until(lambda status: status["hover"] == "cube")

    near = red_pixels(until(window.picture, red_pixels))
    desktop.xdotool("mousedown", "3")
    until(lambda: red_pixels(window.picture()) > 3 * near)
    desktop.xdotool("mouseup", "3")
    desktop.xdotool("mousedown", "1", "mousemove_relative", "30", "0", "mouseup", "1")
    visit.until(lambda status: status["yaw"] < -5)
    dragged = settled(visit)
    assert (dragged["arrivals"], dragged["captured"]) == (0, False)

    desktop.xdotool("click", "4")
    visit.until(lambda status: status["z"] > dragged["z"] + 0.1)

    visit.ask("pose 0 -2 0 -7; status")
    window.point_at(160, 90)
    desktop.xdotool("click", "1")
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "cube"

    desktop.xdotool("key", "Home")
    back = visit.until(lambda status: status["arrivals"] == 2)
    assert [back[name] for name in "xyz"] == approx([home[name] for name in "xyz"])
    assert back["focus"] is None


def test_resize_minimise_and_full_screen(vitrine, desktop, room, tmp_path):
    desktop.start_window_manager()
    visit, window = desktop.open(vitrine, room, "--mode=fps")

    def drawn_size():
        visit.ask("wait 2; screenshot view.png; status")
        return Image.open(tmp_path / "view.png").size

    desktop.xdotool("windowsize", "--sync", window.id, 200, 300)
    until(drawn_size, lambda size: size == (200, 300))
    until(lambda: red_pixels(window.picture().crop((90, 150, 110, 200))) > 100)

    desktop.xdotool("keydown", "s")
    visit.until(lambda status: status["z"] < -3)
    desktop.xdotool("windowminimize", "--sync", window.id)
    settled(visit)
    visit.ask("pose 0 -2 0; status")
    assert settled(visit)["z"] == -2, "a key that was held must not stick"
    desktop.xdotool("keyup", "s", "windowactivate", "--sync", window.id)
    until(lambda: red_pixels(window.picture()) > 1000)

    for size in (800, 600), (200, 300):
        desktop.xdotool("key", "F11")
        until(drawn_size, lambda drawn: drawn == size)

    desktop.xdotool("key", "alt+F4")
    assert visit.ended() == 0


def test_a_french_keyboard(vitrine, desktop, room):
    def help_picture(layout, forward):
        desktop.run("setxkbmap", layout)
        visit, window = desktop.open(vitrine, room, "--mode=fps", size="560x440")
        desktop.xdotool("keydown", forward)
        visit.until(lambda status: status["z"] > -2.9)
        desktop.xdotool("keyup", forward, "key", "F1")
        settled(visit)
        visit.ask("pose 0 -3 180; inspect cube")
        until(lambda: accent_pixels(window.picture()) > 300)
        picture = still_picture(visit, window)
        visit.close()
        return picture

    desktop.xdotool("key", "shift")  # the first event resets the server's layout
    american, french = help_picture("us", "w"), help_picture("fr", "z")
    # The card's first row names the walking keys, and the next ones are the same in any layout.
    difference = ImageChops.difference(american, french)
    first_row = difference.getbbox()[1]
    assert first_row < 100
    assert not difference.crop((0, first_row + 22, 560, first_row + 130)).getbbox()


def test_the_drop_down_console(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    desktop.xdotool("key", "grave")
    visit.until(lambda status: not status["captured"])
    until(lambda: accent_pixels(window.picture().crop((0, 89, 320, 92))) >= 320)

    desktop.xdotool("type", "wasd\r")
    assert settled(visit)["z"] == -3
    desktop.xdotool("type", "got\tfl\t\r")
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "flag"
    visit.ask("pose 0 -3 0; status")
    desktop.xdotool("key", "Up", "Return")
    assert visit.until(lambda status: status["arrivals"] == 2)["focus"] == "flag"

    desktop.xdotool("key", "grave")
    visit.until(lambda status: status["captured"])


def test_a_slow_frame_loses_no_typing(vitrine, desktop, room):
    visit, _ = desktop.open(vitrine, room, "--mode=fps")
    visit.process.send_signal(signal.SIGSTOP)
    desktop.xdotool("key", "grave", "type", "pose 1 -2 30\r")
    visit.process.send_signal(signal.SIGCONT)
    assert visit.until(lambda status: status["x"] == 1)["yaw"] == 30


def test_f12_never_overwrites(vitrine, desktop, room, tmp_path):
    (tmp_path / "vitrine-001.png").write_text("mine")
    visit, _ = desktop.open(vitrine, room, "--mode=fps")
    visit.ask("inspect cube")
    desktop.xdotool("key", "F12")
    until(lambda: "vitrine-002.png" in visit.errors)
    assert red_pixels(Image.open(tmp_path / "vitrine-002.png").convert("RGB")) > 100
    assert (tmp_path / "vitrine-001.png").read_text() == "mine"


def test_a_window_outlives_its_script(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    visit.send("pose 0 -1 0")
    visit.process.stdin.close()
    until(lambda: red_pixels(window.picture()) > 2000)
    assert visit.process.poll() is None
    visit.process.send_signal(signal.SIGTERM)
    assert visit.ended() == 0
