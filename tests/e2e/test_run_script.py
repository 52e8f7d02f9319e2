"""scripts/run, as a newcomer with no display meets it."""

import json
import subprocess

import pytest
from PIL import Image

from harness import ROOT

pytestmark = pytest.mark.builds


def run_script(vitrine, *args):
    result = subprocess.run(
        [ROOT / "scripts/run", *args], env=vitrine.env | {"SDL_VIDEODRIVER": ""},
        cwd=vitrine.folder, capture_output=True, text=True,
    )
    assert result.returncode == 0, result.stderr
    return result


def test_it_plays_a_visit_offscreen_and_names_the_pictures(vitrine, room):
    result = run_script(vitrine, room.relative_to(vitrine.folder), "--mode=fps", "--size=160x90")
    assert "There is no display" in result.stderr
    lines = result.stderr.splitlines()
    saved = [line.removeprefix("Saved ") for line in lines if line.startswith("Saved ")]
    assert len({Image.open(picture).tobytes() for picture in saved}) == 3


def test_standard_output_is_the_programs_alone(vitrine, room):
    result = run_script(vitrine, room, "--headless", "--exec", "status")
    assert json.loads(result.stdout)["z"] == -3
    assert "no display" not in result.stderr


@pytest.mark.parametrize("task, output", [("pack", "room.vitrine"), ("handout", "pages")])
def test_a_task_needs_no_display(vitrine, room, task, output):
    assert "no display" not in run_script(vitrine, task, room, output).stderr
    assert (vitrine.folder / output).exists()
