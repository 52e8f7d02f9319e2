"""Published sites, on a plain static server, visited in a real Chromium."""

import base64
import io
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from browser import Browser
from harness import ROOT, Vitrine, until

NPM = ROOT / "shell/web/node_modules"
DESKTOP = (720, 450)
PHONE = (360, 700)
# A site must not need to be at its host's root.
SUB_FOLDER = "course/week 1"
COUNT_DRAWS = """
window.draws = 0;
for (const name of ["drawArrays", "drawElements", "drawElementsInstanced", "clear"]) {
  const real = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...all) { draws++; real.apply(this, all); };
}"""
KEY_NUMBERS = {"Enter": 13, "Tab": 9, "Escape": 27, "Space": 32, "Home": 36, "PageDown": 34,
               "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}


class Host(SimpleHTTPRequestHandler):
    """Python's own server, which sends no special header, and no part of a file."""

    def do_GET(self):
        site = self.server.site
        site.requests.append(self.path)
        if site.refuses(self.path):
            self.send_error(503)
        else:
            super().do_GET()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, *_):
        """A browser may hang up at any time."""


class Site:
    """`requests` lists the paths that were asked for, and `refuses` decides which fail."""

    def __init__(self, root):
        self.folder = root / SUB_FOLDER
        self.requests = []
        self.refuses = lambda path: False
        self.server = Server(("127.0.0.1", 0), partial(Host, directory=root))
        self.server.site = self
        self.origin = f"http://127.0.0.1:{self.server.server_port}/"
        self.url = self.origin + SUB_FOLDER.replace(" ", "%20") + "/"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def close(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture(scope="session")
def publish(tmp_path_factory):
    """publish(PATH) gives a Site. Its `program` starts Vitrine with the same cache."""
    program = Vitrine(tmp_path_factory.mktemp("publisher"))
    sites = {}

    def published(path):
        if path not in sites:
            site = sites[path] = Site(tmp_path_factory.mktemp("host"))
            site.path, site.program = path, program
            result = program.run("publish", path, site.folder)
            assert result.returncode == 0, result.stderr
        return sites[path]

    yield published
    for site in sites.values():
        site.close()


class Page:
    """One tab, with a real mouse, keyboard and fingers."""

    def __init__(self, browser):
        self.browser = browser
        self.call, self.value, self.each = browser.call, browser.value, browser.each
        self.sites = set()
        self.tolerated = ()  # parts of the errors that a test means to cause
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.before_the_page(COUNT_DRAWS)

    def before_the_page(self, script):
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, site, address="", size=DESKTOP, touch=False, scale=1, wait=True):
        self.sites.add(site)
        self.size, self.touch = size, touch
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=scale, mobile=touch)
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        self.call("Page.navigate", url="about:blank")
        self.call("Page.navigate", url=site.url + address)
        if wait:
            until(lambda: self.value("'vitrine' in window"))
            self.value("vitrine.ready")
        return self

    def run(self, script):
        """The replies of a script that must succeed."""
        return self.value(f"vitrine.run({json.dumps(script)})")

    def ask(self, script):
        [reply] = self.run(script)
        return reply

    def refusal(self, script):
        return self.value(f"vitrine.run({json.dumps(script)}).then(() => null, e => e.message)")

    def until(self, accept, script="status"):
        """Lets real time pass until `accept` likes the reply, and returns that."""
        return until(lambda: self.ask(script), accept)

    def arrival(self, focus):
        return self.until(lambda status: status["focus"] == focus and not status["gliding"])

    def rest(self):
        """Waits until all has come, and ten frames have passed without drawing."""
        self.run("stats")
        until(lambda: self.draws_in(10) == 0)

    def draws_in(self, frames):
        return self.value(f"""(async () => {{
            const before = draws;
            for (let frame = 0; frame < {frames}; frame++) await new Promise(requestAnimationFrame);
            return draws - before; }})()""")

    def screenshot(self):
        self.run("stats")
        data = self.call("Page.captureScreenshot")["data"]
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")

    def text(self, selector):
        return " ".join(self.each(selector, "e.innerText"))

    def box(self, selector):
        """Left, top, right and bottom."""
        [box] = self.each(selector, "e.getBoundingClientRect().toJSON()")
        return tuple(box[side] for side in ("left", "top", "right", "bottom"))

    def middle(self, selector=".free"):
        left, top, right, bottom = self.box(selector)
        return (left + right) / 2, (top + bottom) / 2

    def mouse(self, kind, x, y, **more):
        self.call("Input.dispatchMouseEvent", type=f"mouse{kind}", x=x, y=y, **more)

    def fingers(self, *moments):
        """Each moment is a list of points. They land at the first, and lift after the last."""
        kinds = ["Start", *["Move"] * (len(moments) - 1), "End"]
        for kind, points in zip(kinds, [*moments, []]):
            touches = [{"id": id, "x": x, "y": y} for id, (x, y) in enumerate(points)]
            self.call("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=touches)

    def drag(self, *points):
        """With a finger on a touch screen, and else with the mouse. One point is a click."""
        if self.touch:
            return self.fingers(*([point] for point in points))
        self.mouse("Moved", *points[0])
        self.mouse("Pressed", *points[0], button="left", buttons=1, clickCount=1)
        for point in points[1:]:
            self.mouse("Moved", *point, button="left", buttons=1)
        self.mouse("Released", *points[-1], button="left", clickCount=1)

    def click(self, x, y):
        self.drag((x, y))

    def press(self, name):
        """Clicks the button that a visitor can reach whose name has these words."""
        self.click(*until(lambda: self.value(f"""(() => {{
            for (const e of document.querySelectorAll("button, a")) {{
              if (!(e.ariaLabel ?? e.textContent).includes({json.dumps(name)})) continue;
              e.scrollIntoView({{block: "nearest", inline: "nearest"}});
              const {{x, y, width, height}} = e.getBoundingClientRect();
              const at = [x + width / 2, y + height / 2];
              if (e.contains(document.elementFromPoint(...at))) return at;
            }} }})()""")))

    def key(self, code, *kinds):
        """Presses and releases a key, or only does "Down" or "Up"."""
        name = code[3:].lower() if code.startswith("Key") else {"Space": " "}.get(code, code)
        text = {"Enter": "\r", "Space": " "}.get(code, "")
        for kind in kinds or ("Down", "Up"):
            self.call("Input.dispatchKeyEvent", type=f"key{kind}", code=code, key=name, text=text,
                      windowsVirtualKeyCode=KEY_NUMBERS.get(code, 0))

    def violations(self):
        """What axe finds wrong with the page as it is."""
        if not self.value("'axe' in window"):
            self.value((NPM / "axe-core/axe.min.js").read_text())
        found = self.value("axe.run({preload: false}).then(result => result.violations)")
        return [(each["id"], [node["html"] for node in each["nodes"]]) for each in found]

    def faults(self):
        """Errors, breaches of the content security policy, and requests to another site."""
        self.value("0")  # the events come before its reply
        found, own = [], (*(site.origin for site in self.sites), "data:", "blob:", "about:")
        for event in self.browser.events:
            method, fields = event.get("method"), event.get("params")
            if method == "Network.requestWillBeSent":
                url = fields["request"]["url"]
                if not url.startswith(own):
                    found.append(url)
            elif (method == "Runtime.exceptionThrown"
                  or method == "Runtime.consoleAPICalled" and fields["type"] == "error"
                  or method == "Log.entryAdded" and fields["entry"]["level"] == "error"):
                found.append(json.dumps(fields))
        return [fault for fault in found if not any(part in fault for part in self.tolerated)]


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    """One for all tests, so that each shader is compiled once."""
    browser = Browser(tmp_path_factory.mktemp("chromium"))
    yield browser
    browser.close()


@pytest.fixture
def web(chromium):
    """A fresh tab, as in `web.open(publish(PATH)).run("status")`. Any fault fails the test."""
    page = Page(chromium)
    try:
        yield page
        assert page.faults() == []
    finally:
        chromium.new_tab()
        for site in page.sites:
            site.refuses = lambda path: False
