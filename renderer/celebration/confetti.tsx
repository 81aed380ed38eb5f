import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import './confetti.css';

const pieceCount = 56;

function piece(index: number): JSX.Element {
  const style = {
    left: `${(100 * (index + Math.random())) / pieceCount}%`,
    animationDelay: `${Math.random() ** 2 * 1.2}s`,
    animationDuration: `${2 + Math.random() * 1.4}s`,
    '--drift': `${Math.random() * 24 - 12}vw`,
    '--spin': `${(index % 2 ? 1 : -1) * (500 + Math.random() * 900)}deg`,
  };
  return <i key={index} style={style} />;
}

/** One shower over the whole window, from when it is first drawn. */
export function Confetti(): JSX.Element {
  const pieces = useMemo(() => Array.from({ length: pieceCount }, (_, index) => piece(index)), []);
  return (
    <div class="confetti" aria-hidden="true">
      {pieces}
    </div>
  );
}
