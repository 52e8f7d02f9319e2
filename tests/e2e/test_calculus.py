"""The built-in exhibition, handled with a real mouse, a real keyboard and a headset."""

import math

import numpy as np
import pytest

from harness import ROOT, until

SIZE = (640, 360)
FIELD_OF_VIEW = 63
POSE = ("x", "y", "z", "yaw", "pitch")
LESSONS = {
    "quadrics": "quadric",
    "tangent-planes": "tangent-plane",
    "gradients": "gradient-levels",
    "extrema": "saddle-extrema",
}


def pixel_of(eye, point):
    yaw, pitch = math.radians(eye["yaw"]), math.radians(eye["pitch"])
    ahead = np.array(
        (math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch))
    )
    right = np.array((-math.cos(yaw), 0, math.sin(yaw)))
    offset = np.subtract(point, (eye["x"], eye["y"], eye["z"]))
    scale = SIZE[1] / 2 / math.tan(math.radians(FIELD_OF_VIEW / 2)) / (offset @ ahead)
    across, up = offset @ right, offset @ np.cross(right, ahead)
    return SIZE[0] / 2 + scale * across, SIZE[1] / 2 - scale * up


def go_to(visit, exhibit):
    visit.send(f"goto {exhibit}")
    return visit.until(lambda status: status["arrivals"] > 0 and not status["gliding"])


def along(slider, fraction):
    return np.add(slider["from"], fraction * np.subtract(slider["to"], slider["from"]))


def drag_d_from_end_to_end(visit, aim_at, set_pressed):
    """The one script that every kind of pointer follows."""

    def expect(d, classification):
        reply = visit.until(lambda r: r["params"]["d"] == d, "wait 1; inspect quadric")
        assert reply["classification"] == classification

    before = visit.status()
    slider = visit.ask("inspect quadric")["controls"]["sliders"]["d"]
    aim_at(slider["knob"])
    set_pressed(True)
    aim_at(along(slider, 1.05))
    expect(4, "hyperboloid of one sheet")
    aim_at(along(slider, 0.5))
    expect(0, "cone")
    aim_at(along(slider, -0.05))
    expect(-4, "hyperboloid of two sheets")
    set_pressed(False)
    aim_at(along(slider, 0.5))
    expect(-4, "hyperboloid of two sheets")
    after = visit.status()
    assert [after[key] for key in POSE] == pytest.approx([before[key] for key in POSE], abs=1e-3)


def test_a_mouse_drags_a_slider(vitrine, desktop):
    visit, window = desktop.open(vitrine, "--mode=orbit", size="%dx%d" % SIZE)
    visit.send("scene quadrics")
    eye = go_to(visit, "quadric")

    def aim_at(point):
        window.point_at(*pixel_of(eye, point))
        visit.ask("wait 3; status")

    def set_pressed(pressed):
        desktop.xdotool("mousedown" if pressed else "mouseup", 1)
        visit.ask("wait 3; status")

    drag_d_from_end_to_end(visit, aim_at, set_pressed)


def test_a_controller_drags_the_same_slider_and_the_other_hand_another(headset, tmp_path):
    lesson = tmp_path / "lesson.toml"  # alone, since the entrance is slow to draw for two eyes
    lesson.write_text("surround = 'dusk'\n[[exhibit]]\nid = 'quadric'\nkind = 'quadric'\n")
    visit = headset.enter(lesson)
    go_to(visit, "quadric")

    def aim_at(point, hand="right"):
        headset.aim(hand, at=headset.place_of(visit, point))
        headset.settle(visit)

    def set_pressed(pressed, hand="right"):
        headset.set(hand, trigger=float(pressed))
        headset.settle(visit)

    drag_d_from_end_to_end(visit, aim_at, set_pressed)

    sliders = visit.ask("inspect quadric")["controls"]["sliders"]
    holds = {"left": sliders["c"], "right": sliders["d"]}
    for hand, slider in holds.items():
        aim_at(slider["knob"], hand)
        set_pressed(True, hand)
    for hand, slider in holds.items():
        aim_at(along(slider, 0.625), hand)
    visit.until(lambda reply: reply["classification"] == "sphere", "wait 1; inspect quadric")


