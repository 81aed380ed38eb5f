/** Safari has no `vibrate`, but ticks when one of its switches is flipped during a touch. */
function flipSwitch(): void {
  const label = document.createElement('label');
  const input = label.appendChild(document.createElement('input'));
  input.type = 'checkbox';
  input.setAttribute('switch', '');
  document.head.append(label);
  label.click();
  label.remove();
}

export const buzzes = { tap: [20], bell: [150, 80, 150] };

export function buzz(pattern: number[]): void {
  if (typeof navigator.vibrate === 'function') navigator.vibrate(pattern);
  else flipSwitch();
}
