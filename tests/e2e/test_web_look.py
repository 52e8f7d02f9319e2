"""A site looks like the program, and fetches what its view needs."""

import numpy as np
import pytest
from PIL import Image

from benchmark.likeness import ssim
from harness import ROOT, until
from pieces import SADDLE
from sites import exhibits_of
from web import DESKTOP
from web_pieces import colour_at, red_box

HALL = """\
title = "Lettered on the wall"
[floor]
size = [9, 70]
[visitor]
position = [0, -33]
yaw = 0
[[exhibit]]
id = "grey"
file = "grey.png"
position = [0, -30]
yaw = 180
[[exhibit]]
id = "stripes"
title = "Fine stripes"
file = "stripes.png"
width = 1
position = [3, -30]
yaw = 180
"""
HIDE_THE_PAGE = """
for (const each of document.querySelectorAll("body *")) each.style.visibility = "hidden";
document.querySelector("canvas").style.visibility = "visible";"""


@pytest.fixture(scope="module")
def hall_site(publish, tmp_path_factory):
    """Its stripes are one pixel wide, and so are grey in all but the finest tiles."""
    folder = tmp_path_factory.mktemp("hall")
    Image.new("RGB", (300, 200), "#808080").save(folder / "grey.png")
    stripes = np.tile(np.array([0, 255], np.uint8), (2000, 1500))
    Image.fromarray(stripes).save(folder / "stripes.png")
    (folder / "exhibition.toml").write_text(HALL)
    return publish(folder)


def bare_view(web, script):
    web.run(script)
    web.value(HIDE_THE_PAGE)
    return web.screenshot()


def assert_alike(web, site, poses, tmp_path):
    web.open(site, "?mode=fps")
    shots = [f"{pose}; screenshot {tmp_path}/{n}.png" for n, pose in enumerate(poses)]
    site.program.script("; ".join(shots), site.path, "--mode=fps", size="{}x{}".format(*DESKTOP))
    for number, pose in enumerate(poses):
        bare_view(web, pose).save(tmp_path / "site.png")
        files = tmp_path / f"{number}.png", tmp_path / "site.png"
        own, published = (np.asarray(Image.open(file).convert("RGB"), float) for file in files)
        assert np.abs(own - published).mean() < 1.8, pose
        assert ssim(*files) > 0.97, pose
    assert not any(web.each("[role=alert]"))


def test_a_gallery_of_models_and_pictures_looks_as_in_the_program(web, publish, tmp_path):
    examples = ROOT / "examples/gallery"
    file = tmp_path / "gallery.toml"
    file.write_text(f"""\
title = "A gallery"
floor.size = [9, 7]
exhibit = [{{ file = '{examples}/vase.glb', title = "Vase", position = [-1, 0] }},
           {{ file = '{examples}/knot.glb', title = "Knot", position = [1, 0] }},
           {{ file = '{examples}/poppies.jpg', title = "Poppies" }}]
""")
    poses = ["pose 0 3 180 -10", "pose 0 1.4 180 -22", "pose -3 -2 60"]
    assert_alike(web, publish(file), poses, tmp_path)


def test_a_floor_plan_looks_as_in_the_program(web, building_site, tmp_path):
    assert_alike(web, building_site, ["pose 10 3.5 -90", "pose 6 3.5 80"], tmp_path)


def test_the_dusk_looks_as_in_the_program(web, publish, tmp_path):
    (tmp_path / "dusk.toml").write_text("floor.size = [16, 16]\n" + SADDLE + "position = [0, 0]\n")
    assert_alike(web, publish(tmp_path / "dusk.toml"), ["pose 3 7 -160"], tmp_path)


def test_a_picture_keeps_its_colours(web, hall_site):
    web.open(hall_site).run("goto grey; wait 400")
    pixel = web.screenshot().getpixel(tuple(map(int, web.middle())))
    assert all(abs(value - 128) <= 1 for value in pixel)


def test_detail_comes_on_approach_and_goes_when_it_is_far(web, hall_site):
    stripes = exhibits_of(hall_site.folder)["stripes"]
    hall_site.requests.clear()
    far = web.open(hall_site, "?mode=fps").ask("pose 0 30 180; stats")["texture_bytes"]
    finest = stripes["grades"][-1]["file"]
    assert not any(path.endswith((".jpg", finest)) for path in hall_site.requests)

    near = web.ask("goto stripes; wait 900; zoom stripes 0.5 0.5 0.01; wait 90; stats")
    x, y = map(int, web.middle())
    least, greatest = web.screenshot().convert("L").crop((x - 30, y, x + 30, y + 1)).getextrema()
    assert least < 100 and greatest > 220
    assert 1 <= sum(path.endswith(".jpg") for path in hall_site.requests) <= 12  # of 24
    assert near["texture_bytes"] > far + 10e6

    assert web.ask("zoom stripes; pose 0 30 180; wait 90; stats")["texture_bytes"] < far + 1e6


def test_a_skinned_model_plays(web, building_site):
    web.open(building_site).run("goto banner; wait 400")
    viewpoint = web.ask("status")
    pose = f"pose {viewpoint['x']} {viewpoint['z']} {viewpoint['yaw']}"
    shot = building_site.program.folder / "banner.png"
    building_site.program.script(f"{pose}; wait 120; screenshot {shot}", building_site.path,
                                 "--mode=fps", size="{}x{}".format(*DESKTOP))
    played = red_box(bare_view(web, f"mode fps; {pose}; wait 120"))
    assert played == pytest.approx(red_box(Image.open(shot).convert("RGB")), abs=4)


def test_a_failed_download_is_tried_again_and_then_named(web, room_site):
    cube, flag = (exhibits_of(room_site.folder)[id]["grades"][0]["file"] for id in ("cube", "flag"))

    def tries(file):
        return sum(path.endswith(file) for path in room_site.requests)

    room_site.requests.clear()
    room_site.refuses = lambda path: path.endswith(flag) or path.endswith(cube) and tries(cube) < 3
    web.tolerated = ["503"]
    web.open(room_site, "?mode=fps")
    assert "Green over blue" in until(lambda: web.text("[role=alert]").strip())
    assert (tries(cube), tries(flag)) == (3, 3) and red_box(web.screenshot())

    room_site.refuses = lambda path: False
    web.run("goto flag; wait 400")
    x, y = web.middle()
    assert colour_at(web.screenshot(), (x, y - 40)) == "g"
