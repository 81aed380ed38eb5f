import type { Hono } from 'hono';
import { maxGuestListBytes } from '../../rules/guest-list.ts';
import type { Referee } from '../party/referee.ts';
import { pagesApp } from './pages.ts';

const noParty = { game: null, phase: 'idle', tables: [], standings: [] };

/** Enough of an upload to read it or to refuse it for its size. The rest is let go by. */
async function firstBytes({ body }: Request, most: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of body ?? []) {
    if (length < most) chunks.push(chunk);
    length += chunk.length;
  }
  return Buffer.concat(chunks, Math.min(length, most));
}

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
