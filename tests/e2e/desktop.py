"""A real X server, and a Wayland compositor within it, with real key and mouse events."""

import io
import os
import subprocess

from PIL import Image

from harness import until

WESTON_SETTINGS = """\
[core]
idle-time=0
[shell]
background-color=0xff000000
panel-position=none
startup-animation=none
close-animation=none
"""


class Desktop:
    def __init__(self, size="800x600", options=""):
        self.helpers = []
        self.server = subprocess.Popen(
            f"Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 {size}x24 {options}".split(),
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

    def start_wayland(self, runtime_folder, size, scale=1):
        """Runs Weston in a window at the top left, and returns that and what its clients need.

        `size` is in Wayland's units. Weston's headless backend has no seat, which SDL needs.
        """
        self.xdotool("mousemove", 9999, 9999)  # Weston learns where it is only as it enters
        settings = runtime_folder / "weston.ini"
        settings.write_text(WESTON_SETTINGS)
        env = {"XDG_RUNTIME_DIR": str(runtime_folder), "WAYLAND_DISPLAY": "wayland-test"}
        command = [
            "weston", "--backend=x11-backend.so", "--use-pixman", f"--config={settings}",
            "--socket=wayland-test", f"--width={size[0]}", f"--height={size[1]}",
            f"--scale={scale}",
        ]
        self.helpers.append(
            subprocess.Popen(command, env=os.environ | self.env | env, stderr=subprocess.DEVNULL)
        )
        until((runtime_folder / "wayland-test").exists)
        search = ["xdotool", "search", "--onlyvisible", "--class", "weston"]
        screen = Window(self, until(lambda: self.run(*search, check=False)).decode().split()[0])
        self.xdotool("windowfocus", "--sync", screen.id)
        return screen, env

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
