import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import {
  type Drawing,
  type DrawnDie,
  drawTray,
  scatter,
  trayHeight,
  trayWidth,
} from '../vision/drawn-tray.ts';

type Shot = [Drawing, frames: number];
const framesPerSecond = 5;

/** One frame of a Y4M video: full-size brightness, then the two colour planes at half size. */
function frameOf(drawing: Drawing) {
  const { data } = drawTray(drawing);
  const pixels = trayWidth * trayHeight;
  const planes = Buffer.alloc(pixels * 1.5);
  for (let at = 0; at < pixels; at++) {
    const [r, g, b] = [data[at * 4], data[at * 4 + 1], data[at * 4 + 2]];
    const half = (Math.floor(at / trayWidth) >> 1) * (trayWidth / 2) + ((at % trayWidth) >> 1);
    planes[at] = 16 + 0.257 * r + 0.504 * g + 0.098 * b;
    planes[pixels + half] = 128 - 0.148 * r - 0.291 * g + 0.439 * b;
    planes[pixels * 1.25 + half] = 128 + 0.439 * r - 0.368 * g - 0.071 * b;
  }
  return Buffer.concat([Buffer.from('FRAME\n'), planes]);
}

/** An empty tray, a throw, a hand and a shadow that pass over it, and the dice taken one by one. */
export function oneThrow(dice: DrawnDie[]): Shot[] {
  return [
    [{}, 8],
    [{ hand: { x: 240, y: 300 } }, 1],
    [{ dice: scatter([6, 6, 6], 1) }, 1],
    [{ dice }, 12],
    [{ dice, hand: { x: 130, y: 140 } }, 1],
    [{ dice, shadow: { x: 150, y: 150 } }, 4],
    [{ dice: dice.slice(1) }, 4],
  ];
}

export function secondsOf(shots: Shot[]) {
  return shots.reduce((frames, shot) => frames + shot[1], 0) / framesPerSecond;
}

/** Chromium with a camera that shows these shots, over and over. */
export async function browserFilming(folder: string, shots: Shot[]) {
  const path = join(folder, 'tray.y4m');
  const header = Buffer.from(
    `YUV4MPEG2 W${trayWidth} H${trayHeight} F${framesPerSecond}:1 Ip A1:1 C420jpeg\n`,
  );
  writeFileSync(
    path,
    Buffer.concat([header, ...shots.flatMap(([drawing, frames]) => Array(frames).fill(frameOf(drawing)))]),
  );
  const args = [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${path}`,
  ];
  const browser = await launchBrowser({ args });
  onTestFinished(() => browser.close());
  return browser;
}
