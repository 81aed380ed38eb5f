import { detect } from 'jschardet';

/** By the detector's name for each, the decoder's. */
const encodings: Readonly<Record<string, string>> = {
  'utf-8': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'Windows-1252': 'windows-1252',
  MacRoman: 'macintosh',
};

/** Given the choice, the detector takes 3 in 100 short Windows lists for a Mac's. A Mac's has its line ends, or its small accented letters. */
function mayBeMac(bytes: Uint8Array): boolean {
  return !bytes.includes(0x0a) || bytes.some((byte) => byte >= 0x87 && byte < 0xa0 && byte !== 0x92);
}

/** By the decoder's name for it. The detector holds 50 MB of tables from its first call on. */
export function encodingOf(bytes: Uint8Array): string {
  const detectEncodings = Object.keys(encodings).filter((name) => name !== 'MacRoman' || mayBeMac(bytes));
  return encodings[detect(bytes, { detectEncodings }).encoding ?? ''] ?? 'utf-8';
}
