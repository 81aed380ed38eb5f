"""What dice are thrown on, and what else lies on a party table. RGB from 0 to 1."""

import colorsys

import cv2
import numpy as np
from numpy.random import Generator


def colour(rng: Generator) -> np.ndarray:
    return np.float32(colorsys.hsv_to_rgb(rng.random(), rng.random() ** 0.5, rng.uniform(0.15, 1)))


def clouds(rng: Generator, side: int, cells: int, cells_down: int | None = None) -> np.ndarray:
    coarse = rng.random((cells_down or cells, cells), np.float32)
    return cv2.resize(coarse, (side, side), interpolation=cv2.INTER_CUBIC)


def ground(rng: Generator, side: int) -> np.ndarray:
    kind = rng.choice(["felt", "wood", "cloth", "print", "card"], p=[0.27, 0.25, 0.23, 0.1, 0.15])
    base, other = colour(rng), colour(rng)
    grain = 1 + (clouds(rng, side, side // rng.integers(1, 4)) - 0.5) * rng.uniform(0.02, 0.35)
    x, y = np.meshgrid(*[np.arange(side, dtype=np.float32)] * 2)
    angle = rng.uniform(0, np.pi)
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    u, v = x * cos + y * sin, y * cos - x * sin
    if kind == "felt":
        base = np.float32([0.08, 0.4, 0.2]) * rng.uniform(0.4, 1.4) if rng.random() < 0.4 else base * 0.7
        other, blend = base * 0.8, clouds(rng, side, 12)
    elif kind == "wood":
        base = np.float32(colorsys.hsv_to_rgb(rng.uniform(0.03, 0.11), rng.uniform(0.3, 0.8), rng.uniform(0.3, 0.9)))
        rings = np.sin(u / rng.uniform(0.8, 7) + clouds(rng, side, 4) * rng.uniform(2, 18))
        other, blend = base * rng.uniform(0.45, 0.85), 0.5 + 0.3 * rings + 0.4 * (clouds(rng, side, 3, 90) - 0.5)
    elif kind == "cloth":
        pitch, sharp = float(np.exp(rng.uniform(-0.5, 2.6))), rng.uniform(1, 6)
        warp, weft = (np.clip(np.sin(w / pitch) * sharp, -1, 1) for w in (u, v))
        dots = np.clip((np.sin(u / pitch) + np.sin(v / pitch) - 1.4) * 6, 0, 1)
        blend = [0.5 + (warp + weft) / 4, 0.5 + warp / 2, 0.5 + warp * weft / 2, dots][rng.integers(4)]
        other = [other, base * 0.7, np.float32([0.9, 0.9, 0.88])][rng.integers(3)]
    elif kind == "print":
        blend = np.clip((clouds(rng, side, rng.integers(5, 40)) - rng.uniform(0.5, 0.8)) * rng.uniform(2, 14), 0, 1)
    else:
        base = rng.uniform(0.55, 1) - base * 0.2 if rng.random() < 0.7 else base * 0.15
        other, blend, grain = base * 0.9, clouds(rng, side, 3), grain**0.3
    return np.clip((base + (other - base) * blend[..., None]) * grain[..., None], 0, 1).astype(np.float32)


def clutter(rng: Generator, picture: np.ndarray, die_size: float) -> list[tuple[int, int]]:
    """Draws tray walls, coins, crumbs, writing and fingers. Returns where, as places with no die."""
    side, places = len(picture), []
    drawn = (picture * 255).astype(np.uint8)
    for _ in range(rng.integers(0, 6)):
        at, to = (tuple(int(v) for v in rng.integers(0, side, 2)) for _ in range(2))
        ink = (colour(rng) * 255).tolist() if rng.random() < 0.6 else [int(rng.choice([20, 235]))] * 3
        reach, kind = max(2, int(die_size * rng.uniform(0.1, 0.7))), rng.integers(6)
        if kind == 0:
            cv2.rectangle(drawn, at, (to[0] * 3 - side, to[1] * 3 - side), ink, reach // 2 + 1, cv2.LINE_AA)
        elif kind == 1:
            cv2.circle(drawn, at, reach, ink, -1, cv2.LINE_AA)
            cv2.circle(drawn, at, int(reach * 0.85), [c * 0.7 for c in ink], 1, cv2.LINE_AA)
        elif kind == 2:
            for spot in rng.normal(at, reach, (rng.integers(1, 7), 2)).astype(int):
                cv2.circle(drawn, spot.tolist(), max(1, reach // 5), ink, -1, cv2.LINE_AA)
        elif kind == 3:
            word = "".join(rng.choice(list("BUNCOaeos0123456789.:"), rng.integers(1, 7)))
            cv2.putText(drawn, word, (at[0] - reach, at[1] + reach // 2), 0, reach / 16, ink, 2, cv2.LINE_AA)
        elif kind == 4:
            skin = np.array([235, 180, 150]) * rng.uniform(0.3, 1.05)
            cv2.line(drawn, at, to, (skin * 0.8).tolist(), int(die_size * 0.8), cv2.LINE_AA)
            cv2.line(drawn, at, to, skin.tolist(), int(die_size * 0.6), cv2.LINE_AA)
            cv2.circle(drawn, at, int(die_size * 0.2), ink, -1, cv2.LINE_AA)
        else:
            cv2.ellipse(drawn, at, (reach, int(reach * 0.6)), rng.uniform(0, 180), 0, 360, ink, -1, cv2.LINE_AA)
        places.append(at)
    picture[:] = drawn / np.float32(255)
    return places
