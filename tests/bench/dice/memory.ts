import { meterPath } from '../../e2e/dice-page/serve.ts';

/** Each frame moves the clock on a second, so that a whole throw is drawn in three or four. */
function hurryTheClock() {
  const requestFrame = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    requestFrame((now) => callback(now + 1000 * ++window.frameCount));
}

async function throwMany([from, until]) {
  const colours = ['red', 'white', 'blue', 'green', 'yellow', 'black'];
  for (let id = from; id < until; id++) {
    const faces = Array.from({ length: 1 + (id % 6) }, (_, die) => 1 + ((id + die) % 6));
    window.frameCount = 0;
    await new Promise((landed) => {
      window.onLanded = landed;
      window.show({ roll: { id, faces, colours, lit: [0], celebrate: id % 10 === 0 } });
    });
    if (id % 10 === 0) while (window.frameCount < 3) await new Promise(requestAnimationFrame);
  }
}

/** What the page holds once it is warm, and again after many more throws. */
export async function memoryOver(browser, url, throws) {
  const warmUp = 200;
  const page = await browser.newPage({ viewport: { width: 240, height: 160 } });
  await page.addInitScript({ path: meterPath });
  await page.goto(`${url}?dice=3d`);
  await page.evaluate('show({})');
  await page.waitForSelector('[data-look=solid]');
  await page.evaluate(hurryTheClock);
  const devtools = await page.context().newCDPSession(page);
  const holdings = async (from, until) => {
    await page.evaluate(throwMany, [from, until]);
    await page.waitForSelector('[data-look=solid]');
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const live = await page.evaluate('meter.live');
    return {
      geometries: live.VertexArray,
      buffers: live.Buffer,
      textures: live.Texture,
      heapBytes: usedSize,
    };
  };
  const before = await holdings(0, warmUp);
  const after = await holdings(warmUp, warmUp + throws);
  await page.close();
  return { throws, before, after };
}
