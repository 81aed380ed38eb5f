import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

interface QrCodeProps {
  readonly link: string;
  /** What it is a code for, for a screen reader. */
  readonly label: string;
}

/** Black on white with a quiet margin, whatever lies behind it. It is square, and as wide as its parent. */
export function QrCode({ link, label }: QrCodeProps): JSX.Element {
  const { size, path } = useMemo(() => {
    // The least error correction gives the largest squares, which read from further away.
    const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: 3 });
    const rows = data.map((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')).join(''));
    return { size, path: rows.join('') };
  }, [link]);
  return (
    <svg
      class="qr-code"
      role="img"
      aria-label={label}
      data-link={link}
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
      style={{ display: 'block', width: '100%' }}
    >
      <rect width={size} height={size} rx="1.5" fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
