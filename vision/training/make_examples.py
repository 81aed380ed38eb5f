"""Usage: make_examples.py PHOTOS WORK FIRST_SEED LAST_SEED. Writes one file of examples for each seed."""

import sys
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator

from networks import Finder
from photos import Sprite, cut_out, load_photos
from rendered_dice import cast, paint, streaks
from scenes import SIDE, Scene, from_photo, from_sprites, placing, spoil

TILE, CELL = 128, 4
CROP, CROP_PER_SIZE = 40, 1.15
SMALLEST_FOUND = 8
SCENES_PER_FILE = 2000


def crop(rng: Generator, pixels: np.ndarray, x: float, y: float, size: float) -> np.ndarray:
    fine = 3 if size > 80 else 2 if size > 42 else 1
    side = CROP * fine
    move = placing(rng, (x, y), [(side - 1) / 2] * 2, side / (size * CROP_PER_SIZE), 0.03)
    patch = cv2.warpAffine(pixels, move, (side, side), borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(patch, (CROP, CROP), interpolation=cv2.INTER_AREA)


def lures(finder: Finder, tile: np.ndarray, scene: Scene) -> list[tuple[float, float, float]]:
    """Where an earlier finder sees a die and there is none: the mistakes that the second network must catch."""
    with torch.no_grad():
        logit, across, down, size = finder(torch.from_numpy(tile).permute(2, 0, 1)[None] / 255)[0].numpy()
    step = CELL * SIDE / TILE
    peaks = np.argwhere((logit > -2.6) & (logit == cv2.dilate(logit, np.ones((3, 3)))))
    places = [((c + 0.5 + across[r, c]) * step, (r + 0.5 + down[r, c]) * step, np.exp(size[r, c]) * 4 * step) for r, c in peaks]
    return [(x, y, size) for x, y, size in places if all(np.hypot(d.x - x, d.y - y) > 0.5 * d.size for d in scene.dice)]


def crops_of(rng: Generator, scene: Scene, pixels: np.ndarray) -> list[tuple[np.ndarray, int]]:
    """Each die framed a little carelessly, and class 0: decoys, gaps, single pips and whole groups."""
    seen = [die for die in scene.dice if min(die.x, die.y, SIDE - die.x, SIDE - die.y) > 0.25 * die.size]
    crops, wrong = [], [(x, y, scene.die_size * rng.uniform(0.6, 1.5)) for x, y in scene.decoys]
    for die in seen:
        if die.size >= 15:
            x, y = rng.normal((die.x, die.y), 0.055 * die.size)
            crops.append((crop(rng, pixels, x, y, die.size * np.exp(rng.normal(0, 0.12))), die.face))
        x, y = rng.normal((die.x, die.y), 0.5 * die.size)
        group = (x, y, die.size * rng.uniform(2.6, 6))
        part = (*rng.normal((die.x, die.y), 0.18 * die.size), die.size * rng.uniform(0.15, 0.36))
        wrong.append([(x, y, die.size), (x, y, die.size), group, part][rng.integers(4)])
    wrong.append((*rng.uniform(0, SIDE, 2), rng.uniform(16, 120)))
    if scene.die_size < 20:
        wrong += [(*rng.normal(SIDE / 2, 25, 2), scene.die_size * rng.uniform(12, 22)) for _ in range(4)]
    for index in rng.permutation(len(wrong))[: 1 + len(seen) // 6]:
        x, y, size = wrong[index]
        if not any(np.hypot(d.x - x, d.y - y) < 0.42 * d.size and 0.4 < size / d.size < 2.4 for d in scene.dice):
            crops.append((crop(rng, pixels, x, y, size), 0))
    return crops


def tile_of(scene: Scene, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The scene at half size, and for each cell: centre heat, offset across and down, log size."""
    cells = TILE // CELL
    target = np.zeros((4, cells, cells), np.float32)
    across, down = np.meshgrid(np.arange(cells) + 0.5, np.arange(cells) + 0.5)
    for die in scene.dice:
        x, y, size = (v * cells / SIDE for v in (die.x + 0.5, die.y + 0.5, die.size))
        if size * CELL < SMALLEST_FOUND * 0.8 or not (0 <= x < cells and 0 <= y < cells):
            continue
        heat = np.exp(-((across - x) ** 2 + (down - y) ** 2) / (2 * max(0.6, size / 6.5) ** 2))
        heat[int(y), int(x)] = 1
        values = np.stack([heat, x - across, y - down, np.full_like(heat, np.log(size / 4))])
        target = np.where(heat > target[0], values, target)
    return cv2.resize(pixels, (TILE, TILE), interpolation=cv2.INTER_AREA), target.astype(np.float16)


def with_glare(rng: Generator, sprite: Sprite) -> Sprite:
    if rng.random() > 0.15:
        return sprite
    pixels = sprite.pixels.copy()
    pixels[..., :3] += (1 - pixels[..., :3]) * streaks(rng, len(pixels)) * 0.7
    return Sprite(pixels, sprite.face, sprite.size)


def main(folder: Path, work: Path, seeds: range) -> None:
    cv2.setNumThreads(1)
    photos = list(load_photos(folder, "training").values())
    cuts = [cut for photo in photos for die in photo.dice if (cut := cut_out(photo, die))]
    busy = np.array([len(photo.dice) + 2 for photo in photos], float)
    print(len(photos), "photos,", len(cuts), "dice cut out", flush=True)
    torch.set_num_threads(1)
    finder = Finder().eval() if (work / "finder.pt").exists() else None
    if finder:
        finder.load_state_dict(torch.load(work / "finder.pt"))
    for seed in seeds:
        rng = np.random.default_rng(seed)
        cv2.setRNGSeed(seed)
        shapes = [cast(rng, 1 + index % 6) for index in range(480)]
        crops, tiles = [], []
        for _ in range(SCENES_PER_FILE):
            size = float(np.exp(rng.uniform(np.log(24), np.log(56)) if rng.random() < 0.75 else rng.uniform(2.8, 4.8)))
            if rng.random() < 0.4:
                scale = size / 37 if rng.random() < 0.9 else rng.uniform(0.1, 0.45)
                scene = from_photo(rng, photos[rng.choice(len(photos), p=busy / busy.sum())], scale)
            else:
                sprites = [
                    with_glare(rng, cuts[rng.integers(len(cuts))])
                    if rng.random() < 0.4
                    else paint(rng, shapes[rng.integers(len(shapes))], blank=rng.random() < 0.05)
                    for _ in range(rng.integers(0, 6 if size > 70 else 20))
                ]
                scene = from_sprites(rng, sprites, size)
            pixels = spoil(rng, scene)
            crops += crops_of(rng, scene, pixels)
            tiles.append(tile_of(scene, pixels))
            if finder:
                crops += [(crop(rng, pixels, *lure), 0) for lure in rng.permutation(lures(finder, tiles[-1][0], scene))[:5]]
        (crop_pixels, faces), (tile_pixels, targets) = zip(*crops), zip(*tiles)
        np.savez(work / f"writing-{seed}.npz", crops=crop_pixels, faces=faces, tiles=tile_pixels, targets=targets)
        (work / f"writing-{seed}.npz").rename(work / f"examples-{seed}.npz")
        print("seed", seed, "crops of each class", np.bincount(faces), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), range(int(sys.argv[3]), int(sys.argv[4]) + 1))
