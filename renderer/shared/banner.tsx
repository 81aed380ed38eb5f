import type { ComponentChildren, JSX } from 'preact';

interface BannerProps {
  readonly emblem: ComponentChildren;
  readonly title: string;
  /** What to do now. */
  readonly prompt: string;
  readonly urgent?: boolean;
  /** The buttons, with the obvious one last. */
  readonly children: ComponentChildren;
}

export function Banner({ emblem, title, prompt, urgent = false, children }: BannerProps): JSX.Element {
  return (
    <div class="bunco-banner" data-urgent={urgent}>
      <div class="bunco-emblem">{emblem}</div>
      <div class="bunco-headline" role="status">
        <h2>{title}</h2>
        <p>{prompt}</p>
      </div>
      <div class="row bunco-offers">{children}</div>
    </div>
  );
}
