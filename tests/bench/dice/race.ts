import { gzipSync } from 'node:zlib';
import { meterPath } from '../../e2e/dice-page/serve.ts';
import { percentile } from '../report.ts';

const canvas = { width: 960, height: 540 };

/** What each page runs. `open` loads and starts the library; `roll` is settled when the dice have landed. */
const ours = {
  open: `show({});
    while (!document.querySelector('[data-look=solid]')) await new Promise((next) => setTimeout(next))`,
  roll: `new Promise((landed) => {
    window.onLanded = landed;
    show({ roll: { id: performance.now(), faces: [1, 2, 3, 4, 5, 6] } });
  })`,
};
const theirs = { open: 'await openBox()', roll: `box.roll('6d6@1,2,3,4,5,6')` };

const median = (values) => percentile(values, 0.5);

/** Nothing of one throw may still be drawing when the next is timed. */
async function comeToRest(page) {
  for (let draws = -1; draws !== (await page.evaluate('meter.draws')); await page.waitForTimeout(400)) {
    draws = await page.evaluate('meter.draws');
  }
  await page.evaluate('meter.finish()');
}

async function enter(browser, url, { open, roll }) {
  const page = await browser.newPage({ viewport: canvas, deviceScaleFactor: 1 });
  const loaded = new Set();
  page.on('request', (request) => loaded.add(request.url()));
  await page.addInitScript({ path: meterPath });
  await page.goto(url);
  const cold = await page.evaluate(`(async () => {
    const start = performance.now();
    ${open};
    return meter.time(() => ${roll}, start);
  })()`);
  await comeToRest(page);
  const warm = [];
  return {
    async throwAgain() {
      warm.push(await page.evaluate(`meter.time(() => ${roll})`));
      await comeToRest(page);
    },
    async result() {
      const bodies = await Promise.all([...loaded].map(async (file) => (await fetch(file)).arrayBuffer()));
      const drawn = await page.evaluate(`(({ context: gl }) => ({
        canvas: gl.drawingBufferWidth + 'x' + gl.drawingBufferHeight,
        samples: gl.getParameter(gl.SAMPLES),
        renderer: gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL),
      }))(meter)`);
      await page.close();
      return {
        ...drawn,
        coldFirstFrameMs: cold.firstFrameMs,
        warmFirstFrameMs: median(warm.map(({ firstFrameMs }) => firstFrameMs)),
        frameMs: median(warm.flatMap(({ frames }) => frames)),
        gzippedBytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
      };
    },
  };
}

/** Six predetermined dice, thrown by our tray and by dice-box-threejs in turn. */
export async function race(browser, ourUrl, theirUrl, throws) {
  // The browser's graphics process starts with the first context, and neither should pay for that.
  const blank = await browser.newPage();
  await blank.evaluate(`document.createElement('canvas').getContext('webgl2').getError()`);
  await blank.close();
  const entrants = [await enter(browser, `${ourUrl}?dice=3d`, ours), await enter(browser, theirUrl, theirs)];
  for (let turn = 0; turn < throws; turn++) for (const entrant of entrants) await entrant.throwAgain();
  return { ours: await entrants[0].result(), theirs: await entrants[1].result() };
}
