import { expect, test } from 'vitest';
import { twelve } from '../../support/app.ts';
import { layoutFaults } from './layout.ts';
import { useRoom } from './room.ts';

const openRoom = useRoom();

/** Counts the notes that the page starts. */
function listen() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...when) {
    window.notes++;
    start.apply(this, when);
  };
}

test('the TV sounds its test and the bell once each, and nothing when muted or reloaded', async () => {
  const { host, tv, sees } = await openRoom();
  const notes = () => tv.evaluate('notes');
  const hasTheSound = async () => {
    await tv.mouse.click(5, 5);
    await expect.poll(() => host.views.speaker.window).not.toBeNull();
    await tv.getByText('Click this screen').waitFor({ state: 'detached' });
  };
  await host.watch('speaker');
  await tv.addInitScript(listen);
  await tv.reload();
  await hasTheSound();

  const tested = sees('.tv-test', 'This is the TV');
  await host.ask('speaker', { type: 'test' });
  await tested;
  expect(await layoutFaults(tv)).toEqual([]);
  const bell = await notes();
  expect(bell).toBeGreaterThan(0);
  await host.openBunco(twelve);
  await sees('[data-scene=seating]');
  await tv.locator('.tv-test').waitFor({ state: 'detached' });
  await host.play({ type: 'start-round', round: 1 });
  await expect.poll(notes).toBe(2 * bell);

  await tv.reload();
  await sees('[data-scene=playing]');
  await hasTheSound();
  await tv.getByRole('button', { name: 'Turn the sound off' }).click();
  await tv.getByRole('button', { name: 'Turn the sound on' }).waitFor();
  await host.play({ type: 'credit', guest: 1, feat: 'bunco', change: 1 });
  await sees('.fuzzy-die');
  expect(await notes()).toBe(0);
});

test('a TV that may not make sound yet asks for a click', async () => {
  const { tv, sees } = await openRoom();
  // Playwright's own scripts count as a click, so the browser's refusal is played here.
  await tv.addInitScript(() =>
    Object.defineProperty(AudioContext.prototype, 'state', { value: 'suspended' }),
  );
  await tv.reload();
  await sees('.tv-note', 'Click this screen once for sound');
});
