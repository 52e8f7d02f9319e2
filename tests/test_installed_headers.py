"""Which headers are installed, and where."""

import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
FILES = {
    "packaging/public_headers.txt": "# A comment\nshell/new.hpp\n",
    "packaging/compat/includes-0.1.0.txt": 'shell/moved.hpp <set> "shell/kept.hpp"\nshell/kept.hpp',
    "packaging/compat/shell/moved.hpp": '#include "shell/gone.hpp"\n',
    "packaging/compat/shell/gone.hpp": '#include "shell/place/moved.hpp"\n',
    "packaging/compat/shell/kept.hpp": '#include "shell/kept.hpp"\nusing OldName = Kept;\n',
    "shell/kept.hpp": "#pragma once\nstruct Kept { int parts[2]; };\n",
    "shell/place/moved.hpp": "struct Moved {};\n",
    "shell/new.hpp": '#include "shell/needed.hpp"\n',
    "shell/needed.hpp": "struct Needed {};\n",
    "shell/secret.hpp": "struct Secret {};\n",
}


def stage(root):
    script = ROOT / "packaging/stage_headers.cmake"
    return subprocess.run(["cmake", f"-DROOT={root}", f"-DSTAGE={root}/include", "-P", script],
                          capture_output=True, text=True)


def compiles(root, header, code):
    return subprocess.run(["g++", "-fsyntax-only", f"-I{root}/include", "-xc++", "-"], text=True,
                          input=f"#include <{header}>\n{code}", capture_output=True).returncode == 0


@pytest.fixture
def root(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert stage(tmp_path).returncode == 0
    return tmp_path


def test_only_listed_headers_are_public(root):
    assert {file.name for file in (root / "include/shell").iterdir()} == {
        "new.hpp", "moved.hpp", "kept.hpp"}
    assert not list(root.glob("include/**/secret.hpp"))
    assert compiles(root, "shell/new.hpp", "Needed needed;")
    assert not compiles(root, "shell/needed.hpp", "")


def test_an_old_path_gives_all_that_it_gave(root):
    assert compiles(root, "shell/moved.hpp", "Moved moved; std::set<OldName*> kept;")


def test_what_leaves_the_list_is_no_longer_installed(root):
    (root / "packaging/public_headers.txt").write_text("")
    assert stage(root).returncode == 0
    assert not list(root.glob("include/**/ne*.hpp"))


def test_a_lost_header_fails_the_build(root):
    (root / "packaging/compat/shell/moved.hpp").unlink()
    result = stage(root)
    assert result.returncode != 0 and "shell/moved.hpp is public" in result.stderr


def test_the_product_includes_nothing_of_the_past():
    files = [file for folder in ("config", "camera", "pointers", "render", "exhibits", "shell",
                                 "examples") for file in (ROOT / folder).rglob("*.?pp")]
    assert files
    assert [file for file in files if '#include "packaging/' in file.read_text()] == []
