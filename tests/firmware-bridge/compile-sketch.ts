import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const arduino = '/usr/share/arduino/hardware/arduino/avr';
const core = join(arduino, 'cores/arduino');
const sketch = fileURLToPath(new URL('../../firmware-bridge/head_table/head_table.ino', import.meta.url));

export const hasAvrTools = existsSync(core) && spawnSync('avr-g++', ['--version']).status === 0;

/** The Uno's flash, built with the Arduino IDE's options. A warning in the sketch is an error. */
export function compileSketch(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'head-table-sketch-'));
  const run = (tool: string, ...args: string[]) => execFileSync(tool, args, { cwd: folder, stdio: 'pipe' });
  const inCore = (ending: string) =>
    readdirSync(core)
      .filter((name) => name.endsWith(ending))
      .map((name) => join(core, name));
  const objects = () => readdirSync(folder).filter((name) => name.endsWith('.o'));
  const chip = ['-mmcu=atmega328p', '-Os', '-flto'];
  const common = [
    ...chip,
    ...'-c -ffunction-sections -fdata-sections -DF_CPU=16000000L -DARDUINO=10819 -DARDUINO_AVR_UNO'.split(
      ' ',
    ),
    // Debian's compiler leaves DECIMAL_DIG out of C++, and the core's WString.cpp needs it.
    ...['-DARDUINO_ARCH_AVR', '-DDECIMAL_DIG=9', `-I${core}`, `-I${join(arduino, 'variants/standard')}`],
  ];
  const cpp = [...common, '-std=gnu++11', '-fno-exceptions', '-fno-threadsafe-statics'];
  try {
    run('avr-gcc', ...common, '-std=gnu11', ...inCore('.c'));
    run('avr-g++', ...cpp, '-fpermissive', ...inCore('.cpp'));
    run('avr-gcc-ar', 'rcs', 'core.a', ...objects());
    const strict = ['-Wall', '-Wextra', '-Werror', '-include', 'Arduino.h'];
    run('avr-g++', ...cpp, ...strict, '-x', 'c++', sketch, '-o', 'sketch.o');
    run('avr-gcc', ...chip, '-Wl,--gc-sections', 'sketch.o', 'core.a', '-lm', '-o', 'sketch.elf');
    run('avr-objcopy', '-O', 'binary', '-R', '.eeprom', 'sketch.elf', 'sketch.bin');
    return readFileSync(join(folder, 'sketch.bin'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
