"""Small films and recordings, made on the spot by FFmpeg's own program."""

import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

RATE = 10
H264 = ["-c:v", "libx264", "-preset", "veryfast", "-crf", "12", "-pix_fmt", "yuv420p"]
VP9 = ["-c:v", "libvpx-vp9", "-deadline", "realtime", "-b:v", "1M", "-pix_fmt", "yuv420p"]


def ffmpeg(*args, frames=None):
    """Runs it, with `frames` as its first input if they are given."""
    source = []
    if frames is not None:
        frames = np.asarray(frames, np.uint8)
        source = ["-f", "rawvideo", "-pix_fmt", "rgb24", "-r", RATE,
                  "-s", f"{frames.shape[2]}x{frames.shape[1]}", "-i", "-"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", *map(str, [*source, *args])], check=True,
                   input=b"" if frames is None else frames.tobytes())
    return args[-1]


def flat(color, count=1):
    return np.full((count, 36, 64, 3), color)


def tone(pitch, seconds):
    """The options for an input whose pitch is an expression of the time, t."""
    return ["-f", "lavfi", "-i", f"aevalsrc='0.4*sin(2*PI*t*({pitch}))':d={seconds}"]


def write_counter(path, seconds=6, pitch=None, options=()):
    """A film whose red counts its tenths of a second, and whose green its seconds, up to 12."""
    frames = [flat((20 + 24 * (n % RATE), 10 + 20 * (n // RATE % 12), 40))[0]
              for n in range(seconds * RATE)]
    codec = VP9 if path.suffix == ".webm" else H264
    sound = tone(pitch, seconds) if pitch else []
    return ffmpeg(*sound, *codec, "-g", 25, *options, path, frames=frames)


def commonest_color(picture):
    if isinstance(picture, Path):
        picture = Image.open(picture)
    return max(picture.convert("RGB").getcolors(1 << 24))[1]


def counter_time(picture):
    """The time of the counter's frame that fills most of a picture."""
    red, green, blue = commonest_color(picture)
    assert abs(blue - 40) < 8, "the film is not what fills the view"
    return round((green - 10) / 20) + round((red - 20) / 24) / RATE


def decoders(visit):
    """The ids of its processes of vitrine-media."""
    found = []
    for file in Path("/proc").glob("[0-9]*/stat"):
        try:
            pid, name, _, parent = file.read_text().split()[:4]
        except OSError:
            continue
        if name == "(vitrine-media)" and parent == str(visit.process.pid):
            found.append(int(pid))
    return found


def hang(folder, *exhibits, top=""):
    """Writes an exhibition of these, each the inside of an inline table, and returns its file."""
    tables = ",\n".join(f"{{ {exhibit} }}" for exhibit in exhibits)
    (folder / "exhibition.toml").write_text(f"exhibit = [{tables}]\n{top}\n")
    return folder / "exhibition.toml"


def arrive(visit, exhibit):
    """Glides there, and stops at the very tick of arrival."""
    visit.send(f"goto {exhibit}")
    while (status := visit.ask("wait 1; status"))["gliding"]:
        pass
    return status
