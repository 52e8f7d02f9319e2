"""Plots of several objects in the real program."""

import math

import numpy as np
import pytest

from test_calculus import POSE, SIZE, go_to, pixel_of

PLOT = """surround = "dusk"
[[exhibit]]
id = "plot"
resolution = 16
range = [-3, 3]
draw = [
  { id = "S", formula = 'x^2 + y^2 + z^2 = 4', color = "#00FF00", label = '$S$' },
  { id = "P", point = '(0, 0, 0)', drag = true },
  { id = "v", vector = '2P' },
  { id = "Q", flux = '<a x, 0, 0>', over = "S", hidden = true },
]
[[tour]]
step = [{ exhibit = "plot", hide = ["S"], reveal = ["Q"], camera = { azimuth = -60 } }]
"""


@pytest.fixture
def plot(tmp_path):
    file = tmp_path / "plot.toml"
    file.write_text(PLOT)
    return file


def handle_the_plot(visit, aim_at, set_pressed):
    """The one script that every kind of pointer follows."""

    def expect(accept):
        return visit.until(accept, "wait 1; inspect plot")

    def drag(start, end):
        aim_at(start)
        set_pressed(True)
        aim_at(end)
        set_pressed(False)

    eye = visit.status()
    opening = visit.ask("inspect plot")
    centre = np.array(opening["controls"]["points"]["P"])
    drag(centre, centre + (0, 0.4, 0))  # through the sphere that holds it
    objects = expect(lambda reply: reply["objects"]["P"]["value"][2] > 0.5)["objects"]
    assert objects["v"]["value"] == [2 * part for part in objects["P"]["value"]]

    drag(centre - (0, 0.2, 0), centre - (0, 0.7, 0))
    turned = expect(lambda reply: reply["camera"]["elevation"] > opening["camera"]["elevation"] + 9)
    assert turned["controls"]["legend"]["S"] == pytest.approx(
        opening["controls"]["legend"]["S"], abs=0.02)
    after = visit.status()
    assert [after[key] for key in POSE] == pytest.approx([eye[key] for key in POSE], abs=1e-3)

    aim_at(turned["controls"]["legend"]["S"])
    set_pressed(True)
    set_pressed(False)
    expect(lambda reply: reply["objects"]["S"]["hidden"])


def test_a_mouse_drags_a_point_turns_the_plot_and_hides_an_object(vitrine, desktop, plot):
    visit, window = desktop.open(vitrine, plot, "--mode=orbit", size="%dx%d" % SIZE)
    eye = go_to(visit, "plot")

    def aim_at(point):
        window.point_at(*pixel_of(eye, point))
        visit.ask("wait 3; status")

    def set_pressed(pressed):
        desktop.xdotool("mousedown" if pressed else "mouseup", 1)
        visit.ask("wait 3; status")

    handle_the_plot(visit, aim_at, set_pressed)


def test_a_controller_does_the_same(headset, plot):
    visit = headset.enter(plot)
    go_to(visit, "plot")

    def aim_at(point):
        headset.aim("right", at=headset.place_of(visit, point))
        headset.settle(visit)

    def set_pressed(pressed):
        headset.set("right", trigger=float(pressed))
        headset.settle(visit)

    handle_the_plot(visit, aim_at, set_pressed)


def test_a_step_survives_a_saved_state_and_a_reload(vitrine, plot):
    script = (
        "tour start; wait 120; param plot a 3; wait 1; inspect plot; state save visit.json; "
        "tour stop; param plot a 1; state load visit.json; wait 60; inspect plot; "
        "reload; wait 60; inspect plot"
    )
    replies = [reply for reply in vitrine.script(script, plot) if "objects" in reply]
    # A reload shows the step as it is written, and so puts the slider back.
    assert [reply["objects"]["Q"]["value"] / math.pi for reply in replies] == pytest.approx(
        [32, 32, 32 / 3], rel=1e-6)
    for reply in replies:
        assert (reply["objects"]["S"]["hidden"], reply["objects"]["Q"]["hidden"]) == (True, False)
        assert reply["camera"]["azimuth"] == -60


def test_the_handout_gives_the_objects_that_are_shown(vitrine, plot):
    plot.write_text(PLOT.replace(", hidden = true", ""))
    result = vitrine.run("handout", plot, "out", "--size=64x36")
    assert result.returncode == 0, result.stderr
    assert "33.5103" in (plot.parent / "out/index.html").read_text()


def test_a_lone_function_of_three_variables_is_fitted_to_its_constraint(vitrine, tmp_path):
    (tmp_path / "lagrange.toml").write_text(
        "[[exhibit]]\nid = 'f'\nformula = 'f(x,y,z) = x + 2y + 3z'\n"
        "constraint = 'x^2 + y^2 + z^2 = 14'\nresolution = 16\n")
    [reply] = vitrine.script("inspect f", "lagrange.toml")
    assert [round(reply[end]["value"], 6) for end in ("least", "greatest")] == [-14, 14]
