"""Annotations on models and pictures, in the real program."""

import numpy as np
import pytest
from PIL import Image

from pieces import ROOM, write_room

NOTES = ROOM.replace("height = 0.8\n", """height = 0.8
annotations = [
  { at = [0.5, 0.5, 1], text = "The *front*" },
  { at = [0.5, 0.5, 0], text = "The back" },
  { at = [0.5, 1, 0.5], text = "The lid", from = [0.5, 9, 0.5] },
]
""") + """annotations = [{ at = [0.5, 0.5], text = "The seam" },
               { at = [0.3, 0.8], text = "Only blue", width = 0.1 }]

[[tour]]
id = "notes"
[[tour.step]]
exhibit = "cube"
annotation = 2
[[tour.step]]
title = "All of it"
[[tour.step]]
exhibit = "flag"
annotation = 2
"""


@pytest.fixture
def notes(tmp_path):
    return write_room(tmp_path / "notes", NOTES)


def in_sight(reply):
    return [marker["text"] for marker in reply["markers"] if marker["visible"]]


def middle_of(vitrine, name):
    picture = np.array(Image.open(vitrine.folder / name).convert("RGB"))
    return picture[90, 100].tolist()


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_model_turns_its_back_to_show_an_annotation_there(vitrine, notes, mode):
    visit = vitrine.start(notes, "--headless", f"--mode={mode}")
    assert visit.ask("inspect cube")["markers"] == []
    shown = in_sight(visit.ask("goto cube; wait 200; inspect cube"))
    assert "The *front*" in shown and "The back" not in shown
    pose = visit.status()

    turned = visit.ask("param cube annotation 2; wait 2; inspect cube")
    assert "The back" in in_sight(turned) and "The *front*" not in in_sight(turned)
    assert turned["params"] == {"annotation": 2}
    assert "The back" in visit.ask("reader")["text"]
    assert visit.status()["z"] == pose["z"]

    left = visit.ask("goto flag; wait 200; inspect cube")
    assert left["params"] == {"annotation": 0} and left["markers"] == []


def test_a_click_on_a_marker_looks_into_the_picture(vitrine, notes):
    visit = vitrine.start(notes, "--headless", "--mode=fps")
    visit.ask("goto flag; wait 200; screenshot markers.png; status")
    red, green, blue = np.array(Image.open(vitrine.folder / "markers.png").convert("RGB")).T
    on_green = (green > 250) & (red < 5) & (blue < 5)
    columns, rows = np.nonzero(on_green)
    visit.send(f"click {(columns.min() + columns.max()) // 2} {rows.max()}; wait 2")
    assert visit.ask("inspect flag")["params"] == {"annotation": 1}
    assert "The seam" in visit.ask("reader")["text"]
    visit.ask("param flag annotation 2; wait 60; screenshot blue.png; status")
    assert middle_of(vitrine, "blue.png") == pytest.approx([0, 0, 255], abs=3)
    assert visit.ask("zoom flag; wait 2; inspect flag")["params"] == {"annotation": 0}


def test_a_tour_and_a_saved_state_open_annotations(vitrine, notes):
    first, second, third, loaded = vitrine.script(
        "tour start notes; wait 200; inspect cube; tour next; wait 200; inspect cube; tour next; "
        "wait 200; inspect flag; state save kept.json; goto cube; state load kept.json; wait 2; "
        "inspect flag", notes)
    assert [reply["params"]["annotation"] for reply in (first, second, third, loaded)] == [
        2, 0, 2, 2]


@pytest.mark.parametrize("annotation, words", [
    ("{ at = [120, 80], text = 'In pixels' }", "from 0 to 1"),
    ("{ text = 'Nowhere' }", "at = [0.4, 0.3]"),
])
def test_a_wrong_place_on_a_picture_is_named(vitrine, tmp_path, annotation, words):
    result = vitrine.run("check", write_room(tmp_path, f"{ROOM}annotations = [{annotation}]\n"))
    assert result.returncode != 0 and words in result.stderr


def test_a_controller_opens_an_annotation(headset, notes):
    visit = headset.enter(notes)
    visit.send("goto cube")
    headset.settle(visit)
    front = visit.ask("inspect cube")["markers"][0]["at"]
    headset.aim("right", at=headset.place_of(visit, front))
    headset.settle(visit)
    headset.click(visit, "right")
    visit.until(lambda reply: reply["params"] == {"annotation": 1}, "wait 2; inspect cube")
