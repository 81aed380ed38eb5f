import type { Page } from 'playwright-core';

/** Runs in the page. */
async function findFaults({ mayCut }) {
  await document.fonts.ready;
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const faults = [];
  const safe = new DOMRect(innerWidth * 0.05, innerHeight * 0.05, innerWidth * 0.9, innerHeight * 0.9);
  const overlap = (one, other) => {
    const [left, top] = [Math.max(one.left, other.left), Math.max(one.top, other.top)];
    const [right, bottom] = [Math.min(one.right, other.right), Math.min(one.bottom, other.bottom)];
    return right - left > 1 && bottom - top > 1 ? new DOMRect(left, top, right - left, bottom - top) : null;
  };
  const holds = (outer, inner) =>
    inner.left > outer.left - 1.5 &&
    inner.right < outer.right + 1.5 &&
    inner.top > outer.top - 1.5 &&
    inner.bottom < outer.bottom + 1.5;
  const root = document.querySelector('.takeover, dialog[open], .tv-test') ?? document.querySelector('.tv');
  const isSeen = (element) => element.checkVisibility({ visibilityProperty: true });

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, textContent } = walker.currentNode;
    const words = `"${textContent.slice(0, 24)}" in .${element.closest('[class]').className}`;
    if (!textContent.trim() || !isSeen(element) || element.closest('.feat-banner')) continue;
    // A drawing's text is scaled with it.
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    const range = document.createRange();
    range.selectNodeContents(walker.currentNode);
    const around = [];
    for (let each = element; each !== root; each = each.parentElement) around.push(each);
    const clips = around.filter((each) => getComputedStyle(each).overflow !== 'visible');
    // Words for screen readers alone are kept in a box of one pixel.
    if (clips.some((clip) => clip.clientWidth <= 1)) continue;
    if (!mayCut && size < Math.min(innerHeight, innerWidth * 0.5625) * 0.019) faults.push(`${words} is tiny`);
    for (const { x, y, width, height } of range.getClientRects()) {
      // The letters themselves, without the space that the font keeps above and below them.
      const whole = new DOMRect(x, y + height / 2 - size * 0.36, width, size * 0.72);
      const box = clips.reduce((left, clip) => left && overlap(left, clip.getBoundingClientRect()), whole);
      if (!mayCut && !(box && holds(box, whole))) faults.push(`${words} is cut`);
      if (!box) continue;
      if (!holds(safe, box)) faults.push(`${words} is outside the safe area`);
      const panels = around.filter((each) => getComputedStyle(each).backgroundColor !== 'rgba(0, 0, 0, 0)');
      if (panels.some((panel) => !holds(panel.getBoundingClientRect(), box))) faults.push(`${words} spills`);
      const under = lines.find((line) => line.element !== element && overlap(line.box, box));
      if (under) faults.push(`${words} runs into ${under.words}`);
      lines.push({ element, box, words });
    }
  }

  for (const thing of root.querySelectorAll('svg, button, li, canvas')) {
    if (!isSeen(thing) || thing.closest('.rays')) continue;
    if (!holds(safe, thing.getBoundingClientRect()))
      faults.push(`${thing.tagName}.${thing.getAttribute('class')} is outside the safe area`);
  }
  return lines.length === 0 ? ['the screen is blank'] : [...new Set(faults)];
}

/**
 * Whatever on the TV leaves the central 90%, spills from its card or runs into other words.
 * Unless `mayCut`, which is for very long names, no word may be cut short or too small for a sofa.
 */
export function layoutFaults(page: Page, { mayCut = false } = {}) {
  return page.evaluate(findFaults, { mayCut });
}
