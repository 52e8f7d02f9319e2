"""Measures the reading of a model alone, before any level of detail is made."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from .ours import BUILD


@dataclass
class Reading:
    triangles: int
    seconds: float
    processor_seconds: float
    peak_bytes: int


def measure_reading(model: Path) -> Reading:
    """In a process of its own, whose peak memory is then the reader's."""
    arguments = ["--benchmark_format=json", "--benchmark_filter=read_a_scan"]
    environment = {**os.environ, "VITRINE_SCAN": str(model)}
    output = subprocess.check_output([BUILD / "tests/benchmarks", *arguments], env=environment)
    result = json.loads(output)["benchmarks"][0]
    return Reading(int(result["triangles"]), result["real_time"] / 1000, result["cpu_time"] / 1000,
                   int(result["peak_bytes"]))
