"""Two scenes in two languages with two tours, and a hand for the bar's buttons."""

import wave

from pieces import ROOM, SADDLE, write_room

LECTURE = """\
languages = ["en", "cy"]
scenes = ["hall.toml", "maths.toml"]
prompts.cy.bar_next = "Nesaf, os gwelwch yn dda"

[[tour]]
id = "talk"
title = "The talk"

[[tour.step]]
exhibit = "cube"
text.en = "A cube."
text.cy = "Ciwb."

[[tour.step]]
exhibit = "saddle"
text = "A saddle."

[[tour.step]]
text = "It becomes a trough."
params = { a = 0 }
show = ["levels"]
view = "top"
ease = 2

[[tour.step]]
exhibit = "hall/flag"
text = "A flag."

[[tour]]
id = "timed"

[[tour.step]]
exhibit = "cube"
seconds = 2

[[tour.step]]
exhibit = "flag"
audio = "words.wav"
transcript = "These words are spoken for five seconds."
seconds = 2

[[tour.step]]
exhibit = "saddle"
params = { a = -1 }
seconds = 2
"""


def write_lecture(folder):
    file = write_room(folder, LECTURE)
    hall = ROOM.replace('title = "Red cube"', 'title.en = "Red cube"\ntitle.cy = "Ciwb coch"')
    (folder / "hall.toml").write_text(hall.replace("yaw = 0", "yaw = 0\nremember = true"))
    (folder / "maths.toml").write_text(SADDLE)
    with wave.open(str(folder / "words.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(2 * 5 * 8000))
    return file


def press(visit, name):
    """Clicks one of the bar's buttons on a screen, and returns the status a second later."""
    x, y = visit.ask("bar")["pixels"][name]
    return visit.ask(f"click {x} {y}; wait 60; status")


def point_and_press(headset, visit, name):
    """The same with the right controller."""
    point = visit.until(lambda bar: name in bar["controls"], "wait 10; bar")["controls"][name]
    headset.aim("right", at=headset.place_of(visit, point))
    headset.settle(visit)
    headset.click(visit, "right")
    return visit.until(lambda status: not status["gliding"], "wait 10; status")


def slider(visit):
    return visit.ask("inspect saddle")["params"]["a"]


def where(status):
    return status["step"], status["scene"], status["focus"]
