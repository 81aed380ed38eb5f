import fc from 'fast-check';
import { farkleLimits, farkleRuleSets } from '../../../rules/farkle/rule-sets.ts';

// The ends of each range come often, since they are what strains the coach.
const points = (limit) =>
  fc
    .oneof(fc.constantFrom(0, 1, farkleLimits[limit] / 50), fc.nat(farkleLimits[limit] / 50))
    .map((units) => units * 50);
const alike = fc.oneof(
  fc.record({ points: points('alikePoints') }),
  fc.record({ times: fc.integer({ min: 1, max: farkleLimits.alikeTimes }) }),
);
const values = Object.keys(farkleLimits).filter((key) => key !== 'target' && key in farkleRuleSets.classic);

/** Any Farkle rules that the host can set. */
export const anyFarkleRules = fc
  .record({
    ...Object.fromEntries(values.map((key) => [key, points(key)])),
    fourAlike: alike,
    fiveAlike: alike,
    sixAlike: alike,
    sixMustThrow: fc.boolean(),
    piggyback: fc.boolean(),
  })
  .map((changes) => ({ ...farkleRuleSets.classic, ...changes }));
