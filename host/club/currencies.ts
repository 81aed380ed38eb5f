import countryToCurrency from 'country-to-currency';
import { currencyKey } from '#rules/club/choices.ts';
import type { Store } from '../store/store.ts';
import { ClubChoices } from './club-choices.ts';

/** Each party's currency, which the book keeps, and that of the club's next. */
export class Currencies {
  private readonly choices: ClubChoices;

  /** `region` is the system's, as `US`. */
  constructor(
    private readonly store: Store,
    private readonly region: string,
  ) {
    this.choices = new ClubChoices(store);
  }

  /** The club's own choice, or else its last party's, or else the region's. */
  get usual(): string {
    const { all } = this.choices;
    const keys = [
      currencyKey(),
      ...this.store
        .parties()
        .map(({ openedAt }) => openedAt)
        .sort((one, other) => other - one)
        .map(currencyKey),
    ];
    const known = keys.map((key) => all[key]?.value).find(isCurrency);
    return known ?? Object(countryToCurrency)[this.region] ?? 'USD';
  }

  of(partyId: string | undefined): string {
    const own = this.keyOf(partyId);
    const value = own && this.choices.all[own]?.value;
    return isCurrency(value) ? value : this.usual;
  }

  /** For the parties to come, and the one that is open. */
  choose(currency: string, partyId: string | undefined): void {
    this.settle();
    this.choices.choose({ [currencyKey()]: currency, [this.keyOf(partyId) ?? currencyKey()]: currency });
  }

  /** Gives the usual one to each party that has none: a new one, or one from an earlier release. */
  settle(): void {
    const { all } = this.choices;
    const lacking = this.store
      .parties()
      .map(({ openedAt }) => currencyKey(openedAt))
      .filter((key) => !all[key]);
    if (lacking.length === 0) return;
    const { usual } = this;
    this.choices.choose(Object.fromEntries(lacking.map((key) => [key, usual])));
  }

  private keyOf(partyId: string | undefined): string | undefined {
    const party = this.store.parties().find(({ id }) => id === partyId);
    return party && currencyKey(party.openedAt);
  }
}

function isCurrency(value: unknown): value is string {
  return typeof value === 'string' && /^[A-Z]{3}$/.test(value);
}
