import { setImmediate as yieldTurn } from 'node:timers/promises';
import * as avr from 'avr8js';
import type { Pty } from '../support/pty.ts';

const cyclesAMillisecond = 16_000;
const portD = { bell: 2, call: 3, trayFitted: 4, light: 5, buzzer: 6, solenoid: 7 };
const portB = { load: 0, clock: 1, data: 2 };
type Output = 'light' | 'buzzer' | 'solenoid';

/** A slot's five sensors, true where dark: centre, two corners, two edge middles. */
export type Sensors = readonly boolean[];
export const emptySlot: Sensors = [true, true, true, true, true];

const drawings = ['... .o. ...', 'o.. ... ..o', 'o.. .o. ..o', 'o.o ... o.o', 'o.o .o. o.o', 'o.o o.o o.o'];

/** What lies under a die that shows `top`, worked out from a drawing of its bottom face. */
export function under(top: number, quarterTurns = 0): Sensors {
  const rows = drawings[6 - top]?.split(' ') ?? [];
  const places: [number, number][] = [
    [1, 1],
    [0, 0],
    [0, 2],
    [2, 1],
    [1, 0],
  ];
  return places.map(([row, column]) => {
    for (let turn = 0; turn < quarterTurns; turn++) [row, column] = [column, 2 - row];
    return rows[row]?.[column] === 'o';
  });
}

interface Fittings {
  pty?: Pty;
  tray?: boolean;
  eeprom?: avr.EEPROMMemoryBackend;
  /** What the unconnected analogue pins pick up. */
  strayVolts?: number;
}

/** An Uno with the reference wiring, running a compiled sketch. Its clock moves only in `run`. */
export class EmulatedUno {
  /** What the board has printed, without checksums. */
  readonly said: string[] = [];
  /** When each output rose or fell, in the board's milliseconds. */
  readonly edges: Record<Output, number[]> = { light: [], buzzer: [], solenoid: [] };
  readonly eeprom: avr.EEPROMMemoryBackend;
  /** All that has been sent to the board. */
  heard = '';
  slots: readonly Sensors[] = [];
  private readonly cpu: avr.CPU;
  private readonly pins: avr.AVRIOPort;
  private readonly usart: avr.AVRUSART;
  private readonly incoming: number[] = [];

  constructor(flash: Uint8Array, { pty, tray = true, eeprom, strayVolts = 1 }: Fittings = {}) {
    const program = new Uint8Array(32 * 1024);
    program.set(flash);
    const cpu = new avr.CPU(new Uint16Array(program.buffer), 2048);
    this.cpu = cpu;
    this.eeprom = eeprom ?? new avr.EEPROMMemoryBackend(1024);
    new avr.AVREEPROM(cpu, this.eeprom);
    new avr.AVRTimer(cpu, avr.timer0Config);
    new avr.AVRTimer(cpu, avr.timer2Config);
    new avr.AVRADC(cpu, avr.adcConfig).channelValues.fill(strayVolts);

    this.pins = new avr.AVRIOPort(cpu, avr.portDConfig);
    this.contact('bell', false);
    this.contact('call', false);
    this.pins.setPin(portD.trayFitted, !tray);
    this.pins.addListener((value, old) => {
      for (const output of ['light', 'buzzer', 'solenoid'] as const) {
        if ((value ^ old) & (1 << portD[output])) this.edges[output].push(cpu.cycles / cyclesAMillisecond);
      }
    });
    this.wireShiftRegisters(new avr.AVRIOPort(cpu, avr.portBConfig));

    this.usart = new avr.AVRUSART(cpu, avr.usart0Config, cyclesAMillisecond * 1000);
    this.usart.onLineTransmit = (line) => {
      pty?.send(line);
      if (line) this.said.push(line.replace(/\*..$/, ''));
    };
    this.usart.onRxComplete = () => this.feed();
    if (pty) pty.onData = (bytes) => this.hear(bytes);
  }

  get baudRate() {
    return this.usart.baudRate;
  }

  get lit() {
    return this.edges.light.length % 2 === 1;
  }

  hear(bytes: Buffer | string) {
    this.heard += bytes.toString();
    this.incoming.push(...Buffer.from(bytes));
  }

  contact(button: 'bell' | 'call', closed: boolean) {
    this.pins.setPin(portD[button], !closed);
  }

  async run(milliseconds: number) {
    const { cpu } = this;
    const step = avr.avrInstruction;
    const end = cpu.cycles + milliseconds * cyclesAMillisecond;
    while (cpu.cycles < end) {
      this.feed();
      const pause = Math.min(end, cpu.cycles + 20 * cyclesAMillisecond);
      while (cpu.cycles < pause) {
        step(cpu);
        cpu.tick();
      }
      await yieldTurn();
    }
  }

  /** With the chatter of a worn contact at both ends. */
  async press(button: 'bell' | 'call', heldMs = 30) {
    for (const closed of [true, false]) {
      for (const [index, lasts] of [0.3, 1, 2, 0.5, 7, 3, 1, 4].entries()) {
        this.contact(button, index % 2 === 0 ? closed : !closed);
        await this.run(lasts);
      }
      this.contact(button, closed);
      await this.run(closed ? heldMs : 50);
    }
  }

  /** Empties the tray, and lets these come to rest in it. */
  async drop(slots: readonly Sensors[], restMs = 330) {
    this.slots = [];
    await this.run(220);
    this.slots = slots;
    await this.run(restMs);
  }

  private feed() {
    const [next] = this.incoming;
    if (next !== undefined && this.usart.writeByte(next)) this.incoming.shift();
  }

  /** A chain of 74HC165s copies its inputs while load is low, and shifts as the clock rises. */
  private wireShiftRegisters(port: avr.AVRIOPort) {
    let bits: boolean[] = [];
    port.addListener((value, old) => {
      if (!(value & (1 << portB.load))) {
        bits = Array.from({ length: 6 }, (_, slot) => this.slots[slot] ?? emptySlot).flat();
      } else if (value & ~old & (1 << portB.clock)) bits.shift();
      port.setPin(portB.data, bits[0] ?? false);
    });
  }
}
