"""Prediction and reconciliation, between real programs on a bad network."""

import pytest

from delaying_proxy import DelayingProxy
from pieces import ROOM

PROFILES = ["museum", "classic", "arena"]
# Time passes between commands in a shared visit, so each walk ends at rest.
WALKS = ["YAW=20+W+RUN 25; W+D+JUMP 10; LEFT+CROUCH+W 15; NONE 90",
         "FORWARD=-0.4+TURN=0.3 20; NONE 60"]
WALL = "[[obstacle]]\nposition = [-4, -2.7]\nsize = [4, 0.2]\n"


def on_server(host):
    [visitor] = host.ask("room")["visitors"]
    return visitor


def acknowledged(visit):
    return visit.until(lambda reply: reply["pending"] == 0, "wait 1; room")


def test_movement_is_predicted_and_only_a_new_wall_corrects_it(vitrine, room):
    for profile in PROFILES:
        room.with_name(f"{profile}.toml").write_text(
            ROOM.replace("[visitor]\n", f'[visitor]\nprofile = "{profile}"\n'))
    room.write_text(f"scenes = {[f'{profile}.toml' for profile in PROFILES]}\n")
    host = vitrine.start(room, "--host=127.0.0.1:0", "--headless", size="64x36")
    alone = vitrine.start(room, "--headless", "--mode=fps", size="64x36")
    url = host.ask("room free; room")["url"]

    with DelayingProxy(url, round_trip=0.15, jitter=0.03) as proxy:
        visit = vitrine.start("--join", proxy.url, "--headless", "--mode=fps", size="64x36")
        visit.until(lambda reply: reply["connected"], "wait 1; room")
        host.until(lambda room: [each["scene"] for each in room["visitors"]] == ["museum"], "room")

        def play(commands):
            """The visitor ends exactly where one alone does, without waiting for the server."""
            reached = visit.ask(commands)
            wanted = alone.ask(commands)
            assert reached["hash"] == wanted["hash"], (reached, wanted)
            return reached["hash"]

        for profile in PROFILES:
            play(f'scene {profile}; sim replay "{WALKS[0]}"')
            proxy.stall()
            reached = play(f'sim replay "{WALKS[1]}"')
            assert visit.ask("room")["pending"] >= 20 and on_server(host)["hash"] != reached
            proxy.resume()
            proxy.stall(0.3)
            reached = play('goto flag; wait 15; glide -4 -3 0; sim replay "NONE 50"')
            assert acknowledged(visit)["corrections"] == 0
            assert (on_server(host)["scene"], on_server(host)["hash"]) == (profile, reached)

        # The server has a wall before the client can know of it. It nudges the body there.
        proxy.stall()
        with room.with_name("arena.toml").open("a") as scene:
            scene.write(WALL)
        host.send("reload")
        host.until(lambda reply: reply["visitors"][0]["z"] < -3.1, "wait 1; room")
        assert visit.ask('sim replay "W 30; NONE 40"')["z"] > 0
        proxy.resume()
        assert acknowledged(visit)["corrections"] >= 1
        stopped = visit.ask('sim replay "NONE 60"')
        assert stopped["z"] == pytest.approx(-3.3)
        acknowledged(visit)
        assert stopped["hash"] == on_server(host)["hash"]
        assert visit.ask("room")["connected"]
