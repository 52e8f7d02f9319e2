"""A shared visit as its presenter and its visitors meet it, between real programs."""

import csv
import math
import subprocess

import numpy as np
import pytest
from PIL import Image

from harness import until
from lecture import point_and_press, slider, where

ACCENT = (0xFF, 0xB5, 0x47)


def room_of(visit, accept):
    return visit.until(accept, "wait 2; room")


def names(host):
    return sorted(visitor["name"] for visitor in host.ask("room")["visitors"])


def rest_at(visit, **wanted):
    return visit.until(lambda status: not status["gliding"] and wanted.items() <= status.items())


def await_slider(visit, value):
    visit.until(lambda reply: reply.get("params") == {"a": value}, "wait 2; inspect saddle")


def await_key(visit, name):
    visit.until(lambda bar: name in bar["controls"], "wait 2; bar")


def click_key(visit, name):
    await_key(visit, name)
    visit.send("click {} {}".format(*visit.ask("bar")["pixels"][name]))


def eye(status):
    return [status[key] for key in ("x", "y", "z", "yaw", "pitch")]


def picture(vitrine, visit, kind=""):
    visit.ask(f"screenshot shot.png {kind}; status")
    return np.asarray(Image.open(vitrine.folder / "shot.png").convert("RGB")).astype(int)


def count(pixels, color):
    return int((np.abs(pixels - color).max(axis=2) < 8).sum())


