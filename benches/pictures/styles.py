"""Draws a game in a style chosen at random, as an app or a printed page, and photographs the page."""

import math
import random
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from games import Game
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Colour = tuple[int, ...]
WORDS = "Connect all 24 islands with 1 or 2 bridges so no two cross. Good luck! Solution on page 68, No. 903"


@dataclass
class Style:
    """Lengths are shares of a cell."""

    face: Path
    radius: float
    digit: float
    ring: float
    line: float
    gap: float
    water: Colour
    ink: Colour
    bridge: Colour
    # The fill, ring and digit of an open island and of a finished one.
    islands: tuple[list[Colour], list[Colour]]
    guide: Colour
    guides: str


def mixed(a: Colour, b: Colour, share: float) -> Colour:
    return tuple(round(x + (y - x) * share) for x, y in zip(a, b, strict=True))


def printed_style(chance: random.Random, face: Path) -> Style:
    paper = mixed((255, 255, 255), (225, 215, 190), chance.random())
    ink = mixed((0, 0, 0), paper, chance.uniform(0.05, 0.25))
    radius, line = chance.uniform(0.34, 0.48), chance.uniform(0.03, 0.06)
    island = [paper, ink, ink]
    return Style(
        face=face,
        radius=radius,
        digit=radius * chance.uniform(1.15, 1.55),
        ring=chance.uniform(0.025, 0.06),
        line=line,
        gap=line + chance.uniform(0.08, 0.2),
        water=paper,
        ink=ink,
        bridge=chance.choice([ink, (40, 50, 150), (95, 95, 95)]),
        islands=(island, island),
        guide=mixed(paper, ink, chance.uniform(0.08, 0.25)),
        guides=chance.choice(["none", "none", "centres", "cells"]),
    )


def app_style(chance: random.Random, face: Path) -> Style:
    def tinted(grey: int, strength: float) -> Colour:
        return mixed((grey,) * 3, tuple(chance.randrange(256) for _ in range(3)), chance.uniform(0, strength))

    style = printed_style(chance, face)
    is_dark = chance.random() < 0.4
    water, ink = tinted(10 if is_dark else 255, 0.3), tinted(245 if is_dark else 0, 0.3)

    def island() -> list[Colour]:
        bold, pale = mixed(ink, tinted(128, 1), 0.5), mixed(water, ink, chance.uniform(0.15, 0.35))
        grey = mixed(water, ink, 0.45)
        looks = [[water, ink, ink], [water, bold, ink], [bold, bold, water], [pale, ink, ink], [pale, pale, ink]]
        return chance.choice([*looks, [ink, ink, water], [water, grey, grey]])

    style.water, style.ink, style.islands = water, ink, (island(), island())
    style.bridge = mixed(ink, tinted(128, 1), chance.uniform(0, 0.6))
    style.guide = mixed(water, ink, chance.uniform(0.04, 0.16))
    style.radius = chance.uniform(0.28, 0.5)
    style.digit = style.radius * chance.uniform(0.9, 1.6)
    style.line = style.radius * chance.uniform(0.07, 0.3)
    style.gap = style.line + style.radius * chance.uniform(0.15, 0.4)
    return style


