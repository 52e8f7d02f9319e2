"""The main job, in a second browser."""

from firefox import Firefox
from harness import until
from web_pieces import colour_at, red_box

WALK = 'mode fps; pose 0.3 -3 10; sim replay "W 70; W+A 45; LEFT+W 30"'


def test_a_visit(lecture_site, desktop, tmp_path):
    firefox = Firefox(tmp_path / "profile", desktop)
    firefox.call("Navigate", url=lecture_site.url)
    left, top, right, bottom = red_box(firefox.screenshot())
    firefox.click((left + right) / 2, (top + bottom) / 2)
    until(lambda: firefox.run("status")[0], lambda status: status["focus"] == "cube")
    assert "Red cube" in firefox.value("document.querySelector('.reader').innerText")

    firefox.run("goto flag; wait 90")
    free = firefox.value("document.querySelector('.free').getBoundingClientRect().toJSON()")
    picture, x, y = firefox.screenshot(), free["width"] / 2, free["y"] + free["height"] / 2
    assert [colour_at(picture, (x, y + down)) for down in (-40, 40)] == ["g", "b"]

    script = f"{WALK}; scene maths; param saddle a 1/2; inspect saddle"
    walk, plot = lecture_site.program.script(script, lecture_site.path)
    walked, plotted = firefox.run(script)
    assert walked["hash"] == walk["hash"]
    assert (plotted["params"], plotted["triangles"]) == (plot["params"], plot["triangles"])
