"""A real X server, with real key and mouse events."""

import io
import os
import subprocess

from PIL import Image

from harness import until


class Desktop:
    def __init__(self):
        self.helpers = []
        self.server = subprocess.Popen(
            "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24".split(),
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True,
        )
        self.env = {"DISPLAY": ":" + self.server.stdout.readline().strip()}

    def close(self):
        for process in [*self.helpers, self.server]:
            process.terminate()
            process.wait()

    def run(self, *command, check=True):
        return subprocess.run(
            list(map(str, command)), env=os.environ | self.env, check=check, capture_output=True
        ).stdout

    def xdotool(self, *args):
        return self.run("xdotool", *args).decode().strip()

    def start_window_manager(self):
        """Minimising and full screen need one."""
        self.helpers.append(
            subprocess.Popen(["openbox"], env=os.environ | self.env, stderr=subprocess.DEVNULL)
        )
        until(lambda: b"window id" in self.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"))

    def window_of(self, visit):
        search = ["xdotool", "search", "--onlyvisible", "--pid", visit.process.pid]
        return Window(self, until(lambda: self.run(*search, check=False)).decode().split()[-1])

    def open(self, vitrine, *args, size="320x180"):
        """Starts a Visit in a window that has the keyboard, and returns both."""
        visit = vitrine.start(*args, size=size, env=self.env)
        visit.ask("wait 1; status")
        window = self.window_of(visit)
        self.xdotool("windowfocus", "--sync", window.id)
        visit.ask("wait 2; status")
        return visit, window


class Window:
    def __init__(self, desktop, window_id):
        self.desktop = desktop
        self.id = window_id

    def point_at(self, x, y):
        self.desktop.xdotool("mousemove", "--window", self.id, round(x), round(y))

    def picture(self):
        """What the window shows on the screen."""
        command = ["import", "-silent", "-window", self.id, "-depth", "8", "ppm:-"]
        data = until(lambda: self.desktop.run(*command, check=False))  # none until it is mapped
        return Image.open(io.BytesIO(data)).convert("RGB")
