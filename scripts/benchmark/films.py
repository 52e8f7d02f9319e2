"""A folder of films in full HD, with sound."""

import os
import subprocess
from pathlib import Path

FILMS = 50
FRAMES = 300


def write_films(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    first = folder / "film-1.mp4"
    sources = ["testsrc2=size=1920x1080:rate=30,noise=alls=6:allf=t", "sine"]
    inputs = [word for source in sources for word in ("-f", "lavfi", "-i", source)]
    coding = ["-t", str(FRAMES / 30), "-preset", "veryfast", "-b:v", "8M", "-pix_fmt", "yuv420p"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *inputs, *coding, first], check=True)
    for number in range(2, FILMS + 1):
        os.link(first, folder / f"film-{number}.mp4")
