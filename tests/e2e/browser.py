"""A real Chromium, driven through the pipes of its DevTools protocol."""

import json
import select
import subprocess

from harness import DEADLINE, until

# It takes commands on descriptor 3, and answers on 4.
LAUNCH = 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1'
FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-sandbox", "--disable-gpu",
    "--disable-background-networking", "--disable-component-update", "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--enable-unsafe-swiftshader",
    "--mute-audio",
]


class Browser:
    def __init__(self, profile):
        self.process = subprocess.Popen(
            ["sh", "-c", LAUNCH, "sh", *FLAGS, f"--user-data-dir={profile}"],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0,
        )
        self.unread = b""
        self.calls = 0
        self.events = []
        self.context = None
        self.new_tab()

    def new_tab(self):
        """Takes the place of the one before, and shares no storage or cache with it."""
        self.session = {}
        if self.context:
            self.call("Target.disposeBrowserContext", **self.context)
        self.context = self.call("Target.createBrowserContext")
        target = self.call("Target.createTarget", url="about:blank", **self.context)
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        self.events.clear()

    def close(self):
        self.process.terminate()
        self.process.wait()

    def _next_message(self):
        while b"\0" not in self.unread:
            assert select.select([self.process.stdout], [], [], DEADLINE)[0], "Chromium is silent"
            more = self.process.stdout.read(1 << 16)
            assert more, "Chromium has ended; is it installed?"
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        self.calls += 1
        request = {"id": self.calls, "method": method, "params": params, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while (message := self._next_message()).get("id") != self.calls:
            self.events.append(message)
        assert "result" in message, message
        return message["result"]

    def value(self, expression):
        """Of a promise, what it resolves to."""
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                          awaitPromise=True)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def each(self, selector, expression="e.textContent"):
        """The value of `expression` for every element `e` that fits."""
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.value(f"[...{found}].map(e => {expression})")

    def open(self, file, width=1280):
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=800,
                  deviceScaleFactor=1, mobile=False)
        self.call("Page.navigate", url=file.as_uri())
        loaded = "location.protocol == 'file:' && document.readyState == 'complete'"
        until(lambda: self.value(loaded))

    def names_of(self, role):
        """What a screen reader calls each thing of that role."""
        nodes = self.call("Accessibility.getFullAXTree")["nodes"]
        return [n["name"]["value"] for n in nodes if n.get("role", {}).get("value") == role]


class OtherTab(Browser):
    """Somebody else's tab in the same Chromium, whose events join the first tab's."""

    def __init__(self, browser):
        self.browser, self.context, self.events = browser, None, []
        self.new_tab()
        self.events = browser.events

    def close(self):
        self.session = {}
        self.call("Target.disposeBrowserContext", **self.context)

    def call(self, method, **params):
        own, self.browser.session = self.browser.session, self.session
        try:
            return self.browser.call(method, **params)
        finally:
            self.browser.session = own
