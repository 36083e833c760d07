"""The open fonts that the digit model learns from, and others that only the measurements use."""

import subprocess
from pathlib import Path

from PIL import ImageFont

TRAINING = [
    "fonts-b612", "fonts-cantarell", "fonts-comfortaa", "fonts-comic-neue", "fonts-dejavu-core", "fonts-firacode",
    "fonts-inter", "fonts-lato", "fonts-league-spartan", "fonts-liberation2", "fonts-linuxlibertine",
    "fonts-open-sans", "fonts-quicksand", "fonts-roboto-unhinted", "fonts-urw-base35", "fonts-vollkorn",
]  # fmt: skip
UNSEEN = [
    "fonts-cabin", "fonts-crosextra-caladea", "fonts-go", "fonts-karla", "fonts-oxygen", "fonts-paratype",
    "fonts-sil-charis",
]  # fmt: skip
# These faces have symbols or ornaments for digits, or strokes too thin to print.
UNFIT = ["D050000L", "Symbol", "Z003", "LinBiolinum_K", "LinLibertine_I", "Hairline", "Thin"]


def faces(package: str, folder: Path) -> list[Path]:
    """The font files of a Debian package, which is unpacked into `folder` and not installed."""
    home = folder / package
    if not home.exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
        subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), home], check=True)
    files = sorted(path for path in home.rglob("*.[ot]tf") if not path.is_symlink())
    return [path for path in files if not any(word in path.name for word in UNFIT)]


def is_upright(face: Path) -> bool:
    style = (ImageFont.truetype(face).getname()[1] or "").lower()
    return "italic" not in style and "oblique" not in style
