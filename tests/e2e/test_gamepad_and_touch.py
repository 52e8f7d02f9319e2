"""SDL's virtual joystick and pushed touch events, in the real window."""

import math
import subprocess
from pathlib import Path

import pytest
from pytest import approx

from harness import until
from pieces import SADDLE
from test_window import count, settled, still_picture


class Devices:
    """Gives orders to virtual_devices.c. Places on the screen run from 0 to 1."""

    def __init__(self, vitrine, desktop, library):
        self.vitrine, self.desktop, self.library = vitrine, desktop, library
        self.orders = vitrine.home / "devices.txt"
        self.orders.touch()

    def open(self, *args):
        self.vitrine.env |= {"LD_PRELOAD": str(self.library), "VIRTUAL_DEVICES": str(self.orders)}
        self.visit, self.window = self.desktop.open(self.vitrine, *args, "--set", "cl_hints=off")
        return self.visit

    def do(self, *orders):
        with self.orders.open("a") as file:
            file.write("".join(order + "\n" for order in orders))
        return self.visit.ask("wait 1; wait 1; wait 1; status")

    def press(self, button):
        return self.do(f"button {button} 1", f"button {button} 0")

    def tap(self, x, y):
        return self.do(f"land 0 {x} {y}", f"lift 0 {x} {y}")

    def drag(self, start, end):
        return self.do("land 0 {} {}".format(*start), "move 0 {} {}".format(*end),
                       "lift 0 {} {}".format(*end))

    def pinch(self, x, y, before, after):
        self.do(f"land 0 {x - before} {y}", f"land 1 {x + before} {y}")
        self.do(f"move 0 {x - after} {y}", f"move 1 {x + after} {y}")
        return self.do(f"lift 0 {x - after} {y}", f"lift 1 {x + after} {y}")

    def on_screen(self, point):
        eye = self.visit.status()
        x, y, z = (far - eye[axis] for far, axis in zip(point, "xyz"))
        yaw, pitch = math.radians(eye["yaw"]), math.radians(eye["pitch"])
        right, level = z * math.sin(yaw) - x * math.cos(yaw), x * math.sin(yaw) + z * math.cos(yaw)
        depth = level * math.cos(pitch) + y * math.sin(pitch)
        up = y * math.cos(pitch) - level * math.sin(pitch)
        height = 2 * depth * math.tan(math.radians(eye["fov"]) / 2)
        return 0.5 + right / height * 9 / 16, 0.5 - up / height


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    built = tmp_path_factory.mktemp("devices") / "devices.so"
    source = Path(__file__).with_name("virtual_devices.c")
    subprocess.run(["cc", "-shared", "-fPIC", "-Wall", source, "-o", built, "-lSDL2"], check=True)
    return built


@pytest.fixture
def devices(vitrine, desktop, library):
    return Devices(vitrine, desktop, library)


def middle_of(visit, exhibit):
    piece = visit.ask(f"inspect {exhibit}")
    return [(low + high) / 2 for low, high in zip(piece["min"], piece["max"])]


def test_a_gamepad_plugged_in_late_walks_looks_and_presses(devices, room):
    visit = devices.open(room, "--mode=fps")
    visit.ask("pose 0 -2 0 -7; stats")
    before = devices.do("plug")
    devices.do("axis leftx 0.6", "axis rightx 0.6")  # SDL distrusts an axis until it has moved
    devices.do("axis leftx 0.1", "axis lefty -0.1", "axis rightx 0.1", "axis righty 0.1")
    assert visit.ask("pose 0 -2 0 -7; wait 30; status") == before

    devices.press("a")
    assert visit.until(lambda status: status["arrivals"] == 1)["focus"] == "cube"

    visit.send("pose -3 -3 0")
    devices.do("axis rightx 0", "axis righty -0.5")
    assert visit.until(lambda status: status["pitch"] > 2)["yaw"] == approx(0)
    devices.do("axis righty 0", "axis leftx 0", "axis lefty -1")
    visit.until(lambda status: status["z"] > -2.5)

    devices.do("unplug")  # with the stick still pushed
    visit.send("pose -3 -3 0")
    assert visit.ask("wait 20; status")["z"] == approx(-3)
    devices.do("plug")
    assert devices.press("back")["mode"] != "fps"


