"""Ray-cast dice: rounded cubes with dimpled pips, seen from above at a tilt, then painted."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from grounds import clouds, colour
from photos import SIZE_PER_SIDE, Sprite

SIDE = 72
DIAGONAL, CORNERS = [(-1, -1), (1, 1)], [(-1, -1), (1, 1), (-1, 1), (1, -1)]
PIPS = {
    1: [(0, 0)],
    2: DIAGONAL,
    3: [*DIAGONAL, (0, 0)],
    4: CORNERS,
    5: [*CORNERS, (0, 0)],
    6: [*CORNERS, (-1, 0), (1, 0)],
}


@dataclass
class Shape:
    """An unpainted die. The layers are cover, pip, light and glare."""

    layers: np.ndarray
    face: int


def unit(vectors: np.ndarray) -> np.ndarray:
    return (vectors / (np.linalg.norm(vectors, axis=0) + 1e-9)).astype(np.float32)


def cast(rng: Generator, face: int) -> Shape:
    tilt = min(abs(rng.normal(0, 0.33)), 0.66)
    turn = cv2.Rodrigues(np.array([0, 0, rng.uniform(0, 6.29)]))[0] @ cv2.Rodrigues(np.array([tilt, 0, 0.0]))[0]
    turn = turn.astype(np.float32)
    across, down = np.meshgrid(*[np.linspace(-1.8, 1.8, SIDE, dtype=np.float32)] * 2)
    point = turn @ np.stack([across.ravel(), down.ravel(), np.full(SIDE * SIDE, 1.8, np.float32)])
    eye = turn[:, 2:]
    bevel, ball = rng.uniform(0.05, 0.35), rng.choice([rng.uniform(1.36, 1.55), 2])

    def distance(p: np.ndarray) -> np.ndarray:
        box = np.sqrt((np.maximum(np.abs(p) - (1 - bevel), 0) ** 2).sum(0)) - bevel
        return np.maximum(box, np.sqrt((p * p).sum(0)) - float(ball))

    for _ in range(14):
        point = point - eye * np.minimum(distance(point), 1)
    here = distance(point)
    cover = here < 0.03
    normal = unit(np.stack([distance(point + 0.04 * axis[:, None]) - here for axis in np.eye(3, dtype=np.float32)]))

    first = rng.choice([n for n in PIPS if n not in (face, 7 - face)])
    second = rng.choice([n for n in PIPS if n not in (face, 7 - face, first, 7 - first)])
    spread = rng.uniform(0.4, 0.58)
    radius = min(rng.uniform(0.14, 0.25), spread * 0.48)
    big_one = rng.uniform(1.2, 2.1) if rng.random() < 0.25 else 1
    dimple = rng.uniform(0.1, 0.8)
    pip = np.zeros(SIDE * SIDE, np.float32)
    for axis, number in enumerate((first, second, face)):
        u, v = [other for other in range(3) if other != axis]
        on = np.flatnonzero(cover & (np.abs(point[axis]) > 0.96))
        reach = radius * (big_one if number == 1 else 1)
        narrow = rng.uniform(0.8, 1) if number == 6 else 1
        for pu, pv in PIPS[number]:
            du, dv = point[u, on] - pu * spread * narrow, point[v, on] - pv * spread
            inside = np.clip((reach - np.hypot(du, dv)) / 0.05 + 0.5, 0, 1)
            pip[on] = np.maximum(pip[on], inside)
            normal[u, on] -= inside * du / reach * dimple
            normal[v, on] -= inside * dv / reach * dimple
    normal = unit(normal)

    lamp = unit(np.array([[rng.normal(0, 0.45)], [rng.normal(0, 0.45)], [1]]))
    ambient = rng.uniform(0.3, 0.8)
    light = ambient + (1 - ambient) * np.clip((normal * lamp).sum(0), 0, 1)
    glare = np.clip((normal * unit(lamp + eye)).sum(0), 0, 1) ** rng.uniform(40, 300)
    layers = np.stack([cover, pip, light, glare], -1).reshape(SIDE, SIDE, 4).astype(np.float32)
    left, top, width, height = cv2.boundingRect(layers[..., 0].astype(np.uint8))
    shift = np.float32([[1, 0, (SIDE - width) // 2 - left], [0, 1, (SIDE - height) // 2 - top]])
    return Shape(cv2.GaussianBlur(cv2.warpAffine(layers, shift, (SIDE, SIDE)), (0, 0), 0.6), face)


def paint(rng: Generator, shape: Shape, blank: bool = False) -> Sprite:
    """A blank die has no pips: a sugar cube or a sweet, which is no die at all."""
    white, black = np.float32(rng.uniform(0.8, 1) - [0, 0.02, 0.15] * rng.random(3)), colour(rng) * 0.15
    body = [white, black + 0.05, colour(rng)][rng.choice(3, p=[0.3, 0.15, 0.55])]
    inks = [white, black, white, black, colour(rng), colour(rng), np.float32([0.7, 0.08, 0.1])]
    ink = next((inks[i] for i in rng.permutation(7) if np.abs(inks[i] - body).max() > 0.35), 1 - body)
    cover, pip, light, glare = np.split(shape.layers, 4, -1)
    if rng.random() < 0.3:
        body = body + (colour(rng) - body) * clouds(rng, SIDE, rng.integers(3, 10))[..., None] * rng.uniform(0.2, 0.6)
    if blank:
        pixels = body * cv2.medianBlur((light * 255).astype(np.uint8), 21)[..., None] / 255
    else:
        pixels = (body + (ink - body) * pip) * light
        pixels = pixels + (1 - pixels) * glare * rng.uniform(0, 0.75) * (1 - 0.6 * glare.mean() / cover.mean())
        if rng.random() < 0.2:
            pixels = pixels + (1 - pixels) * streaks(rng, SIDE)
    size = SIZE_PER_SIDE * float(cover.sum()) ** 0.5
    return Sprite(np.dstack([pixels, cover]).astype(np.float32), 0 if blank else shape.face, size)


def streaks(rng: Generator, side: int) -> np.ndarray:
    """The thin curved reflections of a lamp on a polished face."""
    marks = np.zeros((side, side), np.uint8)
    for _ in range(rng.integers(1, 4)):
        centre = tuple(int(v) for v in rng.normal(0.5, 0.04, 2) * side)
        axes = tuple(int(v) for v in rng.uniform(0.08, 0.26, 2) * side)
        cv2.ellipse(marks, centre, axes, rng.uniform(0, 360), 0, rng.uniform(40, 220), 255, 1, cv2.LINE_AA)
    return cv2.GaussianBlur(marks.astype(np.float32) / 255, (0, 0), 0.6)[..., None] * rng.uniform(0.4, 1.2)
