#!/usr/bin/env python3
"""Train the model that reads clues, and write src/read/picture/digits.bin.

    benches/pictures/train.py target/fonts

It needs numpy, Pillow and Debian's apt-get, and takes about two minutes. `framed` must cut a glyph out
as src/read/picture/glyph.rs does, and `save` must write what src/read/picture/digits.rs reads.
"""

import math
import random
import sys
from itertools import pairwise
from pathlib import Path
from typing import TypeAlias

import numpy as np
from fonts import TRAINING, faces, is_upright
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

Array: TypeAlias = NDArray[np.float32]
Layer: TypeAlias = tuple[Array, Array]

SIDE = 20
# Class 0 is anything that is no clue, and each other class is that clue.
CLASSES = 13
WIDTHS = [SIDE * SIDE, 256, 96, CLASSES]
SHARES = [3.0, *[2.0] * 8, 0.8, 0.5, 0.5, 0.5]
# Letters that look like a digit, such as l, S, Z and B, are left out.
NO_CLUES = "????0+-=xX*#%@<>ACDEFHKMNOPRUVWYacehkmnpruvwy"
SAMPLES = 160_000
EPOCHS = 14
BATCH = 256

chance = random.Random(1)
noise = np.random.default_rng(1)


def drawn(face: Path, text: str) -> Image.Image:
    """The text, 40 pixels high, in the middle of a square of 80."""
    font = ImageFont.truetype(face, 64)
    sheet = Image.new("L", (160, 120))
    ImageDraw.Draw(sheet).text((20, 10), text, 255, font)
    glyph = sheet.crop(sheet.getbbox())
    scale = min(40 / glyph.height, 56 / glyph.width)
    glyph = glyph.resize((max(1, round(glyph.width * scale)), max(1, round(glyph.height * scale))))
    square = Image.new("L", (80, 80))
    square.paste(glyph, (40 - glyph.width // 2, 40 - glyph.height // 2))
    return square


def scribble() -> Image.Image:
    """Strokes, arcs and blots, as on a toolbar's buttons."""
    square = Image.new("L", (80, 80))
    pen = ImageDraw.Draw(square)
    for _ in range(chance.randint(2, 4)):
        left, top = chance.randint(16, 38), chance.randint(16, 38)
        box = (left, top, left + chance.randint(10, 30), top + chance.randint(10, 30))
        kind = chance.randrange(4)
        if kind == 0:
            pen.ellipse(box, 255)
        elif kind == 1:
            pen.arc(box, chance.randrange(360), chance.randrange(360), 255, chance.randint(3, 7))
        else:
            pen.line([chance.randint(16, 64) for _ in range(4)], 255, chance.randint(3, 8))
    return square


def worn(glyph: Image.Image) -> Array:
    """The glyph as a screen or a camera may give it: bent, small, blurred and noisy."""
    turn, shear = chance.gauss(0, 0.05), chance.gauss(0, 0.04)
    stretch = math.exp(chance.gauss(0, 0.11))
    a, b, c, d = stretch, turn + shear, -turn, 1.0
    matrix = (a, b, 40 - 40 * (a + b) + chance.uniform(-3, 3), c, d, 40 - 40 * (c + d) + chance.uniform(-3, 3))
    image = glyph.transform((80, 80), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
    if chance.random() < 0.15:
        reach = chance.uniform(26, 36)
        start = chance.randrange(360)
        rim = (40 - reach, 40 - reach, 40 + reach, 40 + reach)
        ImageDraw.Draw(image).arc(rim, start, start + chance.randint(20, 200), chance.randint(40, 200), 3)
    size = round(2 * math.exp(chance.uniform(math.log(6.5), math.log(30))))
    image = image.resize((size, size), chance.choice([Image.Resampling.BOX, Image.Resampling.LANCZOS]))
    if chance.random() < 0.6:
        image = image.filter(ImageFilter.GaussianBlur(chance.uniform(0, 0.05) * size))
    ink = np.asarray(image, np.float32)
    ink = ink / max(float(ink.max()), 1)
    if size > 20 and chance.random() < 0.15:
        ink = np.clip((ink - chance.uniform(0.15, 0.45)) * 6, 0, 1)
    ink = ink ** chance.uniform(0.7, 1.4) + noise.normal(0, chance.uniform(0, 0.3) ** 2, ink.shape)
    return np.asarray(Image.fromarray(ink.astype(np.float32)).resize((64, 64), Image.Resampling.BILINEAR))


def framed(ink: Array) -> Array:
    """The square round the darker half of the ink."""
    ink = np.clip(ink / ink.max(), 0, 1)
    is_dark = ink > chance.uniform(0.35, 0.6)
    rows, columns = np.flatnonzero(is_dark.any(1)), np.flatnonzero(is_dark.any(0))
    half = max((rows[-1] - rows[0] + 1) * 1.25, (columns[-1] - columns[0] + 1) * 1.1) / 2
    half *= math.exp(chance.gauss(0, 0.04))
    x = (columns[0] + columns[-1] + 1) / 2 + chance.gauss(0, 0.05) * half
    y = (rows[0] + rows[-1] + 1) / 2 + chance.gauss(0, 0.04) * half
    box = (x - half, y - half, x + half, y + half)
    square = Image.fromarray(ink).transform((SIDE, SIDE), Image.Transform.EXTENT, box, Image.Resampling.BILINEAR)
    return np.asarray(square).ravel()


def examples(folder: Path) -> tuple[Array, NDArray[np.int64]]:
    families = [faces(package, folder) for package in TRAINING]
    weights = [[4 if is_upright(face) else 1 for face in family] for family in families]
    # A package with many faces holds several designs, and is chosen more often.
    sizes = [math.sqrt(len(family)) for family in families]
    glyphs: dict[tuple[Path, str], Image.Image] = {}
    labels = np.array(chance.choices(range(CLASSES), SHARES, k=SAMPLES))
    inputs = np.empty((SAMPLES, SIDE * SIDE), np.float32)
    for index, label in enumerate(labels):
        family = chance.choices(range(len(families)), sizes)[0]
        face = chance.choices(families[family], weights[family])[0]
        text = str(label) if label else chance.choice(NO_CLUES)
        if (face, text) not in glyphs:
            glyphs[face, text] = drawn(face, text)
        is_scribble = label == 0 and chance.random() < 0.3
        inputs[index] = framed(worn(scribble() if is_scribble else glyphs[face, text]))
    return inputs, labels


def gradients(layers: list[Layer], inputs: Array, labels: NDArray[np.int64]) -> tuple[list[Array], int]:
    """The gradient of the cross-entropy for each array of `layers`, and how many inputs are misread."""
    values = [inputs * (noise.random(inputs.shape, np.float32) > 0.05) / np.float32(0.95)]
    for weights, biases in layers[:-1]:
        values.append(np.maximum(values[-1] @ weights + biases, 0))
    scores = values[-1] @ layers[-1][0] + layers[-1][1]
    error = np.exp(scores - scores.max(1, keepdims=True))
    error /= error.sum(1, keepdims=True)
    error[np.arange(len(labels)), labels] -= 1
    found: list[Array] = []
    for (weights, _), value in zip(reversed(layers), reversed(values), strict=True):
        found = [value.T @ error, error.sum(0), *found]
        if value is not values[0]:
            error = (error @ weights.T) * (value > 0)
    return found, int((scores.argmax(1) != labels).sum())


def trained(inputs: Array, labels: NDArray[np.int64]) -> list[Layer]:
    """A perceptron with two hidden layers, by AdamW with a rate that falls to nothing."""
    layers = [
        (noise.normal(0, math.sqrt(2 / a), (a, b)).astype(np.float32), np.zeros(b, np.float32))
        for a, b in pairwise(WIDTHS)
    ]
    arrays = [array for layer in layers for array in layer]
    means = [np.zeros_like(array) for array in arrays]
    squares = [np.zeros_like(array) for array in arrays]
    step, steps = 0, EPOCHS * (SAMPLES // BATCH)
    for epoch in range(EPOCHS):
        misread = 0
        for batch in noise.permutation(SAMPLES).reshape(-1, BATCH):
            found, wrong = gradients(layers, inputs[batch], labels[batch])
            misread += wrong
            step += 1
            rate = 0.002 * min(step / 300, 1 - step / steps)
            for array, gradient, mean, square in zip(arrays, found, means, squares, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient + 1e-12 - square)
                array -= rate * (mean / np.sqrt(square) + 0.1 * array)
        print(f"epoch {epoch + 1}: {misread / SAMPLES:.2%} misread", flush=True)
    return layers


def save(layers: list[Layer], path: Path) -> None:
    """For each neuron: its scale and its bias as little-endian floats, then a signed byte for each weight."""
    with path.open("wb") as file:
        for weights, biases in layers:
            for column, bias in zip(weights.T, biases, strict=True):
                scale = np.abs(column).max() / 127
                file.write(np.array([scale, bias], "<f4").tobytes())
                file.write(np.round(column / scale).astype(np.int8).tobytes())


if __name__ == "__main__":
    save(trained(*examples(Path(sys.argv[1]))), Path(__file__).parents[2] / "src/read/picture/digits.bin")
