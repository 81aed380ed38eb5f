import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesOf } from './built-files.ts';
import { tooNewInScript, tooNewInStyles } from './too-new.ts';

/** Why an old phone does without each of these. A name with a file is let by only there. */
const harmless = {
  'used only where the browser has it': [
    '.moveBefore()',
    'Symbol.dispose',
    'WebTransport',
    'navigator.vibrate',
    '.transferControlToOffscreen() in dice-tray',
    'navigator.userActivation in table-screen',
    'Error.captureStackTrace',
    ...['Float16Array', 'VideoFrame', 'OffscreenCanvas', 'XRWebGLBinding', 'XRWebGLLayer'].map(
      (it) => `${it} in stage`,
    ),
    '.requestPaint() in stage',
    '.texElementSubImage2D() in stage',
    '.makeXRCompatible() in stage',
    '.getElementImageDefaultSize() in stage',
  ],
  "our own method or a library's, under a newer one's name": [
    '.drop()',
    '.take()',
    '.toArray()',
    '.alpha() in styling',
    '.union() in stage',
  ],
  "an old style, which MDN's data lists under a newer use": [
    'rect()',
    'align-content: start',
    'place-content: start',
  ],
  'for a mouse, a contrast theme or a printer': [
    ...['pointer', 'default', 'grab'].map((shape) => `cursor: ${shape}`),
    'forced-color-adjust',
    'forced-color-adjust: none',
    '@page',
    'size',
    'break-after: avoid',
  ],
  'a nicety': [
    ...['', ': none', ': contain'].map((value) => `overscroll-behavior${value}`),
    'content-visibility',
    'scrollbar-color',
    'content-visibility: auto',
    'contain-intrinsic-size',
    'align-content: safe',
  ],
};
const letBy = new Set(Object.values(harmless).flat());

function promised(who: string) {
  const row = new RegExp(`^\\| ${who} \\| ([\\d.]+) \\| (\\d+) \\|$`, 'm').exec(
    readFileSync('docs/phones.md', 'utf8'),
  );
  return { safari_ios: Number(row[1]), chrome_android: Number(row[2]) };
}

const pages = [
  ['table', promised("A guest's phone, a table's screen")],
  ['host-phone', promised("The host's phone")],
] as const;

test.each(pages)('the %s page loads nothing that the oldest promised browsers lack', (page, oldest) => {
  const files = filesOf(page);
  expect([...files.keys()].join()).toMatch(/stage-.*\.js/);
  const faults = [...files].flatMap(([file, code]) => {
    // The dice's worker holds the same three.js as the page's own stage.
    const part = file.replace(/-[\w-]{8}\.\w+$/, '').replace('stage-worker', 'stage');
    return (file.endsWith('.js') ? tooNewInScript : tooNewInStyles)(code, oldest)
      .filter((name) => !letBy.has(name) && !letBy.has(`${name} in ${part}`))
      .map((name) => `${name} in ${part}`);
  });
  expect(faults).toEqual([]);
});

test.each(pages)('the %s page shows its notice on exactly the browsers that are older', (page, oldest) => {
  const [, ios] = /data-ios="([\d.]+)"/.exec(readFileSync(`dist/renderer/${page}/index.html`, 'utf8'));
  expect(Number(ios)).toBe(oldest.safari_ios);
  const gate = new RegExp(`@supports not \\((.+)\\) \\{\\s+\\.too-old\\[data-ios="${ios}"\\]`);
  const style = `a{${gate.exec(readFileSync('renderer/phones/too-old.css', 'utf8'))[1]}}`;
  expect(tooNewInStyles(style, oldest)).toEqual([]);
  for (const [browser, version] of Object.entries(oldest))
    expect(tooNewInStyles(style, { [browser]: version - 0.1 })).not.toEqual([]);
});

test('the check knows what Safari 14.1 lacks', () => {
  const old = { safari_ios: 14.5 };
  const script =
    'a.showModal(); b.toSorted(); Object.hasOwn(structuredClone(c), navigator.wakeLock); /(?<=a)b/; d.map(e)';
  expect(tooNewInScript(script, old).sort()).toEqual(
    [
      '.showModal()',
      '.toSorted()',
      'Object.hasOwn',
      'structuredClone',
      'navigator.wakeLock',
      'lookbehind',
    ].sort(),
  );
  const styles =
    '@layer a{b:has(c){aspect-ratio:1;overflow-x:clip;color:color-mix(in srgb,red,blue);width:1cqw;height:1vh;height:1dvh}}';
  expect(tooNewInStyles(styles, old)).toEqual([
    '@layer',
    ':has',
    'aspect-ratio',
    'overflow-x: clip',
    'color-mix()',
    'container_query_length_units',
  ]);
});
