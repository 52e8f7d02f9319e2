"""Tours, and switching language, by script, keys, mouse and controller."""

import numpy as np
import pytest
from PIL import Image
from pytest import approx

from harness import until
from lecture import LECTURE, point_and_press, press, slider, where


def view(vitrine, visit):
    visit.ask("screenshot view.png; status")
    return np.asarray(Image.open(vitrine.folder / "view.png").convert("L"), dtype=int)


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_steps_cross_scenes_ease_and_go_back(vitrine, lecture, mode):
    visit = vitrine.start(lecture, "--headless", f"--mode={mode}", "--tour=talk")
    assert visit.status()["gliding"]
    assert where(visit.ask("wait 1200; status")) == (1, "hall", "cube")
    assert where(visit.ask("tour next; wait 120; status")) == (2, "maths", "saddle")
    saddle = view(vitrine, visit)

    visit.send("tour next; wait 60")
    assert slider(visit) == approx(0.5, abs=0.02)
    visit.send("wait 90")
    assert slider(visit) == 0
    trough = view(vitrine, visit)
    assert np.abs(trough - saddle).mean() > 2

    visit.send("param saddle a -2; tour back; wait 90")
    assert slider(visit) == 1
    assert np.abs(view(vitrine, visit) - saddle).mean() < 0.1

    assert where(visit.ask("tour go 4; wait 90; status")) == (4, "hall", "flag")
    assert where(visit.ask("tour back; wait 120; status")) == (3, "maths", "saddle")
    assert np.abs(view(vitrine, visit) - trough).mean() < 0.1
    assert visit.ask("tour go 4; tour next; status")["tour"] is None
    assert visit.ask("tour back; status")["step"] == 4


def test_a_timed_step_counts_from_arrival_and_waits_for_its_narration(vitrine, lecture):
    visit = vitrine.start(lecture, "--headless", "--tour=timed")
    assert visit.ask("wait 155; status")["step"] == 1
    assert visit.ask("wait 15; status")["step"] == 2
    told = visit.ask("wait 280; tour")
    assert (told["step"], told["subtitle"]) == (2, "These words are spoken for five seconds.")
    assert visit.status()["narration"] == "flag"
    assert where(visit.ask("wait 90; status")) == (3, "maths", "saddle")
    assert visit.ask("wait 240; status")["tour"] is None
    assert slider(visit) == -1


@pytest.mark.parametrize("way", ['sim replay "S 40"', "goto cube; status", "scene maths; status"])
def test_a_visitor_who_breaks_off_is_left_alone_until_they_resume(vitrine, lecture, way):
    visit = vitrine.start(lecture, "--headless", "--mode=fps", "--tour=timed")
    assert visit.ask("tour next; wait 90; status")["narration"] == "flag"
    visit.ask(way)
    left = visit.ask("wait 120; status")
    assert left["narration"] is None
    assert visit.ask("wait 1200; status") == left
    assert where(press(visit, "resume")) == (2, "hall", "flag")
    assert visit.ask("wait 400; status")["step"] == 3


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_the_bar_starts_steps_pauses_and_ends_a_tour(vitrine, lecture, mode):
    visit = vitrine.start(lecture, "--headless", f"--mode={mode}")
    assert press(visit, "tour")["tour"] is None
    assert where(press(visit, "tour=timed")) == (1, "hall", "cube")
    press(visit, "pause")
    assert visit.ask("wait 600; status")["step"] == 1
    assert press(visit, "next")["step"] == 2
    assert press(visit, "previous")["step"] == 1
    with_words = view(vitrine, visit)
    ended = press(visit, "end")
    assert (ended["tour"], ended["focus"]) == (None, "cube")
    assert (np.abs(view(vitrine, visit) - with_words) > 40)[-20:].mean() > 0.3
    assert visit.ask("wait 600; status")["focus"] == "cube"


def test_a_tour_follows_its_file(vitrine, lecture):
    visit = vitrine.start(lecture, "--headless", "--tour=talk")
    visit.ask("tour go 3; wait 90; status")
    lecture.write_text(LECTURE.replace("a = 0", "a = 2").replace("a trough", "steeper"))
    assert visit.ask("tour")["text"] == "It becomes steeper."
    assert slider(visit) == 2

    lecture.write_text(LECTURE + "broken = ")
    assert where(visit.ask("tour next; wait 60; status")) == (4, "hall", "flag")
    lecture.write_text(LECTURE[:LECTURE.index('[[tour.step]]\nexhibit = "saddle"')])
    assert where(visit.ask("wait 60; status")) == (1, "hall", "cube")
    lecture.write_text(LECTURE.replace('"talk"', '"renamed"'))
    assert where(visit.ask("wait 60; status")) == (None, "hall", "cube")


