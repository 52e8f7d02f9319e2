"""The plain surround, and `vitrine plot`."""

import math

import numpy as np
import pytest
from PIL import Image

PLOT = """
[[exhibit]]
id = "{id}"
title = "A saddle"
formula = 'z = a x y'
params = {{ a = {{ value = 1, min = 0.5, max = 1.5 }} }}
"""
TOUR = "[[tour]]\n[[tour.step]]\nexhibit = 'p'\ntext = 'Some words for the bar.'\n"


def plain_file(folder, ids="p", head="", foot=""):
    file = folder / "plain.toml"
    file.write_text(f"surround = 'plain'\n{head}\n{''.join(PLOT.format(id=i) for i in ids)}{foot}")
    return file


def picture(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


def seen_from(eye, point):
    """Across, up and ahead."""
    yaw, pitch = math.radians(eye["yaw"]), math.radians(eye["pitch"])
    ahead = np.array(
        (math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch))
    )
    right = np.array((-math.cos(yaw), 0, math.sin(yaw)))
    offset = np.subtract(point, (eye["x"], eye["y"], eye["z"]))
    return offset @ right, offset @ np.cross(right, ahead), offset @ ahead


def pixel_of(eye, point, size):
    across, up, ahead = seen_from(eye, point)
    scale = size[1] / 2 / math.tan(math.radians(eye["fov"] / 2)) / ahead
    return size[0] / 2 + scale * across, size[1] / 2 - scale * up


def bands(marked):
    """The first and the last index of each run of marks."""
    edges = np.flatnonzero(np.diff(np.r_[0, marked, 0]))
    return edges.reshape(-1, 2) - (0, 1)


