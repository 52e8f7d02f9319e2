"""Runs a page in Chromium, served from this machine alone, until it posts its result."""

import json
import os
import queue
import signal
import subprocess
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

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


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def result_of(folder: Path, page: str, files: type[Files] = Files) -> dict[str, Any]:
    results: queue.Queue[dict[str, Any]] = queue.Queue()

    def take_result(request: Files) -> None:
        results.put(json.loads(request.rfile.read(int(request.headers["Content-Length"]))))
        request.send_error(204)

    handler = type("Handler", (files,), {"do_POST": take_result})
    with (
        ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server,
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/{page}"
        browser = subprocess.Popen(
            [*CHROMIUM, f"--user-data-dir={profile}", address],
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        try:
            result = results.get(timeout=1800)
        finally:
            os.killpg(browser.pid, signal.SIGKILL)
            browser.wait()
            server.shutdown()
    if "error" in result:
        raise SystemExit(f"{page} failed: {result['error']}")
    return result
