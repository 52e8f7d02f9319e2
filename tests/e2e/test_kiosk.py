"""An unattended visit."""

import pytest
from PIL import Image, ImageChops
from pytest import approx

from harness import until
from lecture import point_and_press, press, slider, where
from test_gamepad_and_touch import devices, library  # noqa: F401
from test_headset_life_cycle import quirks  # noqa: F401

FRESH = ("scene", "x", "y", "z", "yaw", "pitch", "fov", "focus", "language", "narration")


def kiosk(vitrine, file, *args):
    return vitrine.start(file, "--headless", "--kiosk", "--set", "kiosk_idle=20", *args)


def look_of(status):
    return {key: status[key] for key in FRESH}


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_it_starts_afresh_and_saves_nothing(vitrine, lecture, mode):
    visit = kiosk(vitrine, lecture, f"--mode={mode}", "--language=cy", "--set", "cl_fov=70")
    first = visit.status()
    visit.send("pose 2 -2 30; wait 120; language en; prefer cl_fov 50; bind zoom J")
    visit.send("goto maths/saddle; param saddle a -2; wait 60")
    assert "mode=fps" not in visit.ask("menu open")["controls"]
    used = visit.ask("wait 1190; status")
    assert (used["scene"], used["language"], used["fov"]) == ("maths", "en", 50)

    fresh = visit.ask("wait 20; status")
    assert look_of(fresh) == look_of(first) and fresh["kiosk"] == "resting"
    assert not visit.ask("menu")["open"] and "Z" in visit.ask("bind zoom")["keys"]
    visit.send("scene maths")
    assert slider(visit) == 1
    visit.close()
    assert not (vitrine.home / "config").exists() and not (vitrine.home / "state").exists()


def test_the_countdown_shows_and_a_click_cancels_it(vitrine, lecture):
    visit = kiosk(vitrine, lecture)
    assert visit.ask("goto flag; wait 590; screenshot calm.png; status")["kiosk"] == "in use"
    assert visit.ask("wait 590; screenshot asking.png; status")["kiosk"] == "countdown"
    calm, asking = (Image.open(vitrine.folder / f"{name}.png") for name in ("calm", "asking"))
    left, top, right, bottom = ImageChops.difference(calm, asking).convert("RGB").getbbox()
    assert left < 120 < 200 < right and top < 80 < bottom
    stayed = visit.ask("click 160 80; wait 590; status")
    assert (stayed["kiosk"], stayed["focus"]) == ("in use", "flag")


def test_a_narration_is_heard_to_its_end(vitrine, lecture):
    hall = lecture.with_name("hall.toml")
    hall.write_text(hall.read_text() + 'audio = "words.wav"\n')
    visit = vitrine.start(lecture, "--headless", "--kiosk", "--set", "kiosk_idle=2")
    assert visit.ask("goto flag; wait 320; status")["narration"] == "flag"
    assert visit.ask("wait 120; status")["focus"] == "flag"
    assert visit.ask("wait 60; status")["kiosk"] == "resting"


def test_the_tour_loops_until_somebody_comes(vitrine, lecture):
    visit = kiosk(vitrine, lecture, "--tour=talk")
    assert visit.ask("wait 1190; status")["tour"] is None
    seen = [visit.ask("wait 240; status") for _ in range(9)]
    steps = [status["step"] for status in seen]
    assert [step for step, last in zip(steps, [0, *steps]) if step != last][:5] == [1, 2, 3, 4, 1]
    assert {status["kiosk"] for status in seen} == {"resting"}

    step = visit.ask("click 2 2; wait 60; status")["step"]
    assert visit.ask("wait 1000; status")["step"] == step
    assert visit.ask("wait 200; status")["step"] == 1


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_the_five_controls(vitrine, lecture, mode):
    visit = kiosk(vitrine, lecture, f"--mode={mode}")
    home = look_of(visit.status())
    round_trip = [press(visit, name)["focus"] for name in ("next",) * 4 + ("previous",) * 2]
    assert round_trip == ["cube", "flag", "saddle", "cube", "saddle", "flag"]
    assert look_of(press(visit, "home")) == approx(home, abs=1e-3)

    press(visit, "map")
    assert press(visit, "exhibit=flag")["focus"] == "flag"
    press(visit, "map")
    walked = visit.ask("click 115 60; wait 90; status")  # on the map's floor, above the middle
    assert home["yaw"] == approx(0) and walked["focus"] is None
    assert walked["z"] > 0 and abs(walked["x"]) < 3
    press(visit, "map")
    assert press(visit, "scene=maths")["scene"] == "maths"
    assert press(visit, "home")["scene"] == "hall"

    press(visit, "language")
    assert press(visit, "language=cy")["language"] == "cy"


