import { fromUint8Array, toUint8Array } from 'js-base64';
import * as z from 'zod';
import type { Duel } from '#rules/games/push-your-luck/coach/duel.ts';
import { duelsKept } from '#rules/games/push-your-luck/coach/duels.ts';
import type { Store } from '../store/store.ts';

const listSchema = z.array(z.object({ key: z.string(), slot: z.int() }));

/** The tables that took long to solve. Losing one costs only that time again. */
export class KeptDuels {
  constructor(private readonly store: Store) {}

  /** The newest last. */
  private get list(): z.infer<typeof listSchema> {
    return this.store.setting('duels', listSchema) ?? [];
  }

  table(key: string): Float64Array | undefined {
    const kept = this.list.find((each) => each.key === key);
    const text = kept && this.store.setting(`duel/${kept.slot}`, z.string());
    const bytes = text ? Uint8Array.from(toUint8Array(text)) : undefined;
    return bytes && bytes.length % Float64Array.BYTES_PER_ELEMENT === 0
      ? new Float64Array(bytes.buffer)
      : undefined;
  }

  keep({ rules: { key }, table }: Duel): void {
    const { list, store } = this;
    if (list.some((each) => each.key === key)) return;
    const slot = list.length < duelsKept ? list.length : (list.shift()?.slot ?? 0);
    const text = fromUint8Array(new Uint8Array(table.buffer));
    try {
      store.file.needRoom(text.length);
      store.file.together(() => {
        store.saveSetting(`duel/${slot}`, text);
        store.saveSetting('duels', [...list, { key, slot }]);
      });
    } catch {
      // A full disk is the referee's to warn of.
    }
  }
}
