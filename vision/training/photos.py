"""The labelled photos, their split, and the dice cut out of them."""

import csv
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

# A die's "size" is this many times the square root of its outline's area: about a labeller's box.
SIZE_PER_SIDE = 1.35


@dataclass
class Die:
    face: int
    x: float
    y: float
    size: float


@dataclass
class Photo:
    pixels: np.ndarray
    dice: list[Die]


@dataclass
class Sprite:
    """One die on nothing: RGBA from 0 to 1, centred."""

    pixels: np.ndarray
    face: int
    size: float


def part_of(file: str) -> str:
    number = int(Path(file).stem)
    return "test" if number % 5 == 0 else "validation" if number % 10 == 3 else "training"


def load_photos(folder: Path, part: str) -> dict[str, Photo]:
    photos: dict[str, Photo] = {}
    with open(folder / "labels.csv") as labels:
        for row in csv.DictReader(labels):
            file = row["file"]
            if part_of(file) != part:
                continue
            if file not in photos:
                photos[file] = Photo(cv2.imread(str(folder / file), cv2.IMREAD_COLOR_RGB), [])
            left, top, right, bottom = (int(row[side]) for side in ("left", "top", "right", "bottom"))
            size = (right - left + bottom - top) / 2
            photos[file].dice.append(Die(int(row["face"]), (left + right) / 2, (top + bottom) / 2, size))
    return photos


def cut_out(photo: Photo, die: Die) -> Sprite | None:
    """Cuts a die that stands alone from its ground, and tightens its loosely drawn box."""
    if any(o is not die and np.hypot(o.x - die.x, o.y - die.y) < 0.55 * (o.size + die.size) for o in photo.dice):
        return None
    side = int(die.size * 1.5)
    patch = cv2.getRectSubPix(photo.pixels, (side, side), (die.x, die.y))
    mask = np.full((side, side), cv2.GC_BGD, np.uint8)
    edge, middle = side // 7, side // 2
    mask[edge:-edge, edge:-edge] = cv2.GC_PR_BGD
    cv2.circle(mask, (middle, middle), int(die.size * 0.33), cv2.GC_PR_FGD, -1)
    cv2.circle(mask, (middle, middle), int(die.size * 0.18), cv2.GC_FGD, -1)
    cv2.grabCut(patch, mask, None, None, None, 2, cv2.GC_INIT_WITH_MASK)
    outline = max(cv2.findContours(mask & 1, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0], key=cv2.contourArea)
    hull = cv2.convexHull(outline)
    area = cv2.contourArea(hull)
    size = SIZE_PER_SIDE * area**0.5
    if not 0.68 < size / die.size < 1.3 or cv2.contourArea(outline) < 0.9 * area:
        return None
    alpha = cv2.fillConvexPoly(np.zeros((side, side), np.float32), hull, 1)
    alpha = cv2.GaussianBlur(alpha, (0, 0), 0.7) ** 2
    left, top, width, height = cv2.boundingRect(hull)
    dx, dy = left + (width - side) / 2, top + (height - side) / 2
    die.x, die.y, die.size = die.x + dx, die.y + dy, size
    rgba = np.dstack([patch.astype(np.float32) / 255, alpha])
    return Sprite(cv2.warpAffine(rgba, np.float32([[1, 0, -dx], [0, 1, -dy]]), (side, side)), die.face, size)
