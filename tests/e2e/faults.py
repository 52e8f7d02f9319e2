"""Ways to make the GPU and the disk fail, from outside the program."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path


def build_library(source, folder):
    """Compiles one of this folder's C files."""
    library = folder / Path(source).with_suffix(".so")
    command = ["cc", "-shared", "-fPIC", "-Wall", "-Werror", Path(__file__).with_name(source)]
    subprocess.run([*command, "-o", library], check=True)
    return library


class FaultyGpu:
    """Switches the faults of gpu_faults.c."""

    def __init__(self, folder):
        self.folder = folder
        calls = ("vkGetInstanceProcAddr", "vkGetDeviceProcAddr")
        # An implicit layer comes before the validation layer, which so sees only what is done.
        manifest = folder / "vulkan/implicit_layer.d/faults.json"
        manifest.parent.mkdir(parents=True)
        manifest.write_text(json.dumps({"file_format_version": "1.1.0", "layer": {
            "name": "VK_LAYER_VITRINE_faults", "type": "GLOBAL", "description": "Makes a GPU fail",
            "library_path": str(build_library("gpu_faults.c", folder)),
            "api_version": "1.3.0", "implementation_version": "1",
            "functions": {call: f"fault_{call}" for call in calls},
            "disable_environment": {"NO_GPU_FAULTS": "1"},
        }}))
        self.env = {"XDG_DATA_HOME": str(folder), "GPU_FAULTS": str(folder)}

    def add(self, fault, text=""):
        (self.folder / "draft").write_text(str(text))
        (self.folder / "draft").rename(self.folder / fault)

    def remove(self, fault):
        (self.folder / fault).unlink()

    def noted(self, start):
        """The lines of the layer's journal that start so."""
        journal = self.folder / "journal"
        lines = journal.read_text().splitlines() if journal.exists() else []
        return [line for line in lines if line.startswith(start)]

    @contextmanager
    def holding(self, fault):
        self.add(fault)
        try:
            yield
        finally:
            self.remove(fault)


class Disk:
    """A real, small file system, which even root cannot write to once it is full or read-only.

    It is at `path` for a program that is started with `prefix`, and at `files` for the test.
    """

    def __init__(self, path, megabytes=4):
        path.mkdir()
        self.path = path
        self.bytes = megabytes << 20
        script = f'mount -t tmpfs -o size={megabytes}m tmpfs "$0" && echo mounted && exec cat'
        self.keeper = subprocess.Popen(
            ["unshare", "--map-root-user", "--mount", "sh", "-c", script, path],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        )
        assert self.keeper.stdout.readline(), "no mount namespace could be made"
        pid = self.keeper.pid
        self.prefix = ["nsenter", f"--target={pid}", "--user", "--mount", "--preserve-credentials"]
        self.files = Path(f"/proc/{pid}/root{path}")
        self.env = {
            f"XDG_{use}_HOME": str(path / use.lower()) for use in ("STATE", "CONFIG", "CACHE")
        }

    def close(self):
        self.keeper.communicate()

    def spoil(self, how):
        if how == "full":
            with open(self.files / "ballast", "wb", buffering=0) as ballast:
                assert ballast.write(bytes(self.bytes + 1)) <= self.bytes
        else:
            self._remount("ro")

    def mend(self):
        self._remount("rw")
        (self.files / "ballast").unlink(missing_ok=True)

    def _remount(self, how):
        command = ["mount", "--options-mode=ignore", "-o", f"remount,bind,{how}", self.path]
        subprocess.run([*self.prefix, *command], check=True)


def contents(folder):
    """Every file under it, hidden ones too, with its bytes."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
