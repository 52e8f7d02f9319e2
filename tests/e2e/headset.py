"""A scripted head and two scripted controllers, as the fixture `headset`."""

import math
import struct
from contextlib import ExitStack
from dataclasses import dataclass, replace

import numpy as np
import pytest

from desktop import Desktop, Window
from harness import until
from monado import Monado

EYE_SIZE = (400, 450)
# How far each digit is bent, from the little finger to the thumb.
OPEN_HAND, PINCH, FIST = (0, 0, 0, 0, 0), (0, 0, 0, 1, 0.95), (1, 1, 1, 1, 1)
KNUCKLES = (-0.01, 0, -0.09)  # of a simulated right hand, from its pose


def look_along(direction):
    """The quaternion, as x y z w, that turns OpenXR's forward (-Z) there without rolling."""
    x, y, z = direction
    yaw, pitch = math.atan2(-x, -z) / 2, math.atan2(y, math.hypot(x, z)) / 2
    return (math.cos(yaw) * math.sin(pitch), math.sin(yaw) * math.cos(pitch),
            -math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.cos(pitch))


@dataclass
class Controller:
    position: tuple
    orientation: tuple = (0, 0, 0, 1)
    active: bool = True
    trigger: float = 0
    stick: tuple = (0, 0)
    menu: bool = False
    hand_tracked: bool = False
    curl: tuple = OPEN_HAND

    def pack(self):
        """As a Valve Index controller, with no velocity, squeeze or trackpad."""
        values = (*self.orientation, *self.position, *[0] * 6, *self.curl,
                  self.trigger, 0, 0, *self.stick)
        flags = (self.hand_tracked, self.active, *[False] * 4, self.menu, self.menu,
                 self.trigger > 0.9, self.trigger > 0, False, any(self.stick))
        return struct.pack("<23f12x12?4x", *values, *flags)


class Headset:
    """Places are in the play area: metres, +Y up, the floor at 0, and -Z ahead."""

    def __init__(self, vitrine, monado):
        self.vitrine = vitrine
        self.monado = monado
        self.head_position, self.head_orientation = (0, 1.6, 0), (0, 0, 0, 1)
        self.hands = {"left": Controller((-0.2, 1.3, -0.3)), "right": Controller((0.2, 1.3, -0.3))}
        self.openxr_log = vitrine.home / "openxr-validation.txt"
        self.env = monado.env | {
            "XR_ENABLE_API_LAYERS": "XR_APILAYER_LUNARG_core_validation",
            "XR_CORE_VALIDATION_EXPORT_TYPE": "text",
            "XR_CORE_VALIDATION_FILE_NAME": str(self.openxr_log),
        }

    def switch_on(self):
        self.monado.start()
        self._send()

    def launch(self, *args, env=None):
        """Begins a Visit that can reach the headset."""
        return self.vitrine.start(*args, env=self.env | (env or {}), prefix=self.monado.prefix)

    def enter(self, *args, env=None):
        """Begins a Visit in the headset, and waits until it has the focus.

        It has a mirror window if `env` names a display.
        """
        if not self.monado.service:
            self.switch_on()
        mirror = [] if env and "DISPLAY" in env else ["--headless"]
        visit = self.launch(*args, "--mode=vr", *mirror, env=env)
        visit.until(lambda status: status["xr"] == "focused")
        self._resize_eyes(32, 18)  # the compositor's work would starve the program
        return visit

    def look(self, origin, at):
        self.head_position, self.head_orientation = origin, look_along(np.subtract(at, origin))
        self._send()

    def aim(self, hand, at, origin=None):
        origin = origin or self.hands[hand].position
        self.set(hand, position=origin, orientation=look_along(np.subtract(at, origin)))

    def reach(self, visit, point):
        """Holds out the bare right hand, in line from the shoulder to a point of the world."""
        target = self.place_of(visit, point)
        neck = np.add(self.head_position, (0, -0.1, 0.08))
        knuckles = target
        for _ in range(5):  # the shoulder turns with the arm
            right = np.cross(knuckles - neck, (0, 1, 0))
            shoulder = neck + 0.17 * right / np.linalg.norm(right) - (0, 0.1, 0)
            knuckles = shoulder + 0.5 * (target - shoulder) / np.linalg.norm(target - shoulder)
        self.set("right", position=tuple(knuckles - KNUCKLES), orientation=(0, 0, 0, 1))
        visit.ask("wait 15; wait 15; wait 15; status")  # for the steadied ray to catch up

    def set(self, hand, **state):
        """Changes any of a Controller's fields."""
        self.hands[hand] = replace(self.hands[hand], **state)
        self._send()

    def place_of(self, visit, point):
        """Where a point of the world is in the play area."""
        eye = self.settle(visit)
        _, turn_y, _, turn_w = self.head_orientation
        yaw = math.radians(eye["yaw"]) - 2 * math.atan2(turn_y, turn_w)
        x, y, z = np.subtract(point, (eye["x"], eye["y"], eye["z"]))
        sin, cos = math.sin(yaw), math.cos(yaw)
        return tuple(np.add(self.head_position, (z * sin - x * cos, y, -x * sin - z * cos)))

    def settle(self, visit):
        """Lets the program see what was last sent, and returns its status."""
        return visit.ask("wait 1; wait 1; wait 1; status")  # a frame each, however slow they are

    def click(self, visit, hand):
        for trigger in (1, 0):
            self.set(hand, trigger=trigger)
            self.settle(visit)

    def eyes(self, visit, lit=True):
        """The left and the right picture, as the compositor shows them, once they are `lit`."""
        width, height = EYE_SIZE
        window = self._resize_eyes(2 * width, height)

        def look():
            self.settle(visit)
            return window.picture()

        # It lies beyond the window's old size, and is not among what the lenses hide.
        far = (width * 7 // 4, height * 3 // 4)
        picture = until(look, lambda shown: any(shown.getpixel(far)) == lit)
        self._resize_eyes(32, 18)
        return [picture.crop((x, 0, x + width, height)) for x in (0, width)]

    def _resize_eyes(self, width, height):
        display = self.monado.display
        found = until(lambda: display.run("xdotool", "search", "--name", "Monado", check=False))
        window = Window(display, found.decode().split()[0])
        display.xdotool("windowsize", "--sync", window.id, width, height)
        return window

    def _send(self):
        head = struct.pack("<8s96x7f4x", b"mndrmt3", *self.head_orientation, *self.head_position)
        self.monado.send(head + self.hands["left"].pack() + self.hands["right"].pack())


@pytest.fixture
def headset(vitrine):
    with ExitStack() as stack:
        display = Desktop()
        stack.callback(display.close)
        monado = Monado(display)
        stack.callback(monado.close)
        scripted = Headset(vitrine, monado)
        yield scripted
        while vitrine.visits:
            stack.callback(vitrine.visits.pop().close)
    said = scripted.openxr_log.read_text() if scripted.openxr_log.exists() else ""
    # Debian 13's layer tells of its own start and end.
    assert [line for line in said.splitlines() if "VUID-CoreValidation-" not in line] == []
