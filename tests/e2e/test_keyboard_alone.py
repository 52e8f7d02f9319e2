"""Real keys, and no mouse, reach every exhibit and every control."""

import math

import pytest
from PIL import ImageChops
from pytest import approx

from harness import until
from pieces import SADDLE
from test_window import still_picture

LESSON = SADDLE + """\
show = ["tangent-plane"]
editable = true
point = [0.5, 0.5]
presets = [{ title = "Trough", params = { a = 0 } }]
"""


class Keys:
    def __init__(self, vitrine, desktop, *args):
        self.desktop = desktop
        self.visit, self.window = desktop.open(vitrine, *args, "--set", "cl_hints=off")
        self.visit.ask("stats")

    def press(self, *keys):
        for key in keys:
            self.desktop.xdotool("key", key)
            self.visit.send("wait 1; " * 6)
            status = self.visit.until(lambda status: not status["gliding"], "wait 1; status")
        return status

    def step_to(self, point):
        until(lambda: math.dist(self.press("c")["mark"], point) < 0.01)

    def surface(self):
        return self.visit.ask("inspect saddle")


@pytest.fixture
def lesson(tmp_path):
    (tmp_path / "lesson.toml").write_text(LESSON)
    return tmp_path / "lesson.toml"


def test_keys_step_through_the_exhibits_and_turn_a_piece(vitrine, desktop, room):
    keys = Keys(vitrine, desktop, room, "--mode=fps")
    assert [keys.press(key)["focus"] for key in "nnnbb"] == ["cube", "flag", "cube", "flag", "cube"]
    eye = keys.press("c")
    before = still_picture(keys.visit, keys.window)
    assert keys.press("Right", "Right", "Right")["yaw"] == eye["yaw"]
    assert ImageChops.difference(before, still_picture(keys.visit, keys.window)).getbbox()
    assert keys.press("Escape")["mark"] is None
    desktop.xdotool("keydown", "Prior")
    keys.visit.until(lambda status: status["pitch"] > eye["pitch"] + 5)


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_one_round_marks_every_control_visibly(vitrine, desktop, lesson, mode):
    keys = Keys(vitrine, desktop, lesson, f"--mode={mode}")
    keys.press("n")
    unmarked = still_picture(keys.visit, keys.window)
    marks = [keys.press("c")["mark"]]
    assert ImageChops.difference(unmarked, still_picture(keys.visit, keys.window)).getbbox()
    while (mark := keys.press("c")["mark"]) != marks[0]:
        marks.append(mark)
        assert len(marks) < 40
    controls = keys.surface()["controls"]
    wanted = [controls["sliders"]["a"]["knob"], controls["point"], controls["field"],
              *controls["buttons"].values()]
    for point in wanted:
        assert min(math.dist(point, mark) for mark in marks) < 0.01
    assert keys.press("x")["mark"] == marks[-1]


def test_keys_nudge_press_and_type(vitrine, desktop, lesson):
    keys = Keys(vitrine, desktop, lesson)
    eye = keys.press("n")
    keys.step_to(keys.surface()["controls"]["buttons"]["Trough"])
    assert keys.surface()["params"]["a"] == 1
    keys.press("Return")
    until(lambda: keys.surface()["params"]["a"] == 0)

    keys.step_to(keys.surface()["controls"]["sliders"]["a"]["knob"])
    assert keys.surface()["params"]["a"] == 0  # marking it moves nothing
    keys.press("Right")
    step = keys.surface()["params"]["a"]
    assert 0.1 < step < 0.4  # out of the detent at zero
    keys.press("shift+Right")
    assert 0 < keys.surface()["params"]["a"] - step < step / 2
    desktop.xdotool("keydown", "Left")
    until(lambda: keys.surface()["params"]["a"] == -2)
    desktop.xdotool("keyup", "Left")

    before = keys.surface()["controls"]["point"]
    keys.step_to(before)
    assert keys.press("Right", "Right")["yaw"] == approx(eye["yaw"])
    assert math.dist(keys.surface()["controls"]["point"], before) > 0.01

    keys.step_to(keys.surface()["controls"]["field"])
    keys.press("Return", "End")
    desktop.xdotool("type", "+n\r")  # as text, and not as the key for the next piece
    until(lambda: "n" in keys.surface()["params"])
    assert keys.press("Escape")["arrivals"] == 1


def test_keys_work_the_menu(vitrine, desktop, room):
    vitrine.env["XR_RUNTIME_JSON"] = str(room.with_name("no-runtime.json"))
    keys = Keys(vitrine, desktop, room)
    own = vitrine.home / "config/vitrine/settings.toml"
    before = keys.press("m")
    assert before["mark"]
    keys.step_to(keys.visit.ask("menu")["controls"]["cl_fov"])
    assert keys.press("Right")["fov"] > before["fov"]
    keys.press("Up", "Right")  # a slider with few values
    assert "cl_sensitivity = 0.12\n" not in own.read_text() and "cl_sensitivity" in own.read_text()
    assert "cl_fov" in own.read_text()

    keys.step_to(keys.visit.ask("menu")["controls"]["mode=vr"])
    assert keys.press("Return")["mode"] == "orbit" and keys.visit.ask("menu")["open"]
    keys.step_to(keys.visit.ask("menu")["controls"]["mode=fps"])
    status = keys.press("Return")
    assert (status["mode"], status["mark"]) == ("fps", None)