def test_wrong_names_are_refused_with_the_right_ones(vitrine, lecture, room):
    for flag, advice in (("--tour=tlak", '"talk"'), ("--language=fr", '"cy"')):
        result = vitrine.run(lecture, "--size=64x64", flag)
        assert result.returncode == 2 and advice in result.stderr
    visit = vitrine.start(lecture, "--headless")
    for command, advice in {
        "tour next": "tour start", "tour start tlak": '"talk"', "tour nxt": '"next"',
        "tour start; tour go 5": "1 to 4", "tour go": "tour go N", "language fr": '"cy"',
    }.items():
        assert advice in visit.ask(command)["error"]
    assert "[[tour]]" in vitrine.start(room, "--headless").ask("tour start")["error"]


def test_the_built_in_tour_plays_through_every_scene(vitrine):
    seen = vitrine.script("tour start;" + "wait 240; status;" * 42)
    steps = [status["step"] for status in seen if status["tour"]]
    assert steps == sorted(steps) and set(steps) == set(range(1, 15))
    assert len({status["scene"] for status in seen}) == 5 and seen[-1]["tour"] is None


def test_a_change_of_language_keeps_everything_else(vitrine, lecture):
    visit = vitrine.start(lecture, "--headless", "--tour=talk", "--language=cy")
    assert visit.ask("wait 60; tour")["text"] == "Ciwb."
    welsh, before = visit.ask("bar")["pixels"], visit.status()
    assert visit.ask("language EN-gb; status") == before | {"language": "en"}
    assert visit.ask("tour")["text"] == "A cube."
    assert visit.ask("bar")["pixels"]["previous"][0] > welsh["previous"][0]  # a shorter Next

    press(visit, "language")
    assert press(visit, "language=cy")["language"] == "cy"
    assert visit.ask("reload; inspect cube")["title"] == "Ciwb coch"
    visit.send("tour stop; scene maths; param saddle a -1.5; language en")
    assert slider(visit) == -1.5


def test_a_window_prepares_scenes_on_workers_with_the_same_replies(vitrine, desktop, lecture):
    def replies(visit):
        asked = [visit.ask(commands) for commands in (
            "scene maths; param saddle a -1.5; reload; language cy; state", "scene nowhere",
            "goto hall/cube; state", "tour start talk; tour go 3; state")]
        return [[reply.get(key) for key in ("error", "scene", "language", "tour", "step", "focus")]
                for reply in asked] + [asked[0]["exhibits"]["saddle"]["params"]]

    in_a_window = replies(desktop.open(vitrine, lecture)[0])
    assert in_a_window == replies(vitrine.start(lecture, "--headless"))
    assert [reply[1] for reply in in_a_window[:4]] == ["maths", None, "hall", "maths"]


def test_a_presenters_keys_and_a_free_mouse(vitrine, desktop, lecture):
    visit, window = desktop.open(vitrine, lecture, "--mode=fps", size="480x270")

    def after(key, accept):
        desktop.xdotool("key", key)
        return visit.until(lambda status: accept(status) and not status["gliding"])

    desktop.xdotool("key", "t")
    visit.until(lambda status: status["mark"])
    first = after("Return", lambda status: status["tour"] == "talk")
    after("Next", lambda status: status["step"] == 2)
    again = after("Prior", lambda status: status["step"] == 1)
    assert again["pitch"] == approx(first["pitch"], abs=0.5)
    after("l", lambda status: status["language"] == "cy")

    window.point_at(*visit.ask("bar")["pixels"]["next"])
    visit.ask("wait 1; wait 1; status")
    desktop.xdotool("click", 1)
    assert not visit.until(lambda status: status["step"] == 2)["captured"]

    window.point_at(240, 20)
    visit.ask("wait 1; wait 1; status")
    desktop.xdotool("click", 1)
    visit.until(lambda status: status["captured"])
    assert after("Escape", lambda status: not status["captured"])["step"] == 2
    ended = after("Escape", lambda status: status["tour"] is None)
    desktop.xdotool("keydown", "Prior")
    until(visit.status, lambda status: status["pitch"] > ended["pitch"] + 2)
    desktop.xdotool("keyup", "Prior")


def test_a_wearer_works_a_tour_and_the_language_with_a_controller(headset, lecture):
    visit = headset.enter(lecture)
    point_and_press(headset, visit, "tour")
    assert where(point_and_press(headset, visit, "tour=talk")) == (1, "hall", "cube")
    point_and_press(headset, visit, "language")
    assert point_and_press(headset, visit, "language=cy")["language"] == "cy"
    assert where(point_and_press(headset, visit, "next")) == (2, "maths", "saddle")
    assert where(visit.ask("mode orbit; wait 2; status")) == (2, "maths", "saddle")
