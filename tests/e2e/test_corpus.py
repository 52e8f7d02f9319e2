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


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_scans_and_paintings_open_together(vitrine, tmp_path, mode):
    files = {
        "shell": model("IridescenceAbalone"),
        "coral": model("SmithsonianUSNM1145291"),
        "wave": CORPUS / "images/art/great-wave.jpg",
    }
    text = "".join(f"[[exhibit]]\nid = '{id}'\nfile = '{file}'\n" for id, file in files.items())
    (tmp_path / "real.toml").write_text(text)
    shell, coral, wave, status = vitrine.script(
        "inspect shell; inspect coral; inspect wave; goto coral; wait 90; screenshot a.png; status",
        "real.toml", f"--mode={mode}",
    )
    assert not shell["placeholder"]
    assert coral["triangles"] == 100_000
    width, height, depth = np.subtract(wave["max"], wave["min"])
    assert max(width, depth) / height == pytest.approx(2560 / 1766, rel=0.01)
    assert (status["focus"], status["arrivals"]) == ("coral", 1)
