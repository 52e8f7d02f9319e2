"""`state`, `state save` and `state load`."""

import json
import random

import numpy
import pytest
from PIL import Image

from harness import ROOT

SHOW = """
languages = ["en", "cy"]
surround = "dusk"
scenes = ["plots.toml", "pieces.toml"]

[[tour]]
id = "round"
step = [
  { exhibit = "bowl", text.en = "Steeper", text.cy = "Mwy serth", params = { a = 2 } },
  { text = "From above", view = "top", show = ["levels"], ease = 1 },
  { exhibit = "wave", formula = 'z = cos(b y)', point = [1, 0.5] },
  { exhibit = "vase", text = "A vase" },
]
"""
PLOTS = """
[[exhibit]]
id = "bowl"
formula = 'z = a x^2 + y^2'
params = { a = 1 }
show = ["tangent-plane", "traces"]
resolution = 12
presets = [{ title = "Saddle", params = { a = -1 } }, { title = "Ridge", formula = 'z = a abs(x)' }]

[[exhibit]]
id = "wave"
formula = 'z = sin(b x)'
params = { b = 1 }
editable = true
resolution = 12
"""
PIECES = f"""
[[exhibit]]
id = "vase"
file = '{ROOT / "examples/gallery/vase.glb"}'
"""
EXHIBITS = ["plots/bowl", "plots/wave", "pieces/vase"]


@pytest.fixture
def show(tmp_path):
    for name, text in {"show": SHOW, "plots": PLOTS, "pieces": PIECES}.items():
        (tmp_path / f"{name}.toml").write_text(text)
    return tmp_path / "show.toml"


def random_change(chance):
    exhibit = chance.choice(EXHIBITS[:2] * 3 + EXHIBITS)
    # The panels stand beside the piece, so most clicks there work a control.
    clicks = "; ".join(f"click {chance.randrange(220, 310)} {chance.randrange(30, 150)}"
                       for _ in range(6))
    clicks += "; click 160 0"  # leaves the cursor in the sky, since no state holds a hover
    return chance.choice([
        f"goto {exhibit}; wait 60; {clicks}",
        f"goto {exhibit}; wait 60; {clicks}",
        f"goto plots/bowl; param bowl a {chance.uniform(-1, 2):.3f}",
        f"tour start; tour go {chance.randint(1, 4)}",
        "tour start; wait 60; tour next",
        f"tour start; tour go {chance.randint(1, 3)}; wait 60; tour pause",
        f"language {chance.choice(['en', 'cy'])}",
        f"glide {chance.uniform(-2, 2):.2f} {chance.uniform(-2, 2):.2f} {chance.randrange(360)}",
    ]) + f"; wait {chance.choice([0, 45, 90])}"


def pixels(file):
    return numpy.asarray(Image.open(file), dtype=int)


@pytest.mark.parametrize("mode", ["orbit", "fps"])
def test_a_fresh_visit_returns_to_any_state_and_its_picture(vitrine, show, mode):
    chance = random.Random(mode)
    rounds = range(8)
    still = "state; screenshot {}.png"

    def travel(i):
        """Every third is saved in mid-glide, but none while overlays fade, which no state holds."""
        return "next; wait 20;" if i % 3 == 0 else ""

    changes = ["; ".join([*(random_change(chance) for _ in range(3)), "wait 45",
                          f"{travel(i)} state save {i}.json", still.format(f"saved-{i}")])
               for i in rounds]
    saved = vitrine.script("; ".join(changes), show, f"--mode={mode}")
    assert len({json.dumps(state["exhibits"]) for state in saved}) > 3
    for i in rounds:
        [loaded] = vitrine.script(f"state load {i}.json; {still.format('loaded')}", show,
                                  f"--mode={mode}")
        assert loaded == saved[i], changes[i]
        difference = pixels(show.with_name("loaded.png")) - pixels(show.with_name(f"saved-{i}.png"))
        # The glow under a pointer is no part of a state, and is fainter than this.
        assert (numpy.abs(difference) > 16).mean() < 0.001, changes[i]


def test_a_state_names_all_that_a_visitor_has_altered(vitrine, show):
    [state, status] = vitrine.script(
        "language cy; tour start; wait 90; state save kept.json; state; status", show)
    assert state == json.loads(show.with_name("kept.json").read_text())
    assert [state[key] for key in ("format", "scene", "focus", "language", "tour", "step")] == [
        1, "plots", "bowl", "cy", "round", 1]
    assert all(state["pose"][key] == status[key] for key in ("x", "y", "z", "yaw", "pitch"))
    assert state["exhibits"]["bowl"]["params"]["a"] == 2


def test_a_state_saved_in_orbit_opens_on_foot(vitrine, show):
    vitrine.script("goto wave; wait 60; param wave b 2; state save kept.json", show)
    status, wave = vitrine.script("state load kept.json; status; inspect wave", show, "--mode=fps")
    assert (status["mode"], status["focus"], wave["params"]["b"]) == ("fps", "wave", 2)


def test_what_no_longer_fits_is_passed_over_with_a_warning(vitrine, show):
    vitrine.script("language cy; tour start; wait 90; param wave b 2; state save kept.json", show)
    show.write_text('scenes = ["plots.toml"]')
    show.with_name("plots.toml").write_text(PLOTS.replace('"bowl"', '"dish"'))
    result = vitrine.run(show, "--headless", "--exec", "state load kept.json; inspect wave")
    assert json.loads(result.stdout)["params"]["b"] == 2
    warnings = [line for line in result.stderr.splitlines() if "kept.json: warning" in line]
    assert [any(word in line for line in warnings) for word in ('"cy"', "tour", '"bowl"')] == [
        True] * 3


@pytest.mark.parametrize("change, complaint", [
    ({"format": 2}, "it is in format 2"),
    ({"scene": 3}, "`scene` must be text"),
    ({"pose": {"x": 0}}, "`pose.y` is missing"),
    ({"tour": "round", "step": 0}, "`step` must be a whole number from 1"),
    ({"exibits": {}}, 'unknown key "exibits"'),
    ("{\n  scene", "line 2"),
    ("[" * 100_000, "it nests more than 32 deep"),
], ids=lambda value: str(value)[:20])
def test_a_bad_file_is_refused_and_changes_nothing(vitrine, show, change, complaint):
    visit = vitrine.start(show, "--headless")
    before = visit.ask("param bowl a 2; state")
    text = change if isinstance(change, str) else json.dumps(before | {"exhibits": {}} | change)
    show.with_name("bad.json").write_text(text)
    error = visit.ask("state load bad.json")["error"]
    assert error.startswith("bad.json") and complaint in error
    assert visit.ask("state") == before


@pytest.mark.parametrize("command", ["state save", "export bowl", "screenshot", "record"])
def test_no_command_writes_over_a_file_that_the_exhibition_reads(vitrine, show, command):
    suffix = {"export bowl": ".glb", "screenshot": ".png"}.get(command, ".json")
    show.with_name("other-name" + suffix).symlink_to("pieces.toml")
    visit = vitrine.start(show, "--headless", "--mode=fps")
    error = visit.ask(f"{command} ./other-name{suffix}")["error"]
    assert ("exists already" if command == "record" else "pieces.toml") in error
    assert show.with_name("pieces.toml").read_text() == PIECES
