const harmless = ['fullscreen', 'clipboard-sanitized-write', 'screen-wake-lock', 'loopback-network'];

function parse(address: string): URL | undefined {
  return URL.canParse(address) ? new URL(address) : undefined;
}

export function isOurs(address: string, home: string): boolean {
  return parse(address)?.origin === new URL(home).origin;
}

/** Our own pages get what they use, and of the media only the camera. Nobody else gets anything. */
export function isPermitted(
  permission: string,
  media: readonly string[],
  address: string,
  home: string,
): boolean {
  if (!isOurs(address, home)) return false;
  if (permission === 'media') return media.length > 0 && media.every((type) => type === 'video');
  return harmless.includes(permission);
}

/** Where a link that asks for a new window leads. */
export function destinationOf(address: string, home: string): 'tv' | 'window' | 'browser' | 'nowhere' {
  const url = parse(address);
  if (isOurs(address, home)) return /^\/tv\/?$/.test(url?.pathname ?? '') ? 'tv' : 'window';
  return url?.protocol === 'https:' ? 'browser' : 'nowhere';
}
