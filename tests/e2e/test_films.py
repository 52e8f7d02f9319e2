"""Films and recordings as pieces: their time, their controls and their sound."""

import os
import time

import numpy as np
import pytest

from films import arrive, counter_time, decoders, ffmpeg, hang, tone, write_counter
from harness import until
from pieces import write_flag
from test_narration import PITCH, RATE, Ears

LOW, HIGH = PITCH["west"], PITCH["east"]
NO_DEVICE = {"ALSOFT_DRIVERS": "alsa", "ALSA_CONFIG_PATH": os.devnull}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "show").mkdir()
    write_flag(tmp_path / "show/flag.png")
    return tmp_path / "show"


def shown_time(vitrine, visit, commands=""):
    visit.ask(f"{commands}; screenshot shown.png; status")
    return counter_time(vitrine.folder / "shown.png")


@pytest.mark.parametrize("name", ["film.mp4", "film.webm"])
def test_a_still_shows_the_frame_of_the_simulated_time(vitrine, folder, name):
    write_counter(folder / name, pitch=LOW)
    visit = vitrine.start(folder, "--headless", env=NO_DEVICE)
    film = visit.ask("wait 60; inspect film")
    assert (film["kind"], film["position"]) == ("video", 0)
    assert film["seconds"] == pytest.approx(6, abs=0.05)
    arrive(visit, "film")
    assert visit.ask("wait 74; inspect film")["position"] == pytest.approx(1.25)
    assert shown_time(vitrine, visit) == 1.2
    for seconds in (5.45, 0.05, 2.55, 2.45):  # over key frames, and either side of one
        shown = shown_time(vitrine, visit, f"param film position {seconds}")
        assert shown == pytest.approx(seconds - 0.05)
    end = visit.ask("wait 600; inspect film")
    assert (end["position"], end["playing"]) == (end["seconds"], False)
    assert shown_time(vitrine, visit) == 5.9
    assert "from 0 to 6" in visit.ask("param film position 7")["error"]
    assert "position" in visit.ask("param film page 1")["error"]


def test_only_the_film_in_focus_runs_and_has_a_decoder(vitrine, folder):
    for name in ("one", "two"):
        write_counter(folder / f"{name}.mp4", pitch=LOW)
    visit = vitrine.start(folder, "--headless")
    visit.ask("wait 60; stats")
    assert decoders(visit) == []
    arrive(visit, "one")
    visit.ask("wait 59; inspect one")
    first = until(lambda: decoders(visit), lambda found: len(found) == 2)  # picture and sound
    arrive(visit, "two")
    assert visit.ask("wait 119; inspect one")["position"] == pytest.approx(1)
    assert visit.ask("inspect two")["position"] == pytest.approx(2)
    until(lambda: not set(first) & set(decoders(visit)))
    visit.ask("goto flag; wait 120; stats")
    until(lambda: decoders(visit) == [])


def test_frames_reuse_their_memory_on_the_gpu(vitrine, folder):
    write_counter(folder / "film.mp4")
    visit = vitrine.start(hang(folder, "file = 'film.mp4', loop = true"), "--headless")
    arrive(visit, "film")
    first = visit.ask("wait 60; stats")
    later = [visit.ask("wait 90; stats") for _ in range(8)]
    assert {stats["textures"] for stats in later} == {first["textures"]}
    assert later[-1] == first, "twice round the loop"


def test_the_state_survives_a_reload_and_is_saved(vitrine, folder):
    write_counter(folder / "film.mp4")
    visit = vitrine.start(hang(folder, "file = 'film.mp4', autoplay = false"), "--headless")
    arrive(visit, "film")
    assert visit.ask("wait 60; inspect film")["position"] == 0
    state = visit.ask("param film position 3.25; state save kept.json; reload; state")
    assert state["exhibits"]["film"] == {"params": {"position": 3.25}, "playing": False}
    assert shown_time(vitrine, visit) == 3.2
    visit.send("param film position 1; goto film; pose 0 0 0")
    assert shown_time(vitrine, visit, "state load kept.json") == 3.2


