#!/usr/bin/env python3
"""Draw a set of test pictures into a folder, with their true readings in expected.jsonl.

    xvfb-run benches/pictures/draw.py target/release/hashiwise programs 300 target/pictures/programs

It needs numpy, Pillow, sgt-bridges and Debian's apt-get. The set `programs` also needs a display,
rsvg-convert and the npm package pzpr on NODE_PATH.
"""

import argparse
import json
import random
from pathlib import Path

from fonts import UNSEEN, faces, is_upright
from games import Game, by_pzpr, by_tatham, fresh_game
from PIL import Image
from styles import app_style, drawn, photographed, printed_style

KINDS = ["programs", "photos", "apps", "misprints", "screenshots", "large-photos"]


def misprint(game: Game, chance: random.Random) -> None:
    x, y = chance.choice([(x, y) for y, row in enumerate(game.grid) for x, clue in enumerate(row) if clue != "."])
    row = game.grid[y]
    game.grid[y] = row[:x] + chance.choice("12345678".replace(row[x], "")) + row[x + 1 :]


def picture(kind: str, game: Game, face: Path, chance: random.Random) -> Image.Image:
    if kind == "misprints":
        misprint(game, chance)
        kind = chance.choice(["photos", "apps"])
    width = len(game.grid[0]) + 2
    if kind == "programs":
        return chance.choice([by_tatham, by_pzpr])(game, chance.randint(20, 64))
    if kind == "apps":
        return drawn(game, app_style(chance, face), chance.randint(28, 80), chance)
    if kind == "screenshots":
        style = app_style(chance, face)
        screen = Image.new("RGB", (1170, 2532), style.water)
        screen.paste(drawn(game, style, 1170 // width, chance), (0, 300))
        return screen
    across = chance.randint(900, 1400) if kind == "photos" else 3024
    page = drawn(game, printed_style(chance, face), across // width, chance)
    return photographed(page, (across, across * 4 // 3), chance)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("kind", choices=KINDS)
    parser.add_argument("count", type=int)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--fonts", type=Path, default=Path("target/fonts"), help="where fonts are unpacked")
    options = parser.parse_args()
    families = [list(filter(is_upright, faces(package, options.fonts))) for package in UNSEEN]
    options.folder.mkdir(parents=True, exist_ok=True)
    with (options.folder / "expected.jsonl").open("w") as expected:
        for index in range(options.count):
            chance = random.Random(f"{options.kind} {options.seed} {index}")
            game = fresh_game(options.binary, chance, 15)
            image = picture(options.kind, game, chance.choice(chance.choice(families)), chance)
            is_lossless = options.kind == "screenshots"
            name = f"{index:03}.{'png' if is_lossless else 'jpg'}"
            image.save(options.folder / name, quality=chance.randint(40, 95))
            print(json.dumps({"file": name, "grid": game.grid, "played": game.played}), file=expected, flush=True)


if __name__ == "__main__":
    main()
