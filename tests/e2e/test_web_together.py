"""Browsers in the shared visit of a real host."""

import csv
import io
import math
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urljoin, urlsplit

import pytest
from PIL import ImageChops

from browser import OtherTab
from delaying_proxy import DelayingProxy
from harness import until
from pieces import ROOM, write_room
from test_web_headset import SIZE as HEADSET_SIZE, wearer  # noqa: F401
from test_web_plots import type_formula
from web import PHONE, Page

PROFILES = ("museum", "classic", "arena")
HOSTILE = "=<img src=x onerror=alert(1)>"
KEEP_DOWNLOADS = """
const address = URL.createObjectURL;
URL.createObjectURL = (blob) => address(window.saved = blob);"""
SMALL = (320, 200)


class Link:
    """What `Page.open` needs of a site."""

    def __init__(self, url):
        self.url, self.origin = url, urljoin(url, "/")


def is_served(link):
    """The host has only a holding page until it has made the site."""
    with closing(HTTPConnection(urlsplit(link.url).netloc)) as connection:
        connection.request("GET", urlsplit(link.url).path)
        return connection.getresponse().status == 200


class Hosting:
    def __init__(self, vitrine, file):
        self.program = vitrine.start(file, "--headless", "--host=127.0.0.1:0")
        room = self.program.ask("room")
        self.link, self.presenters_link = Link(room["url"]), Link(room["presenter_url"])
        until(lambda: is_served(self.link))

    def visitors(self):
        return {each["name"]: each for each in self.program.ask("room")["visitors"]}


@pytest.fixture
def other(chromium, web):
    """A second visitor's tab. `web` reports its faults too."""
    tab = OtherTab(chromium)
    page = Page(tab)
    page.sites = web.sites
    yield page
    tab.close()


def write(page, selector, text):
    page.click(*page.middle(selector))
    page.call("Input.insertText", text=text)


def test_a_phone_follows_breaks_off_answers_and_is_told_the_end(web, other, vitrine, lecture):
    maths = lecture.with_name("maths.toml")
    maths.write_text('surround = "plain"\n' + maths.read_text() + "editable = true\n")
    host = Hosting(vitrine, lecture)
    other.before_the_page(KEEP_DOWNLOADS)
    teacher = other.open(host.presenters_link, size=(640, 400))
    teacher.press("Not now")
    teacher.run("tour start talk; tour go 2; param saddle a -1; room gather")

    # A latecomer gets the present state, and is asked for a name once.
    phone = web.open(host.link, size=PHONE, touch=True)
    phone.until(lambda room: room["present"] == 2, "room")  # the host only serves
    write(phone, ".naming input", HOSTILE)
    assert phone.violations() == []
    phone.press("Done")
    until(lambda: HOSTILE in host.visitors())

    def comes_to(formula, a):
        def has_come(saddle):
            return (saddle["formula"], saddle["params"]["a"]) == (formula, a)
        phone.until(has_come, "inspect saddle")

    assert phone.arrival("saddle")["step"] == 2
    comes_to("z = a x^2 - y^2", -1)
    assert "A saddle." in phone.text(".reader")
    type_formula(teacher, "z = a x y")
    comes_to("z = a x y", -1)

    # Its own values disturb nobody, and one press brings it back.
    phone.run("param saddle a 2")
    until(lambda: not host.visitors()[HOSTILE]["following"])
    assert teacher.ask("inspect saddle")["params"]["a"] == -1
    teacher.run("param saddle a 0.5")
    assert phone.ask("wait 20; inspect saddle")["params"]["a"] == 2
    phone.press("Follow")
    comes_to("z = a x y", 0.5)

    assert phone.refusal("room gather") == "only the presenter can do that"
    teacher.press("Shared visit")
    write(teacher, ".sheet input[required]", "Which is $x^2 - y^2$?")
    write(teacher, ".sheet textarea", f"A bowl\n{HOSTILE}\n")
    assert teacher.violations() == []
    teacher.press("Ask")
    until(lambda: len(phone.each(".question h2 math msup")) == 2)
    phone.press("A bowl")
    phone.key("Digit2")
    teacher.until(lambda answers: answers["counts"] == [0, 1], "room answers")
    until(lambda: phone.each(".answers b") == ["0", "1"])
    assert phone.violations() == []
    teacher.press("Save answers")
    saved = list(csv.reader(io.StringIO(teacher.value("saved.text()"))))
    assert saved[1].count("'" + HOSTILE) == 2
    assert phone.each("main img") == teacher.each("main img") == []

    # Each screen moves and scales the flat plot in its own way, but all find it at one height.
    teacher.run('param saddle a 0; room ask "Where is the middle?"')
    comes_to("z = a x y", 0)
    until(lambda: "middle" in phone.text(".question"))
    phone.rest()
    phone.click(*phone.middle())
    [tapped] = teacher.until(lambda answers: answers["points"], "room answers")["points"]
    assert phone.ask("room")["following"]
    teacher.run("room lock on")  # which does not keep out one who returns
    phone.open(host.link, size=(640, 400)).arrival("saddle")
    comes_to("z = a x y", 0)
    phone.rest()
    phone.value("document.querySelector('.by-keys').focus()")
    phone.key("ArrowLeft")
    phone.key("Enter")
    [keyed] = teacher.until(lambda answers: answers["points"] != [tapped], "room answers")["points"]
    assert keyed[1] == pytest.approx(tapped[1], abs=1e-3)

    assert (phone.ask("room")["name"], phone.text(".naming")) == (HOSTILE, "")
    teacher.press("Shared visit")
    teacher.press(f"Remove {HOSTILE}")
    until(lambda: "has removed you" in phone.text(".news"))
    phone.value("localStorage.clear()")
    assert "closed to newcomers" in phone.open(host.link, size=SMALL).text(".news")
    teacher.press("Invite")
    until(lambda: teacher.each(".sheet img", "e.naturalWidth > 0") == [True])
    assert host.link.url in teacher.text(".sheet")

    host.program.close()
    until(lambda: "The host has ended the visit" in teacher.text(".news"))
    assert teacher.ask("param saddle a 1; inspect saddle")["params"]["a"] == 1


