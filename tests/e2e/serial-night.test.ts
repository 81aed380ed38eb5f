import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { twelve } from '../support/app.ts';
import { launchBrowser, openPage } from '../support/browser.ts';
import { hasSocat } from '../support/pty.ts';
import { greetings, plugged, wiredParty } from '../support/wired-party.ts';

test.skipIf(!hasSocat)(
  'a night on a bell and three trays survives a kill, from the guest list to the prizes (needs socat)',
  { timeout: 300_000 },
  async () => {
    const bell = await plugged(greetings.bell);
    // The last tray is the simplest kind, which never greets.
    const trays = [await plugged(greetings.tray('T1')), await plugged(greetings.tray('T2')), await plugged()];
    const [head, middle, last] = trays;
    const party = await wiredParty({ serial: [bell, ...trays] });
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const tv = await openPage(browser, `${party.app.url}/tv`, { reducedMotion: 'reduce' });
    const scene = (name: string) => tv.locator(`.show[data-scene=${name}]`).waitFor();
    const scoresOnTv = async () =>
      (await tv.locator('.race .score, .other-table .score').allInnerTexts()).map(Number);
    const records = new Map(twelve.map((name) => [name, { name, wins: 0, buncos: 0, babyBuncos: 0 }]));

    await scene('seating');
    for (const name of twelve) expect(await tv.locator('.show-stage').innerText()).toContain(name);
    await expect.poll(party.ways).toEqual(['tray', 'tray', 'paper']);

    for (let target = 1; target <= 6; target++) {
      const [other, another] = [(target % 6) + 1, ((target + 1) % 6) + 1];
      const hit = `ROLL ${target} ${other} ${another}`;
      const miss = `ROLL ${other} ${other} ${another}`;
      const seated = (await party.app.scoreboard()).tables.map(({ teams }) =>
        teams.map(({ players }) => players),
      );

      bell.send('BELL', 'BELL');
      await scene('playing');
      head.send(hit, hit, miss, hit);
      middle.send(miss, `ROLL ${other} ${other} ${other}`, 'ROLL 1 2');
      last.send(hit, `ROLL ${target} ${other} ${target}`, miss, hit);
      await expect.poll(scoresOnTv).toEqual([2, 1, 0, 5, 3, 1]);

      if (target === 3) {
        const before = await party.app.scoreboard();
        await party.app.kill();
        await tv.getByText('Out of touch').waitFor();
        await party.restart();
        expect(await party.app.scoreboard()).toEqual(before);
        await tv.getByText('Out of touch').waitFor({ state: 'detached' });
        expect(await scoresOnTv()).toEqual([2, 1, 0, 5, 3, 1]);
      }

      const buncoRoller = seated[0][1][0];
      head.send(`ROLL ${target} ${target} ${target}`, 'CALL');
      await Promise.all([
        tv.locator('.takeover-name', { hasText: buncoRoller }).waitFor(),
        tv.locator('.ring-call').waitFor(),
      ]);
      await expect.poll(() => bell.heard.findLast((line) => line.startsWith('LIGHT'))).toBe('LIGHT BLINK');
      bell.send('BELL');
      await scene(target < 6 ? 'seating' : 'standings');

      for (const name of [...seated[0][1], ...seated[1][1], ...seated[2][0]]) records.get(name).wins++;
      records.get(buncoRoller).buncos++;
      records.get(seated[1][1][0]).babyBuncos++;
      // Presses closer than 2 s are one ring.
      if (target < 6) await sleep(2100);
    }

    const { phase, standings } = await party.app.scoreboard();
    expect(phase).toBe('finished');
    for (const record of records.values()) {
      expect(standings).toContainEqual(expect.objectContaining({ ...record, losses: 6 - record.wins }));
    }
    const mostWins = Math.max(...[...records.values()].map(({ wins }) => wins));
    const champions = [...records.values()].filter(({ wins }) => wins === mostWins);
    const shown = party.client.room.awards.findIndex(({ kind }) => kind === 'wins') + 1;
    await party.client.play({ type: 'show-prize', shown });
    await scene('ceremony');
    for (const { name } of champions) await tv.locator('.show-stage').getByText(name).first().waitFor();
    expect(tv.errors).toEqual([]);
  },
);
