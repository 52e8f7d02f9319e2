"""The tape, the slicing plane and the lamp, on a published site."""

import math

import pytest

from harness import until
from pieces import write_room
from test_web_headset import SIZE, wearer  # noqa: F401
from tool_pieces import STUDY, on_front, shares
from web import PHONE


@pytest.fixture(scope="module")
def study_site(publish, tmp_path_factory):
    return publish(write_room(tmp_path_factory.mktemp("study"), STUDY))


@pytest.fixture(autouse=True)
def without_glides(web):
    """The view makes room for a tool at once, so that a pixel stays on its point of the piece."""
    web.call("Emulation.setEmulatedMedia",
             features=[{"name": "prefers-reduced-motion", "value": "reduce"}])


def cube(web, accept):
    return web.until(accept, "inspect cube")


def test_a_mouse_and_keys_work_the_tools_and_a_link_keeps_them(web, study_site):
    web.open(study_site, size=(560, 350))
    assert not [path for path in study_site.requests if "tools." in path or "study." in path]
    web.run("goto cube")
    web.arrival("cube")
    red, _ = shares(web.screenshot())

    web.press("Measure")
    cube(web, lambda reply: reply["length"] == pytest.approx(0.08))
    web.rest()
    x, y = web.middle()
    web.click(x - 20, y)
    web.click(x + 30, y + 30)
    clicked = cube(web, lambda reply: len(reply["tape"]) == 2 and reply["tape"][0][0] > 0)
    reply = web.ask(f"measure cube {x - 20} {y} {x + 30} {y + 30}")
    assert reply["length"] == pytest.approx(math.dist(*reply["points"]) / 10, rel=1e-4)
    assert clicked["length"] == pytest.approx(reply["length"], rel=0.03)
    assert f"{reply['length'] * 1000:.2f} mm" in web.text(".study")
    assert "not on the piece" in web.refusal("measure cube 1 1 2 2")
    web.press("Second end")
    web.key("ArrowUp")
    cube(web, lambda reply: reply["tape"][1][1] > clicked["tape"][1][1] + 0.02)

    web.press("Slice")
    cube(web, lambda reply: reply["area"] == pytest.approx(0.08**2))
    assert shares(web.screenshot())[1] > red / 3
    web.press("Slice")
    cube(web, lambda reply: reply["slice"] is None)  # the panel changes, and may scroll
    web.press("Light")
    cube(web, lambda reply: reply["lamp"])
    web.press("Colour")
    lit = cube(web, lambda reply: not reply["color"])
    assert max(shares(web.screenshot())) < 0.01
    assert web.violations() == []

    link = until(lambda: web.value("location.hash"), lambda link: "color" in link)
    again = web.open(study_site, link, size=(560, 350)).ask("inspect cube")
    assert [again[key] for key in ("tape", "lamp", "color")] == [lit["tape"], lit["lamp"], False]


def test_a_finger_measures_a_picture(web, study_site):
    web.open(study_site, "#exhibit=flag", size=PHONE, touch=True).press("Measure")
    web.until(lambda reply: reply["tape"], "inspect flag")
    web.rest()
    x, y = web.middle()
    web.click(x - 40, y)
    web.until(lambda reply: len(reply["tape"]) == 1, "inspect flag")
    assert web.middle() == (x, y)
    web.click(x + 40, y)
    web.until(lambda reply: len(reply["tape"]) == 2, "inspect flag")
    web.drag((x + 40, y), (x + 80, y), (PHONE[0] - 2, y))
    reply = web.until(lambda reply: reply["tape"][1][0] == 1, "inspect flag")
    assert reply["length"] == pytest.approx(0.9 * (1 - reply["tape"][0][0]), rel=1e-3)


def test_a_ray_measures_and_moves_the_cut(web, wearer, study_site):  # noqa: F811
    web.open(study_site, "?mode=vr", size=SIZE).run("goto cube")
    web.arrival("cube")
    wearer.press("Measure")
    shown = cube(web, lambda reply: reply["tape"])
    for across in (0.3, 0.8):
        wearer.click(on_front(shown, across, 0.6))
    cube(web, lambda reply: reply["length"] == pytest.approx(0.04, rel=1e-3))

    wearer.press("Slice")
    x, y, z = cube(web, lambda reply: reply["slice"])["handles"]["slice_depth"]
    wearer.aim_at((x, y, z))
    wearer.hold(1)
    wearer.aim_at((x, y, z + 0.2))
    wearer.hold(0)
    cube(web, lambda reply: reply["slice"] == pytest.approx([0, 0, 0.75], abs=0.01))
