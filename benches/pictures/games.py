"""Fresh puzzles with part of the answer played, and their pictures from programs that are not ours."""

import io
import json
import os
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from PIL import Image


@dataclass
class Game:
    grid: list[str]
    played: list[list[int]]
    tatham_id: str


def output(*command: str | Path, given: str = "") -> str:
    return subprocess.run(command, input=given, capture_output=True, text=True, check=True).stdout


def fresh_game(binary: str, chance: random.Random, most_side: int) -> Game:
    width = chance.randint(6, most_side)
    size = f"{width}x{max(6, width + chance.randint(-3, 3))}"
    seed = str(chance.randrange(10**9))
    if chance.random() < 0.5:
        tatham_id = output("sgt-bridges", "--generate", "1", f"{size}i30e10m2d1#{seed}").strip()
    else:
        tatham_id = output(binary, "generate", "--size", size, "--seed", seed, "--format", "tatham").strip()
    grid = json.loads(output(binary, "convert", tatham_id))["grid"]
    answer = json.loads(output(binary, "solve", "--format", "json", tatham_id))["bridges"]
    share = chance.uniform(0.1, 1)
    played = [[*ends, chance.choice([1, count, count, count])] for *ends, count in answer if chance.random() < share]
    return Game(grid, played, tatham_id)


def by_tatham(game: Game, cell: int) -> Image.Image:
    """A screenshot by the game itself, which needs a display."""
    parameters, description = game.tatham_id.split(":")
    states = str(len(game.played) + 1)
    fields = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("VERSION", "1"), ("GAME", "Bridges")]
    fields += [("PARAMS", parameters), ("CPARAMS", parameters), ("DESC", description)]
    fields += [("NSTATES", states), ("STATEPOS", states)]
    fields += [("MOVE", "L" + ",".join(map(str, bridge))) for bridge in game.played]
    with tempfile.TemporaryDirectory() as folder:
        save, shot = Path(folder, "game.sav"), Path(folder, "shot.png")
        save.write_text("".join(f"{key:8}:{len(value)}:{value}\n" for key, value in fields))
        settings = {**os.environ, "BRIDGES_TILESIZE": str(cell), "NO_AT_BRIDGE": "1"}
        subprocess.run(["sgt-bridges", "--screenshot", shot, "--load", save], env=settings, check=True, timeout=60)
        return Image.open(shot).convert("RGB")


def by_pzpr(game: Game, cell: int) -> Image.Image:
    width, height = len(game.grid[0]), len(game.grid)
    across = [[0] * (width - 1) for _ in range(height)]
    down = [[0] * width for _ in range(height - 1)]
    for x1, y1, x2, y2, count in game.played:
        across[y1][x1:x2] = [count] * (x2 - x1)
        for y in range(y1, y2):
            down[y][x1] = count
    rows = [" ".join(row) for row in game.grid] + [" ".join(map(str, row)) for row in across + down]
    file = "\n".join(["pzprv3", "hashikake", str(height), str(width), *rows, ""])
    svg = json.loads(output("node", Path(__file__).with_name("pzpr.cjs"), given=json.dumps([[file, cell]])))
    png = subprocess.run(["rsvg-convert", "-b", "white"], input=svg.encode(), capture_output=True, check=True)
    return Image.open(io.BytesIO(png.stdout)).convert("RGB")
