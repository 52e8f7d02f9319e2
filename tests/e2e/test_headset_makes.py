"""Where real headsets and runtimes differ from Monado's simulated one."""

import numpy as np
import pytest
from pytest import approx

from harness import until
from headset import EYE_SIZE, OPEN_HAND, PINCH
from test_headset_comfort import CUBE, QUICK_GAZE, arrival, curl
from test_headset_life_cycle import quirks  # noqa: F401
from test_headset_pictures import PIXELS_PER_TANGENT

SEATED = ("--set", "vr_seated=on")


def eye(status):
    return [status[key] for key in ("x", "y", "z", "yaw")]


def test_a_bare_hand_that_is_reported_as_the_simple_controller_pinches(
    headset, quirks, room  # noqa: F811
):
    quirks.add("simple_controllers")
    headset.set("left", active=False)
    headset.set("right", hand_tracked=True)
    visit = headset.enter(room, env=quirks.env)
    headset.reach(visit, CUBE)
    visit.until(lambda status: status["hover"] == "cube")
    curl(headset, visit, PINCH, OPEN_HAND)
    assert arrival(visit)["focus"] == "cube"


def test_controllers_that_lie_untracked_make_way_for_the_gaze(headset, quirks, room):  # noqa: F811
    for hand in headset.hands:
        headset.aim(hand, origin=(0, 1, 1), at=(0, 1, 2))
    visit = headset.enter(room, *QUICK_GAZE, env=quirks.env)
    quirks.add("untracked_controllers")
    headset.look(headset.head_position, headset.place_of(visit, CUBE))
    assert arrival(visit)["focus"] == "cube"


@pytest.mark.parametrize("sign", ["nobody_sensed", "none"])
def test_the_visit_starts_when_the_headset_is_put_on(headset, quirks, room, sign):  # noqa: F811
    quirks.add(sign)
    desk = 1.1 if sign == "nobody_sensed" else 0.8
    headset.look((0.6, desk, 0.3), at=(5, desk, 0.3))
    visit = headset.enter(room, *SEATED, env=quirks.env)
    headset.settle(visit)
    headset.look((0, 1.2, 0), at=(0, 1.2, -1))
    headset.settle(visit)
    quirks.remove(sign)
    visit.until(lambda status: eye(status) == approx([0, 1.7, -3, 0], abs=0.01))


def test_recentring_measures_a_seated_wearer_again(headset, room):
    visit = headset.enter(room, *SEATED)
    headset.look((0, 1.2, 0), at=(0, 1.2, -1))
    assert headset.settle(visit)["y"] == approx(1.3, abs=0.01)
    headset.monado.recentre()
    visit.until(lambda status: eye(status) == approx([0, 1.7, -3, 0], abs=0.01))


@pytest.mark.parametrize("quirk", ["no_depth_swapchain", "no_depth_layer"])
def test_refused_depth_is_done_without(headset, quirks, room, quirk):  # noqa: F811
    quirks.add(quirk)
    visit = headset.enter(room, env=quirks.env)
    until(lambda: all(np.mean(picture) > 60 for picture in headset.eyes(visit)))
    assert quirks.last_frame() == [1]
    assert visit.errors.count("refused our depth") == 1


def test_faults_that_pass_do_not_end_the_visit(headset, quirks, room):  # noqa: F811
    visit = headset.enter(room, env=quirks.env)
    before = eye(headset.settle(visit))
    for quirk in ("zero_pose", "time_refused"):
        quirks.add(quirk)
        assert eye(headset.settle(visit)) == approx(before), quirk
        quirks.remove(quirk)
    quirks.add("no_haptics")
    headset.aim("right", at=headset.place_of(visit, CUBE))
    status = headset.settle(visit)
    assert (status["mode"], status["hover"], quirks.last_frame()[0]) == ("vr", "cube", 1)


def test_the_vignette_is_centred_on_canted_displays(headset, quirks, room):  # noqa: F811
    quirks.add("canted")
    visit = headset.enter(room, "--set", "vr_vignette=1", env=quirks.env)
    visit.send("pose 0 -4.55 0")  # with its back to the wall, so that walking changes nothing else
    clear = headset.eyes(visit)
    headset.set("left", stick=(0, -1))
    visit.ask("wait 15; status")
    inwards = PIXELS_PER_TANGENT * np.tan(np.radians(10))
    for before, after, shift in zip(clear, headset.eyes(visit), (inwards, -inwards)):
        ratio = np.asarray(after.convert("L")) / np.maximum(before.convert("L"), 1)
        columns = np.nonzero(ratio[150:200] > 0.8)[1]
        assert np.ptp(columns) < EYE_SIZE[0] * 0.75
        assert columns.mean() == approx(EYE_SIZE[0] / 2 + shift, abs=15)
