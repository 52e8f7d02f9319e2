"""The part of scripts/compatibility that needs no history."""

import json
import shutil

import pytest

from harness import PROGRAM
from releases import release as releases
from releases.answers import check_answers
from releases.programs import Programs

pytestmark = pytest.mark.builds
each_release = pytest.mark.parametrize("release", releases.all_releases(), ids=lambda r: r.version)
# As the script has it, so that nothing is compiled twice.
WORK = PROGRAM.parent / "compatibility"


@pytest.fixture(scope="module")
def prefix():
    return releases.install(PROGRAM.parent, WORK / "prefix")


@each_release
def test_every_declaration_still_compiles_and_links(release, prefix):
    Programs(release, prefix, WORK / release.version).check_declarations()


@each_release
def test_saved_files_and_commands_give_the_same_answers(release, prefix):
    check_answers(release, prefix / "bin/vitrine")


def test_a_lost_header_is_named(tmp_path):
    with pytest.raises(releases.Broken, match="no longer installed(?s:.*)camera/pose.hpp"):
        Programs(releases.all_releases()[0], tmp_path, tmp_path).check_declarations()


def test_another_answer_is_named(prefix, tmp_path, monkeypatch):
    release = releases.all_releases()[0]
    file = shutil.copytree(release.fixtures, tmp_path / release.version) / "answers.json"
    replies = json.loads(file.read_text())["pose on foot"]
    replies[0] |= {"x": 7, "altitude": 0}
    file.write_text(json.dumps({"pose on foot": replies}))
    monkeypatch.setattr(releases, "FIXTURES", tmp_path)
    with pytest.raises(releases.Broken, match=r"foot\[0\].x was 7 and is .*\n.*altitude is gone"):
        check_answers(release, prefix / "bin/vitrine")
