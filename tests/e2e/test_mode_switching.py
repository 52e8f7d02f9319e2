"""From one mode to another while the visit goes on, and from a lost headset to the window."""

import pytest
from pytest import approx

from harness import SANITIZED, footprint
from pieces import SADDLE


def place(status):
    return [status[key] for key in ("x", "z", "yaw")]


def slider_value(visit):
    return visit.ask("inspect saddle")["params"]["a"]


@pytest.fixture
def saddle(tmp_path):
    (tmp_path / "saddle.toml").write_text(SADDLE)
    return tmp_path / "saddle.toml"


def test_a_switch_keeps_the_place_the_focus_and_the_sliders(vitrine, saddle):
    orbit, walking, back, surface = vitrine.script(
        "goto saddle; wait 60; param saddle a -0.5; status; mode FPS; wait 30; status; "
        "mode orbit; wait 30; status; inspect saddle", saddle,
    )
    assert [status["mode"] for status in (orbit, walking, back)] == ["orbit", "fps", "orbit"]
    for status in (walking, back):
        assert place(status) == approx(place(orbit), abs=1e-3)
        assert status["pitch"] == approx(orbit["pitch"], abs=1e-3)
        assert (status["focus"], status["arrivals"]) == ("saddle", 1)
    assert surface["params"]["a"] == -0.5


def test_a_glide_goes_on_in_the_next_mode(vitrine, room):
    [direct] = vitrine.script("goto flag; wait 60; status", room, "--mode=fps")
    [switched] = vitrine.script("goto flag; wait 20; mode fps; wait 60; status", room)
    assert place(switched) == approx(place(direct), abs=1e-3)
    assert (switched["focus"], switched["arrivals"], switched["cancelled"]) == ("flag", 1, False)


def test_an_orbiting_eye_lands_where_a_visitor_can_stand(vitrine, room):
    outside, inside = vitrine.script(
        "pose 0 -20 0; mode fps; status; mode orbit; pose 0 1 0; mode fps; status", room
    )
    assert -5 < outside["z"] < -4 and outside["yaw"] == approx(0, abs=1e-3)
    assert abs(complex(inside["x"], inside["z"] - 1)) > 0.45


def test_a_mode_that_cannot_be_had_is_an_error_and_changes_nothing(vitrine, room):
    nowhere = {"XR_RUNTIME_JSON": str(room.with_name("no-runtime.json"))}
    visit = vitrine.start(room, "--headless", "--mode=fps", env=nowhere)
    before = visit.status()
    assert 'did you mean "orbit"' in visit.ask("mode orbt")["error"]
    assert "No OpenXR runtime" in visit.ask("mode vr")["error"]
    assert visit.status() == before


def test_tab_passes_over_a_missing_headset_and_frees_the_mouse(vitrine, desktop, room):
    vitrine.env["XR_RUNTIME_JSON"] = str(room.with_name("no-runtime.json"))
    visit, window = desktop.open(vitrine, room)
    desktop.xdotool("key", "Tab")
    visit.until(lambda status: status["mode"] == "fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    desktop.xdotool("key", "Tab")
    visit.until(lambda status: status["mode"] == "orbit" and not status["captured"])


def test_the_mouse_alone_opens_the_menu(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    window.point_at(310, 10)
    visit.ask("wait 1; wait 1; status")
    desktop.xdotool("click", "1")
    visit.until(lambda menu: menu["open"], "wait 1; menu")
    assert not visit.status()["captured"]


def test_a_late_headset_is_entered_lost_in_mid_drag_and_entered_again(headset, desktop, saddle):
    visit = headset.launch(saddle, "--mode=fps", env=desktop.env)
    assert "No OpenXR runtime" in visit.ask("mode vr")["error"]
    visit.send("goto saddle")
    before = visit.until(lambda status: status["arrivals"] == 1)
    window = desktop.window_of(visit)
    desktop.xdotool("windowfocus", "--sync", window.id)

    headset.switch_on()
    desktop.xdotool("key", "Tab")
    worn = visit.until(lambda status: status["xr"] == "focused")
    assert (worn["mode"], worn["focus"]) == ("vr", "saddle")
    assert place(worn) == approx(place(before), abs=0.01)

    knob = visit.ask("inspect saddle")["controls"]["sliders"]["a"]["knob"]
    x, y, z = headset.place_of(visit, knob)
    headset.aim("right", (x, y, z))
    headset.settle(visit)
    headset.set("right", trigger=1)
    headset.settle(visit)
    headset.aim("right", (x - 0.1, y, z))
    visit.until(lambda surface: surface["params"]["a"] < 0.9, "wait 1; inspect saddle")
    dragged = slider_value(visit)

    headset.monado.kill()
    after = visit.until(lambda status: status["mode"] == "fps")
    assert (after["xr"], after["focus"], after["arrivals"]) == (None, "saddle", 1)
    assert place(after) == approx(place(before), abs=0.01)
    assert "headset was lost" in visit.errors
    assert desktop.window_of(visit).id == window.id
    assert slider_value(visit) == dragged

    # The mouse looks, which it would not while a control was held, and the slider is free.
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    for _ in range(2):
        desktop.xdotool("mousemove_relative", "20", "0")
        visit.ask("wait 1; status")
    visit.until(lambda status: abs(status["yaw"] - after["yaw"]) > 1)

    headset.set("right", trigger=0)
    headset.switch_on()
    assert visit.ask("mode vr; status")["xr"] == "focused"
    assert slider_value(visit) == dragged


def test_with_no_window_a_lost_headset_leaves_the_visit_offscreen(headset, room):
    visit = headset.enter(room)
    headset.monado.kill()
    visit.until(lambda status: status["mode"] == "fps")
    assert visit.ask("stats")["meshes"] > 0


def test_ten_trips_to_the_headset_leak_nothing(headset, desktop, room):
    headset.switch_on()
    visit = headset.launch(room, env=desktop.env)

    def trip():
        assert visit.ask("mode vr; wait 1; status")["xr"] == "focused"
        held = visit.ask("mode fps; pose 0 -3 0; wait 1; stats")
        *handles, resident = footprint(visit)
        return (held, handles), resident

    counts, residents = zip(*[trip() for _ in range(10)])
    assert counts[-1] == counts[1]
    # The allocator takes more now and then. A renderer that stayed would cost more on every trip.
    growths = sorted(after - before for before, after in zip(residents[2:], residents[3:]))
    assert SANITIZED or growths[len(growths) // 2] < 3 << 20


def test_a_switch_leaves_the_visitor_on_a_step(vitrine, tmp_path):
    (tmp_path / "step.toml").write_text(
        "[floor]\nsize = [12, 12]\n[[obstacle]]\nposition = [0, 0]\nsize = [4, 4]\nheight = 0.25\n"
    )
    before, after = vitrine.script(
        "pose 0 0 0; wait 30; status; mode orbit; wait 5; mode fps; wait 30; status",
        "step.toml", "--mode=fps",
    )
    assert before["y"] == approx(1.95)
    assert [*place(after), after["y"]] == approx([*place(before), 1.95], abs=0.01)
