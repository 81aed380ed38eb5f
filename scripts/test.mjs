import { build } from './steps/build.mjs';
import { run, script } from './steps/checkout.mjs';
import { install } from './steps/install.mjs';
import { installTools } from './steps/tools.mjs';

await script(async () => {
  await install();
  await build();
  await installTools();
  return run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
});
