"""The zip holds the package, and the installer puts it in place and takes it away."""

import zipfile

from harness import until
from wine import PACKAGE, WindowsVitrine, user_folder, wine


def files_in(folder):
    return {str(file.relative_to(folder)) for file in folder.rglob("*") if file.is_file()}


def test_the_zip_holds_everything_with_the_licences():
    with zipfile.ZipFile(f"{PACKAGE}.zip") as archive:
        names = {name.partition("/")[2] for name in archive.namelist() if not name.endswith("/")}
    assert names == files_in(PACKAGE)
    assert {"vitrine.exe", "share/vitrine/viewer/index.html", "LICENSE.txt"} <= names
    for library in ("libsdl2", "openal-soft", "icu", "libfreetype-dev", "fonts-inter"):
        assert "opyright" in (PACKAGE / f"licences/{library}.txt").read_text()


def test_install_open_and_uninstall(tmp_path):
    installed = user_folder("LOCALAPPDATA") / "Programs/Vitrine"
    shortcut = user_folder("APPDATA") / "Microsoft/Windows/Start Menu/Programs/Vitrine.lnk"
    file_type = ["reg", "query", r"HKCU\Software\Classes\Vitrine.Exhibition\shell\open\command"]

    wine(f"{PACKAGE}-setup.exe", "/S")
    assert files_in(installed) == files_in(PACKAGE) | {"uninstall.exe"}
    assert shortcut.exists()
    assert r'\Programs\Vitrine\vitrine.exe" "%1"' in wine(*file_type).stdout
    assert "Vitrine.Exhibition" in wine("reg", "query", r"HKCU\Software\Classes\.vitrine").stdout
    assert WindowsVitrine(tmp_path, installed / "vitrine.com").script("status")[0]["mode"]

    (installed / "mine.txt").write_text("The user's own")
    wine(installed / "uninstall.exe", "/S")
    until(lambda: wine(*file_type, check=False).returncode != 0)
    assert files_in(installed) == {"mine.txt"} and not shortcut.exists()
    (installed / "mine.txt").unlink()
