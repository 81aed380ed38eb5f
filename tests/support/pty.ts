import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** For `describe.skipIf(!hasSocat)`: socat makes the pseudo-terminals, and Windows has none. */
export const hasSocat = process.platform !== 'win32' && spawnSync('socat', ['-V']).status === 0;

export async function until(isTrue: () => unknown, what: string): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await isTrue())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(5);
  }
}

/** A device on a real serial port: the host opens `path`, and the test plays the other end through socat. */
export class Pty {
  private readonly folder = mkdtempSync(join(tmpdir(), 'head-table-pty-'));
  readonly path = join(this.folder, 'port');
  /** The lines that the host has sent since the last plugging in. */
  heard: string[] = [];
  /** Set this to answer each `HELLO?`. */
  greeting: string | null = null;
  onData: ((bytes: Buffer) => void) | null = null;
  private socat: ChildProcess | null = null;

  static async plugged(greeting: string | null = null) {
    const pty = new Pty();
    pty.greeting = greeting;
    await pty.plug();
    return pty;
  }

  async plug() {
    const socat = spawn('socat', [`pty,raw,echo=0,link=${this.path}`, 'stdio'], {
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    this.socat = socat;
    const heard: string[] = [];
    this.heard = heard;
    let rest = '';
    socat.stdin.on('error', () => {});
    socat.stdout.on('data', (bytes: Buffer) => {
      this.onData?.(bytes);
      const lines = (rest + bytes.toString('latin1')).split('\n');
      rest = lines.pop() ?? '';
      heard.push(...lines);
      if (this.greeting && lines.includes('HELLO?')) this.send(this.greeting);
    });
    await until(() => existsSync(this.path), 'socat to make its pseudo-terminal');
  }

  /** Waits until a host has opened the port; what is sent before that is thrown away. */
  async opened() {
    await until(() => this.heard.includes('HELLO?'), 'the host to open the port');
  }

  send(...lines: string[]) {
    void this.write(lines.map((line) => `${line}\n`).join(''));
  }

  /** Resolves once socat has taken the bytes. */
  write(bytes: string | Uint8Array) {
    return new Promise<void>((resolve) => {
      if (this.socat?.stdin) this.socat.stdin.write(bytes, () => resolve());
      else resolve();
    });
  }

  /** Stops taking what the host sends, like a sketch that never reads. */
  stopReading() {
    this.socat?.stdout?.pause();
  }

  async unplug() {
    const { socat } = this;
    if (!socat) return;
    this.socat = null;
    // The link goes first: the system gives its number to the next pseudo-terminal, which may be another test's.
    rmSync(this.path, { force: true });
    if (socat.kill('SIGKILL')) await once(socat, 'exit');
    socat.stdout?.destroy();
  }

  async close() {
    await this.unplug();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
