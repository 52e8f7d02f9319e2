"""Pointing, gliding, walking and turning with Monado's controllers."""

import pytest
from pytest import approx

RADIUS = 0.45


def spot(status):
    return status["x"], status["z"]


def aim_at_exhibit(headset, visit, hand, exhibit):
    box = visit.ask(f"inspect {exhibit}")
    centre = [(low + high) / 2 for low, high in zip(box["min"], box["max"])]
    headset.aim(hand, at=headset.place_of(visit, centre))
    assert headset.settle(visit)["hover"] == exhibit


def arrival(visit):
    return visit.until(lambda status: status["arrivals"] == 1, "wait 15; status")


def flick(headset, visit, hand, direction):
    for x in (direction, 0):
        headset.set(hand, stick=(x, 0))
        status = headset.settle(visit)
    return status


def test_a_click_arrives_at_the_same_spot_by_controller_as_by_reticle(headset, vitrine, room):
    [by_reticle] = vitrine.script("pose 0 -3 0 -4; click; wait 90; status", room, "--mode=fps")
    assert by_reticle["focus"] == "cube"

    # The head must arrive, wherever in the play area its wearer stands.
    visit = headset.enter(room)
    headset.look((0.7, 1.7, 0.4), (0.7, 1.7, -1))
    headset.set("left", active=False)
    headset.set("right", position=(0.9, 1.3, 0.1))
    assert spot(headset.settle(visit)) == approx((-0.7, -3.4), abs=0.01)
    aim_at_exhibit(headset, visit, "right", "cube")
    headset.click(visit, "right")
    arrived = arrival(visit)

    assert (arrived["focus"], arrived["cancelled"], arrived["yaw"]) == ("cube", False, approx(0))
    assert spot(arrived) == approx(spot(by_reticle), abs=0.01)
    assert "warning" not in visit.errors  # such as that a make's bindings were refused


@pytest.mark.parametrize("margin", [0, 0.75])
def test_the_stick_walks_up_to_the_clamp_and_no_further(headset, room, margin):
    visit = headset.enter(room, "--set", f"sv_soft_margin={margin}")
    headset.set("left", stick=(0.1, -0.1))
    assert spot(visit.ask("wait 20; status")) == approx((0, -3), abs=1e-6), "drift is no input"

    edge = -5 + RADIUS
    headset.set("left", stick=(0, -1))
    visit.until(lambda status: status["z"] < edge + 0.05, "wait 15; status")
    x, z = spot(visit.ask("wait 45; status"))
    assert x == approx(0, abs=1e-3)
    assert edge - 1e-3 <= z < edge + 0.05


def test_a_flick_turns_once_about_the_head(headset, room):
    visit = headset.enter(room)
    headset.look((0.5, 1.6, 0.5), (0.5, 1.6, -1))
    before = headset.settle(visit)
    headset.set("right", stick=(1, 0))
    headset.settle(visit)
    held = visit.ask("wait 30; status")
    assert held["yaw"] == approx(-30, abs=0.01)
    assert spot(held) == approx(spot(before), abs=1e-3)
    flick(headset, visit, "right", 0)
    assert flick(headset, visit, "right", -1)["yaw"] == approx(0, abs=0.01)


def test_a_seated_visitor_with_only_the_left_controller_picks_turns_and_walks(headset, room):
    headset.look((0, 1.15, 0), (0, 1.15, -1))
    headset.set("right", active=False)
    headset.set("left", position=(-0.2, 0.8, -0.3))
    visit = headset.enter(room)
    assert headset.settle(visit)["y"] == approx(1.15, abs=0.01)

    aim_at_exhibit(headset, visit, "left", "flag")
    headset.click(visit, "left")
    arrived = arrival(visit)
    assert arrived["focus"] == "flag"
    assert flick(headset, visit, "left", -1)["yaw"] == approx(arrived["yaw"] + 30, abs=0.01)
    headset.set("left", stick=(0, -1))
    visit.until(lambda status: status["z"] < arrived["z"] - 0.3)


def test_the_trigger_alone_travels_to_a_spot_on_the_floor(headset, room):
    visit = headset.enter(room)
    headset.aim("right", at=headset.place_of(visit, (-2, 0, -1)))
    headset.settle(visit)
    headset.click(visit, "right")
    assert spot(arrival(visit)) == approx((-2, -1), abs=0.02)


@pytest.mark.parametrize("cause", ["another program", "input withheld", "controller off"])
def test_a_press_that_is_interrupted_is_no_click(headset, room, cause):
    visit = headset.enter(room)
    headset.set("left", active=False)
    aim_at_exhibit(headset, visit, "right", "cube")
    headset.set("right", trigger=1)
    headset.settle(visit)

    if cause == "another program":
        other = headset.enter(room)
        visit.until(lambda status: status["xr"] != "focused")
    elif cause == "input withheld":
        headset.monado.toggle_input(visit)
    else:
        headset.set("right", active=False)
    visit.until(lambda status: status["hover"] is None)

    headset.set("right", trigger=0, active=True)
    if cause == "another program":
        other.close()
    elif cause == "input withheld":
        headset.monado.toggle_input(visit)
    back = visit.until(lambda status: status["hover"] == "cube")
    assert (back["xr"], back["focus"], back["arrivals"]) == ("focused", None, 0)
    headset.click(visit, "right")
    assert arrival(visit)["focus"] == "cube"
