import { setFlagsFromString } from 'node:v8';
import type { Host } from '#host/host.ts';
import { hostTexts } from '#texts/host/index.ts';
import { lanTexts } from '#texts/lan/index.ts';
import type { GuestFile } from '../files/guest-file.ts';
import { openInBrowser } from '../system/browser.ts';
import { readyPrefix } from '../system/handshake.ts';
import { systemLanguage } from '../system/language.ts';
import { type ServedHost, startHost } from './host.ts';
import type { Options } from './options.ts';

async function stop(host: ServedHost): Promise<void> {
  const loss = await host.close().catch((error) => console.error(error));
  if (loss) console.error(loss.words[host.preferences.language]);
  process.exit(loss ? 1 : 0);
}

const guestsInAHall = 200;

/** On a laptop with memory to spare, V8 would let a night's garbage pile up to twice what the host needs. A hall's taps can't wait for it to be cleared so often. */
function holdHeapBack({ referee }: Host): void {
  let wasHall: boolean | undefined;
  const follow = (): void => {
    const isHall = (referee.party?.roster.people.length ?? 0) > guestsInAHall;
    if (isHall !== wasHall)
      setFlagsFromString(`--semi-space-growth-factor=1 --heap-growing-percent=${isHall ? 100 : 50}`);
    wasHall = isHall;
  };
  follow();
  referee.changes.listen(follow);
}

/** Runs the host in this process until it is told to stop. */
export async function serve(options: Options, guestFile?: GuestFile): Promise<void> {
  const host = await startHost(options, { language: systemLanguage(), guestFile });
  // Set only now, so that reading a long party back is not slowed.
  holdHeapBack(host);
  // All that counts is saved before it is shown, so after a fault the night can safely go on.
  process.on('uncaughtException', (error) => console.error(error));
  for (const output of [process.stdout, process.stderr]) output.on('error', () => {});
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => void stop(host));
  }
  if (options.port && options.port !== host.port) {
    console.error(hostTexts[host.preferences.language].portTaken(options.port, host.port));
  }
  const { on, links } = host.lan.view();
  const { listening, noNetwork } = lanTexts[host.preferences.language];
  if (on) console.error(links ? listening(links.tv) : noNetwork);
  console.log(readyPrefix + host.url);
  if (options.window !== 'none') await openInBrowser(host.url);
}
