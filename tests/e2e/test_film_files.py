"""Films as cameras and editors write them, and as they get damaged."""

import socket
import struct

import numpy as np
import pytest
from PIL import Image

from films import (H264, arrive, commonest_color, counter_time, ffmpeg, flat, hang, tone,
                   write_counter)

ORANGE = (200, 90, 30)


def coded(matrix, range_, *more):
    return ["-vf", f"scale=out_color_matrix={matrix}:out_range={range_}:flags=accurate_rnd",
            "-color_range", range_, *more]


def test_colours_follow_the_range_the_matrix_and_the_transfer(vitrine, tmp_path):
    hdr = ["-pix_fmt", "yuv420p10le", "-colorspace", "bt2020nc", "-color_primaries", "bt2020"]
    films = {
        "sd": (ORANGE, ORANGE, coded("bt601", "tv")),
        "hd": (ORANGE, ORANGE, coded("bt709", "tv", "-colorspace", "bt709")),
        "full": (ORANGE, ORANGE, coded("bt709", "pc", "-colorspace", "bt709")),
        "grey": ((128,) * 3, (128,) * 3, coded("bt709", "tv", "-colorspace", "bt709")),
        # BT.2408 puts an 18% grey card at 38% of either signal, and 26 nits of 203 are sRGB's 100.
        "hlg": ((97,) * 3, (100,) * 3, coded("bt2020", "tv", *hdr, "-color_trc", "arib-std-b67")),
        "pq": ((97,) * 3, (100,) * 3, coded("bt2020", "tv", *hdr, "-color_trc", "smpte2084")),
    }
    for name, (color, _, options) in films.items():
        ffmpeg(*H264, *options, tmp_path / f"{name}.mp4", frames=flat(color, 50))
    visit = vitrine.start(hang(tmp_path, *(f"file = '{name}.mp4'" for name in films)), "--headless")
    for name, (_, expected, _) in films.items():
        arrive(visit, name)
        visit.ask("screenshot shown.png; status")
        assert commonest_color(tmp_path / "shown.png") == pytest.approx(expected, abs=3), name


def test_a_film_is_turned_upright_and_its_pixels_are_made_square(vitrine, tmp_path):
    frames = flat((0, 0, 255), 50)
    frames[:, :18, :32] = (255, 0, 0)  # the top left, as it is stored
    plain = ffmpeg(*H264, tmp_path / "plain.mov", frames=frames).read_bytes()
    ffmpeg(*H264, "-vf", "setsar=4/3", tmp_path / "wide.mp4", frames=frames)
    # A phone that is held upright writes this matrix: a quarter turn clockwise.
    at = plain.index(b"tkhd") + 44
    turn = struct.pack(">9i", 0, 65536, 0, -65536, 0, 0, 0, 0, 1 << 30)
    (tmp_path / "phone.mov").write_bytes(plain[:at] + turn + plain[at + 36:])
    visit = vitrine.start(hang(tmp_path, "file = 'phone.mov'", "file = 'wide.mp4'"), "--headless")
    for name, pixels, red_side in [("phone", [36, 64], 1), ("wide", [85, 36], -1)]:
        arrive(visit, name)
        film = visit.ask(f"screenshot shown.png; inspect {name}")
        x, y, z = np.subtract(film["max"], film["min"])
        assert film["pixels"] == pixels
        assert np.hypot(x, z) / y == pytest.approx(pixels[0] / pixels[1], rel=0.01)
        shown = np.asarray(Image.open(tmp_path / "shown.png").convert("RGB"), int)
        red, blue = (np.argwhere(np.abs(shown - color).max(axis=2) < 20).mean(axis=0)
                     for color in [(255, 0, 0), (0, 0, 255)])
        assert list(np.sign(red - blue)) == [-1, red_side]


@pytest.mark.parametrize("poster, color", [
    ("", ORANGE), (", poster = 4.5", (0, 200, 0)), (", poster = 'still.png'", (40, 40, 220)),
])
def test_the_poster_is_not_a_black_first_frame(vitrine, tmp_path, poster, color):
    frames = np.concatenate([flat(0, 10), flat(ORANGE, 30), flat((0, 200, 0), 10)])
    ffmpeg(*H264, tmp_path / "film.mp4", frames=frames)
    Image.new("RGB", (30, 40), (40, 40, 220)).save(tmp_path / "still.png")
    visit = vitrine.start(hang(tmp_path, "file = 'film.mp4'" + poster), "--headless", "--mode=fps")
    eye = arrive(visit, "film")
    visit.ask(f"pose {eye['x']} {eye['z']} {eye['yaw']}; screenshot shown.png; status")
    assert commonest_color(tmp_path / "shown.png") == pytest.approx(color, abs=4)


def test_a_film_with_no_stated_length_is_measured(vitrine, tmp_path):
    write_counter(tmp_path / "live.webm", options=["-live", 1])
    visit = vitrine.start(tmp_path / "live.webm", "--headless")
    arrive(visit, "live")
    film = visit.ask("param live position 4.15; screenshot shown.png; inspect live")
    assert film["seconds"] == pytest.approx(6, abs=0.11)
    assert counter_time(tmp_path / "shown.png") == 4.1


