"""Bare hands, the gaze, the comfort settings and their menu, under Monado."""

import tomllib

import numpy as np
from pytest import approx

from headset import FIST, OPEN_HAND, PINCH

SAVED = "config/vitrine/settings.toml"
CUBE = (0, 1.3, 1)
QUICK_GAZE = ("--set", "vr_dwell_time=0.6")


def spot(status):
    return status["x"], status["z"]


def arrival(visit, count=1):
    return visit.until(lambda status: status["arrivals"] == count, "wait 10; status")


def controls(visit):
    return visit.until(lambda menu: menu["controls"], "wait 1; menu")["controls"]


def saved(vitrine):
    return tomllib.loads((vitrine.home / SAVED).read_text())["settings"]


def put_down_controllers(headset):
    for hand in headset.hands:
        headset.set(hand, active=False)


def aim_at(headset, visit, hand, point):
    headset.aim(hand, at=headset.place_of(visit, point))
    return headset.settle(visit)


def press(headset, visit, hand, control):
    aim_at(headset, visit, hand, controls(visit)[control])
    headset.click(visit, hand)


def curl(headset, visit, *shapes):
    for shape in shapes:
        headset.set("right", curl=shape)
        status = headset.settle(visit)
    return status


def amber(picture):
    red, green, blue = np.moveaxis(np.asarray(picture, dtype=int), 2, 0)
    return (red > 220) & (abs(green - 181) < 25) & (blue < 120)


def test_a_pinch_presses_and_a_fist_does_not(headset, room):
    put_down_controllers(headset)
    headset.set("right", hand_tracked=True)
    visit = headset.enter(room)
    headset.reach(visit, CUBE)
    visit.until(lambda status: status["hover"] == "cube")

    after_a_fist = curl(headset, visit, FIST, OPEN_HAND)
    assert (after_a_fist["gliding"], after_a_fist["arrivals"]) == (False, 0)
    curl(headset, visit, PINCH, OPEN_HAND)
    assert arrival(visit)["focus"] == "cube"

    headset.reach(visit, controls(visit)["open"])
    curl(headset, visit, PINCH, OPEN_HAND)
    assert visit.ask("menu")["open"]


def test_the_gaze_alone_visits_a_piece_and_works_the_menu(headset, vitrine, room):
    put_down_controllers(headset)
    visit = headset.enter(room, *QUICK_GAZE)
    headset.look(headset.head_position, headset.place_of(visit, CUBE))
    assert arrival(visit)["focus"] == "cube"

    def gaze_at(point):
        headset.look(headset.head_position, headset.place_of(visit, point))

    gaze_at(controls(visit)["open"])
    panel = visit.until(lambda menu: menu["open"], "wait 2; menu")["controls"]
    assert visit.ask("wait 10; " * 7 + "status")["arrivals"] == 1, "the floor behind is not pressed"
    gaze_at(panel["vr_travel=blink"])
    visit.until(lambda _: (vitrine.home / SAVED).exists())
    assert saved(vitrine) == {"vr_travel": "blink"}

    # One rest takes hold of a slider, and the next lets go.
    knob, knob_above = panel["vr_dead_zone"], panel["vr_vignette"]
    gaze_at((knob_above[0], knob[1], knob[2]))
    visit.until(lambda _: saved(vitrine).get("vr_dead_zone", 0) > 0.35)


def test_just_looking_presses_nothing_but_the_dock(headset, room):
    put_down_controllers(headset)
    visit = headset.enter(room, *QUICK_GAZE)
    dock = visit.until(lambda menu: "pause" in menu["controls"], "wait 2; menu")["controls"]
    pause, turn, cube = (headset.place_of(visit, p) for p in (dock["pause"], dock["left"], CUBE))
    headset.look(headset.head_position, pause)
    visit.ask("wait 10; " * 8 + "status")  # a slow frame counts for only part of a dwell
    headset.look(headset.head_position, cube)
    looked = visit.ask("wait 10; " * 10 + "status")
    assert (looked["hover"], looked["gliding"], looked["arrivals"]) == ("cube", False, 0)

    headset.look(headset.head_position, turn)
    bowed = headset.settle(visit)
    visit.until(lambda status: status["yaw"] == approx(bowed["yaw"] + 30, abs=0.01))


def test_a_seated_visitor_with_one_trigger_sets_their_comfort(headset, vitrine, room):
    headset.look((0, 1.15, 0), (0, 1.15, -1))
    headset.set("right", active=False)
    headset.set("left", position=(-0.2, 0.8, -0.3))
    visit = headset.enter(room)
    press(headset, visit, "left", "open")
    press(headset, visit, "left", "vr_seated=on")
    assert headset.settle(visit)["y"] == approx(1.7, abs=0.01)

    panel = controls(visit)
    aim_at(headset, visit, "left", panel["vr_vignette"])
    headset.set("left", trigger=1)
    headset.settle(visit)
    aim_at(headset, visit, "left", panel["vr_travel=blink"])  # far past the slider's end
    headset.set("left", trigger=0)
    headset.settle(visit)
    assert saved(vitrine) == {"vr_seated": True, "vr_vignette": 0}

    for is_open in (False, True):
        for down in (True, False):
            headset.set("left", menu=down)
            headset.settle(visit)
        assert visit.ask("menu")["open"] == is_open


def test_a_teleport_is_drawn_and_lands_only_on_clear_floor(headset, room):
    headset.monado.scale_percent = 40
    headset.set("left", active=False)
    visit = headset.enter(room, "--set", "vr_stick=teleport")

    def throw(at):
        headset.aim("right", at=at)
        headset.set("right", stick=(0, 1))
        seen = amber(headset.eyes(visit)[0])[:340].sum()  # above the controller's own light
        headset.set("right", stick=(0, 0))
        return seen, visit.ask("wait 1; wait 1; wait 30; wait 1; status")

    refused, stayed = throw(at=(0, 1.2, -4))  # at the cube's plinth
    assert spot(stayed) == approx((0, -3), abs=0.01)
    offered, _ = throw(at=(-1.5, 1.1, -4))
    assert offered > refused + 100
    landed = arrival(visit)
    assert landed["x"] > 1 and landed["z"] > -0.5 and landed["yaw"] == approx(0, abs=0.01)


def test_stepping_into_a_wall_fades_the_view_and_never_pushes_the_head(headset, room):
    visit = headset.enter(room)
    visit.send("pose 0 4 0")
    before = headset.settle(visit)
    assert np.mean(headset.eyes(visit)[0]) > 60
    headset.look((0, 1.6, -1.2), (0, 1.6, -2))
    assert headset.settle(visit)["z"] == approx(before["z"] + 1.2, abs=0.01)
    assert np.max(headset.eyes(visit, lit=False)[0]) == 0
    headset.look((0, 1.6, 0), (0, 1.6, -1))
    assert spot(headset.settle(visit)) == approx(spot(before), abs=0.01)
    assert np.mean(headset.eyes(visit)[0]) > 60


def test_the_menu_stands_before_a_railing_that_would_hide_it(vitrine, tmp_path):
    lesson = tmp_path / "lesson.toml"
    lesson.write_text("surround = 'dusk'\n[[exhibit]]\nid = 'quadric'\nkind = 'quadric'\n")
    eye, menu = vitrine.script(
        "goto quadric; wait 60; status; menu open", lesson, "--mode=fps",
        "--set", "sv_eye_height=1.15",
    )
    x, _, z = menu["controls"]["mode=fps"]
    assert np.hypot(x - eye["x"], z - eye["z"]) < 0.65
