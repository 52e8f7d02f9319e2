"""The editor, worked as a curator works it: in a real window, and in Monado's headset."""

import tomllib
import zipfile

import numpy as np
import pytest

from harness import until
from pieces import write_cube, write_flag, write_room
from test_gamepad_and_touch import devices, library, middle_of  # noqa: F401
from test_headset_comfort import OPEN_HAND, PINCH, aim_at, curl, press

HALL = """\
# Kept as it is.
title = "Three pieces"
floor.size = [8, 8]
visitor = { position = [0, -3], yaw = 0 }

[[exhibit]]
file = "flag.png"
position = [2, 4]

[[exhibit]]
id = "twin"
file = "flag.png"
position = [-2.5, 4]

[[exhibit]]
file = "cube.glb"
position = [-1, 0]
yaw = 180
height = 0.4
"""


class Curator:
    """A mouse and a keyboard at a window of 320 by 180 pixels."""

    def __init__(self, devices, *args):  # noqa: F811
        self.devices, self.xdotool = devices, devices.desktop.xdotool
        self.visit = devices.open(*args, "--set", "r_quality=0")

    def sees(self, accept=lambda editor: True):
        return self.visit.until(accept, "wait 1; wait 1; editor")

    def point_at(self, place):
        """A control's name, or a point of the world."""
        if isinstance(place, str):
            controls = self.sees(lambda editor: place in editor["controls"])["controls"]
            pixel = controls[place]["pixel"]
        else:
            pixel = np.multiply(self.devices.on_screen(place), (320, 180))
        self.devices.window.point_at(*pixel)
        return self.sees()

    def do(self, *words):
        self.xdotool(*words)
        self.sees()
        return self.sees()

    def click(self, place):
        self.point_at(place)
        return self.do("click", 1)

    def carry(self, start, end):
        self.point_at(start)
        self.do("mousedown", 1)
        return self.point_at(end)

    def write(self, field, text):
        assert self.click(field)["typing"]
        self.do("type", "--delay", 2, text)


def turn_of(visit, exhibit):
    return float(visit.ask(f"edit get {exhibit} yaw")["value"]) % 360


def test_pieces_are_dragged_with_guides_and_warnings_and_nothing_is_lost(
    devices, tmp_path  # noqa: F811
):
    file = write_room(tmp_path / "hall", HALL)
    curator = Curator(devices, file, "--mode=fps")
    visit = curator.visit
    twin, cube = middle_of(visit, "twin"), middle_of(visit, "cube")
    assert curator.do("key", "F2")["editing"]

    assert "overlaps" in curator.carry((2, 1.5, 4), (-2, 1.5, 4))["status"]
    assert "eye line" in curator.point_at((0.8, 1.53, 4))["status"]
    assert not curator.do("key", "Escape", "mouseup", 1)["dragging"]
    assert not visit.ask("edit")["modified"]

    curator.carry((2, 1.5, 4), (4, 2.2, 2))
    assert curator.do("mouseup", 1)["selected"] == "flag"
    assert middle_of(visit, "flag") == pytest.approx([4, 2.2, 2], abs=0.15)
    assert (middle_of(visit, "twin"), middle_of(visit, "cube")) == (twin, cube)
    place = visit.status()
    curator.do("key", "ctrl+z")
    assert middle_of(visit, "flag") == pytest.approx([2, 1.5, 4], abs=0.05)
    curator.do("key", "ctrl+shift+z", "ctrl+s")
    assert file.read_text().startswith("# Kept as it is.\n")
    assert tomllib.loads(file.read_text())["exhibit"][0]["elevation"] == pytest.approx(2.2, abs=0.1)
    assert visit.status()["z"] == place["z"], "Ctrl+S is no step back"

    # A finger moves the scan, and its knobs turn and resize it.
    start = devices.on_screen(cube)
    devices.do("land 0 {} {}".format(*start))
    devices.do(f"move 0 0.5 {start[1]}")
    devices.do(f"lift 0 0.5 {start[1]}")
    x, _, z = middle_of(visit, "cube")
    assert x == pytest.approx(0, abs=0.1)
    curator.carry("knob.turn", (x + 1, visit.ask("inspect cube")["min"][1], z))
    curator.do("mouseup", 1)
    assert turn_of(visit, "cube") == pytest.approx(90, abs=16)
    curator.carry("knob.resize", (x, 2.1, z))
    curator.do("mouseup", 1)
    assert float(visit.ask("edit get cube height")["value"]) > 0.6

    # The reticle carries a picture as the view turns.
    visit.ask("pose -2.5 0 0 -3; status")
    curator.click((-3.7, 1, 4))
    assert visit.ask("pose -2.5 0 0 -3; status")["captured"]
    curator.do("mousedown", 1, "mousemove_relative", "--", -3, 0)
    assert curator.do("mousemove_relative", "--", -150, 0)["dragging"]
    curator.do("mouseup", 1, "key", "Escape")
    assert middle_of(visit, "twin")[0] > -1.8

    file.write_text(HALL + "# Another editor's.\n")
    devices.do("close")
    assert curator.sees()["question"]["heading"] == "Save your edits?"
    # The reload that follows the other editor's save cancels a press that is under way.
    until(lambda: curator.click("question.save")["question"]["heading"] == "Not saved")
    assert curator.click("question.cancel")["question"] is None
    assert file.read_text().endswith("# Another editor's.\n")

    visit.process.kill()
    visit.process.wait()  # the edits of a program that still runs are not offered
    devices.orders.write_text("")
    file.write_text(HALL)
    curator = Curator(devices, "edit", file)
    curator.click("question.recover")
    assert middle_of(curator.visit, "twin")[0] > -1.8
    devices.do("close")
    curator.point_at("question.discard")
    curator.xdotool("click", 1)
    assert curator.visit.ended() == 0
    assert file.read_text() == HALL


