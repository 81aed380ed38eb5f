import type { Hono } from 'hono';
import { maxGuestListBytes } from '../../rules/guest-list.ts';
import type { Referee } from '../party/referee.ts';
import { pagesApp } from './pages.ts';
import { firstBytes } from './upload.ts';

const noParty = { game: null, phase: 'idle', tables: [], standings: [] };

/** What the laptop's own listener serves. */
export function consoleApp(referee: Referee): Hono {
  const app = pagesApp({ '/': 'console', '/tv': 'tv', '/table/:number{[0-9]+}': 'table' });
  app.get('/api/scoreboard', (context) => {
    const { party } = referee;
    return context.json(party ? party.game.scoreboard(party.state) : noParty);
  });
  app.post('/guest-list/:form{file|text}', async (context) => {
    const { readGuestList, readPastedGuests } = await import('../guest-list/read.ts');
    const bytes = await firstBytes(context.req.raw, maxGuestListBytes + 1);
    const isFile = context.req.param('form') === 'file';
    return context.json(isFile ? await readGuestList(bytes) : readPastedGuests(bytes.toString()));
  });
  return app;
}
