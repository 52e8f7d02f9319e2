"""The lint reads joined sources and remembers passes. Neither may hide a fault."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PROJECT = """\
cmake_minimum_required(VERSION 3.25)
project(Planted CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(VITRINE_JOIN_SOURCES ON)
include(cmake/library.cmake)
file(GLOB sources CONFIGURE_DEPENDS joined/*.cpp)
add_library(planted ${sources})
target_include_directories(planted PRIVATE ${PROJECT_SOURCE_DIR})
vitrine_join_sources(planted)
"""
FILES = {
    "joined/first.cpp": '#include "headers/outer.hpp"\n',
    "joined/last.cpp": "int last();\n",
    "joined/alone.cpp": "#define ALONE\n",
    "headers/outer.hpp": '#include "headers/inner.hpp"\n',
    "headers/inner.hpp": "int inner();\n",
    "tool.py": "print(1)\n",
}


class Project:
    def __init__(self, folder):
        self.folder = folder
        for name in ("cmake", "scripts/packages"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("scripts/lint", "scripts/steps.sh", "scripts/tidy.py", ".clang-tidy",
                     ".clang-format", ".gitignore", "setup.cfg"):
            shutil.copy(ROOT / name, folder / name)
        for name, text in (FILES | {"CMakeLists.txt": PROJECT}).items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_text(text)
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)

    def lint(self, *paths):
        result = subprocess.run(
            ["scripts/lint", *paths], cwd=self.folder, text=True,
            env=os.environ | {"XDG_CACHE_HOME": str(self.folder / "build-cache")},
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        )
        return result.returncode, result.stdout

    def faults_with(self, name, line, *paths):
        """What the lint says while that file ends with that line."""
        (self.folder / name).write_text(FILES.get(name, "") + line + "\n")
        status, said = self.lint(*paths)
        if name in FILES:
            (self.folder / name).write_text(FILES[name])
        else:
            (self.folder / name).unlink()
        assert status == 1, said
        return said


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """One that has passed, so that a remembered pass is there to be misused."""
    project = Project(tmp_path_factory.mktemp("lint"))
    status, said = project.lint("joined", "headers")
    assert status == 0, said
    return project


def test_a_pass_is_remembered(project):
    assert "2 of 2 units unchanged" in project.lint("joined", "headers")[1]


@pytest.mark.parametrize("name, folder", [
    ("joined/first.cpp", "joined"), ("joined/last.cpp", "joined"), ("joined/alone.cpp", "joined"),
    ("headers/inner.hpp", "joined"), ("headers/inner.hpp", "headers"),
])
def test_a_fault_is_found_in_any_file(project, name, folder):
    said = project.faults_with(name, "int BadName = 0;", folder)
    assert f"{name}:2:5: error: invalid case style" in said


@pytest.mark.parametrize("name", ["headers/stray.hpp", "headers/stray.cpp"])
def test_a_file_that_nothing_builds_is_a_fault(project, name):
    assert f"{name}: no CMake target" in project.faults_with(name, "int stray();", "headers")


@pytest.mark.parametrize("name, line, tools", [
    ("joined/last.cpp", "int  spaced();", "clang-format"),
    ("tool.py", "print(missing)", "flake8 mypy"),
    ("scripts/tool", "#!/bin/bash\nrm $1", "shellcheck"),
])
def test_each_other_linter_can_fail(project, name, line, tools):
    assert f"Lint failed: {tools}\n" in project.faults_with(name, line, name)