def test_a_folder_becomes_a_published_exhibition_without_a_text_editor(
    devices, tmp_path  # noqa: F811
):
    folder = tmp_path / "show"
    folder.mkdir()
    write_flag(folder / "flag.png")
    write_cube(tmp_path / "cube.glb")
    curator = Curator(devices, "edit", folder, "--set", "cl_reduced_motion=on")
    visit = curator.visit

    assert curator.click(middle_of(visit, "flag"))["selected"] == "flag"
    curator.write("panel.title", "Wasser $5")
    curator.do("key", "ctrl+a", "ctrl+c", "Tab", "ctrl+v")
    curator.write("panel.text", "One\rTwo")
    curator.click("panel.display")
    curator.click("panel.frame=gilt")
    curator.write("panel.height", "tall\r")
    assert "height" in curator.sees()["question"]["text"]
    curator.click("question.close")
    curator.write("panel.elevation", "170\r")
    assert middle_of(visit, "flag")[1] == pytest.approx(1.7, abs=0.02)
    curator.click("panel.elevation")
    curator.do("key", "BackSpace", "Return")
    assert middle_of(visit, "flag")[1] == pytest.approx(1.5, abs=0.02)
    curator.write("panel.height", "60\r")

    curator.click("panel.notes")
    visit.until(lambda status: status["focus"] == "flag" and not status["gliding"])
    devices.window.point_at(120, 80)
    assert curator.do("click", 1)["typing"]
    curator.do("type", "Green")
    curator.click("panel.pin")
    curator.click("toolbar.tour")
    curator.write("panel.title", "First")
    curator.click("panel.step")
    start = visit.status()
    assert "start here" in curator.click("toolbar.start")["status"]

    curator.click("toolbar.rooms")
    curator.write("panel.new room", "Bronzes\r")
    devices.do(f"drop {tmp_path / 'cube.glb'}")
    assert curator.sees()["selected"] == "cube"
    curator.click("panel.upright")
    curator.click("panel.room=Bronzes")
    assert "Bronzes" in curator.sees()["status"]

    for button, output in (("pack", "show.vitrine"), ("publish", "show-site")):
        curator.click(f"toolbar.{button}")
        told = curator.sees(lambda editor: editor["question"])["question"]
        assert str(tmp_path / output) in told["text"]
        curator.click("question.close")
    assert "Wasser $5" in "".join(
        page.read_text() for page in (tmp_path / "show-site").rglob("*.html"))
    packed = zipfile.ZipFile(tmp_path / "show.vitrine").namelist()
    assert any(name.endswith("cube.glb") for name in packed)

    saved = tomllib.loads((folder / "exhibition.toml").read_text())
    flag, cube = saved["exhibit"]
    assert (flag["title"], flag["maker"], flag["text"]) == ("Wasser $5", "Wasser $5", "One\nTwo")
    assert (flag["frame"], flag["annotations"][0]["text"]) == ("gilt", "Green")
    assert flag["annotations"][0]["at"][1] < 0.5
    piece = visit.ask("inspect flag")
    assert piece["max"][1] - piece["min"][1] == pytest.approx(0.6, abs=0.01)
    assert (saved["visitor"]["yaw"] - start["yaw"] + 1) % 360 < 2
    assert cube["rotate"] == [-90, 0, 0]
    assert saved["tour"][0]["step"] == [{"exhibit": "flag", "title": "First"}]