def test_a_finger_works_the_controls(devices, lecture):  # noqa: F811
    visit = devices.open(lecture, "--kiosk", "--mode=fps")
    visit.ask("screenshot view.png; status")
    devices.do("close")  # as the window's own button asks, and in vain
    width, height = Image.open(devices.vitrine.folder / "view.png").size
    for name in ("map", "exhibit=flag", "language", "language=cy"):
        x, y = visit.until(lambda bar: name in bar["pixels"], "wait 1; bar")["pixels"][name]
        devices.tap(x / width, y / height)
    assert visit.until(lambda status: status["language"] == "cy")["focus"] == "flag"


def test_only_the_staffs_keys_lead_out(vitrine, desktop, room):
    desktop.start_window_manager()
    visit, window = desktop.open(vitrine, room, "--kiosk", "--mode=fps")
    until(lambda: window.picture().size == (800, 600))
    desktop.xdotool("key", "grave", "q", "u", "i", "t", "Return", "Escape", "F11", "F12", "Tab")
    desktop.xdotool("key", "alt+F4", "ctrl+q", "alt+Tab", "super")
    desktop.xdotool("key", "n")
    visit.until(lambda status: status["focus"] and not status["gliding"])
    window.point_at(100, 100)
    desktop.xdotool("click", 1)
    status = visit.ask("wait 1; wait 1; wait 1; status")
    assert (status["mode"], status["captured"]) == ("fps", False)
    assert window.picture().size == (800, 600) and not list(vitrine.folder.glob("*.png"))

    desktop.xdotool("key", "ctrl+alt+shift+q")
    assert visit.ended() == 0


def test_it_fills_a_screen_that_has_no_window_manager(vitrine, desktop, room):
    visit = vitrine.start(room, "--kiosk", env=desktop.env)
    visit.ask("wait 2; status")
    assert desktop.window_of(visit).picture().size == (800, 600)
    desktop.xdotool("mousemove", 330, 570, "click", 1)  # Next
    visit.until(lambda status: status["focus"])
    desktop.xdotool("key", "ctrl+alt+shift+q")
    assert visit.ended() == 0


def test_a_headset_resets_when_it_comes_off_and_never_glides_by_itself(
    headset, quirks, lecture  # noqa: F811
):
    visit = headset.enter(lecture, "--kiosk", "--tour=timed", env=quirks.env)
    start = look_of(headset.settle(visit))
    assert point_and_press(headset, visit, "next")["focus"] == "cube"
    assert where(visit.ask("language cy; tour start timed; wait 200; status"))[0] == 1

    quirks.add("taken_off")
    off = visit.until(lambda status: status["kiosk"] == "resting")
    assert look_of(off) == approx(start) and off["tour"] is None
    headset.look((1, 1.6, 1), at=(5, 1.6, 1))
    headset.settle(visit)
    quirks.remove("taken_off")
    visit.until(lambda status: status["xr"] == "focused")
    assert look_of(headset.settle(visit)) == approx(start, abs=1e-4)

    still = visit.ask("set kiosk_idle 1; wait 100; status")
    assert (still["kiosk"], still["tour"], still["gliding"]) == ("resting", None, False)


def test_it_goes_back_to_a_lost_headset_by_itself(headset, lecture):
    visit = headset.enter(lecture, "--kiosk", "--tour=timed")
    start = look_of(headset.settle(visit))
    headset.monado.kill()
    visit.until(lambda status: status["mode"] == "fps")
    assert visit.ask("language cy; tour start timed; wait 30; status")["tour"]

    headset.switch_on()
    visit.until(lambda status: status["mode"] == "vr" and status["xr"] == "focused")
    back = headset.settle(visit)
    assert look_of(back) == approx(start, abs=1e-4)
    assert (back["tour"], back["gliding"]) == (None, False)
