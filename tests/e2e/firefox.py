"""A real Firefox on a real X server, driven through its Marionette protocol."""

import base64
import io
import json
import os
import socket
import subprocess

from PIL import Image

from harness import DEADLINE, until

# It takes a free port on loopback, and looks up no name.
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "media.volume_scale": "0",
}


class Firefox:
    def __init__(self, profile, desktop):
        """Headless, it would have no WebGL."""
        profile.mkdir()
        lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items()]
        (profile / "user.js").write_text("\n".join(lines))
        self.process = subprocess.Popen(
            ["firefox-esr", "--marionette", "--no-remote", "--profile", profile],
            env=os.environ | desktop.env | {"HOME": str(profile)},
            stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
        )
        desktop.helpers.append(self.process)
        port_file = profile / "MarionetteActivePort"
        port = int(until(lambda: port_file.exists() and port_file.read_text()))
        self.stream = socket.create_connection(("127.0.0.1", port), 2 * DEADLINE).makefile("rwb")
        self._next_message()
        self.call("NewSession", timeouts={"script": int(1000 * DEADLINE)})

    def _next_message(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **fields):
        message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._next_message()
        assert not error, error
        return result.get("value")

    def value(self, expression):
        return self.call("ExecuteScript", script=f"return {expression}", args=[])

    def run(self, script):
        return self.value(f"window.vitrine.run({json.dumps(script)})")

    def click(self, x, y):
        moves = [{"type": "pointerMove", "x": int(x), "y": int(y)},
                 {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.call("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": moves}])

    def screenshot(self):
        self.run("stats")
        data = self.call("TakeScreenshot", full=False)
        return Image.open(io.BytesIO(base64.b64decode(data))).convert("RGB")
