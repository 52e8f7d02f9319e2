from contextlib import ExitStack

import pytest

pytest.register_assert_rewrite("harness", "headset", "monado", "wanderer", "web")

from desktop import Desktop
from harness import Vitrine
from headset import headset  # noqa: F401
from lecture import write_lecture
from pieces import write_room
from web import chromium, publish, web  # noqa: F401
from web_pieces import building_site, collection_site, lecture_site, room_site  # noqa: F401


@pytest.fixture
def desktop():
    display = Desktop()
    yield display
    display.close()


@pytest.fixture
def vitrine(request, tmp_path):
    if "desktop" in request.fixturenames:
        request.getfixturevalue("desktop")  # so that the display outlives the visits
    launcher = Vitrine(tmp_path)
    yield launcher
    with ExitStack() as stack:
        for visit in launcher.visits:
            stack.callback(visit.close)


@pytest.fixture
def room(tmp_path):
    """The file of an exhibition with a red cube straight ahead and a picture to the left."""
    return write_room(tmp_path / "room")


@pytest.fixture
def lecture(tmp_path):
    """The file of an exhibition with two scenes, two languages and two tours."""
    return write_lecture(tmp_path / "lecture")