def test_the_desktop_entry_offers_the_system_dialog_and_opens_its_folder(desktop, vitrine, room):
    vitrine.folder = room.parent
    visit, window = desktop.open(vitrine, "--alert", "--set", "r_quality=0")
    window.point_at(*visit.ask("editor")["controls"]["toolbar.open"]["pixel"])
    desktop.xdotool("click", 1)

    def shown(title):
        return desktop.run("xdotool", "search", "--onlyvisible", "--name", title, check=False)

    def answer_dialog(title, is_answered):
        desktop.xdotool("windowfocus", "--sync", until(lambda: shown(title)).decode().split()[0])

        def answered():  # the dialog takes no keys until it has listed its folder
            desktop.xdotool("key", "alt+o")
            return is_answered()

        until(answered)

    answer_dialog("Open a folder of pictures", lambda: shown("Two pieces"))
    assert visit.ask("editor")["editing"]

    # The dialog starts on the folder's first file, which lands out of the curator's view.
    write_flag(room.parent / "added.png")
    visit.ask("pose 0 0 0 -80; status")
    window = desktop.window_of(visit)
    window.point_at(*visit.ask("wait 1; editor")["controls"]["toolbar.add"]["pixel"])
    desktop.xdotool("click", 1)
    answer_dialog("Add pieces", lambda: visit.ask("editor")["selected"] == "added")
    visit.until(lambda status: status["focus"] == "added")


def test_a_kiosk_has_no_editor(desktop, vitrine, room):
    visit, _ = desktop.open(vitrine, room, "--kiosk", "--set", "r_quality=0")
    desktop.xdotool("key", "F2", "ctrl+o", "m")
    assert "edit" not in visit.until(lambda menu: menu["open"], "wait 1; menu")["controls"]
    editor = visit.ask("editor")
    assert (editor["editing"], editor["controls"], editor["question"]) == (False, {}, None)


def test_a_room_is_hung_from_inside_a_headset(headset, desktop, tmp_path):
    file = write_room(tmp_path / "hall", HALL)
    visit = headset.enter(file, env=desktop.env)

    def control(name):
        found = visit.until(lambda editor: name in editor["controls"], "wait 1; editor")
        return found["controls"][name]["at"]

    def choose(point):
        aim_at(headset, visit, "right", point)
        headset.click(visit, "right")

    press(headset, visit, "right", "open")
    press(headset, visit, "right", "edit")
    aim_at(headset, visit, "right", (2, 1.5, 4))
    headset.set("right", trigger=1)
    headset.settle(visit)
    aim_at(headset, visit, "right", (4, 1.5, 1))
    headset.set("right", trigger=0)
    headset.settle(visit)
    assert middle_of(visit, "flag") == pytest.approx([4, 1.5, 1], abs=0.1)

    choose((4, 1.5, 1))
    choose(control("panel.title"))
    assert visit.ask("editor")["status"] == "Type on the keyboard at your desk."
    desktop.xdotool("windowfocus", "--sync", desktop.window_of(visit).id, "type", "Moved\r")
    visit.until(lambda piece: piece["title"] == "Moved", "wait 1; inspect flag")
    choose(control("panel.close"))

    headset.set("left", active=False)
    headset.set("right", active=False, hand_tracked=True)
    cube = middle_of(visit, "cube")
    headset.reach(visit, cube)
    visit.until(lambda status: status["hover"] == "cube")
    curl(headset, visit, PINCH)
    headset.reach(visit, np.add(cube, (2, 0, 0)))
    visit.until(lambda piece: piece["min"][0] > 0.3, "wait 1; inspect cube")
    curl(headset, visit, OPEN_HAND)
    headset.reach(visit, control("toolbar.save"))
    visit.ask("wait 20; status")
    curl(headset, visit, PINCH, OPEN_HAND)
    saved = tomllib.loads(file.read_text())["exhibit"]
    assert saved[0]["title"] == "Moved" and saved[2]["position"][0] > 0.3
