"""The tape, the slicing plane and the lamp, in the real program."""

import math

import pytest
from PIL import Image

from pieces import write_room
from tool_pieces import STUDY, on_front, shares

# The view makes room for a tool at once, so that a pixel stays on its point of the piece.
WITHOUT_GLIDES = ("--set", "cl_reduced_motion=on")


@pytest.fixture
def study(tmp_path):
    return write_room(tmp_path / "study", STUDY)


def press(visit, key):
    x, y = visit.until(lambda bar: key in bar["pixels"], "wait 1; bar")["pixels"][key]
    visit.send(f"click {x} {y}; wait 1")


def test_a_kiosk_measures_cuts_lights_and_starts_afresh(vitrine, study):
    visit = vitrine.start(study, "--headless", "--kiosk", "--mode=fps")

    def look(commands):
        visit.ask(f"{commands}; wait 150; screenshot look.png bare; status")
        return shares(Image.open(vitrine.folder / "look.png"))

    red, face = look("tour start; tour go 3")
    assert red > 0.05 and face < 0.002
    assert look("tour go 1")[1] > red / 2
    assert max(look("tour go 2")) < 0.002

    visit.send("tour stop; goto flag; wait 200")
    reply = visit.ask("measure flag 110 60 150 100")
    assert visit.ask("wait 60; measure flag 110 60 150 100") == reply  # the view has not moved
    assert reply["length"] == pytest.approx(math.dist(*reply["points"]), rel=1e-4)

    visit.send("goto cube; wait 200")
    press(visit, "slice")
    assert visit.ask("inspect cube")["area"] == pytest.approx(0.08**2)
    reply = visit.ask("wait 60; measure cube 125 70 150 95")
    assert reply["length"] == pytest.approx(math.dist(*reply["points"]) / 10, rel=1e-4)
    assert [z for _, _, z in reply["points"]] == pytest.approx([1, 1], abs=1e-5)

    before = visit.ask("state save kept.json; state")["exhibits"]["cube"]
    after = visit.ask("wait 36000; state")["exhibits"]["cube"]
    assert (after["tool"], after["tape"], after["slice"]) == (None, None, None)
    assert visit.ask("state load kept.json; state")["exhibits"]["cube"] == before


def test_a_mouse_lays_the_tape_and_keys_move_the_lamp(vitrine, desktop, study):
    visit, window = desktop.open(vitrine, study, "--mode=orbit", *WITHOUT_GLIDES)
    visit.send("goto cube")
    visit.until(lambda status: not status["gliding"])
    press(visit, "measure")

    def cube(accept):
        return visit.until(accept, "wait 1; inspect cube")

    for ends, (x, y) in enumerate([(120, 70), (150, 95)], 1):
        window.point_at(x, y)
        visit.until(lambda status: status["hover"] == "cube")
        desktop.xdotool("click", 1)
        laid = cube(lambda reply: len(reply["tape"]) == ends and reply["tape"][0][0] > 0)
    desktop.xdotool("mousedown", 1)
    visit.ask("wait 1; wait 1; status")
    window.point_at(5, 90)
    cube(lambda reply: reply["tape"][1][0] == 0 and reply["tape"][0] == laid["tape"][0])
    desktop.xdotool("mouseup", 1)

    press(visit, "done")
    press(visit, "light")
    lit = cube(lambda reply: "lamp" in reply["handles"])
    mark = None
    for _ in range(12):
        desktop.xdotool("key", "c")
        mark = visit.until(lambda status: status["mark"] != mark)["mark"]
        if mark and math.dist(mark, lit["handles"]["lamp"]) < 0.01:
            break
    desktop.xdotool("key", "Right")
    cube(lambda reply: reply["lamp"][0] > lit["lamp"][0])


def test_a_controller_moves_the_cut_and_measures_with_a_trembling_hand(headset, study):
    visit = headset.enter(study, *WITHOUT_GLIDES)
    visit.send("goto cube")
    visit.until(lambda status: not status["gliding"])

    def stroke(*points):
        for point in points:
            headset.aim("right", at=headset.place_of(visit, point))
            headset.settle(visit)
            headset.set("right", trigger=1)
            headset.settle(visit)
        headset.set("right", trigger=0)
        return visit.ask("wait 1; wait 1; wait 1; inspect cube")

    def key(name):
        bar = visit.until(lambda bar: name in bar["controls"], "wait 1; bar")
        return stroke(bar["controls"][name])

    cube = key("measure")
    for across in (0.3, 0.8):
        cube = stroke(on_front(cube, across, 0.6), on_front(cube, across + 0.001, 0.6))
    assert cube["length"] == pytest.approx(0.04, rel=0.01) and cube["turned"] == 0

    x, y, z = key("slice")["handles"]["slice_depth"]
    assert stroke((x, y, z), (x, y, z + 0.2))["slice"] == pytest.approx([0, 0, 0.75], abs=0.02)
    assert all(shares(eye)[1] > 0.005 for eye in headset.eyes(visit))
