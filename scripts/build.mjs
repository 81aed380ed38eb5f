import { build } from './steps/build.mjs';
import { script } from './steps/checkout.mjs';

await script(async () => {
  await build();
  return 0;
});
