"""Other people's models and pictures, where they lie beside the checkout."""

import numpy as np
import pytest
from PIL import Image

from harness import ROOT

CORPUS = ROOT.parent / "shared/corpus"
pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason=f"there is no {CORPUS}")


def model(name):
    return sorted(CORPUS.glob(f"gltf/*/{name}/**/*.gl[bt]*"))[0]


def share_of(view, color, tolerance):
    return (np.abs(view - color).max(axis=2) <= tolerance).mean()


@pytest.mark.parametrize("name, colors, tolerance", [
    ("UnlitTest", [(255, 127, 0), (0, 127, 255)], 2),
    ("VertexColorTest", [(200, 0, 0), (0, 200, 0), (0, 0, 200)], 50),
    ("TextureCoordinateTest", [(225, 225, 0), (225, 75, 0), (0, 110, 225), (0, 225, 0)], 40),
])
def test_a_conformance_model_shows_its_colours(vitrine, tmp_path, name, colors, tolerance):
    (tmp_path / "one.toml").write_text(f"[[exhibit]]\nid = 'it'\nfile = '{model(name)}'\n")
    vitrine.script("goto it; wait 90; screenshot it.png", "one.toml", size="480x270")
    view = np.asarray(Image.open(tmp_path / "it.png").convert("RGB")).astype(int)
    for color in colors:
        assert share_of(view, color, tolerance) > 0.001, color


@pytest.fixture
def real_pieces(tmp_path):
    files = {
        "shell": model("IridescenceAbalone"),
        "coral": model("SmithsonianUSNM1145291"),
        "arrows": model("OrientationTest"),
        "corners": model("TextureCoordinateTest"),
        "wave": CORPUS / "images/art/great-wave.jpg",
        "girl": CORPUS / "images/art/girl-pearl-earring.jpg",
    }
    text = "".join(f"[[exhibit]]\nid = '{id}'\nfile = '{file}'\n" for id, file in files.items())
    (tmp_path / "real.toml").write_text(text)
    return tmp_path / "real.toml"


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_scans_and_paintings_open_together(vitrine, real_pieces, mode):
    shell, coral, wave, status = vitrine.script(
        "inspect shell; inspect coral; inspect wave; goto coral; wait 90; screenshot a.png; status",
        real_pieces, f"--mode={mode}",
    )
    assert not shell["placeholder"]
    assert coral["triangles"] == 100_000
    width, height, depth = np.subtract(wave["max"], wave["min"])
    assert max(width, depth) / height == pytest.approx(2560 / 1766, rel=0.01)
    assert (status["focus"], status["arrivals"]) == ("coral", 1)


def test_they_open_in_a_headset_too(headset, real_pieces, tmp_path):
    visit = headset.enter(real_pieces)
    assert visit.ask("inspect coral")["triangles"] == 100_000
    visit.send("goto corners")
    visit.until(lambda status: status["arrivals"] == 1)
    eyes = [np.asarray(eye)[..., :3].astype(int) for eye in headset.eyes(visit)]
    Image.fromarray(np.hstack(eyes).astype(np.uint8)).save(tmp_path / "eyes.png")
    for eye in eyes:
        assert share_of(eye, (200, 200, 0), 50) > 0.005
