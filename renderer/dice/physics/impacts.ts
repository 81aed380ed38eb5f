import type { World } from 'cannon-es';
import type { Floor, Impact } from './recording.ts';
import { materials, stepSeconds } from './world.ts';

/** Changes of speed, in dice a second. Lying on the felt is about 0.5 a step. */
const faintest = 1.6;
const loudest = 26;
/** One collision is solved over a few steps, and is heard once. */
const sameImpactSeconds = 0.04;

/** Collects the knocks of a throw while its world is stepped. */
export function listenForImpacts(world: World, floor: Floor): Impact[] {
  const impacts: Impact[] = [];
  const heardAt = new Map<number, number>();
  const impulses = new Map<number, number>();
  world.addEventListener('postStep', () => {
    impulses.clear();
    for (const { bi, bj, multiplier } of world.contacts) {
      const pair = bi.index * world.bodies.length + bj.index;
      impulses.set(pair, (impulses.get(pair) ?? 0) + multiplier * stepSeconds);
    }
    for (const [pair, impulse] of impulses) {
      if (impulse < faintest || world.time - (heardAt.get(pair) ?? -1) < sameImpactSeconds) continue;
      heardAt.set(pair, world.time);
      const bodies = [Math.floor(pair / world.bodies.length), pair % world.bodies.length].map(
        (index) => world.bodies[index],
      );
      const touches = (surface: 'felt' | 'rim'): boolean =>
        bodies.some((body) => body?.material === materials[surface]);
      const cube = bodies.find((body) => body?.material === materials.die);
      impacts.push({
        seconds: world.time,
        on: (['felt', 'rim'] as const).find(touches) ?? 'die',
        strength: Math.min(1, impulse / loudest),
        side: (2 * (cube?.position.x ?? 0)) / floor.width,
      });
    }
  });
  return impacts;
}
