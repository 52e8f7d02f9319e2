"""Monado, a real OpenXR runtime, with its `remote` driver, which takes poses over a socket."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import debian13
from harness import until

REMOTE_DRIVER = ("127.0.0.1", 4242)
PACKET_BYTES = 376

# The driver listens on every address, so the service gets a network of its own. This runs in there
# and hands out one socket, which is the only way in.
OPEN_A_DOOR = """
import os, socket, subprocess, sys
subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
with socket.socket(fileno=int(sys.argv[1])) as outside, socket.socket() as door:
    socket.send_fds(outside, [b"."], [door.fileno()])
os.execvp(sys.argv[2], sys.argv[2:])
"""
ISOLATED = ["setpriv", "--pdeathsig", "KILL", "unshare", "--map-root-user", "--net"]


class Monado:
    """Programs reach the service with `env` and `prefix`. It shows both eyes on `display`."""

    def __init__(self, display):
        self.display = display
        self.scale_percent = 15  # of 960 by 1080 for each eye
        self.service = None
        # Not under pytest's folder, whose path may be too long for a socket.
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)

        if shutil.which("monado-service"):
            self.prefix, self.programs, library = [], Path(), "libopenxr_monado.so"
        else:
            self.prefix, self.programs = debian13.launcher(), debian13.SYSTEM / "usr/bin"
            library = str(debian13.LIBRARIES / "libopenxr_monado.so")
        manifest = self.folder / "runtime.json"
        manifest.write_text(
            json.dumps({"file_format_version": "1.0.0", "runtime": {"library_path": library}})
        )
        self.env = {"XDG_RUNTIME_DIR": str(self.folder), "XR_RUNTIME_JSON": str(manifest)}

    def start(self):
        env = os.environ | self.env | self.display.env | {
            "XDG_CONFIG_HOME": str(self.folder),
            "P_OVERRIDE_ACTIVE_CONFIG": "remote",
            "XRT_NO_STDIN": "1",
            "XRT_COMPOSITOR_FORCE_XCB": "1",
            "XRT_COMPOSITOR_COMPUTE": "0",
            "XRT_COMPOSITOR_SCALE_PERCENTAGE": str(self.scale_percent),
        }
        log = self.folder / "service.log"
        ours, theirs = socket.socketpair()
        with ours, log.open("w") as output:
            with theirs:
                self.service = subprocess.Popen(
                    [*ISOLATED, sys.executable, "-c", OPEN_A_DOOR, str(theirs.fileno()),
                     *self.prefix, self.programs / "monado-service"],
                    env=env, pass_fds=[theirs.fileno()], stdout=output, stderr=output,
                )
            doors = socket.recv_fds(ours, 1, 1)[1]
        assert doors, f"no private network could be made: {log.read_text()}"
        self.link = socket.socket(fileno=doors[0])
        until(lambda: "service has started" in log.read_text() or self.service.poll() is not None)
        assert self.service.poll() is None, log.read_text()
        self.link.connect(REMOTE_DRIVER)
        self.link.recv(2 * PACKET_BYTES, socket.MSG_WAITALL)  # its first and its present state

    def kill(self):
        if self.service:
            self.service.kill()
            self.service.wait()
            self.service = None
            self.link.close()

    def close(self):
        self.kill()
        self.scratch.cleanup()

    def send(self, packet):
        assert len(packet) == PACKET_BYTES
        if self.service:
            self.link.sendall(packet)

    def recentre(self):
        """Moves LOCAL to the head, and leaves STAGE alone."""
        self._control("-c")

    def toggle_input(self, visit):
        """Withholds the controllers from a program, or gives them back. It keeps the focus."""
        client = re.search(rf"id: (\d+).*pid: {visit.process.pid}\s", self._control())
        self._control("-i", client[1])

    def _control(self, *args):
        command = [*self.prefix, self.programs / "monado-ctl", *args]
        return subprocess.check_output(command, env=os.environ | self.env, text=True, timeout=60)
