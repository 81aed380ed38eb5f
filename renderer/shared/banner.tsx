import type { ComponentChildren, JSX } from 'preact';
import './banner.css';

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
    <div class="console-banner" data-urgent={urgent}>
      <div class="banner-emblem">{emblem}</div>
      <div class="banner-headline" role="status">
        <h2>{title}</h2>
        <p>{prompt}</p>
      </div>
      <div class="row banner-offers">{children}</div>
    </div>
  );
}