def test_a_kiosk_waits_for_a_film_but_only_once_for_a_loop(vitrine, folder):
    write_counter(folder / "film.mp4")
    file = hang(folder, "file = 'film.mp4', loop = true", "file = 'flag.png'")
    visit = vitrine.start(file, "--headless", "--kiosk", "--set", "kiosk_idle=2")
    arrive(visit, "film")
    assert visit.ask("wait 340; status")["focus"] == "film"
    assert visit.ask("wait 160; status")["kiosk"] == "resting"
    assert visit.ask("inspect film")["position"] == 0


def test_a_tour_starts_a_film_where_it_says(vitrine, folder):
    write_counter(folder / "film.mp4")
    file = hang(folder, "file = 'film.mp4'", "file = 'flag.png'",
                top="tour = [{ step = [{ exhibit = 'film', position = 4 }] }]")
    visit = vitrine.start(file, "--headless", "--tour=tour")
    visit.until(lambda status: not status["gliding"], "wait 1; status")
    assert visit.ask("wait 60; inspect film")["position"] == pytest.approx(5, abs=0.04)


def test_subtitles_come_from_the_key_a_file_beside_or_the_film(vitrine, folder):
    def cue(words):
        return f"1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>{words}</i>\r\n"

    for name, words in {"en": "Inside", "fr": "Dedans"}.items():
        (vitrine.folder / f"{name}.srt").write_text(cue(words))
    plain = write_counter(folder / "keyed.mp4")
    ffmpeg("-i", plain, "-i", vitrine.folder / "en.srt", "-i", vitrine.folder / "fr.srt",
           "-map", 0, "-map", 1, "-map", 2, "-c:v", "copy", "-c:s", "mov_text",
           "-metadata:s:s:0", "language=eng", "-metadata:s:s:1", "language=fre",
           folder / "inner.mp4")
    (folder / "beside.mp4").write_bytes(plain.read_bytes())
    files = {"Beside.SRT": "Beside", "beside.fr.srt": "À côté", "k.srt": "Keyed"}
    for name, words in files.items():
        (folder / name).write_text(cue(words), encoding="utf-8-sig")
    file = hang(folder, "file = 'inner.mp4'", "file = 'beside.mp4'",
                "file = 'keyed.mp4', subtitles = 'k.srt'", top="languages = ['en', 'fr']")
    visit = vitrine.start(file, "--headless")
    for film, expected in {"inner": ["Inside", "Dedans"], "beside": ["Beside", "À côté"],
                           "keyed": ["Keyed", "Keyed"]}.items():
        visit.send(f"goto {film}; param {film} position 1.5")
        assert [visit.ask(f"language {tag}; inspect {film}")["subtitle"]
                for tag in ("en", "fr")] == expected
        assert visit.ask(f"param {film} position 2.5; inspect {film}")["subtitle"] is None


