import type { JSX } from 'preact';

/** Fills a phone's screen when there is nothing to play. */
export function Notice({ title, text }: { readonly title: string; readonly text: string }): JSX.Element {
  return (
    <div class="stack phone-notice" role="status">
      <h2>{title}</h2>
      <p class="hint">{text}</p>
    </div>
  );
}
