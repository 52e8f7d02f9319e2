"""Runs three.html in Chromium, served from this machine alone."""

import json
import os
import queue
import shutil
import signal
import subprocess
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

PACKAGES = ["three@0.188", "three-mesh-bvh@0.10"]
# ANGLE over EGL reaches the same Mesa driver as Vitrine does.
CHROMIUM = [
    "chromium",
    "--headless",
    "--no-sandbox",
    "--use-angle=gl-egl",
    "--ignore-gpu-blocklist",
    "--disable-gpu-watchdog",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--window-size=1400,900",
]


def measure_three(work: Path) -> dict[str, Any]:
    """The hall must be in `work`/hall."""
    if not (work / "node_modules/three-mesh-bvh").is_dir():
        subprocess.run(["npm", "install", "--silent", "--prefix", str(work), *PACKAGES], check=True)
    shutil.copy(Path(__file__).with_name("three.html"), work)
    results: queue.Queue[dict[str, Any]] = queue.Queue()

    class Handler(SimpleHTTPRequestHandler):
        def do_POST(self) -> None:
            results.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_error(204)

        def log_message(self, *_: Any) -> None:
            pass

    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=str(work))) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = f"http://127.0.0.1:{server.server_port}/three.html"
        browser = subprocess.Popen(
            [*CHROMIUM, f"--user-data-dir={profile}", page],
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        try:
            result = results.get(timeout=600)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()
            server.shutdown()
    if "error" in result:
        raise SystemExit(f"three.js failed: {result['error']}")
    return result
