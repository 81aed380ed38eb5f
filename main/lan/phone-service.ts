import { type Caller, Changes, type Service } from '#host/plumbing/service.ts';
import type { GuestId } from '#rules/core/guests.ts';
import { translate } from '#rules/core/language.ts';
import { nameKey } from '#rules/core/names.ts';
import { type PhoneRequest, phoneRequestSchema } from '#rules/protocol/lan.ts';
import type { Answer } from '#rules/protocol/wire.ts';
import { lanTexts } from '#texts/lan/index.ts';
import type { Passes } from './passes.ts';
import type { Visitors } from './visitors.ts';

/** What a phone asks for itself. It hears the outcome as a change of its pass. */
export class PhoneService implements Service<'phone'> {
  readonly requestSchema = phoneRequestSchema;
  readonly changes = new Changes();

  constructor(
    private readonly passes: Passes,
    private readonly visitors: Visitors,
  ) {}

  view(): null {
    return null;
  }

  handle(request: PhoneRequest, caller: Caller): Answer {
    const arrival = this.visitors.arrivalOf(caller);
    if (arrival && request.type === 'pick-name') return this.pickName(arrival.phone, request.guest);
    if (arrival && request.type === 'give-name') return this.giveName(arrival.phone, request.name);
    const keeper = arrival ? this.passes.keeperOf(arrival) : null;
    if (keeper === null || request.type !== 'keep-score') {
      return { problem: { reason: 'not-allowed', words: translate(lanTexts, (t) => t.notAllowed) } };
    }
    this.passes.scorekeepers.takeOver(request.table, keeper);
    this.visitors.renewPasses(request.table);
    return {};
  }

  private giveName(phone: string, name: string): Answer {
    const inTouch = this.visitors.guestsInTouch();
    const isWorn = this.passes.nameTags
      .wearers()
      .some((guest) => inTouch.has(guest.id) && nameKey(guest.name) === nameKey(name));
    const reason = isWorn ? 'taken' : this.passes.requests.give(phone, name);
    this.visitors.renewPhone(phone);
    return reason
      ? {
          problem: {
            reason,
            words: translate(lanTexts, (t) => (reason === 'taken' ? t.nameAsked(name) : t.askHost)),
          },
        }
      : {};
  }

  /** A name can move from a phone that is out of touch, which may be flat or may have forgotten its key. */
  private pickName(phone: string, guest: GuestId | null): Answer {
    const { nameTags } = this.passes;
    const before = nameTags.guestOf(phone);
    if (guest === before) return {};
    if (guest !== null) {
      const name = nameTags.nameOf(guest);
      if (name === undefined) {
        return { problem: { reason: 'no-such-guest', words: translate(lanTexts, (t) => t.noSuchGuest) } };
      }
      if (this.visitors.guestsInTouch().has(guest)) {
        return { problem: { reason: 'name-taken', words: translate(lanTexts, (t) => t.nameTaken(name)) } };
      }
    }
    nameTags.pin(phone, guest);
    this.visitors.renewPhone(phone);
    return {};
  }
}
