"""Narrations, heard through OpenAL Soft's backend that writes its mix to a file."""

import os
import wave

import numpy as np
import pytest
from PIL import Image

from harness import until
from pieces import write_room

RATE = 22050
PITCH = {"west": 440, "east": 1250}
PIECE = """
[[exhibit]]
id = "{id}"
file = "cube.glb"
position = [{x}, 2]
yaw = 180
audio = "{id}.wav"
transcript = "The words that are spoken about the {id} cube, for those who cannot hear them."
"""
HALL = "mode = 'fps'\n[floor]\nsize = [30, 12]\n[visitor]\nposition = [0, -3]\nyaw = 0\n"


@pytest.fixture
def hall(tmp_path):
    """Two narrated pieces, 20 m apart. Each narration is half a minute of its own pitch."""
    pieces = PIECE.format(id="west", x=-10) + PIECE.format(id="east", x=10)
    file = write_room(tmp_path / "hall", HALL + pieces)
    for name, pitch in PITCH.items():
        tone = 12000 * np.sin(2 * np.pi * pitch * np.arange(30 * RATE) / RATE)
        with wave.open(str(file.with_name(f"{name}.wav")), "wb") as sound:
            sound.setparams((2, 2, RATE, 0, "NONE", ""))
            sound.writeframes(np.repeat(tone, 2).astype("<i2").tobytes())
    return file


class Ears:
    def __init__(self, folder):
        self.mix = folder / "mix.wav"
        settings = folder / "alsoft.conf"
        settings.write_text(
            f"[general]\nchannels = stereo\nsample-type = int16\nfrequency = {RATE}\n"
            f"[wave]\nfile = {self.mix}\n"
        )
        self.env = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}

    def samples(self):
        data = self.mix.read_bytes().partition(b"data")[2][4:] if self.mix.exists() else b""
        return np.frombuffer(data[:len(data) // 4 * 4], "<i2").reshape(-1, 2)

    def strength(self, piece, samples=None):
        """Of a piece's pitch in the left and the right ear, by default in the last 0.1 s."""
        samples = self.samples()[-RATE // 10:] if samples is None else samples
        phase = np.exp(2j * np.pi * PITCH[piece] * np.arange(len(samples)) / RATE)
        return 2 * np.abs(phase @ samples) / max(len(samples), 1)


def test_only_the_piece_approached_is_heard_and_from_its_side(vitrine, hall, tmp_path):
    ears = Ears(tmp_path)
    visit = vitrine.start(hall, "--headless", env=ears.env)
    assert visit.ask("wait 120; status")["narration"] is None
    assert not ears.samples().any()

    status = visit.ask("goto east; wait 60; status")
    assert status["narration"] == "east"
    until(lambda: ears.strength("east"), lambda heard: heard.min() > 2000)
    for yaw, nearer_ear in ((90, 1), (-90, 0)):
        visit.ask(f"pose {status['x']} {status['z']} {yaw}; wait 1; status")
        until(lambda: ears.strength("east"), lambda e: e[nearer_ear] > 2 * e[1 - nearer_ear])
    assert ears.strength("west", ears.samples()).max() < 30

    leaving = len(ears.samples())
    assert visit.ask("goto west; wait 1; status")["narration"] is None
    until(lambda: ears.strength("east").max() < 5)
    tenths = [ears.samples()[leaving + i * RATE // 10:][:RATE // 10] for i in (0, 3)]
    loud, fading = (ears.strength("east", tenth).max() for tenth in tenths)
    assert 0.05 * loud < fading < loud, "it fades, and is not cut off"

    assert visit.ask("wait 60; status")["narration"] == "west"
    until(lambda: ears.strength("west").min() > 2000)
    visit.ask("set cl_volume 0; wait 1; status")
    until(lambda: ears.strength("west").max() < 5, seconds=15)


def test_with_no_sound_device_the_transcript_is_still_shown(vitrine, hall, tmp_path):
    script = (
        "goto east; wait 120; status; screenshot speaking.png;"
        "wait 1800; status; screenshot finished.png"
    )
    no_device = {"ALSOFT_DRIVERS": "alsa", "ALSA_CONFIG_PATH": os.devnull}
    result = vitrine.run(hall, "--headless", "--size=320x180", "--exec", script, env=no_device)
    assert result.returncode == 0
    assert all(line.startswith("Load") for line in result.stderr.splitlines()), result.stderr
    speaking, finished = result.stdout.splitlines()
    assert '"narration":"east"' in speaking and '"narration":null' in finished
    with_words, without = (
        np.asarray(Image.open(tmp_path / f"{name}.png").convert("L"), dtype=int)
        for name in ("speaking", "finished")
    )
    assert (np.abs(with_words - without) > 40).sum() > 200


def test_an_unreadable_sound_is_a_warning_in_a_visit_and_an_error_in_check(vitrine, hall):
    hall.with_name("east.wav").write_text("These are notes, and no sound.")
    visit = vitrine.run(hall, "--headless", "--exec", "goto east; wait 60; status")
    assert visit.returncode == 0
    assert "east.wav" in visit.stderr
    check = vitrine.run("check", hall)
    assert check.returncode == 1
    assert "exhibition.toml:" in check.stderr and "east.wav" in check.stderr
    assert "west.wav" not in check.stderr
