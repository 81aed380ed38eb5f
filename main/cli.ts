import { StartError } from '#host/plumbing/problems.ts';
import { hostTexts } from '#texts/host/index.ts';
import { runSubcommand } from './commands/subcommands.ts';
import { parseOptions } from './start/options.ts';
import { systemLanguage } from './system/language.ts';

/** The exit code, or nothing while the host goes on serving. */
async function run(args: string[]): Promise<number | undefined> {
  const subcommand = runSubcommand(args);
  if (subcommand) return subcommand;

  const options = parseOptions(args);
  if (options.help || options.version) {
    console.log(options.help ? hostTexts[systemLanguage()].help : APP_VERSION);
    return 0;
  }
  if (options.selfTest) return (await import('./launch/self-test.ts')).selfTest();
  let { guestsFile } = options;
  if (options.window === 'desktop') {
    const { runDesktop } = await import('./launch/desktop.ts');
    const outcome = await runDesktop(args);
    if (typeof outcome === 'number') return outcome;
    // Electron has opened the party already.
    if (outcome === 'resume') guestsFile = undefined;
  }
  const guestFile =
    guestsFile === undefined
      ? undefined
      : await (await import('./files/guest-file.ts')).openGuestFile(guestsFile);
  const { serve } = await import('./start/serve.ts');
  await serve({ ...options, guestsFile }, guestFile);
  return undefined;
}

try {
  process.exitCode = await run(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.words[systemLanguage()]);
  process.exitCode = error.reason === 'usage' ? 2 : 1;
}