def test_a_class_follows_breaks_off_and_answers(vitrine, lecture):
    host = vitrine.start(lecture, "--host=127.0.0.1:0", "--headless")
    url = host.ask("room")["url"]
    ann = vitrine.start("--join", url, "--name=Ann", "--headless")
    bo = vitrine.start("--join", url, '--name==1+"李"', "--headless", "--mode=fps")
    assert ann.ask("room")["connected"] and bo.ask("room")["following"]
    until(lambda: names(host) == ['=1+"李"', "Ann"])
    assert "error" in ann.ask("room gather") and "presenter_url" not in ann.ask("room")

    host.send("tour start talk; tour go 2")
    for visit in ann, bo:
        rest_at(visit, step=2, scene="maths", focus="saddle")
    host.send("param saddle a 0.5")
    await_slider(ann, 0.5)

    # Ann's own value reaches nobody, and the presenter's next one does not reach her.
    assert not ann.ask("param saddle a -2; room")["following"]
    host.send("param saddle a 1.5")
    await_slider(bo, 1.5)
    assert (slider(ann), slider(host)) == (-2, 1.5)
    click_key(ann, "follow")
    await_slider(ann, 1.5)

    host.send("room free")
    room_of(bo, lambda room: not room["following"])
    host.send("pose 1 -2 20 -10; room gather")
    room_of(bo, lambda room: room["following"])
    ann.until(lambda status: eye(status) == pytest.approx(eye(host.status()), abs=0.02))

    host.send('room ask "Which, if any?" -1 Neither')
    click_key(ann, "answer=2")
    await_key(bo, "answer=1")
    assert "error" in bo.ask("room answer 3")
    bo.send("room answer 1")
    host.until(lambda reply: reply["counts"] == [1, 1], "wait 2; room answers answers.csv")
    with (vitrine.folder / "answers.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [(row["name"], row["answer"]) for row in csv.DictReader(file)]
    assert sorted(rows) == [("'=1+\"李\"", "'-1"), ("Ann", "Neither")]

    host.send('room end; tour stop; goto hall/cube; room ask "Point to the middle"')
    rest_at(ann, tour=None, focus="cube")
    room_of(ann, lambda room: room["question"] and not room["question"]["choices"])
    rest_at(host, focus="cube")
    assert count(picture(vitrine, host)[40:120, 120:200], ACCENT) == 0
    ann.send("click 160 80")
    reply = host.until(lambda reply: reply["points"], "wait 2; room answers")
    assert len(reply["points"]) == 1 and ann.ask("room")["following"]
    until(lambda: count(picture(vitrine, host)[40:120, 120:200], ACCENT))
    host.send("room end")

    hall = lecture.with_name("hall.toml")
    hall.write_text(hall.read_text().replace("Red cube", "Renamed"))
    for visit in ann, bo:
        visit.until(lambda reply: reply["title"] == "Renamed", "wait 6; inspect cube")

    assert "only the host" in ann.ask("edit start")["error"]
    host.ask("edit start")
    assert host.ask("edit set cube title Edited")["modified"]
    host.ask("edit save")
    ann.until(lambda reply: reply["title"] == "Edited", "wait 6; inspect cube")

    host.ask("room lock on; room remove Ann; room")
    room_of(ann, lambda room: not room["connected"] and room["notice"])
    late = vitrine.run("--join", url, "--headless", "--exec", "room")
    assert late.returncode == 1 and "closed the visit" in late.stderr
    host.close()
    room_of(bo, lambda room: "You can go on by yourself" in room["notice"])
    assert "The host has ended the visit" in bo.errors
    bo.send("goto flag")
    rest_at(bo, focus="flag")


def test_the_presenter_needs_no_console(vitrine, desktop, room):
    host, window = desktop.open(vitrine, room, "--host=127.0.0.1:0", size="640x360")
    links = host.ask("room")

    def scanned():
        window.picture().save(vitrine.folder / "screen.png")
        command = ["zbarimg", "--quiet", "--raw", "--nodbus", vitrine.folder / "screen.png"]
        return subprocess.run(command, capture_output=True, text=True).stdout.strip()

    assert until(scanned) == links["url"] != links["presenter_url"]
    desktop.xdotool("key", "j")
    until(lambda: not scanned())

    # One who stands before the piece is not drawn, and one who stands beside it is.
    host.send("goto cube")
    rest_at(host, focus="cube")
    host.send("pose 0 -3 0")
    empty = picture(vitrine, host)
    ann = vitrine.start("--join", links["url"], "--name=Ann", "--headless", "--mode=fps")
    for x, opacity in (0, 0), (2, 1):
        ann.send(f"pose {x} -0.5 180")
        room_of(host, lambda reply: [
            (round(seen["x"], 2), seen["opacity"]) for seen in reply["figures"] if seen["opacity"]
        ] == [(x, opacity)][:opacity])
        room_of(host, lambda reply: [round(each["x"], 2) for each in reply["visitors"]] == [x])
        changed = (np.abs(picture(vitrine, host) - empty).max(axis=2) > 12)[:300]
        assert not changed[:, 290:350].any() and (changed.sum() > 1000) == bool(opacity)

    click_key(host, "gather")
    room_of(ann, lambda reply: reply["following"])
    host.send("goto cube")
    rest_at(host, focus="cube")
    rest_at(ann, focus="cube")
    window.point_at(320, 180)
    until(lambda: count(picture(vitrine, ann)[:150], ACCENT) > 3)

    click_key(host, "ask")
    await_key(host, "ask=point")
    desktop.xdotool("type", "Is it red?\rJa; Nein\r")
    asked = room_of(ann, lambda reply: reply["question"])["question"]
    assert (asked["text"], asked["choices"]) == ("Is it red?", ["Ja", "Nein"])
    click_key(ann, "answer=1")
    click_key(host, "answers")
    room_of(host, lambda reply: reply["results"] and reply["results"]["counts"] == [1, 0])
    click_key(host, "save")
    until((vitrine.folder / "answers-001.csv").exists)
    assert '"Ann",1,"Ja"' in (vitrine.folder / "answers-001.csv").read_text()
    click_key(host, "end_question")
    room_of(ann, lambda reply: not reply["question"])


def test_a_wearer_is_asked_before_being_carried(headset, lecture):
    headset.switch_on()
    host = headset.launch(lecture, "--host=127.0.0.1:0", "--headless")
    wearer = headset.enter("--join", host.ask("room")["url"], "--name=Vi")
    before = headset.settle(wearer)
    host.send("pose 3 -3 -90")
    room_of(host, lambda reply: [seen["hands"] for seen in reply["figures"]] == [2])

    host.send("tour start talk; tour go 2; param saddle a -1; room gather")
    room_of(wearer, lambda reply: reply["invited"])
    after = wearer.until(lambda status: status["step"] == 2)
    assert after["scene"] == "hall" and math.dist(eye(after), eye(before)) < 0.01
    point_and_press(headset, wearer, "follow")
    assert where(rest_at(wearer, focus="saddle")) == (2, "maths", "saddle")
    await_slider(wearer, -1)

    host.send('room ask "Which?" Up Down')
    point_and_press(headset, wearer, "answer=2")
    host.until(lambda reply: reply["counts"] == [0, 1], "wait 2; room answers")