def test_a_narration_comes_first_and_the_film_is_heard_after_it(vitrine, folder, tmp_path):
    write_counter(folder / "film.mp4", seconds=60, pitch=f"if(lt(t,40),{HIGH},0)")
    ffmpeg(*tone(LOW, 30), folder / "film.m4a")
    ears = Ears(tmp_path)
    visit = vitrine.start(folder, "--headless", env=ears.env)
    assert arrive(visit, "film")["narration"] == "film"
    assert visit.ask("wait 600; inspect film")["position"] == 0
    until(lambda: ears.strength("west").min() > 2000)
    assert ears.strength("east", ears.samples()).max() < 30

    assert visit.ask("wait 1260; inspect film")["position"] == pytest.approx(1, abs=0.05)
    until(lambda: ears.strength("east").min() > 2000)
    tenths = np.array_split(ears.samples(), len(ears.samples()) // (RATE // 10))
    both = [min(ears.strength(pitch, tenth).max() for pitch in PITCH) > 500 for tenth in tenths]
    assert sum(both) <= 1, "only where one gives way to the other"

    for commands, heard in [("param film position 45", False), ("param film position 1", True),
                            ("set cl_volume 0", False)]:
        visit.ask(f"{commands}; wait 1; status")
        until(lambda: ears.strength("east").max(), lambda level: (level > 1000) == heard, 25)


def test_in_a_window_the_picture_keeps_up_with_the_sound(vitrine, desktop, folder, tmp_path):
    """However slow the frames are: here the exhibits are told of no time at all for a while."""
    write_counter(folder / "film.mp4", seconds=120, pitch=f"if(lt(t,60),0,{HIGH})")
    ears = Ears(tmp_path)
    file = hang(folder, "file = 'film.mp4'")
    visit = vitrine.start(file, env=desktop.env | ears.env)
    visit.send("goto film")
    visit.until(lambda film: film["position"] > 0.2, "wait 2; inspect film")
    visit.ask("param film position 60; wait 2; status")

    def seconds_heard():
        return (np.abs(ears.samples()).max(axis=1) > 50).sum() / RATE

    until(lambda: seconds_heard() > 0.3)
    started = time.monotonic()
    while time.monotonic() < started + 1.5:
        visit.ask("bench 20")  # frames in which no time passes for the exhibits
    before = seconds_heard()
    position = visit.ask("wait 1; inspect film")["position"] - 60
    assert before - 0.3 < position < seconds_heard() + 0.3


def test_keys_and_the_mouse_work_the_controls(vitrine, desktop, folder):
    write_counter(folder / "film.mp4", seconds=40)
    file = hang(folder, "file = 'film.mp4', autoplay = false, loop = true")
    visit, window = desktop.open(vitrine, file)
    assert visit.ask("inspect film")["controls"] == {}
    visit.send("goto film")
    visit.until(lambda status: status["focus"] == "film" and not status["gliding"])

    def after(key, accept):
        desktop.xdotool("key", key)
        return visit.until(accept, "wait 2; inspect film")

    after("bracketright", lambda film: film["position"] == 10)
    after("Next", lambda film: film["position"] == 20)
    after("bracketleft", lambda film: film["position"] == 10)
    after("p", lambda film: film["playing"])
    window.point_at(130, 70)
    visit.until(lambda status: status["hover"] == "film")
    desktop.xdotool("click", 1)
    visit.until(lambda film: not film["playing"], "wait 2; inspect film")


def test_a_controller_plays_and_seeks(headset, folder):
    write_counter(folder / "film.mp4")
    visit = headset.enter(hang(folder, "file = 'film.mp4', autoplay = false"))
    visit.send("goto film")
    visit.until(lambda status: not status["gliding"], "wait 20; status")
    controls = visit.ask("inspect film")["controls"]
    middle = np.add(controls["start"], controls["end"]) / 2
    headset.aim("right", at=headset.place_of(visit, middle))
    headset.click(visit, "right")
    assert visit.ask("inspect film")["position"] == pytest.approx(3, abs=0.2)
    headset.aim("right", at=headset.place_of(visit, controls["play"]))
    headset.click(visit, "right")
    assert visit.ask("inspect film")["playing"]


def test_a_recording_is_a_piece_unless_it_narrates_one(vitrine, folder, tmp_path):
    ffmpeg(*tone(LOW, 30), folder / "song.m4a")
    ffmpeg(*tone(HIGH, 3), folder / "flag.m4a")
    (folder / "song.vtt").write_text("WEBVTT\n\n00:01.000 --> 00:03.000\nLa la\n")
    assert "no problems; 2 exhibits" in vitrine.run("check", folder).stdout
    ears = Ears(tmp_path)
    visit = vitrine.start(folder, "--headless", env=ears.env)
    assert arrive(visit, "song")["narration"] is None
    song = visit.ask("wait 119; inspect song")
    assert (song["kind"], song["subtitle"]) == ("sound", "La la")
    assert (song["seconds"], song["position"]) == pytest.approx((30, 2), abs=0.05)
    until(lambda: ears.strength("west").min() > 2000)
    assert arrive(visit, "flag")["narration"] == "flag"

    assert vitrine.run("handout", folder, "handout").returncode == 0
    page = (tmp_path / "handout/index.html").read_text()
    assert "Recording, 0:30" in page and "La la" in page
