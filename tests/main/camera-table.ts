import { randomUUID } from 'node:crypto';
import jpeg from 'jpeg-js';
import { onTestFinished } from 'vitest';
import { App, twelve } from '../support/app.ts';
import { Client } from '../support/client.ts';
import { drawTray, scatter, trayHeight, trayWidth } from '../vision/drawn-tray.ts';

const tints = { R: [0.6, 0.1, 0.1], W: [0.8, 0.75, 0.6], B: [0.1, 0.2, 0.5], X: [0.35, 0.13, 0.33] };
const url = `data:image/jpeg;base64,${jpeg.encode(drawTray({ dice: scatter([1, 1, 4]) })).data.toString('base64')}`;

export function setupFor(table: number) {
  return {
    table,
    deviceId: `camera-${table}`,
    label: 'Webcam',
    area: { left: 0, top: 0, right: 1, bottom: 1 },
    tints: null,
  };
}

/** `1 5? R3` is a one, an unsure five and a red three. X is a colour between red and blue. */
export function sighting(written: string, change = 'thrown') {
  const words = written.split(' ');
  const dice = scatter(words.map((word) => Number(word.replace(/\D/g, '')))).map(({ face, x, y }, index) => ({
    face,
    x,
    y,
    size: 46,
    sure: !words[index].includes('?'),
    tint: tints[words[index][0]] ?? tints.W,
  }));
  return { change, dice, picture: { url, width: trayWidth, height: trayHeight } };
}

/** A party with a camera at one table, and a client in the place of the console that runs it. */
export async function cameraTable(game = 'bunco', table = 1) {
  const app = await App.start({ guests: game === 'bunco' ? twelve : ['Ana', 'Bea'], args: ['--game', game] });
  onTestFinished(() => app.close());
  const client = await Client.connect(app.url);
  await client.watch('camera');
  await client.ask('camera', { type: 'save', setup: setupFor(table) });
  const tray = (number = table) => client.views.camera.trays.find((each) => each.table === number);
  return {
    app,
    client,
    tray,
    see: (written: string, { change = 'thrown', id = randomUUID(), at = table } = {}) =>
      client.ask('camera', { type: 'saw', table: at, id, sighting: sighting(written, change) }),
    answer: (answer: object, throwId = (tray().question ?? tray().counted).id) =>
      client.ask('camera', { type: 'answer', table, throwId, answer }),
    scores: (number = table) => client.room.tables[number - 1].teams.map((team) => team.score),
  };
}
