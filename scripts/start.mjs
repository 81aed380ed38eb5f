import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './steps/build.mjs';
import { root, script } from './steps/checkout.mjs';
import { install } from './steps/install.mjs';

await script(async () => {
  await install();
  await build();
  // npm runs scripts in the package's folder, but `--guests FILE` means a file where the user is.
  process.chdir(process.env.INIT_CWD ?? '.');
  // In this process, so that stopping or killing it stops the host.
  await import(pathToFileURL(join(root, 'dist/main/cli.js')).href);
  return undefined;
});
