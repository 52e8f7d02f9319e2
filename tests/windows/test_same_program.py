"""The program for Windows does what the one for Linux does."""

import base64
import subprocess

import numpy as np
import pytest
from PIL import Image

import films
from harness import ROOT, until
from pieces import ROOM, write_flag
from sites import missing_files
from test_narration import HALL, PIECE, PITCH, RATE, Ears
from wine import on_z

DRAWING = """\
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
     width="300" height="200" viewBox="0 0 150 100" color="teal">
  <style>.warm { fill: #d33 } text { font: bold 22px "Noto Sans" }</style>
  <defs>
    <linearGradient id="sky"><stop stop-color="#fff"/><stop offset="1" stop-color="#8cf"/>
    </linearGradient>
    <circle id="dot" r="12"/>
    <clipPath id="left"><rect width="9" height="30"/><use xlink:href="#dot" y="-9"/></clipPath>
    <symbol id="tile" viewBox="5 5 2 1"><rect x="5" y="5" width="2" height="1"/></symbol>
  </defs>
  <rect width="150" height="100" fill="url(#sky)"/>
  <use xlink:href="#dot" class="warm" x="20" y="20"/>
  <path d="M50 30q30-40 90 0" fill="none" stroke="currentColor" stroke-width="5"/>
  <text x="75" y="75" text-anchor="middle">Wall <tspan class="warm">λ</tspan></text>
  <text x="40" y="48" style="font: 14px 'Noto Sans Arabic'">معرض</text>
  <rect width="40" height="30" transform="translate(5 60)" clip-path="url(#left)"/>
  <g opacity="0.5"><rect x="95" y="2" width="25" height="25"/>
    <rect x="100" y="7" width="25" height="25" fill="rgba(255, 200, 0, 0.9)"/></g>
  <use xlink:href="#tile" x="60" y="75" width="40" height="30" fill="navy"/>
  <image x="110" y="50" width="36" height="45" xlink:href="data:image/png;base64,PICTURE"/>
</svg>
"""


def difference(first, second):
    """The share of the pixels that plainly differ."""
    one, other = (np.asarray(Image.open(file).convert("RGB"), int) for file in (first, second))
    assert one.std() > 10, "the picture is blank"
    return (abs(one - other).max(axis=2) > 24).mean()


def both(windows, linux, script, path, *options):
    return (windows.script(script, on_z(path), *options, size="480x270"),
            linux.script(script, path, *options, size="480x270"))


def test_a_walk_ends_in_the_same_bits(windows, linux, room):
    script = 'sim replay "W+A 60; S 30; D 45; W 200"; goto flag; wait 400; sim replay "S+D 40"'
    on_windows, on_linux = both(windows, linux, script, room, "--mode=fps")
    assert on_windows == on_linux
    assert on_windows[0]["hash"] != on_windows[1]["hash"]


@pytest.mark.parametrize("example", ["calculus", "gallery"])
def test_an_example_looks_the_same(windows, linux, example):
    script = "screenshot start.png; next; wait 400; screenshot piece.png"
    both(windows, linux, script, ROOT / "examples" / example, "--mode=fps")
    for name in ("start.png", "piece.png"):
        assert difference(windows.folder / name, linux.folder / name) < 0.005


def test_every_kind_of_picture_and_film_looks_the_same(windows, linux, tmp_path):
    folder = tmp_path / "kinds"
    folder.mkdir()
    write_flag(folder / "png.png")
    for kind in ("jpg", "webp", "tif", "gif", "jp2", "pdf"):
        Image.open(folder / "png.png").save(folder / f"{kind}.{kind}")
    for kind in ("heic", "avif"):
        subprocess.run(["vips", "copy", folder / "png.png", folder / f"{kind}.{kind}"], check=True)
    embedded = base64.b64encode((folder / "png.png").read_bytes()).decode()
    drawing = DRAWING.replace("PICTURE", embedded)
    (folder / "svg.svg").write_text(drawing)
    for kind in ("mp4", "webm"):
        films.write_counter(folder / f"{kind}.{kind}", seconds=2)
    kinds = sorted(file.stem for file in folder.iterdir())
    file = films.hang(folder, *(f"id = '{kind}', file = '{kind}.{kind}'" for kind in kinds))
    checked = windows.run("check", on_z(file))
    assert checked.returncode == 0 and "warning:" not in checked.stderr, checked.stderr

    both(windows, linux, "; ".join(f"goto {k}; wait 600; screenshot {k}.png" for k in kinds), file)
    differences = {k: difference(windows.folder / f"{k}.png", linux.folder / f"{k}.png")
                   for k in kinds}
    assert {kind: share for kind, share in differences.items() if share > 0.005} == {}

    (folder / "svg.svg").write_text(drawing.replace("<path", '<path filter="url(#blur)"'))
    assert "on Windows it is drawn without: filters" in windows.run("check", on_z(file)).stderr


def test_a_narration_is_heard(windows, tmp_path, room):
    room.write_text(HALL + PIECE.format(id="west", x=-10))
    films.ffmpeg(*films.tone(PITCH["west"], 30), "-ar", RATE, room.with_name("west.wav"))
    ears = Ears(tmp_path)
    settings = tmp_path / "alsoft.conf"
    settings.write_text(settings.read_text().replace(str(ears.mix), on_z(ears.mix)))
    visit = windows.start(on_z(room), "--headless", env=ears.env | {"ALSOFT_CONF": on_z(settings)})
    assert films.arrive(visit, "west")["narration"] == "west"
    until(lambda: ears.strength("west"), lambda strength: strength.min() > 1000)


def test_a_site_is_published_with_its_film_and_a_pack_opens_on_linux(windows, linux, room):
    films.write_counter(room.with_name("film.mkv"), seconds=2, pitch=440)
    room.write_text(ROOM + "\n[[exhibit]]\nid = 'film'\nfile = 'film.mkv'\n")
    for _ in range(2):  # the second replaces the first
        result = windows.run("publish", on_z(room), "site")
        assert result.returncode == 0, result.stderr
    assert not missing_files(windows.folder / "site")
    assert len(list((windows.folder / "site").rglob("*.mp4"))) == 1

    assert windows.run("pack", on_z(room), "room.vitrine").returncode == 0
    on_windows, on_linux = both(windows, linux, "inspect cube", windows.folder / "room.vitrine")
    assert on_windows == on_linux and on_linux[0]["title"] == "Red cube"
