"""debian13.py COMMAND...: runs a command on Debian 13's Mesa and C library.

Debian 12 has no Monado, and Debian 13's shares images only with the same Mesa. So both are unpacked
into a cache folder, once, and nothing is installed.
"""

import fcntl
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

SYSTEM = Path(os.environ.get("HEADSET_ROOT") or Path.home() / ".cache/headset-root")
LIBRARIES = SYSTEM / "usr/lib/x86_64-linux-gnu"
LOADER = "ld-linux-x86-64.so.2"
PACKAGES = "monado-service,libopenxr1-monado,monado-cli,mesa-vulkan-drivers"


def unpack():
    if SYSTEM.exists():
        return
    print(f"Unpacking Debian 13's {PACKAGES} into {SYSTEM}", file=sys.stderr)
    # Moved into place only when whole, so that an interrupted run leaves nothing half made.
    with tempfile.TemporaryDirectory(dir=SYSTEM.parent) as scratch:
        options = ["--quiet", "--variant=extract", f"--include={PACKAGES}"]
        if os.geteuid() != 0:
            options.append("--mode=chrootless")
        subprocess.run(["mmdebstrap", *options, "trixie", f"{scratch}/root"], check=True)
        Path(scratch, "root").rename(SYSTEM)


def launcher():
    """What to put before a command. The loader is swapped in a mount namespace of its own."""
    driver = SYSTEM / "lavapipe.json"
    SYSTEM.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{SYSTEM}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # tests run side by side
        unpack()
        if not driver.exists():
            icd = {"library_path": str(LIBRARIES / "libvulkan_lvp.so"), "api_version": "1.3.0"}
            driver.write_text(json.dumps({"file_format_version": "1.0.0", "ICD": icd}))
    folders = [LIBRARIES / name for name in (".", "..", "pulseaudio", "blas", "lapack", "libproxy")]
    # No program may start between the two steps: each loader works only with its own C library.
    script = f'mount --bind "$1" /lib64/{LOADER} && export LD_LIBRARY_PATH="$2" && shift 2'
    return [
        "env", f"VK_ICD_FILENAMES={driver}", "unshare", "--map-root-user", "--mount",
        "sh", "-c", script + ' && exec "$@"', "sh",
        str(LIBRARIES / LOADER), ":".join(map(str, folders)),
    ]


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    command = launcher() + sys.argv[1:]
    os.execvp(command[0], command)
