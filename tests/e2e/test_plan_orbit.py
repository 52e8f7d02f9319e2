"""An orbit inside a floor plan, with a real mouse."""

from PIL import Image

ROOM = "#######\n" + "#.....#\n" * 8 + "#######\n"


def test_a_long_drag_at_a_picture_stays_in_the_room(vitrine, desktop, tmp_path):
    Image.new("RGB", (40, 30), "red").save(tmp_path / "red.png")
    (tmp_path / "plan.toml").write_text(
        f"[plan]\nrows = '''\n{ROOM}'''\n[[exhibit]]\nfile = 'red.png'\nwall = 'north'\n")
    visit, window = desktop.open(vitrine, "plan.toml", "--set", "cl_hints=off")
    visit.send("goto red")
    facing = visit.until(lambda status: status["arrivals"] == 1)
    window.point_at(20, 60)
    visit.ask("wait 2; status")
    desktop.xdotool("mousedown", "1")
    visit.ask("wait 2; status")
    desktop.xdotool("mousemove_relative", "220", "0")  # about half a turn
    visit.until(lambda status: abs(status["x"] - facing["x"]) > 0.5)
    desktop.xdotool("mouseup", "1")
    eye = visit.ask("wait 60; status")
    assert 0.1 < eye["x"] < 5.9 and 0.2 < eye["z"] < facing["z"]