def drawn(game: Game, style: Style, cell: int, chance: random.Random) -> Image.Image:
    """The board under a row of round buttons and over a line of text. It is drawn at twice the size."""
    unit = 2 * cell
    width, height = len(game.grid[0]), len(game.grid)
    image = Image.new("RGB", ((width + 2) * unit, (height + 5) * unit), style.water)
    pen = ImageDraw.Draw(image)
    font = ImageFont.truetype(style.face, style.digit * unit)

    def line(x1: float, y1: float, x2: float, y2: float, colour: Colour, thickness: float) -> None:
        ends = [(x1 + 1.5) * unit, (y1 + 3.5) * unit, (x2 + 1.5) * unit, (y2 + 3.5) * unit]
        pen.line(ends, colour, max(2, round(thickness * unit)))

    def island(x: float, y: float, text: str, colours: list[Colour]) -> None:
        x, y = (x + 1.5) * unit, (y + 3.5) * unit
        pen.circle((x, y), style.radius * unit, colours[0], colours[1], max(2, round(style.ring * unit)))
        left, top, right, bottom = font.getbbox(text)
        pen.text((x - (left + right) / 2, y - (top + bottom) / 2), text, colours[2], font)

    if style.guides != "none":
        shift = 0.5 if style.guides == "cells" else 0
        for x in range(width + round(2 * shift)):
            line(x - shift, -shift, x - shift, height - 1 + shift, style.guide, 0.02)
        for y in range(height + round(2 * shift)):
            line(-shift, y - shift, width - 1 + shift, y - shift, style.guide, 0.02)
    for x1, y1, x2, y2, count in game.played:
        for offset in [0] if count == 1 else [-style.gap / 2, style.gap / 2]:
            dx, dy = (0, offset) if y1 == y2 else (offset, 0)
            line(x1 + dx, y1 + dy, x2 + dx, y2 + dy, style.bridge, style.line)
    for y, row in enumerate(game.grid):
        for x, clue in enumerate(row):
            if clue != ".":
                has = sum(bridge[4] for bridge in game.played if [x, y] in (bridge[:2], bridge[2:4]))
                island(x, y, clue, style.islands[has == int(clue)])
    for index, symbol in enumerate(chance.sample("?<>+x", chance.randint(0, 3))):
        island(width - 1 - 1.3 * index, -2.4, symbol, style.islands[0])
    pen.text((unit, 0.7 * unit), f"Hashi {chance.randrange(900)}", style.ink, font)
    pen.text((unit, (height + 3.8) * unit), WORDS, style.ink, font)
    if chance.random() < 0.5:
        pen.rectangle((0.8 * unit, 2.8 * unit, (width + 1.2) * unit, (height + 3.2) * unit), None, style.ink, 3)
    return image.reduce(2)


def photographed(page: Image.Image, size: tuple[int, int], chance: random.Random) -> Image.Image:
    """The page on a table, tilted and turned by up to 20 degrees each, with a shadow, blur and noise."""
    tilt, turn = math.radians(chance.uniform(0, 20)), math.radians(chance.uniform(-20, 20))
    axis = chance.uniform(0, math.tau)

    def rotation(angle: float) -> np.ndarray:
        return np.array([[math.cos(angle), -math.sin(angle), 0], [math.sin(angle), math.cos(angle), 0], [0, 0, 1]])

    distance = max(page.size) * chance.uniform(1.1, 2)
    tilting = np.array([[1, 0, 0], [0, math.cos(tilt), 0], [0, math.sin(tilt) / distance, 1]])
    centring = np.array([[1, 0, -page.width / 2], [0, 1, -page.height / 2], [0, 0, 1]])
    view = rotation(turn - axis) @ tilting @ rotation(axis) @ centring
    corners = view @ np.array([[0, page.width] * 2, [0, 0, page.height, page.height], [1] * 4])
    zoom = min(np.array(size) / 2 / np.abs(corners[:2] / corners[2]).max(1)) * chance.uniform(0.85, 1.05)
    back = np.linalg.inv(np.array([[zoom, 0, size[0] / 2], [0, zoom, size[1] / 2], [0, 0, 1]]) @ view)
    table = tuple(chance.randint(40, 180) for _ in range(3))
    terms = list((back / back[2, 2]).ravel()[:8])
    photo = page.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor=table)
    photo = photo.filter(ImageFilter.GaussianBlur(chance.uniform(0.3, 1.2) * size[0] / 1200))

    y, x = (np.linspace(-1, 1, side, dtype=np.float32) for side in size[::-1])

    def slope() -> np.ndarray:
        angle = chance.uniform(0, math.tau)
        return y[:, None] * math.sin(angle) + x * math.cos(angle)

    shadow = np.clip((slope() - chance.uniform(-0.5, 0.5)) / chance.uniform(0.03, 0.3), 0, 1)
    light = (0.85 + 0.12 * slope()) * (1 - chance.uniform(0.1, 0.5) * shadow)
    noise = np.random.default_rng(chance.randrange(10**9)).standard_normal(light.shape, np.float32)
    pixels = np.asarray(photo) * light[..., None] + noise[..., None] * chance.uniform(2, 8)
    return Image.fromarray(np.clip(pixels, 0, 255).astype(np.uint8))
