"""Usage: set_aside.py PHOTOS validation|test OUT. Writes that part, as taken and altered, for the benchmark."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from grounds import ground
from photos import Photo, cut_out, load_photos

rng = np.random.default_rng(0)
Altered = tuple[np.ndarray, np.ndarray]
SAME = np.eye(3)


def dim(photo: Photo) -> Altered:
    return photo.pixels * np.array([0.42, 0.34, 0.22]) + rng.normal(0, 3, photo.pixels.shape), SAME


def blurred(photo: Photo) -> Altered:
    return cv2.GaussianBlur(photo.pixels, (0, 0), 1.5), SAME


def resized(scale: float) -> Callable[[Photo], Altered]:
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return lambda photo: (cv2.resize(photo.pixels, None, fx=scale, fy=scale, interpolation=how), np.diag([scale, scale, 1]))


def far(photo: Photo) -> Altered:
    pixels = cv2.copyMakeBorder(photo.pixels, 220, 220, 640, 640, cv2.BORDER_CONSTANT, value=(110, 80, 55))
    return pixels, np.array([[1, 0, 640], [0, 1, 220], [0, 0, 1]])


def tilted(photo: Photo) -> Altered:
    corners = np.float32([[0, 0], [640, 0], [640, 640], [0, 640]])
    move = cv2.getPerspectiveTransform(corners, np.float32([[110, 40], [610, 70], [710, 570], [10, 540]]))
    return cv2.warpPerspective(photo.pixels, move, (720, 600), borderValue=(110, 80, 55)), move


def other_ground(photo: Photo) -> Altered:
    """Each die that can be cut out stays where it was, on felt, wood or cloth. The rest leave the labels."""
    pixels = cv2.copyMakeBorder(ground(rng, 640), 64, 64, 64, 64, cv2.BORDER_REFLECT)
    cuts = [(die, cut) for die in photo.dice if (cut := cut_out(photo, die))]
    for die, cut in cuts:
        side = len(cut.pixels)
        left, top = int(die.x + 64 - side / 2), int(die.y + 64 - side / 2)
        under = pixels[top : top + side, left : left + side]
        under += (cut.pixels[..., :3] - under) * cut.pixels[..., 3:]
    photo.dice = [die for die, _ in cuts]
    return pixels[64:-64, 64:-64] * 255, SAME


ALTERATIONS: dict[str, Callable[[Photo], Altered]] = {
    "as-taken": lambda photo: (photo.pixels, SAME),
    "dim": dim,
    "blurred": blurred,
    "small": resized(0.6),
    "large": resized(2.5),
    "far": far,
    "tilted": tilted,
    "other-ground": other_ground,
}


def main(folder: Path, part: str, out: Path) -> None:
    for name, alter in ALTERATIONS.items():
        (out / name).mkdir(parents=True, exist_ok=True)
        rows = ["file,face,left,top,right,bottom"]
        for file, photo in load_photos(folder, part).items():
            pixels, move = alter(photo)
            if name == "as-taken":
                shutil.copyfile(folder / file, out / name / file)
            else:
                cv2.imwrite(str(out / name / file), pixels.clip(0, 255).astype(np.uint8)[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])
            for die in photo.dice:
                box = np.float64([[[die.x + side * die.size / 2, die.y + side * die.size / 2] for side in (-1, 1)]])
                edges = cv2.perspectiveTransform(box, np.float64(move)).round().astype(int).ravel()
                rows.append(",".join(map(str, [file, die.face, *edges])))
        (out / name / "labels.csv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
