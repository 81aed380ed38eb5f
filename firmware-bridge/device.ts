import type { Cue, Link } from './link.ts';
import type { Usb } from './ports.ts';
import type { Problem } from './problems.ts';
import type { OpenWire } from './wire.ts';

/** What tells a device from others, surest first: its greeting, its USB ids, where it was last. */
export interface Identity {
  readonly id: string | null;
  readonly usb: Usb | null;
  readonly path: string;
}

/** A bell or tray that the bridge keeps connected, through any number of links. */
export class Device {
  link: Link | null = null;
  /** Why the last try to open it failed. */
  problem: Problem | null = null;
  private cue: Cue = { light: 'off', expect: 0 };

  constructor(
    public identity: Identity,
    /** The path that the host gave for it. Whatever is plugged in there is taken to be this device. */
    public namedPath: string | null,
    readonly openWire: OpenWire,
  ) {}

  get alive(): boolean {
    return this.link !== null && !this.link.silent;
  }

  /** Found only by a USB model that other things share, so its greeting must vouch for it. */
  get needsGreeting(): boolean {
    return this.namedPath === null && this.identity.id !== null && !this.identity.usb?.serial;
  }

  attach(link: Link | null): void {
    this.link = link;
    this.problem = link ? null : 'absent';
    if (link) this.identity = { ...this.identity, path: link.path };
    link?.show(this.cue);
  }

  /** Shown now, and again whenever the device returns. */
  show(cue: Cue): void {
    this.cue = cue;
    this.link?.show(cue);
  }

  /** Now or never: a bell that is away does not chime when it returns. */
  chime(): void {
    this.link?.chime();
  }
}
