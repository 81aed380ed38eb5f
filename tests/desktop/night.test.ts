import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { twelve } from '../support/app.ts';
import { greetings, plugged } from '../support/wired-party.ts';
import { useLaptop, windowTest } from './laptop.ts';
import { softwareDice } from './window-app.ts';

const openLaptop = useLaptop();
/** Presses of the bell that are closer than 2 s are one ring. */
const betweenRingsMs = 2100;

windowTest(
  'a whole night in the packed app, through an unplugged TV and a kill, to the results in a file',
  async () => {
    const [bell, tray] = [await plugged(greetings.bell), await plugged(greetings.tray('T1'))];
    const { app, desk, places } = await openLaptop({ serial: [bell, tray], args: softwareDice });
    const onTv = async (selector: string) =>
      (await app.page('/tv')).locator(selector).first().waitFor({ timeout: 60_000 });
    const onConsole = async (phase: string) => {
      const page = await app.page();
      await page.locator(`.bunco-console[data-phase=${phase}]`).waitFor();
      await page.locator('.fresh').first().waitFor({ state: 'detached' });
      return page;
    };
    /** Once nothing covers the pages, and what moves on them has settled. */
    const photograph = async (name: string) => {
      for (const path of ['/', '/tv'] as const)
        await (await app.page(path)).locator('.takeover').waitFor({ state: 'detached' });
      await sleep(1200);
      await desk.photograph(name);
    };
    const tally = Object.fromEntries(twelve.map((name) => [name, { name, wins: 0, losses: 0, buncos: 0 }]));
    const sideBySide = ['console on the laptop', 'tv fills the TV'];

    await expect.poll(places).toEqual(sideBySide);
    const setUp = await app.page();
    await app.click(setUp.getByRole('textbox', { name: "Guests' names" }));
    await desk.type(twelve.join(', '));
    await app.click(setUp.getByLabel('Buy-in for each guest'));
    await desk.press('ctrl+a');
    await desk.type('10');
    await app.sees('3 tables');
    await app.press('I tap who won');
    await photograph('night-1-set-up');
    await app.press('Draw seats');
    await onTv('.show[data-scene=seating]');
    await photograph('night-2-seats');

    // Each page is in a namespace of its own, under a filter on its system calls.
    const pages = await app.renderers();
    expect(pages.length).toBeGreaterThan(0);
    for (const pid of pages)
      expect(readFileSync(`/proc/${pid}/status`, 'utf8')).toMatch(/NSpid:\t\d+\t\d+[\s\S]*Seccomp:\t2/);

    for (let target = 1; target <= 6; target++) {
      const [other, another] = [(target % 6) + 1, ((target + 1) % 6) + 1];
      const seated = (await app.scoreboard()).tables.map(({ teams }) => teams.map(({ players }) => players));
      await onConsole('seating');
      if (target === 2) await desk.press('b');
      else bell.send('BELL');
      await onTv('.show[data-scene=playing]');
      const startedAt = Date.now();
      if (target === 1) await onTv('.dice-tray[data-look=solid]');
      tray.send(`ROLL ${target} ${target} ${other}`);
      await onTv('.roll-caption[data-roll=two]');
      if (target === 1) await photograph('night-3-dice');

      if (target === 3) {
        await desk.unplugTv();
        await expect.poll(places).toEqual(['console on the laptop']);
      }
      tray.send(`ROLL ${other} ${other} ${another}`);
      await onConsole('playing');
      if (target === 3) {
        await desk.plugTv();
        await expect.poll(places).toEqual(sideBySide);
      }
      await onTv('.roll-caption[data-roll=miss]');
      if (target === 4) {
        const before = await app.scoreboard();
        await app.kill();
        for (const device of [bell, tray]) device.heard.length = 0;
        await app.launch();
        await Promise.all([bell.opened(), tray.opened()]);
        expect(await app.scoreboard()).toEqual(before);
        await expect.poll(places).toEqual(sideBySide);
        await onTv('.roll-caption[data-roll=miss]');
        await photograph('night-4-after-the-kill');
      }

      tray.send(`ROLL ${target} ${target} ${target}`, 'CALL');
      await onTv('.ring-call');
      await sleep(Math.max(0, startedAt + betweenRingsMs - Date.now()));
      bell.send('BELL');
      const page = await onConsole('scoring');
      const endedAt = Date.now();
      if (target === 1) await photograph('night-5-results-owed');
      await page.locator('.takeover').waitFor({ state: 'detached' });
      const winners = [1, target % 2, 0];
      await desk.press(String(3 + winners[1]));
      await app.press(seated[2][0].join(' & '));
      await onTv(`.show[data-scene=${target < 6 ? 'seating' : 'standings'}]`);
      for (const [table, team] of winners.entries()) {
        for (const name of seated[table][team]) tally[name].wins++;
        for (const name of seated[table][1 - team]) tally[name].losses++;
      }
      tally[seated[0][1][0]].buncos++;
      await sleep(Math.max(0, endedAt + betweenRingsMs - Date.now()));
    }

    const { phase, standings } = await app.scoreboard();
    expect(phase).toBe('finished');
    for (const record of Object.values(tally))
      expect(standings).toContainEqual(expect.objectContaining(record));
    await photograph('night-6-standings');

    await app.press('On to the prizes');
    await app.press('Start the prizes');
    const page = await app.page();
    const lastStep = page.getByRole('button', { name: 'Show all the winners', exact: true });
    const nextStep = page.getByRole('button', { name: /^Next: / });
    while (
      await nextStep
        .or(lastStep)
        .waitFor()
        .then(() => nextStep.isVisible())
    ) {
      const name = /^Next: [^\n]+/.exec(await nextStep.innerText())[0];
      await app.click(nextStep);
      await page.getByRole('button', { name }).waitFor({ state: 'detached' });
    }
    const most = Math.max(...Object.values(tally).map(({ wins }) => wins));
    for (const { name } of Object.values(tally).filter(({ wins }) => wins === most))
      await (await app.page('/tv')).locator('.prize-names').getByText(name, { exact: true }).waitFor();
    await photograph('night-7-most-wins');
    await app.click(lastStep);
    await app.sees("That's the night.");

    await desk.press('ctrl+p');
    await app.press('Save as CSV');
    const path = join(app.home, 'results.csv');
    await app.saveAs('Save as CSV', path);
    await app.sees(`Saved as ${path}`);
    await photograph('night-8-saved');
    const [headings, ...rows] = readFileSync(path, 'utf8')
      .trim()
      .split('\r\n')
      .map((line) => line.split(','));
    const cell = (row: string[], heading: string) => row[headings.indexOf(heading)];
    expect(Object.fromEntries(rows.map((row) => [cell(row, 'Guest'), Number(cell(row, 'Wins'))]))).toEqual(
      Object.fromEntries(Object.values(tally).map(({ name, wins }) => [name, wins])),
    );
  },
  480_000,
);
