"""A site, visited with a mouse, with fingers and with a keyboard alone."""

import pytest

from harness import until
from web import PHONE
from web_pieces import colour_at, red_box

DEVICES = {"desktop": {}, "phone": {"size": PHONE, "touch": True},
           "phone on its side": {"size": PHONE[::-1], "touch": True}}


@pytest.mark.parametrize("device", DEVICES)
def test_a_click_glides_and_the_reader_leaves_the_piece_large_and_clear(web, room_site, device):
    web.open(room_site, **DEVICES[device])
    left, top, right, bottom = red_box(web.screenshot())
    web.click((left + right) / 2, (top + bottom) / 2)
    web.arrival("cube")
    web.rest()
    assert "Red cube" in web.text(".reader")

    piece, free = red_box(web.screenshot()), web.box(".free")
    assert all(piece[side] > free[side] + 4 and piece[side + 2] < free[side + 2] - 4
               for side in (0, 1))
    assert max((piece[s + 2] - piece[s]) / (free[s + 2] - free[s]) for s in (0, 1)) > 0.6
    reader = web.box(".reader")
    assert reader[1] >= free[3] if device == "phone" else reader[0] >= free[2]


def test_the_mouse_circles_and_then_walks_captured(web, room_site):
    start = web.open(room_site).ask("status")
    web.drag((100, 120), (150, 120), (200, 120))
    web.until(lambda status: status["yaw"] < start["yaw"] - 10)

    web.press("Menu")
    web.press("First person")
    web.press("Close")
    web.run("pose 0 -3 0 -8")
    web.click(100, 120)
    assert web.until(lambda status: status["captured"])["hover"] == "cube"
    web.click(100, 120)
    arrived = web.arrival("cube")
    web.key("KeyS", "Down")
    assert web.until(lambda status: status["focus"] is None)["z"] < arrived["z"] - 0.5


def test_fingers_look_tap_the_floor_and_walk(web, room_site):
    web.open(room_site, "?mode=fps", size=PHONE, touch=True)
    web.drag((100, 200), (130, 200), (160, 200))
    turned = web.until(lambda status: status["yaw"] > 5)
    web.run("pose -3 -3 0")
    web.click(250, 520)
    there = web.until(lambda status: status["arrivals"] > turned["arrivals"])
    assert there["z"] > -2 and there["focus"] is None

    x, y = web.middle(".thumbstick")
    web.call("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y + 45}])
    web.until(lambda status: status["z"] < there["z"] - 0.5)


def test_a_gamepad_steps_and_walks(web, room_site):
    web.open(room_site, "?mode=fps").value("""
        const buttons = Array.from({length: 16}, (_, number) => ({pressed: number == 5}));
        window.pad = {mapping: "standard", axes: [0, 0, 0, 0], buttons};
        navigator.getGamepads = () => [null, pad];
        dispatchEvent(new Event("gamepadconnected"))""")
    arrived = web.arrival("cube")
    web.value("pad.axes[1] = 1")
    web.until(lambda status: status["z"] < arrived["z"] - 0.5)


def test_a_keyboard_alone_reaches_everything(web, lecture_site):
    def tab_to(name):
        for _ in range(30):
            web.key("Tab")
            if name in "".join(web.each("button:focus", "e.ariaLabel ?? e.textContent")):
                return web.key("Enter")
        pytest.fail(f"Tab never reaches {name}")

    web.open(lecture_site)
    tab_to("Next")
    web.arrival("cube")
    web.key("Enter")  # the button has kept the focus
    web.arrival("flag")
    web.key("KeyB")
    web.arrival("cube")
    tab_to("Map")
    tab_to("Green over blue")
    web.arrival("flag")

    web.key("KeyL")
    web.until(lambda status: status["language"] == "cy")
    assert web.value("document.documentElement.lang") == "cy"
    assert "Nesaf, os gwelwch yn dda" in web.browser.names_of("button")
    web.key("KeyT")
    tab_to("The talk")
    web.arrival("cube")
    assert "Ciwb." in web.text(".reader")
    web.key("PageDown")
    assert web.arrival("saddle")["step"] == 2
    web.key("Escape")
    assert web.ask("status")["tour"] is None


def test_a_timed_tour_goes_on_by_itself_and_speaks(web, lecture_site):
    web.open(lecture_site).press("Take a tour")
    web.press("timed")
    assert web.until(lambda status: status["narration"])["step"] == 2
    assert "spoken for five seconds" in web.text(".reader")
    web.until(lambda status: status["step"] == 3)


def test_the_map_leads_to_a_piece_and_to_a_scene(web, lecture_site):
    web.open(lecture_site).press("Map")
    web.click(*web.middle(".pin:last-of-type"))
    web.arrival("flag")
    web.rest()
    picture, (x, y) = web.screenshot(), web.middle()
    assert [colour_at(picture, (x, y + down)) for down in (-40, 40)] == ["g", "b"]
    web.press("aths")
    assert web.ask("status")["scene"] == "maths"


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_axe_finds_nothing(web, collection_site, lecture_site, device):
    web.open(collection_site, **DEVICES[device])
    assert web.violations() == []
    for script in ("goto cube; param cube annotation 1", "goto book"):
        web.run(script)
        assert web.violations() == []
    assert web.browser.names_of("application") == ["Book"]
    web.open(lecture_site, "?embed", **DEVICES[device]).run("tour start; tour go 2; stats")
    assert web.violations() == []
    for dialog in ("Menu", "Map"):
        web.press(dialog)
        assert web.violations() == []
        web.key("Escape")


def test_reduced_motion_is_honoured_and_choices_are_kept(web, room_site):
    calm = [{"name": "prefers-reduced-motion", "value": "reduce"}]
    web.call("Emulation.setEmulatedMedia", features=calm)
    assert not web.open(room_site).ask("goto flag; wait 1; status")["gliding"]

    height = web.box(".reader h2")[3] - web.box(".reader h2")[1]
    for name in ("Menu", "Full", "150%"):
        web.press(name)
    assert web.open(room_site).ask("goto flag; wait 1; status")["gliding"]
    until(lambda: web.box(".reader h2")[3] - web.box(".reader h2")[1] >= 1.45 * height)
