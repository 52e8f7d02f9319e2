"""Includes go one way, and each outside library stays in its folder."""

import posixpath
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ["config", "camera", "pointers", "render", "exhibits", "shell"]
BACKEND_USERS = ("render/vulkan/", "shell/")
ANYWHERE = ("",)

# A pattern for a library's headers, and the folders that may include them.
LIBRARIES = {
    r"[a-z_]+|glm/.*|fmt/.*": ANYWHERE,
    r"(fcntl|poll|unistd)\.h|sys/.*": ("config/", "exhibits/assets/", "exhibits/cache/", "shell/"),
    r"dlfcn\.h": ("config/platform/",),
    r"toml\+\+/.*": ("config/",),
    r"vulkan/.*": ("render/vulkan/", "shell/desktop/", "shell/xr/"),
    r"nlohmann/.*": ("exhibits/", "shell/"),
    r"tiny_gltf\.h|draco/.*|meshoptimizer\.h": ("exhibits/assets/",),
    r"(turbojpeg|jpeglib|spng|tiffio|lcms2)\.h|(webp|libexif|stb)/.*": ("exhibits/assets/",),
    r"(ft2build|hb.*|fribidi)\.h|(freetype|fontconfig)/.*": ("exhibits/text/",),
    r"(embree[34]|unicode|hwy)/.*": ("exhibits/",),
    r"cereal/.*|xxhash\.h": ("exhibits/cache/",),
    r"malloc\.h": ("shell/console/", "shell/display/"),
    r"CLI/.*|SDL.*\.h": ("shell/",),
    r"openxr/.*": ("shell/xr/",),
    r"(al|alc|alext|sndfile|mpg123)\.h": ("shell/audio/",),
}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)


def objection(path, bracket, name):
    """Why the file at `path` may not include `name`, or None."""
    folder = posixpath.normpath(name).split("/")[0]
    if folder in FOLDERS:
        if FOLDERS.index(folder) > FOLDERS.index(path.split("/")[0]):
            return f"{folder}/ comes later"
        if name.startswith("render/vulkan/") and not path.startswith(BACKEND_USERS):
            return "only shell/ may use the backend"
        return None
    for pattern, homes in LIBRARIES.items():
        if re.fullmatch(pattern, name):
            return None if path.startswith(homes) else f"it belongs in {' or '.join(homes)}"
    if bracket == '"' and name.endswith(".inc") and ".." not in name:
        return None  # made by the build
    return "it is neither a path from the root nor a library that LIBRARIES lists"


def faults(path, text):
    found = ((name, objection(path, bracket, name)) for bracket, name in INCLUDE.findall(text))
    return [f"{path} includes {name}, but {why}" for name, why in found if why]


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_includes_only_what_it_may(folder):
    files = sorted((ROOT / folder).rglob("*.[ch]pp"))
    assert files
    found = [faults(file.relative_to(ROOT).as_posix(), file.read_text()) for file in files]
    assert sum(found, []) == []


@pytest.mark.parametrize("path, include", [
    ("camera/orbit.cpp", '"pointers/ray.hpp"'),
    ("camera/orbit.cpp", "<shell/input.hpp>"),
    ("camera/orbit.cpp", '"../shell/input.hpp"'),
    ("camera/orbit.cpp", '"config/../shell/input.hpp"'),
    ("camera/orbit.cpp", "<toml++/toml.h>"),
    ("camera/orbit.cpp", "<boost/any.hpp>"),
    ("render/mesh.cpp", "<vulkan/vulkan_core.h>"),
    ("exhibits/venue.cpp", '"render/vulkan/renderer.hpp"'),
    ("exhibits/venue.cpp", "<SDL.h>"),
    ("shell/main.cpp", "<openxr/openxr.h>"),
])
def test_a_wrong_include_is_caught(path, include):
    text = f'#include <vector>\n#include "config/settings.hpp"\n#include {include}\n'
    [fault] = faults(path, text)
    assert fault.startswith(f"{path} includes {include[1:-1]}")
