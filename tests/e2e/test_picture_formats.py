"""The formats that the decoder reads, in the real program."""

import shutil
import socket
from pathlib import Path

import pytest
from PIL import Image

from harness import ROOT, until

FIXTURES = ROOT / "tests/exhibits/assets/pictures"
SVG = ("<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
       "xmlns:xi='http://www.w3.org/2001/XInclude' viewBox='0 0 128 64'>{}</svg>")


def decoders_of(visit):
    lists = Path(f"/proc/{visit.process.pid}/task").glob("*/children")
    return " ".join(each.read_text() for each in lists).split()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ", 1)[1][0] != "Z"
    except OSError:
        return False


def test_a_bare_folder_hangs_each_format_and_a_placeholder_for_each_damaged_one(vitrine, tmp_path):
    folder = tmp_path / "folder"
    folder.mkdir()
    files = {f"{number}{file.suffix.upper()}": file.read_bytes()
             for number, file in enumerate(sorted(FIXTURES.iterdir())) if file.suffix != ".py"}
    files["99.svg"] = SVG.format("<circle r='40'/>").encode()
    for name, content in files.items():
        (folder / f"whole{name}").write_bytes(content)
        (folder / f"cut{name}").write_bytes(content[:60])
    visit = vitrine.start(folder, "--headless")
    for name in files:
        stem = name.split(".")[0]
        whole, cut = (visit.ask(f"inspect {state}{stem}") for state in ("whole", "cut"))
        assert (whole["placeholder"], whole["pixels"]) == (False, [128, 64]), name
        assert cut["placeholder"] and f"cut{name}: " in visit.errors
    assert "only the first frame" in visit.errors


def test_usual_pictures_start_no_decoder_and_load_no_large_library(vitrine, room):
    visit = vitrine.start(room, "--headless")
    assert visit.ask("inspect flag")["pixels"] == [96, 64]
    assert decoders_of(visit) == []
    loaded = Path(f"/proc/{visit.process.pid}/maps").read_text()
    assert [name for name in ("vips", "heif", "rsvg", "poppler") if f"lib{name}" in loaded] == []


def test_many_files_share_a_few_decoders_which_end_when_vitrine_is_killed(vitrine, tmp_path):
    (tmp_path / "many").mkdir()
    for number in range(30):
        shutil.copy(FIXTURES / "lab.tif", tmp_path / f"many/p{number}.tif")
    visit = vitrine.start("many", "--headless")
    assert not visit.ask("inspect p29")["placeholder"]
    decoders = decoders_of(visit)
    assert 1 <= len(decoders) <= 8
    assert "Magick" not in Path(f"/proc/{decoders[0]}/maps").read_text()
    visit.process.kill()
    visit.process.wait()
    until(lambda: not any(map(is_running, decoders)))


@pytest.mark.parametrize("name", ["a.svg", "a.pdf"])
def test_a_drawing_reads_neither_the_network_nor_another_file(vitrine, tmp_path, name):
    Image.new("RGB", (8, 8), (255, 0, 0)).save(tmp_path / "red.jpg")
    (tmp_path / "red.txt").write_text("<rect width='128' height='64' fill='red'/>")
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/red"
        image = "<image width='128' height='64' xlink:href='{}'/>"
        (tmp_path / "a.svg").write_text(
            f"<!DOCTYPE svg SYSTEM '{url}.dtd' [<!ENTITY near SYSTEM 'file://{tmp_path}/red.txt'>]>"
            + SVG.format(f"<style>@import url('{url}.css');</style>"
                         "<rect width='128' height='64' fill='blue'/>"
                         + "".join(map(image.format, (url, "red.jpg", tmp_path / "red.jpg")))
                         + f"<xi:include href='{url}.svg'><xi:fallback/></xi:include>"))
        stream = ("obj <</Subtype/Image/Width 8/Height 8/ColorSpace/DeviceRGB/BitsPerComponent 8"
                  "/Length 0/FFilter/DCTDecode/F {}>> stream\nendstream endobj\n")
        drawing = "0 0 1 rg 0 0 128 64 re f 9 0 0 9 0 0 cm /A Do /B Do"
        (tmp_path / "a.pdf").write_text(
            "%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
            "2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj\n"
            "3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 128 64]/Contents 4 0 R"
            "/Resources<</XObject<</A 5 0 R/B 6 0 R>>>>>> endobj\n"
            f"4 0 obj <</Length {len(drawing)}>> stream\n{drawing}\nendstream endobj\n"
            + "5 0 " + stream.format(f"({tmp_path}/red.jpg)")
            + "6 0 " + stream.format(f"<</FS/URL/F({url}.jpg)>>")
            + "trailer <</Root 1 0 R>>\n%%EOF\n")
        (tmp_path / "a.toml").write_text(
            f"exhibit = [{{ id = 'a', kind = 'picture', file = '{name}' }}]")
        vitrine.script("zoom a 0.5 0.5 1; screenshot a.png bare", "a.toml")
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    seen = list(Image.open(tmp_path / "a.png").convert("RGB").getdata())
    assert sum(blue > 240 for _, _, blue in seen) > len(seen) * 0.8
    assert not any(red > 200 > green for red, green, _ in seen)