def test_walks_are_predicted_through_a_bad_network(web, vitrine, tmp_path):
    file = write_room(tmp_path / "halls", f"scenes = {[f'{name}.toml' for name in PROFILES]}")
    for name in PROFILES:
        scene = ROOM.replace("[visitor]", f'[visitor]\nprofile = "{name}"')
        file.with_name(f"{name}.toml").write_text('surround = "plain"\n' + scene)
    host = Hosting(vitrine, file)

    def agreed():
        room = web.until(lambda room: room["connected"] and room["pending"] == 0, "room")
        until(lambda: host.visitors()[room["name"]]["hash"] == web.ask("room")["hash"])
        return room

    with DelayingProxy(host.link.url, round_trip=0) as proxy:
        web.open(Link(proxy.url), "?mode=fps", size=(160, 120))
        proxy.round_trip, proxy.jitter = 0.15, 0.03
        for name in PROFILES:
            web.run(f"scene {name}; wait 1")
            proxy.stall()
            start, moved, room = web.run('status; sim replay "W 2"; room')
            assert moved["z"] > start["z"] and room["pending"] > 0
            web.run('sim replay "W+A+RUN+JUMP 20; LEFT+W+CROUCH 10"; goto flag; wait 10')
            proxy.resume()
            web.run('sim replay "S 10; NONE 20"')
            assert agreed()["corrections"] == 0

        web.tolerated = ("WebSocket",)
        proxy.cut()
        until(lambda: proxy.connections and web.ask("room")["connected"])
        web.run("pose 0 -3 0; wait 2")
        assert [agreed()["name"]] == list(host.visitors())

        # The page walks through where the host now has a wall, before it can have heard of that.
        proxy.stall()
        arena = file.with_name("arena.toml")
        arena.write_text(arena.read_text().replace("Two pieces", "Walled")
                         + "\n[[obstacle]]\nposition = [0, -2]\nsize = [3, 0.2]\nheight = 3\n")
        until(lambda: int(host.program.ask("room")["revision"]) >= 3)  # the pack, then the site
        assert web.ask('sim replay "W 30; NONE 30"')["z"] > -2
        proxy.resume()
        assert agreed()["corrections"] > 0
        until(lambda: "Walled" in web.text(".tabs"))
        assert web.until(lambda status: status["z"] < -2.1)["z"] > -2.9
        web.run("stats; room leave")


def test_a_wearer_is_seen_and_is_not_moved_unasked(web, wearer, other, vitrine, room):  # noqa: F811
    host = Hosting(vitrine, room)
    teacher = other.open(host.presenters_link, "?mode=fps", size=SMALL)
    teacher.press("Not now")
    teacher.run("pose -3.5 -3 90")
    alone = teacher.screenshot()
    web.open(host.link, "?mode=fps", size=HEADSET_SIZE)
    web.until(lambda status: status["x"] == -3.5)  # a latecomer is brought to the presenter
    web.run("pose 0 -3 0")
    web.press("Headset")
    start = web.until(lambda status: status["xr"] == "focused")

    def differences(picture):
        middle = (80, 60, 240, 140)
        return ImageChops.difference(teacher.screenshot(), picture).crop(middle).getbbox()

    until(lambda: differences(alone))
    teacher.rest()
    hands_down = teacher.screenshot()
    wearer.do(f"{wearer.right}.position.set(0, 1.5, -0.8)")
    until(lambda: differences(hands_down))

    teacher.run("goto flag; wait 120; room gather")
    wearer.place_of("Go to the presenter")
    still = web.ask("wait 10; status")
    assert [still[key] for key in ("x", "z", "yaw")] == [start[key] for key in ("x", "z", "yaw")]
    teacher.run('room ask "Which colour is on top?" Green Blue')
    wearer.press("Green")
    teacher.until(lambda answers: answers["counts"] == [1, 0], "room answers")
    wearer.press("Go to the presenter")
    web.arrival("flag")
    teacher.run('room ask "Where is the blue?"')
    web.until(lambda room: room["question"]["choices"] == [], "room")
    flag = web.ask("inspect flag")
    middle = [(low + high) / 2 for low, high in zip(flag["min"], flag["max"])]
    wearer.click(middle)
    [point] = teacher.until(lambda answers: answers["points"], "room answers")["points"]
    assert math.dist(point, middle) < 0.1