def test_a_gamepad_steps_to_a_slider_and_nudges_it(devices, tmp_path):
    (tmp_path / "saddle.toml").write_text(SADDLE)
    visit = devices.open("saddle.toml")
    visit.ask("stats")
    devices.do("plug")
    assert devices.press("rightshoulder")["focus"] == "saddle"
    visit.until(lambda status: not status["gliding"])
    knob = visit.ask("inspect saddle")["controls"]["sliders"]["a"]["knob"]
    until(lambda: devices.press("y")["mark"], lambda mark: mark == approx(knob, abs=1e-3))
    devices.press("dpleft")
    assert 0.7 < visit.ask("inspect saddle")["params"]["a"] < 0.95
    assert devices.press("b")["mark"] is None


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_finger_taps_to_glide_and_drags_to_look(devices, room, mode):
    visit = devices.open(room, f"--mode={mode}")
    visit.ask("pose 0 -3 0 -10; stats")
    devices.tap(*devices.on_screen((-1.5, 0, 0)))
    there = visit.until(lambda status: status["arrivals"] == 1)
    assert (there["x"], there["z"], there["focus"]) == approx((-1.5, 0, None), abs=0.05)

    visit.send("pose 0 -3 0 -10")
    devices.tap(*devices.on_screen(middle_of(visit, "cube")))
    assert visit.until(lambda status: status["arrivals"] == 2)["focus"] == "cube"

    visit.send("pose 0 -3 0")
    settled(visit)  # how far a drag turns depends on the lens, which is still widening
    devices.drag((0.1, 0.3), (0.2, 0.3))
    looked = settled(visit)
    assert 8 < looked["yaw"] * (1 if mode == "fps" else -1) < 40
    assert (looked["arrivals"], looked["captured"]) == (2, False)  # the echoes captured nothing


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_pinch_goes_into_the_part_of_a_picture_between_the_fingers(devices, room, mode):
    visit = devices.open(room, f"--mode={mode}")
    visit.ask("goto flag; stats")
    visit.until(lambda status: status["arrivals"] == 1)
    x, y, z = middle_of(visit, "flag")
    detail = (x, (y + visit.ask("inspect flag")["max"][1]) / 2, z)
    spot = devices.on_screen(detail)

    def green():
        return count(still_picture(visit, devices.window), lambda r, g, b: g > 200 > r + b)

    before = green()
    assert devices.pinch(*spot, 0.03, 0.09)["arrivals"] == 1
    assert devices.on_screen(detail) == approx(spot, abs=0.03)
    assert green() > 3 * before


def test_a_finger_drags_a_slider_and_the_view_stays(devices, tmp_path):
    (tmp_path / "saddle.toml").write_text(SADDLE)
    visit = devices.open("saddle.toml")
    visit.ask("goto saddle; stats")
    before = visit.until(lambda status: status["arrivals"] == 1)
    x, y = devices.on_screen(visit.ask("inspect saddle")["controls"]["sliders"]["a"]["knob"])
    devices.drag((x, y), (x - 0.04, y))
    assert visit.ask("inspect saddle")["params"]["a"] < 0.9
    assert settled(visit)["yaw"] == approx(before["yaw"])


def test_a_finger_and_a_gamepad_each_switch_modes_on_the_menu(devices, room):
    visit = devices.open(room)
    devices.drag((0.1, 0.1), (0.12, 0.1))
    settled(visit)
    devices.tap(0.96, 0.06)
    devices.tap(*devices.on_screen(visit.ask("menu")["controls"]["mode=fps"]))
    visit.until(lambda status: status["mode"] == "fps")

    devices.do("plug")
    devices.press("start")
    orbit = visit.ask("menu")["controls"]["mode=orbit"]
    until(lambda: devices.press("dpdown")["mark"], lambda mark: mark == approx(orbit, abs=1e-3))
    assert devices.press("a")["mode"] == "orbit"