def test_a_visitor_types_a_formula(vitrine, desktop):
    visit, window = desktop.open(vitrine, "--mode=orbit", size="%dx%d" % SIZE)
    eye = go_to(visit, "your-formula")
    window.point_at(*pixel_of(eye, visit.ask("inspect your-formula")["controls"]["field"]))
    visit.ask("wait 2; status")
    desktop.xdotool("click", 1)
    visit.ask("wait 2; status")

    def type_in(text, accept):
        desktop.xdotool("type", text)
        return until(lambda: visit.ask("wait 1; inspect your-formula"), accept)

    good = type_in("z=wx^2-y^2", lambda reply: reply["formula"] == "z=wx^2-y^2")
    assert good["classification"] == "hyperbolic paraboloid"
    assert good["params"] == {"w": 1}
    bad = type_in(")", lambda reply: reply["problem"])
    assert bad["problem"].startswith("at character 11")
    assert bad["triangles"] == good["triangles"]


def test_the_exhibition_has_no_problems(vitrine):
    result = vitrine.run("check", ROOT / "examples/calculus")
    assert (result.returncode, result.stderr) == (0, "")


def test_every_lesson_opens_and_leaves_nothing_behind(vitrine):
    tour = "; ".join(f"scene {scene}; wait 1; inspect {id}" for scene, id in LESSONS.items())
    once = f"{tour}; scene entrance; wait 1; screenshot seen.png; stats"
    replies = vitrine.script(f"{once}; {once}", size="64x36")
    assert [reply["kind"] for reply in replies[:4]] == list(LESSONS.values())
    assert all(reply["triangles"] > 1000 and not reply["problem"] for reply in replies[:4])
    assert replies[9] == replies[4]


def test_the_console_moves_exports_and_times_a_surface(vitrine, tmp_path):
    [timing] = vitrine.script(
        "scene quadrics; param quadric c 1; param quadric d 2.25; export quadric ball.obj;"
        "bench 2 quadric"
    )
    rows = [line.split() for line in (tmp_path / "ball.obj").read_text().splitlines()]
    points = np.array([row[1:4] for row in rows if row[:1] == ["v"]], dtype=float)
    assert np.linalg.norm(points, axis=1) == pytest.approx(1.5, abs=1e-3)
    assert timing["triangles"] == sum(row[:1] == ["f"] for row in rows)


def test_a_machine_without_fonts_is_told_what_to_install(vitrine, tmp_path):
    configuration = tmp_path / "fonts.conf"
    configuration.write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    result = vitrine.run("--headless", "--exec", "status", env={"FONTCONFIG_FILE": configuration})
    assert result.returncode == 1
    assert "no font is installed" in result.stderr and "fonts-inter" in result.stderr


def test_a_narrow_screen_still_shows_a_lessons_panels(vitrine):
    eye, before = vitrine.script("scene quadrics; status; inspect quadric")
    slider = before["controls"]["sliders"]["d"]
    x, y = pixel_of(eye, along(slider, 0.98))
    # At 4:3 the picture is as wide as at 16:9, with more above and below.
    (after,) = vitrine.script(
        f"scene quadrics; click {x:.0f} {y + 60:.0f}; wait 30; inspect quadric", size="640x480"
    )
    assert after["params"]["d"] > before["params"]["d"] + 0.5


def test_a_floor_too_small_for_a_well_keeps_its_size(vitrine, tmp_path):
    (tmp_path / "small.toml").write_text(
        "[floor]\nsize = [12, 8]\n[[exhibit]]\nformula = 'z = x^2 - y^2'\nshow = ['levels']\n"
    )
    result = vitrine.run("check", "small.toml")
    assert result.returncode == 0
    assert "no room" not in result.stdout + result.stderr
