"""Runs Vitrine and its C++ benchmarks, with a cache and settings of their own."""

import json
import os
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(__file__).resolve().parents[2] / "build"


@dataclass
class Run:
    replies: list[dict[str, Any]]
    seconds: float
    peak_bytes: int

    def mean(self, key: str) -> float:
        return float(sum(reply[key] for reply in self.replies) / len(self.replies))


class Vitrine:
    def __init__(self, work: Path) -> None:
        self.work = work
        self.home = work / "home"
        homes = {f"XDG_{kind}_HOME": str(self.home / kind) for kind in ("CACHE", "CONFIG", "STATE")}
        self.env = {**os.environ, **homes}

    def forget(self) -> None:
        """Empties every cache: Vitrine's own, the driver's and the fonts'."""
        shutil.rmtree(self.home, ignore_errors=True)

    def run(self, path: Path, commands: list[str], *flags: str) -> Run:
        arguments = [str(path), "--headless", "--mode=fps", *flags, "--exec", "; ".join(commands)]
        with tempfile.TemporaryFile("w+") as replies, tempfile.TemporaryFile("w+") as errors:
            start = time.monotonic()
            process = subprocess.Popen(
                [str(BUILD / "vitrine"), *arguments],
                env=self.env,
                cwd=self.work,
                stdout=replies,
                stderr=errors,
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.monotonic() - start
            replies.seek(0)
            errors.seek(0)
            if process.returncode != 0:
                raise SystemExit(errors.read())
            return Run([json.loads(line) for line in replies], seconds, usage.ru_maxrss * 1024)

    def micro(self, pattern: str, **environment: str) -> dict[str, dict[str, Any]]:
        """Google Benchmark's results, by name."""
        output = subprocess.check_output(
            [
                str(BUILD / "tests/benchmarks"),
                "--benchmark_format=json",
                f"--benchmark_filter={pattern}",
            ],
            env={**self.env, **environment},
        )
        return {each["name"].split("/iter")[0]: each for each in json.loads(output)["benchmarks"]}
