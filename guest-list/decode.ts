import { strFromU8 } from 'fflate';
import { decodeAs } from './cells.ts';
import { type FileKind, wrongKind } from './refusal.ts';

const signatures: readonly (readonly [RegExp, FileKind])[] = [
  [/^\s*%PDF-/, 'pdf'],
  [/^\xd0\xcf/, 'oldOffice'],
  [/^\{\\rtf/, 'richText'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif))/s, 'picture'],
  [/^(.\x8b[\b]|Rar!|7z\xbc\xaf)/s, 'archive'],
];

/** A text file's content. Any other file is refused by name. */
export function decodeText(bytes: Uint8Array, encoding: string): string {
  const signature = signatures.find(([pattern]) => pattern.test(strFromU8(bytes.subarray(0, 16), true)));
  if (signature) throw wrongKind(signature[1]);
  const text = decodeAs(encoding, bytes);
  const start = text.slice(0, 4096);
  const junk = start.match(/[^\P{Cc}\s]|\p{Co}/gu)?.length ?? 0;
  if (junk > 2 && junk > start.length / 25) throw wrongKind('binary');
  if (/^\s*<(!doctype|html|\?xml|table|meta)\b/i.test(start)) throw wrongKind('markup');
  if (/^\s*(\{\s*"|\[\s*["{])/.test(start)) throw wrongKind('json');
  return text;
}
