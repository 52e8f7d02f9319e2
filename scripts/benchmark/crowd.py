"""A real host on loopback, and a growing crowd of bots that walk about in its visit."""

import json
import os
import subprocess
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import IO, Any, cast
from urllib.parse import urlsplit

from .ours import BUILD, Vitrine

MOST_VISITORS = 4000
SECONDS = 8
SECONDS_TO_JOIN = 25
# A message's WebSocket, TCP and IP headers, with its masking key or its longer length.
HEADER_BYTES = 58


@dataclass
class Load:
    cores: float
    bytes_each: float  # a second, both ways
    on_time: float
    walked: float  # the share of their ticks that the bots were there for, and had time for
    corrections: int
    drops: int


def started(stack: ExitStack, command: list[str], **options: Any) -> "subprocess.Popen[str]":
    process = stack.enter_context(
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options))
    stack.callback(process.terminate)
    return process


class Bots:
    """One process of them. They stand in for other machines, so they give way to the host."""

    def __init__(self, stack: ExitStack, arguments: list[str]) -> None:
        self.totals: dict[str, float] = {"connected": 0}
        process = started(stack, ["nice", "-n", "19", str(BUILD / "tests/room_bots"), *arguments])
        threading.Thread(target=self._read, args=(process.stdout,), daemon=True).start()

    def _read(self, lines: IO[str]) -> None:
        for line in lines:
            self.totals = json.loads(line)


class Presenter:
    """A headless Vitrine that takes commands."""

    def __init__(self, stack: ExitStack, vitrine: Vitrine, path: Path, *flags: str) -> None:
        command = [str(BUILD / "vitrine"), str(path), "--headless", "--mode=fps", *flags]
        self.process = started(stack, [*command, "--exec", "-"], stdin=subprocess.PIPE,
                               env=vitrine.env)

    def ask(self, command: str) -> dict[str, Any]:
        print(command, file=self.process.stdin, flush=True)
        return dict(json.loads(cast(IO[str], self.process.stdout).readline()))

    def processor_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


class Host(Presenter):
    def __init__(self, stack: ExitStack, vitrine: Vitrine, path: Path) -> None:
        flags = "--host=127.0.0.1:0", f"--max-visitors={MOST_VISITORS}"
        super().__init__(stack, vitrine, path, *flags)
        self.stack = stack
        self.url = self.ask("room")["url"]
        self.bots: list[Bots] = []
        self.visitors = 0
        while self._is_publishing():
            time.sleep(0.5)

    def _is_publishing(self) -> bool:
        link = urlsplit(self.url)
        connection = HTTPConnection(link.netloc)
        connection.request("HEAD", link.path)
        return connection.getresponse().status == 503

    def fill(self, visitors: int) -> bool:
        """Adds bots up to that number, and says whether they all got in."""
        status = self.ask("status")
        start = [status["scene"], str(status["x"]), str(status["z"])]
        self.bots.append(Bots(self.stack, [self.url, str(visitors - self.visitors), *start]))
        self.visitors = visitors
        deadline = time.monotonic() + SECONDS_TO_JOIN
        while sum(each.totals["connected"] for each in self.bots) < visitors:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.2)
        time.sleep(2)
        return True

    def load(self) -> Load:
        earlier = [each.totals for each in self.bots]
        before = self.ask("room")
        start, used = time.monotonic(), self.processor_seconds()
        time.sleep(SECONDS)
        cores = (self.processor_seconds() - used) / (time.monotonic() - start)
        after = self.ask("room")
        spans = [{key: each.totals[key] - then[key] for key in then}
                 for each, then in zip(self.bots, earlier)]

        def rate(key: str) -> float:
            total = sum(span[key] / span["seconds"] for span in spans if span["seconds"])
            return total / self.visitors

        ticks, late = (after[key] - before[key] for key in ("ticks", "late_ticks"))
        return Load(cores, rate("bytes") + HEADER_BYTES * rate("messages"), 1 - late / ticks,
                    rate("ticks") / 60, int(sum(span["corrections"] for span in spans)),
                    int(sum(span["drops"] for span in spans)))
