import type { JSX } from 'preact';

/** A brass cup, 1em across. */
export function Trophy(): JSX.Element {
  return (
    <svg class="trophy" viewBox="0 0 100 100" width="1em" height="1em" aria-hidden="true">
      <path
        d="M27 18H11c0 18 7 27 21 30M73 18h16c0 18-7 27-21 30"
        fill="none"
        stroke="#d9a22e"
        stroke-width="6"
        stroke-linejoin="round"
      />
      <path d="M45 58h10v14l9 7H36l9-7z" fill="#d9a22e" />
      <path d="M25 9h50v24c0 18-10 29-25 29S25 51 25 33z" fill="#f0c14f" />
      <path d="M65 9h10v24c0 18-10 29-25 29 10-5 15-15 15-29z" fill="#d9a22e" />
      <path
        d="M33 19v13c0 6 1 11 4 15"
        fill="none"
        stroke="#fff6d6"
        stroke-width="4"
        stroke-linecap="round"
      />
      <rect x="22" y="5" width="56" height="7" rx="3.5" fill="#ffe49a" />
      <rect x="27" y="78" width="46" height="17" rx="4" fill="#8a5228" />
      <rect x="39" y="83" width="22" height="7" rx="2" fill="#ffe49a" />
    </svg>
  );
}
