"""Live plots on a published site, against the program itself."""

import json
import math
from urllib.parse import parse_qs, quote

import numpy as np
import pytest
from PIL import Image

from harness import ROOT, until
from sites import manifest_of
from test_plots import PLOT
from test_web_headset import SIZE as HEADSET_SIZE, wearer  # noqa: F401
from web import PHONE

COURSE = ROOT / "examples/calculus"
# Where the controls stand follows from the fonts. A legend shows what has been refined so far.
NOT_NUMBERS = ("controls", "legend")
LESSON = PLOT.replace("[[tour]]", """
[[exhibit]]
id = "graph"
title = "A graph"
formula = 'z = a x^2 - y^2'
resolution = 16
editable = true
params = { a = { value = 1, min = -2, max = 2, step = 0.5 } }
toggles = ["tangent-plane"]
presets = [{ title = "Bowl", formula = 'z = x^2 + y^2' }]
[[tour]]""")


@pytest.fixture(scope="module")
def lesson(publish, tmp_path_factory):
    file = tmp_path_factory.mktemp("lesson") / "lesson.toml"
    file.write_text(LESSON)
    return publish(file)


def differences(ours, theirs, place="", error=0):
    """The two mathematics libraries round their last bits differently, and no more than that."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        return [found for key in ours if key not in NOT_NUMBERS for found in
                differences(ours[key], theirs[key], f"{place}.{key}", theirs.get("error") or 0)]
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        return [found for pair in zip(ours, theirs) for found in differences(*pair, place)]
    if {type(ours), type(theirs)} <= {int, float}:
        # The box in the world is in single precision. An integral may be far from converged.
        slack = 1e-5 if place.endswith((".min", ".max")) else 1e-9
        close = math.isclose(ours, theirs, rel_tol=slack, abs_tol=max(slack, error / 1000))
        return [] if close else [(place, ours, theirs)]
    return [] if ours == theirs else [(place, ours, theirs)]


def test_the_whole_course_gives_the_programs_numbers(web, publish, lesson, monkeypatch):
    with monkeypatch.context() as patch:  # without Vulkan, no time goes on the text version
        patch.setitem(lesson.program.env, "VK_ICD_FILENAMES", "none.json")
        site = publish(COURSE)
    web.open(site, size=(160, 120))
    scripts = []
    for scene in manifest_of(site.folder)["scenes"]:
        scripts.append(f"scene {scene['id']}")
        for exhibit in filter(lambda each: "plot" in each, scene["exhibits"]):
            name, params = exhibit["id"], exhibit["inspect"]["params"]
            moves = "".join(f"; param {name} {slider} {0.9 * value}; inspect {name}"
                            for slider, value in list(params.items())[:1])
            scripts.append(f"inspect {name}{moves}")
    theirs = site.program.script("; ".join(scripts), COURSE)
    ours = [reply for script in scripts for reply in web.run(script)]
    assert len(ours) == len(theirs) > 41
    assert [found for one, other in zip(ours, theirs)
            for found in differences(one, other, other["id"])] == []


def test_eval_and_its_errors_are_the_programs(web, lesson):
    web.open(lesson)
    script = 'eval "sin 2x + ln y" x=pi/3 y=2; eval "1/0"; eval "2^3^2 - 1e-3"'
    assert differences(web.run(script), lesson.program.script(script, lesson.path)) == []
    for wrong in ('eval "2 +"', "param graph a 7", "param graph q 1", "param graph a 2+"):
        said = lesson.program.run(lesson.path, "--headless", "--exec", wrong).stderr
        assert web.refusal(wrong).rpartition(": ")[2] in said


def state_in_address(web, accept):
    def read():
        fields = parse_qs(web.value("location.hash")[1:])
        return json.loads(fields.get("state", ["{}"])[0])
    return until(read, accept)


def type_formula(web, text):
    web.value("document.querySelector('.plot-editor input').select()")
    web.value("document.querySelector('.plot-editor input').focus()")
    web.call("Input.insertText", text=text)
    web.key("Enter")


def open_at(web, site, exhibit, **more):
    web.open(site, f"#exhibit={exhibit}", **more)
    until(lambda: web.each(".plot details:not([hidden])"))


def test_a_keyboard_works_the_panel_and_the_link_follows(web, lesson):
    open_at(web, lesson, "graph")
    assert web.each(".plot-equation math", "e.localName") == ["math"]
    assert web.text(".plot-equation small") == "hyperbolic paraboloid"
    web.value("document.querySelector('[data-slider=a] input').focus()")
    for _ in range(3):
        web.key("ArrowLeft")
    until(lambda: web.text(".plot-equation small") == "elliptic paraboloid")
    web.press("Tangent plane")
    until(lambda: web.text(".plot-readouts"))
    assert web.violations() == []

    state = state_in_address(web, lambda state: "show" in state)
    assert state["params"] == {"a": -0.5}
    seen = web.ask("inspect graph")
    web.open(lesson, web.value("location.hash"))
    assert differences(web.ask("inspect graph"), seen) == []

    # The program takes the same state, and finds the same.
    file = lesson.program.folder / "state.json"
    [saved] = lesson.program.script("state", lesson.path)
    saved["exhibits"]["graph"] |= state
    file.write_text(json.dumps(saved))
    [theirs] = lesson.program.script(f'state load "{file}"; inspect graph', lesson.path)
    assert differences(seen, theirs) == []

    web.press("Bowl")
    assert web.ask("inspect graph")["formula"] == "z = x^2 + y^2"


def test_a_slider_plays_until_it_is_paused(web, lesson):
    open_at(web, lesson, "graph")
    web.press("Play a")
    web.until(lambda graph: graph["params"]["a"] != 1, "wait 10; inspect graph")
    web.press("Play a")
    web.rest()


def test_objects_are_typed_hidden_and_removed_on_a_phone(web, lesson):
    open_at(web, lesson, "graph", size=PHONE, touch=True)
    type_formula(web, "z = <img src=x>")
    problem = until(lambda: web.text(".plot-problem"))
    graph = web.ask("inspect graph")
    assert (graph["problem"], graph["formula"]) == (problem, "z = a x^2 - y^2")
    assert problem.startswith("at character")

    type_formula(web, "z = x y")
    until(lambda: web.text(".plot-problem") == "")
    web.press("Add")
    until(lambda: web.each(".plot-editor input", "e.value") == [""])
    type_formula(web, "point: (1, 1, 1); label: <img src=x>")
    until(lambda: len(web.each(".plot-legend li")) == 2)
    assert web.each(".plot img") == []
    assert web.violations() == []

    web.value("document.querySelector('[data-object=A] input').scrollIntoView()")
    web.click(*web.middle("[data-object=A] input"))
    web.until(lambda graph: graph["objects"]["A"]["hidden"], "inspect graph")
    web.press("Remove")
    web.until(lambda graph: list(graph["objects"]) == ["A"], "inspect graph")


def test_a_drag_turns_the_plot_and_a_tour_reveals(web, lesson):
    open_at(web, lesson, "plot")
    web.rest()
    eye, opening = web.ask("status"), web.ask("inspect plot")
    x, y = web.middle()
    web.drag((x + 60, y + 40), (x + 90, y + 40), (x + 120, y + 40))
    web.until(lambda plot: plot["camera"]["azimuth"] < opening["camera"]["azimuth"] - 9,
              "inspect plot")
    assert web.ask("status")["yaw"] == eye["yaw"]

    staged = "tour start; wait 120; inspect plot"
    ours, [theirs] = web.ask(staged), lesson.program.script(staged, lesson.path)
    assert (ours["objects"]["S"]["hidden"], ours["objects"]["Q"]["hidden"]) == (True, False)
    assert ours["camera"]["azimuth"] == theirs["camera"]["azimuth"] == -60
    until(lambda: "33.5103" in web.text("[data-object=Q]"))  # a quick estimate has fewer figures


FIGURE = """surround = "plain"
[[exhibit]]
id = "figure"
range = [-2, 2]
draw = [
  { id = "S", formula = 'x^2 + y^2 + z^2 = 4', color = "#0000FF", opacity = 0.1 },
  { id = "P", point = '(0, 0, 0)', drag = true, color = "#00FF00" },
  { id = "Q", point = '2P', hidden = true },
]
"""


def test_a_plain_figure_fills_a_phone_and_a_finger_drags_its_point(web, publish, tmp_path):
    file = tmp_path / "figure.toml"
    file.write_text(FIGURE)
    open_at(web, publish(file), "figure", size=PHONE, touch=True)
    left, top, right, bottom = map(int, web.box(".free"))
    red, green, blue = np.array(web.screenshot(), int)[top:bottom, left:right].transpose(2, 0, 1)
    assert np.ptp(np.nonzero(blue > red + 12)[1]) > 0.3 * PHONE[0]

    y, x = np.unravel_index(np.argmax(2 * green - red - blue), green.shape)
    x, y = int(left + x + 15), int(top + y)  # a finger lands beside it
    web.drag((x, y), (x, y - 15), (x, y - 30))
    objects = web.until(lambda figure: figure["objects"]["P"]["value"][2] > 0.3,
                        "inspect figure")["objects"]
    assert objects["Q"]["value"] == [2 * part for part in objects["P"]["value"]]


NESTED = """surround = "dusk"
[[exhibit]]
id = "nested"
resolution = 24
range = [-2, 2]
params = { a = 0.2 }
draw = ['x^2 + y^2 + z^2 = 3.5', 'x^2 + y^2 + z^2 = a^2', 'z = a x / 2']
"""


def test_sheets_within_sheets_look_as_in_the_program(web, publish, tmp_path):
    file = tmp_path / "nested.toml"
    file.write_text(NESTED)
    site = publish(file)
    [eye] = site.program.script("goto nested; wait 120; status", file, "--mode=fps")
    pose = "pose {x} {z} {yaw} {pitch}".format(**eye)
    web.open(site, "?mode=fps", size=(480, 300)).run(f"{pose}; param nested a 1.3")
    middle = (195, 100, 295, 135)  # over the reticle
    ours = np.array(web.screenshot().crop(middle), float)

    def gap(a):
        shot = tmp_path / "shot.png"
        site.program.script(f'{pose}; param nested a {a}; wait 2; screenshot "{shot}"', file,
                            "--mode=fps", size="480x300")
        return np.abs(ours - np.array(Image.open(shot).convert("RGB").crop(middle))).mean()
    # A canvas blends encoded colours, and five layers of that add up.
    assert gap(1.3) < 15 < gap(0.2)


def test_a_controller_works_the_panels_in_the_world(web, wearer, lesson):  # noqa: F811
    web.open(lesson, "?mode=vr", size=HEADSET_SIZE)
    web.run("goto plot")
    web.arrival("plot")
    web.run("stats")
    controls = web.ask("inspect plot")["controls"]
    for start, end in ((controls["sliders"]["a"]["knob"], controls["sliders"]["a"]["from"]),
                       (controls["points"]["P"], [a + b for a, b in
                                                  zip(controls["points"]["P"], (0, 0.4, 0))])):
        wearer.aim_at(start)
        wearer.hold(1)
        wearer.aim_at(end)
        wearer.hold(0)
    wearer.click(controls["legend"]["S"])
    plot = web.until(lambda plot: plot["objects"]["S"]["hidden"], "inspect plot")
    assert plot["params"]["a"] == -5
    assert plot["objects"]["P"]["value"][2] > 0.5


# Each of its hundred million samples takes sixty sines.
ENDLESS = " + ".join(f"sin({n}x y z)" for n in range(1, 61)) + " = 0"


@pytest.mark.parametrize("by_hand", [True, False])
def test_a_formula_that_takes_too_long_is_stopped(web, publish, tmp_path_factory, by_hand):
    file = tmp_path_factory.getbasetemp() / "fine.toml"
    file.write_text("[[exhibit]]\nid = 'curve'\nformula = '(cos t, sin t, a t)'\n"
                    "resolution = 512\neditable = true\n")
    open_at(web, publish(file), "curve")
    web.run("param curve a 2")
    if not by_hand:  # the page's twenty seconds of patience pass at once
        web.value("""window.realTimeout = setTimeout;
            setTimeout = (call, time) => realTimeout(call, time == 20000 ? 0 : time); 0""")
    type_formula(web, ENDLESS)
    if by_hand:
        web.press("Stop")
    until(lambda: "took too long" in web.text(".plot-problem"))
    web.value("setTimeout = window.realTimeout ?? setTimeout; 0")
    curve = web.ask("inspect curve")
    assert (curve["formula"], curve["params"]) == ("(cos t, sin t, a t)", {"a": 2})


def test_a_state_in_a_link_is_checked(web, lesson):
    web.open(lesson, "#exhibit=plot&state=" + quote('{"formula": "<img src=x>"}'))
    assert "This link names nothing" in web.text("body")
    assert list(web.ask("inspect plot")["objects"]) == ["P", "Q", "S", "v"]


def test_a_site_without_plots_fetches_no_mathematics(web, publish, room):
    site = publish(room)
    web.open(site).rest()
    assert [path for path in site.requests if "plots." in path or "math." in path] == []


def test_the_mathematics_is_fetched_again_after_a_failure(web, lesson):
    web.tolerated = ("503",)
    lesson.refuses = lambda path: path.endswith("plots.wasm")
    assert "could not be worked out" in web.open(lesson).refusal("inspect graph")
    lesson.refuses = lambda path: False
    assert web.ask("inspect graph")["params"] == {"a": 1}
