"""Build dist/RoboCompanion, which runs without Python, and an archive of it.

It freezes the installed package, so first: pip install ".[bundle]"
"""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution, version
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import copy_metadata
from PySide6.QtGui import QImageReader

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "bundle"
ICONS = WORK / "icons"
BUNDLE = ROOT / "dist" / "RoboCompanion"
EMBLEM = ROOT / "resources" / "robocompanion.svg"
# What Python was built against, and the small helpers of Qt's that many desktops lack.
LINUX_LIBRARIES = (
    *("libffi", "libsqlite3"),
    *("libxcb-cursor", "libxcb-icccm", "libxcb-image", "libxcb-keysyms", "libxcb-render-util", "libxcb-util"),
)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def draw_icons() -> None:
    ICONS.mkdir(parents=True)
    reader = QImageReader(str(EMBLEM))
    reader.setScaledSize(reader.size() * 4)  # The largest that macOS shows.
    reader.read().save(str(ICONS / "large.png"))
    with Image.open(ICONS / "large.png") as large:
        large.save(ICONS / "robocompanion.ico")
        large.save(ICONS / "robocompanion.icns")
        large.resize((256, 256)).save(ICONS / "robocompanion.png")


def freeze() -> None:
    places = ["--workpath", WORK, "--distpath", WORK / "frozen"]
    subprocess.run([sys.executable, "-P", "-m", "PyInstaller", *places, HERE / "robocompanion.spec"], check=True)
    if sys.platform == "darwin":
        shutil.move(WORK / "frozen" / "RoboCompanion.app", BUNDLE / "RoboCompanion.app")
    else:
        shutil.copytree(WORK / "frozen" / "RoboCompanion", BUNDLE, symlinks=True, dirs_exist_ok=True)


def add_desktop_entry() -> None:
    share = BUNDLE / "share"
    copy(HERE / "robocompanion.desktop", share / "applications/robocompanion.desktop")
    copy(EMBLEM, share / "icons/hicolor/scalable/apps/robocompanion.svg")
    copy(ICONS / "robocompanion.png", share / "icons/hicolor/256x256/apps/robocompanion.png")


def add_licenses() -> None:
    folder = shutil.copytree(HERE / "licenses", BUNDLE / "licenses")
    copy(ROOT / "LICENSE", folder / "RoboCompanion.txt")
    copy(ROOT / "resources/fonts/OFL.txt", folder / "Inter.txt")
    python = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    copy(Path(python, "LICENSE.txt"), folder / "Python.txt")
    versions = [f"Python {platform.python_version()}"]
    for metadata, _ in sorted(copy_metadata("robocompanion", recursive=True)):
        library = distribution(Path(metadata).name.partition("-")[0])
        versions.append(f"{library.name} {library.version}")
        for text in Path(metadata).rglob("LICEN[CS]E*"):
            if text.is_file() and library.name != "robocompanion":
                copy(text, folder / library.name / text.name)
    (folder / "versions.txt").write_text("\n".join(versions) + "\n", encoding="utf-8")
    if sys.platform == "linux":
        for name in LINUX_LIBRARIES:
            for text in Path("/usr/share/doc").glob(f"{name}*[0-9]/copyright"):
                copy(text, folder / f"{name}.txt")


def main() -> None:
    for old in filter(Path.exists, (WORK, BUNDLE)):
        shutil.rmtree(old)
    BUNDLE.mkdir(parents=True)
    draw_icons()
    freeze()
    add_licenses()
    if sys.platform == "linux":
        add_desktop_entry()
    system = "macOS" if sys.platform == "darwin" else platform.system()
    name = f"{BUNDLE}-{version('robocompanion')}-{system}-{platform.machine()}"
    # Python's zip would lose the links that the bundle has on Linux and macOS.
    print(shutil.make_archive(name, "zip" if sys.platform == "win32" else "gztar", BUNDLE.parent, BUNDLE.name))


if __name__ == "__main__":
    main()
