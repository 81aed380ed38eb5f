import type { Bytes } from '#rules/core/bytes.ts';
/** The first half of its SHA-256, in hex. It is worked out on another thread. */
export async function digestOf(bytes: Bytes): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes), 0, 16);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
