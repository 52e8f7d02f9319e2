"""Links, and what goes wrong in a browser."""

import json
from contextlib import suppress
from urllib.parse import quote

import pytest
from PIL import ImageChops

from harness import until
from web_pieces import HOSTILE

NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"


def shows_text_version(web):
    with suppress(AssertionError):  # a page that is being left does not answer
        makers = web.each("meta[name=generator]", "e.content")
        return makers == ["Vitrine handout"] and "Red cube" in web.text("body")


def test_a_copied_link_shows_the_same(web, lecture_site, collection_site):
    web.open(lecture_site).run("language cy; goto maths/saddle; wait 50; param saddle a -1/2")
    there = web.ask("status")
    link = web.value("location.href").removeprefix(lecture_site.url)
    again, plot = web.open(lecture_site, link).run("status; inspect saddle")
    assert plot["params"]["a"] == -0.5
    for key in ("language", "scene", "focus", "x", "z", "yaw"):
        assert again[key] == pytest.approx(there[key], abs=1e-6)

    web.open(collection_site).run("zoom chart 0.25 0.5 0.1")
    fragment = web.value("location.hash")
    web.run("goto book")
    web.value(f"location.hash = {json.dumps(fragment)}")
    web.until(lambda state: state["exhibits"]["chart"]["zoom"] == [0.25, 0.5, 0.1], "state")


def test_a_bad_fragment_is_ignored_with_a_message(web, room_site):
    hostile = quote(HOSTILE)
    web.open(room_site, f"?mode={hostile}&language={hostile}#scene={hostile}")
    assert web.ask("status")["mode"] == "orbit"
    states = ["{", "[1]", '{"zoom": [9, 9, 9]}', '{"__proto__": {"a": 1}}', f'{{"{hostile}": 1}}']
    for fragment in [None, "%", "exhibit=gone", *(f"exhibit=flag&state={each}" for each in states)]:
        if fragment:
            web.value(f"location.hash = {json.dumps(fragment)}")
        until(lambda: "names nothing" in web.text(".notices"))
        web.press("Close")
    assert web.ask("state")["exhibits"]["flag"]["zoom"] is None
    assert web.value("window.broken") is None


def test_the_policy_stops_what_is_not_ours(web, room_site):
    web.tolerated = ["Content Security Policy"]
    web.open(room_site).value("""document.head.append(Object.assign(
        document.createElement("script"), {textContent: "window.broken = 1"}))""")
    assert web.value("window.broken") is None


def test_an_idle_page_draws_nothing_and_a_lost_context_recovers(web, room_site):
    web.open(room_site).run("goto flag; wait 50")
    web.rest()
    web.mouse("Moved", 30, 200)
    assert web.draws_in(60) == 0

    before = web.screenshot()
    web.value("""(async () => {
        const canvas = document.querySelector("canvas");
        const switches = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        const event = (name) => new Promise((heard) => canvas.addEventListener(name, heard));
        switches.loseContext();
        await event("webglcontextlost");
        window.drawsWhenLost = draws;
        setTimeout(() => switches.restoreContext());
        await event("webglcontextrestored");
    })()""")
    until(lambda: web.value("draws > drawsWhenLost"))
    assert ImageChops.difference(web.screenshot(), before).getbbox() is None


@pytest.mark.parametrize("lacking", ["WebGL", "scripts"])
def test_a_browser_that_cannot_draw_gets_the_text_version(web, room_site, lacking):
    web.tolerated = ["no WebGL"]
    if lacking == "WebGL":
        web.before_the_page(NO_WEBGL)
    else:
        web.call("Emulation.setScriptExecutionDisabled", value=True)
    web.open(room_site, wait=False)
    until(lambda: shows_text_version(web))


def test_a_viewer_that_cannot_be_fetched_says_so_and_offers_the_text(web, room_site):
    web.tolerated = ["503"]
    room_site.requests.clear()
    room_site.refuses = lambda path: path.endswith("camera.wasm")
    web.open(room_site, wait=False)
    until(lambda: "camera.wasm" in web.text("#failure"))
    assert sum(path.endswith("camera.wasm") for path in room_site.requests) >= 3
    web.press("Text version")
    until(lambda: shows_text_version(web))
