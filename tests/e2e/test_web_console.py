"""`window.vitrine.run` answers as the program's console does."""

import json

import pytest

from harness import ROOT
from web import DESKTOP

WALK = ('pose 0.3 -3 10; sim replay "W 70; W+A 45; LEFT+W 30; FORWARD=0.4+YAW=-120 200; S+D 25";'
        'glide -3 3 45; wait 20; sim replay "W+RUN+JUMP 90; RIGHT+W+CROUCH 40; NONE 30"')
SHARED = ("mode scene language x y z yaw pitch focus gliding arrivals cancelled tour step hash "
          "speed grounded landing_speed").split()


def both(web, site, script, mode):
    """The replies of the program and of its site."""
    size = "x".join(map(str, DESKTOP))
    ours = site.program.script(script, site.path, f"--mode={mode}", size=size)
    web.open(site, f"?mode={mode}").draws_in(3)  # real time before a script changes nothing
    return ours, web.run(script)


def shared(replies):
    return [{key: reply[key] for key in SHARED if key in reply} for reply in replies]


@pytest.mark.parametrize("profile", ["museum", "classic", "arena"])
def test_a_walk_has_the_programs_hash(web, publish, room, profile):
    room.write_text(room.read_text().replace("[visitor]", f'[visitor]\nprofile = "{profile}"'))
    ours, theirs = both(web, publish(room), WALK, "fps")
    assert len({reply["hash"] for reply in ours}) == 2
    assert shared(theirs) == shared(ours)
    assert theirs[0].keys() == ours[0].keys()


def test_a_journey_through_rooms_ends_in_the_same_bits(web, publish):
    script = 'status; next; next; next; next; wait 45; status; sim replay "W 200; A+W 100"'
    ours, theirs = both(web, publish(ROOT / "examples/rooms"), script, "fps")
    assert ours[1]["gliding"]
    assert shared(theirs) == shared(ours)


def test_orbit_glides_clicks_and_modes_agree(web, room_site):
    script = ("status; goto flag; wait 20; status; wait 30; status; pose 0 -3 0 -8; click; wait 50;"
              "status; mode fps; status; inspect cube; inspect flag")
    ours, theirs = both(web, room_site, script, "orbit")
    assert [reply["focus"] for reply in ours[:5]] == [None, "flag", "flag", "cube", "cube"]
    for one, other in zip(shared(ours), shared(theirs)):
        assert other == pytest.approx(one, abs=1e-6)
    assert theirs[5:] == ours[5:]


def test_a_tour_leads_through_scenes_and_languages(web, lecture_site):
    script = ("tour start; wait 50; status; language cy; tour; language; inspect cube; tour go 3;"
              "wait 50; status; tour next; wait 50; status; tour next; tour")
    ours, theirs = both(web, lecture_site, script, "fps")
    assert [ours[1]["text"], ours[3]["title"], ours[4]["scene"]] == ["Ciwb.", "Ciwb coch", "maths"]
    assert shared(theirs) == shared(ours)
    assert [theirs[index] for index in (1, 2, 3, 6)] == [ours[index] for index in (1, 2, 3, 6)]

    web.run("tour start talk; tour go 3; wait 50")
    web.until(lambda plot: plot["params"]["a"] == 0, "inspect saddle")
    web.run("tour back; wait 30")
    web.until(lambda plot: plot["params"]["a"] == 1, "inspect saddle")


def test_mistakes_get_the_programs_words(web, room_site):
    mistakes = ["goto cub", "pose 1", "pose 1 2 north", "wait -1", "scene attic", "tour next",
                'sim replay "W 5"', "click 5", "mode fsp", "tour start"]
    result = room_site.program.run(room_site.path, "--headless", "--exec", "-",
                                   stdin="\n".join(mistakes))
    web.open(room_site)
    for mistake, reply in zip(mistakes, result.stdout.splitlines(), strict=True):
        assert web.refusal(mistake) == json.loads(reply)["error"]
    assert "did you mean" in web.refusal("stauts")
    assert "headset" in web.refusal("mode vr")
    assert web.ask("status")["mode"] == "orbit"
