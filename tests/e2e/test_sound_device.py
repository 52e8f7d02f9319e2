"""A sound device that goes and comes back. OpenAL takes its file for unplugged if a write fails."""

import resource
import wave

import numpy as np

from harness import until
from test_narration import PITCH, RATE, Ears, hall  # noqa: F401


def test_a_narration_goes_on_from_its_place_when_the_device_is_back(
    vitrine, hall, tmp_path  # noqa: F811
):
    # One pitch for a second, and the other after that.
    time = np.arange(120 * RATE) / RATE
    tone = 12000 * np.sin(2 * np.pi * np.where(time < 1, PITCH["west"], PITCH["east"]) * time)
    with wave.open(str(hall.with_name("east.wav")), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(tone.astype("<i2").tobytes())
    ears = Ears(tmp_path)
    visit = vitrine.start(hall, "--headless", env=ears.env)
    assert visit.ask("goto east; wait 60; status")["narration"] == "east"
    until(lambda: ears.strength("east").min() > 2000)
    assert ears.strength("west", ears.samples()).max() > 300

    usual = resource.prlimit(visit.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(visit.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    until(lambda: len(ears.samples()) == 0)  # each try to open it empties the file
    resource.prlimit(visit.process.pid, resource.RLIMIT_FSIZE, usual)
    until(lambda: ears.strength("east").min() > 2000)
    assert ears.strength("west", ears.samples()).max() < 300