def test_damaged_and_oversized_files_get_a_placeholder_and_a_message(vitrine, tmp_path):
    show = tmp_path / "show"
    show.mkdir()
    good = write_counter(show / "good.mp4", options=["-movflags", "faststart"]).read_bytes()
    late_index = write_counter(tmp_path / "late.mp4").read_bytes()
    webm = write_counter(tmp_path / "whole.webm").read_bytes()
    talk = ffmpeg(*tone(440, 6), "-movflags", "faststart", tmp_path / "talk.m4a").read_bytes()
    size = good.index(b"avc1", good.index(b"stsd")) + 28
    length = good.index(b"mvhd") + 20
    files = {
        "cut.mp4": (good[:-200], "cut short"),
        "headless.mov": (late_index[:len(late_index) // 3], "damaged"),
        "half.webm": (webm[:len(webm) * 2 // 3], "breaks off after"),
        "empty.mp4": (b"", "empty"),
        "notes.webm": (b"Some notes.", "no film or recording"),
        "clipped.m4a": (talk[:len(talk) // 2], "cut short"),
        "huge.mp4": (good[:size] + struct.pack(">2H", 16000, 16000) + good[size + 4:], "limit"),
        "long.mp4": (good[:length] + struct.pack(">I", 18_000_000) + good[length + 4:], "4 hours"),
        "voice.mp4": (talk, "sound alone"),
    }
    for name, (content, _) in files.items():
        (show / name).write_bytes(content)
    check = vitrine.run("check", show)
    ids = [name.split(".")[0] for name in files]
    visit = vitrine.start(show, "--headless")
    assert all(visit.ask(f"goto {id}; wait 90; inspect {id}")["placeholder"] for id in ids)
    assert not visit.ask("inspect good")["placeholder"]
    assert check.returncode == 1 and "good.mp4" not in check.stderr
    for report in (check.stderr, visit.errors):
        for name, (_, words) in files.items():
            assert [line for line in report.splitlines() if name in line and words in line], report


def test_check_finds_damage_within_a_film(vitrine, tmp_path):
    film = ffmpeg("-f", "lavfi", "-i", "testsrc=d=4:s=160x90", *H264, tmp_path / "film.mp4")
    assert vitrine.run("check", film).returncode == 0
    content = film.read_bytes()
    middle = len(content) // 2
    film.write_bytes(content[:middle] + bytes(3000) + content[middle + 3000:])
    assert "damaged near 0:0" in vitrine.run("check", film).stderr


def referring_to(movie, target):
    """The same QuickTime file, with an alias that says that its samples are in `target`."""
    path = f"disk:{target}".replace("/", ":").replace("::", ":").encode()
    path += b"\0" * (len(path) % 2)
    record = (bytes(10) + b"\4disk".ljust(28, b"\0") + bytes(12) + bytes(64) + bytes(16)
              + struct.pack(">2h", 1, 1) + bytes(16) + struct.pack(">2h", 2, len(path)) + path
              + struct.pack(">2h", -1, 0))
    alias = struct.pack(">I4sI", 12 + len(record), b"alis", 0) + record
    at = movie.index(b"dref") + 12
    grown = bytearray(movie[:at] + alias + movie[at + 12:])
    for box in (b"moov", b"trak", b"mdia", b"minf", b"dinf", b"dref"):
        start = grown.index(box) - 4
        struct.pack_into(">I", grown, start, int.from_bytes(grown[start:start + 4], "big")
                         + len(alias) - 12)
    return bytes(grown)


def test_a_playlist_or_a_reference_in_disguise_leads_nowhere(vitrine, tmp_path):
    show = tmp_path / "show"
    show.mkdir()
    other = write_counter(show / ".other.mov")
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/part.ts"
        playlist = "#EXTM3U\n#EXT-X-TARGETDURATION:6\n#EXTINF:6,\n{}\n#EXT-X-ENDLIST\n"
        files = {
            "remote.mp4": playlist.format(address).encode(),
            "local.m4a": playlist.format(other).encode(),
            "joined.webm": f"ffconcat version 1.0\nfile {other.name}\n".encode(),
            "alias.mov": referring_to(other.read_bytes(), other),
        }
        for name, content in files.items():
            (show / name).write_bytes(content)
        # FFmpeg's own program does follow them when it is allowed to.
        ffmpeg("-enable_drefs", 1, "-i", show / "alias.mov", "-frames", 1, tmp_path / "seen.png")
        assert counter_time(tmp_path / "seen.png") == 0

        check = vitrine.run("check", show)
        assert all(f"{name}: it is damaged" in check.stderr for name in files), check.stderr
        script = "; ".join(f"inspect {name.split('.')[0]}" for name in files)
        assert all(piece["placeholder"] for piece in vitrine.script(script, show))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_site_gets_copies_that_browsers_play_and_that_tell_nothing_more(vitrine, tmp_path):
    show = tmp_path / "show"
    show.mkdir()
    private = ["-metadata", "location=+51.5007-000.1246/", "-metadata", "title=Private"]
    write_counter(show / "phone.mov", pitch=440, options=private)
    write_counter(show / "master.mov", pitch=440, options=[
        *private, "-c:v", "prores", "-pix_fmt", "yuv422p10le", "-c:a", "pcm_s16le"])
    ffmpeg(*tone(440, 6), *private, show / "talk.flac")
    assert vitrine.run("publish", show, "site").returncode == 0
    copies = [*(tmp_path / "site").rglob("*.mp4"), *(tmp_path / "site").rglob("*.m4a")]
    assert len(copies) == 3
    for copy in copies:
        content = copy.read_bytes()
        assert b"Private" not in content and b"51.50" not in content and b"loci" not in content
        assert b"mp4a" in content and content.index(b"moov") < content.index(b"mdat")
        if copy.suffix == ".mp4":
            assert b"avc1" in content
            frame = ffmpeg("-ss", 4.2, "-i", copy, "-frames", 1, tmp_path / "frame.png")
            assert counter_time(frame) == 4.2
