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

/** The heap after a collection. Compiled code and the browser's own records fill slowly, and are counted apart. */
async function heapOf(devtools) {
  const chunks = [];
  const gather = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', gather);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', gather);
  const { snapshot, nodes, strings } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const heap = { heapBytes: 0, compiledCodeBytes: 0, browserBytes: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const field = (name) => nodes[at + fields.indexOf(name)];
    const type = types[0][field('type')];
    const isBrowsers = type === 'native' && !strings[field('name')].includes('ArrayBufferData');
    if (type === 'code') heap.compiledCodeBytes += field('self_size');
    else heap[isBrowsers ? 'browserBytes' : 'heapBytes'] += field('self_size');
  }
  return heap;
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
    const heap = await heapOf(devtools);
    const live = await page.evaluate('meter.live');
    return {
      geometries: live.VertexArray,
      buffers: live.Buffer,
      textures: live.Texture,
      ...heap,
    };
  };
  const before = await holdings(0, warmUp);
  const after = await holdings(warmUp, warmUp + throws);
  await page.close();
  return { throws, before, after };
}
