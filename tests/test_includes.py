"""Includes go one way, and each outside library stays in its folder.

The folders of exhibits/ and shell/ rank as their CMakeLists.txt lists them. A folder's own
sub-folders share its rank.
"""

import posixpath
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ["config", "camera", "pointers", "render", "exhibits", "shell"]
BACKEND_USERS = ("render/vulkan/", "shell/desktop/", "shell/xr/", "shell/display/",
                 "shell/hosting/", "shell/console/", "shell/doctor/", "shell/tasks/")
ANYWHERE = ("",)

# A pattern for a library's headers, and the folders that may include them.
LIBRARIES = {
    # Outside the job system, a thread is only for what blocks on a device or a stream.
    r"thread": ("config/platform/", "exhibits/base/", "render/vulkan/", "shell/audio/",
                "shell/console/", "shell/xr/", "shell/display/graphics_recovery",
                "shell/network/", "shell/hosting/offering"),
    r"(dlfcn|fcntl|ifaddrs|malloc|net/if|netdb|poll|spawn|unistd)\.h|sys/.*|csignal":
        ("config/platform/",),
    r"(io|iphlpapi|psapi|pthread|shlobj|win\w+|ws2tcpip)\.h": ("config/platform/windows/",),
    r"[a-z_]+|glm/.*|fmt/.*": ANYWHERE,
    r"toml\+\+/.*": ("config/",),
    r"vulkan/.*": ("render/vulkan/", "shell/desktop/", "shell/xr/"),
    r"nlohmann/.*": ("exhibits/", "shell/"),
    r"meshoptimizer\.h|webp/encode\.h": ("exhibits/assets/", "exhibits/publish/"),
    r"tiny_gltf\.h|draco/.*": ("exhibits/assets/",),
    r"(turbojpeg|jpeglib|spng|libdeflate)\.h|(webp|libexif|stb)/.*": ("exhibits/assets/",),
    r"lcms2\.h": ("exhibits/assets/", "exhibits/picture_decoder/"),
    r"(tiffio|cairo|cairo-ft|nanosvg|poppler)\.h|(vips|libheif|librsvg)/.*":
        ("exhibits/picture_decoder/",),
    r"hb-ft\.h": ("exhibits/text/", "exhibits/picture_decoder/nanosvg/"),
    r"(ft2build|hb.*|fribidi|md4c)\.h|(freetype|fontconfig)/.*": ("exhibits/text/",),
    r"unicode/.*": ("exhibits/language/", "exhibits/text/", "exhibits/assets/"),
    r"zip\.h": ("exhibits/assets/",),
    r"pugixml\.hpp": ("exhibits/assets/", "exhibits/picture_decoder/nanosvg/"),
    r"embree[34]/.*": ("exhibits/scene/",),
    r"hwy/.*": ("exhibits/maths/",),
    r"cereal/.*|xxhash\.h": ("exhibits/cache/",),
    r"boost/.*": ("shell/network/client/", "shell/network/server/"),
    r"openssl/.*|qrencode\.h": ("shell/network/",),
    r"zlib\.h": ("shell/hosting/",),
    r"CLI/.*": ("shell/process/",),
    r"SDL.*\.h": ("shell/input/", "shell/audio/", "shell/desktop/", "shell/xr/",
                  "shell/doctor/"),
    r"openxr/.*": ("shell/xr/",),
    r"(al|alc|alext)\.h": ("shell/audio/",),
    r"lib(av[a-z]+|swscale|swresample)/.*": ("exhibits/media_decoder/",),
}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])([^>"]+)[>"]', re.MULTILINE)


def libraries():
    """For each library of the product, its folders and what it links."""
    found = {}
    for top in FOLDERS:
        text = (ROOT / top / "CMakeLists.txt").read_text()
        for name, rest in re.findall(r"vitrine_(?:library|decoder)\((\w+)([^)]*)\)", text):
            listed = re.search(r"FOLDERS((?:\s+[a-z_]+)+)", rest)
            folders = [f"{top}/{each}" for each in listed[1].split()] if listed else [top]
            links = re.split("PUBLIC|PRIVATE", rest)[1:]
            found[f"vitrine_{name}"] = folders, " ".join(links).split()
    return found


LAYERS = libraries()
# Last come the browser's bindings, and the program's own files, which lie in shell/ itself.
RANKS = [folder for folders, _ in LAYERS.values() for folder in folders] + ["shell/web", "shell"]


def ranked_folder(path):
    parts = posixpath.normpath(path).split("/")
    return next((name for name in ("/".join(parts[:2]), parts[0]) if name in RANKS), None)


def linked_by(library):
    links = LAYERS[library][1] if library in LAYERS else []
    return {library}.union(*map(linked_by, links))


def objection(path, bracket, name):
    """Why the file at `path` may not include `name`, or None."""
    if posixpath.normpath(name).split("/")[0] in FOLDERS:
        folder = ranked_folder(name)
        if folder is None or RANKS.index(folder) > RANKS.index(ranked_folder(path)):
            return "its folder does not rank lower"
        if name.startswith("render/vulkan/") and not path.startswith(BACKEND_USERS):
            return "only the shell's devices and displays may use the backend"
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


def sources(folder):
    files = sorted(file for file in (ROOT / folder).rglob("*.[ch]pp")
                   if "node_modules" not in file.parts)
    assert files
    return {file.relative_to(ROOT).as_posix(): file.read_text() for file in files}


@pytest.mark.parametrize("top", ["exhibits", "shell"])
def test_every_folder_has_one_rank(top):
    holding_code = {"/".join(path.split("/")[:-1][:2]) for path in sources(top)}
    assert sorted(holding_code) == sorted(rank for rank in RANKS if rank.split("/")[0] == top)


@pytest.mark.parametrize("folder", FOLDERS)
def test_a_folder_includes_only_what_it_may(folder):
    assert sum((faults(path, text) for path, text in sources(folder).items()), []) == []


@pytest.mark.parametrize("library", LAYERS)
def test_a_layer_links_only_lower_ones_and_all_that_it_includes(library):
    order = list(LAYERS)
    links = linked_by(library) & set(LAYERS)
    assert max(map(order.index, links)) == order.index(library)
    included = {ranked_folder(name) for folder in LAYERS[library][0]
                for text in sources(folder).values() for _, name in INCLUDE.findall(text)}
    assert included - {None} <= {folder for link in links for folder in LAYERS[link][0]}


@pytest.mark.parametrize("library", ["vitrine_maths", "vitrine_camera", "vitrine_room"])
def test_what_a_browser_will_run_links_no_font_importer_or_device(library):
    outside = linked_by(library) - set(LAYERS)
    assert outside <= {"nlohmann_json::nlohmann_json", "PkgConfig::SIMD", "Threads::Threads",
                       "tomlplusplus::tomlplusplus"}


def test_paths_become_text_in_one_place():
    turned = re.compile(r"\.(generic_)?(u8)?string\(\)")
    assert [path for folder in FOLDERS for path, text in sources(folder).items()
            if turned.search(text) and not path.startswith("config/platform/")] == []


@pytest.mark.parametrize("path, include", [
    ("camera/orbit.cpp", '"pointers/ray.hpp"'),
    ("camera/orbit.cpp", "<shell/input/input.hpp>"),
    ("camera/orbit.cpp", '"../shell/input/input.hpp"'),
    ("camera/orbit.cpp", '"config/../shell/input/input.hpp"'),
    ("camera/orbit.cpp", "<toml++/toml.h>"),
    ("camera/orbit.cpp", "<boost/any.hpp>"),
    ("render/mesh.cpp", "<vulkan/vulkan_core.h>"),
    ("exhibits/maths/formula/tape.cpp", '"exhibits/text/font.hpp"'),
    ("exhibits/maths/formula/tape.cpp", "<thread>"),
    ("exhibits/reading/scene_keys.cpp", '"exhibits/kinds/registry.hpp"'),
    ("exhibits/venue/venue.cpp", '"exhibits/exhibit.hpp"'),
    ("exhibits/venue/venue.cpp", '"packaging/compat/exhibits/exhibit.hpp"'),
    ("exhibits/venue/venue.cpp", '"render/vulkan/renderer.hpp"'),
    ("exhibits/venue/venue.cpp", "<SDL.h>"),
    ("exhibits/cache/disk_cache.cpp", "<unistd.h>"),
    ("shell/bar/bar.cpp", '"shell/visit/visit.hpp"'),
    ("shell/main.cpp", "<openxr/openxr.h>"),
])
def test_a_wrong_include_is_caught(path, include):
    text = f'#include <vector>\n#include "config/settings.hpp"\n#include {include}\n'
    [fault] = faults(path, text)
    assert fault.startswith(f"{path} includes {include[1:-1]}")
