"""Runtimes that are missing, poorer than Monado, or lost."""

import subprocess
from pathlib import Path

import pytest
from pytest import approx

from harness import until


class Quirks:
    """Switches those of runtime_quirks.c."""

    def __init__(self, folder):
        self.folder = folder
        library = folder / "quirks.so"
        source = Path(__file__).with_name("runtime_quirks.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-Wall", source, "-o", library], check=True)
        self.env = {"LD_PRELOAD": str(library), "RUNTIME_QUIRKS": str(folder)}

    def add(self, quirk):
        (self.folder / quirk).touch()

    def remove(self, quirk):
        (self.folder / quirk).unlink()

    def last_frame(self):
        """Its number of layers, then the nearZ and farZ of its depth."""
        whole_lines = (self.folder / "frames").read_text().split("\n")[:-1]
        return [float(word) for word in whole_lines[-1].split()]


@pytest.fixture
def quirks(tmp_path_factory):
    return Quirks(tmp_path_factory.mktemp("quirks"))


def own_lines(errors):
    return [line for line in errors.splitlines() if line.startswith("vitrine:")]


def test_no_runtime_is_one_sentence(vitrine, room):
    nowhere = {"XR_RUNTIME_JSON": str(room.with_name("no-runtime.json"))}
    result = vitrine.run(room, "--mode=vr", "--headless", "--exec", "status", env=nowhere)
    assert (result.returncode, result.stdout) == (1, "")
    [sentence] = result.stderr.splitlines()
    assert "OpenXR runtime" in sentence and "--mode=fps" in sentence


def test_a_runtime_that_is_not_started_is_no_runtime(headset, room):
    visit = headset.launch(room, "--mode=vr", "--headless")
    assert visit.ended() == 1
    [sentence] = own_lines(visit.errors)
    assert "start your headset's software" in sentence


def test_no_headset_is_one_sentence(headset, quirks, room):
    quirks.add("no_headset")
    headset.switch_on()
    visit = headset.launch(room, "--mode=vr", "--headless", env=quirks.env)
    assert visit.ended() == 1
    [sentence] = own_lines(visit.errors)
    assert "no headset; connect one" in sentence


def test_leaving_by_the_runtimes_menu_ends_the_program_cleanly(headset, quirks, room):
    visit = headset.enter(room, env=quirks.env)
    quirks.add("exit_from_menu")
    assert visit.ended() == 0


def test_depth_is_submitted_reversed_and_frames_that_cannot_be_drawn_are_empty(
    headset, quirks, room
):
    visit = headset.enter(room, env=quirks.env)
    for quirk in ("asleep", "busy_images", "no_orientation"):
        quirks.add(quirk)
        assert headset.settle(visit)["yaw"] == approx(0)
        assert quirks.last_frame() == [0], quirk
        quirks.remove(quirk)
        headset.settle(visit)
        assert quirks.last_frame() == approx([1, 200, 0.1]), quirk


def test_a_head_whose_position_is_lost_still_turns(headset, quirks, room):
    visit = headset.enter(room, env=quirks.env)
    quirks.add("no_position")
    headset.look((1, 1, 1), (0, 1, 1))
    status = headset.settle(visit)
    assert [status[key] for key in ("x", "y", "z", "yaw")] == approx([0, 1.6, -3, 90], abs=0.01)
    assert quirks.last_frame()[0] == 1


def test_with_no_stage_the_floor_is_guessed_and_recentring_moves_nobody(headset, quirks, room):
    quirks.add("no_stage")
    visit = headset.enter(room, env=quirks.env)
    assert headset.settle(visit)["y"] == approx(1.6, abs=0.01)
    headset.look((0.5, 1.6, 0), (-0.5, 1.6, -1))
    before = headset.settle(visit)
    assert (before["x"], before["yaw"]) == approx((-0.5, 45), abs=0.01)

    headset.monado.recentre()
    after = visit.ask("wait 30; status")
    for key in ("x", "y", "z", "yaw"):
        assert after[key] == approx(before[key], abs=0.01)
    headset.look((0.5, 1.6, -1), (-0.5, 1.6, -2))
    until(lambda: headset.settle(visit)["z"] == approx(before["z"] + 1, abs=0.01))


def test_what_the_lenses_hide_is_not_drawn(headset, quirks, room):
    quirks.add("lenses")
    visit = headset.enter(room, env=quirks.env)

    def lit_halves():
        eyes = headset.eyes(visit, lit=False)
        spots = [(eyes[0].width // 2, eyes[0].height * quarters // 4) for quarters in (1, 3)]
        return [[any(eye.getpixel(spot)) for spot in spots] for eye in eyes]

    until(lit_halves, [[False, True], [True, False]].__eq__)
