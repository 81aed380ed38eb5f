import type { JSX } from 'preact';
import './brass-bell.css';

/** The head table's bell, 1em across. */
export function BrassBell({ ringing = false }: { readonly ringing?: boolean }): JSX.Element {
  return (
    <span class={ringing ? 'brass-bell brass-bell-ringing' : 'brass-bell'}>
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d="M47 16h6v16h-6z" fill="#a97a1c" />
        <rect x="38" y="11" width="24" height="8" rx="4" fill="#ffe49a" />
        <path d="M11 70a39 42 0 0 1 78 0z" fill="#f0c14f" />
        <path d="M60 29.5a39 42 0 0 1 29 40.5H73c1-17-3-31-13-40.5z" fill="#d9a22e" />
        <path
          d="M22 59c2-11 9-19 19-22"
          fill="none"
          stroke="#fff6d6"
          stroke-width="5"
          stroke-linecap="round"
        />
        <rect x="7" y="68" width="86" height="7" rx="3.5" fill="#ffe49a" />
        <path d="M16 75h68l4 6H12z" fill="#2b170a" />
        <rect x="3" y="80" width="94" height="10" rx="5" fill="#8a5228" />
      </svg>
    </span>
  );
}