@pytest.mark.parametrize("mode", ["orbit", "fps"])
@pytest.mark.parametrize("size", [(640, 360), (480, 360), (390, 844)])
def test_the_plot_is_large_and_its_controls_are_docked(vitrine, tmp_path, mode, size):
    eye, plot = vitrine.script(
        "screenshot view.png; status; inspect p", plain_file(tmp_path), f"--mode={mode}",
        size="%dx%d" % size,
    )
    assert eye["focus"] == "p"
    view = picture(tmp_path / "view.png")
    assert view[0, 0].tolist() == view[-1, -1].tolist() == [255, 255, 255]
    inked = view.min(axis=2) < 250

    slider = plot["controls"]["sliders"]["a"]
    (left, y), (right, other_y) = (pixel_of(eye, slider[end], size) for end in ("from", "to"))
    assert y == pytest.approx(other_y, abs=0.5)
    assert seen_from(eye, slider["from"])[2] == pytest.approx(seen_from(eye, slider["to"])[2], 1e-2)
    assert 0 < left < right < size[0] and 0 < y < size[1]

    if size[0] > size[1]:
        first, last = bands(inked.any(axis=0))[0]
        assert first < left and right < last < 0.35 * size[0]
        rows = bands(inked[:, last + 1:].any(axis=1))[1:]  # without the equation
        assert rows[-1, 1] - rows[0, 0] >= 0.6 * size[1]
    else:
        panels = bands(inked.mean(axis=1) > 0.9)[0, 0]
        assert 0.5 * size[1] < panels < y
        assert np.ptp(np.flatnonzero(inked[size[1] // 8:panels - 10].any(axis=0))) > 0.8 * size[0]


def test_a_docked_slider_is_worked_from_any_side(vitrine, tmp_path):
    size = (640, 360)
    visit = vitrine.start(plain_file(tmp_path), "--headless", size="%dx%d" % size)

    def end_of_slider():
        slider = visit.ask("wait 1; inspect p")["controls"]["sliders"]["a"]
        return pixel_of(visit.status(), slider["to"], size)

    before = end_of_slider()
    visit.send("pose 2 0 -90 -20")
    assert end_of_slider() == pytest.approx(before, abs=1)
    assert visit.ask("click %d %d; wait 2; inspect p" % before)["params"]["a"] > 1.4


def test_the_controls_keep_above_a_tours_bar(vitrine, tmp_path):
    file = plain_file(tmp_path, foot=TOUR)
    vitrine.script("tour start; wait 120; screenshot view.png", file, size="390x844")
    view = picture(tmp_path / "view.png")
    bar = bands((view.max(axis=2) < 120).mean(axis=1) > 0.9)[0, 0]
    assert bar > 600
    assert view[bar - 6].min() == 255
    assert view[bar - 30, 195].min() < 250


def test_the_plot_in_focus_has_the_view_to_itself(vitrine, tmp_path):
    file = plain_file(tmp_path, ids="pqr")
    overview, _ = vitrine.script(
        "status; goto q; wait 200; screenshot of_three.png bare; status", file
    )
    assert overview["focus"] is None
    clicked = vitrine.script("wait 1; click 100 695; wait 200; status", file, size="1280x720")
    assert clicked[-1]["focus"] == "r"
    vitrine.script("screenshot alone.png bare", plain_file(tmp_path))
    difference = picture(tmp_path / "of_three.png") - picture(tmp_path / "alone.png")
    assert np.abs(difference).mean() < 0.5


def test_the_dark_theme_is_dark(vitrine, tmp_path):
    vitrine.script("screenshot view.png", plain_file(tmp_path, head="theme = 'dark'"))
    view = picture(tmp_path / "view.png")
    assert view[0, 0].tolist() == view[-1, -1].tolist()
    assert view[0, 0].max() < 48 and view.max() > 200


def test_what_does_not_suit_the_surround_is_reported(vitrine, tmp_path):
    walled = plain_file(tmp_path, head="plan.rows = ['###', '#.#', '###']")
    assert "the plain surround has no walls" in vitrine.run("check", walled).stderr
    walled.write_text("theme = 'dark'\n" + PLOT.format(id="p"))
    assert ":1:9: warning: only the plain surround" in vitrine.run("check", walled).stderr


def test_formulas_are_plotted_from_the_command_line(vitrine):
    plot, eye = vitrine.script("reload; inspect plot; status", "plot", "-x^2", "(1, 2, 3)")[-2:]
    assert list(plot["objects"]) == ["A", "B"]
    assert plot["objects"]["B"]["value"] == [1, 2, 3]
    assert "field" in plot["controls"]
    assert eye["focus"] == "plot"


def test_a_bad_formula_is_named_with_its_character(vitrine):
    result = vitrine.run("plot", "z = 1", "z = θ x )", "--headless")
    assert result.returncode == 1
    assert result.stderr.startswith("vitrine plot: argument 2 'z = θ x )', character 9: ")


def test_plot_alone_is_a_folder(vitrine, tmp_path):
    assert "vitrine plot 'z = x y'" in vitrine.run("plot", "--headless").stderr
    (tmp_path / "plot").mkdir()
    (tmp_path / "plot/exhibition.toml").write_text(PLOT.format(id="from-the-folder"))
    assert vitrine.script("inspect from-the-folder", "plot")[0]["title"] == "A saddle"


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_mouse_drags_a_docked_slider_and_turns_the_plot(vitrine, desktop, tmp_path, mode):
    size = (640, 360)
    visit, window = desktop.open(
        vitrine, plain_file(tmp_path), f"--mode={mode}", size="%dx%d" % size
    )

    def drag(start, end):
        for step in (start, "mousedown", end, "mouseup"):
            desktop.xdotool(step, 1) if isinstance(step, str) else window.point_at(*step)
            visit.ask("wait 3; status")

    before = visit.ask("wait 2; inspect p")
    eye = visit.status()
    drag(*(pixel_of(eye, before["controls"]["sliders"]["a"][at], size) for at in ("knob", "to")))
    visit.until(lambda plot: plot["params"]["a"] > 1.4, "wait 1; inspect p")
    x, y = pixel_of(eye, np.add(before["min"], before["max"]) / 2, size)
    drag((x, y), (x + 60, y))
    after = visit.ask("inspect p")
    assert after["camera"]["azimuth"] < before["camera"]["azimuth"] - 10
    assert visit.status()["yaw"] == pytest.approx(eye["yaw"])


def test_in_a_headset_it_stands_over_a_floor_with_its_panels(headset, tmp_path):
    visit = headset.enter(plain_file(tmp_path))
    knob, end = (visit.ask("inspect p")["controls"]["sliders"]["a"][at] for at in ("knob", "to"))
    across, _, ahead = seen_from(visit.status(), knob)
    assert 1 < ahead < 2 and abs(math.degrees(math.atan2(across, ahead))) < 40
    visit.ask("screenshot view.png; status")
    assert 220 < picture(tmp_path / "view.png")[-1, 0].max() < 245
    headset.aim("right", at=headset.place_of(visit, end))
    headset.settle(visit)
    headset.click(visit, "right")
    visit.until(lambda plot: plot["params"]["a"] > 1.4, "wait 1; inspect p")
