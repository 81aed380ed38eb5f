import { buffer } from 'node:stream/consumers';
import type { Hono } from 'hono';
import { maxBookFileBytes, type Taken } from '../../rules/club/views.ts';
import { translate } from '../../rules/language.ts';
import type { Answer } from '../../rules/wire.ts';
import { clubTexts } from '../../texts/club/index.ts';
import { causeOf, hostProblem } from '../problems.ts';
import { firstBytes } from '../server/upload.ts';
import { readBook } from './book-file.ts';
import type { ClubBook } from './club-book.ts';

async function openFile(book: ClubBook, request: Request): Promise<Answer<Taken>> {
  const contents = await readBook(await firstBytes(request, maxBookFileBytes + 1));
  try {
    return 'problem' in contents ? contents : { result: book.take(contents) };
  } catch (error) {
    return { problem: hostProblem('fault', (t) => t.fault(causeOf(error))) };
  }
}

/** Saving and opening book files. These routes are for the laptop's own listener alone. */
export function serveBookFiles(app: Hono, book: ClubBook): void {
  app.get('/book/:party?', async (context) => {
    const party = context.req.param('party');
    const file = party === undefined ? book.writeAll() : book.writeParty(party);
    if (!file) return context.json({ problem: hostProblem('no-such-party', (t) => t.noSuchParty) }, 404);
    try {
      return context.body(new Uint8Array(await buffer(file)), 200, {
        'Content-Type': 'application/octet-stream',
      });
    } catch {
      return context.json(
        { problem: { reason: 'damaged', words: translate(clubTexts, (t) => t.files.mendFirst) } },
        409,
      );
    }
  });
  app.post('/book', async (context) => context.json(await openFile(book, context.req.raw)));
}
