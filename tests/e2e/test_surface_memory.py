"""What `check` says that an intricate surface needs, beside what the program then takes."""

import re
from pathlib import Path

from harness import SANITIZED


def test_check_states_the_memory_of_forty_level_surfaces(vitrine, tmp_path):
    file = tmp_path / "levels.toml"
    levels = [round(0.1 * index - 1.95, 2) for index in range(40)]
    file.write_text("[[exhibit]]\nid = 's'\nformula = 'sin(9xy)+sin(9yz)+sin(9xz)=0'\n"
                    f"show = ['levels']\nlevels = {levels}\n")
    stated = int(re.search(r"about (\d+) MB", vitrine.run("check", file).stdout)[1])
    visit = vitrine.start(file, "--headless")
    visit.ask("screenshot levels.png; status")
    status = Path(f"/proc/{visit.process.pid}/status").read_text()
    peak = int(re.search(r"VmHWM:\s*(\d+) kB", status)[1]) / 1000
    assert stated < 1000
    if not SANITIZED:  # which takes several times the memory
        assert peak / 2 < stated < 2 * peak
