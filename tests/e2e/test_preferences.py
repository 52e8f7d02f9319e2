"""The visitor's own settings and keys."""

from pytest import approx

from harness import until
from pieces import ROOM, write_room
from test_window import accent_pixels, settled, still_picture


def own_file(vitrine, text=None):
    file = vitrine.home / "config/vitrine/settings.toml"
    if text is not None:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    return file


def test_a_preference_lasts_and_wins_over_the_exhibition_but_not_over_set(vitrine, tmp_path):
    room = write_room(tmp_path / "room", ROOM + "[settings]\ncl_fov = 50\n")

    def fovs(script, *args):
        return [status["fov"] for status in vitrine.script(script, room, *args)]

    assert fovs("status; prefer cl_fov 80; status; set cl_fov 30") == [50, 80]
    assert fovs("status") == [80]
    assert fovs("status", "--set", "cl_fov=70") == [70]
    assert fovs("prefer cl_fov default; status") == fovs("status") == [50]


def test_reduced_motion_arrives_at_once(vitrine, room):
    own_file(vitrine, "[settings]\ncl_reduced_motion = true\n")
    [status] = vitrine.script("goto flag; wait 2; status", room, "--mode=fps")
    assert (status["gliding"], status["arrivals"]) == (False, 1)


def test_refused_choices_save_nothing(vitrine, room):
    visit = vitrine.start(room, "--headless")
    assert 'did you mean "forward"' in visit.ask("bind forwrd I")["error"]
    assert 'did you mean "Space"' in visit.ask("bind forward I Spce")["error"]
    assert "cannot be bound" in visit.ask("bind forward Escape")["error"]
    assert "140" in visit.ask("prefer cl_fov 500")["error"]
    assert "cl_fov" in visit.ask("prefer cl_fvo default")["error"]
    assert visit.ask("bind forward") == {"keys": ["W"]}
    assert not own_file(vitrine).exists()


def test_a_broken_file_is_a_warning_and_is_never_overwritten(vitrine, room):
    text = '[settings]\ncl_fov = 80\ncl_fvo = 1\n[keys]\nforward = ["Spce"]\n'
    file = own_file(vitrine, text)
    visit = vitrine.start(room, "--headless")
    assert visit.status()["fov"] == 80
    assert f"{file}:3:" in visit.errors and 'there is no key "Spce"' in visit.errors
    assert "error" in visit.ask("bind back K")
    assert visit.ask("bind back") == {"keys": ["K"]}
    assert file.read_text() == text


def test_a_key_is_bound_by_its_label_and_saved_by_its_place(vitrine, desktop, room):
    desktop.xdotool("key", "shift")  # the first event resets the server's layout
    desktop.run("setxkbmap", "fr")
    visit, _ = desktop.open(vitrine, room, "--mode=fps")
    assert visit.ask("bind forward") == {"keys": ["Z"]}
    assert visit.ask("bind forward a; bind forward") == {"keys": ["A"]}
    visit.close()
    assert 'forward = ["Q"]' in own_file(vitrine).read_text()

    visit, _ = desktop.open(vitrine, room, "--mode=fps")
    desktop.xdotool("keydown", "z")
    assert visit.ask("wait 20; status")["z"] == -3
    desktop.xdotool("keyup", "z", "keydown", "a")
    visit.until(lambda status: status["z"] > -2.8)


def test_sensitivity_and_inverted_look(vitrine, desktop, room):
    own_file(vitrine, "[settings]\ncl_sensitivity = 0.5\ncl_invert_look = true\n")
    visit, window = desktop.open(vitrine, room, "--mode=fps")
    window.point_at(20, 20)
    desktop.xdotool("click", "1")
    visit.until(lambda status: status["captured"])
    desktop.xdotool("mousemove_relative", "1", "0")
    before = settled(visit)
    desktop.xdotool("mousemove_relative", "20", "10")
    visit.until(lambda status: status["pitch"] != before["pitch"])
    after = settled(visit)
    assert (after["yaw"] - before["yaw"], after["pitch"] - before["pitch"]) == approx((-10, 5))


def test_text_size_enlarges_the_console(vitrine, desktop, room):
    visit, window = desktop.open(vitrine, room, size="560x440")
    visit.ask("pose 0 -3 180; stats")
    desktop.xdotool("key", "grave")
    until(lambda: accent_pixels(window.picture()) > 300)

    def lettering():
        top = still_picture(visit, window).crop((0, 0, 560, 200)).convert("L")
        return sum(top.histogram()[90:])

    usual = lettering()
    visit.send("prefer cl_text_size 1.5")
    until(lambda: lettering() > 1.5 * usual)


def test_a_visitors_field_of_view_wins_over_the_lessons_least_angle(vitrine):
    narrow, own = vitrine.script("status; prefer cl_fov 40; status", size="320x240")
    assert narrow["fov"] > 75
    assert own["fov"] == approx(40)
