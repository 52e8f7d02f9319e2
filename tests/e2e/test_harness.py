"""The harness notices what it is there to notice."""

import pytest

from harness import Validation


def test_a_message_outlasts_the_vulkan_instance_that_gave_it(tmp_path):
    validation = Validation(tmp_path)
    validation.log.write_text("Validation Error")
    validation.log.write_text("")  # as the next instance opens it
    with pytest.raises(AssertionError, match="Validation Error"):
        validation.check(drew=True)


def test_a_run_that_the_layer_did_not_watch_fails(vitrine, room):
    with pytest.raises(AssertionError, match="did not load"):
        vitrine.script("stats", room, env={"VK_INSTANCE_LAYERS": ""})
