export const prizeKinds = ['wins', 'buncos', 'babies', 'losses', 'points', 'fuzzy-die', 'draw'] as const;
export type PrizeKind = (typeof prizeKinds)[number];

export interface Prize {
  readonly kind: PrizeKind;
  /** Its weight in the split of the pot. */
  readonly share: number;
  readonly gift: string;
}

export interface PrizePlan {
  readonly buyInCents: number;
  /** The part of the pot that is kept for a cause. */
  readonly cause: { readonly name: string; readonly unit: 'percent' | 'cents'; readonly amount: number };
  readonly prizes: readonly Prize[];
  readonly ties: 'split' | 'roll-off';
  readonly onePerPerson: boolean;
}

export const usualShares: Readonly<Record<PrizeKind, number>> = {
  wins: 25,
  buncos: 20,
  babies: 15,
  losses: 12,
  points: 10,
  'fuzzy-die': 5,
  draw: 5,
};

export const usualPrizePlan: PrizePlan = {
  buyInCents: 0,
  cause: { name: '', unit: 'percent', amount: 0 },
  prizes: (['wins', 'buncos', 'babies'] as const).map((kind) => ({
    kind,
    share: usualShares[kind],
    gift: '',
  })),
  ties: 'split',
  onePerPerson: false,
};

/** Whole cents by weight, adding up exactly: the largest remainders take the odd cents. */
export function splitCents(cents: number, weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  if (total === 0) return weights.map(() => 0);
  const parts = weights.map((weight) => ({
    cents: Math.floor((cents * weight) / total),
    remainder: (cents * weight) % total,
  }));
  const odd = cents - parts.reduce((sum, part) => sum + part.cents, 0);
  for (const part of parts.toSorted((one, other) => other.remainder - one.remainder).slice(0, odd))
    part.cents++;
  return parts.map((part) => part.cents);
}

export interface Pot {
  readonly totalCents: number;
  readonly causeCents: number;
  /** In the order of the plan's prizes. */
  readonly prizeCents: readonly number[];
  /** What is left when no prize has a share. */
  readonly unsharedCents: number;
}

export function potOf(plan: PrizePlan, guestCount: number): Pot {
  const totalCents = plan.buyInCents * guestCount;
  const { unit, amount } = plan.cause;
  const causeCents = Math.min(
    totalCents,
    unit === 'cents' ? amount : Math.round((totalCents * amount) / 100),
  );
  const shares = plan.prizes.map((prize) => prize.share);
  const toShare = totalCents - causeCents;
  return {
    totalCents,
    causeCents,
    prizeCents: splitCents(toShare, shares),
    unsharedCents: shares.some((share) => share > 0) ? 0 : toShare,
  };
}
