import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';

export const meterPath = join(import.meta.dirname, 'meter.js');

/** Builds a folder's index.html as the app's pages are built, and serves it on loopback. */
export async function servePage(root = import.meta.dirname) {
  const outDir = await mkdtemp(join(tmpdir(), 'head-table-dice-'));
  const config = {
    root,
    configFile: false,
    logLevel: 'error',
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
    worker: { format: 'es' },
    build: { outDir, reportCompressedSize: false },
    preview: { host: '127.0.0.1', port: 0, headers: { 'Content-Security-Policy': "default-src 'self'" } },
  };
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}
