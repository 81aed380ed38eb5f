"""Training scenes: a piece of a photo or dice laid on a ground, as a poor camera would see it."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from grounds import clouds, clutter, ground
from photos import Die, Photo, Sprite

SIDE = 256


@dataclass
class Scene:
    pixels: np.ndarray
    dice: list[Die]
    decoys: list[tuple[float, float]]
    die_size: float


def placing(rng: Generator, source: tuple, target: tuple, scale: float, squash: float) -> np.ndarray:
    """Any turn or mirror image, a little squashed as by a camera at a slant."""
    first, second = (cv2.getRotationMatrix2D((0, 0), rng.uniform(0, 360), 1)[:, :2] for _ in range(2))
    stretch = np.exp(rng.uniform(-squash, squash))
    linear = first @ np.diag([stretch * rng.choice([-1, 1]), 1 / stretch]) @ second * scale
    return np.column_stack([linear, np.array(target) - linear @ source])


def from_photo(rng: Generator, photo: Photo, scale: float) -> Scene:
    near = photo.dice[rng.integers(len(photo.dice))]
    centre = (near.x, near.y) if rng.random() < 0.8 else rng.uniform(40, 600, 2)
    move = placing(rng, centre, rng.uniform(50, SIDE - 50, 2), scale, 0.13)
    source = photo.pixels if scale > 0.6 else cv2.GaussianBlur(photo.pixels, (0, 0), 0.35 / scale)
    pixels = cv2.warpAffine(source, move, (SIDE, SIDE), flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    dice = [Die(die.face, *(move @ (die.x, die.y, 1)), die.size * scale) for die in photo.dice]
    corners = cv2.goodFeaturesToTrack(pixels[::4, ::4, 1].copy(), 12, 0.05, 4)
    decoys = [] if corners is None else [tuple(corner) for corner in corners[:, 0] * 4]
    return Scene(pixels.astype(np.float32) / 255, dice, decoys, near.size * scale)


def from_sprites(rng: Generator, sprites: list[Sprite], die_size: float) -> Scene:
    pixels = ground(rng, SIDE)
    decoys: list = clutter(rng, pixels, die_size)
    laid: list[Die] = []
    shadow_fall, shadow_depth = rng.normal(0, 0.09, 2) * die_size, rng.uniform(0, 0.65)
    ink = np.zeros((SIDE, SIDE, 4), np.float32)
    for sprite in sprites:
        size, at = die_size * rng.uniform(0.85, 1.15), rng.uniform(0.05, 0.95, 2) * SIDE
        if laid and rng.random() < 0.4:
            beside, angle = laid[rng.integers(len(laid))], rng.uniform(0, 6.29)
            at = (beside.x, beside.y) + np.array([np.cos(angle), np.sin(angle)]) * (size + beside.size) * rng.uniform(0.37, 0.5)
        if any(np.hypot(o.x - at[0], o.y - at[1]) < 0.36 * (o.size + size) for o in laid):
            continue
        left, top = np.clip(at - size * 0.7, 0, SIDE).astype(int)
        right, bottom = np.clip(at + size * 0.7, 0, SIDE).astype(int)
        if right - left < 2 or bottom - top < 2:
            continue
        scale = size / sprite.size
        source = sprite.pixels if scale > 0.7 else cv2.GaussianBlur(sprite.pixels, (0, 0), 0.35 / scale)
        move = placing(rng, [(len(source) - 1) / 2] * 2, at - (left, top), scale, 0.07)
        die = cv2.warpAffine(source, move, (right - left, bottom - top))
        cover = die[..., 3:].copy()
        die[..., 3] = 1
        ink[top:bottom, left:right] += (die - ink[top:bottom, left:right]) * cover
        laid.append(Die(sprite.face, *at, size))
    shade = cv2.warpAffine(ink[..., 3], np.float32([[1, 0, shadow_fall[0]], [0, 1, shadow_fall[1]]]), (SIDE, SIDE))
    shade = cv2.blur(shade, (int(die_size * rng.uniform(0.08, 0.3)) + 1,) * 2)
    pixels = pixels * ((1 - shade * shadow_depth) * (1 - ink[..., 3]))[..., None] + ink[..., :3]
    decoys += [(blank.x, blank.y) for blank in laid if blank.face == 0]
    return Scene(pixels, [die for die in laid if die.face], decoys, die_size)


def spoil(rng: Generator, scene: Scene) -> np.ndarray:
    """Uneven, warm or dim light, blur, noise and JPEG blocks. A quarter of scenes stay nearly clean."""
    pixels, harm = scene.pixels, (0.15 if rng.random() < 0.25 else 1)
    light = 1 - clouds(rng, SIDE, rng.integers(2, 5)) * rng.uniform(0, 0.55) * harm
    warmth = rng.uniform(-0.25, 1) * harm * (rng.random() < 0.6)
    gain = np.exp(rng.uniform(-1.4, 0.45) * harm) if rng.random() < 0.55 else rng.uniform(0.9, 1.3)
    pixels = cv2.transform(pixels, np.diag([1, 1 - 0.22 * warmth, 1 - 0.55 * warmth]) * gain) * light[..., None]
    if rng.random() < 0.5:
        pixels = cv2.GaussianBlur(pixels, (0, 0), 0.3 + rng.random() ** 1.5 * 0.048 * scene.die_size * harm)
    elif rng.random() < 0.25:
        smear = np.zeros((13, 13), np.float32)
        reach = np.clip(rng.normal(0, 0.04, 2) * scene.die_size * harm, -6, 6).round().astype(int)
        cv2.line(smear, (6 - reach).tolist(), (6 + reach).tolist(), 1)
        pixels = cv2.filter2D(pixels, -1, smear / smear.sum())
    elif rng.random() < 0.25:
        pixels = cv2.addWeighted(pixels, 1.8, cv2.GaussianBlur(pixels, (0, 0), 1.5), -0.8, 0)
    noise = cv2.randn(np.empty((SIDE, SIDE * 3), np.float32), 0, rng.random() ** 2 * 0.04 * harm)
    pixels = cv2.convertScaleAbs(np.maximum(pixels + noise.reshape(SIDE, SIDE, 3), 0), alpha=255)
    pixels = cv2.LUT(pixels, (np.linspace(0, 1, 256) ** np.exp(rng.normal(0, 0.2) * harm) * 255).astype(np.uint8))
    if rng.random() < 0.03:
        pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.6 * harm:
        packed = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 95))])[1]
        pixels = cv2.imdecode(packed, cv2.IMREAD_COLOR_RGB)
    return pixels
