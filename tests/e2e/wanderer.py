"""A visitor who does anything that a visitor or a curator can, in an order set by a seed."""

import random
import shutil
import wave
from collections import Counter

from harness import ROOT
from pieces import SADDLE, write_room

EXHIBITION = """\
title = { en = "Everything", cy = "Popeth" }
languages = ["en", "cy"]
scenes = [
  "study/studio.toml", "gallery/gallery.toml", "rooms/rooms.toml", "calculus/entrance.toml",
  "calculus/quadrics.toml", "calculus/tangent-planes.toml", "calculus/gradients.toml",
  "calculus/extrema.toml",
]
"""
STUDIO = """\
title = "Studio {edit}"

[visitor]
remember = true

[[exhibit]]
file = "cube.glb"
title.en = "Cube {edit}"
title.cy = "Ciwb {edit}"
height = {height}
audio = "hush.wav"
transcript = "Two seconds of silence."

[[exhibit]]
file = "flag.png"

{saddle}"""
EXHIBITS = {
    "studio": ["cube", "flag", "saddle"],
    "gallery": ["knot", "shell", "ridges", "welcome"],
    "rooms": ["vase", "cairn", "poppies", "currents"],
    "entrance": ["gyroid", "trefoil", "enneper", "moebius-band"],
    "quadrics": ["quadric"],
    "tangent-planes": ["tangent-plane"],
    "gradients": ["gradient-levels"],
    "extrema": ["saddle-extrema"],
}
SETTINGS = {
    "r_quality": [0, 1], "r_lod": [0, 1, 8], "r_stats": ["on", "off"], "cl_fov": [40, 63, 100],
    "cl_text_size": [1, 1.5], "cl_reduced_motion": ["on", "off"], "sv_jump_height": [0, 1],
    "sv_momentum": ["on", "off"],
}
KEYS = ["W", "A", "S", "D", "LEFT", "RIGHT", "RUN", "JUMP", "CROUCH"]
SIZE = (320, 180)


def studio(edit=0, height=1):
    return STUDIO.format(edit=edit, height=height, saddle=SADDLE)


def write_everything(folder):
    """Every example and a scene to edit, as one exhibition. Returns its file."""
    shutil.copytree(ROOT / "examples", folder)
    for name in ("gallery", "rooms"):
        (folder / name / "exhibition.toml").rename(folder / name / f"{name}.toml")
    write_room(folder / "study", studio()).rename(folder / "study/studio.toml")
    with wave.open(str(folder / "study/hush.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(32000))
    quadrics = folder / "calculus/quadrics.toml"
    quadrics.write_text('surround = "dusk"\n' + quadrics.read_text())
    calculus = (folder / "calculus/exhibition.toml").read_text()
    (folder / "exhibition.toml").write_text(EXHIBITION + calculus[calculus.index("[[tour]]"):])
    return folder / "exhibition.toml"


class Wanderer:
    def __init__(self, visit, exhibition, has_headset=False):
        self.visit = visit
        self.studio = exhibition.parent / "study/studio.toml"
        self.random = random.Random()
        self.ticks = 0
        self.done = Counter()
        self.actions = [
            self.change_mode, self.change_scene, self.change_scene, self.approach, self.walk,
            self.click, self.slide, self.reload, self.break_and_mend, self.adjust, self.use_menu,
            self.follow_tour, self.change_language, *[self.wear_headset] * has_headset,
        ]
        self.go_home()

    def do(self, commands):
        """Runs commands that must succeed and have no reply."""
        self.state = self.visit.ask(commands + "; status")
        assert "error" not in self.state, f"{commands}: {self.state}"

    def wait(self, ticks):
        self.do(f"wait {ticks}")
        self.ticks += ticks

    def wander(self, seed, ticks):
        """Does everything in a random order, again and again, until that much time has passed."""
        self.random.seed(seed)
        end = self.ticks + ticks
        while self.ticks < end:
            for action in self.random.sample(self.actions, len(self.actions)):
                action()
                self.done[action.__name__] += 1
                self.wait(self.random.choice([1, 10, 30, 120, 900]))  # often cutting a glide short
                assert self.visit.ask("stats")["meshes"] > 0
                assert self.visit.validation.messages() == ""

    def go_home(self):
        """Comes back to one state, so that what is held there can be compared."""
        self.studio.write_text(studio())
        assert not self.visit.ask("menu close")["open"]
        settings = "; ".join(f"set {name} {values[1]}" for name, values in SETTINGS.items())
        if self.wear_headset in self.actions:
            self.do("mode vr")  # or the count would depend on what was drawn since the last trip
        self.do(f"tour stop; language en; {settings}; reload; mode fps; scene quadrics")
        self.visit.ask("stats")  # the dusk sky stays on the GPU once it is drawn
        self.do("scene studio; pose 0 0 0; wait 300")
        for _ in range(4):  # frames in flight hold on to what the last scene used
            self.visit.ask("wait 1; stats")
        return self.visit.ask("stats")

    def change_mode(self):
        self.do("mode " + ("fps" if self.state["mode"] == "orbit" else "orbit"))

    def change_scene(self):
        self.do("scene " + self.random.choice(list(EXHIBITS)))

    def approach(self):
        scene = self.state["scene"]
        self.do(f"goto {scene}/{self.random.choice(EXHIBITS[scene])}")

    def walk(self):
        self.do("mode fps")
        ticks = self.random.randint(1, 300)
        keys = "+".join(self.random.sample(KEYS, 3))
        assert "hash" in self.visit.ask(f'sim replay "{keys} {ticks}"')
        self.ticks += ticks

    def click(self):
        for _ in range(3):
            self.do("click {} {}".format(*map(self.random.randrange, SIZE)))
            self.wait(self.random.randint(1, 40))

    def slide(self):
        scene, exhibit, names = self.random.choice(
            [("studio", "saddle", "a"), ("quadrics", "quadric", "abcd")])
        self.do(f"goto {scene}/{exhibit}")
        for _ in range(5):
            self.do(f"param {exhibit} {self.random.choice(names)} {self.random.uniform(-1, 1):.2f}")
            self.wait(2)

    def reload(self):
        # Never the same text twice, or a cache without a bound would pass for full.
        self.studio.write_text(studio(self.ticks, self.random.choice([0.5, 1])))
        self.do("reload")

    def break_and_mend(self):
        self.studio.write_text("title = ")
        assert "studio.toml:1" in self.visit.ask("reload")["error"]
        self.visit.ask("stats")
        self.reload()

    def adjust(self):
        name = self.random.choice(list(SETTINGS))
        self.do(f"set {name} {self.random.choice(SETTINGS[name])}")

    def follow_tour(self):
        """Leaves it running, for whatever comes next to break off."""
        steps = self.visit.ask("tour")["tours"][0]["steps"]
        self.do(f"tour start; tour go {self.random.randint(3, steps - 3)}")
        for _ in range(2):
            self.wait(self.random.choice([1, 60]))
            self.do("tour " + self.random.choice(["next", "back"]))

    def change_language(self):
        self.do("language " + ("cy" if self.visit.ask("language")["language"] == "en" else "en"))

    def use_menu(self):
        assert self.visit.ask("menu open")["open"]
        self.visit.ask("wait 1; stats")
        self.visit.ask("menu close")

    def wear_headset(self):
        self.do("mode vr")
        self.approach()
        self.wait(5)
        self.do("mode " + self.random.choice(["fps", "orbit"]))
