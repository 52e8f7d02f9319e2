"""A site in Meta's WebXR emulator."""

import math

import pytest

from harness import until
from web import NPM
from web_pieces import colour_at

INSTALL = """
window.device = new IWER.XRDevice(IWER.metaQuest3);
device.installRuntime({forceInstall: true});
"""
HEAD = (0, 1.6, 0)
SIZE = (480, 400)


class Wearer:
    """Stands in the middle of the play area, facing its -Z."""

    def __init__(self, web):
        self.web = web
        self.right = "device.controllers.right"

    def frames(self):
        """Waits for two, unless the session ends."""
        self.web.value("""new Promise((done) => {
            const session = device.activeSession;
            if (!session) return done();
            session.addEventListener("end", () => done());
            session.requestAnimationFrame(() => session.requestAnimationFrame(() => done()));
        })""")

    def do(self, script):
        self.web.value(f"{script}; 0")
        self.frames()

    def aim_at(self, point):
        """From the eye, at a point of the world."""
        eye = self.web.ask("status")
        x, y, z = (point[axis] - eye[name] for axis, name in enumerate("xyz"))
        yaw = (math.atan2(x, z) - math.radians(eye["yaw"])) / 2
        pitch = math.atan2(y, math.hypot(x, z)) / 2
        turn = [math.cos(yaw) * math.sin(pitch), math.sin(yaw) * math.cos(pitch),
                -math.sin(yaw) * math.sin(pitch), math.cos(yaw) * math.cos(pitch)]
        self.do(f"{self.right}.position.set{HEAD}; {self.right}.quaternion.set(...{turn})")

    def hold(self, value):
        self.do(f"{self.right}.updatePinchValue({value})" if "hands" in self.right
                else f"{self.right}.updateButtonValue('trigger', {value})")

    def click(self, point):
        self.aim_at(point)
        self.hold(1)
        self.hold(0)

    def place_of(self, name):
        def find():
            controls = self.web.ask("bar")["controls"]
            return next((at for each, at in controls.items() if each.startswith(name)), None)
        return until(find)

    def press(self, name):
        self.click(self.place_of(name))

    def stick(self, side, x, y):
        self.do(f"device.controllers.{side}.updateAxes('thumbstick', {x}, {y})")


@pytest.fixture
def wearer(web):
    web.before_the_page((NPM / "iwer/build/iwer.min.js").read_text() + ";" + INSTALL)
    return Wearer(web)


def test_controllers_glide_walk_turn_and_leave(web, wearer, room_site):
    web.open(room_site, "?mode=fps", size=SIZE).press("Headset")
    start = web.until(lambda status: status["xr"] == "focused")
    assert (start["mode"], start["y"], start["z"]) == ("vr", pytest.approx(1.6), pytest.approx(-3))

    cube = web.ask("inspect cube")
    wearer.aim_at([(least + most) / 2 for least, most in zip(cube["min"], cube["max"])])
    assert web.ask("status")["hover"] == "cube"
    wearer.hold(1)
    wearer.hold(0)
    arrived = web.arrival("cube")
    assert colour_at(web.screenshot(), (SIZE[0] / 2 - 15, SIZE[1] / 2 + 30)) == "r"

    wearer.stick("left", 0, 1)
    web.until(lambda status: status["z"] < arrived["z"] - 0.6 and status["focus"] is None)
    wearer.stick("left", 0, 0)
    wearer.stick("right", 1, 0)
    assert web.ask("status")["yaw"] == pytest.approx(arrived["yaw"] - 30, abs=0.01)
    wearer.stick("right", 0, 0)

    wearer.press("Menu")
    wearer.press("Teleport")
    wearer.press("Close")
    before = web.ask("status")
    wearer.do("device.controllers.left.quaternion.set(-0.28, 0, 0, 0.96)")  # at the floor
    wearer.stick("left", 0, -1)
    assert web.ask("status")["z"] == before["z"]
    wearer.stick("left", 0, 0)
    web.until(lambda status: status["z"] > before["z"] + 0.5)

    wearer.press("Menu")
    wearer.press("First person")
    assert web.until(lambda status: status["mode"] == "fps")["xr"] is None
    web.rest()
    assert web.ask("mode vr; status")["xr"] == "focused"


def test_hands_travel_and_work_the_reader_in_the_world(web, wearer, collection_site):
    web.open(collection_site, "?mode=vr", size=SIZE)
    wearer.right = "device.hands.right"
    wearer.do("device.primaryInputMode = 'hand'")
    eye = web.ask("status")
    spot = (eye["x"] + math.sin(math.radians(eye["yaw"])) * 4, 0,
            eye["z"] + math.cos(math.radians(eye["yaw"])) * 4)
    wearer.click(spot)
    web.until(lambda status: status["arrivals"] == 1)

    web.run("goto book; wait 60")
    eye, book = web.arrival("book"), web.ask("inspect book")
    onward = wearer.place_of("Next page")

    def bearing(x, z):
        return math.remainder(math.atan2(x - eye["x"], z - eye["z"]) - math.radians(eye["yaw"]),
                              math.tau)
    corners = [(book[one][0], book[other][2]) for one in ("min", "max") for other in ("min", "max")]
    assert bearing(onward[0], onward[2]) < min(bearing(*corner) for corner in corners)
    wearer.click(onward)
    assert web.ask("inspect book")["page"] == 2
    wearer.press("Next")
    web.arrival("song")
    wearer.press("Position")
    web.until(lambda song: song["position"] > 15, "inspect song")
