"""Runs the real program, with Vulkan's validation layer watching."""

import fcntl
import json
import os
import queue
import re
import select
import subprocess
import tempfile
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("VITRINE", ROOT / "build/vitrine"))
# Seconds; generous, because frames are drawn by the processor.
DEADLINE = float(os.environ.get("VITRINE_TEST_DEADLINE", 180))
# A sanitizer holds freed memory back, and looks for leaks itself.
SANITIZED = "VITRINE_SANITIZED" in os.environ
SHARED_CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")

LAYER_SETTINGS = """\
khronos_validation.debug_action = VK_DBG_LAYER_ACTION_LOG_MSG
khronos_validation.report_flags = error,warn
khronos_validation.log_filename = {log}
khronos_validation.enables = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT
"""
# Debian 13's layer says this on the program's standard output, for each Vulkan instance.
LAYER_GREETING = re.compile(r"Validation Layer Info - Logging validation error to .*\n")


def until(read, accept=bool, seconds=DEADLINE):
    """Calls `read` until `accept` likes its result, and returns that."""
    end = time.monotonic() + seconds
    while not accept(value := read()):
        assert time.monotonic() < end, f"still {value!r} after {seconds} s"
        time.sleep(0.05)
    return value


def footprint(visit):
    """Open files, threads and resident bytes."""
    folder = Path(f"/proc/{visit.process.pid}")
    pages = int((folder / "statm").read_text().split()[1])
    log = os.path.realpath(visit.validation.log)
    # The validation layer opens its log for each Vulkan instance, and never closes it.
    files = [file for file in (folder / "fd").iterdir() if os.path.realpath(file) != log]
    return len(files), len(os.listdir(folder / "task")), pages * os.sysconf("SC_PAGE_SIZE")


class Validation:
    """The validation layer's settings and log for one run.

    The log is a pipe: each new Vulkan instance would empty a file, and a run may make several.
    """

    def __init__(self, parent):
        folder = Path(tempfile.mkdtemp(prefix="validation-", dir=parent))
        self.log = folder / "log"
        os.mkfifo(self.log)
        self.pipe = open(os.open(self.log, os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0)
        fcntl.fcntl(self.pipe, fcntl.F_SETPIPE_SZ, 1 << 20)
        self.heard = ""
        settings = folder / "vk_layer_settings.txt"
        settings.write_text(LAYER_SETTINGS.format(log=self.log))
        self.env = {
            "VK_INSTANCE_LAYERS": "VK_LAYER_KHRONOS_validation",
            "VK_LAYER_SETTINGS_PATH": str(settings),
        }

    def messages(self):
        """All that the layer has said so far."""
        self.heard += (self.pipe.read() or b"").decode(errors="replace")
        return self.heard

    def check(self, drew):
        """For a program that has ended."""
        assert self.messages() == ""
        watch = select.poll()
        watch.register(self.pipe)
        opened = watch.poll(0)  # a pipe hangs up only if it has had a writer
        assert opened or not drew, "the layer did not load; install vulkan-validationlayers"


class Visit:
    """A running program that takes commands on its standard input."""

    def __init__(self, command, env, folder, validation):
        self.validation = validation
        self.error_file = validation.log.with_name("stderr.txt")
        with self.error_file.open("w") as errors:
            self.process = subprocess.Popen(
                command, env=env, cwd=folder, text=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors,
            )
        self.lines = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            if not LAYER_GREETING.fullmatch(line):
                self.lines.put(line)
        self.lines.put(None)

    @property
    def errors(self):
        """Standard error so far."""
        return self.error_file.read_text()

    def send(self, commands):
        self.process.stdin.write(commands + "\n")
        self.process.stdin.flush()

    def ask(self, commands):
        """Sends commands of which one replies, and returns the reply."""
        self.send(commands)
        try:
            line = self.lines.get(timeout=DEADLINE)
        except queue.Empty:
            raise TimeoutError(f"no reply: {self.errors}{self.validation.messages()}") from None
        assert line is not None, f"the program ended: {self.errors}"
        return json.loads(line)

    def status(self):
        return self.ask("status")

    def until(self, accept, commands="wait 2; status"):
        """Lets time pass until `accept` likes the reply, and returns that."""
        return until(lambda: self.ask(commands), accept)

    def ended(self):
        """Waits for the program to end, and returns its exit status."""
        status = self.process.wait(timeout=DEADLINE)
        self.validation.check(drew=status == 0)
        return status

    def close(self):
        """Quits, unless it has ended already, and expects a clean end."""
        try:
            if self.process.poll() is None:
                self.send("quit")
                assert self.ended() == 0, self.errors
        finally:
            self.process.kill()
            self.process.wait()


class Vitrine:
    """Starts the program in `folder`, with no display and with state and a cache of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.program = [PROGRAM]
        self.home = folder / ".home"
        self.cache = self.home / "cache"
        self.cache.mkdir(parents=True)
        # The libraries' caches stay shared, or every test would compile shaders and list fonts.
        (SHARED_CACHE / "fontconfig").mkdir(parents=True, exist_ok=True)
        (self.cache / "fontconfig").symlink_to(SHARED_CACHE / "fontconfig")
        self.visits = []
        self.env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
        self.env |= {
            "MESA_SHADER_CACHE_DIR": str(SHARED_CACHE),
            "XDG_CACHE_HOME": str(self.cache),
            "XDG_STATE_HOME": str(self.home / "state"),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_RUNTIME_DIR": str(self.home),
            "ALSOFT_DRIVERS": "null",
        }

    def run(self, *args, env=None, stdin=""):
        """Runs to the end, and returns the CompletedProcess."""
        validation = Validation(self.home)
        result = subprocess.run(
            [*self.program, *map(str, args)], env=self.env | validation.env | (env or {}),
            cwd=self.folder, input=stdin, capture_output=True, text=True, timeout=DEADLINE,
        )
        result.stdout = LAYER_GREETING.sub("", result.stdout)
        validation.check(drew="--headless" in args and result.returncode == 0)
        return result

    def script(self, commands, *args, size="320x180", env=None):
        """Runs a headless script that must succeed, and returns its replies."""
        result = self.run(*args, "--headless", f"--size={size}", "--exec", commands, env=env)
        assert result.returncode == 0, result.stderr
        return [json.loads(line) for line in result.stdout.splitlines()]

    def start(self, *args, size="320x180", env=None, prefix=()):
        """Begins a Visit. `prefix` is a command that launches the program."""
        validation = Validation(self.home)
        command = [*prefix, *self.program, *map(str, args), f"--size={size}", "--exec", "-"]
        visit = Visit(command, self.env | validation.env | (env or {}), self.folder, validation)
        self.visits.append(visit)
        return visit
