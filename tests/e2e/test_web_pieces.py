"""What each kind of piece does on a site."""

import math

from harness import until
from web import PHONE
from web_pieces import HOSTILE, colour_at


def shows(web, colour, point=None):
    until(lambda: colour_at(web.screenshot(), point or web.middle()), lambda seen: seen == colour)


def zoom_of(web):
    return web.ask("state")["exhibits"]["chart"]["zoom"]


def test_a_caption_is_set_and_an_authors_markup_stays_text(web, collection_site):
    web.open(collection_site, "#exhibit=cube")
    assert web.text(".reader h2") == f"Red cube {HOSTILE}"
    assert web.each(".reader strong") == ["bold"] and web.each(".reader math msup") == ["x2"]
    assert web.text(".reader").count("make it long") == 60
    web.press("Map")
    assert web.text("h1") == f"A collection {HOSTILE}"
    assert web.each("img", "e.naturalWidth > 0") == [True]  # the logo
    assert web.value("window.broken") is None
    assert web.each("[aria-current]", "getComputedStyle(e).backgroundColor") == ["rgb(29, 79, 145)"]


def test_the_wheel_goes_into_a_picture_and_out_again(web, collection_site):
    web.open(collection_site, "#exhibit=chart")
    arrived = web.ask("status")
    x, y = web.middle()
    for _ in range(6):
        web.mouse("Wheel", x - 60, y, deltaX=0, deltaY=-400)
    u, _, width = until(lambda: zoom_of(web))
    assert u < 0.45 and width * 3000 < web.box(".free")[2]  # down to its own pixels
    web.drag((x, y), (x - 50, y), (x - 100, y))
    assert zoom_of(web)[0] > u
    assert web.ask("status")["x"] == arrived["x"]
    web.mouse("Wheel", x, y, deltaX=0, deltaY=3000)
    until(lambda: zoom_of(web) is None)

    # The yellow square is a thirtieth of the width.
    web.run("zoom chart 0.25 0.25 0.1; wait 60")
    edge = web.box(".free")[2] / 6
    picture = web.screenshot()
    assert [colour_at(picture, (x + edge + more, y)) for more in (-4, 4)] == ["rg", "b"]


def test_a_pinch_does_too(web, collection_site):
    web.open(collection_site, "#exhibit=chart", size=PHONE, touch=True)
    x, y = web.middle()
    web.fingers(*([(x - apart, y), (x + apart, y)] for apart in (20, 40, 80)))
    u, v, width = until(lambda: zoom_of(web), lambda zoom: zoom and zoom[2] < 0.35)
    assert abs(u - 0.5) < 0.03 and abs(v - 0.5) < 0.03 and width > 0.25


def test_annotations_open_from_their_markers(web, collection_site):
    web.open(collection_site, "#exhibit=chart")
    web.press("A spot")
    assert web.text(".note") == "A spot of yellow"
    shows(web, "rg")
    web.key("Escape")
    until(lambda: web.text(".note") == "")

    markers = web.ask("goto cube; wait 90; inspect cube")["markers"]
    assert sorted(marker["visible"] for marker in markers) == [False, True]
    front = 1 if markers[0]["visible"] else 2
    x, y = web.middle()
    for down in range(-60, 80, 20):
        if not web.ask("inspect cube")["params"]["annotation"]:
            web.run(f"click {x} {y + down}")
    assert web.ask("inspect cube")["params"]["annotation"] == front
    # The other is round the back, so the piece turns.
    turned = web.ask(f"param cube annotation {3 - front}; wait 70; inspect cube")["markers"]
    assert math.dist(turned[2 - front]["at"], markers[front - 1]["at"]) < 0.2


def test_a_drag_turns_the_piece_in_focus_and_not_the_view(web, collection_site):
    web.open(collection_site, "#exhibit=cube")
    before, status = web.run("inspect cube; status")
    x, y = web.middle()
    web.mouse("Pressed", x - 60, y + 50, button="left", buttons=1, clickCount=1)
    web.mouse("Moved", x + 40, y + 50, button="left", buttons=1)
    web.until(lambda cube: cube["markers"][0]["at"] != before["markers"][0]["at"], "inspect cube")
    assert web.ask("status")["yaw"] == status["yaw"]


def test_a_film_plays_with_subtitles_and_seeks_on_a_host_without_ranges(web, collection_site):
    collection_site.requests.clear()
    web.open(collection_site).rest()
    assert not [path for path in collection_site.requests if path.endswith((".mp4", ".webm"))]
    for _ in range(3):
        web.press("Next")
    web.arrival("film")
    until(lambda: web.text(".subtitle") == "Red <b>")
    web.run("param film position 25")
    until(lambda: web.text(".subtitle") == "Blue")
    shows(web, "b")
    web.press("Pause")
    web.rest()
    assert 25 <= web.ask("inspect film")["position"] < 40


def test_pages_turn_and_only_the_piece_in_focus_is_heard(web, collection_site):
    web.open(collection_site, "#exhibit=book")
    shows(web, "r")
    web.press("Next page")
    shows(web, "g")
    assert web.ask("inspect book")["page"] == 2
    assert "from 1 to 2" in web.refusal("param book page 3")

    web.key("KeyN")
    web.until(lambda song: song["position"] > 0, "inspect song")
    web.key("KeyN")
    assert web.until(lambda status: status["narration"])["narration"] == "cube"
    assert not web.ask("inspect song")["playing"]
    web.key("KeyN")
    assert web.ask("status")["narration"] is None
