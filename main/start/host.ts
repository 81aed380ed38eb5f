import { join } from 'node:path';
import { z } from 'zod';
import { DevicesService } from '#host/devices/devices-service.ts';
import type { Host } from '#host/host.ts';
import { createHost } from '#host/host.ts';
import { StartError } from '#host/plumbing/problems.ts';
import { ReadOnlyService } from '#host/plumbing/read-only-service.ts';
import { Changes } from '#host/plumbing/service.ts';
import { limits } from '#host/screens/limits.ts';
import type { Language } from '#rules/core/language.ts';
import type { Problem } from '#rules/protocol/wire.ts';
import type { GuestFile } from '../files/guest-file.ts';
import { Lan } from '../lan/lan.ts';
import { servePlainScoreboard } from '../lan/plain-scoreboard.ts';
import { systemPorts } from '../serial/system-ports.ts';
import type { Listener } from '../server/listener.ts';
import { isLoopbackName, listen } from '../server/listener.ts';
import { consolePageAt } from '../server/pages.ts';
import type { Shell } from '../server/shell.ts';
import { serveSaving } from '../server/shell.ts';
import { openDataFolder } from '../store/data-folder.ts';
import { explained } from '../store/inspection.ts';
import { cannotSaveIn, isReadOnly } from '../store/save-trouble.ts';
import { storeFileName } from '../store/store-file.ts';
import { systemLanguage } from '../system/language.ts';
import { letGoOfClosedFiles } from '../system/sqlite.ts';
import type { Options } from './options.ts';

export interface ServedHost extends Host {
  readonly url: string;
  readonly port: number;
  readonly lan: Lan;
}

/** What the host is told by the program that it runs in. */
export interface Surroundings {
  readonly language: Language;
  readonly region?: string | undefined;
  readonly shell?: Shell;
  /** The `--guests` file, where it has been opened already. */
  readonly guestFile?: GuestFile | undefined;
}

const usualPort = 4721;

async function serveConsole({ port }: Options, host: Host, lan: Lan): Promise<Listener> {
  const remembered = host.store.setting('port', z.int());
  const listener = await listen({
    address: '127.0.0.1',
    port: port ?? remembered ?? usualPort,
    pageAt: consolePageAt,
    app: servePlainScoreboard(host.routes, lan.board),
    answersTo: isLoopbackName,
    sockets: {
      mostMessageBytes: limits.laptop.mostMessageBytes,
      // A console stands still for as long as a print dialog is open.
      patienceMs: 10 * 60_000,
      onConnection: (connection, request) => lan.admitFromLaptop(connection, request, host),
    },
  });
  // Pages left open find the host at the same address after a restart.
  if (port === undefined && listener.port !== remembered && !host.referee.status.saveTrouble)
    host.store.saveSetting('port', listener.port);
  return listener;
}

async function start(
  options: Options,
  { language, region, shell, guestFile }: Surroundings,
  isDamaged: boolean,
): Promise<ServedHost> {
  const { dataFolder, guestsFile, game } = options;
  const listed =
    guestsFile === undefined
      ? undefined
      : await (await import('./guests-party.ts')).partyOfFile(guestsFile, options, language, guestFile);
  const folder = openDataFolder(dataFolder, language, isDamaged, region);
  const open: { host?: Host; listener?: Listener; lan?: Lan; devices?: DevicesService } = {};
  let closing: Promise<Problem | undefined> | undefined;
  const close = (): Promise<Problem | undefined> => {
    closing ??= closeAll();
    return closing;
  };
  const closeAll = async (): Promise<Problem | undefined> => {
    await open.listener?.close();
    const loss = await open.host?.close();
    folder.close();
    return loss;
  };
  try {
    const host = await createHost(folder, {
      seed: options.seed,
      opening: listed && { game, opening: listed.opening },
      whyUnwritable:
        !isDamaged && isReadOnly(dataFolder) ? cannotSaveIn(dataFolder, 'EACCES').words[language] : undefined,
      extras({ store, referee, preferences }) {
        open.devices = new DevicesService(store, referee, systemPorts, options.serialPaths);
        open.lan = new Lan(store, referee, preferences);
        return {
          ...open.lan.services(),
          devices: open.devices,
          shell: shell ?? new ReadOnlyService(new Changes(), () => null),
        };
      },
    });
    open.host = host;
    const { lan, devices } = open as Required<typeof open>;
    for (const note of listed?.notes ?? []) console.error(note);
    if (shell) serveSaving(host.routes, shell);
    const listener = await serveConsole(options, host, lan);
    open.listener = listener;
    await lan.start(host, options.port === 0 ? 0 : listener.port + 1, options.lan);
    await devices.connect(language);
    host.tend().catch((error) => console.error(error));
    return { ...host, url: `http://127.0.0.1:${listener.port}`, port: listener.port, lan, close };
  } catch (error) {
    await close();
    throw explained(error, join(dataFolder, storeFileName));
  }
}

/** Resolves once the host serves and has tried its devices. A `StartError` says why it could not. */
export async function startHost(
  options: Options,
  around: Surroundings = { language: systemLanguage() },
): Promise<ServedHost> {
  try {
    return await start(options, around, false);
  } catch (error) {
    // With someone at the console, and no party to open unsaved, a backup can be offered there.
    const canAsk = options.window !== 'none' && options.guestsFile === undefined;
    if (!canAsk || !(error instanceof StartError) || error.reason !== 'damaged') throw error;
    await letGoOfClosedFiles();
    return start(options, around, true);
  }
}
