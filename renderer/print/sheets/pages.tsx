import type { JSX } from 'preact';

export function countTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

export function inGroups<Item>(items: readonly Item[], size: number): Item[][] {
  return countTo(Math.ceil(items.length / size)).map((group) =>
    items.slice((group - 1) * size, group * size),
  );
}

/** Pages of a fixed size, so that no card is ever split between two. */
export function onPages(cards: readonly JSX.Element[], perPage: 1 | 2 | 4): JSX.Element[] {
  return inGroups(cards, perPage).map((group) => (
    <div key={group[0]?.key} class="paper-page" data-cards={perPage}>
      {group.map((card) => (
        <div key={card.key} class="paper-cut">
          {card}
        </div>
      ))}
    </div>
  ));
}

/** How much room a name needs, for a style sheet to set it by. */
export function lengthOf(name: string): 'short' | 'middling' | 'long' {
  if (name.length <= 14) return 'short';
  return name.length <= 32 ? 'middling' : 'long';
}
